/* Each part of the guesser, against every layout of small views or on a position worked by hand. */
#include <math.h>

#include "solver/guess/fifty_fifty.h"
#include "solver/guess/guess.h"
#include "support/best_play.h"
#include "support/check.h"
#include "support/small_views.h"

#define ROUNDING 1e-9

static SmallView begin_random_guess(Solver *solver) {
  const SmallView view = random_small_view(false);
  trying("%d mines on\n%s", view.mines, view.text);
  begin_solver(solver, view.text, view.mines);
  return view;
}

/* The cells outside a pair whose number would tell which of the two is the mine. */
static uint32_t witnesses_of(const SmallView *view, int one, int other) {
  return (neighbours_of(view, one) ^ neighbours_of(view, other)) & ~(1U << one | 1U << other) &
         ~mined_cells_of(view);
}

static double unavoidable_risk(const SmallView *view, int place) {
  const uint32_t partners = neighbours_of(view, place) & doubtful_cells_of(view);
  double risk = 0;
  FOR_CELLS(other, partners) {
    const uint32_t witnesses = witnesses_of(view, place, other);
    const bool is_in_line = abs(other - place) == 1 || abs(other - place) == view->width + 1;
    if (is_in_line && !(witnesses & view->open) && size_of(witnesses) <= 2)
      risk += share_with(view, witnesses | 1U << place, 1U << other);
  }
  return risk;
}

/* How safe the rating takes the next move to be, and whether that move is no guess. */
static double next_safety(const SmallView *view, bool *is_progress) {
  const int safe = size_of(safe_cells_of(view) & frontier_of(view));
  *is_progress = safe_cells_of(view) || !doubtful_cells_of(view);
  if (*is_progress) return safe ? 1 - 0.08 / safe : 1;
  double least = 1, second = 1;
  FOR_CELLS(place, view->hidden) {
    second = fmin(second, fmax(least, risk_at(view, place)));
    least = fmin(least, risk_at(view, place));
  }
  return 1 - (0.6 * least + 0.4 * second);
}

static double rating_of(const SmallView *view, int place) {
  double survival = 0, progress = 0;
  int numbers = 0;
  for (int number = 0; number <= 8; number++) {
    const SmallView after = small_view_after(view, place, number);
    if (after.layout_count == 0) continue;
    const double share = (double)after.layout_count / view->layout_count;
    bool is_progress;
    survival += share * next_safety(&after, &is_progress);
    progress += is_progress ? share : 0;
    numbers++;
  }
  const double credit = 1 + unavoidable_risk(view, place) / (1 - risk_at(view, place));
  return numbers > 1 ? credit * survival * (1 + 0.05 * progress) : 0;
}

static MsRatedGuess rate_cell(Solver *solver, int place, double to_beat) {
  MsRatedGuess guess = {.place = place, .safety = 1 - solver->probabilities[place]};
  CHECK(ms_rate(&solver->outlook, &guess, to_beat, 0));
  return guess;
}

TEST(a_rating_agrees_with_the_listed_layouts) {
  int unavoidable = 0, useless = 0;
  for (int i = 0; i < 300; i++) {
    Solver solver;
    const SmallView view = begin_random_guess(&solver);
    const uint32_t doubtful = doubtful_cells_of(&view);
    FOR_CELLS(place, doubtful) {
      const double rating = rating_of(&view, place);
      /* A mark to beat must not cut short a guess that does beat it. */
      const MsRatedGuess guess = rate_cell(&solver, place, i % 2 ? 0.999 * rating : 0);
      CHECK(is_near(guess.rating, rating, ROUNDING));
      CHECK(is_near(guess.unavoidable, unavoidable_risk(&view, place), ROUNDING));
      unavoidable += guess.unavoidable > 0;
      useless += rating == 0;
    }
    ms_call_end(&solver.call);
  }
  CHECK(unavoidable > 100 && useless > 100);
}

