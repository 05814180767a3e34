/*
 * What a player knows, and the deductions that need only one clue at a time.
 *
 * A position is made from a view, never from a board, so nothing that reasons about it can peek.
 * Cells are at the same places as on the board.
 */
#ifndef MS_POSITION_H
#define MS_POSITION_H

#include "base/call.h"
#include "base/cell.h"
#include "solver/budget.h"

enum { MS_MAX_SOLVER_CELLS = 65536 };
#define MS_TOO_LARGE_TO_SOLVE "the board is too large for the solver (its limit is 65,536 cells)"

typedef struct MsView {
  int height, width;
  int mines;   /* in all; only an explanation takes -1, for a total that is not known */
  char *cells; /* in the clean spelling */
} MsView;

MS_INLINE bool ms_is_lost(const MsView *view) {
  return memchr(view->cells, MS_CELL_EXPLODED, (size_t)ms_clean_size(view->height, view->width));
}

/* States 0 to 8 are clues: open cells that show that number. */
enum { MS_UNKNOWN = 9, MS_SAFE, MS_MINE, MS_OFF_BOARD };

typedef struct MsSpot {
  uint8_t state;
  uint8_t unknown_near, mines_near; /* among its neighbours */
  bool is_listed; /* these two are scratch space for finding groups and components */
  int clue_number;
} MsSpot;

typedef struct MsPosition {
  int stride, end;   /* places are below end */
  int around[8];     /* the distances to a cell's neighbours, ascending */
  MsSpot *spots;     /* with a margin on both sides */
  const char *cells; /* the view's, for its flags */
  int unknown, mines_left;
  bool impossible; /* a clue or the total can no longer be met */
  int unmet;       /* the place of the first such clue, or -1 */

  int *trail; /* the hidden cells that have been decided, in that order */
  int decided, propagated;
  int *clues; /* every clue with an unknown neighbour, and maybe others */
  int clue_count;
  int checkpoints; /* taken and not yet restored */
} MsPosition;

/* A point to come back to after supposing something. */
typedef struct MsCheckpoint {
  int decided, clue_count;
} MsCheckpoint;

/* Reads a view, and decides nothing. */
MS_PRIVATE bool ms_position_read(MsCall *call, MsPosition *position, const MsView *view);

/* Reads a view and propagates. */
MS_PRIVATE bool ms_position_begin(MsCall *call, MsPosition *position, const MsView *view);

/* Records that an unknown cell is MS_SAFE or MS_MINE. */
MS_PRIVATE void ms_decide(MsPosition *position, int place, int state);

/* Records what an unknown or safe cell showed when it was opened. */
MS_PRIVATE void ms_reveal(MsPosition *position, int place, int number);

/* Decides the neighbours of a clue if they must all be safe or all be mines. */
MS_PRIVATE void ms_check_clue(MsPosition *position, int place);

/* Checks the clues beside each decided cell, until none decides any more. */
MS_PRIVATE void ms_propagate(MsPosition *position);

/* Shortens the list of clues. No checkpoint may be outstanding. */
MS_PRIVATE void ms_drop_finished_clues(MsPosition *position);

/* Each checkpoint is restored once, the newest first. */
MS_INLINE MsCheckpoint ms_checkpoint(MsPosition *position) {
  MS_ASSERT(position->propagated == position->decided && !position->impossible);
  position->checkpoints++;
  return (MsCheckpoint){position->decided, position->clue_count};
}

MS_PRIVATE void ms_restore(MsPosition *position, MsCheckpoint checkpoint);

MS_INLINE bool ms_is_unknown(const MsPosition *position, int place) {
  return position->spots[place].state == MS_UNKNOWN;
}

/* A flag proves nothing. It only breaks a tie between cells that are equally good to open. */
MS_INLINE bool ms_has_flag(const MsPosition *position, int place) {
  return position->cells[place] == MS_CELL_FLAG;
}

/* What a cell's merit is multiplied by for that. It outweighs rounding errors, and nothing else. */
MS_INLINE double ms_flag_handicap(const MsPosition *position, int place) {
  return ms_has_flag(position, place) ? 1 - 1e-10 : 1;
}

MS_INLINE bool ms_is_clue(const MsPosition *position, int place) {
  return position->spots[place].state < MS_UNKNOWN;
}

MS_INLINE bool ms_is_unfinished_clue(const MsPosition *position, int place) {
  return ms_is_clue(position, place) && position->spots[place].unknown_near > 0;
}

/* How many of a clue's unknown neighbours are mines. */
MS_INLINE int ms_need(const MsPosition *position, int place) {
  return position->spots[place].state - position->spots[place].mines_near;
}

/* Whether no clue is beside a cell. */
MS_PRIVATE bool ms_is_interior(const MsPosition *position, int place);

#endif
