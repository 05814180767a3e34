/* The bounds on a call, in counted work and not in time. */
#include "autoplay/noguess.h"
#include "autoplay/playout.h"
#include "formats/format.h"
#include "solver/layouts.h"
#include "solver/ranking.h"
#include "stats/fewest/fewest.h"
#include "stats/measure.h"
#include "support/check.h"
#include "support/host.h"
#include "support/reference.h"

typedef struct Trial {
  MsCall call;
  MsSheet sheet;
  MsView view;
  MsPlayout game;
} Trial;

static void set_up(Trial *trial, const char *board) {
  MsCall *call = &trial->call;
  begin_call(call);
  if (!ms_read(call, text_of(board), MS_READ_CELLS, &trial->sheet) ||
      !ms_view_of(call, &trial->sheet.board, trial->sheet.cells, &trial->view) ||
      !ms_playout_begin(call, &trial->game, &trial->sheet.board, &trial->view)) {
    abort();
  }
}

/* Two rows of mines lie between the parts, so that neither touches the other. Frees both. */
static Grid beside_a_lattice(Grid above, Grid lattice) {
  Grid grid = grid_filled(above.height + 2 + lattice.height, lattice.width, 'M');
  for (int row = 0; row < grid.height; row++) {
    const int below = row - above.height - 2;
    for (int col = 0; col < grid.width; col++) {
      if (row < above.height && col < above.width) CELL(grid, row, col) = CELL(above, row, col);
      if (below >= 0) CELL(grid, row, col) = CELL(lattice, below, col);
    }
  }
  for (int row = 0; row < grid.height; row++) {
    for (int col = 0; col < grid.width; col++) {
      if (strchr("EM", CELL(grid, row, col))) continue;
      CELL(grid, row, col) = "B12345678"[reference_adjacent(grid, row, col)];
    }
  }
  free(above.text);
  free(lattice.text);
  return grid;
}

/* It can be solved from its corner, but only with many counts on the way. */
static Grid long_strip(int length, int width) {
  Trial laid;
  set_up(&laid, kept(grid_filled(length, width, 'E').text));
  MsRandom random = ms_random(1);
  if (!ms_lay_without_guesses(&laid.call, &laid.sheet.board, length * width / 4, 0, MS_ANY_LEVEL,
                              &random))
    abort();
  Grid strip = grid_filled(length, width, 'E');
  for (int place = 0; strip.text[place]; place++) {
    if (ms_test(laid.sheet.board.mine, place)) strip.text[place] = 'M';
  }
  strip.text[0] = 'B';
  ms_call_end(&laid.call);
  return strip;
}

TEST(solving_does_not_count_an_untouched_region_at_every_step) {
  Grid strip = long_strip(400, 9);
  const char *board = kept(beside_a_lattice(strip, grid_lattice(9)).text);
  Trial counted, solved;
  set_up(&counted, board);
  set_up(&solved, board);
  CHECK(ms_probabilities(&counted.call, &counted.view) && ms_solve(&solved.call, &solved.game));
  CHECK(counted.call.work > 2000000);
  CHECK(solved.call.work < 10 * counted.call.work);
  CHECK(solved.game.opened > 500);

  /* Nothing certain is left, as a whole count shows. */
  const double *left = ms_probabilities(&solved.call, &solved.view);
  for (int place = 0; left && board[place]; place++) {
    if (solved.view.cells[place] == '?') CHECK(left[place] > 0);
  }
  ms_call_end(&counted.call);
  ms_call_end(&solved.call);
}

TEST(past_the_deadline_solving_fails_and_autoplay_finishes_cheaply) {
  int won = 0;
  for (int game = 0; game < 300; game++) {
    Grid grid = game ? grid_random(9, 9, 10) : grid_filled(256, 256, 'E');
    if (game) reference_click(grid, 4, 4, NULL);
    Trial trial;
    set_up(&trial, kept(grid.text));
    trial.game.deadline = 0;
    const MsBoard *board = &trial.sheet.board;
    trying("%s", grid.text);
    if (!ms_solve(&trial.call, &trial.game)) {
      CHECK(ms_recover(&trial.call, MS_OVER_BUDGET));
    } else {
      CHECK_INT(ms_status(board), MS_WON);
    }
    CHECK(ms_autoplay(&trial.call, &trial.game) && ms_status(board) != MS_PLAYING);
    CHECK(trial.call.work < 2000 * (int64_t)ms_end_place(board));
    won += ms_status(board) == MS_WON;
    ms_call_end(&trial.call);
  }
  CHECK(won > 240);
}

