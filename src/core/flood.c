/*
 * The search a word at a time.
 *
 * A word is in the queue exactly while some cell of it is both reached and passable. A visit
 * fills the passable runs that hold such cells, takes them out of passable, and marks their
 * neighbours as reached. Every visit uses up a cell, so even a maze takes linear time.
 *
 * A click's two planes are set up in a band that widens as the flood nears its ends, so that a
 * small flood on a large board stays cheap.
 */
#include "core/search.h"

enum {
  BAND_STEP = 64,
  LONGEST_SHAFT = 64,
  VISITS_PER_POLL = 1024,
  WORK_PER_POLL = MS_COST_WORD * VISITS_PER_POLL
};

/* In rows shorter than this, growing by a cell at a time is cheaper than filling runs. */
enum { SHORT_RUN = 32 };

MS_PRIVATE bool ms_flood_begin(MsCall *call, MsFlood *flood, const MsBoard *board,
                               uint64_t *passable) {
  int ring = 4;
  while (ring <= board->words) ring *= 2;
  *flood = (MsFlood){.board = board, .mask = (unsigned)ring - 1};
  flood->queue = ms_allocate(call, ring, sizeof *flood->queue);
  if (!flood->queue) return false;

  if (passable) {
    flood->passable = passable;
    flood->reached = ms_plane(call, board);
    flood->end = flood->inner_end = board->words;
    return flood->reached != NULL;
  }
  flood->passable = ms_allocate_plane(call, board);
  flood->reached = ms_allocate_plane(call, board);
  return flood->passable && flood->reached;
}

static void set_up_words(const MsFlood *flood, int first, int end) {
  const MsBoard *board = flood->board;
  uint64_t *passable = flood->passable, *reached = flood->reached;
  const uint64_t *open = board->open, *flag = board->flag;
  ms_dilate(board->mine, board->stride, first, end, passable);
  for (int word = first; word < end; word++) {
    passable[word] = ~(passable[word] | open[word] | flag[word]);
    reached[word] = 0;
  }
}

MS_INLINE bool is_in_band(const MsFlood *flood, int word) {
  return word >= flood->inner_first && word < flood->inner_end;
}

/* Makes the band hold a word and all its neighbours. */
static void widen_band(MsFlood *flood, int word) {
  const int margin = flood->board->margin, words = flood->board->words;
  int first = ms_max(word - margin - BAND_STEP, 0), end = ms_min(word + margin + BAND_STEP, words);
  if (flood->end == 0) flood->first = flood->end = first;
  if (first < flood->first) {
    set_up_words(flood, first, flood->first);
    flood->first = first;
  }
  if (end > flood->end) {
    set_up_words(flood, flood->end, end);
    flood->end = end;
  }
  flood->inner_first = flood->first == 0 ? 0 : flood->first + margin;
  flood->inner_end = flood->end == words ? words : flood->end - margin;
}

/* The runs of passable that hold a seed. A carry fills them upwards; doubling shifts, downwards. */
MS_INLINE uint64_t fill_runs(uint64_t seeds, uint64_t passable) {
  uint64_t run = (((seeds + passable) ^ passable) & passable) | seeds;
  if (!(run >> 1 & passable & ~run)) return run;
  run |= run >> 1 & passable;
  passable &= passable >> 1;
  run |= run >> 2 & passable;
  passable &= passable >> 2;
  run |= run >> 4 & passable;
  passable &= passable >> 4;
  run |= run >> 8 & passable;
  passable &= passable >> 8;
  run |= run >> 16 & passable;
  passable &= passable >> 16;
  return run | (run >> 32 & passable);
}

/* The queue, and a copy of the flood's pointers that no store can alias. */
typedef struct Walk {
  uint64_t *passable, *reached;
  int *queue;
  unsigned mask, head, tail;
} Walk;

/* Marks cells of a word as reached, and queues it if need be. It has no branch to miss. */
MS_INLINE void reach(Walk *walk, ptrdiff_t word, uint64_t cells) {
  uint64_t passable = walk->passable[word], before = walk->reached[word];
  walk->reached[word] = before | cells;
  walk->queue[walk->tail & walk->mask] = (int)word;
  walk->tail += ((before & passable) == 0) & ((cells & passable) != 0);
}