static MsRivals rivals_of(Solver *solver, MsBreadth breadth) {
  MsRivals rivals;
  CHECK(ms_list_rivals(&solver->outlook, solver->probabilities, breadth, &rivals));
  return rivals;
}

/* Only a few interior cells are candidates, so only the frontier's cells are sure to be listed. */
TEST(the_rivals_are_the_nearly_best_rated_of_the_nearly_safest) {
  const MsBreadth breadth = {0.83, 0.93};
  int with_a_choice = 0;
  for (int i = 0; i < 400; i++) {
    Solver solver;
    const SmallView view = begin_random_guess(&solver);
    const MsRivals rivals = rivals_of(&solver, breadth);
    ms_call_end(&solver.call);
    uint32_t others = doubtful_cells_of(&view);
    double safest = 0, to_beat = breadth.rating * rivals.at[0].rating;
    FOR_CELLS(place, others) safest = fmax(safest, 1 - risk_at(&view, place));
    for (int k = 0; k < rivals.count; k++) {
      const MsRatedGuess rival = rivals.at[k];
      CHECK(others >> rival.place & 1);
      others &= ~(1U << rival.place);
      CHECK(is_near(rival.safety, 1 - risk_at(&view, rival.place), ROUNDING));
      if (rival.rating == 0) { /* no cell tells anything, so the safest stands alone */
        CHECK(rivals.count == 1 && is_near(rival.safety, safest, ROUNDING));
        continue;
      }
      CHECK(is_near(rival.rating, rating_of(&view, rival.place), ROUNDING));
      CHECK(rival.rating > to_beat && (k == 0 || rival.rating <= rivals.at[k - 1].rating));
      /* A riskier cell comes in only if the nearly safest all tell nothing. */
      CHECK(rival.safety >= breadth.safety * safest - ROUNDING || rivals.count == 1);
    }
    if (rivals.count == MS_MOST_RIVALS) to_beat = rivals.at[MS_MOST_RIVALS - 1].rating;
    FOR_CELLS(place, others & frontier_of(&view)) {
      if (1 - risk_at(&view, place) > breadth.safety * safest + ROUNDING)
        CHECK(rating_of(&view, place) <= to_beat + ROUNDING);
    }
    with_a_choice += rivals.count > 1;
  }
  CHECK(with_a_choice > 100);
}

/* Corners are the likeliest to show a blank, and then edges. One cell stands for each kind. */
TEST(the_rivals_on_an_untouched_board_are_a_corner_an_edge_and_a_middle_cell) {
  Solver solver;
  begin_solver(&solver, "?????\n?????\n?????\n?????\n?????", 4);
  const MsRivals rivals = rivals_of(&solver, (MsBreadth){0.5, 0.5});
  CHECK_INT(rivals.count, 3);
  CHECK(rivals.at[0].place == 0 && rivals.at[1].place == 1 && rivals.at[2].place == 7);
  ms_call_end(&solver.call);
}

/* There are more interior cells than become candidates. The free corners have few neighbours. */
TEST(the_rivals_include_the_interior_cell_likeliest_to_clear_its_neighbours) {
  Solver solver;
  begin_solver(&solver, "?????\n?3???\n?????\n?????\n???3?\n?????", 8);
  const MsRivals rivals = rivals_of(&solver, (MsBreadth){0.99, 0.01});
  CHECK(rivals.count > 1);
  bool has_corner = false;
  for (int i = 0; i < rivals.count; i++) has_corner |= rivals.at[i].place == 4;
  CHECK(has_corner);
  ms_call_end(&solver.call);
}

/*
 * Five cells in a row hold two mines, and the first is opened. It shows either number as often.
 *
 *     1 * ? ? ?   One mine in three cells. The best guess is at either end of them, and decides
 * all. B . ? ? ?   Two mines in three. The safe cell is telling: it shows 1 in two layouts of the
 *                 three, and then an even guess is left.
 */
