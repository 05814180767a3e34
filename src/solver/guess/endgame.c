/*
 * The exact endgame. The layouts are listed, and the value of a set of them is how many can be won
 * by the best play: opening a cell splits the set by the number that the cell shows, and loses
 * the layouts in which it is a mine.
 */
#include "solver/guess/endgame.h"

#include "base/random.h"

enum { MOST_CELLS = 64, SHOWS_MINE = 9, OUTCOMES };

/*
 * A set is known by a hash of 64 bits. Its low bits choose an entry of the memo. The entry has the
 * hash, with the set's value in place of these bits.
 */
enum { WINS_MASK = 0xffff };

/* The cells are the unknown ones, and after them the safe cells that are beside one of those. */
struct MsEndgame {
  MsCall *call;
  const MsPosition *position;
  int64_t budget, deadline; /* what is left between searches, and the end of it during one */
  int unknown_count, cell_count, *places;
  int layout_count, capacity;
  uint64_t *mines;   /* for each layout, a bit for each unknown cell */
  uint8_t *shows;    /* for each cell, a byte for each layout */
  uint16_t *layouts; /* the set of them all */
  uint64_t *memo, memo_mask;
};

typedef struct Set {
  uint16_t *layouts; /* with room after them for the parts of every deeper split */
  int size;
} Set;

static bool in_time(MsEndgame *endgame, int64_t work) {
  if (!ms_work(endgame->call, work)) endgame->deadline = 0;
  return endgame->call->work < endgame->deadline;
}

static void record_layout(MsEndgame *endgame, const MsPosition *position) {
  MS_ASSERT(endgame->layout_count < endgame->capacity);
  uint64_t mines = 0;
  for (int cell = 0; cell < endgame->cell_count; cell++) {
    const MsSpot *spot = &position->spots[endgame->places[cell]];
    if (spot->state == MS_MINE) mines |= ms_bit(cell);
    endgame->shows[cell * endgame->capacity + endgame->layout_count] =
        spot->state == MS_MINE ? SHOWS_MINE : spot->mines_near;
  }
  endgame->mines[endgame->layout_count++] = mines;
}

/* NOLINTBEGIN(misc-no-recursion): listing and searching go one level deep for each cell. */

static void list_layouts(MsEndgame *endgame, MsPosition *position, int cell) {
  while (cell < endgame->unknown_count && !ms_is_unknown(position, endgame->places[cell])) cell++;
  if (cell == endgame->unknown_count) {
    record_layout(endgame, position);
    return;
  }
  for (int state = MS_SAFE; state <= MS_MINE && in_time(endgame, MS_COST_SUPPOSITION); state++) {
    const MsCheckpoint checkpoint = ms_checkpoint(position);
    ms_decide(position, endgame->places[cell], state);
    ms_propagate(position);
    if (!position->impossible) list_layouts(endgame, position, cell + 1);
    ms_restore(position, checkpoint);
  }
}

/* Whether the cell, when it is safe, can show more than one number. If not, it teaches nothing. */
static bool is_telling(const MsEndgame *endgame, Set set, int cell) {
  const uint8_t *shows = &endgame->shows[(ptrdiff_t)cell * endgame->capacity];
  unsigned seen = 0;
  for (int i = 0; i < set.size && !(seen & (seen - 1)); i++) {
    seen |= 1U << shows[set.layouts[i]] & ~(1U << SHOWS_MINE);
  }
  return seen & (seen - 1);
}

/* Splits a set by what a cell shows. The parts are written to scratch. */
MS_INLINE void split(const MsEndgame *endgame, Set set, int cell, uint16_t *scratch, Set *parts) {
  const uint8_t *shows = &endgame->shows[(ptrdiff_t)cell * endgame->capacity];
  int sizes[OUTCOMES] = {0}, ends[OUTCOMES];
  for (int i = 0; i < set.size; i++) sizes[shows[set.layouts[i]]]++;
  for (int shown = 0, start = 0; shown < OUTCOMES; start += sizes[shown++]) {
    parts[shown] = (Set){scratch + start, sizes[shown]};
    ends[shown] = start;
  }
  for (int i = 0; i < set.size; i++) scratch[ends[shows[set.layouts[i]]]++] = set.layouts[i];
}

static int best_wins(MsEndgame *endgame, Set set, uint16_t *scratch, uint64_t cells,
                     int *best_cell);

/*
 * How many layouts are won after opening a cell. Once that cannot be more than to_beat, it stops
 * and returns some number that is no more either.
 */
