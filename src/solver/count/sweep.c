/*
 * Counting the layouts of one component without listing them.
 *
 * The groups are swept one at a time. All that the rest needs to know of those behind is how many
 * mines each unfinished clue still needs, so partial layouts that agree on that share a state.
 * The states after each group form a layer, and the layouts are the paths through the layers.
 *
 * Going forward counts the paths into each state, by the mines on them. Going back counts the ways
 * on from it. Their product over an edge is the weight of the layouts that use the edge.
 */
#include "solver/count/frontier.h"

/* A key has four bits for each unfinished clue. A sweep that needs more is past the budget. */
enum { KEY_WORDS = 2, SLOTS_PER_WORD = 16, SLOTS = KEY_WORDS * SLOTS_PER_WORD };

/* So is one with more states in a layer: it would seldom finish, and stopping saves seconds. */
enum { MOST_STATES = 50000 };

typedef struct Key {
  uint64_t word[KEY_WORDS];
} Key;

typedef struct State {
  Key key;
  int low, high; /* the mines on the paths into it */
  int offset;    /* of its weights among the layer's */
} State;

typedef struct Edge {
  int from, to, mines;
} Edge;

typedef struct MsLayer {
  struct MsLayer *previous;
  MsGroup *group;
  State *states;
  Edge *edges;
  MsWeight *paths;
  int state_count, edge_count, weight_count;
} MsLayer;

typedef struct Unfinished {
  int clues[SLOTS]; /* oldest first */
  int count;
  uint64_t slots_taken;
} Unfinished;

static double ways_to_choose(int cells, int mines) {
  static const uint8_t triangle[9][9] = {{1},
                                         {1, 1},
                                         {1, 2, 1},
                                         {1, 3, 3, 1},
                                         {1, 4, 6, 4, 1},
                                         {1, 5, 10, 10, 5, 1},
                                         {1, 6, 15, 20, 15, 6, 1},
                                         {1, 7, 21, 35, 35, 21, 7, 1},
                                         {1, 8, 28, 56, 70, 56, 28, 8, 1}};
  return triangle[cells][mines];
}

static void add_to_slot(Key *key, int slot, int value) {
  key->word[slot / SLOTS_PER_WORD] += (uint64_t)value << slot % SLOTS_PER_WORD * 4;
}

static int read_slot(const Key *key, unsigned slot) {
  return (int)(key->word[slot / SLOTS_PER_WORD] >> slot % SLOTS_PER_WORD * 4 & 15);
}

/* The group that leaves the fewest clues unfinished, or NULL when the component is done. */
static MsGroup *next_group(const MsFrontier *frontier, const Unfinished *unfinished) {
  MsGroup *best = NULL;
  int least = 0;
  for (int i = unfinished->count - 1; i >= 0; i--) {
    const MsClue *from = &frontier->clues[unfinished->clues[i]];
    for (int k = 0; k < from->group_count; k++) {
      MsGroup *group = &frontier->groups[from->groups[k]];
      if (group->swept) continue;
      int growth = 0;
      for (int n = 0; n < group->clue_count; n++) {
        const MsClue *clue = &frontier->clues[group->clues[n]];
        growth += (clue->slot < 0) - (clue->cells_left == group->size);
      }
      if (!best || growth < least) {
        best = group;
        least = growth;
      }
    }
  }
  return best;
}

/* What sweeping a group does to a key: new clues' needs go in, and each mine takes one off. */
typedef struct KeyChange {
  Key needs, per_mine;
} KeyChange;

static bool take_group(MsFrontier *frontier, MsGroup *group, Unfinished *unfinished,
                       KeyChange *change) {
  group->swept = true;
  *change = (KeyChange){{{0}}, {{0}}};
  for (int i = 0; i < group->clue_count; i++) {
    MsClue *clue = &frontier->clues[group->clues[i]];
    if (clue->slot < 0) {
      if (unfinished->count == SLOTS) return false;
      unfinished->clues[unfinished->count++] = group->clues[i];
      clue->slot = ms_lowest_bit(~unfinished->slots_taken);
      unfinished->slots_taken |= ms_bit(clue->slot);
      add_to_slot(&change->needs, clue->slot, clue->need);
    }
    add_to_slot(&change->per_mine, clue->slot, 1);
    clue->cells_left -= group->size;
  }
  return true;
}

/* A finished clue needs 0 in every state, so its slot is ready for another. */
static void close_clues(const MsFrontier *frontier, Unfinished *unfinished) {
  int kept = 0;
  for (int i = 0; i < unfinished->count; i++) {
    const MsClue *clue = &frontier->clues[unfinished->clues[i]];
    unfinished->clues[kept] = unfinished->clues[i];
    kept += clue->cells_left > 0;
    unfinished->slots_taken ^= (uint64_t)(clue->cells_left == 0) << clue->slot;
  }
  unfinished->count = kept;
}

