/* The kinds of spelling mix: random combinations of them. */
#include "sql/db.h"
#include "support/reference.h"

#define PICK(...) pick((const char *[]){__VA_ARGS__}, COUNT(((const char *[]){__VA_ARGS__})))

static const char *pick(const char *const *choices, int count) {
  return choices[random_below(count)];
}

static Spelling random_spelling(void) {
  const char *line = PICK("\n", "\r\n", "\r"), *indent = PICK("", "  ", "\t");
  const char *quote = PICK("", "\"", "'");
  const char *remark = PICK("# level 12", "Saturday's long puzzle;;;", "");
  const char *heading = kept(format("%s%s", remark, line));
  Spelling spelling = {.lower_case = random_below(2)};
  if (random_below(3) == 0) {
    const char *brackets = PICK("[]", "{}", "()");
    spelling.before = kept(format("%s%s%c", heading, PICK("", "board = "), brackets[0]));
    spelling.row_start = kept(format("%s%c%s", indent, brackets[0], quote));
    spelling.cell_gap = kept(format("%s%s%s", quote, PICK(",", ", "), quote));
    spelling.row_end = kept(format("%s%c", quote, brackets[1]));
    spelling.row_gap = kept(format(",%s", PICK("", line)));
    spelling.after = kept(format("%c%s", brackets[1], PICK("", line, ", click = [3,0]")));
    return spelling;
  }
  const char *separator = PICK("", " ", "\t", ",", "; ", " | "), *edge = PICK("", separator);
  spelling.before = heading;
  spelling.row_start = kept(format("%s%s%s", indent, edge, quote));
  spelling.cell_gap = *separator ? kept(format("%s%s%s", quote, separator, quote)) : "";
  spelling.row_end = kept(format("%s%s", quote, PICK("", separator)));
  spelling.row_gap = PICK(line, "/", "\\n", kept(format("%s%s", line, heading + strlen(remark))));
  spelling.after = PICK("", line, kept(format("%s# the end", line)));
  return spelling;
}

TEST(mixed_spellings_keep_every_other_character) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 3000; i++) {
    Grid grid = grid_scattered(2 + i % 5, 2 + i % 13, 120);
    play_randomly(grid, random_below(4), true);
    Spelling spelling = random_spelling();
    const char *before = kept(spell(grid, &spelling));
    int row = random_below(grid.height), col = random_below(grid.width);
    reference_click(grid, row, col, NULL);
    const char *after = kept(spell(grid, &spelling));
    trying("%s", before);
    CHECK_TEXT(query(db, "SELECT ms_update(%Q, %d, %d)", before, row, col), after);
    CHECK_TEXT(
        query(db, "SELECT ms_update(CAST(char(65279) || %Q AS BLOB), %d, %d)", before, row, col),
        kept(format("\ufeff%s", after)));
    CHECK_TEXT(query(db, "SELECT ms_export(%Q, 'text')", after), grid.text);
    free(grid.text);
  }
  close_db(db);
}

TEST(a_letter_takes_the_case_of_the_one_it_replaces) {
  sqlite3 *db = open_db();
  CHECK_TEXT(query(db, "SELECT ms_update('eEeEm', 0, 0), ms_update('Em', 0, 1)"), "bBb1m|Ex");
  close_db(db);
}

TEST(the_shell_reads_a_spreadsheet_file) {
  const char *path = scratch_path("board.csv");
  CHECK_TEXT(
      run_shell("", kept(format("SELECT writefile('%s', char(65279) || '%s') > 0;\n"
                                "SELECT replace(ms_update(readfile('%s'), 0, 0), char(13), '/');\n",
                                path, "E\tE\tM\rE\tE\tE\r", path))),
      "1\n\ufeffB\t1\tM/B\t1\tE/\n");
}
