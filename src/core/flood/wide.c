/* The flood on a wide board, whose words are pieces of pairs of rows. */
#include "base/queue.h"
#include "core/flood/flood.h"
#include "core/flood/pairs.h"
#include "simd/lanes.h"

/* Passes start once the visits reach this share of the band, and stop when fewer words gain. */
enum { PASS_SHARE = 32, FEWEST_VISITS_BEFORE_PASSES = 64 };

typedef struct Wide {
  MsBand band;
  MsQueue queue;
  bool may_pass;
} Wide;

static bool wide_begin(MsCall *call, Wide *flood, const MsBoard *board, uint64_t *passable) {
  if (!ms_band_begin(call, &flood->band, board, passable)) return false;
  flood->may_pass = ms_takes_passes(&flood->band);
  return ms_queue_begin(call, &flood->queue, flood->band.count * flood->band.pairs.span);
}

MS_INLINE void need_neighbours(Wide *flood, int word) {
  if (word < flood->band.inner_first || word >= flood->band.inner_end)
    ms_widen_band(&flood->band, word / flood->band.pairs.span);
}

MS_INLINE uint64_t dry_columns(const MsPairs *pairs, int word) {
  return pairs->upper[word] | pairs->lower[word];
}

MS_INLINE void wet_columns(const MsPairs *pairs, MsQueue *queue, int word, uint64_t columns) {
  pairs->wet[word] |= columns;
  ms_offer(queue, word, columns != 0);
}

MS_INLINE bool is_at_side(uint64_t columns) {
  return columns << 63 | columns >> 63;
}

/*
 * Floods on from a word for as long as each pair has just these columns passable, with walls beside
 * them, and wets the word where that ends. Without this a maze takes three times as long.
 */
MS_INLINE void follow_shaft(const Wide *flood, MsQueue *queue, int word, int step,
                            uint64_t columns) {
  const MsPairs pairs = flood->band.pairs;
  const uint64_t with_walls = MS_WIDEN(columns);
  const int first = ms_max(flood->band.inner_first, pairs.span),
            end = ms_min(flood->band.inner_end, (flood->band.count - 1) * pairs.span);
  for (; word >= first && word < end && (pairs.upper[word] & with_walls) == columns &&
         (pairs.lower[word] & with_walls) == columns;
       word += step) {
    pairs.upper[word] ^= columns;
    pairs.lower[word] ^= columns;
    pairs.wet[word] |= columns;
  }
  wet_columns(&pairs, queue, word, with_walls & (step > 0 ? pairs.upper : pairs.lower)[word]);
}

/* Visits words until the queue is empty or enough have been, and returns how many that was. */
MS_INLINE int visit_pairs(Wide *flood, int enough, int span) {
  const MsPairs pairs = {flood->band.pairs.upper, flood->band.pairs.lower, flood->band.pairs.wet,
                         span};
  const int words = flood->band.count * pairs.span;
  MsQueue queue = flood->queue;
  int visits = 0;
  for (; !ms_is_empty(&queue) && visits < enough; visits++) {
    const int word = ms_take(&queue);
    need_neighbours(flood, word);
    const uint64_t upper = pairs.upper[word], lower = pairs.lower[word];
    uint64_t dry = upper | lower, run = pairs.wet[word] & dry;
    if (dry == UINT64_MAX && run) {
      run = dry; /* along a single row, this is a tenth faster than filling */
    } else {
      MS_FILL_UP(run, dry);
      MS_FILL_DOWN(run, dry);
    }
    pairs.wet[word] |= run;
    pairs.upper[word] = upper & ~run;
    pairs.lower[word] = lower & ~run;
    if (pairs.span > 1 && is_at_side(run)) {
      wet_columns(&pairs, &queue, word - 1, run << 63 & dry_columns(&pairs, word - 1));
      wet_columns(&pairs, &queue, word + 1, run >> 63 & dry_columns(&pairs, word + 1));
    }
    const int above = ms_max(word - pairs.span, -1), below = ms_min(word + pairs.span, words);
    const uint64_t up = MS_WIDEN(run & upper) & pairs.lower[above];
    const uint64_t down = MS_WIDEN(run & lower) & pairs.upper[below];
    const bool goes_straight_on =
        (up | down) == run && (upper & lower & run) == run && !(up && down);
    if (goes_straight_on && run && !is_at_side(run)) {
      follow_shaft(flood, &queue, up ? above : below, up ? -pairs.span : pairs.span, run);
    } else {
      wet_columns(&pairs, &queue, above, up);
      wet_columns(&pairs, &queue, below, down);
    }
  }
  flood->queue = queue;
  return visits;
}

