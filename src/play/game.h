/*
 * Playing a board. The solver cannot see the mines, so this opens the cells that it chooses, and
 * passes on what they show.
 */
#ifndef MS_GAME_H
#define MS_GAME_H

#include "core/board.h"
#include "solver/steps.h"

typedef struct MsGame {
  MsBoard *board;
  MsView view;
  MsPosition position;
  int opened;        /* how much of the position's trail has been dealt with */
  uint64_t *changed; /* the cells that were opened */
  int64_t deadline;  /* the call's work at which counting stops */
} MsGame;

/* The view of a board, from its clean spelling. It is an error if a digit is wrong. */
MS_PRIVATE bool ms_view_of(MsCall *call, const MsBoard *board, const char *cells, MsView *view);

/* Playing changes the board and the view's cells. */
MS_PRIVATE bool ms_game_begin(MsCall *call, MsGame *game, MsBoard *board, const MsView *view);

/* Opens a cell that is safe, flagged or not. */
MS_PRIVATE void ms_game_open(MsGame *game, int place);

/* Opens certainly safe cells until there is none, or fails with MS_OVER_BUDGET. */
MS_PRIVATE bool ms_solve(MsCall *call, MsGame *game);

/*
 * The same with steps up to a level, always of the easiest level left. *needed rises to the level
 * of the hardest that it took.
 */
MS_PRIVATE bool ms_solve_within(MsCall *call, MsGame *game, MsLevel most, MsLevel *needed);

/* The lowest level whose steps win a game that is in play. */
MS_PRIVATE bool ms_difficulty(MsCall *call, MsGame *game, MsLevel *level);

/* Plays safely and by hints until the game is won or lost. Past the deadline it guesses roughly. */
MS_PRIVATE bool ms_autoplay(MsCall *call, MsGame *game);

#endif
