/* ms_move against the functions that it is made of. */
#include "bench/bench.h"

static void compare(sqlite3 *db, const char *what, const char *call, const char *part) {
  const char *const calls[] = {call, part};
  double time[COUNT(calls)];
  race(db, COUNT(calls), calls, time);
  printf("%-44s %6.2f us, %.2f times %s\n", what, 1e6 * time[0], time[0] / time[1],
         *part == '(' ? "ms_review" : "ms_update");
}

void bench_rules(void) {
  const char *review = "(SELECT verdict FROM ms_review(board, 'open', row, col))";
  sqlite3 *db = open_bench();
  run(db,
      "CREATE TABLE play AS " COUNT_TO ", play(board, row, col) AS ("
      "  SELECT ms_new(16, 30, 99, i, 3, 3), 3, 3 FROM n UNION ALL"
      "  SELECT ms_move(board, 'open', play.row, play.col, 'fair'), h.row, h.col"
      "  FROM play, ms_hint(ms_move(board, 'open', play.row, play.col, 'fair')) h) SELECT * FROM "
      "play;"
      "INSERT INTO boards SELECT * FROM play",
      30);
  puts("\nms_move, on the clicks of whole expert games");
  require_equal(db, "ms_move(board, 'open', row, col)", "ms_update(board, row, col)");
  compare(db, "'classic'", "ms_move(board, 'open', row, col)", "ms_update(board, row, col)");
  run(db, "DELETE FROM boards WHERE ms_move(board, 'open', row, col, 'fair') <> ms_update(board, "
          "row, col)");
  compare(db, "'fair', where the mines stay", "ms_move(board, 'open', row, col, 'fair')", review);
  run(db, "DELETE FROM boards; INSERT INTO boards SELECT board, p.row, p.col FROM play, "
          "ms_probabilities(board) p "
          "WHERE play.rowid %% 5 = 0 AND (p.row * 30 + p.col + play.rowid) %% 61 = 0 "
          "AND ms_move(board, 'open', p.row, p.col, 'fair') <> ms_update(board, p.row, p.col)");
  compare(db, "'fair', where the mines are laid again", "ms_move(board, 'open', row, col, 'fair')",
          review);
  sqlite3_close(db);
}
