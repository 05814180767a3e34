/* Finding the frontier's groups and components, and paying for the work on them. */
#include "solver/count/frontier.h"

/* Puts a cell into its group, which if it exists is among those from first on. */
static void add_to_group(const MsPosition *position, MsFrontier *frontier, int first, int place) {
  int clues[9] = {0}, count = 0;
  for (int i = 0; i < 8; i++) {
    int beside = place + position->around[i];
    const int number = clues[count] = position->spots[beside].clue_number;
    count += number < frontier->clue_count && frontier->clues[number].place == beside;
  }
  clues[count] = 0;

  MsGroup *group = frontier->groups + first, *end = frontier->groups + frontier->group_count;
  while (group < end &&
         (group->clue_count != count || memcmp(group->clues, clues, sizeof group->clues) != 0)) {
    group++;
  }
  if (group == end) {
    group->size = 0;
    group->swept = false;
    group->clue_count = count;
    memcpy(group->clues, clues, sizeof group->clues);
    for (int i = 0; i < count; i++) {
      MsClue *clue = &frontier->clues[clues[i]];
      clue->groups[clue->group_count++] = frontier->group_count;
    }
    frontier->group_count++;
  }
  group->cells[group->size++] = place;
  frontier->cell_count++;
}

MS_PRIVATE bool ms_find_frontier(MsCall *call, MsPosition *position, MsFrontier *frontier) {
  if (!ms_spend(call, frontier, (int64_t)position->clue_count * MS_COST_CLUE)) return false;
  MsSpot *spots = position->spots;
  int most_groups = ms_min(position->unknown, 8 * position->clue_count);
  frontier->groups = ms_allocate(call, most_groups, sizeof *frontier->groups);
  frontier->clues = ms_allocate(call, position->clue_count, sizeof *frontier->clues);
  frontier->queue = ms_allocate(call, position->clue_count, sizeof *frontier->queue);
  if (!frontier->groups || !frontier->clues || !frontier->queue) return false;
  frontier->group_count = frontier->clue_count = frontier->cell_count = 0;

  for (int i = 0; i < position->clue_count; i++) {
    int place = position->clues[i];
    if (spots[place].unknown_near == 0) continue;
    spots[place].clue_number = frontier->clue_count;
    frontier->clues[frontier->clue_count++] = (MsClue){.place = place,
                                                       .need = ms_need(position, place),
                                                       .cells_left = spots[place].unknown_near,
                                                       .slot = -1};
  }
  /* All cells of a group turn up together, beside the first of its clues. */
  for (int clue = 0; clue < frontier->clue_count; clue++) {
    int first = frontier->group_count;
    for (int i = 0; i < 8; i++) {
      int beside = frontier->clues[clue].place + position->around[i];
      if (!ms_is_unknown(position, beside) || spots[beside].is_listed) continue;
      spots[beside].is_listed = true;
      add_to_group(position, frontier, first, beside);
    }
  }
  for (const MsGroup *group = frontier->groups; group < frontier->groups + frontier->group_count;
       group++) {
    for (int i = 0; i < group->size; i++) spots[group->cells[i]].is_listed = false;
  }
  return true;
}

MS_PRIVATE int ms_explore_component(MsFrontier *frontier, int clue) {
  int *queue = frontier->queue, count = 0, far_group = 0;
  queue[count++] = clue;
  frontier->clues[clue].seen = true;
  for (int next = 0; next < count; next++) {
    const MsClue *from = &frontier->clues[queue[next]];
    for (int i = 0; i < from->group_count; i++) {
      far_group = from->groups[i];
      const MsGroup *group = &frontier->groups[far_group];
      for (int k = 0; k < group->clue_count; k++) {
        MsClue *to = &frontier->clues[group->clues[k]];
        if (!to->seen) queue[count++] = group->clues[k];
        to->seen = true;
      }
    }
  }
  return far_group;
}

MS_PRIVATE bool ms_give_up(MsCall *call) {
  ms_report(call, MS_OVER_BUDGET,
            "the position is too hard to count exactly within the work budget (ms_hint still "
            "gives a cell)");
  return false;
}

MS_PRIVATE double ms_probability(MsWeight mined, MsWeight safe) {
  if (mined.digits == 0) return 0;
  if (safe.digits == 0) return 1;
  ms_add(&safe, mined);
  double probability = ms_share(mined, safe);
  if (probability < DBL_MIN) return DBL_MIN;
  return probability > MS_ALMOST_ONE ? MS_ALMOST_ONE : probability;
}
