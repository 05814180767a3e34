/* The search a cell at a time. A cell's neighbours are queued only when the walk moves past it. */
#include "core/bfs.h"

enum { FIRST_RING_SIZE = 64 };

static void ripple_visit(MsRipple *ripple, int place) {
  ripple->place = place;
  ripple->adjacent = ms_adjacent_mines(ripple->board, place);
}

MS_PRIVATE bool ms_ripple_begin(MsCall *call, MsRipple *ripple, const MsBoard *board, int place) {
  *ripple = (MsRipple){
      .place = -1, .board = board, .mask = FIRST_RING_SIZE - 1, .queued = 1, .next_depth_step = 1};
  if (ms_test(board->open, place) || ms_test(board->flag, place)) return true;

  ripple->waiting = ms_zeroed_plane(call, board);
  ripple->queue = ms_allocate_zeroed(call, FIRST_RING_SIZE, sizeof *ripple->queue);
  if (!ripple->waiting || !ripple->queue) return false;
  for (int word = 0; word < board->words; word++) {
    ripple->waiting[word] = ms_hidden_safe(board, word);
  }
  ripple->waiting[place >> 6] &= ~ms_bit(place);
  ripple_visit(ripple, place);
  return true;
}

/* Two copies of a ring, end to end, hold every step where the wider mask looks for it. */
static bool ripple_grow(MsCall *call, MsRipple *ripple) {
  int size = ripple->mask + 1;
  int *queue = ms_allocate(call, 2 * size, sizeof *queue);
  if (!queue) return false;
  memcpy(queue, ripple->queue, (size_t)size * sizeof *queue);
  memcpy(queue + size, ripple->queue, (size_t)size * sizeof *queue);
  ripple->queue = queue;
  ripple->mask = 2 * size - 1;
  return true;
}

MS_PRIVATE bool ms_ripple_next(MsCall *call, MsRipple *ripple) {
  int stride = ripple->board->stride;
  if (ripple->adjacent == 0 && !ms_test(ripple->board->mine, ripple->place)) {
    if (ripple->queued - ripple->step + 8 > ripple->mask && !ripple_grow(call, ripple))
      return false;
    unsigned directions = ms_around(ripple->waiting, stride, ripple->place);
    for (; directions; directions &= directions - 1) {
      int neighbour = ripple->place + ms_neighbour(stride, ms_lowest_bit(directions));
      MS_ASSERT(ripple->queued - ripple->step <= ripple->mask);
      ms_flip(ripple->waiting, neighbour);
      ripple->queue[ripple->queued++ & ripple->mask] = neighbour;
    }
  }

  if (++ripple->step == ripple->queued) {
    ripple->place = -1;
    return true;
  }
  if (ripple->step == ripple->next_depth_step) {
    ripple->depth++;
    ripple->next_depth_step = ripple->queued;
  }
  ripple_visit(ripple, ripple->queue[ripple->step & ripple->mask]);
  return true;
}
