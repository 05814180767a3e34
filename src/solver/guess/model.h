/*
 * The model that scores a rival. Each feature is multiplied by its coefficient, and the score is
 * the sum. The difference of two scores estimates the logarithm of how many times as often one
 * rival wins as the other. tests/fit has the program that fits the coefficients.
 */
#ifndef MS_MODEL_H
#define MS_MODEL_H

#include "solver/guess/features.h"

typedef struct MsModel {
  double coefficients[MS_DEPTHS][MS_FEATURE_COUNT];
} MsModel;

/* model.c, which "make fit" writes. */
MS_PRIVATE const MsModel *ms_fitted_model(void);

#endif
