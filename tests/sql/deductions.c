/* Every step of ms_deductions, proved again by brute force. */
#include "sql/db.h"
#include "support/proofs.h"
#include "support/reference.h"

/* step_of is 0 for a cell that no step decides. */
typedef struct Proof {
  Facts start, end;
  int step_of[MOST_PLACES];
} Proof;

typedef struct Tally {
  int steps[HARD + 1][2]; /* by level and uses_total */
  int too_large, contradictory;
} Tally;

static sqlite3_stmt *select_deductions(sqlite3 *db, const char *columns, Grid view, int mines) {
  char *sql = format("SELECT %s FROM ms_deductions(?1, ?2)", columns);
  sqlite3_stmt *rows;
  CHECK_INT(sqlite3_prepare_v2(db, sql, -1, &rows, NULL), SQLITE_OK);
  free(sql);
  sqlite3_bind_text(rows, 1, view.text, -1, SQLITE_STATIC);
  if (mines != NO_TOTAL) sqlite3_bind_int(rows, 2, mines);
  return rows;
}

/* Returns false on an error. */
static bool read_proof(sqlite3 *db, Grid view, int mines, Proof *proof) {
  *proof = (Proof){.start = facts_of(view, mines), .end = facts_of(view, mines)};
  sqlite3_stmt *rows = select_deductions(db, "step, row, col, is_mine", view, mines);
  for (int last = 0; sqlite3_step(rows) == SQLITE_ROW;) {
    int step = sqlite3_column_int(rows, 0);
    int at = sqlite3_column_int(rows, 1) * (view.width + 1) + sqlite3_column_int(rows, 2);
    CHECK(step > 0 && (step == last || step == last + 1));
    CHECK(proof->end.cells[at] == UNDECIDED);
    proof->end.cells[at] = sqlite3_column_int(rows, 3) ? KNOWN_MINE : KNOWN_SAFE;
    proof->step_of[at] = last = step;
  }
  return sqlite3_finalize(rows) == SQLITE_OK;
}

static void learn_step(Facts *facts, const Proof *proof, int step) {
  for (int at = 0; facts->cells[at]; at++) {
    if (proof->step_of[at] == step) facts->cells[at] = proof->end.cells[at];
  }
}

static bool knows_step(const Facts *facts, const Proof *proof, int step) {
  Facts more = *facts;
  learn_step(&more, proof, step);
  return strcmp(more.cells, facts->cells) == 0;
}

/* Takes the next number from JSON, or returns -1 at its end. */
static int take_number(const char **json) {
  *json += strspn(*json, "[],");
  if (!CHECK(!**json || strchr("0123456789", **json)) || !**json) return -1;
  char *end;
  int number = (int)strtol(*json, &end, 10);
  *json = end;
  return number;
}

static Clues read_clues(const Facts *facts, const char *json, bool total) {
  Clues clues = {.total = total};
  CHECK(!total || facts->mines != NO_TOTAL);
  for (int row; (row = take_number(&json)) >= 0;) {
    int at = row * (facts->width + 1) + take_number(&json);
    if (CHECK(strchr("B12345678", facts->cells[at]))) clues.places[clues.count++] = at;
  }
  return clues;
}

static void check_no_clue_is_spare(const Proof *proof, int step, const Facts *before,
                                   const Clues *clues) {
  for (int dropped = 0; dropped < clues->count + clues->total; dropped++) {
    Clues fewer = *clues;
    if (dropped == clues->count) fewer.total = false;
    if (dropped < clues->count) fewer.places[dropped] = fewer.places[--fewer.count];
    Facts facts = *before;
    deduce(&facts, &fewer);
    CHECK(!knows_step(&facts, proof, step));
  }
}

/* Returns false if the step is too large to try from the cells that it needs. */
static bool check_needs_suffice(const Proof *proof, int step, const Clues *clues,
                                const char *needs) {
  Facts facts = proof->start;
  for (int needed; (needed = take_number(&needs)) >= 0;) {
    if (CHECK(needed > 0 && needed < step)) learn_step(&facts, proof, needed);
  }
  if (deduce(&facts, clues) == TOO_LARGE) return false;
  CHECK(knows_step(&facts, proof, step));
  return true;
}

