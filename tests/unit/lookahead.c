/* The suppositions that the lookahead rests on, and the moving of mines that its fitting does. */
#include "fit/layouts.h"
#include "solver/guess/outlook.h"
#include "support/check.h"
#include "support/host.h"
#include "support/reference.h"
#include "support/small_views.h"

/* The share of the real layouts in which two cells show these numbers. */
static double suppose_both(const MsOutlook *outlook, const int *places, const int *numbers,
                           int first) {
  MsOutlook steps[3] = {*outlook};
  double share = 1;
  int depth = 0;
  for (; depth < 2 && share > 0; depth++) {
    const int cell = first ^ depth;
    const MsSpot spot = outlook->position->spots[places[cell]];
    if (spot.state == MS_MINE || numbers[cell] < spot.mines_near) {
      share = 0;
      break;
    }
    CHECK(ms_suppose_number(&steps[depth], places[cell], numbers[cell] - spot.mines_near,
                            &steps[depth + 1]));
    share *= steps[depth + 1].probability;
  }
  for (; depth > 0; depth--) ms_take_back(&steps[depth]);
  return share;
}

TEST(suppositions_in_either_order_have_the_share_that_listing_layouts_gives) {
  enum { MINES = 5 };
  Grid view = grid_from("1???\n??2?\n????\n?2??");
  long mined[64];
  const double layouts = (double)reference_layouts(view, MINES, mined);
  Solver solver;
  begin_solver(&solver, view.text, MINES);
  int possible = 0;
  for (int i = 0; i < 600; i++) {
    const int places[] = {random_below(solver.position.end), random_below(solver.position.end)};
    const int numbers[] = {random_below(4), random_below(4)};
    if (places[0] == places[1] || view.text[places[0]] != '?' || view.text[places[1]] != '?')
      continue;
    for (int k = 0; k < 2; k++) view.text[places[k]] = "B123"[numbers[k]];
    trying("%s", view.text);
    const double share = (double)reference_layouts(view, MINES, mined) / layouts;
    for (int k = 0; k < 2; k++) {
      CHECK(is_near(suppose_both(&solver.outlook, places, numbers, k), share, 1e-12));
      view.text[places[k]] = '?';
    }
    possible += share > 0;
  }
  CHECK(possible > 50);
  ms_call_end(&solver.call);
  free(view.text);
}

/* The layout as a bit for each place, once its mine has been moved, or 0 if there was none. */
static unsigned draw_and_move(Grid view, int mines, int place, MsRandom *random) {
  Grid grid = grid_filled(view.height, view.width, 'E');
  for (int laid = 0; laid < mines;) {
    char *cell = grid.text + random_below((int)strlen(grid.text));
    if (*cell != 'E') continue;
    *cell = 'M';
    laid++;
  }
  bool fits = grid.text[place] == 'M';
  for (int at = 0; view.text[at]; at++) {
    if (view.text[at] == '?' || view.text[at] == '\n') continue;
    fits = fits && grid.text[at] == 'E' &&
           reference_adjacent(grid, at / (view.width + 1), at % (view.width + 1)) ==
               view.text[at] - '0';
  }
  unsigned layout = 0;
  if (fits) {
    MsCall call;
    MsSheet sheet;
    MsPlayout game;
    begin_call(&call);
    if (!ms_read(&call, text_of(grid.text), MS_READ_CELLS, &sheet) ||
        !ms_playout_begin(&call, &game, &sheet.board,
                          &(MsView){view.height, view.width, mines, view.text}) ||
        !move_mine(&call, &game, place, random))
      abort();
    layout = (unsigned)sheet.board.mine[0];
    ms_call_end(&call);
  }
  free(grid.text);
  return layout;
}

TEST(a_moved_mine_leaves_every_layout_that_fits_as_likely) {
  enum { MINES = 3, DRAWS = 5000 };
  static int seen[1 << 13];
  static const int places[] = {0, 2, 5}; /* beside one clue, beside both, and in the interior */
  Grid view = grid_from("?1?1??\n??????");
  MsRandom random = ms_random(1);
  long mined[64];
  const long all = reference_layouts(view, MINES, mined);
  for (int i = 0; i < COUNT(places); i++) {
    memset(seen, 0, sizeof seen);
    for (int draws = 0; draws < DRAWS;) {
      const unsigned layout = draw_and_move(view, MINES, places[i], &random);
      seen[layout]++;
      draws += layout != 0;
    }
    const long layouts = all - mined[places[i]];
    const double expected = (double)DRAWS / (double)layouts;
    double chi_square = 0;
    int kinds = 0;
    for (int layout = 1; layout < COUNT(seen); layout++) {
      if (!seen[layout]) continue;
      CHECK(!(layout >> places[i] & 1));
      chi_square += (seen[layout] - expected) * (seen[layout] - expected) / expected;
      kinds++;
    }
    trying("place %d: chi-square %.1f with %d layouts", places[i], chi_square, kinds);
    CHECK_INT(kinds, layouts);
    CHECK(chi_square < 2.5 * kinds);
  }
  free(view.text);
}
