/* Explaining against plain solving, and where boards without guesses put their mines. */
#include "bench/bench.h"

/* Every position of some expert games, in which the player opens the hinted cell. */
static void explain_positions(void) {
  static const char *const calls[] = {
      "(SELECT sum(probability) FROM ms_probabilities(board))",
      ("(SELECT sum(length(step || d.row || d.col || is_mine || level || clues || uses_total || "
       "needs || reason)) FROM ms_deductions(board) d)"),
      "(SELECT step FROM ms_deductions(board) WHERE NOT is_mine LIMIT 1)"};
  sqlite3 *db = open_bench();
  run(db, "WITH RECURSIVE n(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM n LIMIT 30),"
          "  play(board) AS (SELECT ms_update(ms_new(16, 30, 99, seed, 3, 3), 3, 3) FROM n"
          "    UNION ALL SELECT ms_update(board, h.row, h.col) FROM play, ms_hint(board) h)"
          "INSERT INTO boards(board) SELECT board FROM play WHERE ms_status(board) = 'playing'");
  double time[COUNT(calls)];
  race(db, COUNT(calls), calls, time);
  printf(
      "ms_probabilities %.1f us; ms_deductions %.1f times that, and to the first safe cell %.1f\n",
      1e6 * time[0], time[1] / time[0], time[2] / time[0]);
  sqlite3_close(db);
}

static void rate_boards(const char *start) {
  static const char *const calls[] = {"ms_solve(board)", "ms_difficulty(board)"};
  sqlite3 *db = open_bench();
  run(db,
      "WITH RECURSIVE n(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM n LIMIT 1000)"
      "INSERT INTO boards(board) SELECT ms_update(ms_new(16, 30, 99, seed, 3, 3, '%s'), 3, 3) FROM "
      "n",
      start);
  double time[COUNT(calls)];
  race(db, COUNT(calls), calls, time);
  printf("'%s' boards: ms_difficulty %.1f times ms_solve, which takes %.1f us", start,
         time[1] / time[0], 1e6 * time[0]);
  end_line(gain_on_base(db, calls[0]));
  sqlite3_close(db);
}

static sqlite3 *open_with_rows(int count) {
  sqlite3 *db = open_bench();
  run(db,
      COUNT_TO "INSERT INTO "
               "boards(row, col) SELECT 4, 4 FROM n",
      count);
  return db;
}

static void lay_levels(const char *size) {
  static const char *const starts[] = {"noguess", "easy", "medium", "hard"};
  sqlite3 *db = open_with_rows(1000);
  char *calls[COUNT(starts)];
  for (int i = 0; i < COUNT(starts); i++)
    calls[i] = format("ms_new(%s, rowid, row, col, '%s')", size, starts[i]);
  double time[COUNT(starts)];
  race(db, COUNT(starts), (const char *const *)calls, time);
  printf("%-10s", size);
  for (int i = 1; i < COUNT(starts); i++) printf("  '%s' %4.1f", starts[i], time[i] / time[0]);
  puts(" times a 'noguess' board");
  for (int i = 0; i < COUNT(starts); i++) free(calls[i]);
  sqlite3_close(db);
}

static void find_far_corner(int height, int width, int mines) {
  sqlite3 *db = open_with_rows(2000);
  printf("%2d x %2d, %3d mines, from a corner: the far one is a mine in %.0f%% of all layouts",
         height, width, mines, 100.0 * mines / (height * width - 4));
  for (Build build = has_base() ? BASE : OURS; build <= OURS; build++) {
    use_build(db, build);
    printf(
        ", %.0f%% of %s",
        run(db,
            "SELECT 100 * avg(ms_new(%d, %d, %d, rowid, 0, 0, 'noguess') LIKE '%%M') FROM boards",
            height, width, mines),
        build == BASE ? "BASE's" : "ours");
  }
  puts("");
  sqlite3_close(db);
}

void bench_explain(void) {
  puts("");
  explain_positions();
  rate_boards("opening");
  rate_boards("noguess");
  lay_levels("9, 9, 10");
  lay_levels("16, 16, 40");
  lay_levels("16, 30, 99");
  find_far_corner(9, 9, 35);
  find_far_corner(16, 16, 99);
  find_far_corner(16, 30, 170);
}