TEST(features_are_means_over_the_lines_of_play) {
  const double loss_after_1 = 1.12 * 1 / 3, loss_after_0 = 1.12 * 2 / 3;
  Solver solver;
  begin_solver(&solver, "?????", 2);
  const MsRatedGuess guess = rate_cell(&solver, 0, 0);
  const double expected[MS_FEATURE_COUNT] = {
      [MS_FEATURE_RATING] = log(guess.rating),
      [MS_FEATURE_SAFETY] = log(0.6),
      [MS_FEATURE_UNAVOIDABLE] = 0.1, /* the layout * . * . . */
      [MS_FEATURE_LAYOUTS] = log(3),
      [MS_FEATURE_DENSITY] = (1.0 / 4 + 2.0 / 4) / 2,
      [MS_FEATURE_PAIRS] = (0 + 2 * 1.0 / 3 * 2 / 3 * 2 / 3) / 2, /* the last two, after a blank */
      [MS_FEATURE_SAFE_CELLS] = (0 + 1.0 / 4) / 2,
      [MS_FEATURE_NEXT_RISK] = (1.0 / 3 + 2.0 / 3) / 2,
      [MS_FEATURE_LOSS] = (loss_after_1 + loss_after_0) / 2,
      [MS_FEATURE_SECOND_LOSS] = (loss_after_1 + loss_after_0) / 2,
      [MS_FEATURE_LOSS_IF_STUCK] = loss_after_1 / 2,
      [MS_FEATURE_LOSS_IF_FEW] = (loss_after_1 + loss_after_0 / 2) / 2,
      [MS_FEATURE_LOSS_IF_STALLED] = loss_after_1 / 2};
  double features[MS_FEATURE_COUNT];
  CHECK(ms_find_features(&solver.outlook, &guess, MS_GLANCE, features));
  for (int i = 0; i < MS_FEATURE_COUNT; i++) {
    trying("feature %d is %g, for %g", i, features[i], expected[i]);
    CHECK(is_near(features[i], expected[i], 1e-6));
  }
  trying("a search, which plays every line to the end");
  CHECK(ms_find_features(&solver.outlook, &guess, MS_SEARCH, features));
  CHECK(is_near(features[MS_FEATURE_LATER_SAFETY], log(2.0 / 3) / 2 + log(0.5) / 3, 1e-6));
  CHECK(is_near(features[MS_FEATURE_LAYOUTS], 0, 1e-6) && features[MS_FEATURE_LOSS] == 0);
  ms_call_end(&solver.call);
}

/* Adds the features that the layouts alone give, after one number. */
static void add_glance(const SmallView *after, double share, double *features) {
  features[MS_FEATURE_LAYOUTS] += share * log(after->layout_count);
  features[MS_FEATURE_DENSITY] += share * (after->mines - size_of(mined_cells_of(after))) /
                                  (size_of(doubtful_cells_of(after)) + 1);
  const int safe = size_of(safe_cells_of(after));
  features[MS_FEATURE_SAFE_CELLS] += share * safe / (safe + 3);
}

TEST(a_glance_agrees_with_the_listed_layouts) {
  int glances = 0;
  for (int i = 0; i < 300; i++) {
    Solver solver;
    const SmallView view = begin_random_guess(&solver);
    const MsRatedGuess guess = rivals_of(&solver, (MsBreadth){0.9, 1}).at[0];
    /* With fewer than 100 layouts, no number is rare enough to be lumped with another. */
    if (guess.rating > 0 && view.layout_count < 100) {
      double features[MS_FEATURE_COUNT], expected[MS_FEATURE_COUNT] = {0};
      CHECK(ms_find_features(&solver.outlook, &guess, MS_GLANCE, features));
      for (int number = 0; number <= 8; number++) {
        const SmallView after = small_view_after(&view, guess.place, number);
        if (after.layout_count > 0)
          add_glance(&after, after.layout_count / (guess.safety * view.layout_count), expected);
      }
      static const int compared[] = {MS_FEATURE_LAYOUTS, MS_FEATURE_DENSITY, MS_FEATURE_SAFE_CELLS,
                                     MS_FEATURE_LATER_SAFETY};
      for (int k = 0; k < COUNT(compared); k++)
        CHECK(is_near(features[compared[k]], expected[compared[k]], 1e-5));
      glances++;
    }
    ms_call_end(&solver.call);
  }
  CHECK(glances > 100);
}

