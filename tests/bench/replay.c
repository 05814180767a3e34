/* Replays against SQLite's hex() of the same bytes, and ZiNi at two sizes. */
#include "bench/bench.h"
#include "support/replay_files.h"

static void add_expert_replay(sqlite3 *db) {
  Recording game = record_game(grid_random(16, 30, 99), (Habits){WON, 16, false, 40});
  const File file = write_replay(dialect(0), &game);
  sqlite3_stmt *insert;
  sqlite3_prepare_v2(db, "INSERT INTO boards(board) VALUES (?)", -1, &insert, NULL);
  sqlite3_bind_blob(insert, 1, file.bytes, (int)file.size, free);
  require(sqlite3_step(insert) == SQLITE_DONE, "a replay could not be stored");
  sqlite3_finalize(insert);
  free_recording(&game);
}

static void bench_zini(void) {
  static const int sides[] = {316, 1000};
  static const char *const calls[] = {"ms_zini(board)", "ms_zini(board, 'human')"};
  for (int i = 0; i < COUNT(sides); i++) {
    const int cells = sides[i] * sides[i];
    sqlite3 *db = open_bench();
    add_board(db, grid_random(sides[i], sides[i], cells / 5), &CLEAN, 0, 0);
    double time[COUNT(calls)];
    race(db, COUNT(calls), calls, time);
    printf("ZiNi of %d cells, 20%% mines: %.0f ns a cell greedy, %.0f human\n", cells,
           1e9 * time[0] / cells, 1e9 * time[1] / cells);
    sqlite3_close(db);
  }
}

void bench_replay(void) {
  static const char *const calls[][2] = {
      {"hex", "hex(board)"},
      {"all of ms_replay",
       "(SELECT max(format, program, player, recorded_at, is_standard, height, width, mines, "
       "r.board, status, time_ms, bbbv, bbbv_solved, left_clicks, right_clicks, chords, "
       "effective_clicks, flags, path, bbbv_per_s, ioe, stnb) FROM ms_replay(boards.board) r)"},
      {"ms_detect", "ms_detect(board)"},
      {"ms_replay_moves", "(SELECT sum(opened) FROM ms_replay_moves(board))"},
      {"ms_replay_moves with old_board", "(SELECT count(old_board) FROM ms_replay_moves(board))"},
      {"ms_replay_events", "(SELECT sum(x) FROM ms_replay_events(board))"}};
  const char *expressions[COUNT(calls)];
  for (int i = 0; i < COUNT(calls); i++) expressions[i] = calls[i][1];
  sqlite3 *db = open_bench();
  for (int i = 0; i < 100; i++) add_expert_replay(db);
  printf("expert games in AVF, of %.0f bytes, %.0f moves and %.0f events\n",
         run(db, "SELECT avg(length(board)) FROM boards"),
         run(db, "SELECT count(*) / 100 FROM boards, ms_replay_moves(board)"),
         run(db, "SELECT count(*) / 100 FROM boards, ms_replay_events(board)"));
  double time[COUNT(calls)];
  race(db, COUNT(calls), expressions, time);
  printf("%-36s %12s %10s\n", "", "microseconds", "/hex");
  for (int i = 0; i < COUNT(calls); i++)
    printf("%-36s %12.1f %10.2f\n", calls[i][0], 1e6 * time[i], time[i] / time[0]);
  sqlite3_close(db);
  bench_zini();
  puts("");
}
