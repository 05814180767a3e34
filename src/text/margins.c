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

#define FIRST_LABELS "01Aa"

enum { SHORTEST_RULER = 3, MOST_SIZE_LINES = 2 };

static int count_labels(const MsParser *parser, MsText rest) {
  rest = ms_strip(rest, MS_FILLER);
  const char first = *rest.bytes;
  int count = 0;
  for (; ms_is_in(first, FIRST_LABELS) && ms_take_label(parser, &rest, first, count); count++)
    rest = ms_strip(rest, MS_FILLER);
  return rest.size == 0 ? count : 0;
}

/* How many columns a line counts, or 0. A long ruler may have a mark in its corner. */
MS_PRIVATE int ms_count_ruler(const MsParser *parser, MsText line) {
  int count = count_labels(parser, line);
  if (count > 0 || !ms_take_run(&line, MS_FILLER, &(MsText){NULL, 0})) return count;
  count = count_labels(parser, line);
  return count >= SHORTEST_RULER ? count : 0;
}

/* A legend may give the third label another meaning, and then the labels may be cells. */
static bool may_be_cells(const MsParser *parser, char first) {
  const char third = parser->cells[(uint8_t)(first + 2)];
  return parser->alphabet == MS_LEGEND && third && third != first + 2;
}

/* The shape of the rows from here on. They have labels if those count all the way down. */
static MsShape find_shape(MsRows rows, int ruler) {
  MsParser *parser = rows.parser;
  const char first = *ms_strip(rows.row, MS_WHITE "\"|").bytes;
  const MsShape plain = ms_shape_of(parser, rows.row, 0);
  if (parser->is_list || !ms_is_in(first, FIRST_LABELS)) return plain;
  const MsShape labelled = ms_shape_of(parser, rows.row, first);
  const int width = ms_try_row(parser, labelled, rows.row, parser->to);
  if (width < ms_max(ruler, 1) || (!ruler && may_be_cells(parser, first))) return plain;
  int count = 1;
  while (ms_next_row(&rows) && !rows.follows_break) {
    MsText row = rows.row;
    if (rows.kind != MS_ROW) continue;
    if (!ms_take_row_label(parser, &row, first, count)) {
      /* The next board may start here. */
      if (rows.follows_gap && (ruler || ms_take_row_label(parser, &rows.row, first, 0))) break;
      return plain;
    }
    count++;
  }
  return ruler || count >= SHORTEST_RULER ? labelled : plain;
}

typedef enum Likeness { NO_ROW, FALSE_ROW, TRUE_ROW } Likeness;

/* Whether a line is shaped like some row below it, and could be true. *width gets that row's. */
static Likeness compare(MsRows line, MsText row, int *width) {
  MsParser *parser = line.parser;
  const MsShape shape = ms_shape_of(parser, row, 0);
  *width = ms_try_row(parser, shape, row, parser->to);
  if (*width < 1 || ms_try_row(parser, shape, line.row, parser->to) != *width) return NO_ROW;
  char *below = parser->to;
  for (; below < parser->to + *width; below++) {
    if (!parser->cells[(uint8_t)*below] && *below != ' ') return *below ? FALSE_ROW : NO_ROW;
  }
  const MsText codes = ms_span(parser->to, below);
  if (!ms_next_row(&line) || ms_try_row(parser, shape, line.row, below) != *width) below = NULL;
  return parser->is_clean || ms_could_be_true(parser, codes, below) ? TRUE_ROW : FALSE_ROW;
}

static bool take_ruler(MsRows line, MsRows next, MsDraft *draft) {
  MsParser *parser = line.parser;
  const MsRows below = ms_skip_faint_rows(next);
  int ruler = parser->is_list || parser->is_clean ? 0 : ms_count_ruler(parser, line.row), width;
  /* A long ruler is no true row, except by a legend. A short one is, if its corner is a cell. */
  const bool doubts = parser->alphabet == (ruler < SHORTEST_RULER ? MS_ANY_SYMBOLS : MS_LEGEND);
  if (!ruler) return false;
  if ((doubts || parser->cells[' ']) && compare(line, below.row, &width) == TRUE_ROW) return false;
  draft->shape = find_shape(below, ruler);
  if (ruler < SHORTEST_RULER && !draft->shape.first_label) {
    return ruler == 2 && !line.rules && next.kind == MS_DASHES && ms_has_byte(next.row, '|') &&
           MS_REFUSE(parser, line.row, "could be a ruler or a row (remove a ruler)");
  }
  draft->ruler = ruler;
  draft->ruler_line = line.row;
  return true;
}

