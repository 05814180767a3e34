/* From planes to pairs of rows, and back. */
#include "core/flood/pairs.h"

enum { FIRST_BAND_WORDS = 128 };

/* A block of zeros lies on both sides of the words. */
static uint64_t *allocate_pair_words(MsCall *call, int words) {
  uint64_t *before = ms_allocate(call, words + 2 * MS_BLOCK, sizeof *before);
  if (!before) return NULL;
  memset(before, 0, MS_BLOCK * sizeof *before);
  memset(before + MS_BLOCK + words, 0, MS_BLOCK * sizeof *before);
  return before + MS_BLOCK;
}

MS_PRIVATE bool ms_band_begin(MsCall *call, MsBand *band, const MsBoard *board,
                              uint64_t *passable) {
  *band = (MsBand){.board = board,
                   .passable = passable ? passable : ms_allocate_plane(call, board),
                   .is_click = !passable,
                   .count = (board->height + 1) / 2,
                   .used = (board->width + MS_COLUMNS_PER_WORD - 1) / MS_COLUMNS_PER_WORD};
  MsPairs *pairs = &band->pairs;
  pairs->span = ms_takes_passes(band) ? ms_whole_blocks(band->used) : band->used;
  pairs->upper = allocate_pair_words(call, band->count * pairs->span);
  pairs->lower = allocate_pair_words(call, band->count * pairs->span);
  pairs->wet = allocate_pair_words(call, band->count * pairs->span);
  return band->passable && pairs->upper && pairs->lower && pairs->wet;
}

/* The blocks of a plane that hold some pairs. */
static MsChange blocks_of_pairs(const MsBoard *board, int first, int end) {
  const int end_place = ms_min(2 * end * board->stride, ms_end_place(board));
  return (MsChange){NULL, ms_block_start(2 * first * board->stride / 64),
                    ms_whole_blocks((end_place + 63) / 64)};
}

MS_INLINE void split_row(const uint64_t *plane, int place, int used, uint64_t last_columns,
                         uint64_t *words) {
  for (int i = 0; i < used - 1; i++, place += MS_COLUMNS_PER_WORD)
    words[i] = ms_window(plane, place);
  words[used - 1] = ms_window(plane, place) & last_columns;
}

/* A copy of this for pairs of one word, and of merging and visiting, gains a tenth on 50 by 50. */
MS_INLINE void split_rows(const MsBand *band, int first, int end, int used, int span) {
  const int stride = band->board->stride, height = band->board->height;
  const uint64_t *plane = band->passable,
                 last_columns = ms_bit(band->board->width - (used - 1) * MS_COLUMNS_PER_WORD) - 1;
  uint64_t *upper = band->pairs.upper + first * span, *lower = band->pairs.lower + first * span;
  for (int row = 2 * first; row < 2 * end; row += 2, upper += span, lower += span) {
    split_row(plane, row * stride, used, last_columns, upper);
    if (row + 1 < height) split_row(plane, (row + 1) * stride, used, last_columns, lower);
  }
}

static void make_pairs(const MsBand *band, int first, int end) {
  const MsBoard *board = band->board;
  const MsPairs *pairs = &band->pairs;
  if (band->is_click) {
    const MsChange blocks = blocks_of_pairs(board, first, end);
    const MsPlanes planes = ms_planes_from(board, blocks.first);
    board->kernels->find_passable(&planes, board->stride, blocks.end - blocks.first,
                                  band->passable + blocks.first);
  }
  const int span = pairs->span, used = band->used;
  const size_t size = (size_t)((end - first) * span) * sizeof *pairs->wet;
  memset(pairs->wet + first * span, 0, size);
  if (used < span) memset(pairs->upper + first * span, 0, size);
  if (used < span || 2 * end > board->height) memset(pairs->lower + first * span, 0, size);
  if (span == 1) {
    split_rows(band, first, end, 1, 1);
  } else {
    split_rows(band, first, end, used, span);
  }
}

/* It grows by half at least, so seldom. */
MS_PRIVATE void ms_widen_band(MsBand *band, int pair) {
  const int span = band->pairs.span,
            reach = 1 + ms_max(FIRST_BAND_WORDS / 2 / span, (band->end - band->first) / 2);
  const int first = ms_max(pair - reach, 0), end = ms_min(pair + 1 + reach, band->count);
  if (band->end == 0) band->first = band->end = first;
  if (first < band->first) {
    make_pairs(band, first, band->first);
    band->first = first;
  }
  if (end > band->end) {
    make_pairs(band, band->end, end);
    band->end = end;
  }
  band->inner_first = (band->first + (band->first > 0)) * span;
  band->inner_end = (band->end - (band->end < band->count)) * span;
}

MS_INLINE void intersect_block(uint64_t *restrict cells, const uint64_t *restrict others) {
  for (int i = 0; i < MS_BLOCK; i++) cells[i] &= others[i];
}

MS_INLINE void merge_row(uint64_t *plane, int place, const uint64_t *words, int count) {
  uint64_t *to = plane + (place >> 6), bits = *to;
  for (int i = 0; i < count - 1; i++, place += MS_COLUMNS_PER_WORD) {
    bits |= words[i] << (place & 63);
    if ((place & 63) == 0) continue; /* the next piece starts in the same word */
    *to++ = bits;
    bits = words[i] >> (-place & 63);
  }
  to[0] = bits | words[count - 1] << (place & 63);
  to[1] = words[count - 1] >> 1 >> (~place & 63);
}

MS_INLINE void merge_rows(const MsBand *band, uint64_t *plane, int used, int span) {
  const int stride = band->board->stride, end = ms_min(2 * band->end, band->board->height);
  const uint64_t *wet = band->pairs.wet;
  for (int row = 2 * band->first; row < end; row++)
    merge_row(plane, row * stride, wet + (row >> 1) * span, used);
}

/* The flooded cells are the passable ones in wet columns. */
MS_PRIVATE bool ms_find_reached(MsCall *call, const MsBand *band, MsChange *reached) {
  const MsBoard *board = band->board;
  *reached = blocks_of_pairs(board, band->first, band->end);
  reached->cells = ms_allocate(call, reached->end + 1, sizeof *reached->cells);
  if (!reached->cells) return false;
  const int first = reached->first, end = reached->end;
  uint64_t *cells = reached->cells, *flooded = band->passable;
  memset(cells + first, 0, (size_t)(end + 1 - first) * sizeof *cells);
  if (band->pairs.span == 1) {
    merge_rows(band, cells, 1, 1);
  } else {
    merge_rows(band, cells, band->used, band->pairs.span);
  }
  for (int word = first; word < end; word += MS_BLOCK)
    intersect_block(flooded + word, cells + word);
  if (first > 0)
    memset(flooded + first - board->margin, 0, (size_t)board->margin * sizeof *flooded);
  if (end < board->words) memset(flooded + end, 0, (size_t)board->margin * sizeof *flooded);
  board->kernels->dilate(flooded + first, board->stride, end - first, cells + first);
  return true;
}
