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

MS_PRIVATE bool ms_layout_stats(MsCall *call, const MsBoard *board, bool count_islands,
                                MsLayoutStats *stats) {
  *stats = (MsLayoutStats){0, 0, 0};
  uint64_t *blanks = ms_allocate_plane(call, board), *lone = ms_allocate_plane(call, board);
  if (!blanks || !lone) return false;
  board->kernels->dilate(board->mine, board->stride, board->words, blanks);
  for (int word = 0; word < board->words; word++)
    blanks[word] = ~(blanks[word] | ms_guards(board, word));
  board->kernels->dilate(blanks, board->stride, board->words, lone);
  for (int word = 0; word < board->words; word++) {
    lone[word] = ~(lone[word] | board->mine[word] | ms_guards(board, word));
    stats->bbbv += ms_popcount(lone[word]);
  }
  const MsMark mark = call->mark;
  if (!ms_count_groups(call, board, blanks, &stats->openings)) return false;
  stats->bbbv += stats->openings;
  ms_rewind(call, mark);
  return !count_islands || ms_count_groups(call, board, lone, &stats->islands);
}
