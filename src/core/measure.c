/* Counting cells, and counting groups of cells by flooding each in turn. */
#include "core/measure.h"

#include "core/search.h"

MS_PRIVATE MsStatus ms_status(const MsBoard *board) {
  uint64_t exploded = 0, safe_left = 0;
  for (int word = 0; word < board->words; word++) {
    exploded |= board->mine[word] & board->open[word];
    safe_left |= ~(board->mine[word] | board->open[word]);
  }
  if (exploded) return MS_LOST;
  return safe_left ? MS_PLAYING : MS_WON;
}

MS_PRIVATE MsTally ms_tally(const MsBoard *board) {
  MsTally tally = {0, 0, 0};
  for (int word = 0; word < board->words; word++) {
    tally.mines += ms_popcount(board->mine[word]);
    tally.flags += ms_popcount(board->flag[word] & ~board->open[word]);
    tally.safe_left += ms_popcount(~(board->mine[word] | board->open[word]));
  }
  return tally;
}

/* Empties cells, and leaves in flood->reached all that was in or beside them. */
static bool count_groups(MsCall *call, MsFlood *flood, const MsBoard *board, uint64_t *cells,
                         int *groups) {
  if (!ms_flood_begin(call, flood, board, cells)) return false;
  for (int word = 0; word < board->words; word++) {
    for (; cells[word]; ++*groups) {
      int place = 64 * word + ms_lowest_bit(cells[word]);
      if (!ms_flood_from(call, flood, place) || !ms_work(call, MS_COST_CELL)) return false;
    }
  }
  return true;
}

MS_PRIVATE bool ms_layout_stats(MsCall *call, const MsBoard *board, bool count_islands,
                                MsLayoutStats *stats) {
  *stats = (MsLayoutStats){0, 0, 0};
  uint64_t *cells = ms_allocate_plane(call, board);
  if (!cells) return false;
  ms_dilate(board->mine, board->stride, 0, board->words, cells);
  for (int word = 0; word < board->words; word++)
    cells[word] = ~(cells[word] | ms_guards(board, word));
  MsFlood flood;
  if (!count_groups(call, &flood, board, cells, &stats->openings)) return false;

  stats->bbbv = stats->openings;
  for (int word = 0; word < board->words; word++) {
    cells[word] = ~(flood.reached[word] | board->mine[word] | ms_guards(board, word));
    stats->bbbv += ms_popcount(cells[word]);
  }
  return !count_islands || count_groups(call, &flood, board, cells, &stats->islands);
}
