/* The layouts that fit a view: counting them, and drawing one. */
#ifndef MS_LAYOUTS_H
#define MS_LAYOUTS_H

#include "solver/count/count.h"

/*
 * Counts the layouts of a propagated position within MS_COUNT_BUDGET. It is an error if none fits.
 * It may decide some certain cells on the way.
 */
MS_PRIVATE bool ms_require_layouts(MsCall *call, MsPosition *position, MsCount *count);

/* Reads a view and counts it. Returns the probability of a mine at every place. */
MS_PRIVATE double *ms_count_view(MsCall *call, const MsView *view, MsPosition *position,
                                 MsCount *count);

/* The same, for those who need only the probabilities. */
MS_INLINE double *ms_probabilities(MsCall *call, const MsView *view) {
  MsPosition position;
  MsCount count;
  return ms_count_view(call, view, &position, &count);
}

/* Makes the call's result: a clean board, drawn evenly from those with this view. */
MS_PRIVATE bool ms_sample(MsCall *call, const MsView *view, MsRandom *random);

#endif
