/* How few clicks ms_efficient_hint takes, what a click costs, and how often it wins. */
#include "bench/bench.h"
#include "support/levels.h"

/* Plays every row of boards to its end, and keeps each position in play. */
static void play_efficiently(sqlite3 *db) {
  run(db, "CREATE TABLE play AS WITH RECURSIVE play(game, clicks, board) AS (SELECT rowid, 1, "
          "board FROM boards UNION ALL "
          "SELECT game, clicks + 1, ms_move(board, h.action, h.row, h.col) FROM play, "
          "ms_efficient_hint(board) h) SELECT * FROM play");
}

/* The weights were fitted on seeds from 1,000,001 on. */
static void count_clicks(const Level *level) {
  enum { GAMES = 200 };
  static const char *const calls[] = {"(SELECT h.row FROM ms_efficient_hint(board) h)",
                                      "(SELECT sum(probability) FROM ms_probabilities(board))"};
  sqlite3 *db = open_bench();
  run(db,
      COUNT_TO "INSERT INTO boards(board) SELECT ms_update(ms_new(%d, %d, %d, i, 3, 3, 'noguess'), "
               "3, 3) FROM n",
      GAMES, level->height, level->width, level->mines);
  play_efficiently(db);
  require(run(db, "SELECT count(*) FROM play WHERE ms_status(board) = 'won'") == GAMES,
          "a game was not won");
  const double efficiency = run(
      db, "SELECT avg(100.0 * ms_3bv(board) / clicks) FROM play WHERE ms_status(board) = 'won'");
  run(db, "DELETE FROM boards; INSERT INTO boards(board) SELECT board FROM play WHERE game <= 20 "
          "AND ms_status(board) = 'playing'");
  double time[COUNT(calls)];
  race(db, COUNT(calls), calls, time);
  printf("%-12s efficiency %.1f%%; a click takes %.0f us, %.1f times ms_probabilities\n",
         level->name, efficiency, 1e6 * time[0], time[0] / time[1]);
  sqlite3_close(db);
}

static void count_wins(const Level *level, int games) {
  sqlite3 *db = open_bench();
  run(db,
      COUNT_TO "INSERT INTO boards(board) SELECT ms_update(ms_new(%d, %d, %d, i, 0, 0, 'safe'), 0, "
               "0) FROM n",
      games, level->height, level->width, level->mines);
  play_efficiently(db);
  printf("%-12s %.0f of %d games won, and %.0f by ms_autoplay\n", level->name,
         run(db, "SELECT count(*) FROM play WHERE ms_status(board) = 'won'"), games,
         run(db, "SELECT count(*) FROM boards WHERE ms_status(ms_autoplay(board)) = 'won'"));
  sqlite3_close(db);
}

void bench_efficient(void) {
  puts("");
  for (int i = BEGINNER; i <= EXPERT; i++) count_clicks(&LEVELS[i]);
  for (int i = BEGINNER; i <= EXPERT; i++) count_wins(&LEVELS[i], 1000);
}
