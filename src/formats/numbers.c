/* Holding a grid's numbers to the cells beside them. */
#include "formats/format.h"

MS_PRIVATE int ms_sum_beside(const MsGrid *grid, int place, const uint8_t *weights) {
  const unsigned size = (unsigned)ms_grid_text(grid).size;
  int sum = 0;
  MS_UNROLL
  for (int direction = 0; direction < 8; direction++) {
    const unsigned beside = (unsigned)(place + ms_neighbour(grid->width + 1, direction));
    if (beside < size) sum += weights[(uint8_t)grid->cells[beside]];
  }
  return sum;
}

MS_PRIVATE bool ms_check_numbers(MsCall *call, const MsGrid *grid, const char *cells) {
  uint8_t is_mine[256];
  for (int code = 0; code < 256; code++)
    is_mine[code] = ms_is_mine_cell((char)(cells ? cells[code] : code));
  for (int place = 0, size = (int)ms_grid_text(grid).size; place < size; place++) {
    const char code = grid->cells[place];
    const int number = ms_cell_number((char)(cells ? cells[(uint8_t)code] : code));
    const int mines = number < 0 ? number : ms_sum_beside(grid, place, is_mine);
    if (number != mines) {
      return MS_FAIL(call, "the %d at row %d, col %d disagrees with the mines beside it (%d)",
                     number, place / (grid->width + 1), place % (grid->width + 1), mines);
    }
    if (!ms_work(call, MS_COST_CELL)) return false;
  }
  return true;
}

static int count_mine_cells(const MsGrid *grid) {
  int mines = 0;
  for (size_t place = 0; place < ms_grid_text(grid).size; place++)
    mines += ms_is_mine_cell(grid->cells[place]);
  return mines;
}

MS_PRIVATE int ms_grid_mines(const MsGrid *grid) {
  return grid->is_view ? grid->mines : count_mine_cells(grid);
}

MS_PRIVATE bool ms_finish_grid(MsCall *call, MsGrid *grid) {
  static const uint8_t is_number[256] = {['1'] = 1, 1, 1, 1, 1, 1, 1, 1};
  const MsText text = ms_grid_text(grid);
  if (!grid->is_view)
    return grid->mines < 0 || grid->mines == count_mine_cells(grid) ||
           MS_FAIL(call, "the first line says %d mines, but the rows have %d", grid->mines,
                   count_mine_cells(grid));
  if (ms_has_any(text, "?!")) return true;
  bool is_right = grid->mines < 0 || grid->mines == count_mine_cells(grid);
  for (int place = 0; grid->mines < 0 && is_right && place < (int)text.size; place++)
    is_right = text.bytes[place] != MS_CELL_FLAG || ms_sum_beside(grid, place, is_number) > 0;
  if (!is_right || !ms_check_numbers(call, grid, NULL)) ms_mark_as_view(grid->cells, text.size);
  return call->error == MS_OK || ms_recover(call, MS_INVALID);
}
