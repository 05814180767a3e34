/*
 * The flood opens the same cells as the search of core/bfs.c, but a word of 64 at a time, and not
 * in breadth-first order.
 *
 * A cell is passable if it is hidden and safe, with no mine beside it, so that a click spreads on
 * from it. It is wet once the flood has got to it. A visit to a word floods all that can be reached
 * within it from its wet cells, and wets what those touch in other words, which join the queue.
 * Flooded cells stop being passable, so every visit uses one up and even a maze takes linear time.
 *
 * A word should hold a compact patch of the board. On a narrow board a word of a plane is that
 * already (narrow.c). A wide board is rearranged so that a word holds a piece of two rows (pairs.h,
 * wide.c).
 */
#ifndef MS_FLOOD_H
#define MS_FLOOD_H

#include "core/board.h"

/* Sets reached to some places, and to the cells in or beside a flood from each. */
MS_PRIVATE bool ms_flood(MsCall *call, const MsBoard *board, const int *places, int count,
                         MsChange *reached);

/* Adds up the regions of cells in a plane with margins, by flooding each. The plane is spoiled. */
MS_PRIVATE bool ms_count_regions(MsCall *call, const MsBoard *board, uint64_t *cells, int *regions);

enum { MS_VISITS_PER_POLL = 1024 };

/* As ms_flood() and ms_count_regions(), for a wide board. */
MS_PRIVATE bool ms_flood_wide(MsCall *call, const MsBoard *board, const int *places, int count,
                              MsChange *reached);
MS_PRIVATE bool ms_count_wide_regions(MsCall *call, const MsBoard *board, uint64_t *cells,
                                      int *regions);

#endif
