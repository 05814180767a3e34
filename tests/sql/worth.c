/* ms_guesses and ms_sample against a list of all the layouts of small views. */
#include <math.h>

#include "sql/db.h"
#include "support/best_play.h"
#include "support/reference.h"
#include "support/small_views.h"

#define TOLERANCE 1e-9

typedef struct Worth {
  double progress, next_safety;
  int numbers;
} Worth;

static Worth naive_worth(const SmallView *view, int place) {
  Worth worth = {0, 0, 0};
  for (int number = 0; number <= 8; number++) {
    const SmallView after = small_view_after(view, place, number);
    if (after.layout_count == 0) continue;
    const double share = (double)after.layout_count / view->layout_count;
    double safety = mined_cells_of(&after) == after.hidden;
    FOR_CELLS(next, after.hidden) safety = fmax(safety, 1 - risk_at(&after, next));
    worth.numbers++;
    worth.progress += safety == 1 ? share : 0;
    worth.next_safety += share * safety;
  }
  return worth;
}

/* Whether, in every layout, these cells can be flipped without a trace outside them. */
static bool flips_unseen(const SmallView *view, uint32_t cells) {
  for (int i = 0; i < view->layout_count; i++) {
    const uint32_t layout = view->layouts[i], flipped = layout ^ cells;
    if (size_of(flipped) != view->mines) return false;
    FOR_CELLS(place, (view->open | view->hidden) & ~cells & ~layout) {
      const uint32_t neighbours = neighbours_of(view, place);
      if (size_of(layout & neighbours) != size_of(flipped & neighbours)) return false;
    }
  }
  return true;
}

/* The fewest cells in a 50/50 with this one, or 0 if it is in none. */
static int shortest_fifty_fifty(const SmallView *view, int place) {
  int shortest = 0;
  for (int i = 1; i < view->layout_count; i++) {
    const uint32_t cells = view->layouts[0] ^ view->layouts[i];
    if (cells >> place & 1 && (!shortest || size_of(cells) < shortest) && flips_unseen(view, cells))
      shortest = size_of(cells);
  }
  return shortest;
}

static const char *const KINDS[] = {"safe", "unavoidable", "dead", "guess"};

static void check_row(const SmallView *view, sqlite3_stmt *row, const int *wins, int *seen) {
  const int place = sqlite3_column_int(row, 1) * (view->width + 1) + sqlite3_column_int(row, 2);
  const Worth worth = naive_worth(view, place);
  CHECK(is_near(sqlite3_column_double(row, 3), risk_at(view, place), TOLERANCE));
  CHECK(is_near(sqlite3_column_double(row, 4), worth.progress, TOLERANCE));
  CHECK(is_near(sqlite3_column_double(row, 5), worth.next_safety, TOLERANCE));
  CHECK_INT(sqlite3_column_type(row, 6), SQLITE_FLOAT);
  if (wins)
    CHECK(is_near(sqlite3_column_double(row, 6) * view->layout_count, wins[place], TOLERANCE));
  const char *kind = (const char *)sqlite3_column_text(row, 7);
  const int cells = shortest_fifty_fifty(view, place);
  const bool is_unavoidable = cells == 2 || (cells > 2 && strcmp(kind, KINDS[1]) == 0);
  const int expected = risk_at(view, place) == 0 ? 0
                       : is_unavoidable          ? 1
                       : worth.numbers == 1      ? 2
                                                 : 3;
  CHECK_TEXT(kind, KINDS[expected]);
  seen[expected]++;
}

static void check_guesses(sqlite3 *db, SmallView *view, int *seen) {
  trying("%d mines on\n%s", view->mines, view->text);
  int wins[SMALL_PLACES];
  const bool has_wins = view->layout_count <= 24;
  if (has_wins) best_play((Grid){view->height, view->width, view->text}, view->mines, wins);
  sqlite3_stmt *row;
  sqlite3_prepare_v2(db, "SELECT * FROM ms_guesses(?1, ?2)", -1, &row, NULL);
  sqlite3_bind_text(row, 1, view->text, -1, SQLITE_STATIC);
  sqlite3_bind_int(row, 2, view->mines);
  uint32_t listed = 0;
  while (sqlite3_step(row) == SQLITE_ROW) {
    listed |= 1U << (sqlite3_column_int(row, 1) * (view->width + 1) + sqlite3_column_int(row, 2));
    CHECK_INT(sqlite3_column_int(row, 0), size_of(listed));
    check_row(view, row, has_wins ? wins : NULL, seen);
  }
  CHECK_INT(sqlite3_finalize(row), SQLITE_OK);
  CHECK_INT(listed, view->hidden & ~mined_cells_of(view));
}

