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
  if (position->spots[place].state > MS_UNKNOWN || sign_at(chain, place)) return false;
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

/*
 * Looks for two cells with no witness, beside a clue that needs one mine. They cannot both be
 * mines. So they are both safe or else a 50/50, and either way nothing is lost by opening one now.
 */
static int find_pair(const MsPosition *position, int clue) {
  for (int i = 0; i < 8; i++) {
    for (int k = 0; k < i; k++) {
      Chain pair = {2, {clue + position->around[k], clue + position->around[i]}, {1, -1}};
      if (ms_is_unknown(position, pair.places[0]) && ms_is_unknown(position, pair.places[1]) &&
          is_invisible(position, &pair)) {
        return pair.places[0];
      }
    }
  }
  return -1;
}

MS_PRIVATE bool ms_find_fifty_fifty(MsCall *call, const MsPosition *position,
                                    const double *probabilities, int *place) {
  for (int i = 0; i < position->clue_count && *place < 0; i++) {
    int clue = position->clues[i];
    if (ms_need(position, clue) != 1) continue;
    *place = find_pair(position, clue);
    if (!ms_work(call, MS_COST_PAIRS)) return false;
  }
  for (int at = 0; at < position->end && *place < 0; at++) {
    if (probabilities[at] < 0.499 || probabilities[at] > 0.501) continue;
    Chain chain = {1, {at}, {1}};
    extend_chain(position, &chain);
    if (is_invisible(position, &chain)) *place = at;
    if (!ms_work(call, (int64_t)chain.size * MS_COST_CHAIN_CELL)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_decide_fifty_fifty(MsPosition *position, int mine, int safe) {
  if (!ms_is_unknown(position, safe)) return false;
  const Chain pair = {2, {mine, safe}, {1, -1}};
  int witnesses[MOST_WITNESSES], count = 0;
  for (int i = 0; i < 16; i++) {
    int beside = pair.places[i / 8] + position->around[i % 8];
    if (!is_witness(position, &pair, beside)) continue;
    if (ms_is_clue(position, beside) || count == MOST_WITNESSES) return false;
    witnesses[count++] = beside;
  }
  ms_decide(position, mine, MS_MINE);
  ms_decide(position, safe, MS_SAFE);
  for (int i = 0; i < count; i++) ms_decide(position, witnesses[i], MS_MINE);
  return true;
}
