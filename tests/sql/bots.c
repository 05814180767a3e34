/* ms_efficient_hint's promises, and ms_probability_array against the rows. */
#include "sql/db.h"
#include "support/proofs.h"
#include "support/reference.h"

typedef struct Click {
  char action[8];
  int row, col;
  double probability;
} Click;

static bool ask_bot(sqlite3 *db, Grid board, Click *click) {
  const char *row =
      kept(format("%s", query(db, "SELECT row, col, probability, action FROM ms_efficient_hint(%Q)",
                              board.text)));
  CHECK_TEXT(query(db, "SELECT row, col, probability, action FROM ms_efficient_hint(%Q, %d)",
                   kept(reference_view(board).text), reference_statistics(board).mines),
             row);
  if (!*row || !CHECK_INT(query_code(), SQLITE_OK)) return false;
  char *rest;
  click->row = (int)strtol(row, &rest, 10);
  click->col = (int)strtol(rest + 1, &rest, 10);
  click->probability = strtod(rest + 1, &rest);
  snprintf(click->action, sizeof click->action, "%s", rest + 1);
  return true;
}

/* Judges a click by the solver's other functions, which are held to brute force. */
static void check_click(sqlite3 *db, Grid board, const Click *click) {
  if (*click->action == 'f') {
    CHECK(click->probability == 0);
    if (strchr("WF", CELL(board, click->row, click->col))) return;
    CHECK_TEXT(query(db, "SELECT probability FROM ms_probabilities(%Q) WHERE (row, col) = (%d, %d)",
                     board.text, click->row, click->col),
               "1.0");
  } else if (click->probability == 0) {
    CHECK_TEXT(query(db, "SELECT verdict FROM ms_review(%Q, %Q, %d, %d)", board.text, click->action,
                     click->row, click->col),
               "safe");
  } else {
    CHECK_TEXT(query(db, "SELECT row, col, abs(probability - %.15f) < 1e-9 FROM ms_hint(%Q)",
                     click->probability, board.text),
               kept(format("%d|%d|1", click->row, click->col)));
    CHECK_TEXT(click->action, "open");
  }
}

TEST(the_bot_ends_every_game_by_clicks_that_are_sound_and_change_the_board) {
  sqlite3 *db = open_db();
  int lifts = 0, chords = 0, guesses = 0;
  for (int i = 0; i < 400; i++) {
    Grid board = grid_scattered(1 + i % 9, 2 + i % 11, 170);
    play_randomly(board, i % 3, false);
    for (int flags = i % 4 * 5; flags > 0; flags--)
      reference_flag(board, random_below(board.height), random_below(board.width));
    Click click, lifted = {.row = -1};
    for (int clicks = 0;
         CHECK(clicks < 3 * board.height * board.width + 1) && ask_bot(db, board, &click);
         clicks++) {
      const char *before = kept(format("%s", board.text));
      trying("%s %d, %d on\n%s", click.action, click.row, click.col, before);
      check_click(db, board, &click);
      if (lifted.row >= 0)
        CHECK(*click.action == 'o' && click.row == lifted.row && click.col == lifted.col);
      lifted = *click.action == 'f' && strchr("WF", CELL(board, click.row, click.col))
                   ? click
                   : (Click){.row = -1};
      if (*click.action == 'o') reference_click(board, click.row, click.col, NULL);
      if (*click.action == 'f') reference_flag(board, click.row, click.col);
      if (*click.action == 'c') reference_chord(board, click.row, click.col);
      CHECK(strcmp(before, board.text) != 0);
      lifts += lifted.row >= 0;
      chords += *click.action == 'c';
      guesses += click.probability > 0;
    }
    CHECK(strcmp(reference_status(board), "playing") != 0);
    free(board.text);
  }
  trying("%d lifts, %d chords, %d guesses", lifts, chords, guesses);
  CHECK(lifts > 100 && chords > 100 && guesses > 100);
  close_db(db);
}

