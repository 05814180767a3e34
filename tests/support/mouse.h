/* The rules of the mouse, written naively, and seeded games that are played by them. */
#ifndef TEST_MOUSE_H
#define TEST_MOUSE_H

#include "support/reference.h"

/* The kind is as RAWVF names it: mv, lc, lr, rc, rr, mc or mr. */
typedef struct Mouse {
  const char *kind;
  int time_ms, x, y;
} Mouse;

/* Events, and what they have done. */
typedef struct Recording {
  Grid layout, board;
  Grid notes; /* ? for a question mark */
  Grid credited;
  int cell_size;
  bool has_marks;
  Mouse *events;
  int count;

  bool left_down, right_down, spent, idle, started;
  int left, right, chords, effective, changes, start_ms, time_ms, start_row, start_col;
  double path;
  Mouse last_on_board;
} Recording;

typedef enum Ending { WON, LOST, UNFINISHED, ENDINGS } Ending;

typedef struct Habits {
  Ending ending;
  int cell_size;
  bool has_marks;
  int steps; /* how many times the mouse moves on its way to a cell */
} Habits;

/*
 * Plays on a layout that has mines and safe cells, and takes its text. The events suit every
 * format: the first is a left press, times are whole hundredths, and only a move changes the place.
 */
Recording record_game(Grid layout, Habits habits);

void free_recording(Recording *recording);

#endif
