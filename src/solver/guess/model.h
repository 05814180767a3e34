/*
 * The model that scores a rival: a weighted sum of its features, which say what is to be expected
 * after it. Two scores differ by about the logarithm of the ratio of the probabilities of winning.
 * tests/fit has the program that fits the weights.
 */
#ifndef MS_MODEL_H
#define MS_MODEL_H

#include "solver/guess/rivals.h"

/* features.c explains the lines of play, and survey.h what is found where they end. */
#define MS_FEATURES(X)                                                                             \
  X(RATING)            /* its logarithm */                                                         \
  X(SAFETY)            /* its logarithm */                                                         \
  X(UNAVOIDABLE)       /* the part of its risk that would come anyway */                           \
  X(LATER_SAFETY)      /* these two are the same for the guesses along a line */                   \
  X(LATER_UNAVOIDABLE) /* and the rest are of its end: */                                          \
  X(LAYOUTS)           /* their logarithm */                                                       \
  X(DENSITY)           /* of mines among the doubtful cells */                                     \
  X(PAIRS)             /* 50/50s of two cells */                                                   \
  X(BOXES)             /* 50/50s of four */                                                        \
  X(SAFE_CELLS)        /* that are not yet open */                                                 \
  X(GROUPS)            /* on the frontier */                                                       \
  X(NEARLY_SAFE)       /* cells there */                                                           \
  X(NEXT_RISK)         /* of the best guess */                                                     \
  X(LOSS)              /* what that guess lacks in merit */                                        \
  X(SECOND_LOSS)       /* what the second best lacks */                                            \
  X(LOSS_IF_STUCK)     /* the loss, if no safe cell tells anything */                              \
  X(LOSS_IF_FEW)       /* the loss, which shrinks with each that does */                           \
  X(LOSS_IF_STALLED)   /* the loss, as far as those may all stall */

#define MS_FEATURE_NAME(name) MS_FEATURE_##name,
enum { MS_FEATURES(MS_FEATURE_NAME) MS_FEATURE_COUNT };

/* A glance sees what a rival could show, and no further. A search follows the likely lines. */
typedef enum MsDepth { MS_GLANCE, MS_SEARCH, MS_DEPTHS } MsDepth;

/* features.c */
MS_PRIVATE bool ms_find_features(const MsOutlook *outlook, const MsRival *rival, MsDepth depth,
                                 double *features);

typedef struct MsModel {
  double weights[MS_DEPTHS][MS_FEATURE_COUNT];
} MsModel;

/* model.c, which "make fit" writes. */
MS_PRIVATE const MsModel *ms_fitted_model(void);

#endif
