/*
 * Choosing a cell when none is safe. In the position, every certain cell has been decided. Each
 * method leaves the place alone if it does not apply.
 */
#ifndef MS_GUESS_H
#define MS_GUESS_H

#include "solver/guess/value.h"

/* The settings of the lookahead, which lookahead.c explains. Only tests/fit changes them. */
typedef struct MsStrategy {
  const MsNetwork *network;
  double value_share;       /* of the network's value in a score, against the two-move safety */
  double nearly_safest;     /* a candidate is at least this safe, compared with the safest cell */
  double nearly_best;       /* and is dropped once it falls to this share of the best safety */
  double progress_bonus;    /* for a next move that is no guess */
  double runner_up_share;   /* of the second safest next move, as the safest may be useless */
  double stall_probability; /* that progress by a single safe cell leads straight to a guess */
} MsStrategy;

MS_PRIVATE MsStrategy ms_usual_strategy(void);

enum { MS_MOST_CANDIDATES = 24 };

typedef struct MsGuess {
  int place;
  double probability; /* of a mine there */
  double value;       /* the probability of winning by it, or -1 if the method does not say */
  bool is_exact;      /* that value is no estimate */
  int rival_count, rivals[MS_MOST_CANDIDATES]; /* the cells that were scored */
} MsGuess;

/* Takes the first of the three methods below that applies. */
MS_PRIVATE bool ms_guess(MsCall *call, MsPosition *position, const MsCount *count,
                         const MsStrategy *strategy, MsGuess *guess);

/* With few layouts left, searches for the guess that wins the most of them. */
MS_PRIVATE bool ms_search_endgame(MsCall *call, MsPosition *position, const MsCount *count,
                                  MsGuess *guess);

/* Finds a guess that no later knowledge could improve, which is therefore best taken now. */
MS_PRIVATE bool ms_find_fifty_fifty(MsCall *call, const MsPosition *position,
                                    const double *probabilities, int *place);

/*
 * Decides that two neighbours are a mine and a safe cell, and that the cells which could tell which
 * is which are mines. Does nothing, and returns false, if those are many or a clue is among them.
 */
MS_PRIVATE bool ms_decide_fifty_fifty(MsPosition *position, int mine, int safe);

/* Scores the nearly safest cells by what they could show. This one always applies. */
MS_PRIVATE bool ms_look_ahead(MsCall *call, MsPosition *position, const MsCount *count,
                              const double *probabilities, const MsStrategy *strategy,
                              MsGuess *guess);

/* These two are for a position that is too hard to count. It must have an unknown cell. */
MS_PRIVATE double ms_rough_probability(const MsPosition *position, int place);
MS_PRIVATE int ms_guess_roughly(const MsPosition *position);

#endif
