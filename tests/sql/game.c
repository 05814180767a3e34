/* Whole games, statistics and formats against the reference, and how boards are distributed. */
#include "sql/db.h"
#include "support/reference.h"

static double number(sqlite3 *db, const char *sql) {
  const char *output = query(db, "%s", sql);
  trying("%s gave %s", sql, output);
  return strtod(output, NULL);
}

#define SEEDS(count)                                                                               \
  "WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed "       \
  "< " #count ") "

TEST(random_games_agree_with_the_reference_at_every_move) {
  static const char *const moves[] = {"ms_update", "ms_flag", "ms_chord", "ms_chord"};
  const Spelling *spellings[] = {&CLEAN, &JSON, &CRLF, &UNTIDY};
  sqlite3 *db = open_db();
  int chords = 0;
  for (int game = 0; game < 300; game++) {
    Grid grid = grid_scattered(1 + game % 7, game % 10 ? 2 + game % 11 : 70, 130);
    for (int turn = 0; turn < 100; turn++) {
      int move = random_below(4), row = random_below(grid.height), col = random_below(grid.width);
      /* Mostly sensible play, so that chords get their flags. */
      if (move < 2 && random_below(8)) move = reference_is_mine(grid, row, col);
      const char *before = kept(spell(grid, spellings[game % 4]));
      if (move == 0) reference_click(grid, row, col, NULL);
      if (move == 1) reference_flag(grid, row, col);
      if (move >= 2) reference_chord(grid, row, col);
      const char *after = kept(spell(grid, spellings[game % 4]));
      chords += move >= 2 && strcmp(before, after) != 0;
      trying("%s at %d, %d on\n%s", moves[move], row, col, before);
      CHECK_TEXT(
          query(db, "SELECT b, ms_status(b), ms_view(b) FROM (SELECT %s(%Q, %d, %d) AS b)",
                moves[move], before, row, col),
          kept(format("%s|%s|%s", after, reference_status(grid), kept(reference_view(grid).text))));
    }
    free(grid.text);
  }
  CHECK(chords > 100);
  close_db(db);
}

TEST(statistics_agree_with_the_reference) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 520; i++) {
    Grid grid = grid_scattered(1 + random_below(30), 1 + i % 130, random_below(400));
    play_randomly(grid, random_below(10), true);
    Statistics is = reference_statistics(grid);
    trying("%s", grid.text);
    CHECK_TEXT(query(db, "SELECT *, ms_3bv(arg_board) FROM ms_stats(%Q)", grid.text),
               kept(format("%d|%d|%d|%d|%d|%d|%d|%d|%d", grid.height, grid.width, is.mines,
                           is.flags, is.safe_left, is.openings, is.islands, is.bbbv, is.bbbv)));
    free(grid.text);
  }
  close_db(db);
}

TEST(filters_on_cells_only_narrow) {
  static const char *const operators[] = {"=", "<", "<=", ">", ">=", "<>", "IS"};
  static const char *const values[] = {"0",   "2",   "99",   "-1",    "'1'",        "1.0",
                                       "1.5", "'x'", "NULL", "x'31'", "4294967297", "-9e99"};
  sqlite3 *db = open_db();
  query(db, "CREATE TABLE t AS SELECT * FROM ms_cells('EEEM/EMEE/EEEE')");
  for (int i = 0; i < 1500; i++) {
    const char *filter = "";
    for (int terms = 1 + random_below(5); terms > 0; terms--) {
      const char *column = random_below(2) ? "row" : "col", *joint = random_below(4) ? "AND" : "OR";
      const char *operator= operators[random_below(COUNT(operators))];
      filter = kept(format("%s %s %s %s %s", filter, column, operator,
                           values[random_below(COUNT(values))], terms > 1 ? joint : ""));
    }
    trying("%s", filter);
    const char *expected = kept(format("%s", query(db, "SELECT * FROM t WHERE %s", filter)));
    CHECK_TEXT(
        query(db, "SELECT * FROM ms_cells('EEEM/EMEE/EEEE') WHERE %s ORDER BY row, col", filter),
        expected);
  }
  CHECK_TEXT(
      query(db, "SELECT count(*) FROM ms_cells('EEEM/EMEE/EEEE') c JOIN t USING (row, col, cell)"),
      "12");
  close_db(db);
}

