/*
 * The exact endgame. The layouts are listed, and the value of a set of them is how many can be won
 * by the best play: opening a cell splits the set by the number that the cell shows, and loses
 * the layouts in which it is a mine.
 */
#include "base/random.h"
#include "solver/guess/guess.h"

enum { MOST_LAYOUTS = 1000, MOST_CELLS = 64, MEMO_SIZE = 1 << 14 };
enum { SHOWS_MINE = 9, OUTCOMES };

/* Sets are known by a hash alone. A collision could only make for a poorer guess. */
typedef struct Memo {
  uint32_t check;
  int wins;
} Memo;

typedef struct Endgame {
  MsCall *call;
  int64_t deadline;
  int cell_count, places[MOST_CELLS];
  int layout_count, capacity;
  uint64_t *mines; /* for each layout, a bit for each cell */
  uint8_t *shows;  /* for each cell, a byte for each layout */
  Memo *memo;
} Endgame;

typedef struct Set {
  uint16_t *layouts; /* with room after them for the parts of every deeper split */
  int size;
} Set;

static bool in_time(Endgame *endgame, int64_t work) {
  if (!ms_work(endgame->call, work)) endgame->deadline = 0;
  return endgame->call->work < endgame->deadline;
}

static void record_layout(Endgame *endgame, const MsPosition *position) {
  MS_ASSERT(endgame->layout_count < endgame->capacity);
  uint64_t mines = 0;
  for (int cell = 0; cell < endgame->cell_count; cell++) {
    const MsSpot *spot = &position->spots[endgame->places[cell]];
    mines |= (uint64_t)(spot->state == MS_MINE) << cell;
    endgame->shows[cell * endgame->capacity + endgame->layout_count] =
        spot->state == MS_MINE ? SHOWS_MINE : spot->mines_near;
  }
  endgame->mines[endgame->layout_count++] = mines;
}

/* NOLINTBEGIN(misc-no-recursion): listing and searching go one level deep for each cell. */

static void list_layouts(Endgame *endgame, MsPosition *position, int cell) {
  while (cell < endgame->cell_count && !ms_is_unknown(position, endgame->places[cell])) cell++;
  if (cell == endgame->cell_count) {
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
static bool is_telling(const Endgame *endgame, Set set, int cell) {
  const uint8_t *shows = &endgame->shows[(ptrdiff_t)cell * endgame->capacity];
  unsigned seen = 0;
  for (int i = 0; i < set.size && !(seen & (seen - 1)); i++) {
    seen |= 1U << shows[set.layouts[i]] & ~(1U << SHOWS_MINE);
  }
  return seen & (seen - 1);
}

static int best_wins(Endgame *endgame, Set set, uint16_t *scratch, uint64_t cells, int *best_cell);

/*
 * How many layouts are won after opening a cell. Once that cannot be more than to_beat, it stops
 * and returns some number that is no more either.
 */
static int wins_after(Endgame *endgame, Set set, uint16_t *scratch, uint64_t cells, int cell,
                      int to_beat) {
  const uint8_t *shows = &endgame->shows[(ptrdiff_t)cell * endgame->capacity];
  int sizes[OUTCOMES] = {0}, ends[OUTCOMES];
  for (int i = 0; i < set.size; i++) sizes[shows[set.layouts[i]]]++;
  for (int shown = 0, start = 0; shown < OUTCOMES; start += sizes[shown++]) ends[shown] = start;
  for (int i = 0; i < set.size; i++) scratch[ends[shows[set.layouts[i]]]++] = set.layouts[i];

  int at_most = set.size - sizes[SHOWS_MINE];
  for (int shown = 0; shown < SHOWS_MINE && at_most > to_beat; shown++) {
    if (sizes[shown] < 2) continue;
    Set part = {scratch + ends[shown] - sizes[shown], sizes[shown]};
    at_most -=
        part.size - best_wins(endgame, part, scratch + set.size, cells & ~ms_bit(cell), NULL);
  }
  return at_most;
}

/* Tries the safest cells first: none can win more layouts than it survives. */
static int best_guess_wins(Endgame *endgame, Set set, uint16_t *scratch, uint64_t cells,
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
static int best_wins(Endgame *endgame, Set set, uint16_t *scratch, uint64_t cells, int *best_cell) {
  uint64_t sometimes = 0, always = UINT64_MAX, hash = 0;
  for (int i = 0; i < set.size; i++) {
    sometimes |= endgame->mines[set.layouts[i]];
    always &= endgame->mines[set.layouts[i]];
    hash = (hash + set.layouts[i] + 1) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32;
  }
  hash = ms_scramble(hash);
  Memo *memo = &endgame->memo[hash % MEMO_SIZE];
  if (memo->wins && memo->check == hash >> 32) return memo->wins;
  if (!in_time(endgame, (int64_t)set.size * MS_COST_SET_LAYOUT + MS_COST_SET)) return 1;

  int wins = 0;
  for (uint64_t safe = cells & ~sometimes; safe && !wins; safe &= safe - 1) {
    int cell = ms_lowest_bit(safe);
    cells ^= ms_bit(cell);
    if (is_telling(endgame, set, cell)) wins = wins_after(endgame, set, scratch, cells, cell, 0);
  }
  if (!wins) wins = best_guess_wins(endgame, set, scratch, cells, cells & ~always, best_cell);
  *memo = (Memo){(uint32_t)(hash >> 32), wins};
  return wins;
}

/* NOLINTEND(misc-no-recursion) */

MS_PRIVATE bool ms_search_endgame(MsCall *call, MsPosition *position, const MsCount *count,
                                  MsGuess *guess) {
  if (position->unknown > MOST_CELLS || count->layouts.exponent > 0 ||
      count->layouts.digits > MOST_LAYOUTS) {
    return true;
  }
  Endgame endgame = {.call = call,
                     .deadline = call->work + MS_ENDGAME_BUDGET,
                     .capacity = (int)(count->layouts.digits + 0.5)};
  /* The frontier comes first, so that listing meets its dead ends early. */
  for (int interior = 0; interior <= 1; interior++) {
    for (int at = 0; at < position->end; at++) {
      if (ms_is_unknown(position, at) && ms_is_interior(position, at) == interior)
        endgame.places[endgame.cell_count++] = at;
    }
  }
  endgame.mines = ms_allocate(call, endgame.capacity, sizeof *endgame.mines);
  endgame.shows = ms_allocate(call, endgame.capacity * endgame.cell_count, sizeof *endgame.shows);
  endgame.memo = ms_allocate_zeroed(call, MEMO_SIZE, sizeof *endgame.memo);
  uint16_t *layouts =
      ms_allocate(call, endgame.capacity * (endgame.cell_count + 1), sizeof *layouts);
  if (!endgame.mines || !endgame.shows || !endgame.memo || !layouts) return false;

  list_layouts(&endgame, position, 0);
  MS_ASSERT(endgame.layout_count == endgame.capacity || call->work >= endgame.deadline);
  for (int i = 0; i < endgame.layout_count; i++) layouts[i] = (uint16_t)i;
  int cell = -1;
  const int wins = best_wins(
      &endgame, (Set){layouts, endgame.layout_count}, layouts + endgame.layout_count,
      endgame.cell_count == MOST_CELLS ? UINT64_MAX : ms_bit(endgame.cell_count) - 1, &cell);
  if (cell >= 0 && in_time(&endgame, 0)) {
    guess->place = endgame.places[cell];
    guess->value = (double)wins / endgame.layout_count;
  }
  return call->error == MS_OK;
}
