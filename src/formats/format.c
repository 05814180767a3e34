/* Making grids, and checking them. */
#include "formats/format.h"

MS_PRIVATE bool ms_is_like_hex(MsCall *call, MsText text) {
  return ms_has_byte(text, '0') && ms_has_only(call, text, "0123456789abcdefABCDEF \t\r\n");
}

MS_PRIVATE bool ms_check_size(MsCall *call, int height, int width) {
  if (height < 1 || width < 1) return MS_FAIL(call, MS_EMPTY_BOARD);
  return height <= MS_MAX_CELLS / width || MS_FAIL(call, MS_TOO_MANY_CELLS);
}

MS_PRIVATE MsGrid *ms_append_grid(MsCall *call, MsGrids *grids, int height, int width,
                                  char *cells) {
  MsGrid *grid = cells ? ms_allocate(call, 1, sizeof *grid) : NULL;
  if (!grid) return NULL;
  *grid = (MsGrid){NULL, height, width, cells, false, -1, -1, -1};
  *(grids->last ? &grids->last->next : &grids->first) = grid;
  grids->count++;
  return grids->last = grid;
}

MS_PRIVATE MsGrid *ms_add_grid(MsCall *call, MsGrids *grids, int height, int width) {
  if (!ms_check_size(call, height, width)) return NULL;
  const int size = height * (width + 1);
  MsGrid *grid = ms_append_grid(call, grids, height, width, ms_allocate(call, size, 1));
  if (!grid) return NULL;
  ms_fill_cells(grid->cells, height, width, MS_CELL_SAFE);
  grid->cells[size - 1] = '\n';
  return ms_work(call, (int64_t)height * MS_COST_BYTE) ? grid : NULL;
}

MS_PRIVATE bool ms_read_spelling(MsCall *call, const MsData *data, MsGrids *grids) {
  MsSheet sheet;
  if (!ms_read(call, data->text, MS_READ_VIEW, &sheet) ||
      !ms_append_grid(call, grids, sheet.board.height, sheet.board.width, (char *)sheet.cells)) {
    return false;
  }
  grids->last->is_view = sheet.is_view;
  grids->format = sheet.is_list ? ms_json_format() : ms_text_format();
  return true;
}

MS_PRIVATE int ms_grid_mines(const MsGrid *grid) {
  if (grid->is_view) return grid->mines;
  int mines = 0;
  for (int place = 0; place < ms_grid_size(grid); place++)
    mines += ms_is_mine_cell(grid->cells[place]);
  return mines;
}

MS_PRIVATE bool ms_check_numbers(MsCall *call, const MsGrid *grid) {
  for (int place = 0; place < ms_grid_size(grid); place++) {
    const int number = ms_cell_number(grid->cells[place]);
    int mines = 0;
    for (int direction = 0; number >= 0 && direction < 8; direction++) {
      const int beside = place + ms_neighbour(grid->width + 1, direction);
      mines += beside >= 0 && beside < ms_grid_size(grid) && ms_is_mine_cell(grid->cells[beside]);
    }
    if (number >= 0 && number != mines) {
      return MS_FAIL(call, "the %d at row %d, col %d disagrees with the mines beside it (%d)",
                     number, place / (grid->width + 1), place % (grid->width + 1), mines);
    }
    if (!ms_work(call, MS_COST_CELL)) return false;
  }
  return true;
}