static void check_step(const Proof *proof, int step, const Facts *before, sqlite3_stmt *row,
                       Tally *tally) {
  Clues clues =
      read_clues(before, (const char *)sqlite3_column_text(row, 2), sqlite3_column_int(row, 3));
  int count = clues.count + clues.total;
  Level level = count == 1 ? EASY : count == 2 ? MEDIUM : HARD;
  CHECK_TEXT((const char *)sqlite3_column_text(row, 1), LEVEL_NAMES[level]);
  Facts easier = *before;
  if (level > EASY) CHECK_INT(deduce_up_to(&easier, level == HARD ? MEDIUM : EASY), 0);

  if (!check_needs_suffice(proof, step, &clues, (const char *)sqlite3_column_text(row, 4))) {
    tally->too_large++;
    return;
  }
  Facts decided = *before, listed = *before;
  deduce(&decided, &clues);
  learn_step(&listed, proof, step);
  CHECK_TEXT(listed.cells, decided.cells);
  check_no_clue_is_spare(proof, step, before, &clues);
  tally->steps[level][clues.total]++;
}

static void check_steps(sqlite3 *db, Grid view, const Proof *proof, Tally *tally) {
  Facts known = proof->start;
  sqlite3_stmt *rows =
      select_deductions(db, "DISTINCT step, level, clues, uses_total, needs", view, known.mines);
  for (int step = 1; sqlite3_step(rows) == SQLITE_ROW; step++) {
    trying("step %d with %d mines on\n%s", step, known.mines, view.text);
    CHECK_INT(sqlite3_column_int(rows, 0), step);
    check_step(proof, step, &known, rows, tally);
    learn_step(&known, proof, step);
  }
  CHECK_INT(sqlite3_finalize(rows), SQLITE_OK);
  CHECK_TEXT(known.cells, proof->end.cells);
}

static void check_small_position(sqlite3 *db, Grid view, int mines, Tally *tally) {
  trying("%d mines on\n%s", mines, view.text);
  Facts certain = facts_of(view, mines);
  bool possible = deduce_up_to(&certain, HARD) != CONTRADICTION;
  Proof proof;
  bool answered = read_proof(db, view, mines, &proof);
  CHECK_INT(answered, possible);
  tally->contradictory += !possible;
  if (!answered || !possible) return;
  CHECK_TEXT(proof.end.cells, certain.cells);
  check_steps(db, view, &proof, tally);
}

TEST(every_step_on_small_positions_is_proved_complete_minimal_and_easiest) {
  sqlite3 *db = open_db();
  Tally tally = {0};
  for (int i = 0; i < 8000; i++) {
    Grid board = grid_tangled(18, i % 3 == 0), view = reference_view(board);
    check_small_position(db, view, reference_statistics(board).mines, &tally);
    /* Without a total or a '?', the text would be taken as a board. */
    if (strchr(view.text, '?')) check_small_position(db, view, NO_TOTAL, &tally);
    free(board.text);
    free(view.text);
  }
  for (int level = EASY; level <= HARD; level++) {
    trying("%s: %d, %d", LEVEL_NAMES[level], tally.steps[level][0], tally.steps[level][1]);
    CHECK(tally.steps[level][0] > 100 && tally.steps[level][1] > 100);
  }
  CHECK_INT(tally.too_large + tally.contradictory, 0);
  close_db(db);
}

TEST(deductions_end_in_an_error_exactly_when_no_layout_fits) {
  sqlite3 *db = open_db();
  Tally tally = {0};
  for (int i = 0; i < 3000; i++) {
    Grid board = grid_tangled(16, true), view = reference_view(board);
    int mines = reference_statistics(board).mines + random_below(5) - 2;
    char *digit = strpbrk(view.text + random_below((int)strlen(view.text)), "1234");
    if (digit && i % 3) ++*digit;
    if (i % 3 == 1 || mines < 0) mines = NO_TOTAL;
    if (strchr(view.text, '?')) check_small_position(db, view, mines, &tally);
    free(board.text);
    free(view.text);
  }
  CHECK(tally.contradictory > 1000 && tally.contradictory < 2500);
  close_db(db);
}

/* Frees both queries. */
static void check_same_rows(sqlite3 *db, char *first, char *second) {
  char *expected = format("%s", query(db, "%s", first));
  CHECK_INT(query_code(), SQLITE_OK);
  CHECK_TEXT(query(db, "%s", second), expected);
  free(expected);
  free(first);
  free(second);
}

