/*
 * Looking ahead. The safest cell is often not the best: it may teach nothing, and leave as bad a
 * guess to make next. So the rivals are scored by the model: all at a glance, and then by a search
 * those that are still in the running.
 */
#include "solver/guess/guess.h"

/*
 * Past these sizes the rating alone decides. The model was fitted on boards of at most 480 cells,
 * and says nothing of larger positions. And a survey goes over every place, so it gets slow.
 */
enum { MOST_SCORED_CELLS = 480, MOST_SCORED_PLACES = 4096 };

/* Rivals whose scores are this close are taken for mirror images, and only one is searched. */
#define SAME_SCORE 1e-6

static bool repeats_a_score(const double *scores, int rival) {
  for (int i = 0; i < rival; i++) {
    if (scores[i] > scores[rival] - SAME_SCORE && scores[i] < scores[rival] + SAME_SCORE)
      return true;
  }
  return false;
}

/* Moves a cell of the list forward to an index, and the cells in between back. */
static void promote(MsRivals *list, int place, int index) {
  int at = index;
  while (list->at[at].place != place) at++;
  const MsRatedGuess rival = list->at[at];
  for (; at > index; at--) list->at[at] = list->at[at - 1];
  list->at[index] = rival;
}

/* Of rivals with the same score, the first is the best. */
static int find_best(const double *scores, int count, unsigned left_out) {
  int best = ms_lowest_bit(~left_out);
  for (int i = best + 1; i < count; i++) {
    if (!(left_out >> i & 1) && scores[i] > scores[best] + SAME_SCORE) best = i;
  }
  return best;
}

/*
 * Scores the rivals, and puts them at the front of the weighed cells in that order. Then it keeps
 * those whose score is within a margin of the best, with that one first.
 */
static bool narrow_rivals(const MsOutlook *outlook, const MsModel *model, MsDepth depth,
                          double margin, MsRivals *rivals, MsRivals *weighed) {
  if (!model || rivals->count == 1) return true;
  double scores[MS_MOST_RIVALS] = {0}, features[MS_FEATURE_COUNT];
  for (int i = 0; i < rivals->count; i++) {
    if (!ms_find_features(outlook, &rivals->at[i], depth, features)) return false;
    for (int k = 0; k < MS_FEATURE_COUNT; k++)
      scores[i] += model->coefficients[depth][k] * features[k];
  }
  unsigned ranked = 0;
  for (int rank = 0; rank < rivals->count; rank++) {
    const int next = find_best(scores, rivals->count, ranked);
    ranked |= 1U << next;
    promote(weighed, rivals->at[next].place, rank);
  }
  const int best = find_best(scores, rivals->count, 0);
  MsRivals kept = {1, {rivals->at[best]}};
  for (int i = 0; i < rivals->count; i++) {
    if (i != best && scores[i] > scores[best] - margin && !repeats_a_score(scores, i))
      kept.at[kept.count++] = rivals->at[i];
  }
  *rivals = kept;
  return true;
}

MS_PRIVATE bool ms_look_ahead(MsCall *call, MsPosition *position, const MsCount *count,
                              const double *probabilities, const MsStrategy *strategy,
                              MsGuess *guess) {
  MsOutlook outlook;
  if (!ms_outlook_begin(call, &outlook, position, count)) return false;
  const MsModel *model =
      position->unknown <= MOST_SCORED_CELLS && position->end <= MOST_SCORED_PLACES
          ? strategy->model
          : NULL;
  const MsBreadth breadth = {strategy->breadth.safety, model ? strategy->breadth.rating : 1};
  MsRivals *weighed = &guess->weighed;
  const bool is_listed = ms_list_rivals(&outlook, probabilities, breadth, weighed);
  MsRivals rivals = *weighed;
  const bool finished =
      is_listed && narrow_rivals(&outlook, model, MS_GLANCE, strategy->margin, &rivals, weighed) &&
      narrow_rivals(&outlook, model, MS_SEARCH, 0, &rivals, weighed);
  guess->place = weighed->at[0].place;
  return finished || ms_recover(call, MS_OVER_BUDGET); /* the best so far will do */
}
