/* Judging a move by what the player could know. */
#ifndef MS_REVIEW_H
#define MS_REVIEW_H

#include "solver/position.h"

/* The hidden cells that a move clicks. */
typedef struct MsClicked {
  int places[8], count;
} MsClicked;

/* The move opens the cell at a place, or is a chord on it. */
MS_PRIVATE MsClicked ms_clicked_cells(const MsView *view, int place, bool is_chord);

typedef enum MsVerdict {
  MS_NO_VERDICT, /* the move opens nothing, or the game is over */
  MS_SAFE_MOVE,
  MS_NEEDED_GUESS,
  MS_NEEDLESS_GUESS,
  MS_BLUNDER
} MsVerdict;

typedef struct MsReview {
  MsVerdict verdict;
  double risk;       /* the probability that it opens a mine */
  double least_risk; /* the lowest probability among the hidden cells */
} MsReview;

MS_PRIVATE bool ms_review(MsCall *call, const MsView *view, const MsClicked *clicked,
                          MsReview *review);

#endif
