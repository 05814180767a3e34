#include "fit/games.h"

#include <stdlib.h>

#include "core/generate.h"
#include "fit/layouts.h"
#include "solver/layouts.h"
#include "support/host.h"

static const MsStrategy BY_RATING = {.breadth = {0.9, 1}};
/* Not taken from the usual strategy, so that tuning that does not change the coefficients. */
static const MsBreadth LESSON_BREADTH = {0.86, 0.96};

/* Games that begin with different rivals soon meet again, so each worth is kept by a hash. */
enum { KEPT_WORTHS = 1024 };

typedef struct Player {
  MsCall call;
  const MsStrategy *strategy;
  int64_t seed;
  struct {
    uint64_t hash;
    double worth;
  } kept[KEPT_WORTHS];
} Player;

typedef struct Game {
  MsBoard board;
  MsPlayout play;
} Game;

static void must(bool succeeded) {
  if (!succeeded) abort();
}

static void begin_game(Player *player, const Level *level, Game *game) {
  MsCall *call = &player->call;
  MsBoard *board = &game->board;
  MsRandom random = ms_random(player->seed);
  const int start = level->start * (level->width + 2);
  MsView view;
  begin_call(call);
  must(ms_board_empty(call, board, level->height, level->width) &&
       ms_lay_mines(call, board, level->mines, ms_area_around(board, start, level->start > 0),
                    &random) &&
       ms_write_layout(call, board, MS_CELL_MINE, MS_CELL_SAFE) &&
       ms_view_of(call, board, call->result, &view) &&
       ms_playout_begin(call, &game->play, board, &view));
  ms_playout_open(&game->play, start);
}

static void copy_game(MsCall *call, const Game *game, Game *copy) {
  MsView view = game->play.view;
  const int end = game->play.position.end;
  view.cells = ms_allocate(call, end, 1);
  must(view.cells && ms_board_empty(call, &copy->board, view.height, view.width));
  memcpy(view.cells, game->play.view.cells, (size_t)end);
  for (int i = 0; i < (end + 63) / 64; i++) {
    copy->board.mine[i] = game->board.mine[i];
    copy->board.open[i] = game->board.open[i];
  }
  must(ms_playout_begin(call, &copy->play, &copy->board, &view));
}

static uint64_t hash_of(const Game *game) {
  uint64_t hash = 0;
  for (int i = 0; i < (game->play.position.end + 63) / 64; i++)
    hash = ms_scramble(ms_scramble(hash + game->board.mine[i]) + game->board.open[i]);
  return hash;
}

/* The same cell draws the same random numbers, however the game came to it. */
static bool open_safely(Player *player, Game *game, int place) {
  MsRandom random = ms_random(-player->seed * MS_MAX_SOLVER_CELLS - place);
  if (ms_test(game->board.mine, place) && !move_mine(&player->call, &game->play, place, &random))
    return false;
  ms_playout_open(&game->play, place);
  return true;
}

/* The rare game that gets too hard to count is taken as lost. */
static double give_up(Player *player) {
  must(ms_recover(&player->call, MS_OVER_BUDGET));
  return 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes one level deep for each guess. */
static double play_out(Player *player, Game *game) {
  MsCall *call = &player->call;
  MsPosition *position = &game->play.position;
  if (!ms_solve(call, &game->play)) return give_up(player);
  if (position->unknown == 0) return 1;
  const uint64_t hash = hash_of(game), slot = hash % KEPT_WORTHS;
  if (player->kept[slot].hash == hash) return player->kept[slot].worth;

  const MsMark mark = call->mark;
  MsCount count;
  MsGuess guess;
  if (!ms_require_layouts(call, position, &count) ||
      !ms_guess(call, position, &count, player->strategy, &guess) ||
      (guess.value == 0 && !open_safely(player, game, guess.place)))
    return give_up(player);
  ms_rewind(call, mark);
  const double worth =
      guess.value > 0 ? guess.value : (1 - guess.probability) * play_out(player, game);
  player->kept[slot].hash = hash;
  return player->kept[slot].worth = worth;
}

double worth_of_game(const Level *level, int64_t seed, const MsStrategy *strategy) {
  Player player = {.strategy = strategy, .seed = seed};
  Game game;
  begin_game(&player, level, &game);
  const double worth = play_out(&player, &game);
  ms_call_end(&player.call);
  return worth;
}

static double worth_of_rival(Player *player, const Game *game, MsRatedGuess rival) {
  const MsMark mark = player->call.mark;
  Game copy;
  copy_game(&player->call, game, &copy);
  const double worth =
      open_safely(player, &copy, rival.place) ? play_out(player, &copy) : give_up(player);
  ms_rewind(&player->call, mark);
  return rival.safety * worth;
}

static bool list_rivals(MsCall *call, MsPosition *position, const MsCount *count,
                        MsRivals *rivals) {
  MsOutlook outlook;
  const double *probabilities = ms_cell_probabilities(call, position, count);
  return probabilities && ms_outlook_begin(call, &outlook, position, count) &&
         ms_list_rivals(&outlook, probabilities, LESSON_BREADTH, rivals);
}

void study_game(const Level *level, int64_t seed, Learner *learn, void *context) {
  Player player = {.strategy = &BY_RATING, .seed = seed};
  MsCall *call = &player.call;
  Game game;
  MsPosition *position = &game.play.position;
  begin_game(&player, level, &game);
  /* The first guesses of a game cost the most to study, and are much alike. */
  const int most_unknown = seed % 2 ? position->unknown : position->unknown * 7 / 8;
  double survival = 1;
  for (const MsMark mark = call->mark;; ms_rewind(call, mark)) {
    Lesson lesson = {.view = &game.play.view};
    MsCount count;
    MsGuess guess;
    if (!ms_solve(call, &game.play) || position->unknown == 0 ||
        !ms_require_layouts(call, position, &count) ||
        !ms_guess(call, position, &count, &BY_RATING, &guess) || guess.value > 0)
      break;
    if (!guess.is_forced && position->unknown <= most_unknown &&
        list_rivals(call, position, &count, &lesson.rivals) && lesson.rivals.count > 1) {
      for (int i = 0; i < lesson.rivals.count; i++)
        lesson.worths[i] = survival * worth_of_rival(&player, &game, lesson.rivals.at[i]);
      learn(context, &lesson);
    }
    if (call->error != MS_OK || !open_safely(&player, &game, guess.place)) break;
    survival *= 1 - guess.probability;
  }
  must(call->error == MS_OK || ms_recover(call, MS_OVER_BUDGET));
  ms_call_end(call);
}
