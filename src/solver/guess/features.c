/*
 * The features of a rival. Each number that it could show begins a line of play. A line goes on by
 * the likely next move for as long as it is likely itself, and is then surveyed. The features are
 * the means over all the lines.
 */
#include "base/maths.h"
#include "solver/guess/model.h"

/* A search follows a line that has more than this share of the games in which the rival is safe. */
#define FOLLOWED_SHARE 0.1

/* High numbers that are less likely than these are not counted apart, in a line and in a rating. */
#define NEGLIGIBLE_SHARE 0.01
#define NEGLIGIBLE_IN_RATING 0.02

enum { MOST_MOVES = 5, MOST_TELLING_CELLS = 3 /* with more, a line is well under way */ };

/* A position in which no guess tells anything is taken for a 50/50. */
static double loss_of(const MsSurvey *survey, int guess) {
  const double merit = survey->guesses[guess].merit;
  if (merit > 0) return 1 + MS_DECIDING_BONUS - merit;
  return survey->doubtful ? 0.5 : 0;
}

/* From 0 towards 1, and a half at the usual count. */
static double saturate(int count, double usual) {
  return count / (count + usual);
}

static void add_survey(const MsSurvey *survey, const MsCount *count, double share,
                       double *features) {
  const double loss = loss_of(survey, 0);
  const double found[MS_FEATURE_COUNT] = {
      [MS_FEATURE_LAYOUTS] = ms_logarithm(count->layouts.digits) +
                             count->layouts.exponent * MS_LOGARITHM_OF_WEIGHT_BASE,
      [MS_FEATURE_DENSITY] = survey->mines / (survey->doubtful + 1.0),
      [MS_FEATURE_PAIRS] = survey->pairs,
      [MS_FEATURE_BOXES] = survey->boxes,
      [MS_FEATURE_SAFE_CELLS] = saturate(survey->safe, 3),
      [MS_FEATURE_GROUPS] = saturate(count->group_count, 5),
      [MS_FEATURE_NEARLY_SAFE] = saturate(survey->nearly_safe, 5),
      [MS_FEATURE_NEXT_RISK] = survey->guesses->mine,
      [MS_FEATURE_LOSS] = loss,
      [MS_FEATURE_SECOND_LOSS] = loss_of(survey, 1),
      [MS_FEATURE_LOSS_IF_STUCK] = survey->telling ? 0 : loss,
      [MS_FEATURE_LOSS_IF_FEW] = loss / (survey->telling + 1),
      [MS_FEATURE_LOSS_IF_STALLED] = loss * survey->stall * survey->stall};
  for (int i = 0; i < MS_FEATURE_COUNT; i++) features[i] += share * found[i];
}

/* The best safe cell, or else the best rated of the best guesses. */
static bool choose_move(const MsOutlook *outlook, const MsSurvey *survey, MsRival *move) {
  const MsSight *first = survey->telling ? &survey->best_safe : survey->guesses;
  *move = (MsRival){.place = first->place, .safety = 1 - first->mine};
  ms_decide_certain(outlook->position, &outlook->count);
  ms_propagate(outlook->position);
  for (int i = 0; !survey->telling && i < MS_SURVEYED_GUESSES; i++) {
    if (survey->guesses[i].merit == 0) break;
    MsRival other = {.place = survey->guesses[i].place, .safety = 1 - survey->guesses[i].mine};
    if (!ms_rate(outlook, &other, move->rating, NEGLIGIBLE_IN_RATING)) return false;
    if (other.rating > move->rating) *move = other;
  }
  return true;
}

/* NOLINTBEGIN(misc-no-recursion): a line goes one level deep for each move. */

static bool follow_move(const MsOutlook *outlook, const MsRival *move, double share, int moves,
                        double *features);

static bool follow_line(const MsOutlook *outlook, double share, int moves, double *features) {
  MsSurvey survey;
  if (!ms_survey_outlook(outlook, &survey)) return false;
  const bool has_move =
      survey.telling ? survey.telling <= MOST_TELLING_CELLS : survey.guesses->merit > 0;
  if (moves == 0 || share <= FOLLOWED_SHARE || !has_move) {
    add_survey(&survey, &outlook->count, share, features);
    return true;
  }
  MsRival move;
  if (!choose_move(outlook, &survey, &move)) return false;
  features[MS_FEATURE_LATER_SAFETY] += share * ms_logarithm(move.safety);
  features[MS_FEATURE_LATER_UNAVOIDABLE] += share * move.unavoidable;
  return follow_move(outlook, &move, share, moves, features);
}

static bool follow_move(const MsOutlook *outlook, const MsRival *move, double share, int moves,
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

MS_PRIVATE bool ms_find_features(const MsOutlook *outlook, const MsRival *rival, MsDepth depth,
                                 double *features) {
  memset(features, 0, MS_FEATURE_COUNT * sizeof *features);
  features[MS_FEATURE_RATING] = ms_logarithm(rival->rating);
  features[MS_FEATURE_SAFETY] = ms_logarithm(rival->safety);
  features[MS_FEATURE_UNAVOIDABLE] = rival->unavoidable;
  return follow_move(outlook, rival, 1, depth == MS_GLANCE ? 1 : MOST_MOVES, features);
}
