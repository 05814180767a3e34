/*
 * One grid of stars. A space is a safe cell, unless the grid has another mark for those and the
 * space is indentation or a separator. That shows in the columns in which no row has a mark.
 */
#include "formats/star_rows.h"

typedef struct StarReader {
  MsCall *call;
  const MsData *data;
  MsStarRows rows;
  MsText rest;
  int row; /* how many have been taken */

  int height, longest, leftmost_star;
  bool has_safe_mark, has_counts, has_gaps;
  bool *is_marked; /* for each column of text, if some may hold no cells */
  int indent;
  bool is_spaced; /* only the marked columns hold cells */
} StarReader;

/* In a list, errors name the row. */
#define FAIL_STARS(reader, at, ...)                                                                \
  MS_FAIL_AT(&(MsLexer){(reader)->call, (reader)->data->text,                                      \
                        .list_row = (reader)->rows.is_list ? (reader)->row - 1 : -1},              \
             at, __VA_ARGS__)

static void skip_breaks(MsText *rest) {
  for (size_t before = 0; before != rest->size;) {
    before = rest->size;
    *rest = ms_trim(*rest);
    while (ms_take_prefix(rest, "\n") || ms_take_prefix(rest, "\r")) continue;
  }
}

static bool take_string_of_stars(StarReader *reader, MsText *row) {
  MsText *rest = &reader->rest;
  skip_breaks(rest);
  const bool goes_on = ms_take_prefix(rest, reader->row ? "," : "[");
  skip_breaks(rest);
  if (ms_take_prefix(rest, "]")) {
    skip_breaks(rest);
    if (rest->size > 0)
      (void)MS_FAIL_IN(reader->call, reader->data, rest->bytes,
                       "there is more text after the list");
    return false;
  }
  if (!goes_on) return FAIL_STARS(reader, rest->bytes, "a ',' or ']' must follow the row");
  reader->row++;
  const bool quoted = ms_take_prefix(rest, "\"") || ms_take_prefix(rest, "'");
  const char *close = quoted ? memchr(rest->bytes, rest->bytes[-1], rest->size) : NULL;
  if (!close) return FAIL_STARS(reader, rest->bytes, "a row of stars must be a string in quotes");
  *row = ms_span(rest->bytes, close);
  *rest = ms_span(close + 1, ms_text_end(*rest));
  return ms_work(reader->call, (int64_t)row->size * MS_COST_BYTE);
}

/* False after the last row, or on an error. */
static bool take_row_of_stars(StarReader *reader, MsText *row) {
  if (reader->rows.is_list) return take_string_of_stars(reader, row);
  reader->row++;
  return ms_take_line(reader->call, &reader->rest, row);
}

static void rewind_stars(StarReader *reader) {
  reader->rest = reader->rows.text;
  reader->row = 0;
}

/* Drops the lines of white space above and below, but for those that are as long as a row. */
static MsText trim_star_lines(MsCall *call, MsText text) {
  MsText rest = text, line, model = {NULL, 0};
  while (ms_take_line(call, &rest, &line)) {
    if (line.size > 0 && !model.bytes) model = line;
    if (ms_trim(line).size == 0) continue;
    model = line;
    break;
  }
  const char *start = NULL, *end = NULL;
  for (rest = text; model.bytes && ms_take_line(call, &rest, &line);) {
    if (line.size != model.size && ms_trim(line).size == 0) continue;
    if (!start) start = line.bytes;
    end = ms_text_end(line);
  }
  return start ? ms_span(start, end) : (MsText){text.bytes, 0};
}

static bool is_star_gap(char c) {
  return ms_kind_of_byte(c) & (MS_WHITE_SPACE | MS_SEPARATOR);
}

static bool fail_star(const StarReader *reader, const char *at) {
  return FAIL_STARS(reader, at, "%s is not a cell of stars (* is a mine; . 0 and a space are safe)",
                    ms_name_character(reader->data->text, at).text);
}

