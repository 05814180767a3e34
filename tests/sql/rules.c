/* ms_move, against the table of rules and against every layout of small views. */
#include <math.h>

#include "sql/db.h"
#include "support/proofs.h"
#include "support/reference.h"
#include "support/small_moves.h"

typedef struct Rules {
  const char *name;
  char guess, needless; /* s for safe, x for a mine, and - for as the mines lie */
} Rules;

static const Rules RULES[] = {{"classic", '-', '-'},
                              {"kind", 's', '-'},
                              {"fair", 's', 'x'},
                              {"strict", 'x', 'x'},
                              {"lucky", 's', 's'}};

static const char *action_of(Move move) {
  return move.chord ? "chord" : "open";
}

/* The board after a move, as it was before it: the old view over the new mines. */
static Grid wound_back(Grid before, const char *after) {
  Grid board = grid_from(before.text);
  for (int at = 0; board.text[at]; at++) {
    const bool is_mine = strchr("MFX", after[at]);
    if (strchr("EM", board.text[at])) board.text[at] = "EM"[is_mine];
    if (strchr("WF", board.text[at])) board.text[at] = "WF"[is_mine];
  }
  return board;
}

static bool has_true_numbers(Grid board) {
  for (int at = 0; board.text[at]; at++) {
    const int beside = reference_adjacent(board, at / (board.width + 1), at % (board.width + 1));
    if (strchr("B12345678", board.text[at]) && board.text[at] != "B12345678"[beside]) return false;
  }
  return true;
}

/* review.c holds the verdict itself to brute force. */
static char wanted_outcome(sqlite3 *db, Grid board, Move move, const Rules *rules) {
  const char *verdict = query(db, "SELECT verdict FROM ms_review(%Q, %Q, %d, %d)", board.text,
                              action_of(move), move.row, move.col);
  if (*verdict && rules != RULES && !strpbrk(board.text, "B12345678")) return 's';
  if (strcmp(verdict, "guess") == 0) return rules->guess;
  return (char)(strcmp(verdict, "needless") == 0 ? rules->needless : '-');
}

/* Returns whether the mines moved. */
static bool check_move(sqlite3 *db, Grid board, Move move, const Rules *rules) {
  trying("%s %d, %d by '%s' on\n%s", action_of(move), move.row, move.col, rules->name, board.text);
  const char wanted = wanted_outcome(db, board, move, rules);
  Grid classic = grid_from(board.text);
  if (strcmp(reference_status(board), "playing") == 0) make_move(classic, move);
  const bool stays = wanted == '-' || (wanted == 'x') == (strchr(classic.text, 'X') != NULL);
  const char *after = query(db, "SELECT ms_move(%Q, %Q, %d, %d, %Q)", board.text, action_of(move),
                            move.row, move.col, rules->name);
  if (stays) {
    CHECK_TEXT(after, classic.text);
  } else if (CHECK_INT(strlen(after), strlen(board.text))) {
    Grid laid = wound_back(board, after);
    CHECK(has_true_numbers(laid));
    CHECK_INT(reference_statistics(laid).mines, reference_statistics(board).mines);
    make_move(laid, move);
    CHECK_TEXT(after, laid.text);
    CHECK_INT(strchr(after, 'X') != NULL, wanted == 'x');
    free(laid.text);
  }
  free(classic.text);
  return !stays;
}

TEST(a_move_ends_as_its_rules_say_and_the_mines_stay_if_they_can) {
  sqlite3 *db = open_db();
  int moved[COUNT(RULES)][2] = {0};
  for (int i = 0; i < 4000; i++) {
    Grid board = i % 16 ? grid_tangled(9, i % 20 < 2) : grid_scattered(2, 3, 400);
    const Move move = {i % 2, random_below(board.height), random_below(board.width)};
    if (move.chord) prepare_chord(board, move);
    for (int k = 0; k < COUNT(RULES); k++)
      moved[k][move.chord] += check_move(db, board, move, &RULES[k]);
    const char *flagged =
        kept(format("%s", query(db, "SELECT ms_move(%Q, 'flag', %d, %d, %Q)", board.text, move.row,
                                move.col, RULES[i % 5].name)));
    if (strcmp(reference_status(board), "playing") == 0) reference_flag(board, move.row, move.col);
    CHECK_TEXT(flagged, board.text);
    free(board.text);
  }
  for (int k = 1; k < COUNT(RULES); k++) {
    trying("'%s' moved the mines for %d opens and %d chords", RULES[k].name, moved[k][0],
           moved[k][1]);
    CHECK(moved[k][0] > 15 && moved[k][1] > 5);
  }
  close_db(db);
}

TEST(every_spelling_is_kept_when_the_mines_move) {
  const Spelling *spellings[] = {&CRLF, &CSV, &JSON, &UNTIDY, &LOWER_CASE, &PROBLEM_STATEMENT};
  sqlite3 *db = open_db();
  for (int i = 0; i < 600; i++) {
    Grid board = grid_scattered(2 + i % 23, 2 + i % 37, 200);
    play_randomly(board, i % 7, i % 11 == 0);
    const char *rest =
        kept(format("'%s', %d, %d, '%s'", (const char *[]){"open", "open", "flag", "chord"}[i % 4],
                    random_below(board.height), random_below(board.width), RULES[i % 5].name));
    trying("%s on\n%s", rest, board.text);
    Grid after = grid_from(query(db, "SELECT ms_move(%Q, %s)", board.text, rest));
    CHECK_TEXT(query(db, "SELECT ms_move(%Q, %s)", kept(spell(board, spellings[i / 4 % 6])), rest),
               kept(spell(after, spellings[i / 4 % 6])));
    free(board.text);
    free(after.text);
  }
  close_db(db);
}

