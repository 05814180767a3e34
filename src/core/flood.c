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

enum { BAND_STEP = 64, VISITS_PER_POLL = 4096, WORK_PER_VISIT = 16 };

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
    flood->first = -board->margin;
    flood->end = board->words + board->margin;
    return flood->reached != NULL;
  }
  int size = board->words + 2 * board->margin;
  uint64_t *planes = ms_allocate(call, 2 * size, sizeof *planes);
  if (!planes) return false;
  flood->passable = planes + board->margin;
  flood->reached = flood->passable + size;
  return true;
}

static void set_up_words(MsFlood *flood, int first, int end) {
  const MsBoard *board = flood->board;
  uint64_t *passable = flood->passable, *reached = flood->reached;
  for (int word = first; word < end; word++) passable[word] = reached[word] = 0;
  first = ms_max(first, 0);
  end = ms_min(end, board->words);
  if (first >= end) return;
  ms_dilate(board->mine, board->stride, first, end, passable);
  for (int word = first; word < end; word++) {
    passable[word] = ~(passable[word] | board->open[word] | board->flag[word]);
  }
}

/* Makes the band hold a word and all its neighbours. */
static void widen_band(MsFlood *flood, int word) {
  int margin = flood->board->margin;
  if (flood->first == flood->end) flood->first = flood->end = ms_max(word - BAND_STEP, 0) - margin;
  if (word - margin < flood->first) {
    int first = ms_max(word - BAND_STEP, 0) - margin;
    set_up_words(flood, first, flood->first);
    flood->first = first;
  }
  if (word + margin >= flood->end) {
    int end = ms_min(word + BAND_STEP, flood->board->words) + margin;
    set_up_words(flood, flood->end, end);
    flood->end = end;
  }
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

/* On a narrow board a word holds several rows, and the flood crosses them without the queue. */
MS_INLINE uint64_t fill_word(uint64_t seeds, uint64_t passable, int stride) {
  if (stride >= 32) return fill_runs(seeds, passable);
  for (;;) {
    uint64_t wide = seeds << 1 | seeds | seeds >> 1;
    uint64_t grown = (wide << stride | wide | wide >> stride) & passable;
    if (grown == seeds) return seeds;
    seeds = grown;
  }
}

/* Marks cells of a word as reached and returns the queue's new tail. It has no branch to miss. */
MS_INLINE unsigned reach(const MsFlood *flood, unsigned tail, int word, uint64_t cells) {
  uint64_t passable = flood->passable[word], before = flood->reached[word];
  flood->reached[word] = before | cells;
  flood->queue[tail & flood->mask] = word;
  return tail + (((before & passable) == 0) & ((cells & passable) != 0));
}

/* Reaches the cells that lie offset - 1, offset and offset + 1 places after those of run. */
MS_INLINE unsigned reach_row(const MsFlood *flood, unsigned tail, int word, uint64_t run,
                             int offset) {
  int shift = (offset - 1) & 63;
  word += (offset - 1) >> 6;
  uint64_t low = run | run << 1 | run << 2, high = run >> 63 | run >> 62;
  tail = reach(flood, tail, word, low << shift);
  tail = reach(flood, tail, word + 1, high << shift | low >> 1 >> (63 - shift));
  return shift == 63 ? reach(flood, tail, word + 2, high >> 1) : tail;
}

MS_PRIVATE bool ms_flood_from(MsCall *call, MsFlood *flood, int place) {
  const int stride = flood->board->stride, margin = flood->board->margin;
  widen_band(flood, place >> 6);
  const MsFlood local = *flood; /* a copy that no store can alias stays in registers */
  unsigned head = 0, tail = reach(&local, 0, place >> 6, ms_bit(place));
  while (head != tail) {
    int word = local.queue[head++ & local.mask];
    if (word - margin < flood->first || word + margin >= flood->end) widen_band(flood, word);
    uint64_t passable = local.passable[word];
    uint64_t run = fill_word(local.reached[word] & passable, passable, stride);
    local.passable[word] = passable & ~run;
    local.reached[word] |= run << 1 | run | run >> 1;
    if (run & 1) tail = reach(&local, tail, word - 1, run << 63);
    if (run >> 63) tail = reach(&local, tail, word + 1, 1);
    tail = reach_row(&local, tail, word, run, stride);
    tail = reach_row(&local, tail, word, run, -stride);
    if (head % VISITS_PER_POLL == 0 && !ms_work(call, (int64_t)VISITS_PER_POLL * WORK_PER_VISIT)) return false;
  }
  return ms_work(call, (int64_t)(head % VISITS_PER_POLL) * WORK_PER_VISIT);
}
