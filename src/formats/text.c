/* A board or a view in any spelling but lists. It is written in the clean one. */
#include "formats/pasted.h"
#include "text/clean.h"

/* The first line of hex could pass for a title, and the rest for a board. */
static MsLikeness recognise_text(MsCall *call, const MsData *data) {
  return ms_is_like_hex(call, data->body) ? MS_UNLIKE : MS_PLAUSIBLE;
}

/* Whether # is the hidden cell of a position, some of whose rows have been taken for comments. */
static bool has_rows_in_comments(MsCall *call, const MsData *data, const MsGrid *grid) {
  MsGrids drawn = {0};
  if (ms_position_format()->read(call, data, &drawn)) return drawn.first->height > grid->height;
  ms_recover(call, MS_INVALID);
  return false;
}

/* Some positions are made of a board's own cells. They are refused here, and so read as positions.
 */
static bool check_not_position(MsCall *call, const MsData *data, const MsGrid *grid) {
  const MsText cells = {grid->cells, (size_t)ms_grid_size(grid)};
  const char secrets[] = {MS_CELL_SAFE, MS_CELL_MINE, MS_CELL_WRONG_FLAG, 0},
             others[] = {MS_CELL_FLAG, MS_CELL_HIDDEN, 0};
  if (ms_has_any(cells, secrets)) return true;
  const bool x_is_only_mine = ms_has_byte(cells, MS_CELL_EXPLODED) && !ms_has_any(cells, others);
  if (x_is_only_mine && !ms_check_numbers(call, grid)) return false;
  if (ms_has_byte(data->body, '#') && has_rows_in_comments(call, data, grid))
    return MS_FAIL(call, "a # line is a row");
  return call->error == MS_OK;
}

static bool read_text(MsCall *call, const MsData *data, MsGrids *grids) {
  return ms_read_spelling(call, data, grids) &&
         (data->is_named || grids->format != ms_text_format() ||
          check_not_position(call, data, grids->first));
}

MS_PRIVATE const MsFormat *ms_text_format(void) {
  static const MsFormat format = {.name = "text",
                                  .written_from = MS_READ_VIEW,
                                  .recognise = recognise_text,
                                  .read = read_text,
                                  .write = ms_write_clean};
  return &format;
}
