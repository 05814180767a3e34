/*
 * Games that measure a strategy with little noise, and give lessons to fit the weights to.
 *
 * Such a game never dies. At a guess, its worth is multiplied by the cell's exact safety, and if
 * the cell is a mine, the mine is moved. At the endgame it stops, with the exact value. The mean
 * worth is the share of games that would be won.
 */
#ifndef TEST_FIT_GAMES_H
#define TEST_FIT_GAMES_H

#include "solver/guess/guess.h"
#include "support/levels.h"

double worth_of_game(const Level *level, int64_t seed, const MsStrategy *strategy);

/* A position where there is a choice, and what the game is worth if it goes on from each rival. */
typedef struct Lesson {
  const MsView *view;
  MsRivals rivals;
  double worths[MS_MOST_RIVALS];
} Lesson;

typedef void Learner(void *context, const Lesson *lesson);

/* Plays by the rating alone, so the lessons do not depend on the weights that they give. */
void study_game(const Level *level, int64_t seed, Learner *learn, void *context);

#endif
