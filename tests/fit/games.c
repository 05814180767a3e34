#include "fit/games.h"

#include <stdlib.h>

#include "core/generate.h"
#include "play/game.h"
#include "support/host.h"
#include "text/clean.h"

#define EXPLORED_SHARE 0.3
/* How far an example's worth rests on what happened later, rather than on the next estimate. */
#define TRUST_IN_OUTCOME 0.4

typedef struct Turn {
  double safety;
  double before, after; /* the estimates of the guess, or -1, and of what it showed */
  bool explores;
} Turn;

static void must(bool succeeded) {
  if (!succeeded) abort();
}

static double random_share(MsRandom *random) {
  return ms_random_below(random, 1 << 30) / (double)(1 << 30);
}

/* Decides the frontier a cell at a time, each by its exact probability, and then the interior. */
static bool redraw_layout(MsCall *call, MsGame *game, int safe_place, MsRandom *random) {
  MsPosition *position = &game->position;
  const MsCheckpoint before = ms_checkpoint(position);
  const MsMark mark = call->mark;
  ms_decide(position, safe_place, MS_SAFE);
  for (MsCount count;; ms_rewind(call, mark)) {
    ms_propagate(position);
    if (!ms_require_layouts(call, position, &count)) return false;
    if (count.group_count == 0) break;
    const bool is_mine = random_share(random) < count.groups->probability;
    ms_decide(position, count.groups->cells[0], is_mine ? MS_MINE : MS_SAFE);
  }
  for (int place = 0; place < position->end; place++) {
    if (ms_is_unknown(position, place)) {
      const bool is_mine = random_share(random) * position->unknown < position->mines_left;
      ms_decide(position, place, is_mine ? MS_MINE : MS_SAFE);
    }
    if (ms_test(game->board->mine, place) != (position->spots[place].state == MS_MINE))
      ms_flip(game->board->mine, place);
  }
  ms_restore(position, before);
  return true;
}

/* The position as the lookahead sees it: after the guess, and before any further cell is opened. */
static bool describe_outcome(MsCall *call, MsGame *game, int place, const MsNetwork *network,
                             float *features, double *value) {
  const MsCheckpoint before = ms_checkpoint(&game->position);
  MsCount count;
  MsActivity activity;
  ms_reveal(&game->position, place, ms_adjacent_mines(game->board, place));
  ms_propagate(&game->position);
  if (!ms_require_layouts(call, &game->position, &count) ||
      !ms_find_features(call, &game->position, &count, features))
    return false;
  ms_restore(&game->position, before);
  ms_run_network(network, features, &activity);
  *value = activity.value;
  return true;
}

/*
 * A guess is worth its safety times what followed. Its estimate is the mean of that of all it could
 * have shown, so adding the one and taking off the other removes luck and changes no mean.
 */
static void work_back(const Turn *turns, int count, double worth, double trust, Played *played) {
  for (int i = count - 1; i >= 0; i--) {
    const Turn turn = turns[i];
    played->examples[2 * i + 1].worth = (float)worth;
    if (turn.before < 0) {
      worth *= turn.safety;
    } else {
      worth = turn.before + (turn.explores ? 0 : trust * turn.safety * (worth - turn.after));
    }
    played->examples[2 * i].worth = (float)worth;
  }
  played->example_count = 2 * count;
  played->worth = worth;
}

static void begin_game(MsCall *call, const Level *level, MsRandom *random, MsBoard *board,
                       MsGame *game) {
  const int start = level->start * (level->width + 2);
  MsView view;
  must(ms_board_empty(call, board, level->height, level->width) &&
       ms_lay_mines(call, board, level->mines, ms_area_around(board, start, level->start > 0),
                    random) &&
       ms_write_layout(call, board, MS_CELL_MINE, MS_CELL_SAFE) &&
       ms_view_of(call, board, call->result, &view) && ms_game_begin(call, game, board, &view));
  ms_game_open(game, start);
}

void play_game(const Level *level, int64_t seed, const MsStrategy *strategy, bool to_learn,
               Played *played) {
  MsCall call;
  MsBoard board;
  MsGame game;
  MsRandom random = ms_random(seed);
  Turn turns[MOST_GUESSES];
  double worth = 1;
  int turn_count = 0;
  begin_call(&call);
  begin_game(&call, level, &random, &board, &game);
  const MsMark mark = call.mark;
  for (;; ms_rewind(&call, mark)) {
    MsCount count;
    MsGuess guess;
    must(turn_count < MOST_GUESSES);
    Example *examples = played->examples + 2 * turn_count;
    if (!ms_solve(&call, &game) || game.position.unknown == 0 ||
        !ms_require_layouts(&call, &game.position, &count) ||
        !ms_find_features(&call, &game.position, &count, examples[0].features) ||
        !ms_guess(&call, &game.position, &count, strategy, &guess))
      break;
    if (guess.is_exact) {
      worth = guess.value;
      break;
    }
    Turn *turn = &turns[turn_count];
    *turn = (Turn){1 - guess.probability, guess.value, 0, false};
    if (to_learn && guess.rival_count > 1 && random_share(&random) < EXPLORED_SHARE) {
      const int rival = guess.rivals[ms_random_below(&random, guess.rival_count)];
      turn->explores = rival != guess.place;
      guess.place = rival;
    }
    if ((ms_test(board.mine, guess.place) && !redraw_layout(&call, &game, guess.place, &random)) ||
        !describe_outcome(&call, &game, guess.place, strategy->network, examples[1].features,
                          &turn->after))
      break;
    turn_count++;
    ms_game_open(&game, guess.place);
  }
  /* The rare game that gets too hard to count is taken as lost. */
  if (ms_recover(&call, MS_OVER_BUDGET)) worth = 0;
  must(call.error == MS_OK);
  work_back(turns, turn_count, worth, to_learn && strategy->value_share > 0 ? TRUST_IN_OUTCOME : 1,
            played);
  ms_call_end(&call);
}
