/*
 * The margins that are made of numbers:
 *
 *     3 4 2          a size line: the height, the width and the mines
 *       0 1 2 3      a ruler
 *     0 . 1 # #      a row with its label
 *
 * Numbers that are shaped like a row, and could be true as one, are a row.
 */
#include "text/parser.h"

enum { SHORTEST_RULER = 3, MOST_SIZE_LINES = 3 };

static const char first_labels[] = "01Aa";

static int count_labels(const MsAlphabet *alphabet, MsText rest) {
  ms_take_before(alphabet, &rest, ~MS_FILLER, NULL);
  if (rest.size == 0 || !strchr(first_labels, *rest.bytes)) return 0;
  int count = 0;
  for (const char first = *rest.bytes; ms_take_label(&rest, first, count); count++)
    ms_take_before(alphabet, &rest, ~MS_FILLER, NULL);
  return rest.size == 0 ? count : 0;
}

/* A long one may have a mark in its corner. */
MS_PRIVATE int ms_count_ruler(const MsAlphabet *alphabet, MsText line) {
  int count = count_labels(alphabet, line);
  MsText corner;
  if (count > 0 || !ms_take_run(alphabet, &line, MS_FILLER, &corner)) return count;
  count = count_labels(alphabet, line);
  return count >= SHORTEST_RULER ? count : 0;
}

/* A legend may give the labels other meanings, and then it takes no ruler to count. */
static bool is_redefined(const MsParser *parser, int label) {
  const char cell = parser->alphabet.cells[(uint8_t)label];
  return parser->alphabet.type == MS_LEGEND && cell && cell != label;
}

/* The shape of the rows from here on. They have labels if those count all the way down. */
static MsShape find_shape(MsRows rows, int ruler) {
  MsParser *parser = rows.parser;
  const MsText row = rows.row,
               start = ms_strip(&parser->alphabet, row, MS_WHITE | MS_QUOTE | MS_BAR);
  const MsShape plain = ms_shape_of(parser, row, 0);
  const char first = (char)(start.size > 0 && !parser->is_list ? *start.bytes : ' ');
  if (!strchr(first_labels, first) || (!ruler && is_redefined(parser, first + 2))) return plain;
  int count = 0, numbers[3];
  for (bool has_row = true, has_gaps = false; has_row && (count == 0 || !rows.follows_break);
       has_row = ms_next_row(&rows)) {
    MsText rest = rows.row, next = rows.row;
    if (ms_is_faint(&rows)) continue;
    if (!ms_take_row_label(&parser->alphabet, &rest, first, count)) {
      /* The next board may start here. But an edge of true numbers may count for a while, too. */
      const bool ends =
          ruler ? rows.follows_gap || ms_read_numbers(&parser->alphabet, rows.row, numbers) == 2
                : rows.follows_gap && !has_gaps &&
                      ms_take_row_label(&parser->alphabet, &next, first, 0);
      if (!ends) return plain;
      break;
    }
    has_gaps |= count++ > 0 && rows.follows_gap;
  }
  const MsShape labelled = ms_shape_of(parser, row, first);
  const int width = count > 0 ? ms_try_row(parser, &labelled, row, 0, parser->to) : 0;
  if (count >= SHORTEST_RULER) return width != 0 ? labelled : plain;
  return ruler && (width == ruler || (width > ruler && labelled.keeps_spaces)) ? labelled : plain;
}

typedef enum Likeness { UNLIKE, LIKE_BUT_FALSE, LIKE_AND_TRUE } Likeness;

/* How much a line is like a row of some shape and width, above the row that follows it. */
static Likeness compare_to_rows(MsRows line, const MsShape *shape, int width) {
  MsParser *parser = line.parser;
  if (width < 1 || ms_try_row(parser, shape, line.row, 0, parser->to) != width) return UNLIKE;
  char *below = parser->to + width;
  bool has_below = false;
  while (!has_below && ms_next_row(&line)) {
    has_below = ms_try_row(parser, shape, line.row, 1, below) == width;
    if (!ms_is_faint(&line)) break;
  }
  return ms_could_be_true(parser, parser->to, has_below ? below : NULL, width) ? LIKE_AND_TRUE
                                                                               : LIKE_BUT_FALSE;
}

