/* The game's functions on expert boards, and stored moves. */
#include "bench/bench.h"

static char *read_game_sql(void) {
  enum { ROOM = 1 << 16 };
  char *script = must_allocate(ROOM);
  FILE *file = fopen("sql/game.sql", "rb");
  require(file && fread(script, 1, ROOM, file) > 0, "cannot read sql/game.sql");
  fclose(file);
  return script;
}

/* The best time for the moves first to first + 9 of a game, which are undone after each try. */
static double time_moves(sqlite3 *db, int first) {
  sqlite3_stmt *move;
  sqlite3_prepare_v2(db,
                     "INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'flag', 15, 29)",
                     -1, &move, NULL);
  for (int made = (int)run(db, "SELECT moves FROM ms_game_state WHERE id = 1"); made < first - 1;
       made++) {
    require(sqlite3_step(move) == SQLITE_DONE, "a move was refused");
  }
  double best = 1;
  for (int round = 0; round < 500; round++) {
    run(db, "BEGIN");
    double start = now();
    for (int i = 0; i < 10; i++) {
      require(sqlite3_step(move) == SQLITE_DONE, "a move was refused");
    }
    double each = (now() - start) / 10;
    if (each < best) best = each;
    run(db, "ROLLBACK");
  }
  sqlite3_finalize(move);
  return best;
}

static void stored_moves(int games) {
  sqlite3 *db = open_bench();
  char *script = read_game_sql();
  run(db, "%s", script);
  run(db,
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) "
      "INSERT INTO ms_games(height, width, mines, seed, start_row, start_col) SELECT 16, 30, 99, "
      "i, 3, 3 FROM n",
      games);
  double tenth = time_moves(db, 10), thousandth = time_moves(db, 1000);
  printf("stored moves a second, games stored %6d: %.0f at move 10, %.0f at move 1000\n", games,
         1 / tenth, 1 / thousandth);
  free(script);
  sqlite3_close(db);
}

void bench_game(void) {
  static const char *const calls[] = {
      "copy(board)",
      "ms_flag(board, row, col)",
      "ms_status(board)",
      "ms_view(board)",
      "ms_new(16, 30, 99, rowid, row, col)",
      "ms_chord(ms_update(board, 0, 0), 0, 0)",
      "(SELECT count(*) FROM ms_revealed(board, boards.row, boards.col))",
      "ms_3bv(board)",
      "textbook_3bv(board)"};
  sqlite3 *db = open_bench();
  for (int i = 0; i < 10000; i++) add_board(db, grid_random(16, 30, 99), &CLEAN, 8, 15);
  require_equal(db, calls[7], calls[8]);
  double time[COUNT(calls)];
  race(db, COUNT(calls), calls, time);
  printf("%-36s %12s %10s %10s\n", "16 x 30, 99 mines", "microseconds", "a second", "/copy");
  for (int i = 0; i < COUNT(calls); i++) {
    printf("%-36.36s %12.2f %10.0f %10.1f", calls[i], 1e6 * time[i], 1 / time[i],
           time[i] / time[0]);
    end_line(strstr(calls[i], "ms_") ? gain_on_base(db, calls[i]) : 0);
  }
  printf("ms_3bv is %.1f times as fast as the textbook\n", time[8] / time[7]);
  sqlite3_close(db);
  stored_moves(1);
  stored_moves(100000);
  puts("");
}
