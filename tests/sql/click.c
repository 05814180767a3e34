/* ms_update and ms_revealed against the reference, on seeded boards. */
#include "sql/db.h"
#include "support/reference.h"

/* Frees the grid. */
static void check_click(sqlite3 *db, Grid grid, int row, int col) {
  char *before = format("%s", grid.text), *rows;
  Revealed *order = must_allocate(sizeof *order * grid.height * grid.width);
  int count = reference_click(grid, row, col, order);
  size_t size;
  FILE *expected = open_memstream(&rows, &size);
  for (int step = 0; step < count; step++) {
    Revealed at = order[step];
    fprintf(expected, "%s%d|%d|%c|%d|%d|%d", step ? "\n" : "", at.row, at.col,
            CELL(grid, at.row, at.col), reference_adjacent(grid, at.row, at.col), at.depth, step);
  }
  fclose(expected);
  trying("%d, %d on\n%s", row, col, before);
  CHECK_TEXT(query(db, "SELECT ms_update(%Q, %d, %d)", before, row, col), grid.text);
  CHECK_TEXT(query(db, "SELECT * FROM ms_revealed(%Q, %d, %d)", before, row, col), rows);
  free(rows);
  free(order);
  free(before);
  free(grid.text);
}

static void check_random_click(sqlite3 *db, Grid grid) {
  int row = random_below(grid.height);
  check_click(db, grid, row, random_below(grid.width));
}

TEST(clicks_on_every_width) {
  sqlite3 *db = open_db();
  for (int width = 1; width <= 130; width++) {
    for (int per_mille = 0; per_mille <= 200; per_mille += 40) {
      check_random_click(db, grid_scattered(1 + random_below(16), width, per_mille));
    }
  }
  close_db(db);
}

TEST(clicks_on_single_rows_and_columns) {
  sqlite3 *db = open_db();
  for (int length = 1; length <= 300; length++) {
    check_random_click(db, grid_scattered(1, length, 10));
    check_random_click(db, grid_scattered(length, 1, 10));
  }
  close_db(db);
}

TEST(clicks_in_mazes) {
  sqlite3 *db = open_db();
  for (int width = 3; width <= 130; width++)
    check_click(db, grid_maze(4 + width % 23, width), 0, 0);
  check_click(db, grid_maze(300, 300), 299, 297);
  close_db(db);
}

/* The queue starts small, and grows while the search is under way. */
TEST(clicks_that_spread_on_a_wide_front) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 200; i++) check_random_click(db, grid_scattered(60, 60, 5 + i % 60));
  close_db(db);
}

TEST(clicks_on_part_played_boards) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 1000; i++) {
    Grid grid = grid_scattered(1 + i % 12, 1 + i % 131, 30 + random_below(100));
    for (char *cell = grid.text; *cell; cell++) {
      if (*cell != '\n' && random_below(12) == 0) *cell = "WWWFXB"[random_below(6)];
    }
    play_randomly(grid, random_below(4), true);
    check_random_click(db, grid);
  }
  close_db(db);
}

/* A search that ran to its end would need a queue of some 8000 cells, and a sort far more. */
TEST(a_limit_does_not_pay_for_the_whole_flood) {
  sqlite3 *db = open_db();
  query(db, "CREATE TABLE t AS SELECT %Q AS board", kept(grid_filled(1000, 1000, 'E').text));
  const char *tails[] = {"LIMIT 10", "ORDER BY step LIMIT 10", "WHERE step = 999999"};
  sqlite3_int64 peaks[3];
  for (int i = 0; i < 3; i++) {
    sqlite3_memory_highwater(1);
    query(db, "SELECT step FROM ms_revealed((SELECT board FROM t), 500, 500) %s", tails[i]);
    peaks[i] = sqlite3_memory_highwater(0);
    CHECK_INT(query_code(), SQLITE_OK);
  }
  CHECK(peaks[0] + 16000 < peaks[2] && peaks[1] + 16000 < peaks[2]);
  close_db(db);
}
