/* The game's functions on expert boards. */
#include "bench/bench.h"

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
  puts("");
}
