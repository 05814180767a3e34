/*
 * The rivals are the guesses that are worth a closer look: those that are nearly the safest, and
 * whose rating is nearly the best.
 */
#ifndef MS_RIVALS_H
#define MS_RIVALS_H

#include "solver/guess/rating.h"

enum { MS_MOST_RIVALS = 8 };

typedef struct MsRivals {
  int count;
  MsRatedGuess at[MS_MOST_RIVALS]; /* the best rated first */
} MsRivals;

/* How far a rival may fall behind, as shares of the highest safety and of the highest rating. */
typedef struct MsBreadth {
  double safety, rating;
} MsBreadth;

/* It lists at least one rival, even when it fails with MS_OVER_BUDGET. */
MS_PRIVATE bool ms_list_rivals(const MsOutlook *outlook, const double *probabilities,
                               MsBreadth breadth, MsRivals *rivals);

#endif
