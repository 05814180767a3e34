/* Turning a board into a field, and finding its openings. */
#include "stats/fewest/field.h"

#include "base/cell.h"

/* No number can be beside three openings: two of them would have to touch. */
static void mark_opening(const MsField *field, int first, int *queue) {
  int count = 1;
  queue[0] = field->plots[first].openings[0] = first;
  for (int next = 0; next < count; next++) {
    for (int direction = 0; direction < 8; direction++) {
      const int at = queue[next] + field->around[direction];
      MsPlot *plot = &field->plots[at];
      if (plot->kind == MS_PLOT_MARGIN || ms_touches_opening(plot, first)) continue;
      MS_ASSERT(plot->openings[1] == 0);
      plot->openings[plot->openings[0] != 0] = first;
      if (plot->kind == MS_PLOT_BLANK) {
        queue[count++] = at;
      } else {
        plot->kind = MS_PLOT_EDGE;
      }
    }
  }
}

MS_PRIVATE bool ms_lay_out_field(MsCall *call, const MsBoard *board, MsField *field) {
  const bool is_turned = board->width > board->height;
  const int stride = ms_min(board->height, board->width) + 2,
            size = (ms_max(board->height, board->width) + 5) * stride;
  *field = (MsField){ms_allocate_zeroed(call, size, sizeof *field->plots), size, .stride = stride};
  int *queue = ms_allocate(call, size, sizeof *queue);
  if (!field->plots || !queue) return false;
  for (int direction = 0; direction < 8; direction++)
    field->around[direction] = ms_neighbour(stride, direction);
  for (int row = 0; row < board->height; row++) {
    for (int col = 0; col < board->width; col++) {
      MsPlot *plot =
          &field->plots[2 * stride + 2 + (is_turned ? col * stride + row : row * stride + col)];
      plot->place = ms_place(board, row, col);
      plot->kind = ms_test(board->mine, plot->place)       ? MS_PLOT_MINE
                   : ms_adjacent_mines(board, plot->place) ? MS_PLOT_LONE
                                                           : MS_PLOT_BLANK;
      plot->is_candidate = plot->kind == MS_PLOT_LONE;
    }
  }
  for (int at = 0; at < size; at++) {
    if (field->plots[at].kind != MS_PLOT_BLANK || field->plots[at].openings[0]) continue;
    mark_opening(field, at, queue);
    field->bbbv++;
  }
  for (int at = 0; at < size; at++) field->bbbv += field->plots[at].kind == MS_PLOT_LONE;
  return ms_work(call, (int64_t)size * MS_COST_CELL);
}
