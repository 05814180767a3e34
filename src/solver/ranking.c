/*
 * The order is that of ms_hint(), and the figures come from the guesser's own parts: the
 * lookahead's suppositions, the endgame and the search for 50/50s. The guesser stops as soon as it
 * knows the best cell. Here each figure is worked out to the end, but only when it is asked for.
 */
#include "solver/ranking.h"

#include <stdlib.h>

#include "solver/guess/fifty_fifty.h"
#include "solver/hint.h"
#include "solver/layouts.h"

enum { HINTED, SAFE, FIRST_WEIGHED, UNWEIGHED = FIRST_WEIGHED + MS_MOST_RIVALS };

static int priority_of(const MsHint *hint, int place, double probability) {
  if (place == hint->place) return HINTED;
  for (int i = 0; i < hint->weighed.count; i++) {
    if (hint->weighed.at[i].place == place) return FIRST_WEIGHED + i;
  }
  return probability == 0 ? SAFE : UNWEIGHED;
}

static int compare_cells(const void *left, const void *right) {
  const MsRankedCell *a = left, *b = right;
  if (a->priority != b->priority) return a->priority - b->priority;
  if (a->probability != b->probability) return a->probability < b->probability ? -1 : 1;
  return a->place - b->place;
}

MS_PRIVATE bool ms_rank_cells(MsCall *call, const MsView *view, MsRanking *ranking) {
  *ranking = (MsRanking){.budget = MS_PROSPECTS_BUDGET};
  MsPosition *position = &ranking->position;
  MsCount count;
  const double *probabilities = ms_count_view(call, view, position, &count);
  if (!probabilities) return false;
  if (ms_is_lost(view)) return true;
  ms_decide_certain(position, &count);
  ms_propagate(position);

  const MsMark mark = call->mark;
  MsHint hint;
  if (!ms_hint(call, view, &hint)) return false;
  ms_rewind(call, mark);
  ranking->cells = ms_allocate(call, position->unknown + position->decided, sizeof *ranking->cells);
  if (!ranking->cells || !ms_outlook_begin(call, &ranking->outlook, position, &count)) return false;
  for (int place = 0; place < position->end; place++) {
    const bool is_safe = position->spots[place].state == MS_SAFE;
    if (!is_safe && !ms_is_unknown(position, place)) continue;
    ranking->safe_count += is_safe;
    ranking->cells[ranking->count++] =
        (MsRankedCell){place, priority_of(&hint, place, probabilities[place]),
                       .probability = probabilities[place]};
  }
  qsort(ranking->cells, (size_t)ranking->count, sizeof *ranking->cells, compare_cells);
  return true;
}

/* Whether no clue is beside a cell or its unknown neighbours. */
static bool is_remote(const MsPosition *position, int place) {
  if (!ms_is_unknown(position, place) || !ms_is_interior(position, place)) return false;
  for (int i = 0; i < 8; i++) {
    const int beside = place + position->around[i];
    if (ms_is_unknown(position, beside) && !ms_is_interior(position, beside)) return false;
  }
  return true;
}

/* Supposes each number that a cell could show, and stops once it has found enough that fit. */
static bool suppose_numbers(const MsOutlook *outlook, int place, int enough, MsProspect *prospect) {
  const int unknown_near = outlook->position->spots[place].unknown_near;
  *prospect = (MsProspect){0};
  for (int mines = 0; mines <= unknown_near; mines++) {
    if (prospect->numbers == enough) return true;
    MsOutlook next;
    const bool counted = ms_suppose_number(outlook, place, mines, &next);
    if (counted && next.count.layouts.digits > 0) {
      const double risk = ms_next_move(&next).least_risk;
      prospect->numbers++;
      prospect->progress += risk == 0 ? next.probability : 0;
      prospect->next_safety += next.probability * (1 - risk);
    }
    ms_take_back(&next);
    if (!counted) return false;
  }
  prospect->is_whole = true;
  return true;
}

enum { ALL_NUMBERS = 10 }; /* more than a cell can show */

/* Fills in a cell's prospect far enough to have seen so many numbers, or past the budget. */
static bool try_numbers(MsRanking *ranking, MsRankedCell *cell, int enough) {
  MsCall *call = ranking->outlook.call;
  const MsPosition *position = &ranking->position;
  MsProspect *prospect = is_remote(position, cell->place)
                             ? &ranking->remote[position->spots[cell->place].unknown_near]
                             : &cell->prospect;
  if (!prospect->is_whole && prospect->numbers < enough) {
    const int64_t work = call->work;
    ms_budget_outlook(&ranking->outlook,
                      ranking->budget < MS_COUNT_BUDGET ? ranking->budget : MS_COUNT_BUDGET);
    if (ranking->budget <= 0 ||
        !suppose_numbers(&ranking->outlook, cell->place, enough, prospect)) {
      ms_recover(call, MS_OVER_BUDGET);
      *prospect = (MsProspect){-1, -1, prospect->numbers, .is_whole = true};
    }
    ranking->budget -= call->work - work;
  }
  cell->prospect = *prospect;
  return call->error == MS_OK;
}

MS_PRIVATE bool ms_find_prospect(MsRanking *ranking, MsRankedCell *cell) {
  const double safety = 1 - cell->probability;
  const bool has_other_safe_cell = ranking->safe_count > (cell->probability == 0);
  MsProspect *prospect = &cell->prospect;
  if (!has_other_safe_cell && !try_numbers(ranking, cell, ALL_NUMBERS)) return false;
  /* A sum over the numbers may pass the safety by a rounding error. */
  if (has_other_safe_cell || prospect->progress > safety) prospect->progress = safety;
  if (has_other_safe_cell || prospect->next_safety > safety) prospect->next_safety = safety;
  return true;
}

MS_PRIVATE bool ms_find_kind(MsRanking *ranking, MsRankedCell *cell) {
  if (cell->has_kind) return true;
  cell->has_kind = true;
  if (cell->probability == 0) {
    cell->kind = "safe";
    return true;
  }
  if (ranking->budget <= 0) return true;
  MsCall *call = ranking->outlook.call;
  const int64_t work = call->work;
  bool is_unavoidable;
  const bool checked = ms_check_unavoidable(call, &ranking->position, cell->place,
                                            cell->probability, &is_unavoidable);
  ranking->budget -= call->work - work;
  if (!checked) return ms_recover(call, MS_OVER_BUDGET);
  if (is_unavoidable) {
    cell->kind = "unavoidable";
    return true;
  }
  if (!try_numbers(ranking, cell, 2)) return false;
  if (cell->prospect.numbers > 1) cell->kind = "guess";
  if (cell->prospect.numbers == 1 && cell->prospect.progress >= 0) cell->kind = "dead";
  return true;
}

MS_PRIVATE bool ms_find_win_chance(MsRanking *ranking, MsRankedCell *cell) {
  const MsOutlook *outlook = &ranking->outlook;
  if (!ranking->has_tried_endgame) {
    /* A large memo takes a millisecond to clear, which is more than a small search does. */
    const int memo_bits = outlook->count.layouts.digits > 200 ? 20 : 16;
    const MsEndgameLimits limits = {.layouts = 10000, memo_bits, MS_WINS_BUDGET};
    ranking->has_tried_endgame = true;
    if (!ms_endgame_begin(outlook->call, outlook->position, &outlook->count, limits,
                          &ranking->endgame))
      return false;
  }
  if (!cell->has_win_chance)
    cell->win_chance = ranking->endgame ? ms_win_chance(ranking->endgame, cell->place) : -1;
  cell->has_win_chance = true;
  return outlook->call->error == MS_OK;
}