static int steps_of(sqlite3 *db, const char *filter) {
  sqlite3_stmt *statement;
  sqlite3_prepare_v2(
      db, kept(format("SELECT count(cell) FROM ms_cells(ms_new(100, 100, 0, 0)) WHERE %s", filter)),
      -1, &statement, NULL);
  sqlite3_step(statement);
  int steps = sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, 0);
  sqlite3_finalize(statement);
  return steps;
}

TEST(filters_on_cells_skip_the_others) {
  sqlite3 *db = open_db();
  CHECK(steps_of(db, "row = 50 AND col = 50") < 100);
  CHECK(steps_of(db, "col = 7") < 2000);
  CHECK(steps_of(db, "row BETWEEN 4 AND 6 AND col > 90") < 2000);
  CHECK(steps_of(db, "+row = 50") > 10000);
  /* Two scans would copy the board into the key of every row. */
  CHECK(
      !strstr(query(db, "EXPLAIN QUERY PLAN SELECT * FROM ms_cells('E') WHERE row = 0 OR col = 0"),
              "MULTI-INDEX"));
  close_db(db);
}

TEST(the_first_click_is_never_a_mine) {
  sqlite3 *db = open_db();
  CHECK_TEXT(query(db, "%s",
                   SEEDS(3000) "SELECT count(*) FROM seeds, ms_stats(ms_new(5, 7, seed % 27, seed, "
                               "seed % 5, seed % 7)) s,"
                               "  ms_revealed(s.arg_board, seed % 5, seed % 7) opening,"
                               "  ms_revealed(ms_new(5, 7, seed % 34, seed, seed % 5, seed % 7, "
                               "'safe'), seed % 5, seed % 7) safe "
                               "WHERE s.mines = seed % 27 AND opening.step = 0 AND opening.cell = "
                               "'B' AND safe.step = 0 AND safe.cell <> 'X'"),
             "3000");
  close_db(db);
}

/* Chi-squared over all layouts, and over pairs of them from consecutive seeds. */
TEST(layouts_are_uniform_and_consecutive_seeds_independent) {
  static const struct {
    const char *board;
    int layouts;
  } cases[] = {{"ms_new(3, 3, 2, seed)", 36},
               {"ms_new(3, 3, 3, seed, 0, 1, 'safe')", 56},
               {"ms_new(3, 4, 6, seed, 0, 0)", 28},
               {"ms_new(3, 4, 2, seed, 1, 0)", 15},
               {"ms_new(2, 3, 2, seed) || ms_new(2, 3, 2, seed + 1)", 225}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(cases); i++) {
    query(db,
          "DROP TABLE IF EXISTS t; CREATE TABLE t AS " SEEDS(
              30000) "SELECT count(*) AS n FROM seeds GROUP BY %s",
          cases[i].board);
    CHECK_INT((int)number(db, "SELECT count(*) FROM t"), cases[i].layouts);
    double freedom = cases[i].layouts - 1;
    double excess =
        number(
            db,
            "SELECT sum((n - mean) * (n - mean) / mean) FROM t, (SELECT avg(n) AS mean FROM t)") -
        freedom;
    CHECK(excess * excess < 16 * 2 * freedom); /* four standard deviations */
  }
  close_db(db);
}

TEST(mean_3bv_is_as_published) {
  static const struct {
    const char *level;
    double mean;
  } levels[] = {{"9, 9, 10", 15.6}, {"16, 16, 40", 65.0}, {"16, 30, 99", 173.5}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(levels); i++) {
    double mean =
        number(db, kept(format(SEEDS(10000) "SELECT avg(ms_3bv(ms_new(%s, seed))) FROM seeds",
                               levels[i].level)));
    CHECK(mean > 0.985 * levels[i].mean && mean < 1.015 * levels[i].mean);
  }
  close_db(db);
}
