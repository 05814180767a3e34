/*
 * The breadth-first search behind every click, as two walks over one board.
 *
 * The ripple has cells in its queue. It is the definition of a click and gives the cells one at a
 * time, in order. The flood is the same search with words of 64 cells in its queue, for callers
 * who want the outcome and not the order. Neither recurses.
 */
#ifndef MS_SEARCH_H
#define MS_SEARCH_H

#include "core/board.h"

typedef struct MsRipple {
  int place; /* the current cell, or -1 after the last */
  int adjacent, depth, step;

  const MsBoard *board;
  uint64_t *waiting; /* the E cells that have not been queued */
  int *queue;        /* a ring, in which step n is at n & mask */
  int mask, queued;
  int next_depth_step; /* the first step that lies deeper than the current one */
} MsRipple;

/* Goes to the clicked cell, or to the end if the click changes nothing. The board is only read. */
MS_PRIVATE bool ms_ripple_begin(MsCall *call, MsRipple *ripple, const MsBoard *board, int place);
MS_PRIVATE bool ms_ripple_next(MsCall *call, MsRipple *ripple);

/* Sets reached to some places, and to the cells in or beside a flood from each. */
MS_PRIVATE bool ms_flood(MsCall *call, const MsBoard *board, const int *places, int count,
                         MsChange *reached);

/* Adds up the regions of cells in a plane with margins, by flooding each. The plane is spoiled. */
MS_PRIVATE bool ms_count_regions(MsCall *call, const MsBoard *board, uint64_t *cells, int *regions);

#endif