TEST(ordinary_play_on_the_largest_board_stays_far_below_the_budget) {
  for (int percent = 12; percent <= 24; percent += 4) {
    Grid grid = grid_random(256, 256, 65536 * percent / 100);
    reference_click(grid, 128, 128, NULL);
    Trial trial;
    set_up(&trial, kept(grid.text));
    CHECK(ms_autoplay(&trial.call, &trial.game) && trial.call.work < MS_GAME_BUDGET / 8);
    ms_call_end(&trial.call);
  }
}

static void work_out(MsRanking *ranking, MsRankedCell *cell) {
  CHECK(ms_find_kind(ranking, cell) && ms_find_prospect(ranking, cell) &&
        ms_find_kind(ranking, cell));
}

TEST(past_the_budget_a_guess_has_no_figure_and_never_a_wrong_one) {
  Trial trial;
  set_up(&trial, "1E2E\nM2MM\n2E3E\nMEEM");
  MsRanking whole, cut;
  CHECK(ms_rank_cells(&trial.call, &trial.view, &whole));
  const int64_t budget = whole.budget;
  for (int i = 0; i < whole.count; i++) work_out(&whole, &whole.cells[i]);
  int known = 0, unknown = 0;
  for (int64_t allowed = 0; allowed < budget - whole.budget; allowed += 500) {
    const MsMark mark = trial.call.mark;
    CHECK(ms_rank_cells(&trial.call, &trial.view, &cut));
    cut.budget = allowed;
    for (int i = 0; i < cut.count; i++) {
      const MsRankedCell *cell = &cut.cells[i], *right = &whole.cells[i];
      work_out(&cut, &cut.cells[i]);
      if (cell->kind) CHECK_TEXT(cell->kind, right->kind);
      const bool is_known = cell->prospect.progress >= 0;
      CHECK(cell->prospect.progress == (is_known ? right->prospect.progress : -1));
      CHECK(cell->prospect.next_safety == (is_known ? right->prospect.next_safety : -1));
      known += is_known;
      unknown += !is_known;
    }
    ms_rewind(&trial.call, mark);
  }
  CHECK(known > 100 && unknown > 100);
  ms_call_end(&trial.call);
}

TEST(past_its_budget_the_search_for_the_fewest_clicks_is_not_exact_but_comes_close) {
  int lost = 0;
  for (int i = 0; i < 10; i++) {
    Trial trial;
    set_up(&trial, kept(grid_random(16, 20, 66).text));
    const MsBoard *board = &trial.sheet.board;
    MsChords exact, stopped;
    MsShortestGame game;
    CHECK(ms_find_best_chords(&trial.call, board, MS_FEWEST_BUDGET, false, &exact) &&
          exact.is_exact);
    CHECK(ms_find_best_chords(&trial.call, board, 500000, false, &stopped) && !stopped.is_exact);
    CHECK(ms_shortest_game(&trial.call, board, 500000, &game) && !game.is_exact);
    CHECK(game.count >= exact.clicks);
    lost += game.count - exact.clicks;
    ms_call_end(&trial.call);
  }
  CHECK(lost <= 1);
}

static int64_t work_to_import(const char *board, int count) {
  char *text = kept(must_allocate(strlen(board) * count));
  for (char *end = text; end < text + strlen(board) * count;) end = stpcpy(end, board);
  MsCall call;
  begin_call(&call);
  MsParser parser;
  CHECK(ms_import(&parser, &call, text_of(text), NULL) && parser.grid_count == count);
  ms_call_end(&call);
  return call.work;
}

TEST(a_file_of_many_boards_takes_linear_work) {
  static const char *const boards[] = {"2 2\n*.\n..\n", "4x3:0,0,m08a\n", "?b=43&m=420\n"};
  for (int i = 0; i < COUNT(boards); i++)
    CHECK(work_to_import(boards[i], 100000) < 101 * work_to_import(boards[i], 1000));
}
