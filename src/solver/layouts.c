/*
 * A position from play has its clues along a thin front, and is counted at once. A puzzle on paper
 * has clues all over, which makes the sweep too wide. But steps of two clues decide most of its
 * cells, and lose no layout. So a count that does not end quickly starts again after those steps.
 */
#include "solver/layouts.h"

#include "solver/explain/steps.h"

static bool take_all_steps(MsCall *call, MsPosition *position) {
  const MsMark mark = call->mark;
  MsStepper stepper;
  MsStep step;
  if (!ms_stepper_begin(call, &stepper, position, true)) return false;
  do {
    if (!ms_take_step(call, &stepper, MS_MEDIUM, &step)) return false;
  } while (ms_has_cells(&step));
  ms_propagate(position);
  ms_rewind(call, mark);
  return true;
}

MS_PRIVATE bool ms_require_layouts(MsCall *call, MsPosition *position, MsCount *count) {
  const MsMark mark = call->mark;
  if (!ms_count_layouts(call, position, MS_QUICK_COUNT_BUDGET, count)) {
    if (!ms_recover(call, MS_OVER_BUDGET)) return false;
    ms_rewind(call, mark);
    if (!take_all_steps(call, position) ||
        !ms_count_layouts(call, position, MS_COUNT_BUDGET, count))
      return false;
  }
  return count->layouts.digits > 0 || ms_fail_layouts(call, position, count->unmet);
}

MS_PRIVATE double *ms_count_view(MsCall *call, const MsView *view, MsPosition *position,
                                 MsCount *count) {
  return ms_position_begin(call, position, view) && ms_require_layouts(call, position, count)
             ? ms_cell_probabilities(call, position, count)
             : NULL;
}

MS_PRIVATE bool ms_sample(MsCall *call, const MsView *view, MsRandom *random) {
  MsPosition position;
  MsCount count;
  if (!ms_position_begin(call, &position, view) || !ms_require_layouts(call, &position, &count) ||
      !ms_draw_layout(call, &position, &count, random) ||
      !ms_allocate_result(call, (uint64_t)position.end))
    return false;
  memcpy(call->result, view->cells, (size_t)position.end);
  for (int i = 0; i < position.decided; i++) {
    static const char letters[2][2] = {{MS_CELL_SAFE, MS_CELL_MINE},
                                       {MS_CELL_WRONG_FLAG, MS_CELL_FLAG}};
    const int place = position.trail[i];
    call->result[place] =
        letters[ms_has_flag(&position, place)][position.spots[place].state == MS_MINE];
  }
  return true;
}
