/* The solver against brute force, against its own symmetries, and in whole games. */
#include "sql/db.h"
#include "support/reference.h"

static bool is_close(double a, double b) {
  return a - b < 1e-9 && b - a < 1e-9 && (a == 0) == (b == 0) && (a == 1) == (b == 1);
}

/* The probability for each byte of the text, -1 where there is no row, or NULL on an error. */
static double *probabilities(sqlite3 *db, Grid grid, int mines) {
  size_t size = strlen(grid.text);
  double *found = must_allocate(size * sizeof *found);
  kept((char *)found);
  for (size_t at = 0; at < size; at++) found[at] = -1;
  sqlite3_stmt *rows;
  sqlite3_prepare_v2(db, "SELECT * FROM ms_probabilities(?1, ?2)", -1, &rows, NULL);
  sqlite3_bind_text(rows, 1, grid.text, -1, SQLITE_STATIC);
  sqlite3_bind_int(rows, 2, mines);
  while (sqlite3_step(rows) == SQLITE_ROW) {
    int at = sqlite3_column_int(rows, 0) * (grid.width + 1) + sqlite3_column_int(rows, 1);
    found[at] = sqlite3_column_double(rows, 2);
  }
  return sqlite3_finalize(rows) == SQLITE_OK ? found : NULL;
}

/* Opens scattered cells without a flood, which makes for more tangled clues than play does. */
static Grid small_position(int hidden) {
  int height = 1 + random_below(5);
  Grid grid = grid_scattered(height, 2 + random_below(5), 100 + random_below(350));
  for (int left = grid.height * grid.width; left > hidden;) {
    int row = random_below(grid.height), col = random_below(grid.width);
    char *cell = &CELL(grid, row, col);
    if (!strchr("EM", *cell) || (*cell == 'M' && random_below(20))) continue;
    *cell = "B12345678X"[*cell == 'M' ? 9 : reference_adjacent(grid, row, col)];
    left--;
  }
  int row = random_below(grid.height);
  reference_flag(grid, row, random_below(grid.width));
  return grid;
}

TEST(probabilities_equal_a_count_of_all_layouts) {
  sqlite3 *db = open_db();
  int possible = 0, impossible = 0;
  for (int i = 0; i < 4000; i++) {
    Grid grid = small_position(3 + i % 11), view = reference_view(grid);
    int mines = reference_statistics(grid).mines;
    if (i % 4 == 0) mines = random_below(grid.height * grid.width / 2 + 1);
    char *digit = strpbrk(view.text, "1234");
    if (i % 9 == 0 && digit) ++*digit;
    long mined[40], layouts = reference_layouts(view, mines, mined);
    trying("%d mines on\n%s", mines, view.text);
    const double *found = probabilities(db, view, mines);
    CHECK_INT(found != NULL, layouts > 0);
    for (int at = 0; found && view.text[at]; at++) {
      CHECK(is_close(found[at],
                     strchr("?F", view.text[at]) ? (double)mined[at] / (double)layouts : -1));
    }
    possible += layouts > 1;
    impossible += layouts == 0;
    free(grid.text);
    free(view.text);
  }
  CHECK(possible > 1500 && impossible > 300);
  close_db(db);
}

static Grid transposed(Grid grid) {
  Grid turned = grid_filled(grid.width, grid.height, 'E');
  for (int row = 0; row < grid.height; row++) {
    for (int col = 0; col < grid.width; col++) CELL(turned, col, row) = CELL(grid, row, col);
  }
  return turned;
}

static Grid mirrored(Grid grid) {
  Grid turned = grid_from(grid.text);
  for (int row = 0; row < grid.height; row++) {
    for (int col = 0; col < grid.width; col++)
      CELL(turned, row, grid.width - 1 - col) = CELL(grid, row, col);
  }
  return turned;
}

