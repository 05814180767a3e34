/*
 * Some layouts that fit a position, and what a click would be worth in each. A cell has a byte for
 * every sample, side by side, so that compilers work on all of them at once.
 */
#ifndef MS_SAMPLES_H
#define MS_SAMPLES_H

#include "solver/count/count.h"

enum { MS_SAMPLES = 32 };

typedef struct MsSampled {
  int8_t in[MS_SAMPLES];
} MsSampled;

#define MS_FOR_SAMPLES(s)                                                                          \
  for (int s = 0; s < MS_SAMPLES; s++) /* NOLINT(bugprone-macro-parentheses) */

MS_INLINE MsSampled ms_either(MsSampled a, MsSampled b) {
  MS_FOR_SAMPLES(s) a.in[s] = (int8_t)(a.in[s] | b.in[s]);
  return a;
}

/* The last four are masks, which are -1 for true. */
typedef struct MsSampledCell {
  MsSampled worth;   /* 1 for a hidden lone cell, and -1 for a mine without a flag */
  MsSampled premium; /* the clicks that a chord here would save */
  MsSampled is_mine, is_hidden_blank, touches_hidden_blank;
  MsSampled is_number; /* safe, and not blank */
} MsSampledCell;

/* A cell for each place, with a margin as the position has. It depends on the view alone. */
MS_PRIVATE MsSampledCell *ms_sample_cells(MsCall *call, MsPosition *position, const MsCount *count);

#endif
