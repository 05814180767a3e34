/* ms_play and ms_3bv_solved against the reference. */
#include "sql/db.h"
#include "support/reference.h"

TEST(moves_in_any_order_give_the_reference_board) {
  static const char *const actions[] = {"open", "flag", "chord"};
  sqlite3 *db = open_db();
  query(db, "CREATE TABLE moves(seq, action, row, col, place, expected)");
  for (int game = 0; game < 200; game++) {
    Grid grid = grid_scattered(1 + random_below(12), 1 + random_below(40), 100);
    const char *start = kept(format("%s", grid.text));
    trying("%s", start);
    query(db, "DELETE FROM moves");
    for (int move = 0, moves = 1 + random_below(40); move < moves; move++) {
      const int row = random_below(grid.height), col = random_below(grid.width),
                action = random_below(3);
      if (action == 0) reference_click(grid, row, col, NULL);
      if (action == 1) reference_flag(grid, row, col);
      if (action == 2) reference_chord(grid, row, col);
      query(db, "INSERT INTO moves VALUES (%d, %Q, %d, %d, %d, %Q)", 3 * move - 20, actions[action],
            row, col, random_below(1000), grid.text);
    }
    CHECK_TEXT(query(db,
                     "SELECT ms_play(%Q, seq, action, row, col) FROM (SELECT * FROM moves ORDER BY "
                     "place LIMIT 99)",
                     start),
               grid.text);
    CHECK_TEXT(query(db,
                     "SELECT min(board = expected) FROM (SELECT expected, ms_play(%Q, seq, action, "
                     "row, col) OVER (ORDER BY seq) AS board FROM moves)",
                     start),
               "1");
    free(grid.text);
  }
  close_db(db);
}

TEST(rows_in_descending_order_do_not_each_copy_the_board) {
  sqlite3 *db = open_db();
  query(db, "CREATE TABLE moves AS " COUNT_TO "SELECT 2000 - i AS seq FROM n", 2000);
  fail_allocation(1000);
  /* Only one row is a move, since a move may allocate too. */
  CHECK_TEXT(query(db, "SELECT ms_play(CASE seq WHEN 0 THEN 'ME' ELSE 'EM' END, seq,"
                       "  CASE seq WHEN 0 THEN 'open' END, 0, 1) FROM moves"),
             "M1");
  CHECK(!fail_allocation(0));
  close_db(db);
}

static bool is_hidden_and_safe(char cell) {
  return cell == 'E' || cell == 'W';
}

/* Clears the layout by the fewest clicks, and counts those that the board still needs. */
static int clicks_still_needed(Grid board) {
  Grid layout = grid_from(board.text);
  Revealed *opened = must_allocate(strlen(board.text) * sizeof(*opened));
  for (char *cell = layout.text; *cell; cell++) {
    if (*cell != '\n') *cell = strchr("MFX", *cell) ? 'M' : 'E';
  }
  int needed = 0;
  for (int row = 0; row < board.height; row++) {
    for (int col = 0; col < board.width; col++) {
      if (CELL(layout, row, col) != 'E' || reference_adjacent(layout, row, col)) continue;
      bool is_needed = false;
      for (int i = reference_click(layout, row, col, opened) - 1; i >= 0; i--) {
        is_needed |= CELL(layout, opened[i].row, opened[i].col) == 'B' &&
                     is_hidden_and_safe(CELL(board, opened[i].row, opened[i].col));
      }
      needed += is_needed;
    }
  }
  for (size_t i = 0; layout.text[i]; i++)
    needed += layout.text[i] == 'E' && is_hidden_and_safe(board.text[i]);
  free(opened);
  free(layout.text);
  return needed;
}

TEST(the_solved_3bv_is_the_3bv_less_the_clicks_still_needed) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 2000; i++) {
    Grid grid = grid_scattered(1 + random_below(12), 1 + random_below(70), random_below(250));
    play_randomly(grid, random_below(60), i % 5 == 0);
    trying("%s", grid.text);
    CHECK_TEXT(query(db, "SELECT ms_3bv_solved(%Q)", grid.text),
               kept(format("%d", reference_statistics(grid).bbbv - clicks_still_needed(grid))));
    free(grid.text);
  }
  close_db(db);
}
