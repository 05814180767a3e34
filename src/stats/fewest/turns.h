/*
 * The candidates in the order in which they are decided, each with what it touches as bits.
 *
 * A cell or an opening has a bit only from the first candidate that touches it to the last. Then
 * the bit goes to another, so one word is enough for a board up to about 35 cells across.
 */
#ifndef MS_TURNS_H
#define MS_TURNS_H

#include "stats/fewest/ground.h"

typedef struct MsTurn {
  int place; /* of the candidate, on the board */

  /* Bits of a plan's paid cells. */
  uint64_t mines, lone_cells;
  uint64_t
      own_cell; /* if it is a lone cell. Until its turn, being a contact says that it is open. */
  uint64_t last_cells; /* those that no later candidate touches */

  /* Bits of its chains. */
  uint64_t self, openings, later_candidates;
  uint64_t first_openings, last_openings;
} MsTurn;

/* *count is -1 if the bits run out. */
MS_PRIVATE bool ms_list_turns(MsCall *call, const MsGround *ground, MsTurn **turns, int *count);

#endif
