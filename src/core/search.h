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

typedef struct MsFlood {
  const MsBoard *board;
  uint64_t *passable;         /* the cells that the flood may still spread from */
  uint64_t *reached;          /* the cells that it started on or has been beside */
  int first, end;             /* the words of those two planes that are set up */
  int inner_first, inner_end; /* the words whose neighbours are set up too */
  int *queue;                 /* a ring of the words where the two planes overlap */
  unsigned mask;
} MsFlood;

/*
 * Readies a flood through the cells of passable, a plane with margins, and clears each from it on
 * the way. With NULL it floods as a click does: through the E cells that have no mine beside them.
 */
MS_PRIVATE bool ms_flood_begin(MsCall *call, MsFlood *flood, const MsBoard *board,
                               uint64_t *passable);

/* Reaches place, and spreads from it as far as possible. */
MS_PRIVATE bool ms_flood_from(MsCall *call, MsFlood *flood, int place);

#endif
