/* From a view to a hint: a safe cell, else the first method of guessing that applies. */
#include "solver/hint.h"

#include "solver/guess/guess.h"

MS_PRIVATE double *ms_probabilities(MsCall *call, const MsView *view) {
  MsPosition position;
  MsCount count;
  if (!ms_position_begin(call, &position, view) || !ms_require_layouts(call, &position, &count))
    return NULL;
  return ms_cell_probabilities(call, &position, &count);
}

/* The first cell that is known to be safe, one without a flag if possible, or -1. */
static int find_safe(const MsPosition *position, const MsView *view) {
  int flagged = -1;
  for (int place = 0; place < position->end; place++) {
    if (position->spots[place].state != MS_SAFE) continue;
    if (view->cells[place] != MS_CELL_FLAG) return place;
    if (flagged < 0) flagged = place;
  }
  return flagged;
}

static bool guess_well(MsCall *call, MsPosition *position, const MsCount *count, MsHint *hint) {
  const double *probabilities = ms_cell_probabilities(call, position, count);
  if (!probabilities || !ms_search_endgame(call, position, count, &hint->place)) return false;
  if (hint->place < 0 && !ms_find_fifty_fifty(call, position, probabilities, &hint->place))
    return false;
  if (hint->place < 0 && !ms_look_ahead(call, position, count, probabilities, &hint->place))
    return false;
  hint->probability = probabilities[hint->place];
  return true;
}

MS_PRIVATE bool ms_hint(MsCall *call, const MsView *view, MsHint *hint) {
  MsPosition position;
  MsCount count;
  *hint = (MsHint){-1, 0};
  if (!ms_position_begin(call, &position, view)) return false;
  const bool lost = memchr(view->cells, MS_CELL_EXPLODED, (size_t)position.end) != NULL;
  /* Guessing needs a count without the certain mines, so deciding any means counting again. */
  for (int decided = -1; decided < position.decided;) {
    const MsMark mark = call->mark;
    decided = position.decided;
    bool counted = ms_require_layouts(call, &position, &count);
    if (!counted && !ms_recover(call, MS_OVER_BUDGET)) return false;
    if (lost) return true;
    if (counted) ms_decide_certain(&position, &count);
    hint->place = find_safe(&position, view);
    if (hint->place >= 0 || position.unknown == 0) return true;
    if (!counted) {
      *hint = (MsHint){ms_guess_roughly(&position), -1};
      return true;
    }
    ms_propagate(&position);
    if (decided < position.decided) ms_rewind(call, mark);
  }
  return guess_well(call, &position, &count, hint);
}
