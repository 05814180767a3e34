/*
 * The features of a guess: figures that say what is to be expected after it. The model (model.h)
 * turns them into a score.
 */
#ifndef MS_FEATURES_H
#define MS_FEATURES_H

#include "solver/guess/rating.h"

/* features.c explains lines of play and a guess's loss, and survey.h the other terms. */
#define MS_FEATURES(X)                                                                             \
  /* Of the guess itself: */                                                                       \
  X(RATING)      /* the logarithm of its rating */                                                 \
  X(SAFETY)      /* the logarithm of its safety */                                                 \
  X(UNAVOIDABLE) /* the part of its risk that would come anyway */                                 \
  /* Summed over the later guesses along a line of play: */                                        \
  X(LATER_SAFETY)      /* the logarithm of their safety */                                         \
  X(LATER_UNAVOIDABLE) /* the part of their risk that would come anyway */                         \
  /* Of the position where a line ends: */                                                         \
  X(LAYOUTS)         /* the logarithm of the number of layouts */                                  \
  X(DENSITY)         /* the share of mines among the doubtful cells */                             \
  X(PAIRS)           /* the expected 50/50s of two cells */                                        \
  X(BOXES)           /* the expected 50/50s of four cells */                                       \
  X(SAFE_CELLS)      /* how many cells are safe and not yet open, on a scale from 0 to 1 */        \
  X(GROUPS)          /* how many groups the frontier has, on such a scale */                       \
  X(NEARLY_SAFE)     /* how many of its cells are nearly safe, on such a scale */                  \
  X(NEXT_RISK)       /* the risk of the best guess */                                              \
  X(LOSS)            /* the loss of the best guess */                                              \
  X(SECOND_LOSS)     /* the loss of the second best */                                             \
  X(LOSS_IF_STUCK)   /* LOSS if no safe cell is telling, and else 0 */                             \
  X(LOSS_IF_FEW)     /* LOSS divided by 1 more than the number of telling cells */                 \
  X(LOSS_IF_STALLED) /* LOSS times the square of the probability of a stall */

#define MS_FEATURE_NAME(name) MS_FEATURE_##name,
enum { MS_FEATURES(MS_FEATURE_NAME) MS_FEATURE_COUNT };

/* A glance sees what a rival could show, and no further. A search follows the likely lines. */
typedef enum MsDepth { MS_GLANCE, MS_SEARCH, MS_DEPTHS } MsDepth;

/* Fills an array of MS_FEATURE_COUNT. The guess must have a rating above 0. */
MS_PRIVATE bool ms_find_features(const MsOutlook *outlook, const MsRatedGuess *rival, MsDepth depth,
                                 double *features);

#endif