static int looked_ahead(Solver *solver, const MsStrategy *strategy) {
  MsGuess guess = {.place = -1};
  CHECK(ms_look_ahead(&solver->call, &solver->position, &solver->count, solver->probabilities,
                      strategy, &guess));
  return guess.place;
}

static double score_of(Solver *solver, const MsRatedGuess *rival, MsDepth depth) {
  double features[MS_FEATURE_COUNT], score = 0;
  CHECK(ms_find_features(&solver->outlook, rival, depth, features));
  for (int i = 0; i < MS_FEATURE_COUNT; i++)
    score += ms_fitted_model()->coefficients[depth][i] * features[i];
  return score;
}

/* Checks a choice among several rivals. Returns whether the search overruled the glance. */
static bool check_choice(Solver *solver, const MsRivals *rivals, const MsStrategy *strategy) {
  const double tie = 2e-6;
  const int place = looked_ahead(solver, strategy);
  double glances[MS_MOST_RIVALS], best_glance = -INFINITY;
  int chosen = -1;
  for (int i = 0; i < rivals->count; i++) {
    glances[i] = score_of(solver, &rivals->at[i], MS_GLANCE);
    best_glance = fmax(best_glance, glances[i]);
    if (rivals->at[i].place == place) chosen = i;
  }
  CHECK(chosen >= 0);
  if (chosen < 0) return false;
  CHECK(glances[chosen] > best_glance - strategy->margin - tie);
  const double search = score_of(solver, &rivals->at[chosen], MS_SEARCH);
  for (int i = 0; i < rivals->count; i++) {
    bool is_searched = glances[i] > best_glance - strategy->margin + tie;
    for (int k = 0; k < i; k++) is_searched &= !is_near(glances[i], glances[k], tie);
    if (is_searched) CHECK(score_of(solver, &rivals->at[i], MS_SEARCH) < search + tie);
  }
  return glances[chosen] < best_glance - tie;
}

TEST(looking_ahead_takes_the_best_by_search_of_the_nearly_best_at_a_glance) {
  const MsStrategy strategy = {{0.8, 0.8}, ms_fitted_model(), .margin = 0.05};
  int overruled = 0;
  for (int i = 0; i < 400; i++) {
    Solver solver;
    begin_random_guess(&solver);
    const MsRivals rivals = rivals_of(&solver, strategy.breadth);
    if (rivals.count > 1) overruled += check_choice(&solver, &rivals, &strategy);
    CHECK_INT(looked_ahead(&solver, &(MsStrategy){.breadth = strategy.breadth}),
              rivals.at[0].place);
    ms_call_end(&solver.call);
  }
  trying("the search overruled %d glances", overruled);
  CHECK(overruled > 10);
}

/* This model prefers the worst rated rival, which on an untouched board is never the corner. */
TEST(looking_ahead_uses_the_model_on_at_most_480_unknown_cells) {
  const MsModel contrary = {{{[MS_FEATURE_RATING] = -1}, {[MS_FEATURE_RATING] = -1}}};
  for (int width = 30; width <= 31; width++) {
    Solver solver;
    begin_solver(&solver, kept(grid_filled(16, width, '?').text), 99);
    CHECK_INT(looked_ahead(&solver, &(MsStrategy){{0.5, 0.5}, &contrary, 0}) == 0, width == 31);
    ms_call_end(&solver.call);
  }
}

