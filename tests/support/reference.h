/* The rules, written as naively as possible. They share no code with the extension. */
#ifndef TEST_REFERENCE_H
#define TEST_REFERENCE_H

#include "support/boards.h"

typedef struct Revealed {
  int row, col, depth;
} Revealed;

typedef struct Statistics {
  int mines, flags, safe_left, openings, islands, bbbv;
} Statistics;

bool reference_is_mine(Grid grid, int row, int col);
int reference_adjacent(Grid grid, int row, int col);

/* Returns how many cells changed, and lists them in breadth-first order unless order is NULL. */
int reference_click(Grid grid, int row, int col, Revealed *order);

void reference_flag(Grid grid, int row, int col);
void reference_chord(Grid grid, int row, int col);
const char *reference_status(Grid grid);
Grid reference_view(Grid grid);
Statistics reference_statistics(Grid grid);

/*
 * Tries every layout of a view's hidden cells and returns how many fit. mined, with an entry for
 * each byte of the text, gets in how many of those the cell is a mine.
 */
long reference_layouts(Grid view, int mines, long *mined);

#endif