MS_INLINE uint64_t widen(uint64_t cells) {
  return cells << 1 | cells | cells >> 1;
}

/* On a narrow board, all neighbours of a word's cells lie in it and the two words beside it. */
MS_INLINE void visit_narrow(Walk *walk, ptrdiff_t word, int stride) {
  uint64_t passable = walk->passable[word], run, beside = walk->reached[word];
  do {
    run = stride < SHORT_RUN ? beside & passable : fill_runs(beside & passable, passable);
    beside = widen(run) | (run | run << 1 | run << 2) << (stride - 1) |
             (run | run >> 1 | run >> 2) >> (stride - 1);
  } while (beside & passable & ~run);
  walk->passable[word] = passable & ~run;
  walk->reached[word] |= beside;
  uint64_t before = run << (63 - stride), after = run >> (63 - stride);
  reach(walk, word - 1, before | before << 1 | before << 2 | run << 63);
  reach(walk, word + 1, after | after >> 1 | after >> 2 | run >> 63);
}

/* Reaches the cells that lie step - 1, step and step + 1 places after those of run. */
MS_INLINE void reach_row(Walk *walk, ptrdiff_t word, uint64_t run, int step) {
  int shift = (step - 1) & 63;
  word += (step - 1) >> 6;
  uint64_t low = run | run << 1 | run << 2, high = run >> 63 | run >> 62;
  reach(walk, word, low << shift);
  reach(walk, word + 1, high << shift | low >> 1 >> (63 - shift));
  if (shift == 63) reach(walk, word + 2, high >> 1);
}

/*
 * Spreads up or down from a cell for as long as the way is one cell wide, and returns the last
 * cell. There a visit would handle a whole word to gain one bit.
 */
MS_OUT_OF_LINE int follow_shaft(const MsFlood *flood, int place, int step) {
  uint64_t *passable = flood->passable, *reached = flood->reached;
  for (int left = LONGEST_SHAFT; left > 0; left--, place += step) {
    int word = (place + step) >> 6;
    uint64_t cell = ms_bit(place + step), row = widen(cell);
    bool spans_two_words = cell == ms_bit(0) || cell == ms_bit(63);
    if (spans_two_words || !is_in_band(flood, word)) break;
    if ((passable[word] & row) != cell || reached[word] & cell) break;
    passable[word] ^= cell;
    reached[word] |= row;
  }
  return place;
}

MS_INLINE void visit_wide(const MsFlood *flood, Walk *walk, int word, int stride) {
  uint64_t passable = walk->passable[word];
  uint64_t run = fill_runs(walk->reached[word] & passable, passable);
  walk->passable[word] = passable & ~run;
  walk->reached[word] |= widen(run);
  if (run & 1) reach(walk, word - 1, run << 63);
  if (run >> 63) reach(walk, word + 1, 1);
  if (walk->head == walk->tail && !(run & (run - 1))) {
    for (int step = -stride; step <= stride; step += 2 * stride) {
      int last = follow_shaft(flood, 64 * word + ms_lowest_bit(run), step);
      reach_row(walk, last >> 6, ms_bit(last), step);
    }
  } else {
    reach_row(walk, word, run, stride);
    reach_row(walk, word, run, -stride);
  }
}

MS_INLINE bool walk_from(MsCall *call, MsFlood *flood, int place, bool narrow) {
  const int stride = flood->board->stride;
  Walk walk = {flood->passable, flood->reached, flood->queue, flood->mask, 0, 0};
  reach(&walk, place >> 6, ms_bit(place));
  while (walk.head != walk.tail) {
    int word = walk.queue[walk.head++ & walk.mask];
    if (!is_in_band(flood, word)) widen_band(flood, word);
    if (narrow) {
      visit_narrow(&walk, word, stride);
    } else {
      visit_wide(flood, &walk, word, stride);
    }
    if (walk.head % VISITS_PER_POLL == 0 && !ms_work(call, WORK_PER_POLL)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_flood_from(MsCall *call, MsFlood *flood, int place) {
  if (!is_in_band(flood, place >> 6)) widen_band(flood, place >> 6);
  if (flood->board->stride < 64) return walk_from(call, flood, place, true);
  return walk_from(call, flood, place, false);
}
