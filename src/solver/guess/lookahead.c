/*
 * Looking one move ahead. The safest cell is often not the best: it may teach nothing, and leave
 * as bad a guess to make next. So for each number that a candidate could show, the position is
 * counted again. The candidate is scored by the probability of surviving both it and the next move,
 * with a bonus for the probability that the next move is no guess at all. A mine that would be met
 * anyway, in a 50/50 later on, is not held against it.
 */
#include "solver/guess/guess.h"

enum { MOST_CANDIDATES = 24, INTERIOR_CANDIDATES = 6 };

/* Tuned on expert games. A candidate is at least this safe, compared with the safest cell. */
#define NEARLY_SAFEST 0.88
#define PROGRESS_BONUS 0.1
/* The next move's safety leans this far to the second safest cell, as the safest may be useless. */
#define RUNNER_UP_SHARE 0.4
/* Progress by a single safe cell often leads straight to another guess. */
#define STALL_PROBABILITY 0.04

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
static void offer_interior(const MsPosition *position, const double *probabilities,
                           Candidates *list) {
  Candidates best = {.limit = INTERIOR_CANDIDATES};
  unsigned remote_kinds = 0;
  for (int place = 0; place < position->end; place++) {
    if (!ms_is_unknown(position, place) || !ms_is_interior(position, place)) continue;
    double all_safe = 1;
    bool remote = true;
    for (int i = 0; i < 8; i++) {
      int beside = place + position->around[i];
      if (!ms_is_unknown(position, beside)) continue;
      all_safe *= 1 - probabilities[beside];
      remote = remote && probabilities[beside] == probabilities[place];
    }
    /* Far from every clue, cells with as many neighbours are alike. */
    unsigned kind = (unsigned)remote << position->spots[place].unknown_near;
    if (!(remote_kinds & kind)) offer(&best, place, all_safe);
    remote_kinds |= kind;
  }
  for (int i = 0; i < best.count; i++)
    offer(list, best.places[i], 1 - probabilities[best.places[i]]);
}

typedef struct Prospect {
  double safety; /* of the next move */
  bool progress; /* it is no guess */
} Prospect;

static Prospect judge(const MsPosition *position, MsCheckpoint before, const MsCount *count) {
  int safe = 0;
  for (int i = before.decided + 1; i < position->decided; i++) {
    safe += position->spots[position->trail[i]].state == MS_SAFE;
  }
  for (int i = 0; i < count->group_count; i++)
    safe += count->groups[i].probability == 0 ? count->groups[i].size : 0;
  if (safe > 0) return (Prospect){1 - STALL_PROBABILITY / safe, true};

  double least = count->interior ? count->interior_probability : 1,
         second = count->interior > 1 ? least : 1;
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < ms_min(group->size, 2) && group->probability < second; i++) {
      second = group->probability < least ? least : group->probability;
      if (group->probability < least) least = group->probability;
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
static bool weigh_supposition(const Lookahead *look, MsCheckpoint before, double *probability,
                              Prospect *next) {
  MsCall *call = look->call;
  const MsMark mark = call->mark;
  MsCount count;
  ms_propagate(look->position);
  bool counted = ms_count_layouts(call, look->position, look->deadline - call->work, &count);
  bool possible = counted && count.layouts.digits > 0;
  *probability = possible ? ms_share(count.layouts, look->layouts) : 0;
  *next = possible ? judge(look->position, before, &count) : (Prospect){0, false};
  ms_restore(look->position, before);
  ms_rewind(call, mark);
  return counted;
}

/* The probability that the cell is the mine of a pair which would end as a 50/50 anyway. */
static bool count_unavoidable(const Lookahead *look, int place, double *unavoidable) {
  MsPosition *position = look->position;
  *unavoidable = 0;
  for (int direction = 0; direction < 8; direction += 2) {
    int other = place + ms_neighbour(position->stride, direction);
    const MsCheckpoint before = ms_checkpoint(position);
    if (!ms_decide_fifty_fifty(position, place, other)) {
      ms_restore(position, before);
      continue;
    }
    double probability;
    Prospect next;
    if (!weigh_supposition(look, before, &probability, &next)) return false;
    *unavoidable += probability;
  }
  return true;
}

/* Sets *score to 0 if it cannot pass to_beat, or if the cell can show only one number. */
static bool score_cell(const Lookahead *look, int place, double safety, double to_beat,
                       double *score) {
  const MsSpot spot = look->position->spots[place];
  double survival = safety, progress = safety; /* upper bounds, until every number is tried */
  int outcomes = 0;
  *score = 0;
  for (int mines = 0; mines <= spot.unknown_near; mines++) {
    if (survival * (1 + PROGRESS_BONUS * progress) <= to_beat) return true;
    double probability;
    Prospect next;
    const MsCheckpoint before = ms_checkpoint(look->position);
    ms_reveal(look->position, place, spot.mines_near + mines);
    if (!weigh_supposition(look, before, &probability, &next)) return false;
    survival -= probability * (1 - next.safety);
    progress -= next.progress ? 0 : probability;
    outcomes += probability > 0;
  }
  if (outcomes > 1) *score = survival * (1 + PROGRESS_BONUS * progress);
  return true;
}

MS_PRIVATE bool ms_look_ahead(MsCall *call, MsPosition *position, const MsCount *count,
                              const double *probabilities, int *place) {
  Candidates list = {.limit = MOST_CANDIDATES};
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < group->size; i++) offer(&list, group->cells[i], 1 - group->probability);
  }
  offer_interior(position, probabilities, &list);

  const Lookahead look = {call, position, count->layouts, call->work + MS_LOOKAHEAD_BUDGET};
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
  return call->error == MS_OK;
}
