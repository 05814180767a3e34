/* Hard steps: a certain cell, and as few clues as prove it. */
#ifndef MS_PROOF_H
#define MS_PROOF_H

#include "solver/explain/steps.h"

typedef struct MsProver {
  MsPosition *position;
  bool has_total, has_counted;
  int64_t deadline; /* the call's work at which it stops looking for fewer clues */
  int *certain;     /* the cells that a count of the whole position has shown to be certain */
  int certain_count, next;
  uint8_t *states; /* for each of those, by place: MS_SAFE or MS_MINE */
  int *clues, *trial;
} MsProver;

MS_PRIVATE bool ms_prover_begin(MsCall *call, MsProver *prover, MsPosition *position,
                                bool has_total);

/*
 * Takes a hard step if one is left, and decides its cells. No easier one may be left. The first
 * call fails if no layout fits, or the position is too hard to count.
 */
MS_PRIVATE bool ms_take_hard_step(MsCall *call, MsProver *prover, MsStep *step);

#endif