/*
 * A small view is the left part of a wide board. The hidden columns to its right hold so many
 * layouts that no seed comes twice. Each layout of the small part then weighs as much as the
 * choices for the mines that it leaves to them.
 */
typedef struct Draws {
  const char *view; /* of the small part */
  const char *rules;
  Move move;
  bool hits;
} Draws;

enum { FAR_CELLS = 36, ALL_MINES = 20, DRAWS = 6000, MOST_LAYOUTS = 1 << 12 };

static double choices(int cells, int mines) {
  double ways = 1;
  for (int i = 0; i < mines; i++) ways *= (double)(cells - i) / (i + 1);
  return ways;
}

static unsigned layout_of(Grid view, const char *board, int stride) {
  unsigned layout = 0, bit = 1;
  for (int at = 0; view.text[at]; at++) {
    if (!strchr("?F", view.text[at])) continue;
    layout |=
        strchr("MFX", board[at / (view.width + 1) * stride + at % (view.width + 1)]) ? bit : 0;
    bit <<= 1;
  }
  return layout;
}

static void check_evenness(sqlite3 *db, const Draws *draws) {
  Grid view = grid_from(draws->view);
  Grid small = grid_from(view.text);
  const int far = FAR_CELLS / view.height;
  int *seen = (int *)kept(must_allocate(MOST_LAYOUTS * sizeof *seen)), count = 0, hidden = 0;
  for (int seed = 0; count < DRAWS && seed < 100 * DRAWS; seed++) {
    const char *after =
        query(db,
              "SELECT ms_move(b, %Q, %d, %d, %Q) FROM (SELECT ms_sample(replace(%Q || char(10), "
              "char(10), "
              "'%.*c/'), %d, %d) AS b) WHERE (ms_move(b, %Q, %d, %d) LIKE '%%X%%') <> %d",
              action_of(draws->move), draws->move.row, draws->move.col, draws->rules, draws->view,
              far, '?', ALL_MINES, seed, action_of(draws->move), draws->move.row, draws->move.col,
              draws->hits);
    if (!CHECK_INT(query_code(), SQLITE_OK)) break;
    if (*after) seen[layout_of(view, after, view.width + far + 1)]++, count++;
  }
  double *weights = (double *)kept(must_allocate(MOST_LAYOUTS * sizeof *weights)), sum = 0;
  for (const char *cell = view.text; *cell; cell++) hidden += strchr("?F", *cell) != NULL;
  for (unsigned layout = 0; layout < 1U << hidden; layout++) {
    if (!lay_mines(small, view, layout) || !make_move(small, draws->move)) continue;
    if ((strchr(small.text, 'X') != NULL) == draws->hits)
      sum += weights[layout] = choices(FAR_CELLS, ALL_MINES - __builtin_popcount(layout));
  }
  double chi_square = 0, layouts = 0;
  for (int layout = 0; layout < MOST_LAYOUTS; layout++) {
    const double expected = count * weights[layout] / sum;
    if (expected == 0) CHECK_INT(seen[layout], 0);
    if (expected > 0) chi_square += pow(seen[layout] - expected, 2) / expected, layouts++;
  }
  trying("%s: chi-square %.1f over %.0f layouts", draws->view, chi_square, layouts);
  CHECK(count == DRAWS && layouts > 5 && chi_square < layouts + 4 * sqrt(2 * layouts));
  free(view.text);
  free(small.text);
}

TEST(the_new_layouts_are_even) {
  static const Draws all[] = {{"????\n?32?\n????", "lucky", {false, 0, 1}, false},
                              {"????\n?32?\n????", "strict", {false, 0, 0}, true},
                              {"F???\n?13?\n????", "strict", {true, 1, 1}, true},
                              {"?F??\nF24?\n????", "strict", {true, 1, 1}, true},
                              {"FF??\n?2??\n????", "lucky", {true, 1, 1}, false}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(all); i++) check_evenness(db, &all[i]);
  close_db(db);
}

TEST(under_fair_rules_hints_win_every_game_and_needless_guesses_lose) {
  sqlite3 *db = open_db();
  query(db,
        "CREATE TABLE play AS " COUNT_TO
        ", play(seed, board) AS (SELECT i, ms_new(16, 30, 99, i) FROM n UNION ALL "
        "SELECT seed, ms_move(board, 'open', h.row, h.col, 'fair') FROM play, ms_hint(board) h) "
        "SELECT * FROM play",
        60);
  CHECK_TEXT(query(db, "SELECT ms_status(board), count(*) FROM play WHERE ms_status(board) <> "
                       "'playing' GROUP BY 1"),
             "won|60");
  CHECK_TEXT(
      query(db, "SELECT ms_status(ms_move(board, 'open', c.row, c.col, 'fair')), count(*) > 1000 "
                "FROM play, ms_probabilities(board) c, ms_review(board, 'open', c.row, c.col) r "
                "WHERE play.rowid %% 50 = 0 AND (c.row + c.col) %% 9 = 0 AND r.verdict = "
                "'needless' GROUP BY 1"),
      "lost|1");
  close_db(db);
}

TEST(the_mines_stay_in_a_position_that_is_too_hard_to_count) {
  Grid board = grid_lattice(61);
  const int at = (int)(strchr(board.text + 1800, 'M') - board.text);
  sqlite3 *db = open_db();
  CHECK_HAS(query(db, "SELECT * FROM ms_review(%Q, 'open', %d, %d)", board.text, at / 62, at % 62),
            "too hard");
  const char *after =
      query(db, "SELECT ms_move(%Q, 'open', %d, %d, 'lucky')", board.text, at / 62, at % 62);
  board.text[at] = 'X';
  CHECK_TEXT(after, board.text);
  free(board.text);
  close_db(db);
}
