/* Judging a move by what the player could know. */
#ifndef MS_REVIEW_H
#define MS_REVIEW_H

#include "solver/position.h"

typedef struct MsReview {
  const char *verdict; /* NULL if the move opens nothing, or the game is over */
  double risk;         /* the probability that it opens a mine */
  double least_risk;   /* the lowest probability among the hidden cells */
} MsReview;

/* The move opens the cell at a place, or is a chord on it. */
MS_PRIVATE bool ms_review(MsCall *call, const MsView *view, int place, bool is_chord,
                          MsReview *review);

#endif
