/* From a view to a hint: a safe cell, else the first method of guessing that applies. */
#include "solver/hint.h"

#include "solver/guess.h"

MS_PRIVATE double *ms_probabilities(MsCall *call, const MsView *view) {
  MsPosition position;
  MsOdds odds;
  if (!ms_position_begin(call, &position, view) || !ms_require_odds(call, &position, &odds))
    return NULL;
  return ms_risks(call, &position, &odds);
}

/* The first cell that is known to be safe, one without a flag if possible, or -1. */
static int find_safe(const MsPosition *position, const MsView *view) {
  int flagged = -1;
  for (int place = 0; place < position->end; place++) {
    if (position->spots[place].state != MS_SAFE) continue;
    if (view->cells[place] != 'F') return place;
    if (flagged < 0) flagged = place;
  }
  return flagged;
}

/* Past the budget, a cell is taken to be as risky as the most threatening clue beside it says. */
static int guess_roughly(const MsPosition *position) {
  int best = -1;
  double least = 2;
  for (int place = 0; place < position->end; place++) {
    if (!ms_is_unknown(position, place)) continue;
    double risk =
        ms_is_interior(position, place) ? (double)position->mines_left / position->unknown : 0;
    for (int i = 0; i < 8; i++) {
      int near = place + position->around[i];
      if (!ms_is_clue(position, near)) continue;
      double share = (double)ms_need(position, near) / position->spots[near].unknown_near;
      if (share > risk) risk = share;
    }
    if (risk >= least) continue;
    least = risk;
    best = place;
  }
  return best;
}

static bool guess_well(MsCall *call, MsPosition *position, const MsOdds *odds, MsHint *hint) {
  const double *risks = ms_risks(call, position, odds);
  if (!risks || !ms_search_endgame(call, position, odds, &hint->place)) return false;
  if (hint->place < 0) ms_find_forced_guess(position, risks, &hint->place);
  if (hint->place < 0 && !ms_look_ahead(call, position, odds, risks, &hint->place)) return false;
  hint->risk = risks[hint->place];
  return true;
}

MS_PRIVATE bool ms_hint(MsCall *call, const MsView *view, MsHint *hint) {
  MsPosition position;
  MsOdds odds;
  *hint = (MsHint){-1, 0};
  if (!ms_position_begin(call, &position, view)) return false;
  const bool lost = memchr(view->cells, 'X', (size_t)position.end) != NULL;
  /* Guessing wants odds from which the certain mines are gone, and that takes a second count. */
  for (int decided = -1; decided < position.decided;) {
    const MsMark mark = call->mark;
    decided = position.decided;
    bool counted = ms_require_odds(call, &position, &odds);
    if (!counted && !ms_recover(call, MS_OVER_BUDGET)) return false;
    if (lost) return true;
    if (counted) ms_decide_certain(&position, &odds);
    hint->place = find_safe(&position, view);
    if (hint->place >= 0 || position.unknown == 0) return true;
    if (!counted) {
      *hint = (MsHint){guess_roughly(&position), -1};
      return true;
    }
    ms_propagate(&position);
    if (decided < position.decided) ms_rewind(call, mark);
  }
  return guess_well(call, &position, &odds, hint);
}