static bool is_wet_pair(const MsPairs *pairs, int pair) {
  uint64_t wet = 0;
  for (int i = 0; i < pairs->span; i++) wet |= pairs->wet[pair * pairs->span + i];
  return wet != 0;
}

/* Passes leave words that are wet but not flooded, or whose neighbour flooded a shared column. */
static void queue_what_is_left(Wide *flood) {
  const MsPairs *pairs = &flood->band.pairs;
  const int first = flood->band.first * pairs->span, end = flood->band.end * pairs->span;
  uint64_t before = 0;
  for (int word = first; word < end; before = pairs->wet[word++]) {
    const uint64_t after = word + 1 < end ? pairs->wet[word + 1] : 0;
    const uint64_t left =
        (pairs->wet[word] | before >> 63 | after << 63) & dry_columns(pairs, word);
    if (left) wet_columns(pairs, &flood->queue, word, left);
  }
}

/*
 * A large flood is mostly open ground, where passing over the whole band with vectors, down and up
 * in turn, makes a click 1.6 times as fast as the queue alone. The queue then does the winding ways
 * that are left.
 */
static bool pass_over_pairs(MsCall *call, Wide *flood) {
  const MsPairs *pairs = &flood->band.pairs;
  flood->may_pass = false; /* once is enough, and keeps many large regions linear */
  for (int gains = INT32_MAX;
       gains > (flood->band.end - flood->band.first) * pairs->span / PASS_SHARE;) {
    if (flood->band.first > 0 && is_wet_pair(pairs, flood->band.first))
      ms_widen_band(&flood->band, flood->band.first);
    if (flood->band.end < flood->band.count && is_wet_pair(pairs, flood->band.end - 1))
      ms_widen_band(&flood->band, flood->band.end - 1);
    const int top = flood->band.first + 1, bottom = flood->band.end - 2;
    if (top > bottom) break;
    gains = flood->band.board->kernels->pass(pairs, top, bottom);
    gains += flood->band.board->kernels->pass(pairs, bottom, top);
    if (!ms_work(call, (int64_t)(bottom - top + 1) * pairs->span * MS_COST_WORD)) return false;
  }
  queue_what_is_left(flood);
  return true;
}

static bool spread_wide(MsCall *call, Wide *flood) {
  for (int visits = 0; !ms_is_empty(&flood->queue);) {
    const int span = flood->band.pairs.span,
              enough = flood->may_pass ? FEWEST_VISITS_BEFORE_PASSES : MS_VISITS_PER_POLL;
    const int done = span == 1 ? visit_pairs(flood, enough, 1) : visit_pairs(flood, enough, span);
    if (!ms_work(call, (int64_t)done * MS_COST_WORD)) return false;
    if (!flood->may_pass) continue;
    visits += done;
    const int band = (flood->band.end - flood->band.first) * span;
    if (visits >= FEWEST_VISITS_BEFORE_PASSES + band / PASS_SHARE && !pass_over_pairs(call, flood))
      return false;
  }
  return true;
}

MS_PRIVATE bool ms_flood_wide(MsCall *call, const MsBoard *board, const int *places, int count,
                              MsChange *reached) {
  Wide flood;
  if (!wide_begin(call, &flood, board, NULL)) return false;
  for (int i = 0; i < count; i++) {
    const int row = places[i] / board->stride, col = places[i] % board->stride;
    const int word = row / 2 * flood.band.pairs.span + col / MS_COLUMNS_PER_WORD;
    need_neighbours(&flood, word);
    const uint64_t *cells_of_row = row % 2 ? flood.band.pairs.lower : flood.band.pairs.upper;
    wet_columns(&flood.band.pairs, &flood.queue, word,
                cells_of_row[word] & ms_bit(col % MS_COLUMNS_PER_WORD));
  }
  if (!spread_wide(call, &flood) || !ms_find_reached(call, &flood.band, reached)) return false;
  for (int i = 0; i < count; i++) reached->cells[places[i] >> 6] |= ms_bit(places[i]);
  return true;
}

MS_PRIVATE bool ms_count_wide_regions(MsCall *call, const MsBoard *board, uint64_t *cells,
                                      int *regions) {
  Wide flood;
  if (!wide_begin(call, &flood, board, cells)) return false;
  while (flood.band.end < flood.band.count) ms_widen_band(&flood.band, flood.band.end);
  for (int word = 0; word < flood.band.count * flood.band.pairs.span; word++) {
    for (uint64_t dry; (dry = dry_columns(&flood.band.pairs, word)); ++*regions) {
      wet_columns(&flood.band.pairs, &flood.queue, word, ms_bit(ms_lowest_bit(dry)));
      if (!spread_wide(call, &flood)) return false;
    }
  }
  return true;
}
