/* The rules of the moves, on top of the flood. */
#include "core/moves.h"

#include "core/search.h"

/*
 * Opens the cells that a flood reached, but for flagged ones. A flood is never beside a mine, so
 * the only mines among them are those that were clicked.
 */
static void open_reached(MsBoard *board, const MsFlood *flood, MsChange *change) {
  const int first = flood->first, end = flood->end;
  uint64_t *cells = flood->reached;
  for (int word = first; word < end; word++) {
    uint64_t opened = cells[word] & ~(board->open[word] | board->flag[word]);
    board->open[word] |= opened;
    cells[word] = opened;
  }
  *change = (MsChange){cells, first, end};
}

MS_PRIVATE bool ms_click(MsCall *call, MsBoard *board, int place, MsChange *change) {
  MsFlood flood;
  if (!ms_flood_begin(call, &flood, board, NULL) || !ms_flood_from(call, &flood, place)) {
    return false;
  }
  open_reached(board, &flood, change);
  return true;
}
