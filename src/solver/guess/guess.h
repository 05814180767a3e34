/*
 * Choosing a cell when none is safe. In the position, every certain cell has been decided. Each
 * method leaves the place alone if it does not apply.
 */
#ifndef MS_GUESS_H
#define MS_GUESS_H

#include "solver/guess/model.h"

/* How the lookahead chooses. Only tests/fit has any but the usual strategy. */
typedef struct MsStrategy {
  MsBreadth breadth;
  const MsModel *model; /* or NULL, to go by the rating alone */
  double margin;        /* how far behind a rival may be at a glance, and still be searched */
} MsStrategy;

MS_PRIVATE MsStrategy ms_usual_strategy(void);

typedef struct MsGuess {
  int place;
  double probability; /* of a mine there */
  double value;       /* the exact probability of winning by it, or 0 if the method does not say */
  bool is_forced;     /* by the endgame or a 50/50, so the strategy had no say */
} MsGuess;

/* Takes the first of the three methods below that applies. */
MS_PRIVATE bool ms_guess(MsCall *call, MsPosition *position, const MsCount *count,
                         const MsStrategy *strategy, MsGuess *guess);

/* With few layouts left, searches for the guess that wins the most of them. */
MS_PRIVATE bool ms_search_endgame(MsCall *call, MsPosition *position, const MsCount *count,
                                  MsGuess *guess);

/* Finds a guess that no later knowledge could improve, which is therefore best taken now. */
MS_PRIVATE bool ms_find_fifty_fifty(MsCall *call, const MsPosition *position,
                                    const double *probabilities, int *place);

/*
 * Decides that two neighbours are a mine and a safe cell, and that the cells which could tell which
 * is which are mines. Does nothing, and returns false, if those are many or a clue is among them.
 */
MS_PRIVATE bool ms_decide_fifty_fifty(MsPosition *position, int mine, int safe);

/* Scores the nearly safest cells by what could follow them. This one always applies. */
MS_PRIVATE bool ms_look_ahead(MsCall *call, MsPosition *position, const MsCount *count,
                              const double *probabilities, const MsStrategy *strategy,
                              MsGuess *guess);

/* These two are for a position that is too hard to count. It must have an unknown cell. */
MS_PRIVATE double ms_rough_probability(const MsPosition *position, int place);
MS_PRIVATE int ms_guess_roughly(const MsPosition *position);

#endif
