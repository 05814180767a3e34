/* Turning a board into a ground, and finding its openings. */
#include "stats/fewest/ground.h"

#include "base/cell.h"

/* No number can be beside three openings: two of them would have to touch. */
static void mark_opening(const MsGround *ground, int first, int *queue) {
  int count = 1;
  queue[0] = ground->plots[first].openings[0] = first;
  for (int next = 0; next < count; next++) {
    for (int direction = 0; direction < 8; direction++) {
      const int at = queue[next] + ground->around[direction];
      MsPlot *plot = &ground->plots[at];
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

MS_PRIVATE bool ms_lay_out_ground(MsCall *call, const MsBoard *board, MsGround *ground) {
  const bool is_turned = board->width > board->height;
  const int stride = ms_min(board->height, board->width) + 2,
            size = (ms_max(board->height, board->width) + 5) * stride;
  *ground =
      (MsGround){ms_allocate_zeroed(call, size, sizeof *ground->plots), size, .stride = stride};
  int *queue = ms_allocate(call, size, sizeof *queue);
  if (!ground->plots || !queue) return false;
  for (int direction = 0; direction < 8; direction++)
    ground->around[direction] = ms_neighbour(stride, direction);
  for (int row = 0; row < board->height; row++) {
    for (int col = 0; col < board->width; col++) {
      MsPlot *plot =
          &ground->plots[2 * stride + 2 + (is_turned ? col * stride + row : row * stride + col)];
      plot->place = ms_place(board, row, col);
      plot->kind = ms_test(board->mine, plot->place)       ? MS_PLOT_MINE
                   : ms_adjacent_mines(board, plot->place) ? MS_PLOT_LONE
                                                           : MS_PLOT_BLANK;
      plot->is_candidate = plot->kind == MS_PLOT_LONE;
    }
  }
  for (int at = 0; at < size; at++) {
    if (ground->plots[at].kind != MS_PLOT_BLANK || ground->plots[at].openings[0]) continue;
    mark_opening(ground, at, queue);
    ground->bbbv++;
  }
  for (int at = 0; at < size; at++) ground->bbbv += ground->plots[at].kind == MS_PLOT_LONE;
  return ms_work(call, (int64_t)size * MS_COST_CELL);
}
