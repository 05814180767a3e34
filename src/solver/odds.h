/* The exact chance of a mine in each unknown cell, over all layouts that fit a position. */
#ifndef MS_ODDS_H
#define MS_ODDS_H

#include "solver/frontier.h"

/* The work that counting one position may take, and so the most bytes. */
enum { MS_WORK_BUDGET = 400000000 };

typedef struct MsOdds {
  MsWeight layouts; /* if there are none, nothing else is set */
  const MsGroup *groups;
  int group_count;
  int interior; /* the unknown cells beside no clue */
  double interior_risk;
} MsOdds;

/* The position must be propagated. Fails with MS_OVER_BUDGET rather than estimate. */
MS_PRIVATE bool ms_count_odds(MsCall *call, MsPosition *position, int64_t budget, MsOdds *odds);

/* The same within MS_WORK_BUDGET, and it is an error if no layout fits. */
MS_PRIVATE bool ms_require_odds(MsCall *call, MsPosition *position, MsOdds *odds);

/* Decides every cell whose risk is 0 or 1. */
MS_PRIVATE void ms_decide_certain(MsPosition *position, const MsOdds *odds);

/* The risk at every place: 0 or 1 for the cells that are known. */
MS_PRIVATE double *ms_risks(MsCall *call, const MsPosition *position, const MsOdds *odds);

#endif
