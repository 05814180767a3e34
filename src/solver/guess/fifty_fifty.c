/*
 * 50/50s: guesses that cannot be avoided.
 *
 * Take some cells in two colours, such that swapping mines on one colour for mines on the other
 * changes neither the total nor any number that could ever show outside them. Then nothing but
 * opening one of them tells the two apart. Waiting cannot help, while opening one now may help
 * elsewhere.
 *
 *     ? 1     One of these two cells is a mine. Both clues are beside both, and so cannot say
 *     ? 1     which. No other cell is beside either.
 *
 * Such cells are a chain, and their colours are the signs 1 and -1. A witness is a cell outside the
 * chain whose number the swap would change.
 */
#include "solver/guess/fifty_fifty.h"

#include "solver/count/count.h"

enum { LONGEST_CHAIN = 16, MOST_WITNESSES = 2 };

typedef struct Chain {
  int size, places[LONGEST_CHAIN], signs[LONGEST_CHAIN];
} Chain;

static int sign_at(const Chain *chain, int place) {
  for (int i = 0; i < chain->size; i++) {
    if (chain->places[i] == place) return chain->signs[i];
  }
  return 0;
}

/* Whether a cell shows, or might yet show, a number that the swap would change. */
static bool is_witness(const MsPosition *position, const Chain *chain, int place) {
  if (position->spots[place].state >= MS_MINE || sign_at(chain, place)) return false;
  int change = 0;
  for (int i = 0; i < 8; i++) change += sign_at(chain, place + position->around[i]);
  return change != 0;
}

/* Whether the swap keeps the total and has no witness. */
static bool is_invisible(const MsPosition *position, const Chain *chain) {
  int total = 0;
  for (int i = 0; i < chain->size; i++) {
    total += chain->signs[i];
    for (int k = 0; k < 8; k++) {
      if (is_witness(position, chain, chain->places[i] + position->around[k])) return false;
    }
  }
  return total == 0;
}

/*
 * A clue with two unknown neighbours has a mine in just one of them. So if one is in the chain, the
 * other joins it in the opposite colour.
 */
static void extend_chain(const MsPosition *position, Chain *chain) {
  for (int i = 0; i < chain->size; i++) {
    for (int k = 0; k < 8; k++) {
      int clue = chain->places[i] + position->around[k];
      if (!ms_is_clue(position, clue) || position->spots[clue].unknown_near != 2) continue;
      for (int n = 0; n < 8 && chain->size < LONGEST_CHAIN; n++) {
        int other = clue + position->around[n];
        if (!ms_is_unknown(position, other) || sign_at(chain, other)) continue;
        chain->places[chain->size] = other;
        chain->signs[chain->size++] = -chain->signs[i];
      }
    }
  }
}

/* Rounding hides whether a probability is exactly a half. This only says where to look. */
static bool is_about_even(double probability) {
  return probability >= 0.499 && probability <= 0.501;
}

/* Whether the chain that clues make from a cell is a 50/50. */
static bool find_chain(const MsPosition *position, int place, Chain *chain) {
  *chain = (Chain){1, {place}, {1}};
  extend_chain(position, chain);
  return is_invisible(position, chain);
}

/* Twins are two unknown cells with no witness. */
static bool are_twins(const MsPosition *position, int one, int other) {
  return one != other && ms_is_unknown(position, one) && ms_is_unknown(position, other) &&
         is_invisible(position, &(Chain){2, {one, other}, {1, -1}});
}

static bool is_settled(const MsPosition *position, int choice) {
  return choice >= 0 && !ms_has_flag(position, choice);
}

/* The choice is the first cell that is offered, or the first without a flag. */
static void offer_cell(const MsPosition *position, int place, int *choice) {
  if (*choice < 0 || (ms_has_flag(position, *choice) && !ms_has_flag(position, place)))
    *choice = place;
}

/*
 * Looks for twins beside a clue that needs one mine. They cannot both be mines. So they are both
 * safe or else a 50/50, and either way nothing is lost by opening one now.
 */
