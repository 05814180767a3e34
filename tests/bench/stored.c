/* Stored games: their size, and the time of a move, an undo and a look back, beside BASE's. */
#include "bench/bench.h"

#define NEW_GAMES "INSERT INTO ms_games(height, width, mines, seed) "

/* Games are won by clicking each safe cell that is still hidden, row by row. */
#define WINNING_MOVES                                                                              \
  "WITH RECURSIVE play(id, seq, at, board) AS ("                                                   \
  "  SELECT id, 1, 0, ms_update(ms_new(16, 30, 99, seed, 0, 0), 0, 0) FROM ms_games UNION ALL"     \
  "  SELECT id, seq + 1, instr(board, 'E') - 1, ms_update(board, (instr(board, 'E') - 1) / 31, "   \
  "(instr(board, 'E') - 1) %% 31)"                                                                 \
  "  FROM play WHERE instr(board, 'E') ORDER BY 1)"                                                \
  "SELECT id, seq, at / 31 AS row, at %% 31 AS col FROM play"

typedef struct Work {
  const char *name, *sql; /* which is run with ?1 from first to last */
  int first, last;
} Work;

/* Game 1 has made 120 moves, and the plan has more. Two periods of checkpoints are spanned. */
static const Work WORK[] = {
    {"a move",
     "INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', "
     "(SELECT row FROM plan WHERE seq = ?1), (SELECT col FROM plan WHERE seq = ?1))",
     121, 168},
    {"an undo", "DELETE FROM ms_moves WHERE game_id = 1 AND seq = ?1", 120, 73},
    {"a position", "SELECT view FROM ms_game_history WHERE game_id = 1 AND seq = ?1", 1, 48},
    {"a history", "SELECT view FROM ms_game_history WHERE game_id = ?1", 1, 1},
    {"a review", "SELECT verdict FROM ms_game_review WHERE game_id = ?1", 1, 1}};

static sqlite3 *open_stored(Build build) {
  sqlite3 *db = open_bench();
  if (has_base()) use_build(db, build);
  run(db, "SELECT ms_setup()");
  return db;
}

/* The seconds for one run of the statement. All its runs are rolled back. */
static double time_work(sqlite3 *db, sqlite3_stmt *statement, const Work *work) {
  const int count = abs(work->last - work->first) + 1;
  run(db, "BEGIN");
  const double start = now();
  for (int i = 0; i < count; i++) {
    sqlite3_bind_int(statement, 1, work->first + (work->last < work->first ? -i : i));
    while (sqlite3_step(statement) == SQLITE_ROW) continue;
    require(sqlite3_reset(statement) == SQLITE_OK, sqlite3_errmsg(db));
  }
  const double seconds = now() - start;
  run(db, "ROLLBACK");
  return seconds / count;
}

static void race_builds(sqlite3 *const *dbs, const Work *work) {
  enum { ROUNDS = 101 };
  sqlite3_stmt *statements[2];
  double times[ROUNDS], gains[ROUNDS];
  for (Build build = BASE; build <= OURS; build++)
    require(sqlite3_prepare_v2(dbs[build], work->sql, -1, &statements[build], NULL) == SQLITE_OK,
            work->sql);
  for (int round = 0; round < ROUNDS; round++) {
    const double base = time_work(dbs[BASE], statements[BASE], work);
    times[round] = time_work(dbs[OURS], statements[OURS], work);
    gains[round] = base / times[round];
  }
  printf("  %-10s %7.1f us", work->name, 1e6 * median(times, ROUNDS));
  end_line(has_base() ? median(gains, ROUNDS) : 0);
  for (Build build = BASE; build <= OURS; build++) sqlite3_finalize(statements[build]);
}

static void time_games(int games, bool has_young_statistics) {
  sqlite3 *dbs[] = {open_stored(BASE), open_stored(OURS)};
  for (Build build = BASE; build <= OURS; build++) {
    run(dbs[build],
        NEW_GAMES
        "VALUES (16, 30, 99, 1); CREATE TABLE plan(id, seq INTEGER PRIMARY KEY, row, col);"
        "INSERT INTO plan " WINNING_MOVES "; INSERT INTO ms_moves(game_id, action, row, col) "
        "SELECT 1, 'open', row, col FROM plan WHERE seq <= 120; %s",
        has_young_statistics ? "ANALYZE" : "");
    if (games > 1) {
      run(dbs[build],
          COUNT_TO NEW_GAMES
          "SELECT 16, 30, 99, i FROM n; INSERT INTO ms_moves(game_id, action, row, col) "
          "SELECT id, 'open', 3, 3 FROM ms_games WHERE id > 1",
          games - 1);
    }
  }
  printf("among %d games%s\n", games,
         has_young_statistics ? ", with an ANALYZE that saw only the first" : "");
  for (int i = 0; i < COUNT(WORK); i++) race_builds(dbs, &WORK[i]);
  sqlite3_close(dbs[BASE]);
  sqlite3_close(dbs[OURS]);
}

static double size_of(sqlite3 *db) {
  return run(db, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
}

static void weigh_games(Build build) {
  enum { GAMES = 200 };
  sqlite3 *db = open_stored(build);
  const double empty = size_of(db);
  run(db,
      COUNT_TO NEW_GAMES "SELECT 16, 30, 99, i FROM n;"
                         "INSERT INTO ms_moves(game_id, action, row, col) SELECT id, 'open', row, "
                         "col FROM (" WINNING_MOVES ")",
      GAMES);
  require(run(db, "SELECT min(status = 'won') FROM ms_game_state") == 1, "a game was not won");
  const double moves = run(db, "SELECT avg(moves) FROM ms_game_state"), before = size_of(db);
  run(db,
      "INSERT INTO ms_games(id, height, width, mines, seed) VALUES (999, 1000, 1000, 200000, 1);"
      "INSERT INTO ms_moves(game_id, action, row, col) VALUES (999, 'open', 0, 0);" COUNT_TO
      "INSERT INTO ms_moves(game_id, action, row, col) SELECT 999, 'flag', 500, i FROM n",
      999);
  printf("%s: a won expert game of %.0f moves takes %.1f kB, and 1000 moves on 1000 x 1000 take "
         "%.1f MB\n",
         build == BASE ? "BASE" : "stored", moves, (before - empty) / GAMES / 1e3,
         (size_of(db) - before) / 1e6);
  sqlite3_close(db);
}

void bench_stored(void) {
  if (has_base()) weigh_games(BASE);
  weigh_games(OURS);
  time_games(1, false);
  time_games(100000, false);
  time_games(100000, true);
  puts("");
}
