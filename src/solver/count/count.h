/* The exact probability of a mine in each unknown cell, over all layouts that fit a position. */
#ifndef MS_COUNT_H
#define MS_COUNT_H

#include "solver/count/frontier.h"

/*
 * A tree whose leaves are the components. They come first. The node that comes i after them is the
 * product of nodes 2i and 2i + 1, and the last is the root.
 */
typedef struct MsNode {
  MsComponent component;
  MsWeight *outside; /* the ways to complete each of its layouts */
} MsNode;

typedef struct MsCount {
  MsWeight layouts; /* if there are none, nothing else is set, */
  int unmet;        /* but this: the place of a clue that cannot be met, or -1 if it is the total */
  const MsGroup *groups;
  int group_count;
  int interior; /* the unknown cells beside no clue */
  double interior_probability;
  const MsNode *nodes; /* for ms_draw_layout() */
  int leaves;
} MsCount;

/* The position must be propagated. Fails with MS_OVER_BUDGET rather than estimate. */
MS_PRIVATE bool ms_count_layouts(MsCall *call, MsPosition *position, int64_t budget,
                                 MsCount *count);

/* The same without the total. It only tells whether a layout fits, and which probabilities are 0
 * or 1. */
MS_PRIVATE bool ms_count_for_any_total(MsCall *call, MsPosition *position, int64_t budget,
                                       MsCount *count);

/* Reports that no layout fits because of the clue at a place, or with -1 the total. It is false. */
MS_PRIVATE bool ms_fail_layouts(MsCall *call, const MsPosition *position, int unmet);

/* Decides every cell whose probability is 0 or 1. */
MS_PRIVATE void ms_decide_certain(MsPosition *position, const MsCount *count);

/* local.c: decides what the components beside the trail from since on prove without the total. */
MS_PRIVATE bool ms_decide_locally(MsCall *call, MsPosition *position, int since);

/* draw.c: decides every unknown cell, as in a layout that is drawn evenly from a count's. */
MS_PRIVATE bool ms_draw_layout(MsCall *call, MsPosition *position, const MsCount *count,
                               MsRandom *random);

/* The same for the cells beside a clue alone. */
MS_PRIVATE bool ms_draw_frontier(MsCall *call, MsPosition *position, const MsCount *count,
                                 MsRandom *random);

/* The probability at every place: 0 or 1 for the cells that are known. */
MS_PRIVATE double *ms_cell_probabilities(MsCall *call, const MsPosition *position,
                                         const MsCount *count);

#endif
