/* ms_fewest_clicks and ms_shortest_game against real moves. */
#include "sql/db.h"
#include "support/reference.h"

enum { TINY_CELLS = 15 };

/* A bit for each cell that is open or flagged. A flag on a safe cell could only be in the way. */
static unsigned played_cells(Grid board) {
  unsigned played = 0;
  for (int i = 0; i < board.height * board.width; i++)
    played |= (unsigned)!strchr("EM", CELL(board, i / board.width, i % board.width)) << i;
  return played;
}

static void replay_cells(Grid layout, unsigned played, Grid board) {
  for (int i = 0; i < layout.height * layout.width; i++) {
    const int row = i / layout.width, col = i % layout.width;
    const char shown = (char)(reference_is_mine(layout, row, col)
                                  ? 'F'
                                  : "B12345678"[reference_adjacent(layout, row, col)]);
    CELL(board, row, col) = (char)(played >> i & 1 ? shown : CELL(layout, row, col));
  }
}

/* A breadth-first search over games. On each cell there is just one move that can help. */
static int fewest_by_moves(Grid layout) {
  static unsigned queue[1 << TINY_CELLS];
  static uint8_t clicks[1 << TINY_CELLS];
  memset(clicks, 0, sizeof clicks);
  Grid board = grid_from(layout.text);
  kept(board.text);
  for (int next = 0, count = 1;; next++) {
    const unsigned played = next ? queue[next] : 0;
    replay_cells(layout, played, board);
    if (!strchr(board.text, 'E')) return clicks[played];
    for (int i = 0; i < layout.height * layout.width; i++) {
      const int row = i / layout.width, col = i % layout.width;
      replay_cells(layout, played, board);
      if (played >> i & 1) {
        reference_chord(board, row, col);
      } else if (reference_is_mine(layout, row, col)) {
        reference_flag(board, row, col);
      } else {
        reference_click(board, row, col, NULL);
      }
      const unsigned after = played_cells(board);
      if (after == played || clicks[after]) continue;
      clicks[after] = (uint8_t)(clicks[played] + 1);
      queue[count++] = after;
    }
  }
}

/* Plays the game that is returned, by the naive rules. Every move must change the board. */
static int play_shortest_game(sqlite3 *db, const char *text, Grid layout, bool is_exact) {
  Grid board = grid_from(layout.text);
  sqlite3_stmt *moves;
  sqlite3_prepare_v2(db, "SELECT * FROM ms_shortest_game(?)", -1, &moves, NULL);
  sqlite3_bind_text(moves, 1, text, -1, SQLITE_STATIC);
  int count = 0;
  while (sqlite3_step(moves) == SQLITE_ROW) {
    const char *action = (const char *)sqlite3_column_text(moves, 1);
    const int row = sqlite3_column_int(moves, 2), col = sqlite3_column_int(moves, 3);
    char *before = format("%s", board.text);
    if (strcmp(action, "open") == 0) reference_click(board, row, col, NULL);
    if (strcmp(action, "flag") == 0) reference_flag(board, row, col);
    if (strcmp(action, "chord") == 0) reference_chord(board, row, col);
    CHECK(strcmp(before, board.text) != 0);
    free(before);
    CHECK_INT(sqlite3_column_int(moves, 0), ++count);
    CHECK_INT(sqlite3_column_int(moves, 4), is_exact);
  }
  CHECK_INT(sqlite3_finalize(moves), SQLITE_OK);
  CHECK_TEXT(reference_status(board), "won");
  free(board.text);
  return count;
}

static int fewest_clicks(sqlite3 *db, const char *text) {
  return (int)strtol(query(db, "SELECT ifnull(ms_fewest_clicks(%Q), -1)", text), NULL, 10);
}

TEST(the_fewest_clicks_equal_a_search_over_real_moves) {
  static const int sizes[][2] = {{3, 5}, {5, 3}, {3, 4}, {2, 7}, {1, 12}, {3, 3}, {1, 1}};
  sqlite3 *db = open_db();
  int with_chords = 0;
  for (int i = 0; i < 280; i++) {
    const int *size = sizes[i % COUNT(sizes)];
    Grid layout = grid_scattered(size[0], size[1], 100 + random_below(250)),
         board = grid_from(layout.text);
    trying("%s", layout.text);
    const int fewest = fewest_by_moves(layout);
    if (i % 2) play_randomly(board, 4, true);
    CHECK_INT(fewest_clicks(db, board.text), fewest);
    CHECK_INT(play_shortest_game(db, board.text, layout, true), fewest);
    with_chords += fewest < reference_statistics(layout).bbbv;
    free(layout.text);
    free(board.text);
  }
  CHECK(with_chords > 40);
  close_db(db);
}

/* One of the eight ways to turn and mirror a board. */
static Grid turned(Grid grid, int way) {
  Grid result = way & 4 ? grid_filled(grid.width, grid.height, 'E') : grid_from(grid.text);
  for (int row = 0; row < grid.height; row++) {
    for (int col = 0; col < grid.width; col++) {
      const char cell =
          CELL(grid, way & 1 ? grid.height - 1 - row : row, way & 2 ? grid.width - 1 - col : col);
      CELL(result, way & 4 ? col : row, way & 4 ? row : col) = cell;
    }
  }
  return result;
}

/* Each way drops other candidates and other plans, so a rule that dropped too many would show. */
TEST(the_fewest_clicks_are_the_same_on_a_turned_board_and_can_be_played) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 400; i++) {
    const int height = 4 + random_below(i % 20 ? 8 : 13),
              width = 4 + random_below(i % 20 ? 12 : 27);
    Grid layout = grid_scattered(height, width, 60 + random_below(280));
    trying("%s", layout.text);
    const int fewest = play_shortest_game(db, layout.text, layout, true);
    for (int way = 0; way < 8; way++) {
      Grid other = turned(layout, way);
      CHECK_INT(fewest_clicks(db, other.text), fewest);
      free(other.text);
    }
    CHECK_TEXT(
        query(db,
              "SELECT %d <= min(ms_3bv(b), ms_zini(b), ms_zini(b, 'human')) FROM (SELECT %Q AS b)",
              fewest, layout.text),
        "1");
    free(layout.text);
  }
  close_db(db);
}

/* Here a later chord links two chains of a plan that seems beaten. About one board in 100,000 has
 * that. */
TEST(a_contact_of_two_chains_is_paid_for_twice) {
  static const int boards[][5] = {{5, 14, 16, 29050456, 18}, {11, 11, 27, 16394352, 31}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(boards); i++) {
    const int *made = boards[i];
    Grid layout =
        grid_from(query(db, "SELECT ms_new(%d, %d, %d, %d)", made[0], made[1], made[2], made[3]));
    CHECK_INT(fewest_clicks(db, layout.text), made[4]);
    CHECK_INT(play_shortest_game(db, layout.text, layout, true), made[4]);
    free(layout.text);
  }
  close_db(db);
}

TEST(on_a_board_too_wide_to_search_the_game_wins_and_is_no_longer_than_zini) {
  sqlite3 *db = open_db();
  Grid layout = grid_random(80, 80, 1400);
  CHECK_INT(fewest_clicks(db, layout.text), -1);
  const int clicks = play_shortest_game(db, layout.text, layout, false);
  CHECK_TEXT(query(db, "SELECT %d <= min(ms_zini(b), ms_zini(b, 'human')) FROM (SELECT %Q AS b)",
                   clicks, layout.text),
             "1");
  free(layout.text);
  close_db(db);
}