static bool take_ruler(const MsRows *line, MsTop *top) {
  MsParser *parser = line->parser;
  const int ruler = parser->is_list ? 0 : ms_count_ruler(&parser->alphabet, line->row);
  MsRows below = *line;
  if (!ruler || !ms_next_row(&below) || below.follows_break) return false;
  const bool is_table_head =
      line->rules == 0 && below.kinds & MS_DASH && ms_is_faint(&below) && below.kinds & MS_BAR;
  ms_skip_faint_rows(&below);
  const MsShape plain = ms_shape_of(parser, below.row, 0), shape = find_shape(below, ruler);
  const Likeness likeness =
      compare_to_rows(*line, &plain, ms_try_row(parser, &plain, below.row, 0, parser->to));
  if (likeness == LIKE_AND_TRUE && !(line->kinds & MS_FOREIGN)) return false;
  if (ruler < SHORTEST_RULER && !shape.first_label) {
    return is_table_head && likeness == LIKE_BUT_FALSE &&
           MS_REFUSE(parser, line->row.bytes, "this could be a ruler or a row (remove a ruler)");
  }
  top->ruler = ruler;
  top->ruler_at = line->row.bytes;
  top->shape = shape;
  return true;
}

/* Size lines are compared with the first line that is not numbers, or else with the last. */
static bool take_size(const MsRows *line, bool is_due, MsTop *top) {
  MsParser *parser = line->parser;
  int numbers[3], others[3];
  const int count = line->form == MS_LIST_OF_LISTS || line->form == MS_LIST_OF_ROWS
                        ? 0
                        : ms_read_numbers(&parser->alphabet, line->row, numbers);
  /* Below a size, adjacent digits that are as many as it says are a row. */
  if (count == 0 || (count == 1 && (int)ms_trim(line->row).size == top->sides[1])) return false;
  MsRows row = *line, ahead = *line;
  for (int i = 0; i < MOST_SIZE_LINES && ms_next_row(&ahead) && !ahead.follows_break; i++) {
    ms_skip_faint_rows(&ahead);
    if (ms_is_faint(&ahead) &&
        (parser->alphabet.type == MS_BOARD_LETTERS || !(ahead.kinds & MS_DASH)))
      break;
    row = ahead;
    if (!ms_read_numbers(&parser->alphabet, row.row, others)) break;
  }
  const MsShape shape = find_shape(row, 0);
  const int width = ms_try_row(parser, &shape, row.row, 0, parser->to);
  const Likeness likeness = compare_to_rows(*line, &shape, width);
  /* False numbers that do not give the width either are a row, as those of a mask are. */
  if (!is_due &&
      (row.row.bytes == line->row.bytes || likeness == LIKE_AND_TRUE ||
       (likeness == LIKE_BUT_FALSE && numbers[0] != width && numbers[count > 1] != width)))
    return false;
  if (!top->size_at) top->size_at = line->row.bytes;
  if (top->sides[0]) return true; /* such as the cell to start at */
  if (count == 1) top->singles[top->single_count++] = numbers[0];
  if (count > 1) memcpy(top->sides, numbers, sizeof top->sides);
  if (count > 2) top->mines = numbers[2];
  if (count > 1 && (!numbers[0] || !numbers[1]))
    return MS_REFUSE(parser, line->row.bytes, "this looks like a size line, but a side is 0");
  return count == 1 || ms_check_size(parser->call, numbers[0], numbers[1]);
}

/* The extension writes the clean spelling itself, so that has no margins whatever its digits say.
 */
static bool is_clean(MsText text) {
  const char *end = memchr(text.bytes, '\n', text.size);
  if (!end || !ms_has_only(text, "EMBXFW12345678?!\n")) return false;
  const size_t stride = (size_t)(end - text.bytes) + 1;
  return (text.size + 1) % stride == 0 &&
         (2 * stride > text.size || text.bytes[2 * stride - 1] == '\n');
}

