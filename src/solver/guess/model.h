/*
 * The model that scores a rival: a weighted sum of its features, which say what is to be expected
 * after it. Two scores differ by about the logarithm of the ratio of the probabilities of winning.
 * tests/fit has the program that fits the weights.
 */
#ifndef MS_MODEL_H
#define MS_MODEL_H

#include "solver/guess/features.h"

typedef struct MsModel {
  double weights[MS_DEPTHS][MS_FEATURE_COUNT];
} MsModel;

/* model.c, which "make fit" writes. */
MS_PRIVATE const MsModel *ms_fitted_model(void);

#endif
