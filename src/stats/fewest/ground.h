/*
 * A layout as the search for the fewest clicks sees it. It is turned so that its rows are the
 * shorter side, and has a margin of two cells.
 */
#ifndef MS_GROUND_H
#define MS_GROUND_H

#include "core/board.h"

/* An edge is a number beside a blank, and a lone cell is any other number. */
typedef enum MsPlotKind {
  MS_PLOT_MARGIN,
  MS_PLOT_MINE,
  MS_PLOT_BLANK,
  MS_PLOT_EDGE,
  MS_PLOT_LONE
} MsPlotKind;

/* A cell of the ground. */
typedef struct MsPlot {
  uint8_t kind;
  bool is_candidate; /* it is a number that a shortest game may need to chord */
  int openings[2];   /* those that it is in or beside, each known by its first blank; 0 is none */
  int place;         /* on the board */
} MsPlot;

typedef struct MsGround {
  MsPlot *plots;
  int size, stride;
  int around[8]; /* the distances to a plot's neighbours, by direction */
  int bbbv;
} MsGround;

/* Every number starts as a candidate. */
MS_PRIVATE bool ms_lay_out_ground(MsCall *call, const MsBoard *board, MsGround *ground);

/* candidates.c: drops numbers that some shortest game does without. */
MS_PRIVATE bool ms_drop_candidates(MsCall *call, MsGround *ground);

MS_INLINE bool ms_touches_opening(const MsPlot *plot, int opening) {
  return opening && (plot->openings[0] == opening || plot->openings[1] == opening);
}

MS_INLINE bool ms_share_an_opening(const MsPlot *a, const MsPlot *b) {
  return ms_touches_opening(a, b->openings[0]) || ms_touches_opening(a, b->openings[1]);
}

#endif
