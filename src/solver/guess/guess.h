/*
 * Choosing a cell when none is safe. In the position, every certain cell has been decided. Each
 * method leaves *place alone if it does not apply.
 */
#ifndef MS_GUESS_H
#define MS_GUESS_H

#include "solver/count.h"

/* With few layouts left, searches for the guess that wins the most of them. */
MS_PRIVATE bool ms_search_endgame(MsCall *call, MsPosition *position, const MsCount *count,
                                  int *place);

/* Finds a guess that no later knowledge could improve, which is therefore best taken now. */
MS_PRIVATE bool ms_find_fifty_fifty(MsCall *call, const MsPosition *position,
                                    const double *probabilities, int *place);

/*
 * Decides that two neighbours are a mine and a safe cell, and that the cells which could tell which
 * is which are mines. Does nothing, and returns false, if those are many or a clue is among them.
 */
MS_PRIVATE bool ms_decide_fifty_fifty(MsPosition *position, int mine, int safe);

/* Scores the nearly safest cells by what they could show. This one always applies. */
MS_PRIVATE bool ms_look_ahead(MsCall *call, MsPosition *position, const MsCount *count,
                              const double *probabilities, int *place);

/* These two are for a position that is too hard to count. It must have an unknown cell. */
MS_PRIVATE double ms_rough_probability(const MsPosition *position, int place);
MS_PRIVATE int ms_guess_roughly(const MsPosition *position);

#endif
