/*
 * Cells are drawn until enough different ones have come up. When more than half are to be mines,
 * the safe cells are drawn instead, so a draw seldom fails however full the board is.
 *
 * The order of the draws is part of what a stored seed means, and may not change.
 */
#include "core/generate.h"

/* It counts towards the budget for a board that needs no guess. */
enum { COST_DRAW = 8 };

MS_PRIVATE MsArea ms_area_around(const MsBoard *board, int place, int radius) {
  int row = place / board->stride, col = place % board->stride;
  int top = ms_max(row - radius, 0), left = ms_max(col - radius, 0);
  return (MsArea){top, left, ms_min(row + radius + 1, board->height) - top,
                  ms_min(col + radius + 1, board->width) - left};
}

static void flip_area(MsBoard *board, MsArea area) {
  for (int row = area.top; row < area.top + area.height; row++) {
    for (int col = area.left; col < area.left + area.width; col++) {
      ms_flip(board->mine, ms_place(board, row, col));
    }
  }
}

MS_PRIVATE bool ms_lay_mines(MsCall *call, MsBoard *board, int mines, MsArea clear,
                             MsRandom *random) {
  const int room = board->height * board->width - clear.height * clear.width;
  MS_ASSERT(mines >= 0 && mines <= room);
  const bool draw_safe = mines > room / 2;
  /* For now the plane holds the places that cannot be drawn any more. */
  for (int word = 0; word < board->words; word++) board->mine[word] = ms_guards(board, word);
  flip_area(board, clear);
  for (int left = draw_safe ? room - mines : mines; left > 0;) {
    int place = ms_random_below(random, ms_end_place(board));
    left -= !ms_test(board->mine, place);
    board->mine[place >> 6] |= ms_bit(place);
    if (!ms_work(call, COST_DRAW)) return false;
  }
  for (int word = 0; word < board->words; word++) {
    board->mine[word] ^= draw_safe ? UINT64_MAX : ms_guards(board, word);
  }
  if (!draw_safe) flip_area(board, clear);
  return true;
}