/* A transposition and a mirroring make up every rotation. */
static void check_large_position(sqlite3 *db, Grid grid, int mines) {
  Grid forms[] = {grid, reference_view(grid), transposed(grid), mirrored(grid)};
  const double *found[COUNT(forms)];
  bool counted = true;
  for (int i = 0; i < COUNT(forms); i++) {
    found[i] = probabilities(db, forms[i], mines);
    counted &= found[i] != NULL;
    if (i > 0) free(forms[i].text);
  }
  if (!CHECK(counted)) return;
  double sum = 0;
  for (int row = 0; row < grid.height; row++) {
    for (int col = 0; col < grid.width; col++) {
      int at = row * (grid.width + 1) + col;
      double probability = found[0][at];
      sum += probability > 0 ? probability : 0;
      CHECK(probability != (reference_is_mine(grid, row, col) ? 0 : 1));
      CHECK(probability == found[1][at] &&
            is_close(probability, found[2][col * (grid.height + 1) + row]) &&
            is_close(probability, found[3][at + grid.width - 1 - 2 * col]));
    }
  }
  CHECK(sum > mines - 1e-6 && sum < mines + 1e-6);
}

/* Positions of a lucky player, who solves and then guesses a cell that happens to be safe. */
static void check_lucky_game(sqlite3 *db, int height, int width, int mines, int turns,
                             int guesses) {
  Grid grid = grid_random(height, width, mines);
  reference_click(grid, height / 2, width / 2, NULL);
  for (int turn = 0; turn < turns; turn++) {
    trying("turn %d on %d by %d with %d", turn, height, width, mines);
    for (int i = 0; i < guesses; i++) {
      int row = random_below(height), col = random_below(width);
      if (CELL(grid, row, col) == 'E') reference_click(grid, row, col, NULL);
    }
    check_large_position(db, grid, mines);
    const char *solved = query(db, "SELECT ms_solve(%Q)", grid.text);
    if (!CHECK(!strchr(solved, 'X') && query_code() == SQLITE_OK)) break;
    memcpy(grid.text, solved, strlen(solved) + 1);
    check_large_position(db, grid, mines);
  }
  free(grid.text);
}

TEST(probabilities_of_large_positions_add_up_and_turn_with_the_board) {
  sqlite3 *db = open_db();
  for (int game = 0; game < 30; game++) check_lucky_game(db, 16, 30, 99, 4, 3);
  for (int game = 0; game < 4; game++) check_lucky_game(db, 50, 50, 550, 4, 10);
  check_lucky_game(db, 256, 256, 13500, 2, 100);
  check_lucky_game(db, 256, 256, 16000, 1, 1000);
  close_db(db);
}

/*
 * In a row of 1s with hidden cells between them, the mines alternate: on the 100 inner cells, or on
 * the 101 others. Only the interior's single spare mine weighs one against the other.
 */
TEST(the_interior_weighs_the_frontier) {
  sqlite3 *db = open_db();
  Grid view = grid_filled(1, 65536, '?');
  for (int col = 1; col < 400; col += 2) view.text[col] = '1';
  const double *found = probabilities(db, view, 101);
  CHECK(found && is_close(found[0], 1.0 / 65136) && is_close(found[2], 65135.0 / 65136));
  free(view.text);
  close_db(db);
}

TEST(solving_and_hinting_on_the_view_plays_the_game_that_autoplay_does) {
  sqlite3 *db = open_db();
  int guesses = 0;
  for (int game = 0; game < 240; game++) {
    const int mines = game % 3 ? 14 : 99;
    Grid grid = game % 3 ? grid_random(8, 8, mines) : grid_random(16, 30, mines);
    for (int flags = game % 2 * 20; flags > 0; flags--)
      reference_flag(grid, random_below(8), flags % 8);
    trying("%s", grid.text);
    const char *expected = kept(format("%s", query(db, "SELECT ms_autoplay(%Q)", grid.text)));
    const char *board = kept(grid.text);
    for (;; guesses++) {
      board = kept(format("%s", query(db, "SELECT ms_solve(%Q)", board)));
      const char *next = query(
          db,
          "SELECT CASE WHEN probability > 0 THEN ms_update(ms_flag(%Q, row, col, 0), row, col) "
          "END FROM ms_hint(ms_view(%Q), %d)",
          board, board, mines);
      if (!*next || !CHECK_INT(query_code(), SQLITE_OK)) break;
      board = kept(format("%s", next));
    }
    CHECK_TEXT(board, expected);
    CHECK(strcmp(query(db, "SELECT ms_status(%Q)", board), "playing") != 0);
  }
  CHECK(guesses > 400);
  close_db(db);
}

