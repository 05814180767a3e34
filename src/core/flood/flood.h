/*
 * The flood: the search with words in its queue.
 *
 * It spreads through the passable cells. A visit to a word floods all that can be reached within it
 * from the cells that are wet so far, and wets what those touch in other words, which join the
 * queue. Flooded cells stop being passable, so every visit uses one up and even a maze takes linear
 * time.
 *
 * A word should hold a compact patch of the board. On a narrow board a word of a plane is that
 * already (flood.c). A wide board is rearranged so that a word holds a piece of two rows (pairs.h,
 * flood_wide.c).
 */
#ifndef MS_FLOOD_H
#define MS_FLOOD_H

#include "core/bfs.h"

enum { MS_VISITS_PER_POLL = 1024 };

/* As ms_flood() and ms_count_regions(), for a wide board. */
MS_PRIVATE bool ms_flood_wide(MsCall *call, const MsBoard *board, const int *places, int count,
                              MsChange *reached);
MS_PRIVATE bool ms_count_wide_regions(MsCall *call, const MsBoard *board, uint64_t *cells,
                                      int *regions);

#endif
