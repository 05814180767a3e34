/* A board decorated as people do it is read as that board or refused, never as another. */
#include "sql/db.h"
#include "support/reference.h"

static const char *const BEFORE[] = {"Board: ",
                                     "board = ",
                                     "board = \"\"\"",
                                     "<pre>",
                                     "<code>",
                                     "```",
                                     "Input:",
                                     "row one ",
                                     "> ",
                                     "- ",
                                     "1. ",
                                     "1) ",
                                     "**",
                                     "b'",
                                     "SELECT '",
                                     "(top) ",
                                     "Here it is: ",
                                     "print(\"",
                                     "\u68cb\u76d8\uff1a",
                                     "-- ",
                                     "// "};
static const char *const AFTER[] = {
    " // top", "  <- mine here", " (top row)",  " # remark",    "</pre>", "<br>",
    "\"\"\"",  " -- here",       "```",         "**",           " \\",    "';",
    " ...",    " is it safe?",   " /* note */", " \u2190 here", "+++"};
static const char *const LINES[] = {
    "```",       "```text", "~~~",      "Level 10", "Saturday's puzzle", "<pre>",
    "|---|---|", "-----",   "# remark", "",         "Please help me!",   "Board:"};

#define ANY(choices) (choices)[random_below(COUNT(choices))]

/* What a size line may look like. Its digits are false as a row: the corner shows too many. */
static const char *size_line(Grid grid) {
  static const char *const joints[] = {"x", " x ", " ", ","};
  const char *joint = ANY(joints), *mines = random_below(2) ? kept(format("%s2", joint)) : "";
  return kept(format("%d%s%d%s\n", grid.height, joint, grid.width, mines));
}

/* People point out a cell, such as the first letter of a line. */
static const char *highlight(const char *line) {
  static const char *const marks[][2] = {{"**", "**"}, {"<b>", "</b>"}, {"\033[1m", "\033[0m"}};
  const char *const *mark = ANY(marks);
  const int at = (int)strcspn(line, "EMem");
  if (!line[at]) return line;
  return kept(format("%.*s%s%c%s%s", at, line, mark[0], line[at], mark[1], line + at + 1));
}

static const char *decorate(Grid grid, const Spelling *spelling) {
  const char *text = grid.height > 3 && random_below(4) == 0 ? size_line(grid) : "";
  int row = 0;
  for (char *line = strtok(kept(spell(grid, spelling)), "\n"); line; line = strtok(NULL, "\n")) {
    const int odds = row++ == 0 ? 3 : 8 * grid.height;
    if (random_below(odds) == 0) text = kept(format("%s%s\n", text, ANY(LINES)));
    const char *before = random_below(odds) ? "" : ANY(BEFORE);
    text = kept(format("%s%s%s%s\n", text, before, random_below(odds) ? line : highlight(line),
                       random_below(odds) ? "" : ANY(AFTER)));
  }
  return random_below(6) ? text : kept(format("%s%s", text, ANY(LINES)));
}

/* Whatever stands outside a code fence is not read. */
static bool has_row_outside_fence(const char *text) {
  const char *fence = strstr(text, "```") ? "```" : "~~~", *open = strstr(text, fence);
  const char *cells = "EMBXFWembxfw12345678", *close = open ? strstr(open + 3, fence) : NULL;
  return close && (strpbrk(text, cells) < open || strpbrk(close, cells));
}

TEST(a_decorated_board_is_that_board_or_an_error) {
  const Spelling spellings[] = {CLEAN,
                                CSV,
                                {"", "", "", "", "\n", "", true},
                                {"", "  ", " ", "", "\n", "", false},
                                {"", "| ", " | ", " |", "\n", "", true},
                                {"", "[", ", ", "]", "\n", "", false},
                                {"", "['", "', '", "']", ",\n", "", false},
                                {"[", "[\"", "\",\"", "\"]", ",\n", "]", false},
                                {"[", "\"", "", "\"", ",\n", "]", false}};
  sqlite3 *db = open_db();
  int read = 0, refused = 0;
  for (int i = 0; i < 20000; i++) {
    Grid grid = grid_scattered(2 + i % 4, 2 + i / 4 % 5, 200);
    play_randomly(grid, random_below(12), true);
    const char *text = decorate(grid, &ANY(spellings));
    trying("%s", text);
    const char *found = query(db, "SELECT ms_export(%Q, 'text')", text);
    if (query_code() == SQLITE_OK && !has_row_outside_fence(text)) CHECK_TEXT(found, grid.text);
    ++*(query_code() == SQLITE_OK ? &read : &refused);
    free(grid.text);
  }
  CHECK(read > 3000 && refused > 3000);
  close_db(db);
}

/* The bytes of its mines are letters and punctuation, then a line feed, then the digit 1. */
TEST(mbf_that_spells_a_title_and_a_row_is_mbf) {
  Grid grid = grid_filled(50, 60, 'E');
  for (int i = 0; i < 256; i++) CELL(grid, 14 + i / 20, 14 + i % 20) = 'M';
  CELL(grid, 49, 10) = 'M';
  sqlite3 *db = open_db();
  CHECK_TEXT(query(db, "SELECT ms_import(ms_export(%Q, 'mbf'))", grid.text), grid.text);
  CHECK_HAS(query(db, "SELECT ms_status(ms_export(%Q, 'mbf'))", grid.text), "use ms_import");
  free(grid.text);
  close_db(db);
}
