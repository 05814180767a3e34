/* Making planes. */
#include "core/board.h"

MS_PRIVATE bool ms_allocate_planes(MsCall *call, MsBoard *board) {
  MS_ASSERT(board->height > 0 && board->width > 0 && board->height <= MS_MAX_CELLS / board->width);
  board->words = ms_whole_blocks((ms_end_place(board) + 63) / 64);
  board->margin = ms_whole_blocks(board->stride / 64 + 3);
  board->mine = ms_allocate_plane(call, board);
  board->open = ms_allocate(call, 2 * board->words, sizeof *board->open);
  if (!board->mine || !board->open) return false;
  board->flag = board->open + board->words;
  return true;
}

MS_PRIVATE bool ms_board_empty(MsCall *call, MsBoard *board, int height, int width) {
  board->kernels = ms_kernels(0);
  ms_size_board(board, height, width);
  if (!ms_allocate_planes(call, board)) return false;
  size_t size = (size_t)board->words * sizeof *board->mine;
  memset(board->mine, 0, size);
  memset(board->open, 0, size);
  int end = ms_end_place(board);
  for (int place = width; place < end; place += board->stride) {
    ms_flip(board->open, place);
    if (!ms_work(call, MS_COST_BYTE)) return false;
  }
  for (int place = end; place < 64 * board->words; place = (place | 63) + 1) {
    board->open[place / 64] |= UINT64_MAX << place % 64;
  }
  memcpy(board->flag, board->open, size);
  return true;
}

MS_PRIVATE uint64_t *ms_zeroed_plane(MsCall *call, const MsBoard *board) {
  uint64_t *plane = ms_allocate_zeroed(call, board->words + 2 * board->margin, sizeof *plane);
  return plane ? plane + board->margin : NULL;
}

MS_PRIVATE int ms_classify(MsCall *call, const MsBoard *board, const char *cells, char *copy) {
  const int size = ms_end_place(board), last = (size - 1) / 64, spare = -size & 63;
  const int last_block = board->words - MS_BLOCK;
  const MsPlanes planes = ms_planes_from(board, 0);
  memset(planes.mine + last_block, 0, MS_BLOCK * sizeof *planes.mine);
  memset(planes.open + last_block, 0xff, MS_BLOCK * sizeof *planes.open);
  memset(planes.flag + last_block, 0xff, MS_BLOCK * sizeof *planes.flag);
  char padded[64];
  if (size < 64) {
    memset(padded, 0, sizeof padded);
    memcpy(padded + spare, cells, (size_t)size);
  }
  int guards =
      board->kernels->classify(size < 64 ? padded : cells, ms_max(size, 64), &planes, copy);
  /* The last word starts with some bytes that are not its own. */
  guards -= ms_popcount(ms_guards(board, last) & (ms_bit(spare) - 1));
  planes.mine[last] >>= spare;
  planes.open[last] = ~(~planes.open[last] >> spare);
  planes.flag[last] = ~(~planes.flag[last] >> spare);
  return ms_work(call, (int64_t)last * MS_COST_WORD) ? guards - (board->height - 1) : -1;
}