/* Clicks are counted, not timed. The bounds are a little below what the method gives. */
TEST(the_bot_is_efficient) {
  sqlite3 *db = open_db();
  const char *found = query(
      db,
      COUNT_TO
      ", play(clicks, board) AS (SELECT 1, ms_update(ms_new(16, 16, 40, i, 3, 3, 'noguess'), 3, 3) "
      "FROM n UNION ALL "
      "SELECT clicks + 1, ms_move(board, h.action, h.row, h.col) FROM play, "
      "ms_efficient_hint(board) h) "
      "SELECT sum(100.0 * ms_3bv(board) / clicks) / 200 FROM play WHERE ms_status(board) = 'won'",
      200);
  trying("an efficiency of %s", found);
  CHECK(strtod(found, NULL) > 119.4);
  close_db(db);
}

TEST(the_bot_answers_at_the_solvers_limits) {
  Grid lattice = grid_lattice(61);
  sqlite3 *db = open_db();
  const char *hint = kept(format("open|%s", query(db, "SELECT * FROM ms_hint(%Q)", lattice.text)));
  CHECK_TEXT(query(db, "SELECT * FROM ms_efficient_hint(%Q)", lattice.text), hint);
  CHECK_TEXT(query(db, "SELECT probability FROM ms_efficient_hint(ms_update(ms_new(256, 256, 6000, "
                       "1, 99, 99), 99, 99))"),
             "0.0");
  CHECK_TEXT(query(db, "SELECT action, probability FROM ms_efficient_hint(ms_new(1, 65536, 0, 1))"),
             "open|0.0");
  free(lattice.text);
  close_db(db);
}

static float float_at(const char *hex, int index) {
  uint32_t bits = 0;
  for (int byte = 3; byte >= 0; byte--) {
    const char *digits = hex + 8 * (ptrdiff_t)index + 2 * (ptrdiff_t)byte;
    bits = bits << 8 | (uint32_t)strtoul((char[]){digits[0], digits[1], 0}, NULL, 16);
  }
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

TEST(the_array_has_the_share_of_all_layouts_in_every_cell) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 500; i++) {
    Grid board = grid_tangled(12, i % 5 == 0), view = reference_view(board);
    long mined[MOST_PLACES];
    const long layouts = reference_layouts(view, reference_statistics(board).mines, mined);
    const char *hex = query(db, "SELECT hex(ms_probability_array(%Q))", board.text);
    trying("%s", board.text);
    const bool has_size = CHECK_INT(strlen(hex), 8LL * board.height * board.width);
    for (int cell = 0; has_size && cell < board.height * board.width; cell++) {
      const int at = cell + cell / board.width;
      const double share = view.text[at] == 'X'           ? 1
                           : strchr("?F!", view.text[at]) ? (double)mined[at] / (double)layouts
                                                          : 0;
      const double error = float_at(hex, cell) - share;
      CHECK(share == 0 || share == 1 ? error == 0 : error * error < 1e-14);
    }
    free(board.text);
    free(view.text);
  }
  close_db(db);
}

/* The centre is a mine, or else all four corners are, which leaves no mine to the many other cells.
 */
TEST(rounding_makes_no_cell_certain) {
  Grid view = grid_filled(3, 1000, '?');
  for (int at = 0; at < 15; at++) CELL(view, at / 5, at % 5) = "?4X4?XX?XX?4X4?"[at];
  sqlite3 *db = open_db();
  CHECK_TEXT(query(db,
                   "SELECT probability BETWEEN 1 - 1e-9 AND 1 - 1e-12 FROM ms_probabilities(%Q, "
                   "10) WHERE row = 1 AND col = 2",
                   view.text),
             "1");
  CHECK_TEXT(
      query(db, "SELECT hex(substr(ms_probability_array(%Q, 10), 4 * 1002 + 1, 4))", view.text),
      "FFFF7F3F");
  free(view.text);
  close_db(db);
}
