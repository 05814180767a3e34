/* From a view to a hint: a safe cell, else the first method of guessing that applies. */
#include "solver/hint.h"

#include "solver/explain/steps.h"
#include "solver/layouts.h"

/* The first cell that is known to be safe, one without a flag if possible, or -1. */
static int find_safe(const MsPosition *position) {
  int flagged = -1;
  for (int place = 0; place < position->end; place++) {
    if (position->spots[place].state != MS_SAFE) continue;
    if (!ms_has_flag(position, place)) return place;
    if (flagged < 0) flagged = place;
  }
  return flagged;
}

/*
 * Moves *place to the first safe cell that easy and medium steps come to, unless that has a flag
 * and the one at *place has none.
 */
static bool find_easiest(MsCall *call, const MsView *view, int *place) {
  MsPosition position;
  MsStepper stepper;
  MsStep step;
  if (!ms_position_read(call, &position, view) ||
      !ms_stepper_begin(call, &stepper, &position, true))
    return false;
  bool takes_flag = *place < 0 || ms_has_flag(&position, *place);
  do {
    if (!ms_take_step(call, &stepper, MS_MEDIUM, &step)) return false;
    for (int i = step.first; i < step.end; i++) {
      const int cell = position.trail[i];
      const bool has_flag = ms_has_flag(&position, cell);
      if (position.spots[cell].state != MS_SAFE || (has_flag && !takes_flag)) continue;
      *place = cell;
      takes_flag = false;
      if (!has_flag) return true;
    }
  } while (ms_has_cells(&step));
  return true;
}

static bool guess_well(MsCall *call, MsPosition *position, const MsCount *count, MsHint *hint) {
  const MsStrategy strategy = ms_usual_strategy();
  MsGuess guess;
  if (!ms_guess(call, position, count, &strategy, &guess)) return false;
  *hint = (MsHint){guess.place, guess.probability, guess.weighed};
  return true;
}

MS_PRIVATE bool ms_hint(MsCall *call, const MsView *view, MsHint *hint) {
  MsPosition position;
  MsCount count;
  *hint = (MsHint){.place = -1};
  if (!ms_position_begin(call, &position, view)) return false;
  /* Guessing needs a count without the certain mines, so deciding any means counting again. */
  for (int decided = -1; decided < position.decided;) {
    const MsMark mark = call->mark;
    decided = position.decided;
    bool counted = ms_require_layouts(call, &position, &count);
    if (!counted && !ms_recover(call, MS_OVER_BUDGET)) return false;
    if (ms_is_lost(view)) return true;
    if (counted) ms_decide_certain(&position, &count);
    hint->place = find_safe(&position);
    if ((hint->place >= 0 || !counted) && !find_easiest(call, view, &hint->place)) return false;
    if (hint->place >= 0 || position.unknown == 0) return true;
    if (!counted) {
      *hint = (MsHint){.place = ms_guess_roughly(&position), .probability = -1};
      return true;
    }
    ms_propagate(&position);
    if (decided < position.decided) ms_rewind(call, mark);
  }
  return guess_well(call, &position, &count, hint);
}