/* Both make too many states from the end where the sweep begins. The second is from play. */
TEST(a_position_that_is_hard_from_one_end_is_counted_from_the_other) {
  sqlite3 *db = open_db();
  Grid grid = grid_from("EMMEMEMME1MEEE\n"
                        "EEEE2222EE2M2E\n"
                        "EBEM21E11EE2ME\n"
                        "E1EEM1EMEE223E\n"
                        "E2MEE333EMEM3M\n"
                        "EMEMMEMMEMMEEM\n"
                        "EMM3EE3EE4M4M2\n"
                        "EMEEEME1EEMEEE\n"
                        "E1EEM4ME1EEEEM\n"
                        "EEEMEEMEM1BEM2");
  check_large_position(db, grid, reference_statistics(grid).mines);
  free(grid.text);
  CHECK_TEXT(query(db, "SELECT ms_status(ms_solve(%Q))",
                   "2M2B1ME1MMEEEEEEEEEEMEEEEMMEEM\n"
                   "3M3B12222EMMMMEEEEMEEEEEEEEEEE\n"
                   "3M3BB1M3EEEEMEEEEEEEEEMMEMEEEE\n"
                   "2M2B12EMMEEEEEMMEMMEEEEEEEEMME\n"
                   "111B1M34MEMEEEEEEEEEEEMEEMMEME\n"
                   "BBBB13M323EMEMEEEEEEEEEEEEEEEE\n"
                   "B11214M31MEEEEMEEEEEEEEEEMEMEM\n"
                   "12M4M4M22EEMEEEMEEEMEEEMMEMEEE\n"
                   "1M3MM3223ME111MEEEEEEEEEEEEEEE\n"
                   "1122212M4M31B1EEEEEEEMEEEEEEEE\n"
                   "BB11213M4EM111EEMEEEEMEEEEMMEE\n"
                   "BB2M3M22M22E2MEEEEEEMEEEMEEEEE\n"
                   "BB2M3111111M2EEMEEMEEMEEEMEEEM\n"
                   "BB2331B111112EEEEEEEMEEEEMMMME\n"
                   "111MM2B1M11E3MEEEEEEMEEEEEMMME\n"
                   "M113M2B1111MEMEEEEEMEEEEEEEEEE"),
             "playing");
  close_db(db);
}

TEST(a_hard_position_meets_the_budget) {
  sqlite3 *db = open_db();
  for (int side = 41; side <= 255; side += 214) {
    const char *board = kept(grid_lattice(side).text);
    sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    CHECK_HAS(query(db, "SELECT * FROM ms_probabilities(%Q)", board), "work budget");
    CHECK_HAS(query(db, "SELECT ms_solve(%Q)", board), "work budget");
    CHECK_TEXT(query(db,
                     "SELECT probability ISNULL, is_open FROM ms_hint(%Q) JOIN ms_cells(%Q) USING "
                     "(row, col)",
                     board, board),
               "1|0");
    CHECK(sqlite3_memory_highwater(0) - before < 512 << 20);
  }
  close_db(db);
}

TEST(no_guess_boards_are_won_by_solving) {
  static const int levels[][4] = {{9, 9, 10, 60},      {9, 9, 35, 60},    {16, 16, 99, 20},
                                  {16, 30, 99, 20},    {16, 30, 170, 20}, {30, 30, 240, 5},
                                  {100, 100, 2000, 1}, {9, 9, 60, 10},    {3, 120, 100, 10}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(levels); i++) {
    const int *level = levels[i];
    trying("%d by %d with %d", level[0], level[1], level[2]);
    CHECK_TEXT(
        query(
            db,
            "WITH RECURSIVE n(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM n WHERE seed < %d),"
            "  clicks AS (SELECT seed, seed %% %d AS r, seed * 5 %% %d AS c FROM n)"
            "SELECT count(DISTINCT s.arg_board) FROM clicks, ms_stats(ms_new(%d, %d, %d, seed, r, "
            "c, 'noguess')) s "
            "WHERE mines = %d AND ms_status(ms_solve(ms_update(s.arg_board, r, c))) = 'won'"
            "  AND (SELECT cell FROM ms_revealed(s.arg_board, r, c)) = 'B'",
            level[3], level[0], level[1], level[0], level[1], level[2], level[2]),
        kept(format("%d", level[3])));
  }
  close_db(db);
}