static int wins_after(MsEndgame *endgame, Set set, uint16_t *scratch, uint64_t cells, int cell,
                      int to_beat) {
  Set parts[OUTCOMES];
  split(endgame, set, cell, scratch, parts);
  int at_most = set.size - parts[SHOWS_MINE].size;
  for (int shown = 0; shown < SHOWS_MINE && at_most > to_beat; shown++) {
    const Set part = parts[shown];
    if (part.size < 2) continue;
    at_most -=
        part.size - best_wins(endgame, part, scratch + set.size, cells & ~ms_bit(cell), NULL);
  }
  return at_most;
}

/* Tries the safest cells first: none can win more layouts than it survives. */
static int best_guess_wins(MsEndgame *endgame, Set set, uint16_t *scratch, uint64_t cells,
                           uint64_t doubtful, int *best_cell) {
  int mined[MOST_CELLS] = {0};
  for (int i = 0; i < set.size; i++) {
    for (uint64_t bits = endgame->mines[set.layouts[i]] & doubtful; bits; bits &= bits - 1) {
      mined[ms_lowest_bit(bits)]++;
    }
  }
  int best = 1;
  while (doubtful && in_time(endgame, (int64_t)set.size * MS_COST_MOVE_LAYOUT + MS_COST_MOVE)) {
    int cell = ms_lowest_bit(doubtful);
    for (uint64_t bits = doubtful; bits; bits &= bits - 1) {
      if (mined[ms_lowest_bit(bits)] < mined[cell]) cell = ms_lowest_bit(bits);
    }
    if (set.size - mined[cell] <= best) break;
    doubtful ^= ms_bit(cell);
    int wins =
        is_telling(endgame, set, cell) ? wins_after(endgame, set, scratch, cells, cell, best) : 0;
    if (wins <= best) continue;
    best = wins;
    if (best_cell) *best_cell = cell;
  }
  return best;
}

/*
 * How many layouts of a set the best play wins. cells has a bit for each cell that may still tell
 * them apart. A safe cell that does so costs nothing, and is opened before any guess is tried.
 */
static int best_wins(MsEndgame *endgame, Set set, uint16_t *scratch, uint64_t cells,
                     int *best_cell) {
  uint64_t sometimes = 0, always = UINT64_MAX, hash = 0;
  for (int i = 0; i < set.size; i++) {
    sometimes |= endgame->mines[set.layouts[i]];
    always &= endgame->mines[set.layouts[i]];
    hash = (hash + set.layouts[i] + 1) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32;
  }
  hash = ms_scramble(hash);
  uint64_t *entry = &endgame->memo[hash & endgame->memo_mask];
  if (*entry && (*entry ^ hash) <= WINS_MASK) return (int)(*entry & WINS_MASK);
  if (!in_time(endgame, (int64_t)set.size * MS_COST_SET_LAYOUT + MS_COST_SET)) return 1;

  int wins = 0;
  for (uint64_t safe = cells & ~sometimes; safe && !wins; safe &= safe - 1) {
    int cell = ms_lowest_bit(safe);
    cells ^= ms_bit(cell);
    if (is_telling(endgame, set, cell)) wins = wins_after(endgame, set, scratch, cells, cell, 0);
  }
  if (!wins) wins = best_guess_wins(endgame, set, scratch, cells, cells & ~always, best_cell);
  *entry = (hash & ~(uint64_t)WINS_MASK) | (uint64_t)wins;
  return wins;
}

static uint64_t unknown_cells(const MsEndgame *endgame) {
  return endgame->unknown_count == MOST_CELLS ? UINT64_MAX : ms_bit(endgame->unknown_count) - 1;
}

/*
 * How many layouts are won by opening the safe cells from one on, and then a guess, which is -1 for
 * the best one. A player who opens the guess first learns just as much.
 */
static int wins_after_safe_cells(MsEndgame *endgame, Set set, uint16_t *scratch, int safe,
                                 int guess) {
  if (set.size == 0 || !in_time(endgame, (int64_t)set.size * MS_COST_SET_LAYOUT + MS_COST_SET))
    return 0;
  while (safe < endgame->cell_count && !is_telling(endgame, set, safe)) safe++;
  if (safe == endgame->cell_count) {
    return guess < 0 ? best_wins(endgame, set, scratch, unknown_cells(endgame), NULL)
                     : wins_after(endgame, set, scratch, unknown_cells(endgame), guess, 0);
  }
  Set parts[OUTCOMES];
  split(endgame, set, safe, scratch, parts);
  int wins = 0;
  for (int shown = 0; shown < SHOWS_MINE; shown++)
    wins += wins_after_safe_cells(endgame, parts[shown], scratch + set.size, safe + 1, guess);
  return wins;
}

