/* A board or a view in any spelling but lists. It is written in the clean one. */
#include "formats/pasted.h"
#include "text/clean.h"
#include "text/heading.h"

/* The first line of hex could pass for a title, and the rest for a board. */
static MsLikeness recognise_text(MsCall *call, const MsData *data) {
  return ms_is_like_hex(call, data->body) ? MS_UNLIKE : MS_PLAUSIBLE;
}

/* Whether # may be the hidden cell of a position, some of whose rows were taken for comments. */
static bool has_rows_in_comments(MsCall *call, MsText text, int width) {
  for (MsText line; ms_take_content(call, &text, &line);) {
    if (*line.bytes != '#' || ms_count_prose(line) > 0) continue;
    int cells = 0;
    while (line.size > 0) cells += ms_role_of(ms_take_symbol(&line)) != MS_NO_CELL;
    if (cells <= width) return true;
  }
  return false;
}

/* Some positions are made of a board's own cells. Refused here, they are read as positions. */
static bool check_not_position(MsCall *call, const MsData *data, const MsGrid *grid) {
  const MsText cells = {grid->cells, (size_t)ms_grid_size(grid)};
  const char secrets[] = {MS_CELL_SAFE, MS_CELL_MINE, MS_CELL_WRONG_FLAG, 0},
             others[] = {MS_CELL_FLAG, MS_CELL_HIDDEN, 0};
  if (ms_has_any(cells, secrets)) return true;
  const MsBody split = {.cells = grid->cells,
                        .height = grid->height,
                        .width = grid->width,
                        .separator = ' ',
                        .is_view = true};
  if (grid->is_view && ms_find_header(&split))
    return MS_FAIL(call, "an edge of the view counts its rows or columns");
  const bool x_is_only_mine = ms_has_byte(cells, MS_CELL_EXPLODED) && !ms_has_any(cells, others);
  if (x_is_only_mine && !ms_check_numbers(call, grid)) return false;
  if (has_rows_in_comments(call, data->body, grid->width))
    return MS_FAIL(call, "a # line could be a row or a comment (reword or remove a comment)");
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
