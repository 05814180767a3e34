/* Counting cells, and counting regions of cells by flooding each in turn. */
#include "stats/measure.h"

#include "core/flood/flood.h"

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

/* The two kinds of cell that take a click: the blanks, by the region, and the lone cells. */
static bool find_clicks(MsCall *call, const MsBoard *board, uint64_t **blanks_found,
                        uint64_t **lone_found) {
  uint64_t *blanks = *blanks_found = ms_allocate_plane(call, board),
           *lone = *lone_found = ms_allocate_plane(call, board);
  if (!blanks || !lone) return false;
  board->kernels->dilate(board->mine, board->stride, board->words, blanks);
  for (int word = 0; word < board->words; word++)
    blanks[word] = ~(blanks[word] | ms_guards(board, word));
  board->kernels->dilate(blanks, board->stride, board->words, lone);
  for (int word = 0; word < board->words; word++)
    lone[word] = ~(lone[word] | board->mine[word] | ms_guards(board, word));
  return true;
}

MS_PRIVATE bool ms_layout_stats(MsCall *call, const MsBoard *board, bool count_islands,
                                MsLayoutStats *stats) {
  *stats = (MsLayoutStats){0, 0, 0};
  uint64_t *blanks, *lone;
  if (!find_clicks(call, board, &blanks, &lone)) return false;
  for (int word = 0; word < board->words; word++) stats->bbbv += ms_popcount(lone[word]);
  const MsMark mark = call->mark;
  if (!ms_count_regions(call, board, blanks, &stats->openings)) return false;
  stats->bbbv += stats->openings;
  ms_rewind(call, mark);
  return !count_islands || ms_count_regions(call, board, lone, &stats->islands);
}

/* Takes out of the open blanks the openings that some hidden blanks beside them belong to. */
static bool drop_unfinished_openings(MsCall *call, const MsBoard *board, const uint64_t *hidden,
                                     int count, uint64_t *open_blanks) {
  MsBoard unplayed = *board;
  unplayed.open = unplayed.flag = ms_allocate(call, board->words, sizeof *unplayed.open);
  int *places = ms_allocate(call, count, sizeof *places), *next = places;
  if (!unplayed.open || !places) return false;
  for (int word = 0; word < board->words; word++) {
    unplayed.open[word] = ms_guards(board, word);
    for (uint64_t cells = hidden[word]; cells; cells &= cells - 1)
      *next++ = 64 * word + ms_lowest_bit(cells);
  }
  MsChange reached;
  if (!ms_flood(call, &unplayed, places, count, &reached)) return false;
  for (int word = reached.first; word < reached.end; word++)
    open_blanks[word] &= ~reached.cells[word];
  return true;
}

MS_PRIVATE bool ms_solved_3bv(MsCall *call, const MsBoard *board, int *solved) {
  uint64_t *blanks, *lone;
  if (!find_clicks(call, board, &blanks, &lone)) return false;
  uint64_t *open_blanks = lone, *edge = ms_allocate(call, board->words, sizeof *edge);
  if (!edge) return false;
  *solved = 0;
  for (int word = 0; word < board->words; word++) {
    *solved += ms_popcount(lone[word] & board->open[word]);
    open_blanks[word] = blanks[word] & board->open[word];
  }
  board->kernels->dilate(open_blanks, board->stride, board->words, edge);
  int unopened = 0;
  for (int word = 0; word < board->words; word++) {
    edge[word] &= blanks[word] & ~board->open[word];
    unopened += ms_popcount(edge[word]);
  }
  return (unopened == 0 || drop_unfinished_openings(call, board, edge, unopened, open_blanks)) &&
         ms_count_regions(call, board, open_blanks, solved);
}
