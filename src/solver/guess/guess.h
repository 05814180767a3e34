/*
 * Choosing a cell when none is safe. Every certain cell of the position must have been decided. A
 * method that does not apply leaves the guess as it was.
 */
#ifndef MS_GUESS_H
#define MS_GUESS_H

#include "solver/guess/model.h"
#include "solver/guess/rivals.h"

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
  MsRivals weighed;   /* by the lookahead, the best first */
} MsGuess;

/* Takes the first method that applies: the endgame, a 50/50 (fifty_fifty.h), or looking ahead. */
MS_PRIVATE bool ms_guess(MsCall *call, MsPosition *position, const MsCount *count,
                         const MsStrategy *strategy, MsGuess *guess);

/* With at most 1,000 layouts left, searches for the guess that wins the most of them. */
MS_PRIVATE bool ms_search_endgame(MsCall *call, MsPosition *position, const MsCount *count,
                                  MsGuess *guess);

/* Scores the nearly safest cells by what could follow them. This one always applies. */
MS_PRIVATE bool ms_look_ahead(MsCall *call, MsPosition *position, const MsCount *count,
                              const double *probabilities, const MsStrategy *strategy,
                              MsGuess *guess);

/* These two are for a position that is too hard to count. It must have an unknown cell. */
MS_PRIVATE double ms_rough_probability(const MsPosition *position, int place);
MS_PRIVATE int ms_guess_roughly(const MsPosition *position);

#endif
