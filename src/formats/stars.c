/*
 * The stars format: * is a mine, and a dot, a 0 or a space is safe. A solved grid also has the
 * counts. A contest's file has many grids, each
 * under a line "height width" and perhaps ended by "0 0", or a line with their number and each
 * under its size.
 */
#include "formats/symbols.h"
#include "text/spelling/clean.h"

static bool could_be_solved(const MsDrawing *drawing, const MsMeaning *meaning) {
  const MsFindings found = ms_examine(drawing, meaning, (MsEdges){{0}});
  return found.unmet.row < 0 && !found.has_excess && !found.blank_by_flag;
}

/* The spaces beside a solved grid without zeros are its blanks, unless they touch a mine. */
static bool crop_stars(MsDrawing *drawing, const MsMeaning *meaning) {
  const MsEdges doubtful = drawing->doubtful;
  const bool has_spaces = ms_has_empty_cell(&drawing->body, doubtful);
  const bool has_separators = drawing->body.separator != ' ';
  if (drawing->has_marked_columns || has_separators || (drawing->is_spaced && !has_spaces)) {
    MsEdges margin = doubtful;
    for (int side = MS_LEFT; drawing->has_marked_columns && side <= MS_RIGHT; side++)
      margin.at[side] += drawing->likely.at[side];
    for (int side = MS_TOP;
         drawing->has_marked_columns && drawing->body.separator == '|' && side <= MS_BOTTOM; side++)
      margin.at[side] += drawing->likely.at[side];
    /* With no other symbol for a safe cell, only a separator that ends each row is surely none. */
    const bool may_be_cells =
        has_separators && !drawing->has_marked_columns &&
        margin.at[MS_LEFT] + margin.at[MS_TOP] + margin.at[MS_BOTTOM] + margin.at[MS_RIGHT] / 2 >
            0 &&
        could_be_solved(drawing, meaning);
    if (may_be_cells) return ms_fail_symbols(drawing, *meaning, MS_UNSURE_EDGE_CAUSE);
    ms_crop(&drawing->body, margin);
    return true;
  }
  const int width = drawing->body.width - doubtful.at[MS_LEFT] - doubtful.at[MS_RIGHT];
  ms_settle_edges(drawing, meaning);
  return !drawing->is_spaced || drawing->body.width == width ||
         MS_FAIL(drawing->lexer.call, MS_UNSURE_EDGE_CAUSE);
}

/* Numbers with two symbols that never touch are a position, in which one of those is hidden. */
static bool is_like_position(const MsDrawing *drawing, MsMeaning meaning) {
  const uint8_t *codes = drawing->lexer.legend->codes;
  const bool has_spaces = ms_has_empty_cell(&drawing->body, (MsEdges){{0}});
  meaning.cells[has_spaces ? MS_EMPTY_CODE : codes['.']] = MS_CELL_HIDDEN;
  return has_spaces + !!codes['.'] + !!codes['0'] == 2 &&
         !ms_examine(drawing, &meaning, (MsEdges){{0}}).blank_by_hidden;
}

/* Reads some lines as one grid. Rows of just the stated width, which may be 0, have no spaces to
 * drop. */
static bool read_star_grid(MsDrawing drawing, const MsData *data, MsText lines, int stated_width,
                           MsGrids *grids) {
  MsCall *call = drawing.lexer.call;
  MsText rest = lines, first = lines;
  if (stated_width && ms_take_line(call, &rest, &first)) ms_narrow_drawing(&drawing, lines);
  const bool has_digits = ms_has_any(lines, "12345678");
  drawing.has_marked_columns = ms_has_any(lines, ".0");
  drawing.is_packed = stated_width
                          ? first.size == (size_t)stated_width
                          : !has_digits && !drawing.has_marked_columns && !ms_has_byte(lines, '|');
  if (!ms_read_drawing(&drawing)) return false;
  if (drawing.is_empty && drawing.body.separator != ' ') return MS_FAIL(call, MS_EMPTY_BOARD);
  if (drawing.empty_line)
    return MS_FAIL_AT(&drawing.lexer, drawing.empty_line, "the row is empty (it needs a cell)");
  MsMeaning meaning = ms_meaning_of_legend(drawing.lexer.legend);
  const bool is_solved =
      has_digits && ms_has_any((MsText){meaning.cells, sizeof meaning.cells}, "12345678");
  if (!is_solved) ms_replace_cell(&meaning, MS_CELL_BLANK, MS_CELL_SAFE);
  if (!crop_stars(&drawing, &meaning)) return false;
  const MsSymbol *unknown = ms_first_unknown(&drawing, &meaning);
  if (unknown) return ms_fail_unknown(&drawing, &meaning, unknown, "a cell of stars");
  const bool may_be_position =
      is_solved && !data->is_named && !stated_width && is_like_position(&drawing, meaning);
  const MsGrid *grid = ms_add_drawing(&drawing, &meaning, grids);
  return grid && (!is_solved || ms_hide_solution(call, grid)) &&
         (!may_be_position || MS_FAIL(call, "a solved grid has one symbol for its blank cells"));
}

/* Reads a line of one or two numbers, and returns how many it has, or 0 if it is something else. */
static int read_field_size(const MsData *data, MsText line, int *height, int *width) {
  int numbers[3] = {0};
  const int count = ms_read_size_line(&data->lexer, line, numbers);
  *height = numbers[0];
  *width = numbers[count > 1];
  return count < 3 ? count : 0;
}

