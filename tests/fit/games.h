/*
 * Games that measure a strategy with little noise, and that give the data to fit the model to.
 *
 * A real game is won or lost, which is mostly luck. These games are never lost. Each has a worth
 * instead, which starts at 1 and is multiplied at every guess by the cell's exact safety. If the
 * cell is a mine, the mine is moved away and play goes on. When the endgame search gives the exact
 * probability of winning, the worth is multiplied by that and the game stops. The mean worth of
 * many games is the share of real games that would be won.
 */
#ifndef TEST_FIT_GAMES_H
#define TEST_FIT_GAMES_H

#include "solver/guess/guess.h"
#include "support/levels.h"

double worth_of_game(const Level *level, int64_t seed, const MsStrategy *strategy);

/*
 * A lesson is one example to fit the model to. It is a position with two or more rivals and, for
 * each of them, the worth of the game when it is played to the end from that rival.
 */
typedef struct Lesson {
  const MsView *view;
  MsRivals rivals;
  double worths[MS_MOST_RIVALS];
} Lesson;

typedef void Learner(void *context, const Lesson *lesson);

/*
 * Plays a game, and hands its lessons to learn. It guesses by the rating alone, so the lessons do
 * not depend on the coefficients that are fitted to them.
 */
void study_game(const Level *level, int64_t seed, Learner *learn, void *context);

#endif
