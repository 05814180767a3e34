/* ms_review and ms_hint against naive versions. */
#include "sql/db.h"
#include "support/proofs.h"
#include "support/reference.h"
#include "support/small_moves.h"

enum { MOST_HIDDEN = 9 };

typedef enum Verdict { NO_ROW, SAFE, BLUNDER, NEEDLESS, FAIR_GUESS } Verdict;
static const char *const VERDICT_NAMES[] = {"", "safe", "blunder", "needless", "guess"};

typedef struct Review {
  double risk, least_risk;
  Verdict verdict;
} Review;

/* Whether the move risks just one cell, and that is in a 50/50. worth.c tests which cells are. */
static bool takes_a_fifty_fifty(sqlite3 *db, Grid view, int mines, Move move) {
  return strcmp(query(db,
                      "SELECT group_concat(kind) FROM ms_guesses(%Q, %d) WHERE probability > 0 AND "
                      "max(abs(row - %d), abs(col - %d)) <= %d AND substr(%Q, row * %d + col + 1, "
                      "1) = '?'",
                      view.text, mines, move.row, move.col, move.chord, view.text, view.width + 1),
                "unavoidable") == 0;
}

/* Makes the move on every board that fits the view. */
static Review naive_review(Grid view, int mines, Move move) {
  long mined[SMALL_TEXT], layouts = reference_layouts(view, mines, mined), least = layouts;
  int hidden = 0, losses = 0;
  for (int at = 0; view.text[at]; at++) {
    if (!strchr("?F", view.text[at])) continue;
    hidden++;
    if (mined[at] < least) least = mined[at];
  }
  Grid board = grid_from(view.text);
  for (unsigned layout = 0; layout < 1U << hidden; layout++) {
    if (__builtin_popcount(layout) != mines || !lay_mines(board, view, layout)) continue;
    make_move(board, move);
    losses += strchr(board.text, 'X') != NULL;
  }
  free(board.text);
  Verdict verdict = !losses ? SAFE : losses == layouts ? BLUNDER : !least ? NEEDLESS : FAIR_GUESS;
  return (Review){losses / (double)layouts, (double)least / (double)layouts, verdict};
}

static Verdict check_review(sqlite3 *db, Grid board, Move move) {
  const char *action = move.chord ? "chord" : "open";
  trying("%s %d, %d on\n%s", action, move.row, move.col, board.text);
  Grid view = reference_view(board), after = grid_from(board.text);
  int mines = reference_statistics(board).mines;
  Review expected = {.verdict = NO_ROW};
  if (strcmp(reference_status(board), "playing") == 0 && make_move(after, move))
    expected = naive_review(view, mines, move);
  if (expected.verdict == NEEDLESS && takes_a_fifty_fifty(db, view, mines, move))
    expected.verdict = FAIR_GUESS;
  const char *row = kept(format("%s", query(db, "SELECT * FROM ms_review(%Q, %Q, %d, %d)",
                                            board.text, action, move.row, move.col)));
  CHECK_TEXT(query(db, "SELECT * FROM ms_review(%Q, %Q, %d, %d, %d)", view.text, action, move.row,
                   move.col, mines),
             row);
  if (expected.verdict == NO_ROW) {
    CHECK_TEXT(row, "");
  } else if (CHECK(strchr(row, '|'))) {
    char *rest;
    double risk_error = strtod(row, &rest) - expected.risk;
    double least_error = strtod(rest + 1, &rest) - expected.least_risk;
    CHECK(risk_error * risk_error < 1e-18 && least_error * least_error < 1e-18);
    CHECK_TEXT(rest + 1, VERDICT_NAMES[expected.verdict]);
  }
  free(view.text);
  free(after.text);
  return expected.verdict;
}

TEST(reviews_equal_making_the_move_on_every_layout) {
  sqlite3 *db = open_db();
  int seen[2][COUNT(VERDICT_NAMES)] = {0};
  for (int i = 0; i < 5000; i++) {
    Grid board = grid_tangled(MOST_HIDDEN, i % 20 < 2);
    Move move = {.chord = i % 2};
    move.row = random_below(board.height);
    move.col = random_below(board.width);
    if (move.chord) prepare_chord(board, move);
    seen[move.chord][check_review(db, board, move)]++;
    free(board.text);
  }
  for (int verdict = 0; verdict < COUNT(VERDICT_NAMES); verdict++) {
    trying("'%s': %d opens, %d chords", VERDICT_NAMES[verdict], seen[0][verdict], seen[1][verdict]);
    CHECK(seen[0][verdict] > 15 && seen[1][verdict] > 15);
  }
  close_db(db);
}

static bool has_unflagged_safe_cell(Grid view, const Facts *facts) {
  for (int at = 0; view.text[at]; at++) {
    if (view.text[at] == '?' && facts->cells[at] == KNOWN_SAFE) return true;
  }
  return false;
}

/* Returns the level of the easiest safe cell without a flag. */
static Level check_hint(sqlite3 *db, Grid view, int mines) {
  trying("%d mines on\n%s", mines, view.text);
  Facts facts = facts_of(view, mines);
  for (Level level = EASY; level <= HARD; level++) {
    deduce_up_to(&facts, level);
    if (!has_unflagged_safe_cell(view, &facts)) continue;
    const char *hint = query(db, "SELECT row * %d + col, probability FROM ms_hint(%Q, %d)",
                             view.width + 1, view.text, mines);
    char *rest;
    long at = strtol(hint, &rest, 10);
    CHECK_TEXT(rest, "|0.0");
    CHECK(view.text[at] == '?' && facts.cells[at] == KNOWN_SAFE);
    return level;
  }
  return GUESS;
}

TEST(a_hint_is_one_of_the_easiest_safe_cells_without_a_flag) {
  sqlite3 *db = open_db();
  int seen[GUESS + 1] = {0};
  for (int i = 0; i < 6000; i++) {
    Grid board = grid_tangled(20, false), view = reference_view(board);
    int mines = reference_statistics(board).mines;
    seen[check_hint(db, view, mines)]++;
    /* Flags on the easier cells leave only the harder ones. */
    Facts facts = facts_of(view, mines);
    deduce_up_to(&facts, i % 2 ? EASY : MEDIUM);
    for (int at = 0; view.text[at]; at++) {
      if (facts.cells[at] == KNOWN_SAFE && random_below(8)) view.text[at] = 'F';
    }
    seen[check_hint(db, view, mines)]++;
    free(board.text);
    free(view.text);
  }
  trying("%d easy, %d medium, %d hard", seen[EASY], seen[MEDIUM], seen[HARD]);
  CHECK(seen[EASY] > 1000 && seen[MEDIUM] > 300 && seen[HARD] > 100);
  close_db(db);
}
