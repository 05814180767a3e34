/* The fewest clicks that clear a layout, for a player who knows it and may flag and chord. */
#ifndef MS_FEWEST_H
#define MS_FEWEST_H

#include "core/moves.h"

/* Work is counted and never timed, so the same layouts are past the budget on every machine. */
#define MS_FEWEST_BUDGET 3000000000

typedef struct MsChords {
  uint64_t *cells; /* a plane of the numbers to chord, or NULL if the search found none */
  int clicks;      /* of the game that chords them */
  bool is_exact;   /* no game is shorter */
} MsChords;

/* Past its budget the search stops or, if a game is wanted anyway, goes on with a few plans. */
MS_PRIVATE bool ms_find_best_chords(MsCall *call, const MsBoard *board, int64_t budget,
                                    bool wants_game, MsChords *chords);

typedef struct MsGameMove {
  MsAction action;
  int place;
} MsGameMove;

typedef struct MsShortestGame {
  MsGameMove *moves;
  int count;
  bool is_exact;
} MsShortestGame;

/* shortest_game.c: past the budget, it is the shortest that was found, and no longer than either
 * ZiNi. */
MS_PRIVATE bool ms_shortest_game(MsCall *call, const MsBoard *board, int64_t budget,
                                 MsShortestGame *game);

#endif
