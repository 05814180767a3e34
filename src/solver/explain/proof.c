/*
 * Finding the clues of a hard step. One count says which cells are certain. For one of them, the
 * clues are taken from the nearest outwards until they prove it, with the total only if its
 * component cannot. Then each is dropped, the farthest first, if the rest still prove it.
 */
#include "solver/explain/proof.h"

#include "solver/clue_list.h"

#include "solver/count/count.h"

enum { FIRST_TRIAL_CLUES = 4 };

MS_PRIVATE bool ms_prover_begin(MsCall *call, MsProver *prover, MsPosition *position,
                                bool has_total) {
  *prover = (MsProver){.position = position,
                       .has_total = has_total,
                       .deadline = call->work + MS_PROOF_BUDGET,
                       .certain = ms_allocate(call, position->unknown, sizeof *prover->certain),
                       .states = ms_allocate_zeroed(call, position->end, sizeof *prover->states),
                       .clues = ms_allocate(call, position->clue_count, sizeof *prover->clues),
                       .trial = ms_allocate(call, position->clue_count, sizeof *prover->trial)};
  return prover->certain && prover->states && prover->clues && prover->trial;
}

static bool count_with(MsCall *call, MsPosition *part, bool uses_total, int64_t budget,
                       MsCount *count) {
  return (uses_total ? ms_count_layouts : ms_count_for_any_total)(call, part, budget, count);
}

/* Lists the certain cells, the frontier's first, by deciding them and taking that back. */
static bool find_certain(MsCall *call, MsProver *prover) {
  MsPosition *position = prover->position;
  const MsMark mark = call->mark;
  MsCount count;
  if (!count_with(call, position, prover->has_total, MS_COUNT_BUDGET, &count)) return false;
  if (count.layouts.digits == 0) return ms_fail_layouts(call, position, count.unmet);
  const MsCheckpoint before = ms_checkpoint(position);
  ms_decide_certain(position, &count);
  for (int i = before.decided; i < position->decided; i++) {
    const int place = prover->certain[prover->certain_count++] = position->trail[i];
    prover->states[place] = position->spots[place].state;
  }
  ms_restore(position, before);
  ms_rewind(call, mark);
  return prover->has_counted = true;
}

/* A cell's probability in a count. */
static double probability_in(const MsCount *count, int place) {
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < group->size; i++) {
      if (group->cells[i] == place) return group->probability;
    }
  }
  return count->interior_probability;
}

/* Counts with only some clues. False if that is past a budget, or on an error. */
static bool count_trial(MsCall *call, const MsProver *prover, const MsStep *trial, MsCount *count) {
  MsPosition part = *prover->position;
  part.clues = (int *)trial->clues;
  part.clue_count = trial->clue_count;
  if (count_with(call, &part, trial->uses_total, MS_TRIAL_BUDGET, count)) return true;
  ms_recover(call, MS_OVER_BUDGET);
  return false;
}

static bool proves(MsCall *call, const MsProver *prover, const MsStep *trial, int target) {
  const MsMark mark = call->mark;
  MsCount count;
  const bool counted = call->work < prover->deadline && call->error == MS_OK &&
                       count_trial(call, prover, trial, &count);
  const double probability = counted ? probability_in(&count, target) : 0.5;
  ms_rewind(call, mark);
  return ms_is_certain(probability);
}

/* Lists all unfinished clues, those of a cell's component first and by distance. Returns how many
 * those are. */
static int list_clues_from(MsProver *prover, int target, int *count) {
  MsClueList list = {prover->position, prover->clues, 0};
  ms_list_clues_beside(&list, target);
  ms_list_components(&list);
  const int connected = list.count;
  for (int i = 0; i < list.position->clue_count; i++) ms_list_clue(&list, list.position->clues[i]);
  ms_close_clue_list(&list);
  *count = list.count;
  return connected;
}

/* Drops clues from the far end, in runs that double while they succeed. Returns whether it dropped
 * any. */
