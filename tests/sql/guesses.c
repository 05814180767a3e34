/* How good the guesses are: against perfect play, where the answer is known, and in games. */
#include "sql/db.h"
#include "support/best_play.h"
#include "support/reference.h"

typedef struct Hint {
  int row, col;
  double probability; /* -1 for NULL */
} Hint;

static Hint hint_for(sqlite3 *db, Grid view, int mines) {
  char *rest = kept(format(
      "%s",
      query(db, "SELECT row || ' ' || col || ' ' || ifnull(probability, -1) FROM ms_hint(%Q, %d)",
            view.text, mines)));
  CHECK(query_code() == SQLITE_OK && *rest);
  Hint hint;
  hint.row = (int)strtol(rest, &rest, 10);
  hint.col = (int)strtol(rest, &rest, 10);
  hint.probability = strtod(rest, NULL);
  return hint;
}

/* Checks that the hint wins all that can be won. Returns whether every safest cell wins less. */
static bool check_against_best_play(sqlite3 *db, Grid view, int mines, const long *mined) {
  int wins[64];
  trying("%d mines on\n%s", mines, view.text);
  const int most = best_play(view, mines, wins);
  const Hint hint = hint_for(db, view, mines);
  CHECK_INT(wins[hint.row * (view.width + 1) + hint.col], most);
  int safest = (int)strcspn(view.text, "?");
  for (int at = safest; view.text[at]; at++) {
    if (view.text[at] != '?' || mined[at] > mined[safest]) continue;
    if (mined[at] < mined[safest] || wins[at] > wins[safest]) safest = at;
  }
  return wins[safest] < most;
}

static bool has_safe_cell(Grid view, const long *mined) {
  for (int at = 0; view.text[at]; at++) {
    if (view.text[at] == '?' && mined[at] == 0) return true;
  }
  return false;
}

/* A small board with all but a few cells open, without floods. */
static Grid small_endgame(int hidden) {
  int height = 2 + random_below(3);
  Grid grid = grid_scattered(height, 3 + random_below(2), 350);
  int safe = reference_statistics(grid).safe_left;
  for (int left = grid.height * grid.width; left > hidden && safe > 1;) {
    int row = random_below(grid.height), col = random_below(grid.width);
    if (CELL(grid, row, col) != 'E') continue;
    CELL(grid, row, col) = "B12345678"[reference_adjacent(grid, row, col)];
    left--, safe--;
  }
  return grid;
}

TEST(a_guess_in_a_small_endgame_wins_as_often_as_the_best_play) {
  sqlite3 *db = open_db();
  int guesses = 0, not_the_safest = 0;
  for (int i = 0; i < 3000; i++) {
    Grid grid = small_endgame(6 + i % 5), view = reference_view(grid);
    const int mines = reference_statistics(grid).mines;
    long mined[64], layouts = reference_layouts(view, mines, mined);
    if (layouts > 1 && layouts <= 40 && !has_safe_cell(view, mined)) {
      guesses++;
      not_the_safest += check_against_best_play(db, view, mines, mined);
    }
    free(grid.text);
    free(view.text);
  }
  trying("%d guesses, %d of them not the safest", guesses, not_the_safest);
  CHECK(guesses > 1000 && not_the_safest > 5);
  close_db(db);
}

TEST(the_endgame_takes_a_greater_risk_to_win_more_often) {
  sqlite3 *db = open_db();
  Grid view = grid_from("1?2?\n?2??\n2?3?\n????");
  long mined[64];
  reference_layouts(view, 5, mined);
  CHECK(check_against_best_play(db, view, 5, mined));
  free(view.text);
  close_db(db);
}

/* The hint where these rows are the left end of a hidden board, too large for the endgame. */
static Hint hint_at_left_end(const char *rows, int width, int mines) {
  Grid end = grid_from(rows), view = grid_filled(end.height, width, '?');
  for (int row = 0; row < end.height; row++)
    memcpy(&CELL(view, row, 0), &CELL(end, row, 0), (size_t)end.width);
  sqlite3 *db = open_db();
  const Hint hint = hint_for(db, view, mines);
  trying("row %d, col %d with %d mines on\n%s", hint.row, hint.col, mines, view.text);
  close_db(db);
  free(end.text);
  free(view.text);
  return hint;
}