MS_PRIVATE bool ms_read_top(MsRows *rows, bool size_is_due, MsTop *top) {
  MsParser *parser = rows->parser;
  *top = (MsTop){.mines = -1};
  const bool has_margins =
      size_is_due || rows->row.bytes != parser->text.bytes || !is_clean(parser->text);
  MsRows line = *rows;
  ms_skip_faint_rows(&line);
  for (int lines = 0; has_margins && !top->ruler; lines++) {
    if (!take_ruler(&line, top) &&
        (lines == MOST_SIZE_LINES || !take_size(&line, size_is_due && lines == 0, top)))
      break;
    const char *margin = line.row.bytes;
    if (!ms_next_row(&line)) return MS_REFUSE(parser, margin, "no rows follow this size line");
    *rows = line;
    ms_skip_faint_rows(&line);
  }
  if (!top->ruler) top->shape = find_shape(line, 0);
  return parser->call->error == MS_OK;
}

/* Single numbers are a count and a side, or the two sides, or all three. */
static bool check_sides(const MsParser *parser, const MsTop *top, const MsGrid *grid, int *count) {
  const int singles = top->single_count, height = grid->height, width = grid->width;
  int a = top->sides[0], b = top->sides[1], unused = singles;
  if (!a) {
    b = top->singles[--unused];
    a = unused == 0 || (unused == 1 && height == b && width == b) ? b : top->singles[--unused];
  }
  /* Two equal numbers above a square could be either. */
  if (unused > 0 && (singles != 2 || top->singles[0] != b)) *count = top->singles[0];
  return (height == a && width == b) || (height == b && width == a) ||
         MS_REFUSE(parser, top->size_at,
                   "this looks like a size line, but the rows below it are %d by %d", height,
                   width);
}

MS_PRIVATE bool ms_check_top(const MsParser *parser, const MsTop *top, MsGrid *grid, int *count) {
  if (top->ruler && top->ruler != grid->width && !(ms_crop(grid) && top->ruler == grid->width)) {
    return MS_REFUSE(parser, top->ruler_at,
                     "this ruler counts %d columns, but the rows have %d (labels must count down "
                     "the left side from 0, 1 or A)",
                     top->ruler, grid->width);
  }
  grid->is_measured = parser->is_list || top->ruler;
  /* One number above split cells may be anything, such as the total of mines. */
  if (!top->size_at || (!top->sides[0] && top->single_count == 1 && top->shape.separator))
    return true;
  if (top->sides[0] && top->sides[0] * top->sides[1] != grid->height * grid->width) ms_crop(grid);
  grid->has_size = grid->is_measured = true;
  grid->mines = top->mines;
  return check_sides(parser, top, grid, count) &&
         (top->mines <= grid->height * grid->width ||
          MS_REFUSE(parser, top->size_at, "this size line has more mines than cells"));
}

static bool counts_up(const MsParser *parser, const char *code, int step, int length) {
  if (length < SHORTEST_RULER || !strchr("01", *code) || is_redefined(parser, code[2 * step]))
    return false;
  while (--length > 0 && code[step] == *code + 1) code += step;
  return length == 0;
}

MS_PRIVATE bool ms_check_edges(const MsParser *parser, const MsGrid *grid) {
  const int height = grid->height, width = grid->width;
  for (int corner = 0; corner < 4 && height > 1 && width > 1 && !parser->is_list; corner++) {
    const int down = corner & 1 ? -1 : 1, right = corner & 2 ? -1 : 1;
    const char *code = ms_grid_cell(grid, down > 0 ? 0 : height - 1, right > 0 ? 0 : width - 1);
    if ((counts_up(parser, code, right, width) ||
         counts_up(parser, code, down * (width + 1), height)) &&
        !is_clean(parser->text))
      return MS_FAIL(parser->call, "an edge of the board counts like a ruler (one must be on top "
                                   "or on the left, and count up)");
  }
  return true;
}
