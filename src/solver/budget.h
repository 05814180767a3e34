/*
 * What the solver's work costs, and how much it may spend.
 *
 * Work is counted and never timed, so the solver gives up on the same positions and makes the same
 * guesses on every machine. A change to any number here can change a pinned result. A byte of
 * memory costs a unit too, so the budgets bound memory as well as time.
 */
#ifndef MS_BUDGET_H
#define MS_BUDGET_H

enum {
  MS_COUNT_BUDGET = 400000000,      /* counting the layouts of one position */
  MS_QUICK_COUNT_BUDGET = 10000000, /* a first try at that, before the steps of two clues */
  MS_ENDGAME_BUDGET = 20000000,     /* searching the endgame for one guess */
  MS_LOOKAHEAD_BUDGET = 50000000    /* all the counts that go into one guess */
};

/* All the solving and guessing in one call. The step that passes it is finished. */
#define MS_GAME_BUDGET ((int64_t)8 * MS_COUNT_BUDGET)

/* For all the rows of ms_guesses: the counts after each number, and the chances of winning. */
#define MS_PROSPECTS_BUDGET (MS_GAME_BUDGET / 2)
#define MS_WINS_BUDGET MS_COUNT_BUDGET

/* Reading a position and playing on it. */
enum {
  MS_COST_READ_PLACE = 32,
  MS_COST_OPEN_CELL = 128,
  MS_COST_RANK_PLACE = 8 /* as a place to move a mine to or from */
};

/* Counting. */
enum {
  MS_COST_CLUE = 128, /* putting the cells beside it into groups */
  MS_COST_LAYER = 64,
  MS_COST_EDGE = 72,   /* the most bytes for it, the state that it may make, and their hash slots */
  MS_COST_WEIGHT = 16, /* its bytes */
  MS_COST_PRODUCT = 2, /* of two weights */
  MS_COST_INTERIOR_MINE = 4 /* each number of mines that the interior may hold */
};

/* Explaining. Past its budget, a hard step is given with all the clues. */
#define MS_PROOF_BUDGET (MS_GAME_BUDGET / 2)
enum {
  MS_TRIAL_BUDGET = MS_COUNT_BUDGET / 4, /* a count with some of the clues */
  MS_COST_NOTICE = 32,
  MS_COST_PAIR_STEP = 128
};

/* Efficient play: trying one click in all the samples. */
enum { MS_COST_OPTION = 2048 };

/* Surveying a position. */
enum { MS_COST_SURVEY_PLACE = 16 };

/* Looking for a 50/50. */
enum { MS_COST_PAIRS = 512, MS_COST_CHAIN_CELL = 256 };

/* The endgame, which works on sets of layouts. */
enum {
  MS_COST_SUPPOSITION = 64, /* a step in listing the layouts */
  MS_COST_SET = 64,
  MS_COST_SET_LAYOUT = 16,
  MS_COST_MOVE = 32, /* tried on a set */
  MS_COST_MOVE_LAYOUT = 4
};

#endif
