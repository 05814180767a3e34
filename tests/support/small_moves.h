/* Naive moves on small boards, for trying a move on every layout of a view. */
#ifndef TEST_SMALL_MOVES_H
#define TEST_SMALL_MOVES_H

#include "support/boards.h"

enum { SMALL_TEXT = 40 };

typedef struct Move {
  bool chord;
  int row, col;
} Move;

/* Returns whether the move changed the board. */
bool make_move(Grid board, Move move);

/* Puts a layout under the hidden cells, a bit for each. Returns whether the numbers fit. */
bool lay_mines(Grid board, Grid view, unsigned layout);

/* Flags random neighbours, right or wrong, until a chord would open something. */
void prepare_chord(Grid board, Move move);

#endif