static bool measure_stars(StarReader *reader) {
  rewind_stars(reader);
  for (MsText row; take_row_of_stars(reader, &row); reader->height++) {
    if (row.size == 0) return FAIL_STARS(reader, row.bytes, "the row is empty (it needs a cell)");
    for (const char *at = row.bytes; at < ms_text_end(row); at++) {
      const bool is_safe_mark = *at == '.' || *at == '0', is_count = *at >= '1' && *at <= '8',
                 is_gap = is_star_gap(*at);
      if (!is_safe_mark && !is_count && !is_gap && *at != '*') return fail_star(reader, at);
      reader->has_safe_mark |= is_safe_mark;
      reader->has_counts |= is_count;
      reader->has_gaps |= is_gap;
      if (*at == '*') reader->leftmost_star = ms_min(reader->leftmost_star, (int)(at - row.bytes));
    }
    reader->longest = ms_max(reader->longest, (int)row.size);
  }
  return reader->call->error == MS_OK;
}

/* Finds the indentation and the spacing, and returns the cells in a row, or -1 on an error. */
static int find_star_columns(StarReader *reader) {
  bool *is_marked = reader->is_marked =
      ms_allocate_zeroed(reader->call, reader->longest, sizeof *is_marked);
  if (!is_marked) return -1;
  rewind_stars(reader);
  for (MsText row; take_row_of_stars(reader, &row);) {
    for (size_t i = 0; i < row.size; i++) is_marked[i] |= !is_star_gap(row.bytes[i]);
  }
  int marked = 0, first = 0;
  bool touch = false;
  for (int i = 0; i < reader->longest; i++) {
    if (is_marked[i] && marked++ == 0) first = i;
    touch |= i > 0 && is_marked[i] && is_marked[i - 1];
  }
  /* In a solved grid without zeros, a space beside a mine would be false, so is no cell. */
  reader->is_spaced = marked > 1 && !touch;
  reader->indent = reader->has_safe_mark || reader->leftmost_star == first ? first : 0;
  if (reader->call->error != MS_OK) return -1;
  return reader->is_spaced ? marked : reader->longest - reader->indent;
}

MS_INLINE bool holds_star_cell(const StarReader *reader, int column) {
  return reader->is_spaced ? reader->is_marked[column] : column >= reader->indent;
}

/* Checks the rows' cells against the first row's, and copies them if there is a grid. */
static bool copy_stars(StarReader *reader, const MsGrid *grid) {
  int first = 0;
  rewind_stars(reader);
  for (MsText row; take_row_of_stars(reader, &row);) {
    int col = 0;
    for (int i = 0; i < (int)row.size; i++) {
      const char mark = row.bytes[i];
      if (!holds_star_cell(reader, i)) continue;
      if (mark != ' ' && is_star_gap(mark)) return fail_star(reader, row.bytes + i);
      const char safe = (char)(mark >= '1' && mark <= '8' ? mark : MS_CELL_BLANK);
      if (grid)
        *ms_grid_cell(grid, reader->row - 1, col) = (char)(mark == '*' ? MS_CELL_MINE : safe);
      col++;
    }
    if (reader->row == 1) first = col;
    if (col != first) return FAIL_STARS(reader, row.bytes, MS_RAGGED(col, first));
  }
  return reader->call->error == MS_OK;
}

MS_PRIVATE const MsGrid *ms_read_star_rows(MsCall *call, const MsData *data, MsStarRows rows,
                                           int stated_width, MsGrids *grids) {
  if (!rows.is_list && !stated_width) rows.text = trim_star_lines(call, rows.text);
  StarReader reader = {.call = call, .data = data, .rows = rows, .leftmost_star = INT32_MAX};
  if (!measure_stars(&reader)) return NULL;
  const bool may_drop_columns = reader.has_gaps && (reader.has_safe_mark || reader.has_counts) &&
                                reader.longest != stated_width;
  const int width = may_drop_columns ? find_star_columns(&reader) : reader.longest;
  const MsGrid *grid = width >= 0 && copy_stars(&reader, NULL)
                           ? ms_add_grid(call, grids, reader.height, width)
                           : NULL;
  if (!grid || !copy_stars(&reader, grid) || (reader.has_counts && !ms_check_numbers(call, grid)))
    return NULL;
  for (int place = 0; place < ms_grid_size(grid); place++) {
    if (ms_is_open_cell(grid->cells[place])) grid->cells[place] = MS_CELL_SAFE;
  }
  return grid;
}
