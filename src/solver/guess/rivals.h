/* A cheap rating of guesses, which finds those that are worth a closer look: the rivals. */
#ifndef MS_RIVALS_H
#define MS_RIVALS_H

#include "solver/guess/outlook.h"

typedef struct MsRival {
  int place;
  double safety;
  double unavoidable; /* the probability that it is the mine of a 50/50 which would come anyway */
  double rating;
} MsRival;

/* Takes a number's part off what is left. If the rest is negligible, it stands for that too. */
MS_INLINE double ms_take_part(double *left, double part, double negligible) {
  if (negligible > 0 && *left - part < negligible) part = *left;
  *left -= part;
  return part;
}

/*
 * rating.c: sets the rating and the unavoidable risk. The rating is 0 if it cannot pass to_beat, or
 * if the cell can show only one number. It is exact if negligible is 0.
 */
MS_PRIVATE bool ms_rate(const MsOutlook *outlook, MsRival *rival, double to_beat,
                        double negligible);

enum { MS_MOST_RIVALS = 8 };

typedef struct MsRivals {
  int count;
  MsRival at[MS_MOST_RIVALS]; /* the best rated first */
} MsRivals;

/* How far a rival may fall behind, as shares of the highest safety and of the highest rating. */
typedef struct MsBreadth {
  double safety, rating;
} MsBreadth;

/* There is always one, even if it fails with MS_OVER_BUDGET. */
MS_PRIVATE bool ms_list_rivals(const MsOutlook *outlook, const double *probabilities,
                               MsBreadth breadth, MsRivals *rivals);

#endif
