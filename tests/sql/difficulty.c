/* ms_difficulty, and the boards that ms_new makes to a difficulty, against naive play. */
#include "sql/db.h"
#include "support/proofs.h"
#include "support/reference.h"

static bool naive_play_wins(Grid start, Level level) {
  Grid board = grid_from(start.text), view = reference_view(start);
  Facts facts = facts_of(view, reference_statistics(start).mines);
  for (bool opened = true; opened;) {
    CHECK(deduce_up_to(&facts, level) >= 0);
    opened = false;
    for (int at = 0; board.text[at]; at++) {
      if (facts.cells[at] != KNOWN_SAFE) continue;
      int mines = reference_adjacent(board, at / (board.width + 1), at % (board.width + 1));
      facts.cells[at] = board.text[at] = "B12345678"[mines];
      opened = true;
    }
  }
  bool won = strcmp(reference_status(board), "won") == 0;
  free(board.text);
  free(view.text);
  return won;
}

TEST(difficulty_is_the_lowest_level_at_which_naive_play_wins) {
  sqlite3 *db = open_db();
  int seen[GUESS + 1] = {0}, lost = 0;
  for (int i = 0; i < 4000; i++) {
    Grid board = grid_tangled(20, i % 20 == 0);
    trying("%s", board.text);
    const char *found = query(db, "SELECT ifnull(ms_difficulty(%Q), 'NULL')", board.text);
    if (strchr(board.text, 'X')) {
      CHECK_TEXT(found, "NULL");
      lost++;
    } else {
      Level level = EASY;
      while (level < GUESS && !naive_play_wins(board, level)) level++;
      CHECK_TEXT(found, LEVEL_NAMES[level]);
      seen[level]++;
    }
    free(board.text);
  }
  trying("%d, %d, %d, %d and %d lost", seen[EASY], seen[MEDIUM], seen[HARD], seen[GUESS], lost);
  CHECK(seen[EASY] > 500 && seen[MEDIUM] > 100 && seen[HARD] > 20 && seen[GUESS] > 500 && lost > 9);
  close_db(db);
}

static void check_new_board(sqlite3 *db, const int *size, int seed, Level level) {
  int row = seed % size[0], col = seed * 5 % size[1];
  trying("ms_new(%d, %d, %d, %d, %d, %d, '%s')", size[0], size[1], size[2], seed, row, col,
         LEVEL_NAMES[level]);
  const char *text = query(db, "SELECT ms_new(%d, %d, %d, %d, %d, %d, %Q)", size[0], size[1],
                           size[2], seed, row, col, LEVEL_NAMES[level]);
  if (!CHECK_INT(query_code(), SQLITE_OK)) return;
  Grid board = grid_from(text);
  CHECK(board.height == size[0] && board.width == size[1]);
  CHECK_INT(reference_statistics(board).mines, size[2]);
  reference_click(board, row, col, NULL);
  CHECK(CELL(board, row, col) == 'B');
  CHECK_TEXT(query(db, "SELECT ms_difficulty(%Q)", board.text), LEVEL_NAMES[level]);
  CHECK_INT(naive_play_wins(board, EASY), level == EASY);
  CHECK_INT(naive_play_wins(board, MEDIUM), level <= MEDIUM);
  CHECK_TEXT(query(db, "SELECT ms_status(ms_solve(%Q))", board.text), "won");
  free(board.text);
}

TEST(new_boards_have_exactly_the_difficulty_asked_for) {
  static const int sizes[][3] = {{9, 9, 10},  {16, 16, 40}, {16, 30, 99}, {5, 5, 5},
                                 {3, 40, 22}, {31, 4, 20},  {7, 11, 25},  {9, 9, 35}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(sizes); i++) {
    for (int seed = 0; seed < 6; seed++) {
      for (Level level = EASY; level <= HARD; level++) check_new_board(db, sizes[i], seed, level);
    }
  }
  close_db(db);
}

/* Making a board solvable must not sweep its mines into the far corner. */
TEST(the_far_corner_of_a_dense_no_guess_board_is_not_mostly_a_mine) {
  sqlite3 *db = open_db();
  int mined = 0;
  for (int seed = 0; seed < 400; seed++) {
    mined += *query(db, "SELECT substr(ms_new(9, 9, 35, %d, 0, 0, 'noguess'), -1)", seed) == 'M';
  }
  trying("%d of 400", mined);
  CHECK(mined > 140 && mined < 256);
  close_db(db);
}
