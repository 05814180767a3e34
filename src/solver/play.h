/*
 * Playing a board. This is the only part of the solver that sees the mines: it opens the cells
 * that the rest chooses, and passes on what they show.
 */
#ifndef MS_PLAY_H
#define MS_PLAY_H

#include "core/generate.h"
#include "solver/position.h"

typedef struct MsPlay {
  MsBoard *board;
  MsView view;
  MsPosition position;
  int opened;        /* how much of the position's trail has been dealt with */
  uint64_t *changed; /* the cells that were opened */
} MsPlay;

/* The view of a board, from its clean spelling. It is an error if a digit is wrong. */
MS_PRIVATE bool ms_view_of(MsCall *call, const MsBoard *board, const char *cells, MsView *view);

/* Playing changes the board and the view's cells. */
MS_PRIVATE bool ms_play_begin(MsCall *call, MsPlay *play, MsBoard *board, const MsView *view);

/* Opens a cell that is safe, flagged or not. */
MS_PRIVATE void ms_play_open(MsPlay *play, int place);

/* Opens certainly safe cells until there is none. */
MS_PRIVATE bool ms_play_safely(MsCall *call, MsPlay *play);

/* Plays safely and by hints until the game is won or lost. */
MS_PRIVATE bool ms_play_out(MsCall *call, MsPlay *play);

/* noguess.c: lays mines outside clear so that playing safely from place wins. */
MS_PRIVATE bool ms_lay_without_guesses(MsCall *call, MsBoard *board, int mines, int place,
                                       MsRandom *random);

#endif
