/* The letters that cells are written with, and where a cell's neighbours are. */
#ifndef MS_CELL_H
#define MS_CELL_H

#include "base/base.h"

/* An open safe cell with mines beside it is their number, 1 to 8. */
enum {
  MS_CELL_SAFE = 'E', /* hidden */
  MS_CELL_MINE = 'M', /* hidden */
  MS_CELL_FLAG = 'F', /* on a mine; in a view, on any cell */
  MS_CELL_WRONG_FLAG = 'W',
  MS_CELL_BLANK = 'B', /* open, with no mine beside it */
  MS_CELL_EXPLODED = 'X',
  MS_CELL_HIDDEN = '?',   /* only in a view, where it stands for E and M */
  MS_CELL_VIEW_FLAG = '!' /* only in the text of a view that has no ?; it is read as F */
};

/* It makes a letter small. Digits have it set already. */
enum { MS_LOWER_CASE_BIT = 0x20 };

/* The open safe cells, by the number that they show. */
#define MS_NUMBER_CELLS "B12345678"

/* For messages. */
#define MS_BOARD_CELLS "E M B X F W 1-8"
#define MS_VIEW_CELLS "? F ! B X 1-8"
#define MS_MINE_OUTSIDE "the mine at row %d, col %d is outside the board (it is %d by %d)"
#define MS_MINE_TWICE "the mine at row %d, col %d is given twice"

MS_INLINE char ms_number_cell(int adjacent_mines) {
  MS_ASSERT(adjacent_mines >= 0 && adjacent_mines <= 8);
  return MS_NUMBER_CELLS[adjacent_mines];
}

/* The reverse: the number that a cell shows, or -1 if it shows none. */
MS_INLINE int ms_cell_number(char cell) {
  if (cell == MS_CELL_BLANK) return 0;
  return cell >= '1' && cell <= '8' ? cell - '0' : -1;
}

MS_INLINE bool ms_is_open_cell(char cell) {
  return ms_cell_number(cell) >= 0 || cell == MS_CELL_EXPLODED;
}

/* In a view, a flag need not be on one. */
MS_INLINE bool ms_is_mine_cell(char cell) {
  return cell == MS_CELL_MINE || cell == MS_CELL_FLAG || cell == MS_CELL_EXPLODED;
}

MS_INLINE bool ms_is_flagged_cell(char cell) {
  return cell == MS_CELL_FLAG || cell == MS_CELL_WRONG_FLAG;
}

/* What a player sees of a cell. It has no branches, so that a loop over it becomes vector code. */
MS_INLINE char ms_conceal(char cell) {
  cell = (char)(cell == MS_CELL_WRONG_FLAG ? MS_CELL_FLAG : cell);
  cell = (char)(cell == MS_CELL_MINE ? MS_CELL_SAFE : cell);
  return (char)(cell == MS_CELL_SAFE ? MS_CELL_HIDDEN : cell);
}

/* Whether a cell tells what a player cannot see, so that no view has it. */
MS_INLINE bool ms_is_secret_cell(char cell) {
  return ms_conceal(cell) != cell;
}

/* Makes sure that the text of a view with flags cannot pass for a board. */
MS_INLINE void ms_mark_as_view(char *cells, size_t size) {
  if (memchr(cells, MS_CELL_HIDDEN, size)) return;
  for (size_t i = 0; i < size; i++) {
    if (cells[i] == MS_CELL_FLAG) cells[i] = MS_CELL_VIEW_FLAG;
  }
}

typedef struct MsPoint {
  int row, col;
} MsPoint;

/* The size of a board in the clean spelling, which is also the end of its places. */
MS_INLINE int ms_clean_size(int height, int width) {
  return height * (width + 1) - 1;
}

/* Writes a board of one kind of cell in the clean spelling. */
MS_INLINE void ms_fill_cells(char *cells, int height, int width, char cell) {
  const int size = ms_clean_size(height, width);
  memset(cells, cell, (size_t)size);
  for (int place = width; place < size; place += width + 1) cells[place] = '\n';
}

/* How far down and to the right a neighbour lies. Directions 0 to 7 go clockwise from the right. */
MS_INLINE int ms_down(int direction) {
  static const int down[8] = {0, 1, 1, 1, 0, -1, -1, -1};
  return down[direction];
}

MS_INLINE int ms_right(int direction) {
  static const int right[8] = {1, 1, 0, -1, -1, -1, 0, 1};
  return right[direction];
}

/* From a cell's place to a neighbour's, where rows are stride places apart. */
MS_INLINE int ms_neighbour(int stride, int direction) {
  return ms_down(direction) * stride + ms_right(direction);
}

/* What a player can do to a cell. */
typedef enum MsAction { MS_OPEN, MS_FLAG, MS_CHORD } MsAction;

#endif
