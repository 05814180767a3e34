/* Surveys, against every layout of small views and on positions that can be checked by hand. */
#include "support/check.h"
#include "support/small_views.h"

#define ROUNDING 1e-5

static MsSurvey survey_of(const char *text, int mines) {
  Solver solver;
  MsSurvey survey;
  begin_solver(&solver, text, mines);
  if (!ms_survey(&solver.call, &solver.position, &solver.count, &survey)) abort();
  ms_call_end(&solver.call);
  return survey;
}

static uint32_t news_of(const SmallView *view, int place) {
  const uint32_t doubtful = doubtful_cells_of(view), neighbours = neighbours_of(view, place);
  uint32_t unclaimed = neighbours | 1U << place;
  FOR_CELLS(clue, view->open) {
    const uint32_t summed = neighbours_of(view, clue) & doubtful;
    if (!(summed & ~unclaimed)) unclaimed &= ~summed;
  }
  return unclaimed & neighbours & doubtful;
}

/* As survey.h and survey.c define it. A cell without news has no merit. */
static double merit_of(const SmallView *view, int place, double *deciding) {
  const uint32_t news = news_of(view, place);
  double all_safe = 1, all_mined = 1, variance = 0;
  FOR_CELLS(cell, news) {
    const double risk = risk_at(view, cell);
    all_safe *= 1 - risk;
    all_mined *= risk;
    variance += risk * (1 - risk);
  }
  *deciding = news ? all_safe + all_mined : 0;
  const double safety = 1 - risk_at(view, place);
  return !news ? 0 : safety == 1 ? variance + all_safe : safety * (1 + 0.12 * *deciding);
}

static void check_safe_cells(const SmallView *view, const MsSurvey *survey) {
  const uint32_t safe = safe_cells_of(view);
  double best = 0, stall = 1, deciding;
  int telling = 0;
  FOR_CELLS(place, safe) {
    const double merit = merit_of(view, place, &deciding);
    if (merit > best) best = merit;
    telling += merit > 0;
    stall *= 1 - deciding;
  }
  CHECK_INT(survey->safe_cells, size_of(safe));
  CHECK_INT(survey->telling_cells, telling);
  CHECK(is_near(survey->stall_probability, stall, ROUNDING));
  CHECK(is_near(survey->best_safe.merit, best, ROUNDING));
  if (telling) CHECK(is_near(merit_of(view, survey->best_safe.place, &deciding), best, ROUNDING));
}

static void check_guesses(const SmallView *view, const MsSurvey *survey) {
  const uint32_t doubtful = doubtful_cells_of(view), frontier = frontier_of(view);
  uint32_t others = doubtful;
  double deciding;
  for (int i = 0; i < MS_SURVEYED_GUESSES; i++) {
    const MsSurveyedCell guess = survey->guesses[i];
    if (guess.merit > 0) {
      CHECK(others >> guess.place & 1);
      CHECK_INT(guess.news_count, size_of(news_of(view, guess.place)));
      CHECK(is_near(guess.risk, risk_at(view, guess.place), ROUNDING));
      CHECK(is_near(guess.merit, merit_of(view, guess.place, &deciding), ROUNDING));
      others &= ~(1U << guess.place);
    }
    FOR_CELLS(place, others) {
      const uint32_t near = (neighbours_of(view, place) | 1U << place) & doubtful;
      if (near & frontier || size_of(near) <= 5) /* else it need not have been looked at */
        CHECK(merit_of(view, place, &deciding) <= guess.merit + ROUNDING);
    }
  }
}

TEST(a_survey_agrees_with_the_listed_layouts) {
  int with_telling_cells = 0;
  for (int i = 0; i < 1500; i++) {
    const SmallView view = random_small_view(true);
    trying("%d mines on\n%s", view.mines, view.text);
    const MsSurvey survey = survey_of(view.text, view.mines);
    CHECK_INT(survey.doubtful_cells, size_of(doubtful_cells_of(&view)));
    CHECK(is_near(survey.expected_mines, view.mines - size_of(mined_cells_of(&view)), ROUNDING));
    check_safe_cells(&view, &survey);
    check_guesses(&view, &survey);
    with_telling_cells += survey.telling_cells > 0;
  }
  CHECK(with_telling_cells > 200);
}

/*
 * With i interior cells, 3 * i layouts have a mine between the clues, and 25 have one on each side.
 * So each of the ten cells at the sides has a risk of 5 / (3 * i + 25): 5.2% for 24, 4.7% for 27.
 */
TEST(a_survey_counts_the_frontier_cells_with_a_risk_below_5_percent) {
  CHECK_INT(survey_of("?????????????\n?1?1?????????\n?????????????", 2).nearly_safe_cells, 0);
  CHECK_INT(survey_of("??????????????\n?1?1??????????\n??????????????", 2).nearly_safe_cells, 10);
}

/* The example in survey.c. */
TEST(a_survey_says_what_the_safe_cells_may_tell) {
  const MsSurvey survey = survey_of("B???\nB???", 1);
  CHECK(survey.safe_cells == 2 && survey.telling_cells == 2);
  CHECK(is_near(survey.stall_probability, 6.0 / 16 * 6 / 16, ROUNDING));
}

TEST(a_survey_finds_a_pair_that_no_guess_can_tell_about) {
  static const char *const views[] = {"?1B\n?1B", "BB\n11\n??"};
  for (int i = 0; i < COUNT(views); i++) {
    trying("%s", views[i]);
    const MsSurvey survey = survey_of(views[i], 1);
    CHECK(survey.pairs == 1 && survey.boxes == 0 && survey.guesses->merit == 0);
    CHECK(survey.doubtful_cells == 2 && survey.expected_mines == 1);
  }
}

/* The total puts a mine in each corner, and the other two on either diagonal of the middle. */
TEST(a_survey_finds_a_box) {
  const MsSurvey survey = survey_of("?22?\n2??2\n2??2\n?22?", 6);
  CHECK(survey.boxes == 1 && survey.pairs == 0);
}

/*
 * Every risk is 1/10. The survey looks at the four corners and at the second cell of the top row,
 * which stands for the 15 other edge cells. Three of those five can begin an upright pair, and two
 * a box; neither shape has a wall on the board. A level pair has two walls there if it begins in a
 * left corner, and else four.
 */
TEST(a_survey_expects_fifty_fifties_on_an_untouched_board) {
  const MsSurvey survey = survey_of("??????????\n??????????", 2);
  const double pair = 2 * 0.9 * 0.1, two_walls = 0.01;
  CHECK(is_near(survey.pairs, pair * (3 + 2 * two_walls + 16 * two_walls * two_walls), 1e-6));
  CHECK(is_near(survey.boxes, 2 * (2 * 0.9 * 0.1 * 0.1), 1e-6));
}

/* A pair at an end needs a mine of its own and one as its wall, and there is only one in all. */
TEST(a_survey_expects_no_pair_that_the_total_rules_out) {
  CHECK(survey_of("???", 1).pairs == 0);
  CHECK(is_near(survey_of("???", 2).pairs, 2 * (2 * 1.0 / 3 * 2 / 3 * 2 / 3), ROUNDING));
}
