/* Fitting the model to lessons (games.h says what those are), by least squares. */
#ifndef TEST_FIT_REGRESSION_H
#define TEST_FIT_REGRESSION_H

#include "fit/games.h"

/* The normal equations for each depth. The last column is the right-hand side. */
typedef struct Sums {
  double at[MS_DEPTHS][MS_FEATURE_COUNT][MS_FEATURE_COUNT + 1];
} Sums;

/* A Learner, whose context is the Sums. */
void add_lesson(void *sums, const Lesson *lesson);

void add_sums(Sums *total, const Sums *part);

/* Prints src/solver/guess/model.c. The sums are spoiled. */
void print_model(Sums *sums);

#endif