static void check_cells_are_those_of_probability_0_or_1(sqlite3 *db, Grid board) {
  check_same_rows(
      db,
      format("SELECT row, col, probability = 1 FROM ms_probabilities('%s') "
             "WHERE probability IN (0, 1) ORDER BY 1, 2",
             board.text),
      format("SELECT row, col, is_mine FROM ms_deductions('%s') ORDER BY 1, 2", board.text));
}

TEST(a_board_and_its_view_give_the_same_deductions) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 500; i++) {
    Grid board = grid_tangled(18, true), view = reference_view(board);
    trying("%s", board.text);
    check_same_rows(db, format("SELECT * FROM ms_deductions('%s')", board.text),
                    format("SELECT * FROM ms_deductions('%s', %d)", view.text,
                           reference_statistics(board).mines));
    check_same_rows(db, format("SELECT * FROM ms_deductions('%s')", board.text),
                    format("SELECT * FROM ms_deductions('%s', NULL)", board.text));
    if (strchr(view.text, '?')) {
      check_same_rows(db, format("SELECT * FROM ms_deductions('%s')", view.text),
                      format("SELECT * FROM ms_deductions('%s', NULL)", view.text));
    }
    check_cells_are_those_of_probability_0_or_1(db, board);
    free(board.text);
    free(view.text);
  }
  close_db(db);
}

static void guess_luckily(Grid board, int tries) {
  while (tries-- > 0) {
    int row = random_below(board.height), col = random_below(board.width);
    if (CELL(board, row, col) == 'E') reference_click(board, row, col, NULL);
  }
}

/* Opens the cells that the proof calls safe, or guesses if there are none. */
static void play_on(Grid board, const Proof *proof) {
  for (int at = 0; board.text[at]; at++) {
    if (proof->end.cells[at] != KNOWN_SAFE) continue;
    reference_click(board, at / (board.width + 1), at % (board.width + 1), NULL);
  }
  if (!strchr(proof->end.cells, KNOWN_SAFE)) guess_luckily(board, 20);
}

TEST(steps_in_expert_games_are_proved_complete_minimal_and_easiest) {
  sqlite3 *db = open_db();
  Tally tally = {0};
  for (int game = 0; game < 30; game++) {
    Grid board = grid_random(16, 30, 99);
    reference_click(board, 8, 15, NULL);
    for (int turn = 0; turn < 40 && strchr(board.text, 'E'); turn++) {
      Grid view = reference_view(board);
      kept(view.text);
      Proof proof;
      if (!CHECK(read_proof(db, view, game % 4 ? 99 : NO_TOTAL, &proof))) break;
      check_steps(db, view, &proof, &tally);
      check_cells_are_those_of_probability_0_or_1(db, board);
      play_on(board, &proof);
      guess_luckily(board, game % 3 * 3);
    }
    free(board.text);
  }
  trying("%d medium, %d hard, %d too large", tally.steps[MEDIUM][0], tally.steps[HARD][0],
         tally.too_large);
  CHECK(tally.steps[MEDIUM][0] > 100 && tally.steps[HARD][0] > 20 && tally.too_large < 20);
  close_db(db);
}

TEST(the_largest_board_is_explained_in_full) {
  sqlite3 *db = open_db();
  Grid board = grid_random(256, 256, 13500);
  reference_click(board, 128, 128, NULL);
  guess_luckily(board, 1500);
  check_cells_are_those_of_probability_0_or_1(db, board);
  CHECK_TEXT(
      query(db, "SELECT count(*) > 3000, count(DISTINCT level) FROM ms_deductions(%Q)", board.text),
      "1|3");
  free(board.text);
  close_db(db);
}

TEST(a_limit_does_not_pay_for_the_rest_of_the_deductions) {
  sqlite3 *db = open_db();
  Grid board = grid_lattice(41), view = reference_view(board);
  CELL(view, 1, 1) = 'B';
  CELL(view, 1, 3) = CELL(view, 3, 1) = CELL(view, 3, 3) = '?';
  int mines = reference_statistics(board).mines;
  CHECK_TEXT(query(db, "SELECT step, level FROM ms_deductions(%Q, %d) LIMIT 1", view.text, mines),
             "1|easy");
  CHECK_HAS(query(db, "SELECT count(*) FROM ms_deductions(%Q, %d)", view.text, mines),
            "work budget");
  free(board.text);
  free(view.text);
  close_db(db);
}
