/*
 * Steps of one clue, and of two.
 *
 * When no single clue decides anything, two can do so in just one way. One needs so many more mines
 * than the other that they fill all the cells that only it touches. The shared cells then hold all
 * that the other needs, so the cells that only the other touches are safe:
 *
 *       a b c d      The 2 touches a b c, and the 1 touches b c d.
 *       . 2 1 .      So a is a mine, and d is safe.
 */
#include "solver/explain/steps.h"

#include "solver/count/count.h"

/* A finished clue is of interest only if it has not been met. */
MS_INLINE void notice_clue(MsStepper *stepper, int place) {
  const MsPosition *position = stepper->position;
  if (!ms_is_clue(position, place) ||
      (position->spots[place].unknown_near == 0 && ms_need(position, place) == 0))
    return;
  ms_offer(&stepper->alone, place, true);
  ms_offer(&stepper->pairs, place, true);
}

MS_PRIVATE bool ms_stepper_begin(MsCall *call, MsStepper *stepper, MsPosition *position,
                                 bool has_total) {
  *stepper =
      (MsStepper){.position = position, .has_total = has_total, .noticed = position->decided};
  if (!ms_queue_begin(call, &stepper->alone, position->end) ||
      !ms_queue_begin(call, &stepper->pairs, position->end))
    return false;
  for (int i = 0; i < position->clue_count; i++) notice_clue(stepper, position->clues[i]);
  return true;
}

static bool are_neighbours(const MsPosition *position, int a, int b) {
  const int distance = a < b ? b - a : a - b;
  return distance == 1 || (distance >= position->stride - 1 && distance <= position->stride + 1);
}

/* Decides the unknown neighbours of a clue, but for those beside another, which is -1 if there is
 * none. */
static void decide_beside(MsPosition *position, int clue, int other, int state) {
  for (int i = 0; i < 8; i++) {
    const int place = clue + position->around[i];
    if (ms_is_unknown(position, place) && (other < 0 || !are_neighbours(position, place, other)))
      ms_decide(position, place, state);
  }
}

static void name_clues(MsStepper *stepper, int first, int second, MsStep *step) {
  const int places[] = {first, second};
  for (; step->clue_count < 2 && places[step->clue_count] >= 0; step->clue_count++) {
    stepper->clues[step->clue_count] = places[step->clue_count];
    step->needs[step->clue_count] = ms_need(stepper->position, places[step->clue_count]);
  }
}

/* The total, alone or less what a clue needs, leaves no mine for the other cells, or fills them
 * all. */
static bool step_with_total(MsStepper *stepper, int clue, MsStep *step) {
  MsPosition *position = stepper->position;
  const int mines = position->mines_left - (clue < 0 ? 0 : ms_need(position, clue));
  const int cells = position->unknown - (clue < 0 ? 0 : position->spots[clue].unknown_near);
  if (cells == 0 || (mines != 0 && mines != cells)) return false;
  name_clues(stepper, clue, -1, step);
  step->uses_total = true;
  for (int place = 0; place < position->end; place++) {
    if (ms_is_unknown(position, place) && (clue < 0 || !are_neighbours(position, place, clue)))
      ms_decide(position, place, mines ? MS_MINE : MS_SAFE);
  }
  return true;
}

static bool step_with_two(MsStepper *stepper, int more, int fewer, int shared, MsStep *step) {
  MsPosition *position = stepper->position;
  const int own = position->spots[more].unknown_near - shared,
            others = position->spots[fewer].unknown_near - shared;
  if (ms_need(position, more) - ms_need(position, fewer) != own || own + others == 0) return false;
  name_clues(stepper, more, fewer, step);
  decide_beside(position, more, fewer, MS_MINE);
  decide_beside(position, fewer, more, MS_SAFE);
  return true;
}

/* Tries a clue with each that shares an unknown cell with it. */
static bool step_with_neighbour(MsStepper *stepper, int clue, MsStep *step) {
  const MsPosition *position = stepper->position;
  int others[24], shared[24], count = 0;
  for (int i = 0; i < 8; i++) {
    const int cell = clue + position->around[i];
    for (int k = 0; k < 8 && ms_is_unknown(position, cell); k++) {
      const int other = cell + position->around[k];
      if (other == clue || !ms_is_clue(position, other)) continue;
      int at = 0;
      while (at < count && others[at] != other) at++;
      if (at == count) shared[count++] = 0;
      others[at] = other;
      shared[at]++;
    }
  }
  for (int i = 0; i < count; i++) {
    if (step_with_two(stepper, clue, others[i], shared[i], step) ||
        step_with_two(stepper, others[i], clue, shared[i], step))
      return true;
  }
  return false;
}

static bool take_easy_step(MsCall *call, MsStepper *stepper, MsStep *step) {
  MsPosition *position = stepper->position;
  while (!ms_is_empty(&stepper->alone)) {
    const int clue = ms_take(&stepper->alone), need = ms_need(position, clue),
              unknown = position->spots[clue].unknown_near;
    if (need < 0 || need > unknown) return ms_fail_layouts(call, position, clue);
    if (unknown == 0 || (need != 0 && need != unknown)) continue;
    name_clues(stepper, clue, -1, step);
    decide_beside(position, clue, -1, need ? MS_MINE : MS_SAFE);
    return true;
  }
  if (!stepper->has_total) return true;
  if (position->mines_left < 0 || position->mines_left > position->unknown)
    return ms_fail_layouts(call, position, -1);
  step_with_total(stepper, -1, step);
  return true;
}

static bool take_medium_step(MsCall *call, MsStepper *stepper, MsStep *step) {
  const MsPosition *position = stepper->position;
  while (!ms_is_empty(&stepper->pairs)) {
    const int clue = ms_take(&stepper->pairs);
    if (!ms_is_unfinished_clue(position, clue)) continue;
    if (!ms_work(call, MS_COST_PAIR_STEP)) return false;
    if (!step_with_neighbour(stepper, clue, step)) continue;
    ms_offer(&stepper->pairs, clue, true); /* it may have more partners */
    return true;
  }
  /* A clue has at most eight cells, so with the total it tells nothing until the end. */
  const bool may_end = stepper->has_total &&
                       ms_min(position->mines_left, position->unknown - position->mines_left) < 8;
  for (int i = 0; may_end && i < position->clue_count; i++) {
    if (ms_is_unfinished_clue(position, position->clues[i]) &&
        step_with_total(stepper, position->clues[i], step))
      break;
  }
  return true;
}

MS_PRIVATE bool ms_take_step(MsCall *call, MsStepper *stepper, MsLevel most, MsStep *step) {
  MsPosition *position = stepper->position;
  if (!ms_work(call, (int64_t)(position->decided - stepper->noticed) * MS_COST_NOTICE))
    return false;
  for (; stepper->noticed < position->decided; stepper->noticed++) {
    const int place = position->trail[stepper->noticed];
    notice_clue(stepper, place);
    for (int i = 0; i < 8; i++) notice_clue(stepper, place + position->around[i]);
  }
  *step = (MsStep){.level = MS_EASY, .clues = stepper->clues, .first = position->decided};
  if (!take_easy_step(call, stepper, step)) return false;
  if (position->decided == step->first && most >= MS_MEDIUM) {
    step->level = MS_MEDIUM;
    if (!take_medium_step(call, stepper, step)) return false;
  }
  step->end = position->decided;
  return true;
}
