/* Supposing what cells show, and counting the position again. */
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
  MsCheckpoint before; /* these two take it back */
  MsMark mark;
} MsOutlook;

/* The real position. All that is supposed from it shares one MS_LOOKAHEAD_BUDGET. */
MS_PRIVATE bool ms_outlook_begin(MsCall *call, MsOutlook *outlook, MsPosition *position,
                                 const MsCount *count);

/* Begins a supposition, which the caller then makes in the position. */
MS_INLINE MsOutlook ms_suppose(const MsOutlook *outlook) {
  return (MsOutlook){outlook->call, outlook->position, outlook->memo,
                     .before = ms_checkpoint(outlook->position), .mark = outlook->call->mark};
}

/* Sets its count and its probability, which stays 0 if this fails. */
MS_PRIVATE bool ms_count_supposition(const MsOutlook *outlook, MsOutlook *next);

/* Both, for a cell that is safe and has so many mines among its unknown neighbours. */
MS_PRIVATE bool ms_suppose_number(const MsOutlook *outlook, int place, int mines, MsOutlook *next);

/* The survey of a supposition that has layouts, and to which nothing has been added since. */
MS_PRIVATE bool ms_survey_outlook(const MsOutlook *outlook, MsSurvey *survey);

/* Ends a supposition, whether or not it could be counted. */
MS_INLINE void ms_take_back(const MsOutlook *outlook) {
  ms_restore(outlook->position, outlook->before);
  ms_rewind(outlook->call, outlook->mark);
}

#endif
