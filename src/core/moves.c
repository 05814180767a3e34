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
  MsFlood flood;
  if (!ms_flood_begin(call, &flood, board, NULL)) return false;
  for (int i = 0; i < count && flags == number; i++) {
    if (!ms_flood_from(call, &flood, neighbours[i])) return false;
  }
  open_reached(board, &flood, change);
  return true;
}

MS_PRIVATE bool ms_set_flag(MsCall *call, MsBoard *board, int place, bool flagged,
                            MsChange *change) {
  *change = (MsChange){NULL, 0, 0};
  if (ms_test(board->open, place) || ms_test(board->flag, place) == flagged) return true;
  uint64_t *cells = ms_allocate(call, (place >> 6) + 1, sizeof *cells);
  if (!cells) return false;
  ms_flip(board->flag, place);
  cells[place >> 6] = ms_bit(place);
  *change = (MsChange){cells, place >> 6, (place >> 6) + 1};
  return true;
}
