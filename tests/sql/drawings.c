/* Played positions, drawn in many frames and with many symbols. None may be read as another board.
 */
#include "sql/db.h"
#include "support/reference.h"

/* A rule is made of its pieces as a row is of start, gaps and end, with fill for the cells. */
typedef struct Frame {
  const char *start, *gap, *end;
  const char *corner, *fill; /* of the rules, or NULL if there are none */
  enum { AROUND, BETWEEN, UNDER_RULER } rules;
  bool has_ruler, has_labels;
  bool is_unpadded; /* a space is written as nothing */
  const char *before, *row_gap, *after;
} Frame;

static const Frame FRAMES[] = {
    {"", "", .end = ""},
    {"", " ", .end = ""},
    {"  ", "  ", .end = ""},
    {"", ",", "", .is_unpadded = true},
    {"", "\t", "", .is_unpadded = true},
    {"\"", "\";\"", "\"", .is_unpadded = true},
    {"", ",", "", .has_ruler = true, .has_labels = true, .is_unpadded = true},
    {"|", "|", .end = "|"},
    {"", " | ", .end = ""},
    {"| ", " | ", " |", "+", "-", .rules = BETWEEN},
    {"| ", " | ", " |", "-", "-", .rules = BETWEEN},
    {"\u2502", "\u2502", "\u2502", "\u253c", "\u2500", .rules = BETWEEN},
    {"|", "", "|", "+", "-", .rules = AROUND},
    {"| ", " ", " |", "+", "=", .rules = AROUND},
    {"| ", " | ", " |", "|", "-", UNDER_RULER, .has_ruler = true},
    {"| ", " | ", " |", "|", "-", UNDER_RULER, .has_ruler = true, .has_labels = true},
    {"", " ", "", .has_ruler = true, .has_labels = true},
    {"", "  ", "", .has_ruler = true, .has_labels = true},
    {"[\"", "\", \"", "\"]", .before = "[", .row_gap = ", ", .after = "]"},
    {"['", "' '", "']", .is_unpadded = true},
};

typedef struct Symbols {
  const char *blank, *hidden, *flag;
  int size; /* of the longest, in characters */
} Symbols;

typedef struct Pen {
  FILE *out;
  const Frame *frame;
  int size, first_label;
} Pen;

static void put_field(const Pen *pen, const char *symbol, bool is_first) {
  const int characters = (uint8_t)*symbol >= 0x80 ? 1 : (int)strlen(symbol);
  const bool is_unpadded = pen->frame->is_unpadded || pen->frame->before;
  fprintf(pen->out, "%s%*s%s", is_first ? pen->frame->start : pen->frame->gap,
          is_unpadded ? 0 : pen->size - characters, "",
          pen->frame->is_unpadded && *symbol == ' ' ? "" : symbol);
}

static void put_rule(const Pen *pen, int fields) {
  const Frame *frame = pen->frame;
  const bool has_bars = strlen(frame->gap) > 1;
  const int padding = frame->start[1] == ' ' ? 2 : 0;
  const int length =
      has_bars ? pen->size + padding : fields * (pen->size + (int)strlen(frame->gap)) + padding / 2;
  for (int field = 0; field < (has_bars ? fields : 1); field++) {
    fputs(frame->corner, pen->out);
    for (int i = 0; i < length; i++) fputs(frame->fill, pen->out);
  }
  fprintf(pen->out, "%s\n", frame->corner);
}

static void put_label(const Pen *pen, int index, bool is_first) {
  char label[16];
  snprintf(label, sizeof label, "%d", (pen->first_label + index) % 10);
  put_field(pen, label, is_first);
}

/* The caller frees the text. */
static char *draw_view(Grid view, const Frame *frame, const Symbols *symbols) {
  char *text;
  size_t size;
  const Pen pen = {open_memstream(&text, &size), frame, symbols->size, random_below(2)};
  const int fields = view.width + frame->has_labels;
  fputs(random_below(5) ? "" : "Saturday's puzzle\n", pen.out);
  if (*frame->start != '[' && random_below(5) == 0)
    fprintf(pen.out, "%d %d\n", view.height, view.width);
  fputs(frame->before ? frame->before : "", pen.out);
  if (frame->has_ruler) {
    if (frame->has_labels) put_field(&pen, " ", true);
    for (int col = 0; col < view.width; col++) put_label(&pen, col, col == 0 && !frame->has_labels);
    fprintf(pen.out, "%s\n", frame->end);
  }
  if (frame->corner) put_rule(&pen, fields);
  for (int row = 0; row < view.height; row++) {
    if (frame->has_labels) put_label(&pen, row, true);
    for (int col = 0; col < view.width; col++) {
      const char cell = CELL(view, row, col), digit[] = {cell, 0};
      put_field(&pen,
                cell == 'B'   ? symbols->blank
                : cell == '?' ? symbols->hidden
                : cell == 'F' ? symbols->flag
                              : digit,
                col == 0 && !frame->has_labels);
    }
    const bool is_last = row == view.height - 1;
    fprintf(pen.out, "%s%s", frame->end,
            !frame->before ? "\n"
            : is_last      ? frame->after
                           : frame->row_gap);
    if (frame->corner && (frame->rules == BETWEEN || (frame->rules == AROUND && is_last)))
      put_rule(&pen, fields);
  }
  fputs(random_below(5) ? "" : "\nMines left: 7", pen.out);
  fclose(pen.out);
  return text;
}

