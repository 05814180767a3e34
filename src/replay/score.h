/* The figures that players compare their games by. */
#ifndef MS_SCORE_H
#define MS_SCORE_H

#include "replay/machine.h"

/* A ratio that is undefined is negative. */
typedef struct MsScore {
  int64_t time_ms;
  int bbbv, bbbv_solved;
  double path, bbbv_per_s, ioe, stnb;
} MsScore;

/* Plays the rest of the game, and scores it. */
MS_PRIVATE bool ms_score(MsCall *call, MsMachine *machine, MsScore *score);

#endif
