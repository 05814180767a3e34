/*
 * Joining the components. They are independent but for the total of mines: k mines on the frontier
 * leave the others to be put anywhere in the interior.
 *
 * The components' series are multiplied in pairs up a tree. Then the weight of all that lies
 * outside each node is handed down it, which takes no division of series.
 */
#include "solver/count/count.h"

static bool multiply(MsCall *call, const MsFrontier *frontier, MsSeries a, MsSeries b,
                     MsSeries *product) {
  *product = (MsSeries){NULL, a.low + b.low, a.size + b.size - 1};
  product->at = ms_new_weights(call, frontier, product->size);
  if (!product->at) return false;
  for (int i = 0; i < a.size; i++) {
    if (!ms_spend(call, frontier, (int64_t)b.size * MS_COST_PRODUCT)) return false;
    for (int k = 0; k < b.size; k++) ms_add(&product->at[i + k], ms_times(a.at[i], b.at[k]));
  }
  return true;
}

/* Outside a node are its sibling and what is outside their parent. */
static bool hand_down(MsCall *call, const MsFrontier *frontier, const MsWeight *above,
                      MsSeries sibling, MsNode *node) {
  node->outside = ms_new_weights(call, frontier, node->component.layouts.size);
  if (!node->outside) return false;
  for (int i = 0; i < node->component.layouts.size; i++) {
    if (!ms_spend(call, frontier, (int64_t)sibling.size * MS_COST_PRODUCT)) return false;
    MsWeight sum = {0, 0};
    for (int k = 0; k < sibling.size; k++) ms_add(&sum, ms_times(sibling.at[k], above[i + k]));
    node->outside[i] = sum;
  }
  return true;
}

/* Sets the root's outside to the ways to fill the interior, and with that the count's totals. */
static bool weigh_interior(MsCall *call, const MsFrontier *frontier, int mines, MsNode *root,
                           MsCount *count) {
  const MsSeries layouts = root->component.layouts;
  const int cells = count->interior, most = ms_min(mines - layouts.low, cells);
  root->outside = ms_new_weights(call, frontier, layouts.size);
  if (!root->outside || !ms_spend(call, frontier, (int64_t)ms_max(most, 0) * MS_COST_INTERIOR_MINE))
    return false;
  MsWeight ways = {1, 0}, mined = {0, 0}, safe = {0, 0};
  for (int inside = 0; inside <= most; inside++) {
    int i = mines - inside - layouts.low;
    if (i < layouts.size) {
      root->outside[i] = ways;
      MsWeight all = ms_times(ways, layouts.at[i]);
      ms_add(&count->layouts, all);
      ms_add(&mined, ms_scale(all, inside));
      ms_add(&safe, ms_scale(all, cells - inside));
    }
    ways = ms_scale(ways, (double)(cells - inside) / (inside + 1));
  }
  count->interior_probability = ms_probability(mined, safe);
  return true;
}

/* Returns how many components there are, 0 if one has no layout, or -1 on an error. */
static int sweep_components(MsCall *call, MsFrontier *frontier, MsNode *nodes) {
  int leaves = 0;
  for (int clue = 0; clue < frontier->clue_count; clue++) {
    if (frontier->clues[clue].seen) continue;
    MsComponent *component = &nodes[leaves++].component;
    if (!ms_sweep_forward(call, frontier, ms_explore_component(frontier, clue), component))
      return -1;
    if (component->layouts.size == 0) return 0;
  }
  return leaves;
}