/* A size line is compared with the next row or, if that may be one too, with the row after it. */
static bool take_size(MsRows line, MsRows next, bool is_due, MsDraft *draft) {
  int numbers[3], others[3], width;
  const int count = line.parser->is_one_list ? 0 : ms_read_numbers(line.parser, line.row, numbers);
  if (count == 0 || (draft->number_count > 1 && count != 2)) return false;
  MsRows below = next = ms_skip_faint_rows(next);
  if (next.kind != MS_ROW && line.parser->alphabet == MS_BOARD_LETTERS) return false;
  if (ms_read_numbers(line.parser, next.row, others) && ms_next_row(&next) && !next.follows_break)
    below = ms_skip_faint_rows(next);
  const Likeness likeness = is_due ? NO_ROW : compare(line, below.row, &width);
  if (likeness == TRUE_ROW) return false;
  if (likeness != NO_ROW && find_shape(below, 0).first_label) width--;
  /* False numbers that do not give the width either are a row, as those of a mask are. */
  if (likeness != NO_ROW && numbers[0] != width && numbers[count > 1] != width) return false;
  if (draft->number_count > 1) return true; /* the cell to start at */
  draft->size_line = line.row;
  draft->above = draft->numbers[0];
  memcpy(draft->numbers, numbers, (size_t)(draft->number_count = count) * sizeof *numbers);
  return true;
}

/* Moves past the margins to the board's first row. With size_is_due, any numbers are its size. */
MS_PRIVATE bool ms_read_top(MsRows *rows, bool size_is_due, MsDraft *draft) {
  MsRows line = ms_skip_faint_rows(*rows), next = line;
  for (int i = 0; !draft->ruler && ms_next_row(&next) && !next.follows_break; i++) {
    if (!take_ruler(line, next, draft) &&
        (i == MOST_SIZE_LINES || !take_size(line, next, size_is_due && i == 0, draft)))
      break;
    *rows = next;
    line = next = ms_skip_faint_rows(next);
  }
  if (!draft->ruler) draft->shape = find_shape(line, 0);
  if (size_is_due && !draft->number_count) return MS_REFUSE(line.parser, line.row, "has no rows");
  return line.parser->call->error == MS_OK;
}

static bool has_sides(const MsGrid *grid, int a, int b) {
  return (grid->height == a && grid->width == b) || (grid->height == b && grid->width == a);
}

/* Holds a grid to what stood above it. *count gets the number of boards, if that stood there. */
MS_PRIVATE bool ms_check_top(MsRows *below, const MsDraft *draft, MsGrid *grid, int *count) {
  const MsParser *parser = below->parser;
  if (draft->ruler && draft->ruler != grid->width) ms_crop(grid);
  if (draft->ruler && draft->ruler != grid->width)
    return MS_REFUSE(parser, draft->ruler_line, "counts the columns, but there are %d",
                     grid->width);
  grid->is_measured = parser->is_list || draft->ruler;
  /* One number above split cells may be anything, such as the total of mines. */
  const bool is_single = draft->number_count == 1;
  if (!draft->number_count || (is_single && !draft->above && draft->shape.separator)) return true;
  const int a = draft->numbers[0], b = draft->numbers[!is_single], above = draft->above;
  if (!is_single && !has_sides(grid, a, b)) ms_crop(grid);
  grid->has_size = grid->is_measured = true;
  if (draft->number_count == 3) grid->mines = draft->numbers[2];
  /* Two single numbers are the sides or, as in a file of several squares, a count and a side. */
  if (is_single && has_sides(grid, above, a) && (above != a || !below->kind)) return true;
  if (above) *count = above;
  if (has_sides(grid, a, b)) return true;
  return MS_REFUSE(parser, draft->size_line, "looks like a size line, but the rows are %d by %d",
                   grid->height, grid->width);
}

static bool counts_up(const char *code, int step, int length) {
  int count = 1;
  while (count < length && code[count * step] == *code + count) count++;
  return count == length && length >= SHORTEST_RULER;
}

/* Fails if an edge counts, as a ruler on the right or below does. */
MS_PRIVATE bool ms_check_edges(const MsParser *parser, const MsGrid *grid) {
  const int height = grid->height, width = grid->width;
  if (height == 1 || width == 1 || parser->is_list || parser->is_clean) return true;
  for (int corner = 0; corner < 4; corner++) {
    const int down = corner & 1 ? -width - 1 : width + 1, right = corner & 2 ? -1 : 1;
    const char *code = ms_grid_cell(grid, down > 0 ? 0 : height - 1, right > 0 ? 0 : width - 1);
    if (!ms_is_in(*code, "01") || may_be_cells(parser, *code)) continue;
    if (counts_up(code, right, width) || counts_up(code, down, height))
      return MS_FAIL(parser->call, "an edge counts like a ruler (put that on top, or on the left)");
  }
  return true;
}
