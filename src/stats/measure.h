/* What can be said of a board: how the game stands, and how hard its layout is. */
#ifndef MS_MEASURE_H
#define MS_MEASURE_H

#include "core/board.h"

typedef enum MsStatus { MS_PLAYING, MS_WON, MS_LOST } MsStatus;

MS_PRIVATE MsStatus ms_status(const MsBoard *board);

MS_INLINE const char *ms_status_name(MsStatus status) {
  static const char *const names[] = {
      [MS_PLAYING] = "playing", [MS_WON] = "won", [MS_LOST] = "lost"};
  return names[status];
}

typedef struct MsTally {
  int mines, flags, safe_left;
} MsTally;

MS_PRIVATE MsTally ms_tally(const MsBoard *board);

typedef struct MsLayoutStats {
  int openings, islands, bbbv;
} MsLayoutStats;

/* Islands take a search of their own, so they are counted only when asked for. */
MS_PRIVATE bool ms_layout_stats(MsCall *call, const MsBoard *board, bool count_islands,
                                MsLayoutStats *stats);

/* The open lone cells, and the openings whose blanks are all open. */
MS_PRIVATE bool ms_solved_3bv(MsCall *call, const MsBoard *board, int *solved);

#endif
