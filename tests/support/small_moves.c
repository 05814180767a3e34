#include "support/small_moves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/reference.h"

bool make_move(Grid board, Move move) {
  char before[SMALL_TEXT];
  snprintf(before, sizeof before, "%s", board.text);
  if (move.chord) reference_chord(board, move.row, move.col);
  if (!move.chord) reference_click(board, move.row, move.col, NULL);
  return strcmp(before, board.text) != 0;
}

bool lay_mines(Grid board, Grid view, unsigned layout) {
  for (int at = 0; view.text[at]; at++) {
    board.text[at] = view.text[at];
    if (!strchr("?F", view.text[at])) continue;
    board.text[at] = (view.text[at] == 'F' ? "WF" : "EM")[layout & 1];
    layout >>= 1;
  }
  for (int row = 0; row < view.height; row++) {
    for (int col = 0; col < view.width; col++) {
      char cell = CELL(view, row, col);
      if (!strchr("?F", cell) && cell != "B12345678"[reference_adjacent(board, row, col)])
        return false;
    }
  }
  return true;
}

void prepare_chord(Grid board, Move move) {
  for (int tries = 0; tries < 20; tries++) {
    Grid after = grid_from(board.text);
    bool opens = make_move(after, move);
    free(after.text);
    if (opens) return;
    int row = move.row + random_below(3) - 1, col = move.col + random_below(3) - 1;
    if (row >= 0 && row < board.height && col >= 0 && col < board.width)
      reference_flag(board, row, col);
  }
}
