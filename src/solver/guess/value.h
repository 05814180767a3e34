/*
 * The value of a position: an estimate of the probability of winning from it. A small network gives
 * it from some figures about the position, its features. tests/fit has the program that fits it.
 */
#ifndef MS_VALUE_H
#define MS_VALUE_H

#include "solver/count.h"

enum { MS_FEATURES = 40, MS_FIRST_UNITS = 32, MS_SECOND_UNITS = 16 };

/* The weights are whole numbers, in units of this. Each layer's last row is its bias. */
#define MS_WEIGHT_UNIT (1.0F / 1024)

typedef struct MsNetwork {
  float first[MS_FEATURES + 1][MS_FIRST_UNITS];
  float second[MS_FIRST_UNITS + 1][MS_SECOND_UNITS];
  float last[MS_SECOND_UNITS + 1];
} MsNetwork;

/* What each layer makes of some features. */
typedef struct MsActivity {
  float first[MS_FIRST_UNITS], second[MS_SECOND_UNITS];
  double value;
} MsActivity;

/* The count must have layouts. The cells that are safe but not yet open are part of the picture. */
MS_PRIVATE bool ms_find_features(MsCall *call, const MsPosition *position, const MsCount *count,
                                 float *features);

MS_PRIVATE void ms_run_network(const MsNetwork *network, const float *features,
                               MsActivity *activity);

/* network.c, which "make fit" writes. */
MS_PRIVATE const MsNetwork *ms_fitted_network(void);

#endif
