/* Allocating planes, and growing a plane by one cell in every direction. */
#include "core/board.h"

MS_PRIVATE bool ms_board_allocate(MsCall *call, MsBoard *board, int height, int width) {
  MS_ASSERT(height > 0 && width > 0 && height <= MS_MAX_CELLS / width);
  board->height = height;
  board->width = width;
  board->stride = width + 1;
  board->words = (ms_end_place(board) + 63) / 64;
  board->margin = (board->stride / 64 + 2 + MS_MARGIN_UNIT) / MS_MARGIN_UNIT * MS_MARGIN_UNIT;
  board->mine = ms_allocate_plane(call, board);
  board->open = ms_allocate(call, 2 * board->words, sizeof *board->open);
  if (!board->mine || !board->open) return false;
  board->flag = board->open + board->words;
  return true;
}

MS_PRIVATE bool ms_board_empty(MsCall *call, MsBoard *board, int height, int width) {
  if (!ms_board_allocate(call, board, height, width)) return false;
  size_t size = (size_t)board->words * sizeof *board->mine;
  memset(board->mine, 0, size);
  memset(board->open, 0, size);
  int end = ms_end_place(board);
  for (int place = width; place < end; place += board->stride) {
    ms_flip(board->open, place);
    if (!ms_work(call, MS_COST_BYTE)) return false;
  }
  if (end % 64) board->open[end / 64] |= UINT64_MAX << end % 64;
  memcpy(board->flag, board->open, size);
  return true;
}

MS_PRIVATE uint64_t *ms_plane(MsCall *call, const MsBoard *board) {
  uint64_t *plane = ms_allocate_zeroed(call, board->words + 2 * board->margin, sizeof *plane);
  return plane ? plane + board->margin : NULL;
}

MS_INLINE uint64_t dilate_vertically(const uint64_t *word, int stride) {
  return ms_window(word, -stride) | *word | ms_window(word, stride);
}

MS_PRIVATE void ms_dilate(const uint64_t *plane, int stride, int first, int end, uint64_t *grown) {
  uint64_t before = dilate_vertically(plane + first - 1, stride);
  uint64_t here = dilate_vertically(plane + first, stride);
  for (int word = first; word < end; word++) {
    uint64_t after = dilate_vertically(plane + word + 1, stride);
    grown[word] = before >> 63 | here << 1 | here | here >> 1 | after << 63;
    before = here;
    here = after;
  }
}
