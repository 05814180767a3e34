/*
 * From a drawing's lines to a grid of symbols.
 *
 * Where the rows line up, the cells are the columns in which some row has a mark, so a space there
 * is a cell too. Where they do not, the rows must be split alike, and the cells are just their
 * marks.
 */
#include "formats/drawing.h"

/* Takes the next row off a line. A slash or a typed \n ends one too. */
static MsText take_drawn_row(MsText *line) {
  const char *start = line->bytes;
  for (const char *at = start; at < ms_text_end(*line); at++) {
    MsText rest = ms_span(at, ms_text_end(*line));
    if ((*at == '/' || *at == '\\') &&
        (ms_take_prefix(&rest, "/") || ms_take_prefix(&rest, "\\r\\n") ||
         ms_take_prefix(&rest, "\\n"))) {
      *line = rest;
      return ms_span(start, at);
    }
  }
  const MsText row = *line;
  *line = (MsText){ms_text_end(row), 0};
  return row;
}

/* Only the gaps of a frame's line have anything but dashes, and it has a corner or box drawing. */
static bool is_frame(const MsDrawnRow *row) {
  const MsText text = {row->symbols, (size_t)row->size};
  for (int i = 0; i < row->size; i++) {
    if (!strchr("+-_| ", row->symbols[i])) return false;
  }
  return ms_has_byte(text, MS_SYMBOL_FRAME);
}

/* Counts the rows or, once they are allocated, fills them in. Frames and comments are left out. */
static void split_drawing(MsCall *call, MsText body, char *symbols, MsDrawing *drawing) {
  drawing->height = 0;
  for (MsText line; ms_take_line(call, &body, &line);) {
    if (ms_take_prefix((MsText[]){ms_trim(line)}, "#") &&
        ms_count_prose(line) == MS_TITLE_CHARACTERS)
      continue;
    while (line.size > 0 && ms_work(call, MS_COST_CELL)) {
      MsDrawnRow row = {take_drawn_row(&line), symbols, 0};
      for (MsText rest = row.source; rest.size > 0; row.size += symbols[row.size] != 0)
        symbols[row.size] = ms_take_symbol(&rest);
      if (row.size == 0 || is_frame(&row)) continue;
      if (drawing->rows) drawing->rows[drawing->height] = row;
      drawing->height++;
      symbols += row.size;
    }
  }
}

/* The rows' marks as c and their gaps, with no spaces but one between marks. 0 after the last. */
static char next_in_outline(const MsDrawnRow *row, int *at) {
  const int start = *at;
  while (*at < row->size && row->symbols[*at] == ' ') ++*at;
  if (*at == row->size) return 0;
  const char symbol = row->symbols[*at];
  if (*at > start && start > 0 && !ms_is_drawn_gap(row->symbols[start - 1]) &&
      !ms_is_drawn_gap(symbol))
    return ' ';
  ++*at;
  return (char)(ms_is_drawn_gap(symbol) ? symbol : 'c');
}

static bool are_split_alike(const MsDrawnRow *a, const MsDrawnRow *b) {
  for (int i = 0, k = 0;;) {
    const char next = next_in_outline(a, &i);
    if (next != next_in_outline(b, &k)) return false;
    if (!next) return true;
  }
}

static bool has_only_symbols(const MsDrawnRow *row, const char *symbols) {
  int at = 0;
  while (at < row->size && strchr(symbols, row->symbols[at])) at++;
  return at == row->size;
}

/* Whether a line that could be empty, or a rule, lies just as a row of cells does. */
static bool lies_like(const MsDrawnRow *line, const MsDrawnRow *row) {
  if (line->size != row->size) return ms_count_marks(line) > 0 && are_split_alike(line, row);
  for (int i = 0; i < row->size; i++) {
    const bool is_cell = !ms_is_drawn_gap(line->symbols[i]) || line->symbols[i] == ' ';
    if (line->symbols[i] != row->symbols[i] &&
        !(is_cell && (row->symbols[i] == ' ' || !ms_is_drawn_gap(row->symbols[i]))))
      return false;
  }
  /* Dashes that touch are a rule, unless the row's cells touch too. */
  for (int i = 1; i < row->size; i++) {
    if (!ms_is_drawn_gap(row->symbols[i]) && !ms_is_drawn_gap(row->symbols[i - 1])) return true;
  }
  for (int i = 1; i < row->size; i++) {
    if (!ms_is_drawn_gap(line->symbols[i]) && !ms_is_drawn_gap(line->symbols[i - 1]) &&
        ms_count_marks(row) > 1)
      return false;
  }
  return true;
}

/* Drops the lines of gaps, and those of dashes that are outside the rows or under the first. */
static void drop_rules(MsDrawing *drawing) {
  MsDrawnRow *rows = drawing->rows, model = {.size = -1};
  int first = drawing->height, last = -1, kept = 0;
  for (int i = 0; i < drawing->height; i++) {
    if (has_only_symbols(rows + i, "-_|, ")) continue;
    first = ms_min(first, i);
    last = i;
    if (model.size < 0 ||
        (!ms_is_ruler(rows + i) &&
         (ms_is_ruler(&model) || ms_count_marks(rows + i) > ms_count_marks(&model))))
      model = rows[i];
  }
  for (int i = 0; i < drawing->height; i++) {
    const bool is_empty = ms_count_marks(rows + i) == 0;
    const bool may_be_rule =
        last >= 0 && has_only_symbols(rows + i, "-_|, ") && (i <= first + 1 || i >= last - 1);
    if ((!is_empty && !may_be_rule) || (last >= 0 && lies_like(rows + i, &model)))
      rows[kept++] = rows[i];
  }
  drawing->height = kept;
}

