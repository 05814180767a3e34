/* Giving grids their meaning, and holding their numbers to the cells beside them. */
#include "formats/format.h"

/* The sum of the weights of the codes beside a place. */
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

/* Fails, naming the cell, unless every number counts the mines beside it. */
MS_PRIVATE bool ms_check_numbers(const MsParser *parser, const char *cells) {
  MsCall *call = parser->call;
  uint8_t is_mine[256];
  for (int code = 0; code < 256; code++) is_mine[code] = ms_is_mine_cell(cells[code]);
  for (const MsGrid *grid = parser->grids; grid; grid = grid->next) {
    for (int place = 0, size = (int)ms_grid_text(grid).size; place < size; place++) {
      const int number = ms_cell_number(cells[(uint8_t)grid->cells[place]]);
      const int mines = number < 0 ? number : ms_sum_beside(grid, place, is_mine);
      if (number != mines)
        return MS_FAIL(call, "the %d at row %d, col %d disagrees with the mines beside it (%d)",
                       number, place / (grid->width + 1), place % (grid->width + 1), mines);
      if (!ms_work(call, MS_COST_CELL)) return false;
    }
  }
  return true;
}

/* A solved grid shows its mines and its numbers, and is read as its layout. */
MS_PRIVATE void ms_hide_numbers(char *cells) {
  for (int code = 0; code < 256; code++) {
    if (cells[code]) cells[code] = ms_is_mine_cell(cells[code]) ? MS_CELL_MINE : MS_CELL_SAFE;
  }
}

/* Says whether that leaves no cell empty. */
MS_PRIVATE bool ms_crop_all(MsParser *parser) {
  for (MsGrid *grid = parser->grids; grid; grid = grid->next) {
    if (!ms_crop(grid)) return false;
  }
  parser->seen[MS_EMPTY_CODE].bytes = NULL;
  return true;
}

/* Counts a board's mines. Marks a view with no ?, unless its flags are surely right. */
MS_PRIVATE bool ms_finish_grid(MsCall *call, MsGrid *grid) {
  enum { N = 16 }; /* so that one sum counts the mines and the numbers */
  static const uint8_t weights[] = {['1'] = N, N, N,         N,         N,        N,
                                    N,         N, ['F'] = 1, ['M'] = 1, ['X'] = 1};
  const MsText text = ms_grid_text(grid);
  int total = grid->mines, shown = 0;
  for (size_t place = 0; place < text.size; place++) shown += weights[(int)text.bytes[place]] % N;
  bool is_right = total < 0 || total == shown;
  if (grid->is_view ? total > grid->height * grid->width : !is_right)
    return MS_FAIL(call, "the first line says %d mines, which do not fit the rows", total);
  if (!grid->is_view) grid->mines = shown;
  if (!grid->is_view || ms_has_any(text, "?!")) return ms_work(call, (int64_t)text.size);
  for (int place = 0; is_right && place < (int)text.size && ms_work(call, MS_COST_CELL); place++) {
    const int sum = ms_sum_beside(grid, place, weights), number = ms_cell_number(text.bytes[place]);
    is_right = number >= 0 ? number == sum % N : text.bytes[place] != 'F' || total >= 0 || sum >= N;
  }
  if (!is_right) ms_mark_as_view(grid->cells, text.size);
  return call->error == MS_OK;
}

MS_PRIVATE bool ms_give_meaning(const MsParser *parser, const char *cells, bool is_view) {
  for (MsGrid *grid = parser->grids; grid && !parser->call->error; grid = grid->next) {
    grid->is_view = is_view;
    if (ms_translate(parser->call, grid, cells)) ms_finish_grid(parser->call, grid);
  }
  return parser->call->error == MS_OK;
}
