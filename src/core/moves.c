/* The rules of the moves, on top of the flood. */
#include "core/moves.h"

#include "core/flood/flood.h"

/* A loop of fixed length over separate arrays is one that compilers turn into vector code. */
MS_INLINE void open_block(uint64_t *restrict cells, uint64_t *restrict open,
                          const uint64_t *restrict flag) {
  for (int i = 0; i < MS_BLOCK; i++) {
    cells[i] &= ~(open[i] | flag[i]);
    open[i] |= cells[i];
  }
}

/*
 * Opens some cells and what a flood from them reaches, but for flagged ones. A flood is never
 * beside a mine, so the only mines among them are those that were clicked.
 */
static bool open_from(MsCall *call, MsBoard *board, const int *places, int count,
                      MsChange *change) {
  if (!ms_flood(call, board, places, count, change)) return false;
  for (int word = change->first; word < change->end; word += MS_BLOCK) {
    open_block(change->cells + word, board->open + word, board->flag + word);
  }
  return true;
}

MS_PRIVATE bool ms_click(MsCall *call, MsBoard *board, int place, MsChange *change) {
  return open_from(call, board, &place, 1, change);
}

static bool is_cell(const MsBoard *board, int place) {
  return place >= 0 && place < ms_end_place(board) &&
         !(ms_guards(board, place >> 6) & ms_bit(place));
}

MS_PRIVATE bool ms_chord(MsCall *call, MsBoard *board, int place, int number, MsChange *change) {
  int neighbours[8], count = 0, flags = 0;
  for (int direction = 0; direction < 8; direction++) {
    int neighbour = place + ms_neighbour(board->stride, direction);
    if (!is_cell(board, neighbour)) continue;
    neighbours[count++] = neighbour;
    flags += ms_test(board->flag, neighbour);
  }
  *change = (MsChange){NULL, 0, 0};
  return flags != number || count == 0 || open_from(call, board, neighbours, count, change);
}

MS_PRIVATE bool ms_set_flag(MsCall *call, MsBoard *board, int place, bool flagged,
                            MsChange *change) {
  *change = (MsChange){NULL, 0, 0};
  if (ms_test(board->open, place) || ms_test(board->flag, place) == flagged) return true;
  const int first = ms_block_start(place >> 6);
  uint64_t *cells = ms_allocate(call, first + MS_BLOCK, sizeof *cells);
  if (!cells) return false;
  memset(cells + first, 0, MS_BLOCK * sizeof *cells);
  ms_flip(cells, place);
  ms_flip(board->flag, place);
  *change = (MsChange){cells, first, first + MS_BLOCK};
  return true;
}

MS_PRIVATE bool ms_move(MsCall *call, MsBoard *board, MsAction action, int place, int number,
                        MsChange *change) {
  switch (action) {
  case MS_OPEN: return ms_click(call, board, place, change);
  case MS_FLAG: return ms_set_flag(call, board, place, !ms_test(board->flag, place), change);
  default: return ms_chord(call, board, place, number, change);
  }
}