static bool check_symbols(MsCall *call, const MsData *data, const MsDrawnRow *row) {
  MsText rest = row->source;
  for (int i = 0; i < row->size;) {
    const char *at = rest.bytes;
    if (!ms_take_symbol(&rest)) continue;
    const char symbol = row->symbols[i++];
    if (ms_is_drawn_gap(symbol) || ms_role_of(symbol)) continue;
    return MS_FAIL_IN(call, data, at,
                      "%s is not a cell of a position (those are 1-8, 0 B for blank, ? # H x X for "
                      "hidden, F * ! for a flag, and . - _; replace() any other)",
                      ms_name_character(data->text, at).text);
  }
  return ms_work(call, (int64_t)row->size * MS_COST_CELL);
}

enum { COLUMN_HAS_MARK = 1, COLUMN_HAS_SEPARATOR = 2 };

/* Says what each column has. False if the rows do not line up. */
static bool survey_columns(const MsDrawing *drawing, uint8_t *columns, int longest) {
  int shortest = longest;
  for (const MsDrawnRow *row = drawing->rows; row < drawing->rows + drawing->height; row++) {
    shortest = ms_min(shortest, row->size);
    for (int i = 0; i < row->size; i++) {
      if (row->symbols[i] != ' ')
        columns[i] |= ms_is_drawn_gap(row->symbols[i]) ? COLUMN_HAS_SEPARATOR : COLUMN_HAS_MARK;
    }
  }
  for (int i = 0; i < longest; i++) {
    if (columns[i] & COLUMN_HAS_MARK && (i >= shortest || columns[i] & COLUMN_HAS_SEPARATOR))
      return false;
  }
  return true;
}

/* A column of spaces where the spacing calls for a cell is one too. Returns how many there are in
 * all. */
static int complete_columns(uint8_t *columns, int longest) {
  int pitch = longest, count = 0;
  for (int i = 0, last = -1; i < longest; i++) {
    if (columns[i] != COLUMN_HAS_MARK) continue;
    if (last >= 0) pitch = ms_min(pitch, i - last);
    last = i;
  }
  for (int i = 0, last = -1; i < longest; i++) {
    if (columns[i] != COLUMN_HAS_MARK) continue;
    bool is_even = last >= 0 && (i - last) % pitch == 0;
    for (int at = last + 1; is_even && at + pitch <= i; at++)
      is_even = columns[at] == columns[at + pitch] || (at - last) % pitch == 0;
    for (int at = last + pitch; is_even && at < i; at += pitch) {
      if (columns[at] == 0) columns[at] = COLUMN_HAS_MARK, count++;
    }
    last = i;
    count++;
  }
  return count;
}

static bool check_split_alike(MsCall *call, const MsData *data, const MsDrawing *drawing) {
  for (const MsDrawnRow *row = drawing->rows + 1; row < drawing->rows + drawing->height; row++) {
    if (are_split_alike(row - 1, row)) continue;
    const int cells = ms_count_marks(row), first = ms_count_marks(drawing->rows);
    if (cells != first) return MS_FAIL_IN(call, data, row->source.bytes, MS_RAGGED(cells, first));
    return MS_FAIL_IN(
        call, data, row->source.bytes,
        "this row is split unlike the one above (use one separator, or line the rows up)");
  }
  return true;
}

MS_PRIVATE MsGrid *ms_read_drawing(MsCall *call, const MsData *data, MsText body, MsGrids *grids) {
  MsDrawing drawing = {NULL, 0, 0};
  char *symbols = ms_allocate(call, (int)body.size + 1, 1);
  if (!symbols) return NULL;
  split_drawing(call, body, symbols, &drawing);
  if (call->error != MS_OK || !ms_check_size(call, drawing.height, 1)) return NULL;
  if (!(drawing.rows = ms_allocate(call, drawing.height, sizeof *drawing.rows))) return NULL;
  split_drawing(call, body, symbols, &drawing);
  drop_rules(&drawing);
  if (call->error != MS_OK || !ms_check_size(call, drawing.height, 1)) return NULL;
  ms_drop_rulers(&drawing);

  int longest = 0;
  for (int i = 0; i < drawing.height; i++) {
    if (!check_symbols(call, data, drawing.rows + i)) return NULL;
    longest = ms_max(longest, drawing.rows[i].size);
  }
  uint8_t *columns = ms_allocate_zeroed(call, longest, 1);
  if (!columns) return NULL;
  const bool lines_up = survey_columns(&drawing, columns, longest);
  if (!lines_up && !check_split_alike(call, data, &drawing)) return NULL;
  const int width = lines_up ? complete_columns(columns, longest) : ms_count_marks(drawing.rows);
  if (width < drawing.columns) {
    ms_report(call, MS_INVALID,
              "the columns are counted to %d, but the rows have %d (write blank cells as 0)",
              drawing.columns, width);
    return NULL;
  }
  MsGrid *grid = ms_add_grid(call, grids, drawing.height, width);
  for (int i = 0; grid && i < drawing.height; i++) {
    const MsDrawnRow *row = drawing.rows + i;
    for (int at = 0, col = 0; at < row->size; at++) {
      if (lines_up ? columns[at] == COLUMN_HAS_MARK : !ms_is_drawn_gap(row->symbols[at]))
        *ms_grid_cell(grid, i, col++) = row->symbols[at];
    }
  }
  return grid;
}