/* No number can tell apart the two cells of a column, and one of these columns has a mine. */
TEST(a_fifty_fifty_pair_is_taken_before_safer_cells) {
  const Hint hint = hint_at_left_end("?1?\n"
                                     "?1?",
                                     40, 6);
  CHECK(hint.col == 0 || hint.col == 2);
}

/* The 2s share a mine in the middle. The four cells above and below it hold two more. */
TEST(a_fifty_fifty_chain_is_taken_before_safer_cells) {
  const Hint hint = hint_at_left_end("B1?\n"
                                     "B2?\n"
                                     "B2?\n"
                                     "B2?\n"
                                     "B1?",
                                     18, 14);
  CHECK(hint.col == 2 && hint.row != 2);
}

/* Every doubtful cell is as likely a mine as not, but the total will settle the first. */
TEST(a_walled_in_cell_is_no_fifty_fifty) {
  const Hint hint = hint_at_left_end("??2?", 83, 42);
  CHECK(hint.col > 3);
}

/* The bottom left corner is by far the safest cell, but it can only show a 1. */
TEST(looking_ahead_passes_over_a_safest_cell_that_tells_nothing) {
  const Hint hint = hint_at_left_end("B1?\n"
                                     "B1?\n"
                                     "124\n"
                                     "???",
                                     22, 15);
  CHECK(hint.row != 3 || hint.col != 0);
  CHECK(hint.probability < 0.2);
}

/* Behind the two mines a 50/50 may be left at the end. Risking it now costs nothing extra. */
TEST(looking_ahead_prefers_a_risk_that_would_come_anyway) {
  const Hint hint = hint_at_left_end("23\n"
                                     "??\n"
                                     "??\n"
                                     "??",
                                     20, 18);
  CHECK(hint.row >= 2 && hint.col <= 1);
}

/*
 * Under a lattice that cannot be counted lie a 5 and a 1, two rows apart. The five cells that only
 * the 1 touches are much the safest.
 */
TEST(a_rough_guess_past_the_budget_takes_a_cell_of_low_risk) {
  enum { SIDE = 41, EXTRA_ROWS = 7, ROW = SIDE + 4, COL = 20 };
  Grid lattice = grid_lattice(SIDE), top = reference_view(lattice);
  Grid view = grid_filled(SIDE + EXTRA_ROWS, SIDE, '?');
  memcpy(view.text, top.text, strlen(top.text));
  CELL(view, ROW - 2, COL) = '5';
  CELL(view, ROW, COL) = '1';
  sqlite3 *db = open_db();
  const Hint hint = hint_for(db, view, reference_statistics(lattice).mines + EXTRA_ROWS * SIDE / 3);
  trying("row %d, col %d", hint.row, hint.col);
  CHECK(hint.probability == -1);
  CHECK((hint.row == ROW || hint.row == ROW + 1) && abs(hint.col - COL) <= 1);
  close_db(db);
  free(lattice.text);
  free(top.text);
  free(view.text);
}

TEST(autoplay_guesses_on_past_the_budget) {
  sqlite3 *db = open_db();
  CHECK_TEXT(
      query(db, "SELECT ms_status(ms_autoplay(%Q)) != 'playing'", kept(grid_lattice(41).text)),
      "1");
  close_db(db);
}

/* Each floor is three standard errors below the rate in tests/docs/figures.md. */
TEST(autoplay_wins_its_share_of_games) {
  static const struct {
    int height, width, mines, games, least_wins;
  } levels[] = {{9, 9, 10, 3000, 2706}, {16, 30, 99, 800, 287}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(levels); i++) {
    const char *wins = query(
        db,
        COUNT_TO "SELECT count(*) FROM n WHERE 'won' ="
                 "  ms_status(ms_autoplay(ms_update(ms_new(%d, %d, %d, i, 0, 0, 'safe'), 0, 0)))",
        levels[i].games, levels[i].height, levels[i].width, levels[i].mines);
    trying("%s of %d games with %d mines", wins, levels[i].games, levels[i].mines);
    CHECK(strtol(wins, NULL, 10) >= levels[i].least_wins);
  }
  close_db(db);
}
