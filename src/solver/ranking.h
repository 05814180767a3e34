/* Every cell that may be safe, the best first, and what opening it is worth. */
#ifndef MS_RANKING_H
#define MS_RANKING_H

#include "solver/guess/endgame.h"
#include "solver/guess/outlook.h"

/* What follows from opening a cell. The probabilities are negative past the budget. */
typedef struct MsProspect {
  double progress;    /* that it is safe, and the next move is no guess */
  double next_safety; /* that it and the safest next cell are safe */
  int numbers;        /* how many it could show, of those that were tried */
  bool is_whole;      /* all of them were tried */
} MsProspect;

typedef struct MsRankedCell {
  int place;
  int priority; /* the lowest comes first */
  double probability;
  /* The rest is found when it is asked for. */
  MsProspect prospect;
  double win_chance; /* negative past the budget */
  const char *kind;  /* NULL past the budget */
  bool has_win_chance, has_kind;
} MsRankedCell;

typedef struct MsRanking {
  MsRankedCell *cells;
  int count, safe_count;
  MsPosition position;
  MsOutlook outlook;
  int64_t budget;       /* that is left for counts */
  MsProspect remote[9]; /* of cells far from every clue, by their number of unknown neighbours */
  MsEndgame *endgame;
  bool has_tried_endgame;
} MsRanking;

/* Orders the cells. The ranking must stay where it is from here on. */
MS_PRIVATE bool ms_rank_cells(MsCall *call, const MsView *view, MsRanking *ranking);

/* Each of these fills in its part of a cell, unless that has been done. */
MS_PRIVATE bool ms_find_prospect(MsRanking *ranking, MsRankedCell *cell);
MS_PRIVATE bool ms_find_win_chance(MsRanking *ranking, MsRankedCell *cell);
MS_PRIVATE bool ms_find_kind(MsRanking *ranking, MsRankedCell *cell);

#endif
