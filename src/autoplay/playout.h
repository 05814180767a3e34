/*
 * A playout is a board that the solver plays. The solver cannot see the mines, so the playout opens
 * the cells that it chooses, and passes on what they show.
 */
#ifndef MS_PLAYOUT_H
#define MS_PLAYOUT_H

#include "core/board.h"
#include "solver/explain/steps.h"

typedef struct MsPlayout {
  MsBoard *board;
  MsView view;
  MsPosition position;
  int opened;        /* how much of the position's trail has been dealt with */
  uint64_t *changed; /* the cells that were opened */
  int64_t deadline;  /* the call's work at which counting stops */
} MsPlayout;

/* The view of a board, from its clean spelling. It is an error if a digit is wrong. */
MS_PRIVATE bool ms_view_of(MsCall *call, const MsBoard *board, const char *cells, MsView *view);

/* Playing changes the board and the view's cells. */
MS_PRIVATE bool ms_playout_begin(MsCall *call, MsPlayout *playout, MsBoard *board,
                                 const MsView *view);

/* Opens a cell that is safe, flagged or not. */
MS_PRIVATE void ms_playout_open(MsPlayout *playout, int place);

/* Opens certainly safe cells until there is none, or fails with MS_OVER_BUDGET. */
MS_PRIVATE bool ms_solve(MsCall *call, MsPlayout *playout);

/*
 * The same with steps up to a level, always of the easiest level left. *needed rises to the level
 * of the hardest that it took.
 */
MS_PRIVATE bool ms_solve_within(MsCall *call, MsPlayout *playout, MsLevel most, MsLevel *needed);

/* The lowest level whose steps win a game that is in play. */
MS_PRIVATE bool ms_difficulty(MsCall *call, MsPlayout *playout, MsLevel *level);

/* Plays safely and by hints until the game is won or lost. Past the deadline it guesses roughly. */
MS_PRIVATE bool ms_autoplay(MsCall *call, MsPlayout *playout);

#endif
