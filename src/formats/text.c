/* A board or a view in any spelling but lists. It is written in the clean one. */
#include "formats/format.h"
#include "text/spelling/clean.h"

/* The first line of hex could pass for a title, and the rest for a board. Stars have no cell at
 * all. */
static MsLikeness recognise_text(MsCall *call, const MsData *data) {
  const MsText text = data->margins.inside;
  return ms_is_like_hex(call, text) ||
                 (ms_has_byte(text, '*') && !ms_has_any(text, "EMBXFWembxfw12345678?"))
             ? MS_UNLIKE
             : MS_PLAUSIBLE;
}

/* Whether # may be the hidden cell of a position, some of whose rows were taken for comments. */
static bool has_rows_in_comments(const MsData *data, int width) {
  for (MsText rest = data->margins.inside, text; ms_take_content(data->lexer.call, &rest, &text);) {
    const MsLine line =
        *text.bytes == '#' ? ms_measure_line(&data->lexer, text.bytes) : (MsLine){.prose = 1};
    if (line.prose == 0 && line.width <= (size_t)width) return true;
  }
  return false;
}

/* Some positions are made of a board's own cells. Refused here, they are read as positions. */
static bool check_is_board(MsCall *call, const MsData *data, const MsGrid *grid) {
  const MsText cells = {grid->cells, (size_t)ms_grid_size(grid)};
  if (ms_has_any(cells, "EMW")) return true;
  if (grid->is_view && !ms_has_byte(cells, MS_CELL_HIDDEN) && ms_has_byte(data->text, 'x'))
    return MS_FAIL(call, "the x of a position is a hidden cell");
  const bool is_true = !grid->is_view && ms_check_numbers(call, grid);
  if (call->error != MS_OK &&
      (ms_has_byte(cells, MS_CELL_EXPLODED) || !ms_recover(call, MS_INVALID)))
    return false;
  if (has_rows_in_comments(data, grid->width))
    return MS_FAIL(call, "a # line could be a row or a comment (reword or remove a comment)");
  return is_true || ms_check_not_position(call, data->text, grid, true);
}

MS_PRIVATE bool ms_check_view(MsCall *call, const MsSheet *sheet) {
  const MsGrid view = {.height = sheet->board.height, .width = sheet->board.width, .is_view = true};
  const bool is_plain = sheet->is_list || sheet->source.size == (size_t)ms_grid_size(&view);
  return is_plain || ms_check_not_position(call, sheet->source, &view, false);
}

static bool read_text(MsCall *call, const MsData *data, MsGrids *grids) {
  return ms_read_spelling(call, data, grids) &&
         (data->is_named || check_is_board(call, data, grids->first));
}

MS_PRIVATE const MsFormat *ms_text_format(void) {
  static const MsFormat format = {.name = "text",
                                  .written_from = MS_READ_VIEW,
                                  .recognise = recognise_text,
                                  .read = read_text,
                                  .write = ms_write_clean};
  return &format;
}
