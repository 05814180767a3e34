/*
 * Looking one move ahead. The safest cell is often not the best: it may teach nothing, and leave
 * as bad a guess to make next. So for each number that a candidate could show, the position is
 * counted again, and the candidate is scored by the chance of surviving both it and the next move,
 * with a bonus for the chance that the next move is no guess at all. Risk that would have to be
 * run anyway, in a forced guess later on, is not held against it.
 */
#include "solver/guess.h"

enum { MOST_CANDIDATES = 24, INTERIOR_CANDIDATES = 6, LOOKAHEAD_BUDGET = 50000000 };

/* Tuned on expert games. A candidate is at least this safe, compared with the safest cell. */
#define NEARLY_SAFEST 0.88
#define PROGRESS_BONUS 0.1
/* The next move's risk leans this far to the second safest cell, as the safest may be useless. */
#define RUNNER_UP_SHARE 0.4
/* Progress by a single safe cell often leads straight to another guess. */
#define RISK_OF_STALLING 0.04

typedef struct Candidates {
  int count, limit, places[MOST_CANDIDATES];
  double merits[MOST_CANDIDATES]; /* descending; among equals, the first offered comes first */
} Candidates;

static void offer(Candidates *list, int place, double merit) {
  if (list->count == list->limit && merit <= list->merits[list->count - 1]) return;
  if (list->count < list->limit) list->count++;
  int at = list->count - 1;
  for (; at > 0 && merit > list->merits[at - 1]; at--) {
    list->places[at] = list->places[at - 1];
    list->merits[at] = list->merits[at - 1];
  }
  list->places[at] = place;
  list->merits[at] = merit;
}

/* Interior cells are all as safe, so those most likely to open their neighbours stand for them. */
static void offer_interior(const MsPosition *position, const double *risks, Candidates *list) {
  Candidates best = {.limit = INTERIOR_CANDIDATES};
  unsigned remote_kinds = 0;
  for (int place = 0; place < position->end; place++) {
    if (!ms_is_unknown(position, place) || !ms_is_interior(position, place)) continue;
    double all_safe = 1;
    bool remote = true;
    for (int i = 0; i < 8; i++) {
      int near = place + position->around[i];
      if (!ms_is_unknown(position, near)) continue;
      all_safe *= 1 - risks[near];
      remote = remote && risks[near] == risks[place];
    }
    /* Far from every clue, cells with as many neighbours are alike. */
    unsigned kind = (unsigned)remote << position->spots[place].unknown_near;
    if (!(remote_kinds & kind)) offer(&best, place, all_safe);
    remote_kinds |= kind;
  }
  for (int i = 0; i < best.count; i++) offer(list, best.places[i], 1 - risks[best.places[i]]);
}

typedef struct Prospect {
  double safety; /* of the next move */
  bool progress; /* it is no guess */
} Prospect;

static Prospect judge(const MsPosition *position, MsCheckpoint before, const MsOdds *odds) {
  int safe = 0;
  for (int i = before.decided + 1; i < position->decided; i++) {
    safe += position->spots[position->trail[i]].state == MS_SAFE;
  }
  for (int i = 0; i < odds->group_count; i++)
    safe += odds->groups[i].risk == 0 ? odds->groups[i].size : 0;
  if (safe > 0) return (Prospect){1 - RISK_OF_STALLING / safe, true};

  double least = odds->interior ? odds->interior_risk : 1, second = odds->interior > 1 ? least : 1;
  for (const MsGroup *group = odds->groups; group < odds->groups + odds->group_count; group++) {
    for (int i = 0; i < ms_min(group->size, 2) && group->risk < second; i++) {
      second = group->risk < least ? least : group->risk;
      if (group->risk < least) least = group->risk;
    }
  }
  if (least == 0 || least == 1)
    return (Prospect){1, true}; /* the interior is safe, or the game won */
  return (Prospect){1 - least - RUNNER_UP_SHARE * (second - least), false};
}

typedef struct Lookahead {
  MsCall *call;
  MsPosition *position;
  MsWeight layouts;
  int64_t deadline;
} Lookahead;

/* Counts what has been supposed since the checkpoint, and then takes it back. */
static bool weigh_supposition(const Lookahead *look, MsCheckpoint before, double *chance,
                              Prospect *next) {
  MsCall *call = look->call;
  const MsMark mark = call->mark;
  MsOdds odds;
  ms_propagate(look->position);
  bool counted = ms_count_odds(call, look->position, look->deadline - call->work, &odds);
  bool possible = counted && odds.layouts.digits > 0;
  *chance = possible ? ms_share(odds.layouts, look->layouts) : 0;
  *next = possible ? judge(look->position, before, &odds) : (Prospect){0, false};
  ms_restore(look->position, before);
  ms_rewind(call, mark);
  return counted;
}

/* The chance that the cell is the mine of a pair which would end as a forced guess anyway. */
static bool count_unavoidable(const Lookahead *look, int place, double *unavoidable) {
  MsPosition *position = look->position;
  const MsCheckpoint before = ms_checkpoint(position);
  *unavoidable = 0;
  for (int direction = 0; direction < 8; direction += 2) {
    int other = place + ms_neighbour(position->stride, direction);
    if (!ms_suppose_forced_pair(position, place, other)) continue;
    double chance;
    Prospect next;
    if (!weigh_supposition(look, before, &chance, &next)) return false;
    *unavoidable += chance;
  }
  return true;
}

/* Sets *score to 0 if it cannot pass to_beat, or if the cell can show only one number. */
static bool score_cell(const Lookahead *look, int place, double safety, double to_beat,
                       double *score) {
  const MsSpot spot = look->position->spots[place];
  const MsCheckpoint before = ms_checkpoint(look->position);
  double survival = safety, progress = safety; /* upper bounds, until every number is tried */
  int outcomes = 0;
  *score = 0;
  for (int mines = 0; mines <= spot.unknown_near; mines++) {
    if (survival * (1 + PROGRESS_BONUS * progress) <= to_beat) return true;
    double chance;
    Prospect next;
    ms_reveal(look->position, place, spot.mines_near + mines);
    if (!weigh_supposition(look, before, &chance, &next)) return false;
    survival -= chance * (1 - next.safety);
    progress -= next.progress ? 0 : chance;
    outcomes += chance > 0;
  }
  if (outcomes > 1) *score = survival * (1 + PROGRESS_BONUS * progress);
  return true;
}

MS_PRIVATE bool ms_look_ahead(MsCall *call, MsPosition *position, const MsOdds *odds,
                              const double *risks, int *place) {
  Candidates list = {.limit = MOST_CANDIDATES};
  for (const MsGroup *group = odds->groups; group < odds->groups + odds->group_count; group++) {
    for (int i = 0; i < group->size; i++) offer(&list, group->cells[i], 1 - group->risk);
  }
  offer_interior(position, risks, &list);

  const Lookahead look = {call, position, odds->layouts, call->work + LOOKAHEAD_BUDGET};
  double best = 0;
  *place = list.places[0];
  for (int i = 0; i < list.count && (best == 0 || list.merits[i] >= NEARLY_SAFEST * list.merits[0]);
       i++) {
    double score, unavoidable;
    if (!count_unavoidable(&look, list.places[i], &unavoidable)) break;
    double credit = 1 + unavoidable / list.merits[i];
    if (!score_cell(&look, list.places[i], list.merits[i], best / credit, &score)) break;
    score *= credit;
    if (score <= best) continue;
    best = score;
    *place = list.places[i];
  }
  ms_recover(call, MS_OVER_BUDGET); /* the best so far will do */
  return call->status == MS_OK;
}
