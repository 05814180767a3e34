/*
 * Playing by single clues on whole planes. With the mines in sight no counting is needed: a clue
 * shows its mines when no hidden safe cell is beside it, and its safe cells when no unknown mine
 * is.
 */
#include "autoplay/single_clues.h"

enum { SMALL_WORDS = 2 * MS_BLOCK, SMALL_MARGIN = MS_BLOCK };

/* Takes out of some unknown cells those beside an open cell that touches none of the others. */
static bool rule_out(const MsBoard *board, const uint64_t *safe, uint64_t *cells,
                     const uint64_t *others) {
  uint64_t near_others[SMALL_WORDS], shown[SMALL_WORDS],
      clues[SMALL_WORDS + 2 * SMALL_MARGIN] = {0}, gained = 0;
  board->kernels->dilate(others, board->stride, board->words, near_others);
  for (int word = 0; word < board->words; word++) {
    clues[SMALL_MARGIN + word] =
        ~(board->mine[word] | safe[word] | ms_guards(board, word) | near_others[word]);
  }
  board->kernels->dilate(clues + SMALL_MARGIN, board->stride, board->words, shown);
  for (int word = 0; word < board->words; word++) {
    gained |= cells[word] & shown[word];
    cells[word] &= ~shown[word];
  }
  return gained != 0;
}

MS_PRIVATE bool ms_is_won_by_single_clues(MsCall *call, const MsBoard *board, int place) {
  if (board->words > SMALL_WORDS || board->margin > SMALL_MARGIN) return false;
  uint64_t planes[2][SMALL_WORDS + 2 * SMALL_MARGIN] = {{0}}, *safe = planes[0] + SMALL_MARGIN,
                                       *mines = planes[1] + SMALL_MARGIN;
  for (int word = 0; word < board->words; word++) {
    mines[word] = board->mine[word];
    safe[word] = ~(board->mine[word] | ms_guards(board, word));
  }
  ms_flip(safe, place);
  while (ms_work(call, (int64_t)SMALL_WORDS * MS_COST_WORD) &&
         (rule_out(board, safe, safe, mines) || rule_out(board, safe, mines, safe)))
    continue;
  uint64_t left = 0;
  for (int word = 0; word < board->words; word++) left |= safe[word];
  return !left && call->error == MS_OK;
}
