/*
 * Games that measure a strategy with little noise, and give examples to fit its network to.
 *
 * Such a game never dies. At a guess, its worth is multiplied by the cell's exact safety, and if
 * the cell is a mine, the layout is drawn again among those where it is not. At the endgame it
 * stops, with the exact value. The mean worth is the share of games that would be won.
 */
#ifndef TEST_FIT_GAMES_H
#define TEST_FIT_GAMES_H

#include "solver/guess/guess.h"

typedef struct Level {
  const char *name;
  int height, width, mines;
  int start; /* the row and the column of the first click: safe at 0, else an opening */
} Level;

/* A position before or after a guess, and what it turned out to be worth. */
typedef struct Example {
  float features[MS_FEATURES], worth;
} Example;

enum { MOST_GUESSES = 200 };

typedef struct Played {
  double worth;
  int example_count;
  Example examples[2 * MOST_GUESSES];
} Played;

/* To learn, it sometimes takes another guess than the best, and then its worth means little. */
void play_game(const Level *level, int64_t seed, const MsStrategy *strategy, bool to_learn,
               Played *played);

/* Fits a network further to some examples, by Adam. */
void fit_network(MsNetwork *network, const Example *examples, int count, int passes);

#endif