/* The most layouts that can be won, and in wins how many from each cell. It is 0 if too slow. */
static int most_wins_in(const SmallView *view, int *wins) {
  if (view->layout_count > 30) return 0;
  return best_play((Grid){view->height, view->width, kept(format("%s", view->text))}, view->mines,
                   wins);
}

TEST(the_endgame_gives_the_share_that_the_best_play_wins) {
  int searched = 0;
  for (int i = 0; i < 300; i++) {
    Solver solver;
    const SmallView view = begin_random_guess(&solver);
    int wins[SMALL_PLACES];
    const int most = most_wins_in(&view, wins);
    MsGuess guess = {.place = -1};
    CHECK(ms_search_endgame(&solver.call, &solver.position, &solver.count, &guess));
    ms_call_end(&solver.call);
    CHECK(most == 1 || guess.place >= 0); /* if just one layout can be won, any guess will do */
    if (most < 2 || guess.place < 0) continue;
    CHECK_INT(wins[guess.place], most);
    CHECK(is_near(guess.value, (double)most / view.layout_count, ROUNDING));
    searched++;
  }
  CHECK(searched > 100);
}

/* 14 cells hold 3 mines in 364 ways, and 4 in 1,001. */
TEST(the_endgame_is_searched_with_at_most_1000_layouts) {
  for (int mines = 3; mines <= 4; mines++) {
    Solver solver;
    MsGuess guess = {.place = -1};
    begin_solver(&solver, "???????\n???????", mines);
    CHECK(ms_search_endgame(&solver.call, &solver.position, &solver.count, &guess));
    CHECK_INT(guess.place >= 0, mines == 3);
    ms_call_end(&solver.call);
  }
}

/* Whether a clue that needs one mine is beside two cells that nothing else can tell apart. */
static bool has_blind_pair(const SmallView *view) {
  const uint32_t doubtful = doubtful_cells_of(view), mined = mined_cells_of(view);
  FOR_CELLS(clue, view->open) {
    const uint32_t neighbours = neighbours_of(view, clue);
    if (size_of(view->layouts[0] & neighbours & ~mined) != 1) continue;
    FOR_CELLS(one, neighbours & doubtful) {
      FOR_CELLS(other, neighbours & doubtful) {
        if (one != other && !witnesses_of(view, one, other)) return true;
      }
    }
  }
  return false;
}

TEST(a_fifty_fifty_is_found_and_wins_as_often_as_the_best_play) {
  int found = 0;
  for (int i = 0; i < 1000; i++) {
    Solver solver;
    const SmallView view = begin_random_guess(&solver);
    int place = -1, wins[SMALL_PLACES];
    CHECK(ms_find_fifty_fifty(&solver.call, &solver.position, solver.probabilities, &place));
    ms_call_end(&solver.call);
    CHECK(place >= 0 || !has_blind_pair(&view));
    const int most = place < 0 ? 0 : most_wins_in(&view, wins);
    if (most == 0) continue;
    CHECK_INT(wins[place], most);
    found++;
  }
  CHECK(found > 30);
}

static int fifty_fifty_in(const char *text, int mines) {
  Solver solver;
  int place = -1;
  begin_solver(&solver, text, mines);
  CHECK(ms_find_fifty_fifty(&solver.call, &solver.position, solver.probabilities, &place));
  ms_call_end(&solver.call);
  return place;
}

/* The middle cell is a mine. The other four alternate, and no two of them are a 50/50 alone. */
TEST(a_chain_of_four_cells_is_a_fifty_fifty) {
  CHECK_INT(fifty_fifty_in("?????\n12221", 3), 0);
}

/* Every doubtful cell is as likely a mine as not, but another cell or the total may yet tell. */
TEST(an_even_guess_that_can_be_settled_is_no_fifty_fifty) {
  CHECK_INT(fifty_fifty_in("?1???", 2), -1);
  CHECK_INT(fifty_fifty_in("??2??", 3), -1);
}
