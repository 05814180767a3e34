/* The flood on a narrow board, where a word holds whole rows and touches only the two beside it. */
#include "core/flood/flood.h"

enum { WIDEST_NARROW_BOARD = 31 };

/* Some cells and their neighbours in the same word. */
MS_INLINE uint64_t grow_narrow(uint64_t cells, int stride) {
  return cells << 1 | cells | cells >> 1 | (cells | cells << 1 | cells << 2) << (stride - 1) |
         (cells | cells >> 1 | cells >> 2) >> (stride - 1);
}

/* Floods one word. Here wet is every cell in or beside the flood. */
MS_INLINE void visit_narrow(uint64_t *passable, uint64_t *wet, int stride) {
  uint64_t run, reached = *wet;
  do {
    /* Two steps at a time halve the branches that the processor can miss. */
    run = grow_narrow(reached & *passable, stride) & *passable;
    reached = grow_narrow(run, stride);
  } while (reached & *passable & ~run);
  *passable &= ~run;
  const uint64_t before = run << (63 - stride), after = run >> (63 - stride);
  wet[-1] |= before | before << 1 | before << 2 | run << 63;
  wet[0] |= reached;
  wet[1] |= after | after >> 1 | after >> 2 | run >> 63;
}

/*
 * The queue is just the range of words from word to last. Going back a word takes a visit, which
 * pays for passing that word again on the way forward.
 */
MS_INLINE bool spread_narrow(MsCall *call, uint64_t *passable, uint64_t *wet, int stride, int word,
                             int last) {
  for (unsigned visits = 1; word <= last; word++) {
    for (; wet[word] & passable[word]; word--) {
      visit_narrow(passable + word, wet + word, stride);
      last = ms_max(last, word + 1);
      if (visits++ % MS_VISITS_PER_POLL == 0 &&
          !ms_work(call, (int64_t)MS_VISITS_PER_POLL * MS_COST_CELL))
        return false;
    }
  }
  return true;
}

MS_PRIVATE bool ms_flood(MsCall *call, const MsBoard *board, const int *places, int count,
                         MsChange *reached) {
  MS_ASSERT(count > 0);
  if (board->width > WIDEST_NARROW_BOARD) return ms_flood_wide(call, board, places, count, reached);
  const MsPlanes planes = ms_planes_from(board, 0);
  uint64_t *passable = ms_allocate_plane(call, board), *wet = ms_allocate_plane(call, board);
  if (!passable || !wet) return false;
  board->kernels->find_passable(&planes, board->stride, board->words, passable);
  for (int word = 0; word < board->words; word += MS_BLOCK)
    memset(wet + word, 0, MS_BLOCK * sizeof *wet);
  int first = board->words, last = 0;
  for (int i = 0; i < count; i++) {
    wet[places[i] >> 6] |= ms_bit(places[i]);
    first = ms_min(first, places[i] >> 6);
    last = ms_max(last, places[i] >> 6);
  }
  *reached = (MsChange){wet, 0, board->words};
  return spread_narrow(call, passable, wet, board->stride, first, last);
}

MS_PRIVATE bool ms_count_regions(MsCall *call, const MsBoard *board, uint64_t *cells,
                                 int *regions) {
  if (board->width > WIDEST_NARROW_BOARD) return ms_count_wide_regions(call, board, cells, regions);
  uint64_t *wet = ms_zeroed_plane(call, board);
  if (!wet) return false;
  for (int word = 0; word < board->words; word++) {
    for (; cells[word]; ++*regions) {
      wet[word] |= ms_bit(ms_lowest_bit(cells[word]));
      if (!spread_narrow(call, cells, wet, board->stride, word, word) ||
          !ms_work(call, MS_COST_CELL))
        return false;
    }
  }
  return true;
}