static void offer_twins(const MsPosition *position, int clue, int *choice) {
  for (int i = 0; i < 8; i++) {
    for (int k = 0; k < i && !is_settled(position, *choice); k++) {
      const int one = clue + position->around[k], other = clue + position->around[i];
      if (!are_twins(position, one, other)) continue;
      offer_cell(position, one, choice);
      offer_cell(position, other, choice);
    }
  }
}

MS_PRIVATE bool ms_find_fifty_fifty(MsCall *call, const MsPosition *position,
                                    const double *probabilities, int *place) {
  for (int i = 0; i < position->clue_count && !is_settled(position, *place); i++) {
    int clue = position->clues[i];
    if (ms_need(position, clue) != 1) continue;
    offer_twins(position, clue, place);
    if (!ms_work(call, MS_COST_PAIRS)) return false;
  }
  for (int at = 0; at < position->end && !is_settled(position, *place); at++) {
    if (!is_about_even(probabilities[at])) continue;
    Chain chain;
    if (find_chain(position, at, &chain)) offer_cell(position, at, place);
    if (!ms_work(call, (int64_t)chain.size * MS_COST_CHAIN_CELL)) return false;
  }
  return true;
}

/* A twin shares every neighbour that may be safe, so it is near. Two walled-in cells share none. */
static int find_twin(MsCall *call, const MsPosition *position, int place) {
  bool is_walled_in = true;
  for (int i = 0; i < 8; i++)
    is_walled_in &= position->spots[place + position->around[i]].state >= MS_MINE;
  const int reach = is_walled_in ? position->end : 2 * position->stride + 2;
  const int first = ms_max(place - reach, 0), end = ms_min(place + reach + 1, position->end);
  for (int other = first; other < end; other++) {
    if (are_twins(position, place, other)) return other;
    if (!ms_work(call, MS_COST_CELL)) break;
  }
  return -1;
}

static bool can_both_be(MsCall *call, MsPosition *position, int one, int other, int state,
                        bool *is_possible) {
  const MsMark mark = call->mark;
  const MsCheckpoint before = ms_checkpoint(position);
  MsCount count;
  ms_decide(position, one, state);
  ms_decide(position, other, state);
  ms_propagate(position);
  const bool counted = ms_count_layouts(call, position, MS_COUNT_BUDGET, &count);
  *is_possible = count.layouts.digits > 0;
  ms_restore(position, before);
  ms_rewind(call, mark);
  return counted;
}

MS_PRIVATE bool ms_check_unavoidable(MsCall *call, MsPosition *position, int place,
                                     double probability, bool *is_unavoidable) {
  Chain chain;
  *is_unavoidable = is_about_even(probability) && find_chain(position, place, &chain);
  if (*is_unavoidable || !is_about_even(probability)) return true;
  /* Other clues, or the total, may still put exactly one mine into twins. */
  const int twin = find_twin(call, position, place);
  bool is_possible = twin < 0;
  for (int state = MS_SAFE; state <= MS_MINE && !is_possible; state++) {
    if (!can_both_be(call, position, place, twin, state, &is_possible)) return false;
  }
  *is_unavoidable = !is_possible;
  return call->error == MS_OK;
}

MS_PRIVATE bool ms_decide_fifty_fifty(MsPosition *position, int mine, int safe) {
  if (!ms_is_unknown(position, safe)) return false;
  const Chain pair = {2, {mine, safe}, {1, -1}};
  int witnesses[MOST_WITNESSES], count = 0;
  for (int i = 0; i < 16; i++) {
    int beside = pair.places[i / 8] + position->around[i % 8];
    if (position->spots[beside].state == MS_SAFE || !is_witness(position, &pair, beside)) continue;
    if (ms_is_clue(position, beside) || count == MOST_WITNESSES) return false;
    witnesses[count++] = beside;
  }
  ms_decide(position, mine, MS_MINE);
  ms_decide(position, safe, MS_SAFE);
  for (int i = 0; i < count; i++) ms_decide(position, witnesses[i], MS_MINE);
  return true;
}
