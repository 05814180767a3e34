/* Finding the rivals. The safest cells are the candidates, and they are rated in that order. */
#include "solver/guess/rivals.h"

enum { MOST_CANDIDATES = 24, INTERIOR_CANDIDATES = 6 };

typedef struct Candidates {
  int count, limit, places[MOST_CANDIDATES];
  double merits[MOST_CANDIDATES]; /* descending; among equals, the first offered comes first */
} Candidates;

static void offer(Candidates *list, const MsPosition *position, int place, double merit) {
  merit *= ms_flag_handicap(position, place);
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

/* Far from every clue, one cell stands for all that have as many unknown neighbours. */
static void offer_interior_cell(const MsPosition *position, const double *probabilities, int place,
                                unsigned *remote_kinds, Candidates *list) {
  double all_safe = 1;
  bool remote = true;
  for (int i = 0; i < 8; i++) {
    int beside = place + position->around[i];
    if (!ms_is_unknown(position, beside)) continue;
    all_safe *= 1 - probabilities[beside];
    remote = remote && probabilities[beside] == probabilities[place];
  }
  const unsigned kind = (unsigned)remote << position->spots[place].unknown_near;
  if (!(*remote_kinds & kind)) offer(list, position, place, all_safe);
  *remote_kinds |= kind;
}

/*
 * The interior cells are many, and all equally safe. So only a few are offered: those that are most
 * likely to have no mine among their unknown neighbours.
 */
static void offer_interior(const MsPosition *position, const double *probabilities,
                           Candidates *list) {
  Candidates best = {.limit = INTERIOR_CANDIDATES};
  unsigned remote_kinds = 0;
  for (int has_flag = 0; has_flag <= 1; has_flag++) {
    for (int place = 0; place < position->end; place++) {
      if (ms_has_flag(position, place) == has_flag && ms_is_unknown(position, place) &&
          ms_is_interior(position, place))
        offer_interior_cell(position, probabilities, place, &remote_kinds, &best);
    }
  }
  for (int i = 0; i < best.count; i++)
    offer(list, position, best.places[i], 1 - probabilities[best.places[i]]);
}

/* A flagged cell is rated after its equals, and gives way to one of them that has no flag. */
static bool yields_to_its_equal(const MsPosition *position, const MsRivals *rivals,
                                MsRatedGuess rival) {
  const double handicap = ms_flag_handicap(position, rival.place);
  for (const MsRatedGuess *other = rivals->at; other < rivals->at + rivals->count; other++) {
    if (other->rating > rival.rating * handicap && other->rating * handicap < rival.rating &&
        !ms_has_flag(position, other->place))
      return true;
  }
  return false;
}

static void add_rival(MsRivals *rivals, MsRatedGuess rival) {
  int at = rivals->count;
  rivals->count += at < MS_MOST_RIVALS;
  for (; at > 0 && rival.rating > rivals->at[at - 1].rating; at--) {
    if (at < MS_MOST_RIVALS) rivals->at[at] = rivals->at[at - 1];
  }
  if (at < MS_MOST_RIVALS) rivals->at[at] = rival;
}

MS_PRIVATE bool ms_list_rivals(const MsOutlook *outlook, const double *probabilities,
                               MsBreadth breadth, MsRivals *rivals) {
  const MsCount *count = &outlook->count;
  Candidates list = {.limit = MOST_CANDIDATES};
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < group->size; i++)
      offer(&list, outlook->position, group->cells[i], 1 - group->probability);
  }
  offer_interior(outlook->position, probabilities, &list);

  /* The safest cell is the answer until some cell gets a rating above 0. */
  *rivals = (MsRivals){1, {{.place = list.places[0], .safety = 1 - probabilities[list.places[0]]}}};
  for (int i = 0; i < list.count; i++) {
    const double to_beat = breadth.rating * rivals->at[0].rating;
    if (to_beat > 0 && list.merits[i] < breadth.safety * list.merits[0]) break;
    MsRatedGuess rival = {.place = list.places[i], .safety = 1 - probabilities[list.places[i]]};
    if (!ms_rate(outlook, &rival, to_beat, 0)) return false;
    if (rival.rating <= to_beat || yields_to_its_equal(outlook->position, rivals, rival)) continue;
    add_rival(rivals, rival);
    while (rivals->count > 1 &&
           rivals->at[rivals->count - 1].rating <= breadth.rating * rivals->at[0].rating)
      rivals->count--;
  }
  return true;
}
