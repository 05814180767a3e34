/* A proof of every certain cell of a view, a step at a time. */
#ifndef MS_EXPLAIN_H
#define MS_EXPLAIN_H

#include "solver/explain/proof.h"

typedef struct MsExplanation {
  MsView view;
  MsPosition position;
  MsStepper stepper;
  MsProver prover;
  int *step_of; /* by place: the number of the step that decided it, or 0 */
  MsMark mark;  /* what a step allocates lasts until the next */

  MsStep step; /* it has no cells after the last */
  int number;  /* from 1 */
  int *needs;  /* the earlier steps that it relies on, in order */
  int need_count;
} MsExplanation;

/* The explanation may not move afterwards. */
MS_PRIVATE bool ms_explanation_begin(MsCall *call, MsExplanation *explanation, const MsView *view);
MS_PRIVATE bool ms_explain_next(MsCall *call, MsExplanation *explanation);

/* reason.c: why one of the current step's cells is what it is, in plain English. */
typedef struct MsReason {
  char text[320];
} MsReason;

MS_PRIVATE void ms_give_reason(const MsExplanation *explanation, int place, MsReason *reason);

#endif