static bool is_beside_number(Grid grid, int row, int col) {
  for (int r = row - 1; r <= row + 1; r++) {
    for (int c = col - 1; c <= col + 1; c++) {
      if (r >= 0 && r < grid.height && c >= 0 && c < grid.width &&
          strchr("12345678", CELL(grid, r, c)))
        return true;
    }
  }
  return false;
}

/* An opening and some moves at its edge, with hidden cells beside a number that are safe. */
static Grid played_view(void) {
  for (;;) {
    const int height = 5 + random_below(8), width = 5 + random_below(12);
    Grid grid = grid_random(height, width, height * width / (5 + random_below(4)));
    reference_click(grid, height / 2, width / 2, NULL);
    for (int moves = random_below(30); moves > 0; moves--) {
      const int row = random_below(height), col = random_below(width);
      if (!is_beside_number(grid, row, col)) continue;
      if (CELL(grid, row, col) == 'M') reference_flag(grid, row, col);
      reference_click(grid, row, col, NULL);
    }
    /* Without such a cell, x or * for the hidden ones would make a board that is over. */
    bool is_in_play = false;
    for (int i = 0; i < height * width; i++)
      is_in_play |=
          CELL(grid, i / width, i % width) == 'E' && is_beside_number(grid, i / width, i % width);
    const Grid view = reference_view(grid);
    free(grid.text);
    if (is_in_play) return view;
    free(view.text);
  }
}

typedef struct Tally {
  int drawn, read_with_legend;
  int allowed, read_without; /* of those that need no legend */
} Tally;

static bool reads_as(sqlite3 *db, const char *sql, Grid view) {
  const char *found = query(db, "%s", sql);
  return query_code() == SQLITE_OK && CHECK_TEXT(found, view.text);
}

/*
 * A space may be a cell between separators, bars or quotes. Elsewhere it needs a legend, and
 * without one the text must only not be misread.
 */
static void check_drawing(sqlite3 *db, const Frame *frame, const Symbols *symbols, Tally *tally) {
  const Grid view = played_view();
  char *text = draw_view(view, frame, symbols);
  const bool needs_legend = (*symbols->blank == ' ' || *symbols->hidden == ' ') &&
                            frame->gap[strspn(frame->gap, " ")] == 0 && *frame->start != '|';
  trying("%s", text);
  char *plain = sqlite3_mprintf("SELECT ms_import(%Q)", text);
  char *told =
      sqlite3_mprintf("SELECT ms_import(%Q, 'grid', trim(%Q) || '=B ' || trim(%Q) || '=? %s=F')",
                      text, symbols->blank, symbols->hidden, symbols->flag);
  tally->drawn++;
  tally->read_with_legend += reads_as(db, told, view);
  tally->allowed += !needs_legend;
  tally->read_without += reads_as(db, plain, view) && !needs_legend;
  /* As a view, it is those very cells or an error. */
  const char *found = query(db, "SELECT ms_export(%Q, 'text')", text);
  if (query_code() == SQLITE_OK && strchr(found, '?') && strchr(found, 'B'))
    CHECK_TEXT(found, view.text);
  sqlite3_free(plain);
  sqlite3_free(told);
  free(text);
  free(view.text);
}

TEST(nearly_all_drawings_are_read_and_none_as_another_board) {
  static const char *const blanks[] = {"0", "B", ".", " ", "-", "_", "o", "\u25a1", "\u2b1c"};
  static const char *const hiddens[] = {"?", "#", "x", "X", "H",      "*",         ".",
                                        " ", "-", "_", "9", "\u25a0", "\U0001f7e6"};
  sqlite3 *db = open_db();
  Tally tally = {0, 0, 0, 0};
  for (int i = 0; i < 3 * COUNT(FRAMES) * COUNT(blanks) * COUNT(hiddens); i++) {
    Symbols symbols = {blanks[i % COUNT(blanks)], hiddens[i / COUNT(blanks) % COUNT(hiddens)], "F",
                       1};
    if (strcmp(symbols.blank, symbols.hidden) == 0) continue;
    if (*symbols.hidden != '*' && random_below(2)) symbols.flag = random_below(2) ? "*" : "!";
    check_drawing(db, &FRAMES[i / COUNT(blanks) / COUNT(hiddens) % COUNT(FRAMES)], &symbols,
                  &tally);
  }
  trying("%d of %d with a legend, %d of %d without", tally.read_with_legend, tally.drawn,
         tally.read_without, tally.allowed);
  CHECK(tally.read_with_legend >= 0.99 * tally.drawn && tally.read_without >= 0.95 * tally.allowed);
  close_db(db);
}

TEST(symbols_of_several_characters_are_read_with_a_legend) {
  static const Symbols sets[] = {{"0", "-1", "-2", 2},
                                 {"0", "10", "11", 2},
                                 {"open", "shut", "flag", 4},
                                 {"0", "##", "!!", 2}};
  sqlite3 *db = open_db();
  Tally tally = {0, 0, 0, 0};
  for (int i = 0; i < 5 * COUNT(FRAMES) * COUNT(sets); i++) {
    const Frame *frame = &FRAMES[i % COUNT(FRAMES)];
    if (*frame->gap) check_drawing(db, frame, &sets[i / COUNT(FRAMES) % COUNT(sets)], &tally);
  }
  CHECK_INT(tally.read_with_legend, tally.drawn);
  close_db(db);
}