/* Finds or adds the state with a key. The table holds state numbers plus 1. */
static int find_state(MsLayer *layer, int *table, int table_bits, Key key) {
  uint64_t hash = (key.word[0] + key.word[1] * 0xbf58476d1ce4e5b9U) * 0x9e3779b97f4a7c15U;
  int at = (int)(hash >> (64 - table_bits));
  for (; table[at]; at = (at + 1) & ((1 << table_bits) - 1)) {
    const Key *other = &layer->states[table[at] - 1].key;
    if (other->word[0] == key.word[0] && other->word[1] == key.word[1]) return table[at] - 1;
  }
  layer->states[layer->state_count] = (State){key, INT32_MAX, 0, 0};
  table[at] = ++layer->state_count;
  return table[at] - 1;
}

static bool link_layer(MsCall *call, const MsFrontier *frontier, MsLayer *layer,
                       const KeyChange *change) {
  const MsLayer *previous = layer->previous;
  const MsGroup *group = layer->group;
  int most = previous->state_count * (group->size + 1), table_bits = 2;
  while (1 << table_bits < most + most / 2) table_bits++;
  if (!ms_spend(call, frontier, MS_COST_LAYER + (int64_t)most * MS_COST_EDGE)) return false;
  layer->states = ms_allocate(call, most, sizeof *layer->states);
  layer->edges = ms_allocate(call, most, sizeof *layer->edges);
  int *table = ms_allocate_zeroed(call, 1 << table_bits, sizeof *table);
  if (!layer->states || !layer->edges || !table) return false;

  for (int from = 0; from < previous->state_count; from++) {
    const State *source = &previous->states[from];
    Key key = source->key;
    for (int w = 0; w < KEY_WORDS; w++) key.word[w] += change->needs.word[w];
    int fewest = 0, most_mines = group->size;
    for (int i = 0; i < group->clue_count; i++) {
      const MsClue *clue = &frontier->clues[group->clues[i]];
      int need = read_slot(&key, (unsigned)clue->slot);
      fewest = ms_max(fewest, need - clue->cells_left);
      most_mines = ms_min(most_mines, need);
    }
    for (int mines = fewest; mines <= most_mines; mines++) {
      Key after = key;
      for (int w = 0; w < KEY_WORDS; w++)
        after.word[w] -= (uint64_t)mines * change->per_mine.word[w];
      int to = find_state(layer, table, table_bits, after);
      State *target = &layer->states[to];
      target->low = ms_min(target->low, source->low + mines);
      target->high = ms_max(target->high, source->high + mines);
      MS_ASSERT(layer->edge_count < most);
      layer->edges[layer->edge_count++] = (Edge){from, to, mines};
    }
  }
  return true;
}

/* Where an edge's weights lie in its two layers. */
typedef struct Span {
  int from, to, size;
  MsWeight ways;
} Span;

MS_INLINE Span span_of(const MsLayer *layer, const Edge *edge) {
  const State *source = &layer->previous->states[edge->from], *target = &layer->states[edge->to];
  return (Span){source->offset,
                target->offset + source->low + edge->mines - target->low,
                source->high - source->low + 1,
                {ways_to_choose(layer->group->size, edge->mines), 0}};
}

static bool count_paths(MsCall *call, const MsFrontier *frontier, MsLayer *layer) {
  int64_t weights = 0;
  for (State *state = layer->states; state < layer->states + layer->state_count; state++) {
    state->offset = (int)weights;
    weights += state->high - state->low + 1;
  }
  layer->paths = ms_new_weights(call, frontier, weights);
  if (!layer->paths) return false;
  layer->weight_count = (int)weights;
  for (const Edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++) {
    Span span = span_of(layer, edge);
    for (int i = 0; i < span.size; i++) {
      ms_add(&layer->paths[span.to + i],
             ms_times(layer->previous->paths[span.from + i], span.ways));
    }
  }
  return true;
}

static MsLayer *first_layer(MsCall *call) {
  struct {
    MsLayer layer;
    State state;
    MsWeight path;
  } *first = ms_allocate_zeroed(call, 1, sizeof *first);
  if (!first) return NULL;
  first->path.digits = 1;
  first->layer = (MsLayer){
      .states = &first->state, .paths = &first->path, .state_count = 1, .weight_count = 1};
  return &first->layer;
}

/* Goes on without counting. Returns the group where the sweep ends, or NULL if it cannot. */
static MsGroup *find_end(MsFrontier *frontier, MsGroup *group, Unfinished *unfinished) {
  for (;;) {
    close_clues(frontier, unfinished);
    MsGroup *next = next_group(frontier, unfinished);
    if (!next) return group;
    KeyChange change;
    if (!take_group(frontier, next, unfinished, &change)) return NULL;
    group = next;
  }
}

