/* Taking the easiest step left, and finding the earlier ones that it relies on. */
#include "solver/explain/explain.h"

#include "solver/count/count.h"

MS_PRIVATE bool ms_explanation_begin(MsCall *call, MsExplanation *explanation, const MsView *view) {
  *explanation = (MsExplanation){.view = *view};
  MsPosition *position = &explanation->position;
  if (!ms_position_read(call, position, view)) return false;
  if (position->impossible) return ms_fail_layouts(call, position, position->unmet);
  ms_drop_finished_clues(position);
  explanation->step_of = ms_allocate_zeroed(call, position->end, sizeof *explanation->step_of);
  explanation->needs = ms_allocate(call, position->unknown, sizeof *explanation->needs);
  if (!explanation->step_of || !explanation->needs ||
      !ms_stepper_begin(call, &explanation->stepper, position, view->mines >= 0) ||
      !ms_prover_begin(call, &explanation->prover, position, view->mines >= 0)) {
    return false;
  }
  explanation->mark = call->mark;
  return true;
}

/* Keeps the list in order and without repeats. Steps mostly come in order, so this seldom moves
 * any. */
static void add_need(MsExplanation *explanation, int step) {
  int *needs = explanation->needs, at = explanation->need_count;
  while (at > 0 && needs[at - 1] > step) at--;
  if (at > 0 && needs[at - 1] == step) return;
  memmove(needs + at + 1, needs + at, (size_t)(explanation->need_count++ - at) * sizeof *needs);
  needs[at] = step;
}

/* A clue that shows cells to be mines relies only on those that are safe, and vice versa. */
static void rely_on(MsExplanation *explanation, int place, bool either_state) {
  const MsPosition *position = &explanation->position;
  if (place < 0 || place >= position->end || !explanation->step_of[place]) return;
  const int concluded = position->spots[position->trail[explanation->step.first]].state;
  if (either_state || position->spots[place].state != concluded)
    add_need(explanation, explanation->step_of[place]);
}

MS_PRIVATE bool ms_explain_next(MsCall *call, MsExplanation *explanation) {
  const MsPosition *position = &explanation->position;
  MsStep *step = &explanation->step;
  ms_rewind(call, explanation->mark);
  if (!ms_take_step(call, &explanation->stepper, MS_MEDIUM, step) ||
      (!ms_has_cells(step) && !ms_take_hard_step(call, &explanation->prover, step))) {
    return false;
  }
  if (!ms_has_cells(step)) return true;
  explanation->number++;
  explanation->need_count = 0;
  for (int i = 0; step->uses_total && i < step->first; i++)
    rely_on(explanation, position->trail[i], step->level == MS_HARD);
  for (int i = 0; i < step->clue_count; i++) {
    for (int k = 0; k < 8; k++)
      rely_on(explanation, step->clues[i] + position->around[k], step->level > MS_EASY);
  }
  for (int i = step->first; i < step->end; i++)
    explanation->step_of[position->trail[i]] = explanation->number;
  return ms_work(call,
                 (int64_t)(step->uses_total ? step->first : step->clue_count) * MS_COST_NOTICE);
}
