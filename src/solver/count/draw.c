/*
 * Drawing a layout evenly. The count says how many layouts each choice would leave, so each is made
 * with that weight: first the mines on the frontier, then how they are shared out down the tree of
 * components, then the mines of each group. The interior takes the rest.
 */
#include "solver/count/count.h"

/* These two give an index into a node's layouts, which stands for a number of mines. */
static int draw_for_root(const MsNode *root, MsRandom *random) {
  const MsSeries layouts = root->component.layouts;
  MsWeight offered = {0, 0};
  int choice = 0;
  for (int i = 0; i < layouts.size; i++) {
    if (ms_prefer(random, &offered, ms_times(layouts.at[i], root->outside[i]))) choice = i;
  }
  return choice;
}

static int draw_for_first(const MsNode *pair, int parent_index, MsRandom *random) {
  const MsSeries first = pair[0].component.layouts, second = pair[1].component.layouts;
  MsWeight offered = {0, 0};
  int choice = 0;
  for (int i = ms_max(parent_index - second.size + 1, 0); i < first.size && i <= parent_index;
       i++) {
    if (ms_prefer(random, &offered, ms_times(first.at[i], second.at[parent_index - i]))) choice = i;
  }
  return choice;
}

MS_PRIVATE bool ms_draw_frontier(MsCall *call, MsPosition *position, const MsCount *count,
                                 MsRandom *random) {
  if (count->leaves == 0) return true;
  const int root = 2 * count->leaves - 2;
  int *indexes = ms_allocate(call, root + 1, sizeof *indexes);
  if (!indexes) return false;
  indexes[root] = draw_for_root(&count->nodes[root], random);
  for (int parent = root; parent >= count->leaves; parent--) {
    const int first = 2 * (parent - count->leaves);
    indexes[first] = draw_for_first(&count->nodes[first], indexes[parent], random);
    indexes[first + 1] = indexes[parent] - indexes[first];
  }
  for (int leaf = 0; leaf < count->leaves; leaf++) {
    const MsComponent *component = &count->nodes[leaf].component;
    ms_draw_component(position, component, component->layouts.low + indexes[leaf], random);
  }
  return true;
}

MS_PRIVATE bool ms_draw_layout(MsCall *call, MsPosition *position, const MsCount *count,
                               MsRandom *random) {
  if (!ms_draw_frontier(call, position, count, random)) return false;
  for (int place = 0; place < position->end; place++) {
    if (ms_is_unknown(position, place))
      ms_draw_cell(position, place, position->mines_left, position->unknown, random);
  }
  return ms_work(call, (int64_t)position->end * MS_COST_CELL);
}