MS_PRIVATE bool ms_count_layouts(MsCall *call, MsPosition *position, int64_t budget,
                                 MsCount *count) {
  *count = (MsCount){.layouts = {0, 0}, .unmet = position->unmet};
  if (position->impossible) return true;
  MS_ASSERT(position->propagated == position->decided);
  MsFrontier frontier = {.deadline = call->work + budget};
  if (!ms_find_frontier(call, position, &frontier)) {
    return false;
  }
  count->groups = frontier.groups;
  count->group_count = frontier.group_count;
  count->interior = position->unknown - frontier.cell_count;
  if (frontier.clue_count == 0) {
    MsWeight one = {1, 0};
    MsNode nothing = {.component.layouts = {&one, 0, 1}};
    return weigh_interior(call, &frontier, position->mines_left, &nothing, count);
  }

  MsNode *nodes = ms_allocate(call, 2 * frontier.clue_count, sizeof *nodes);
  const int leaves = nodes ? sweep_components(call, &frontier, nodes) : -1;
  if (leaves == 0) count->unmet = frontier.unmet;
  if (leaves <= 0) return leaves == 0;
  MsNode *const root = &nodes[2 * leaves - 2];
  MsNode *pair = nodes;
  for (MsNode *parent = nodes + leaves; parent <= root; parent++, pair += 2) {
    if (!multiply(call, &frontier, pair[0].component.layouts, pair[1].component.layouts,
                  &parent->component.layouts)) {
      return false;
    }
  }
  if (!weigh_interior(call, &frontier, position->mines_left, root, count)) return false;
  if (count->layouts.digits == 0) return true;
  count->nodes = nodes;
  count->leaves = leaves;
  for (MsNode *parent = root; parent >= nodes + leaves; parent--) {
    pair -= 2;
    if (!hand_down(call, &frontier, parent->outside, pair[1].component.layouts, &pair[0]) ||
        !hand_down(call, &frontier, parent->outside, pair[0].component.layouts, &pair[1])) {
      return false;
    }
  }
  for (const MsNode *leaf = nodes; leaf < nodes + leaves; leaf++) {
    if (!ms_sweep_back(call, &frontier, &leaf->component, leaf->outside)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_count_for_any_total(MsCall *call, MsPosition *position, int64_t budget,
                                       MsCount *count) {
  MsFrontier frontier = {.deadline = call->work + budget};
  if (!ms_find_frontier(call, position, &frontier)) return false;
  *count = (MsCount){.layouts = {1, 0},
                     .groups = frontier.groups,
                     .group_count = frontier.group_count,
                     .interior_probability = 0.5};
  for (int clue = 0; clue < frontier.clue_count; clue++) {
    MsComponent component;
    if (frontier.clues[clue].seen) continue;
    if (!ms_sweep_forward(call, &frontier, ms_explore_component(&frontier, clue), &component))
      return false;
    if (component.layouts.size == 0) {
      *count = (MsCount){.unmet = frontier.unmet};
      return true;
    }
    MsWeight *outside = ms_new_weights(call, &frontier, component.layouts.size);
    if (!outside) return false;
    for (int i = 0; i < component.layouts.size; i++) outside[i].digits = 1;
    if (!ms_sweep_back(call, &frontier, &component, outside)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_fail_layouts(MsCall *call, const MsPosition *position, int unmet) {
  if (unmet < 0)
    return MS_FAIL(call,
                   "no layout fits: the total of mines is too high or too low for the numbers");
  return MS_FAIL(
      call, "no layout fits: the %d at row %d, col %d cannot be met, given the cells around it",
      position->spots[unmet].state, unmet / position->stride, unmet % position->stride);
}

static void decide_if_certain(MsPosition *position, int place, double probability) {
  if (ms_is_certain(probability)) ms_decide(position, place, probability == 0 ? MS_SAFE : MS_MINE);
}

MS_PRIVATE void ms_decide_certain(MsPosition *position, const MsCount *count) {
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < group->size; i++)
      decide_if_certain(position, group->cells[i], group->probability);
  }
  if (count->interior == 0 || !ms_is_certain(count->interior_probability)) return;
  for (int place = 0; place < position->end; place++) {
    if (ms_is_unknown(position, place) && ms_is_interior(position, place)) {
      decide_if_certain(position, place, count->interior_probability);
    }
  }
}

MS_PRIVATE double *ms_cell_probabilities(MsCall *call, const MsPosition *position,
                                         const MsCount *count) {
  double *probabilities = ms_allocate(call, position->end, sizeof *probabilities);
  if (!probabilities) return NULL;
  for (int place = 0; place < position->end; place++) {
    int state = position->spots[place].state;
    probabilities[place] = state == MS_UNKNOWN ? count->interior_probability : state == MS_MINE;
  }
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < group->size; i++) probabilities[group->cells[i]] = group->probability;
  }
  return probabilities;
}
