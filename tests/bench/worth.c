/* ms_guesses and ms_sample, on positions from expert play. */
#include "bench/bench.h"
#include "solver/layouts.h"
#include "support/host.h"

enum { MOST_POSITIONS = 20000 };

/* layouts(view): how many fit an expert view. */
static void count_layouts(sqlite3_context *context, int count, sqlite3_value **values) {
  (void)count;
  MsCall call;
  MsPosition position;
  MsCount found;
  begin_call(&call);
  require(ms_count_view(&call, &(MsView){16, 30, 99, (char *)sqlite3_value_text(values[0])},
                        &position, &found),
          "a position could not be counted");
  sqlite3_result_double(context, found.layouts.exponent ? MS_WEIGHT_BASE : found.layouts.digits);
  ms_call_end(&call);
}

/* Fills boards with the games' positions. The step is the SQL that follows each click. */
static sqlite3 *open_with_positions(int games, const char *step) {
  sqlite3 *db = open_bench();
  sqlite3_create_function(db, "layouts", 1, SQLITE_UTF8, NULL, count_layouts, NULL, NULL);
  run(db,
      COUNT_TO ", play(board) AS (SELECT %s(ms_update(ms_new(16, 30, 99, 10000000 + i, 0, 0, "
               "'safe'), 0, 0)) FROM n"
               "  UNION ALL SELECT %s(ms_update(board, h.row, h.col)) FROM play, ms_hint(board) h)"
               "INSERT INTO boards(board) SELECT ms_view(board) FROM play WHERE ms_status(board) = "
               "'playing'",
      games, step, step);
  return db;
}

/* The median over the positions of the time that a query takes, each at the best of some runs. */
static double median_time(sqlite3 *db, const char *sql, const char *where, int runs) {
  static double seconds[MOST_POSITIONS];
  sqlite3_stmt *positions, *timed = NULL;
  char *listing = format("SELECT board FROM boards WHERE %s LIMIT %d", where, MOST_POSITIONS);
  require(!sqlite3_prepare_v2(db, listing, -1, &positions, NULL) &&
              !sqlite3_prepare_v2(db, sql, -1, &timed, NULL),
          sqlite3_errmsg(db));
  int count = 0;
  for (; sqlite3_step(positions) == SQLITE_ROW; count++) {
    sqlite3_bind_value(timed, 1, sqlite3_column_value(positions, 0));
    for (int i = 0; i < runs; i++) {
      const double began = now();
      while (sqlite3_step(timed) == SQLITE_ROW) continue;
      require(sqlite3_reset(timed) == SQLITE_OK, sqlite3_errmsg(db));
      const double each = now() - began;
      if (i == 0 || each < seconds[count]) seconds[count] = each;
    }
  }
  sqlite3_finalize(positions);
  sqlite3_finalize(timed);
  free(listing);
  return median(seconds, count);
}

static void measure_wins(sqlite3 *db, int fewest, int most) {
  char *where = format("layouts(board) BETWEEN %d.5 AND %d.5", fewest, most);
  printf("  %4d to %4d layouts: every win_chance is exact in %.0f of %.0f positions, in a median "
         "of %.2f ms\n",
         fewest + 1, most,
         run(db,
             "SELECT total((SELECT min(win_chance NOTNULL) FROM ms_guesses(board, 99))) FROM "
             "boards WHERE %s",
             where),
         run(db, "SELECT count(*) FROM boards WHERE %s", where),
         1e3 * median_time(db, "SELECT win_chance FROM ms_guesses(?, 99)", where, 1));
  free(where);
}

static void compare_times(sqlite3 *db, const char *what, const char *sql, const char *peer) {
  char *peer_sql = format("SELECT * FROM %s(?, 99)", peer);
  const double ours = median_time(db, sql, "rowid <= 3000", 3);
  printf("  %s: a median of %.0f us, %.1f times %s\n", what, 1e6 * ours,
         ours / median_time(db, peer_sql, "rowid <= 3000", 3), peer);
  free(peer_sql);
}

static void measure_positions(const char *which, int games, const char *step) {
  sqlite3 *db = open_with_positions(games, step);
  printf("%s of %d expert games:\n", which, games);
  measure_wins(db, 0, 1000);
  measure_wins(db, 1000, 5000);
  compare_times(db, "five rows without win_chance",
                "SELECT rank, row, col, probability, progress, next_safety, kind FROM "
                "ms_guesses(?, 99) LIMIT 5",
                "ms_hint");
  compare_times(db, "ms_sample", "SELECT ms_sample(?, 99, 1)", "ms_probabilities");
  run(db, "DELETE FROM boards WHERE rowid > 3000");
  const char *sum = "(SELECT sum(probability) FROM ms_probabilities(board, 99))";
  printf("  ms_probabilities: a mean of %.0f us", 1e6 * time_once(db, sum));
  end_line(gain_on_base(db, sum));
  sqlite3_close(db);
}

void bench_worth(void) {
  puts("");
  measure_positions("The positions with no safe cell", 4000, "ms_solve");
  measure_positions("All the positions", 200, "");
}
