/* What can be said of a board: how the game stands, and how hard its layout is. */
#ifndef MS_MEASURE_H
#define MS_MEASURE_H

#include "core/board.h"

typedef enum MsOutcome { MS_PLAYING, MS_WON, MS_LOST } MsOutcome;

MS_PRIVATE MsOutcome ms_outcome(const MsBoard *board);

typedef struct MsTally {
  int mines, flags, safe_left;
} MsTally;

MS_PRIVATE MsTally ms_tally(const MsBoard *board);

typedef struct MsDifficulty {
  int openings, islands, bbbv;
} MsDifficulty;

/* Islands take a search of their own, so they are counted only when asked for. */
MS_PRIVATE bool ms_difficulty(MsCall *call, const MsBoard *board, bool count_islands,
                              MsDifficulty *difficulty);

#endif
