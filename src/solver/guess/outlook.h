/*
 * Supposing what cells show, and counting the position again. A supposition is made in the real
 * position and then taken back, so they can be nested, and the newest must be taken back first.
 */
#ifndef MS_OUTLOOK_H
#define MS_OUTLOOK_H

#include "solver/guess/survey.h"

/* A position, real or supposed, with its count. */
typedef struct MsOutlook {
  MsCall *call;
  MsPosition *position;
  struct MsMemo *memo; /* shared with every outlook that stems from the same real one */
  uint64_t hash;       /* of what has been supposed */
  MsCount count;
  double probability;  /* of the supposition, in the outlook that it was made in */
  MsCheckpoint before; /* these two are what ms_take_back() returns to */
  MsMark mark;
} MsOutlook;

/* The real position. All that is supposed from it shares one MS_LOOKAHEAD_BUDGET. */
MS_PRIVATE bool ms_outlook_begin(MsCall *call, MsOutlook *outlook, MsPosition *position,
                                 const MsCount *count);

/* Gives the suppositions from here on another budget. */
MS_PRIVATE void ms_budget_outlook(const MsOutlook *outlook, int64_t budget);

/* Begins a supposition, which the caller then makes in the position. */
MS_INLINE MsOutlook ms_suppose(const MsOutlook *outlook) {
  return (MsOutlook){outlook->call, outlook->position, outlook->memo,
                     .before = ms_checkpoint(outlook->position), .mark = outlook->call->mark};
}

/* Counts the supposition in next, and sets its probability. That stays 0 if the count fails. */
MS_PRIVATE bool ms_count_supposition(const MsOutlook *outlook, MsOutlook *next);

/* Supposes that a cell is safe, with so many mines among its unknown neighbours, and counts. */
MS_PRIVATE bool ms_suppose_number(const MsOutlook *outlook, int place, int mines, MsOutlook *next);

/*
 * For going through the numbers that a cell could show, from the lowest. *left is the probability
 * of those not yet seen, and part is that of the next. Takes the part off, and returns it. If less
 * than negligible would be left, it takes that too, which spares counting the rare high numbers.
 */
MS_INLINE double ms_take_part(double *left, double part, double negligible) {
  if (negligible > 0 && *left - part < negligible) part = *left;
  *left -= part;
  return part;
}

/* What there is to open after a supposition. */
typedef struct MsNextMove {
  int safe_cells; /* on the frontier, that the supposition has shown to be safe */
  double least_risk,
      second_risk; /* the least is 0 if no guess is needed, as when the game is won */
} MsNextMove;

/* The supposition must have layouts. Cells that were safe before it are left out. */
MS_PRIVATE MsNextMove ms_next_move(const MsOutlook *next);

/* The survey of a supposition that has layouts, and to which nothing has been added since. */
MS_PRIVATE bool ms_survey_outlook(const MsOutlook *outlook, MsSurvey *survey);

/* Ends a supposition, whether or not it could be counted. */
MS_INLINE void ms_take_back(const MsOutlook *outlook) {
  ms_restore(outlook->position, outlook->before);
  ms_rewind(outlook->call, outlook->mark);
}

#endif