/* Most of its safe cells are open, and it has so many mines that some cells are walled in. */
static SmallView crowded_view(void) {
  for (;;) {
    const int height = 1 + random_below(4);
    Grid board = grid_scattered(height, height == 1 ? 14 : height == 2 ? 7 : 4, 450);
    for (int at = 0; board.text[at]; at++) {
      if (board.text[at] != 'E' || random_below(3) == 0) continue;
      board.text[at] =
          "B12345678"[reference_adjacent(board, at / (board.width + 1), at % (board.width + 1))];
    }
    Grid shown = reference_view(board);
    const Statistics statistics = reference_statistics(board);
    SmallView view = {0};
    if (statistics.mines + statistics.safe_left <= 11)
      view = small_view(shown.text, statistics.mines);
    free(board.text);
    free(shown.text);
    if (view.layout_count > 0) return view;
  }
}

TEST(every_column_of_a_guess_equals_that_from_all_layouts) {
  sqlite3 *db = open_db();
  int seen[COUNT(KINDS)] = {0};
  for (int i = 0; i < 2400; i++) {
    SmallView view = i % 4 ? crowded_view() : random_small_view(i % 8);
    check_guesses(db, &view, seen);
  }
  for (int i = 0; i < COUNT(KINDS); i++) {
    trying("%d cells were '%s'", seen[i], KINDS[i]);
    CHECK(seen[i] > 200);
  }
  close_db(db);
}

/* The table p has the positions of some expert games, every tenth of those with a safe cell. */
static sqlite3 *open_with_positions(int games) {
  sqlite3 *db = open_db();
  query(db,
        "CREATE TABLE p AS " COUNT_TO ", play(board, moves) AS ("
        "  SELECT ms_update(ms_new(16, 30, 99, i, 0, 0, 'safe'), 0, 0), 0 FROM n UNION ALL"
        "  SELECT ms_update(board, h.row, h.col), moves + 1 FROM play CROSS JOIN "
        "ms_hint(play.board) h)"
        "SELECT board, h.row, h.col FROM play CROSS JOIN ms_hint(play.board) h"
        "  WHERE probability > 0 OR moves %% 10 = 0",
        games);
  return db;
}

TEST(guesses_start_with_the_hint_and_end_by_probability) {
  sqlite3 *db = open_with_positions(12);
  CHECK_TEXT(query(db, "CREATE TABLE g AS SELECT p.rowid AS id, rank, g.row, g.col, probability"
                       "  FROM p CROSS JOIN ms_guesses(p.board) g;"
                       "CREATE UNIQUE INDEX by_rank ON g(id, rank);"
                       "SELECT count(*) > 100, min(g.row = p.row AND g.col = p.col)"
                       "  FROM p JOIN g ON id = p.rowid AND rank = 1"),
             "1|1");
  /* Only the lookahead's eight rivals may come before a safer cell, and only if none is safe. */
  CHECK_TEXT(query(db, "SELECT count(*) > 10, max(a.rank) <= 8, min(b.probability) > 0 FROM g a"
                       "  JOIN g b ON b.id = a.id AND b.rank = a.rank + 1"
                       "  WHERE a.probability > b.probability"),
             "1|1|1");
  CHECK_TEXT(query(db, "SELECT count(*) FROM (SELECT p.rowid, c.row, c.col, probability"
                       "  FROM p CROSS JOIN ms_probabilities(p.board) c WHERE probability < 1"
                       "  EXCEPT SELECT id, row, col, probability FROM g)"),
             "0");
  close_db(db);
}

/* With flags on all cells but one, that one is the hint if it is as good as the usual hint. */
TEST(a_hint_passes_over_a_flag_for_an_equal_cell) {
  sqlite3 *db = open_db();
  int passed = 0;
  for (int i = 0; i < 1000; i++) {
    SmallView view = random_small_view(false);
    if (view.layout_count > 24) continue;
    int wins[SMALL_PLACES];
    const int most = best_play((Grid){view.height, view.width, view.text}, view.mines, wins);
    bool has_choice = false;
    FOR_CELLS(place, view.hidden) {
      if (random_below(2)) view.text[place] = 'F';
      has_choice |= view.text[place] == '?' && wins[place] == most;
    }
    trying("%d mines on\n%s", view.mines, view.text);
    const long place = strtol(query(db, "SELECT row * %d + col FROM ms_hint(%Q, %d)",
                                    view.width + 1, view.text, view.mines),
                              NULL, 10);
    CHECK_INT(wins[place], most);
    if (most > 1 && has_choice) passed += CHECK(view.text[place] == '?');
  }
  CHECK(passed > 300);
  close_db(db);
}