/* If it gives up for too many states, *end is where it would have ended. */
static bool sweep_from(MsCall *call, MsFrontier *frontier, MsGroup *first, MsComponent *component,
                       MsGroup **end) {
  Unfinished unfinished = {.count = 0};
  MsLayer *last = first_layer(call);
  if (!last) return false;
  component->layouts.size = 0;
  for (MsGroup *next = first; next; next = next_group(frontier, &unfinished)) {
    MsLayer *layer = ms_allocate(call, 1, sizeof *layer);
    if (!layer) return false;
    *layer = (MsLayer){.previous = last, .group = next};
    KeyChange change;
    if (!take_group(frontier, next, &unfinished, &change)) return ms_give_up(call);
    if (!link_layer(call, frontier, layer, &change)) return false;
    if (layer->state_count == 0) {
      frontier->unmet = frontier->clues[next->clues[0]].place;
      return true;
    }
    if (layer->state_count > MOST_STATES) {
      *end = find_end(frontier, next, &unfinished);
      return ms_give_up(call);
    }
    if (!count_paths(call, frontier, layer)) return false;
    close_clues(frontier, &unfinished);
    last = layer;
  }
  MS_ASSERT(unfinished.count == 0 && last->state_count == 1);
  *component = (MsComponent){last, {last->paths, last->states->low, last->weight_count}};
  return true;
}

/* For when no clue is unfinished. The components that have been counted do not mind. */
static void forget_sweeps(MsFrontier *frontier) {
  for (MsGroup *group = frontier->groups; group < frontier->groups + frontier->group_count;
       group++) {
    for (int i = 0; group->swept && i < group->clue_count; i++) {
      frontier->clues[group->clues[i]].cells_left += group->size;
      frontier->clues[group->clues[i]].slot = -1;
    }
    group->swept = false;
  }
}

/* In play, too many states come from an unlucky order. From the other end there are very few. */
MS_PRIVATE bool ms_sweep_forward(MsCall *call, MsFrontier *frontier, int group,
                                 MsComponent *component) {
  const MsMark mark = call->mark;
  MsGroup *end = NULL;
  if (sweep_from(call, frontier, &frontier->groups[group], component, &end)) return true;
  if (!end || !ms_recover(call, MS_OVER_BUDGET)) return false;
  ms_rewind(call, mark);
  forget_sweeps(frontier);
  return sweep_from(call, frontier, end, component, &end);
}

MS_PRIVATE bool ms_sweep_back(MsCall *call, const MsFrontier *frontier,
                              const MsComponent *component, const MsWeight *outside) {
  const MsWeight *onward = outside;
  for (const MsLayer *layer = component->last; layer->previous; layer = layer->previous) {
    MsWeight *earlier = ms_new_weights(call, frontier, layer->previous->weight_count);
    if (!earlier) return false;
    MsWeight mined = {0, 0}, safe = {0, 0};
    for (const Edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++) {
      Span span = span_of(layer, edge);
      MsWeight through = {0, 0};
      for (int i = 0; i < span.size; i++) {
        MsWeight rest = ms_times(onward[span.to + i], span.ways);
        ms_add(&earlier[span.from + i], rest);
        ms_add(&through, ms_times(layer->previous->paths[span.from + i], rest));
      }
      ms_add(&mined, ms_times(through, (MsWeight){edge->mines, 0}));
      ms_add(&safe, ms_times(through, (MsWeight){layer->group->size - edge->mines, 0}));
    }
    layer->group->probability = ms_probability(mined, safe);
    onward = earlier;
  }
  return true;
}

/* An edge into a state, chosen by how many of the state's paths with so many mines come along it.
 */
static Edge draw_edge(const MsLayer *layer, int state, int mines, MsRandom *random) {
  MsWeight offered = {0, 0};
  Edge choice = {0, 0, 0};
  for (const Edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++) {
    if (edge->to != state) continue;
    const Span span = span_of(layer, edge);
    const int i = mines - edge->mines - layer->previous->states[edge->from].low;
    if (i >= 0 && i < span.size &&
        ms_prefer(random, &offered, ms_times(layer->previous->paths[span.from + i], span.ways)))
      choice = *edge;
  }
  return choice;
}

MS_PRIVATE void ms_draw_component(MsPosition *position, const MsComponent *component, int mines,
                                  MsRandom *random) {
  int state = 0;
  for (const MsLayer *layer = component->last; layer->previous; layer = layer->previous) {
    const MsGroup *group = layer->group;
    Edge edge = draw_edge(layer, state, mines, random);
    state = edge.from;
    mines -= edge.mines;
    for (int i = 0; i < group->size; i++)
      edge.mines -= ms_draw_cell(position, group->cells[i], edge.mines, group->size - i, random);
  }
}
