/* 50/50s: guesses that no later knowledge can settle. */
#ifndef MS_FIFTY_FIFTY_H
#define MS_FIFTY_FIFTY_H

#include "solver/position.h"

/* Finds a cell of a 50/50, which is best opened now. *place must be -1, and stays so if none is. */
MS_PRIVATE bool ms_find_fifty_fifty(MsCall *call, const MsPosition *position,
                                    const double *probabilities, int *place);

/*
 * Whether an unknown cell, with this probability of a mine, is in a 50/50. Every 50/50 of two cells
 * is found, and those longer ones whose cells are linked by clues of two cells. Every certain cell
 * must have been decided.
 */
MS_PRIVATE bool ms_check_unavoidable(MsCall *call, MsPosition *position, int place,
                                     double probability, bool *is_unavoidable);

/*
 * Makes two neighbours into a 50/50, as a supposition. It decides that one is a mine and the other
 * safe, and that every cell whose number could tell them apart is a mine. It does nothing, and
 * returns false, if there are more than two such cells or one of them is open. It passes over safe
 * cells, since the lookahead guesses only once they have nothing to tell.
 */
MS_PRIVATE bool ms_decide_fifty_fifty(MsPosition *position, int mine, int safe);

#endif
