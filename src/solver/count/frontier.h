/*
 * The frontier is the unknown cells beside a clue. Cells beside the very same clues are
 * interchangeable and form a group. Groups linked by clues form a component.
 */
#ifndef MS_FRONTIER_H
#define MS_FRONTIER_H

#include <float.h>

#include "base/random.h"
#include "solver/count/weight.h"
#include "solver/position.h"

typedef struct MsGroup {
  int size, clue_count;
  int cells[8], clues[8];
  bool swept;
  double probability; /* that a given one of its cells is a mine */
} MsGroup;

typedef struct MsClue {
  int place, need, group_count;
  int groups[8];
  int cells_left; /* in groups not yet swept */
  int slot;       /* in the sweep's key while some of its groups are swept, else -1 */
  bool seen;
} MsClue;

typedef struct MsFrontier {
  MsGroup *groups;
  MsClue *clues;
  int group_count, clue_count, cell_count;
  int *queue;       /* room for every clue */
  int unmet;        /* the place of a clue at which a sweep ran out of layouts */
  int64_t deadline; /* the call's work at which counting gives up */
} MsFrontier;

typedef struct MsComponent {
  struct MsLayer *last;
  MsSeries layouts;
} MsComponent;

/* Only the clues in the position's list take part, so a shorter list gives what those alone say. */
MS_PRIVATE bool ms_find_frontier(MsCall *call, MsPosition *position, MsFrontier *frontier);

/* Marks the clues of a component as seen, and returns a group at one of its far ends. */
MS_PRIVATE int ms_explore_component(MsFrontier *frontier, int clue);

/* Reports that the position is past the budget, and returns false. */
MS_PRIVATE bool ms_give_up(MsCall *call);

/* Counts work against the deadline. */
MS_INLINE bool ms_spend(MsCall *call, const MsFrontier *frontier, int64_t units) {
  return ms_work(call, units) && (call->work <= frontier->deadline || ms_give_up(call));
}

/* Zeroed weights, paid for with ms_spend(). */
MS_INLINE MsWeight *ms_new_weights(MsCall *call, const MsFrontier *frontier, int64_t count) {
  return ms_spend(call, frontier, MS_COST_WEIGHT * count)
             ? ms_allocate_zeroed(call, (int)count, sizeof(MsWeight))
             : NULL;
}

/* Counts the layouts of the component of a group. It has none if layouts.size is 0. */
MS_PRIVATE bool ms_sweep_forward(MsCall *call, MsFrontier *frontier, int group,
                                 MsComponent *component);

/* Sets its groups' probabilities. outside[i] ways complete a layout counted in layouts.at[i]. */
MS_PRIVATE bool ms_sweep_back(MsCall *call, const MsFrontier *frontier,
                              const MsComponent *component, const MsWeight *outside);

/* Decides its cells, as in a layout that is drawn evenly from those with so many mines. */
MS_PRIVATE void ms_draw_component(MsPosition *position, const MsComponent *component, int mines,
                                  MsRandom *random);

/*
 * For choosing one of several things by their weights, as they are offered one by one. It says
 * whether this one replaces the choice so far. *offered is their sum, and starts at zero.
 */
MS_INLINE bool ms_prefer(MsRandom *random, MsWeight *offered, MsWeight weight) {
  ms_add(offered, weight);
  return weight.digits > 0 && ms_random_fraction(random) < ms_share(weight, *offered);
}

/* Decides the first of some cells that hold so many mines. Returns whether it is one. */
MS_INLINE bool ms_draw_cell(MsPosition *position, int place, int mines, int cells,
                            MsRandom *random) {
  const bool is_mine = ms_random_below(random, cells) < mines;
  ms_decide(position, place, is_mine ? MS_MINE : MS_SAFE);
  return is_mine;
}

/* The highest probability that is not certain. */
#define MS_ALMOST_ONE (1 - DBL_EPSILON / 2)

MS_INLINE bool ms_is_certain(double probability) {
  return probability == 0 || probability == 1;
}

/* mined / (mined + safe), which is 0 or 1 only if one of them is zero. */
MS_PRIVATE double ms_probability(MsWeight mined, MsWeight safe);

#endif