/* Pearson's statistic has a mean of n - 1 for n layouts, and a variance of twice that. */
TEST(samples_are_even) {
  sqlite3 *db = open_db();
  enum { EACH = 40 };
  double statistic = 0, freedom = 0;
  for (int i = 0; i < 150; i++) {
    SmallView view = i % 2 ? crowded_view() : random_small_view(true);
    trying("%d mines on\n%s", view.mines, view.text);
    char *rest;
    const char *found = query(
        db,
        COUNT_TO "SELECT count(*), sum((drawn - %d) * (drawn - %d)), min(ms_view(board) = %Q"
                 "  AND (SELECT DISTINCT arg_mines FROM ms_probabilities(board)) = %d) FROM ("
                 "  SELECT ms_sample(%Q, %d, i) AS board, count(*) AS drawn FROM n GROUP BY 1)",
        EACH * view.layout_count, EACH, EACH, view.text, view.mines, view.text, view.mines);
    CHECK_INT(strtol(found, &rest, 10), view.layout_count);
    const double own = strtod(rest + 1, &rest) / EACH;
    if (view.hidden) CHECK_TEXT(rest, "|1");
    CHECK(own < view.layout_count + 10 + 6 * sqrt(2 * view.layout_count));
    statistic += own;
    freedom += view.layout_count - 1;
  }
  trying("%.0f, with %.0f degrees of freedom", statistic, freedom);
  CHECK(is_near(statistic, freedom, 4 * sqrt(2 * freedom)));
  close_db(db);
}

/* These have many components, and far more layouts than a double could count one by one. */
TEST(samples_of_expert_positions_have_mines_as_often_as_the_probabilities_say) {
  sqlite3 *db = open_with_positions(4);
  CHECK_TEXT(
      query(
          db,
          "CREATE TABLE s AS " COUNT_TO "SELECT p.rowid AS id,"
          "  CAST(ms_sample(board, 99, i) AS BLOB) AS drawn FROM p, n WHERE p.rowid %% 12 = 0;"
          "SELECT count(*) > 1000, max(miss * miss - 25 * variance) <= 0 FROM ("
          "  SELECT sum((substr(drawn, c.row * 31 + c.col + 1, 1) = x'4d') - probability) AS miss,"
          "    sum(probability * (1 - probability)) AS variance"
          "  FROM p CROSS JOIN ms_probabilities(p.board) c CROSS JOIN s"
          "  WHERE id = p.rowid GROUP BY id, c.row, c.col)",
          300),
      "1|1");
  close_db(db);
}

/* About 45% of the cells are clues. Those that cannot be counted at once are mostly solved by
 * steps. */
TEST(puzzles_that_deductions_settle_have_probabilities) {
  sqlite3 *db = open_db();
  int settled = 0;
  for (int i = 0; i < 40; i++) {
    Grid board = grid_scattered(24, 24, 250);
    for (int row = 0; row < board.height; row++) {
      for (int col = 0; col < board.width; col++) {
        if (CELL(board, row, col) == 'E' && random_below(100) < 55)
          CELL(board, row, col) = "B12345678"[reference_adjacent(board, row, col)];
      }
    }
    trying("%s", board.text);
    const char *certain =
        kept(format("%s", query(db, "SELECT count(*) FROM ms_deductions(%Q)", board.text)));
    if (query_code() == SQLITE_OK) {
      CHECK_TEXT(query(db, "SELECT count(*) FROM ms_probabilities(%Q) WHERE probability IN (0, 1)",
                       board.text),
                 certain);
      settled++;
    }
    free(board.text);
  }
  CHECK(settled > 30);
  close_db(db);
}

TEST(past_the_budget_guesses_and_samples_are_errors) {
  sqlite3 *db = open_db();
  Grid lattice = grid_lattice(41);
  CHECK_HAS(query(db, "SELECT rank FROM ms_guesses(%Q)", lattice.text), "too hard to count");
  CHECK_HAS(
      query(db, "SELECT ms_sample(%Q, %d, 1)", lattice.text, reference_statistics(lattice).mines),
      "too hard to count");
  free(lattice.text);
  close_db(db);
}
