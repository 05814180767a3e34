/* The next click of a player who wants to win in the fewest clicks, and does not know the mines. */
#ifndef MS_EFFICIENT_H
#define MS_EFFICIENT_H

#include "solver/position.h"

typedef struct MsEfficientHint {
  MsAction action;
  int place;          /* -1 if the game is over */
  double probability; /* negative if the position is past the budget */
} MsEfficientHint;

MS_PRIVATE bool ms_efficient_hint(MsCall *call, const MsView *view, MsEfficientHint *hint);

#endif
