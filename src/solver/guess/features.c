/*
 * Finding the features of a rival.
 *
 * Suppose that the rival is safe. Each number that it could show begins a line of play, whose share
 * is the probability of that number. At a glance, every line ends there. In a search, a line with a
 * large share goes on: the move that a player would probably make next is supposed safe too, and
 * its numbers split the line again. The position where a line ends is surveyed. Each feature is the
 * mean over all the lines, in which a line counts by its share.
 */
#include "solver/guess/features.h"

#include "base/maths.h"

/* A search follows a line that has more than this share of the games in which the rival is safe. */
#define FOLLOWED_SHARE 0.1

/* For ms_take_part(): what is negligible of all the lines, and in rating a move along one. */
#define NEGLIGIBLE_SHARE 0.01
#define NEGLIGIBLE_IN_RATING 0.02

enum { MOST_MOVES = 5 };

/* With more telling cells than this, play is unlikely to stick soon, so the line ends there. */
enum { MOST_TELLING_CELLS = 3 };

/*
 * A guess's loss is how far its merit falls short of the highest possible. If cells are in doubt
 * but the survey has no such guess, what is left is taken for a 50/50.
 */
static double loss_of(const MsSurvey *survey, int guess) {
  const double merit = survey->guesses[guess].merit;
  if (merit > 0) return 1 + MS_DECIDING_BONUS - merit;
  return survey->doubtful_cells ? 0.5 : 0;
}

/* Puts a count on a scale from 0 to 1, on which the usual count is a half. */
static double saturate(int count, double usual) {
  return count / (count + usual);
}

static void add_survey(const MsSurvey *survey, const MsCount *count, double share,
                       double *features) {
  const double loss = loss_of(survey, 0);
  const double found[MS_FEATURE_COUNT] = {
      [MS_FEATURE_LAYOUTS] = ms_logarithm(count->layouts.digits) +
                             count->layouts.exponent * MS_LOGARITHM_OF_WEIGHT_BASE,
      [MS_FEATURE_DENSITY] = survey->expected_mines / (survey->doubtful_cells + 1.0),
      [MS_FEATURE_PAIRS] = survey->pairs,
      [MS_FEATURE_BOXES] = survey->boxes,
      [MS_FEATURE_SAFE_CELLS] = saturate(survey->safe_cells, 3),
      [MS_FEATURE_GROUPS] = saturate(count->group_count, 5),
      [MS_FEATURE_NEARLY_SAFE] = saturate(survey->nearly_safe_cells, 5),
      [MS_FEATURE_NEXT_RISK] = survey->guesses->risk,
      [MS_FEATURE_LOSS] = loss,
      [MS_FEATURE_SECOND_LOSS] = loss_of(survey, 1),
      [MS_FEATURE_LOSS_IF_STUCK] = survey->telling_cells ? 0 : loss,
      [MS_FEATURE_LOSS_IF_FEW] = loss / (survey->telling_cells + 1),
      [MS_FEATURE_LOSS_IF_STALLED] = loss * survey->stall_probability * survey->stall_probability};
  for (int i = 0; i < MS_FEATURE_COUNT; i++) features[i] += share * found[i];
}

/* The next move of a line: the best safe cell, or else the best rated of the surveyed guesses. */
static bool choose_move(const MsOutlook *outlook, const MsSurvey *survey, MsRatedGuess *move) {
  const MsSurveyedCell *first = survey->telling_cells ? &survey->best_safe : survey->guesses;
  *move = (MsRatedGuess){.place = first->place, .safety = 1 - first->risk};
  ms_decide_certain(outlook->position, &outlook->count);
  ms_propagate(outlook->position);
  for (int i = 0; !survey->telling_cells && i < MS_SURVEYED_GUESSES; i++) {
    if (survey->guesses[i].merit == 0) break;
    MsRatedGuess other = {.place = survey->guesses[i].place, .safety = 1 - survey->guesses[i].risk};
    if (!ms_rate(outlook, &other, move->rating, NEGLIGIBLE_IN_RATING)) return false;
    if (other.rating > move->rating) *move = other;
  }
  return true;
}

/* NOLINTBEGIN(misc-no-recursion): a line goes one level deep for each move. */

static bool follow_move(const MsOutlook *outlook, const MsRatedGuess *move, double share, int moves,
                        double *features);

/* share is the probability of the line so far, and moves is how many more it may take. */
static bool follow_line(const MsOutlook *outlook, double share, int moves, double *features) {
  MsSurvey survey;
  if (!ms_survey_outlook(outlook, &survey)) return false;
  const bool has_move =
      survey.telling_cells ? survey.telling_cells <= MOST_TELLING_CELLS : survey.guesses->merit > 0;
  if (moves == 0 || share <= FOLLOWED_SHARE || !has_move) {
    add_survey(&survey, &outlook->count, share, features);
    return true;
  }
  MsRatedGuess move;
  if (!choose_move(outlook, &survey, &move)) return false;
  features[MS_FEATURE_LATER_SAFETY] += share * ms_logarithm(move.safety);
  features[MS_FEATURE_LATER_UNAVOIDABLE] += share * move.unavoidable;
  return follow_move(outlook, &move, share, moves, features);
}

static bool follow_move(const MsOutlook *outlook, const MsRatedGuess *move, double share, int moves,
                        double *features) {
  const int unknown_near = outlook->position->spots[move->place].unknown_near;
  bool followed = true;
  double left = share;
  for (int mines = 0; mines <= unknown_near && left > 0 && followed; mines++) {
    MsOutlook next;
    followed = ms_suppose_number(outlook, move->place, mines, &next);
    if (next.probability > 0) {
      const double part =
          ms_take_part(&left, share * next.probability / move->safety, NEGLIGIBLE_SHARE);
      followed = follow_line(&next, part, moves - 1, features);
    }
    ms_take_back(&next);
  }
  return followed;
}

/* NOLINTEND(misc-no-recursion) */

MS_PRIVATE bool ms_find_features(const MsOutlook *outlook, const MsRatedGuess *rival, MsDepth depth,
                                 double *features) {
  memset(features, 0, MS_FEATURE_COUNT * sizeof *features);
  features[MS_FEATURE_RATING] = ms_logarithm(rival->rating);
  features[MS_FEATURE_SAFETY] = ms_logarithm(rival->safety);
  features[MS_FEATURE_UNAVOIDABLE] = rival->unavoidable;
  return follow_move(outlook, rival, 1, depth == MS_GLANCE ? 1 : MOST_MOVES, features);
}
