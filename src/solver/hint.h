/* Advice on a view. */
#ifndef MS_HINT_H
#define MS_HINT_H

#include "solver/guess/guess.h"

typedef struct MsHint {
  int place;          /* -1 if the game is over */
  double probability; /* negative if the position is past the budget */
  MsRivals weighed;   /* the cells that the lookahead compared, the best first, if it was used */
} MsHint;

/* One of the easiest safe cells if there is one, else a good guess. It depends on nothing but the
 * view. */
MS_PRIVATE bool ms_hint(MsCall *call, const MsView *view, MsHint *hint);

#endif