/* NOLINTEND(misc-no-recursion) */

/*
 * The frontier comes first, so that listing meets its dead ends early. Flags come last, since of
 * two cells that are as safe and win as often, the search takes the first.
 */
static void list_cells(MsEndgame *endgame, const MsPosition *position) {
  enum { FRONTIER, INTERIOR, FLAGGED };
  for (int kind = FRONTIER; kind <= FLAGGED; kind++) {
    for (int at = 0; at < position->end; at++) {
      if (ms_is_unknown(position, at) &&
          kind == (ms_has_flag(position, at) ? FLAGGED : ms_is_interior(position, at)))
        endgame->places[endgame->cell_count++] = at;
    }
  }
  for (int i = 0; i < position->decided; i++) {
    const MsSpot *spot = &position->spots[position->trail[i]];
    if (spot->state == MS_SAFE && spot->unknown_near > 0)
      endgame->places[endgame->cell_count++] = position->trail[i];
  }
}

static Set begin_search(MsEndgame *endgame) {
  endgame->deadline = endgame->call->work + endgame->budget;
  return (Set){endgame->layouts, endgame->layout_count};
}

/* Returns the share of the layouts that were won, or -1 if the search was cut short. */
static double end_search(MsEndgame *endgame, int wins) {
  endgame->budget = endgame->deadline - endgame->call->work;
  return endgame->budget > 0 ? (double)wins / endgame->capacity : -1;
}

MS_PRIVATE bool ms_endgame_begin(MsCall *call, MsPosition *position, const MsCount *count,
                                 MsEndgameLimits limits, MsEndgame **begun) {
  MS_ASSERT(limits.layouts <= WINS_MASK);
  *begun = NULL;
  if (position->unknown > MOST_CELLS || count->layouts.exponent > 0 ||
      count->layouts.digits > limits.layouts) {
    return true;
  }
  const int capacity = (int)(count->layouts.digits + 0.5);
  MsEndgame *endgame = ms_allocate(call, 1, sizeof *endgame);
  int *places = ms_allocate(call, 9 * position->unknown, sizeof *places);
  if (!endgame || !places) return false;
  *endgame = (MsEndgame){call,
                         position,
                         limits.budget,
                         .unknown_count = position->unknown,
                         .places = places,
                         .capacity = capacity,
                         .memo_mask = ms_bit(limits.memo_bits) - 1};
  list_cells(endgame, position);
  endgame->mines = ms_allocate(call, capacity, sizeof *endgame->mines);
  endgame->shows = ms_allocate(call, capacity * endgame->cell_count, sizeof *endgame->shows);
  endgame->memo = ms_allocate_zeroed(call, 1 << limits.memo_bits, sizeof *endgame->memo);
  endgame->layouts =
      ms_allocate(call, capacity * (endgame->cell_count + 1), sizeof *endgame->layouts);
  if (!endgame->mines || !endgame->shows || !endgame->memo || !endgame->layouts) return false;

  begin_search(endgame);
  list_layouts(endgame, position, 0);
  if (end_search(endgame, 0) < 0) return call->error == MS_OK;
  MS_ASSERT(endgame->layout_count == capacity);
  for (int i = 0; i < capacity; i++) endgame->layouts[i] = (uint16_t)i;
  *begun = endgame;
  return true;
}

MS_PRIVATE double ms_win_chance(MsEndgame *endgame, int place) {
  int guess = endgame->unknown_count - 1;
  while (guess >= 0 && endgame->places[guess] != place) guess--;
  const Set all = begin_search(endgame);
  return end_search(endgame, wins_after_safe_cells(endgame, all, all.layouts + all.size,
                                                   endgame->unknown_count, guess));
}

MS_PRIVATE double ms_best_win_chance(MsEndgame *endgame, int *place) {
  const Set all = begin_search(endgame);
  int best = -1;
  const double chance = end_search(
      endgame, best_wins(endgame, all, all.layouts + all.size, unknown_cells(endgame), &best));
  if (best < 0 || chance < 0) return -1;
  *place = endgame->places[best];
  /* A riskier cell may win as often. */
  for (int cell = 0; cell < endgame->unknown_count && ms_has_flag(endgame->position, *place);
       cell++) {
    const int other = endgame->places[cell];
    if (!ms_has_flag(endgame->position, other) && ms_win_chance(endgame, other) == chance)
      *place = other;
  }
  return chance;
}
