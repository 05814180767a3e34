/*
 * The click of ms_update: the search starts it, and hands a large opening over to the flood.
 *
 *     SELECT ms_update('EEEEE/EEMEE/EEEEE/EEEEE', 3, 0);   -- B1E1B/B1M1B/B111B/BBBBB
 *
 * The search (bfs.c) pays for each cell that it opens, and nine clicks in ten open just one. The
 * flood (flood/) pays for the whole board, which it turns into planes of bits, and then next to
 * nothing for a cell. So the larger the board, the later it takes over. It starts again from the
 * click, and opens the cells that the search would have, but in another order.
 */
#include "core/click.h"

#include "core/moves.h"

enum { PLACES_FOR_EACH_STEP = 512, MOST_STEPS = 512 };

static int longest_search(const MsBoard *board) {
  return ms_min(1 + ms_end_place(board) / PLACES_FOR_EACH_STEP, MOST_STEPS);
}

static bool hand_over(MsCall *call, MsBoard *board, const char *cells, MsPoint click,
                      MsChange *flooded) {
  const bool has_planes = board->mine != NULL;
  return (has_planes ||
          (ms_allocate_planes(call, board) && ms_classify(call, board, cells, NULL) >= 0)) &&
         ms_click(call, board, ms_place(board, click.row, click.col), flooded);
}

MS_PRIVATE bool ms_update(MsCall *call, const MsLetters *letters, MsBoard *board, const char *cells,
                          MsPoint click, MsChange *flooded) {
  *flooded = (MsChange){NULL, 0, 0};
  MsBfs bfs;
  ms_bfs_begin(&bfs, letters, click);
  while (!ms_bfs_is_over(&bfs)) {
    if (ms_bfs_reach(&bfs) > longest_search(board))
      return hand_over(call, board, cells, click, flooded);
    if (!ms_bfs_next(call, &bfs)) return false;
  }
  return true;
}
