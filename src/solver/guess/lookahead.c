/*
 * Looking one move ahead. The safest cell is often not the best: it may teach nothing, and leave
 * as bad a guess to make next. So for each number that a candidate could show, the position is
 * counted again. The candidate is scored by the probability of surviving both it and the next move,
 * with a bonus for the probability that the next move is no guess at all. A mine that would be met
 * anyway, in a 50/50 later on, is not held against it.
 *
 * Two moves do not see the 50/50s and the dead ends further on. The value of each position does,
 * roughly (value.h), so the score is a weighted geometric mean of the two.
 */
#include "base/maths.h"
#include "solver/guess/guess.h"

/* The network has seen no position with more unknown cells than an expert board. */
enum { INTERIOR_CANDIDATES = 6, MOST_VALUED_CELLS = 480, MOST_VALUED_PLACES = 4096 };

typedef struct Candidates {
  int count, limit, places[MS_MOST_CANDIDATES];
  double merits[MS_MOST_CANDIDATES]; /* descending; among equals, the first offered comes first */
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
  double value;
} Prospect;

static Prospect judge(const MsStrategy *strategy, const MsPosition *position, MsCheckpoint before,
                      const MsCount *count) {
  int safe = 0;
  for (int i = before.decided + 1; i < position->decided; i++) {
    safe += position->spots[position->trail[i]].state == MS_SAFE;
  }
  for (int i = 0; i < count->group_count; i++)
    safe += count->groups[i].probability == 0 ? count->groups[i].size : 0;
  if (safe > 0) return (Prospect){1 - strategy->stall_probability / safe, true, 0};

  double least = count->interior ? count->interior_probability : 1,
         second = count->interior > 1 ? least : 1;
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < ms_min(group->size, 2) && group->probability < second; i++) {
      second = group->probability < least ? least : group->probability;
      if (group->probability < least) least = group->probability;
    }
  }
  if (least == 0 || least == 1)
    return (Prospect){1, true, 0}; /* the interior is safe, or the game won */
  return (Prospect){1 - least - strategy->runner_up_share * (second - least), false, 0};
}

typedef struct Lookahead {
  MsCall *call;
  MsPosition *position;
  const MsStrategy *strategy;
  bool has_values;
  MsWeight layouts;
  int64_t deadline;
} Lookahead;

static bool estimate_value(const Lookahead *look, const MsCount *count, double *value) {
  float features[MS_FEATURES];
  MsActivity activity;
  if (!ms_find_features(look->call, look->position, count, features)) return false;
  ms_run_network(look->strategy->network, features, &activity);
  *value = activity.value;
  return true;
}

/* Counts what has been supposed since the checkpoint, and then takes it back. next may be NULL. */
static bool weigh_supposition(const Lookahead *look, MsCheckpoint before, double *probability,
                              Prospect *next) {
  MsCall *call = look->call;
  const MsMark mark = call->mark;
  MsCount count;
  ms_propagate(look->position);
  bool counted = ms_count_layouts(call, look->position, look->deadline - call->work, &count);
  const bool possible = counted && count.layouts.digits > 0;
  *probability = possible ? ms_share(count.layouts, look->layouts) : 0;
  if (possible && next) {
    *next = judge(look->strategy, look->position, before, &count);
    counted = !look->has_values || estimate_value(look, &count, &next->value);
  }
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
    if (!weigh_supposition(look, before, &probability, NULL)) return false;
    *unavoidable += probability;
  }
  return true;
}

/* A candidate's two-move safety with its bonuses, and the mean value of what it could show. */
typedef struct Rating {
  double safety, value;
} Rating;

/* The rating is 0 if its safety cannot pass to_beat, or if the cell can show only one number. */
static bool rate_cell(const Lookahead *look, int place, double safety, double to_beat,
                      Rating *rating) {
  const MsSpot spot = look->position->spots[place];
  const double bonus = look->strategy->progress_bonus;
  double survival = safety, progress = safety; /* upper bounds, until every number is tried */
  double unavoidable, value = 0;
  int outcomes = 0;
  *rating = (Rating){0, 0};
  if (!count_unavoidable(look, place, &unavoidable)) return false;
  const double credit = 1 + unavoidable / safety;
  for (int mines = 0; mines <= spot.unknown_near; mines++) {
    if (credit * survival * (1 + bonus * progress) <= to_beat) return true;
    double probability;
    Prospect next = {0, false, 0};
    const MsCheckpoint before = ms_checkpoint(look->position);
    ms_reveal(look->position, place, spot.mines_near + mines);
    if (!weigh_supposition(look, before, &probability, &next)) return false;
    survival -= probability * (1 - next.safety);
    progress -= next.progress ? 0 : probability;
    value += probability * next.value;
    outcomes += probability > 0;
  }
  if (outcomes > 1) *rating = (Rating){credit * survival * (1 + bonus * progress), value};
  return true;
}

MS_PRIVATE bool ms_look_ahead(MsCall *call, MsPosition *position, const MsCount *count,
                              const double *probabilities, const MsStrategy *strategy,
                              MsGuess *guess) {
  Candidates list = {.limit = MS_MOST_CANDIDATES};
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < group->size; i++) offer(&list, group->cells[i], 1 - group->probability);
  }
  offer_interior(position, probabilities, &list);

  const bool has_values =
      position->unknown <= MOST_VALUED_CELLS && position->end <= MOST_VALUED_PLACES;
  const Lookahead look = {call,       position,       strategy,
                          has_values, count->layouts, call->work + MS_LOOKAHEAD_BUDGET};
  double best_score = 0, best_safety = 0;
  guess->place = list.places[0];
  for (int i = 0; i < list.count; i++) {
    if (best_score > 0 && list.merits[i] < strategy->nearly_safest * list.merits[0]) break;
    const double to_beat = best_safety * (has_values ? strategy->nearly_best : 1);
    Rating rating;
    if (!rate_cell(&look, list.places[i], list.merits[i], to_beat, &rating)) break;
    if (rating.safety <= to_beat) continue;
    guess->rivals[guess->rival_count++] = list.places[i];
    if (rating.safety > best_safety) best_safety = rating.safety;
    const double score =
        rating.safety *
        (has_values ? ms_power(rating.value / rating.safety, strategy->value_share) : 1);
    if (score <= best_score) continue;
    best_score = score;
    guess->place = list.places[i];
    guess->value = has_values ? rating.value : -1;
  }
  ms_recover(call, MS_OVER_BUDGET); /* the best so far will do */
  return call->error == MS_OK;
}
