/* Stored games in format 2, against format 1 as BASE, or else this tree, has it. */
#include "bench/bench.h"

#define NEW_GAMES "INSERT INTO ms_games(height, width, mines, seed, start_row, start_col) "
#define FLAG "INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'flag', 15, 29)"

static sqlite3 *open_format(int version) {
  enum { ROOM = 1 << 16 };
  sqlite3 *db = open_bench();
  if (version == 2) {
    run(db, "SELECT ms_setup()");
    return db;
  }
  const char *base = getenv("MS_BASE");
  char *script = must_allocate(ROOM),
       *path = base && has_base()
                   ? format("%.*s/../sql/game.sql", (int)(strrchr(base, '/') - base), base)
                   : format("sql/game.sql");
  FILE *file = fopen(path, "rb");
  require(file && fread(script, 1, ROOM, file) > 0, "cannot read game.sql");
  fclose(file);
  if (has_base()) use_build(db, BASE);
  run(db, "%s", script);
  free(script);
  free(path);
  return db;
}

/* The seconds for one run of a statement, which is run some times and then rolled back. */
static double time_statement(sqlite3 *db, const char *sql, int times) {
  sqlite3_stmt *statement;
  require(sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK, sqlite3_errmsg(db));
  double best = 1e9, began = now();
  for (int round = 0; round < 3 || (round < 100 && now() - began < 0.05); round++) {
    run(db, "BEGIN");
    const double start = now();
    for (int i = 0; i < times; i++) {
      int code;
      while ((code = sqlite3_step(statement)) == SQLITE_ROW) continue;
      require(code == SQLITE_DONE, sqlite3_errmsg(db));
    }
    if (now() - start < best) best = now() - start;
    run(db, "ROLLBACK");
  }
  sqlite3_finalize(statement);
  return best / times;
}

/* The two formats take turns. */
static void race_formats(sqlite3 *const *dbs, const char *sql, int times, double *seconds) {
  for (int round = 0; round < 10; round++) {
    const double each = time_statement(dbs[round % 2], sql, times);
    if (round < 2 || each < seconds[round % 2]) seconds[round % 2] = each;
  }
}

static void flag_until(sqlite3 *const *dbs, int moves) {
  for (int i = 0; i < 2; i++) {
    run(dbs[i],
        COUNT_TO "INSERT INTO ms_moves(game_id, action, row, col) SELECT 1, 'flag', 15, 29 FROM n",
        moves - (int)run(dbs[i], "SELECT moves FROM ms_game_state WHERE id = 1"));
  }
}

static void time_moves(int games, bool young_statistics) {
  sqlite3 *dbs[] = {open_format(1), open_format(2)};
  for (int i = 0; i < 2; i++) {
    run(dbs[i], NEW_GAMES "VALUES (16, 30, 99, 0, 3, 3);" FLAG "; %s",
        young_statistics ? "ANALYZE" : "");
    if (games > 1) {
      run(dbs[i], COUNT_TO NEW_GAMES "SELECT 16, 30, 99, i, 3, 3 FROM n", games - 1);
      if (i == 1 || !young_statistics)
        run(dbs[i], "INSERT INTO ms_moves(game_id, action, row, col) SELECT id, 'flag', 0, 0 FROM "
                    "ms_game_state WHERE id > 1 AND status = 'playing'");
    }
  }
  double tenth[2], thousandth[2], undo[2], position[2], history[2];
  flag_until(dbs, 9);
  race_formats(dbs, FLAG, 24, tenth);
  flag_until(dbs, 215);
  race_formats(dbs, "SELECT view FROM ms_game_history WHERE game_id = 1", 1, history);
  flag_until(dbs, 984);
  race_formats(dbs, "DELETE FROM ms_moves WHERE game_id = 1 AND seq = 984", 1, undo);
  race_formats(dbs, "SELECT view FROM ms_game_history WHERE game_id = 1 AND seq = 983", 1,
               position);
  race_formats(dbs, FLAG, 24, thousandth);
  printf("%6d games%s: a move takes %.1f us; the 10th is %.1f and the 1000th %.1f times as fast as "
         "in format 1\n",
         games, young_statistics ? ", ANALYZE after one move" : "", 1e6 * tenth[1],
         tenth[0] / tenth[1], thousandth[0] / thousandth[1]);
  printf("        at most %.1f moves' time for an undo, %.1f for a position; a history takes %.1f "
         "times format 1's time\n",
         undo[1] / thousandth[1], position[1] / thousandth[1], history[1] / history[0]);
  sqlite3_close(dbs[0]);
  sqlite3_close(dbs[1]);
}

static double size_of(sqlite3 *db) {
  return run(db, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
}

/* A game is won by clicking each safe cell that is still hidden, row by row. */
static void weigh_games(int version) {
  enum { GAMES = 200 };
  sqlite3 *db = open_format(version);
  const double empty = size_of(db);
  run(db, COUNT_TO "INSERT INTO ms_games(height, width, mines, seed) SELECT 16, 30, 99, i FROM n",
      GAMES);
  run(db, "INSERT INTO ms_moves(game_id, action, row, col) "
          "WITH RECURSIVE play(id, at, board) AS (SELECT id, 0, ms_update(ms_new(16, 30, 99, seed, "
          "0, 0), 0, 0) FROM ms_games"
          "  UNION ALL SELECT id, instr(board, 'E') - 1, ms_update(board, (instr(board, 'E') - 1) "
          "/ 31, (instr(board, 'E') - 1) %% 31)"
          "  FROM play WHERE instr(board, 'E') ORDER BY 1) SELECT id, 'open', at / 31, at %% 31 "
          "FROM play");
  require(run(db, "SELECT min(status = 'won') FROM ms_game_state") == 1, "a game was not won");
  const double moves = run(db, "SELECT avg(moves) FROM ms_game_state"),
               each = (size_of(db) - empty) / GAMES, before = size_of(db);
  printf("format %d: a won expert game of %.0f moves takes %.1f kB", version, moves, each / 1e3);
  if (version == 2) {
    run(db,
        "INSERT INTO ms_games(id, height, width, mines, seed) VALUES (999, 1000, 1000, 200000, 1);"
        "INSERT INTO ms_moves(game_id, action, row, col) VALUES (999, 'open', 0, 0);" COUNT_TO
        "INSERT INTO ms_moves(game_id, action, row, col) SELECT 999, 'flag', 500, i FROM n",
        999);
    printf(", and 1000 moves on 1000 x 1000 take %.1f MB", (size_of(db) - before) / 1e6);
  }
  puts("");
  sqlite3_close(db);
}

void bench_stored(void) {
  weigh_games(1);
  weigh_games(2);
  time_moves(1, false);
  time_moves(100000, false);
  time_moves(100000, true);
  puts("");
}