/* Reads the grid under a size line. rest moves past it. */
static bool read_field(const MsDrawing *drawing, const MsData *data, MsText header, MsText *rest,
                       MsGrids *grids) {
  MsCall *call = drawing->lexer.call;
  int height, width, found = 0;
  read_field_size(data, header, &height, &width);
  if (!ms_check_size(call, height, width)) return false;
  const char *start = rest->bytes;
  for (MsText line; found < height && ms_take_line(call, rest, &line);) found++;
  if (found && !read_star_grid(*drawing, data, ms_span(start, rest->bytes), width, grids))
    return false;
  const MsGrid *grid = found ? grids->last : NULL;
  if (grid && grid->height == height && grid->width == width) return true;
  return MS_FAIL_AT(&data->lexer, header.bytes, "the header says %d by %d but the grid is %d by %d",
                    height, width, grid ? grid->height : 0, grid ? grid->width : 0);
}

/* Reads as many fields as the file's first line has said, or with -1 all that there are. */
static bool read_fields(const MsDrawing *drawing, const MsData *data, MsText rest, int count,
                        MsGrids *grids) {
  MsCall *call = drawing->lexer.call;
  for (MsText line; ms_take_content(call, &rest, &line);) {
    int height, width;
    const int numbers = read_field_size(data, line, &height, &width);
    if (numbers == 2 && height == 0 && width == 0 && grids->count > 0) {
      if (ms_take_content(call, &rest, &line))
        return MS_FAIL_AT(&data->lexer, line.bytes, "there is more text after 0 0");
      break;
    }
    if (grids->count == count)
      return MS_FAIL_AT(&data->lexer, line.bytes,
                        "there is more text after the %d grids that the first line says", count);
    if (numbers < (count < 0 ? 2 : 1)) {
      return MS_FAIL_AT(&data->lexer, line.bytes,
                        "a size should stand here (a grid has as many rows as its header says)");
    }
    if (!read_field(drawing, data, line, &rest, grids)) return false;
  }
  return grids->count >= count ||
         MS_FAIL(call, "the first line says %d grids, but there are %d", count, grids->count);
}

/* Whether the text starts as a contest's file does. If so, *count is as read_fields() wants it. */
static bool starts_contest(MsCall *call, const MsData *data, MsText *body, int *count) {
  MsText rest = *body, line;
  int height, width;
  const int numbers =
      ms_take_content(call, &rest, &line) ? read_field_size(data, line, &height, &width) : 0;
  *count = -1;
  if (numbers == 0 || height == 0 || width == 0) return false; /* "0 0" is a row */
  if (numbers == 2) return true;
  *count = height;
  MsText below = rest;
  if (!ms_take_content(call, &below, &line) || !read_field_size(data, line, &height, &width))
    return false;
  *body = rest;
  return true;
}

/* Lines of * and . alone are a board in other letters, which the fast path reads. It may decline.
 */
static bool read_plain_stars(MsCall *call, MsText text, MsGrids *grids) {
  static const char letters[256] = {['*'] = MS_CELL_MINE, ['.'] = MS_CELL_SAFE, ['\n'] = '\n'};
  char *board = ms_allocate(call, (int)text.size, 1);
  size_t size = 0;
  while (board && size < text.size && (board[size] = letters[(uint8_t)text.bytes[size]])) size++;
  MsSheet sheet = {.source = {board, size}, .board.kernels = ms_kernels(0)};
  return size > 0 && size == text.size && ms_read_fast(call, MS_READ_CELLS, &sheet) &&
         sheet.spacing.row_step == (size_t)sheet.board.stride &&
         ms_append_grid(call, grids, sheet.board.height, sheet.board.width, (char *)sheet.cells);
}

/* A solved grid may start like a contest, so it is tried if that fails. The first error stands. */
static bool read_stars(MsCall *call, const MsData *data, MsGrids *grids) {
  static const char legend[] = "*=M .=B =B";
  const MsMark mark = call->mark;
  if (data->text.size <= MS_MAX_CELLS && read_plain_stars(call, data->text, grids)) return true;
  ms_rewind(call, mark);
  MsDrawing drawing;
  if (call->error != MS_OK ||
      !ms_open_drawing(call, data->text, (MsText){legend, sizeof legend - 1}, "MB", &drawing))
    return false;
  const MsText body = drawing.margins.body;
  const MsGrids none = *grids;
  MsText fields = data->margins.body;
  int count;
  if (drawing.rows.form != MS_LINES || !starts_contest(call, data, &fields, &count))
    return read_star_grid(drawing, data, body, 0, grids);
  if (read_fields(&drawing, data, fields, count, grids)) return true;
  if (!ms_recover(call, MS_INVALID)) return false;
  char cause[MS_MESSAGE_SIZE];
  memcpy(cause, call->message, sizeof cause);
  *grids = none;
  return read_star_grid(drawing, data, body, 0, grids) ||
         (ms_recover(call, MS_INVALID) && MS_FAIL(call, "%s", cause));
}

static MsLikeness recognise_stars(MsCall *call, const MsData *data) {
  const MsText body = data->margins.body;
  if (ms_has_any(body, "?#")) return MS_UNLIKE;
  if (ms_has_byte(body, '*'))
    return ms_has_any(body, "EMemHxXF!B_-\xe2\xf0") ? MS_POSSIBLE : MS_LIKELY;
  return ms_has_any(body, ".0") && ms_has_only(call, body, ".0 \r\n[]\"',/") ? MS_LIKELY
                                                                             : MS_POSSIBLE;
}

static bool write_stars(MsCall *call, const MsSheet *sheet) {
  return ms_write_layout(call, &sheet->board, '*', '.');
}

MS_PRIVATE const MsFormat *ms_stars_format(void) {
  static const MsFormat format = {.name = "stars",
                                  .written_from = MS_READ_PLANES,
                                  .recognise = recognise_stars,
                                  .read = read_stars,
                                  .write = write_stars};
  return &format;
}
