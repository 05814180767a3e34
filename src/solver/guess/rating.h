/* The rating: a cheap measure of a guess, which looks one move past it. rating.c defines it. */
#ifndef MS_RATING_H
#define MS_RATING_H

#include "solver/guess/outlook.h"

typedef struct MsRatedGuess {
  int place;
  double safety;
  double unavoidable; /* the probability that it is the mine of a 50/50 which would come anyway */
  double rating;
} MsRatedGuess;

/*
 * Takes a guess with its place and safety, and sets the rest. The rating is 0 if the cell can show
 * only one number, and may be left at 0 once it is clear that it cannot pass to_beat. negligible is
 * as for ms_take_part(); with 0, every number that the cell could show is counted.
 */
MS_PRIVATE bool ms_rate(const MsOutlook *outlook, MsRatedGuess *guess, double to_beat,
                        double negligible);

#endif