static bool drop_clues(MsCall *call, MsProver *prover, MsStep *step, int target) {
  const int before = step->clue_count;
  for (int end = step->clue_count, run = 1; end > 0 && call->work < prover->deadline;) {
    const int start = ms_max(end - run, 0), kept = step->clue_count - end;
    const MsStep trial = {
        .clues = prover->trial, .clue_count = start + kept, .uses_total = step->uses_total};
    memcpy(prover->trial, prover->clues, (size_t)start * sizeof *prover->clues);
    memcpy(prover->trial + start, prover->clues + end, (size_t)kept * sizeof *prover->clues);
    /* Two clues alone would have been an easier step. */
    if (trial.clue_count + trial.uses_total > 2 && proves(call, prover, &trial, target)) {
      memcpy(prover->clues, prover->trial, (size_t)trial.clue_count * sizeof *prover->clues);
      step->clue_count = trial.clue_count;
      end = start;
      run *= 2;
    } else {
      end -= end - start == 1;
      run = 1;
    }
  }
  return step->clue_count < before;
}

/* Decides all that a step's clues prove, which is among the certain cells. */
static bool decide_proved(MsCall *call, MsProver *prover, const MsStep *step) {
  MsPosition *position = prover->position;
  MsCount count;
  if (!count_trial(call, prover, step, &count)) return false;
  for (const MsGroup *group = count.groups; group < count.groups + count.group_count; group++) {
    for (int i = 0; i < group->size; i++) {
      position->spots[group->cells[i]].is_listed = true;
      if (ms_is_certain(group->probability))
        ms_decide(position, group->cells[i], prover->states[group->cells[i]]);
    }
  }
  const bool decides_the_rest = count.interior > 0 && ms_is_certain(count.interior_probability);
  for (int place = 0; decides_the_rest && place < position->end; place++) {
    if (ms_is_unknown(position, place) && !position->spots[place].is_listed)
      ms_decide(position, place, prover->states[place]);
  }
  for (const MsGroup *group = count.groups; group < count.groups + count.group_count; group++) {
    for (int i = 0; i < group->size; i++) position->spots[group->cells[i]].is_listed = false;
  }
  return true;
}

static bool prove(MsCall *call, MsProver *prover, int target, MsStep *step) {
  MsPosition *position = prover->position;
  int all;
  const int connected = list_clues_from(prover, target, &all);
  if (!ms_work(call, (int64_t)connected * MS_COST_CLUE + position->clue_count)) return false;
  bool is_proved = false;
  for (int count = FIRST_TRIAL_CLUES; !is_proved && step->clue_count < connected; count *= 2) {
    step->clue_count = ms_min(count, connected);
    is_proved = proves(call, prover, step, target);
  }
  if (!is_proved) {
    step->clue_count = all;
    step->uses_total = prover->has_total;
  }
  is_proved |= drop_clues(call, prover, step, target);
  if (call->error != MS_OK) return false;
  if (is_proved) return decide_proved(call, prover, step);
  /* All the clues together prove every certain cell. */
  for (int i = prover->next; i < prover->certain_count; i++) {
    const int place = prover->certain[i];
    if (ms_is_unknown(position, place)) ms_decide(position, place, prover->states[place]);
  }
  return true;
}

MS_PRIVATE bool ms_take_hard_step(MsCall *call, MsProver *prover, MsStep *step) {
  MsPosition *position = prover->position;
  position->propagated = position->decided; /* no easy step is left */
  *step = (MsStep){.level = MS_HARD, .clues = prover->clues, .first = position->decided};
  if (!prover->has_counted && !find_certain(call, prover)) return false;
  while (prover->next < prover->certain_count &&
         !ms_is_unknown(position, prover->certain[prover->next]))
    prover->next++;
  if (prover->next < prover->certain_count &&
      !prove(call, prover, prover->certain[prover->next], step))
    return false;
  step->end = position->decided;
  return true;
}
