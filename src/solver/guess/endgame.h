/* The exact chance of winning, for a position with few layouts. */
#ifndef MS_ENDGAME_H
#define MS_ENDGAME_H

#include "solver/count/count.h"

typedef struct MsEndgame MsEndgame;

/* How far a search may go. The memo of its results has 2 ^ memo_bits entries. */
typedef struct MsEndgameLimits {
  int layouts, memo_bits;
  int64_t budget;
} MsEndgameLimits;

/*
 * Lists the layouts of a position whose certain cells have all been decided. *endgame is NULL if
 * there are too many of them, or more than 64 unknown cells.
 */
MS_PRIVATE bool ms_endgame_begin(MsCall *call, MsPosition *position, const MsCount *count,
                                 MsEndgameLimits limits, MsEndgame **endgame);

/*
 * The next two share the budget, and give a negative number once it has run out or on an interrupt.
 * This is the share of the layouts that the best play wins after opening an unknown or a safe cell.
 */
MS_PRIVATE double ms_win_chance(MsEndgame *endgame, int place);

/*
 * The highest such chance, with its cell, for a position with no safe cell. It is negative too if
 * only one layout can be won, since any cell will do then.
 */
MS_PRIVATE double ms_best_win_chance(MsEndgame *endgame, int *place);

#endif
