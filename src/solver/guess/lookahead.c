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

/* Keeps the rivals whose score is within a margin of the best, and puts that one first. */
static bool narrow_rivals(const MsOutlook *outlook, const MsModel *model, MsDepth depth,
                          double margin, MsRivals *rivals) {
  if (!model || rivals->count == 1) return true;
  double scores[MS_MOST_RIVALS] = {0}, features[MS_FEATURE_COUNT];
  int best = 0;
  for (int i = 0; i < rivals->count; i++) {
    if (!ms_find_features(outlook, &rivals->at[i], depth, features)) return false;
    for (int k = 0; k < MS_FEATURE_COUNT; k++)
      scores[i] += model->coefficients[depth][k] * features[k];
    if (scores[i] > scores[best] + SAME_SCORE) best = i;
  }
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
  MsRivals rivals;
  const bool finished = ms_list_rivals(&outlook, probabilities, breadth, &rivals) &&
                        narrow_rivals(&outlook, model, MS_GLANCE, strategy->margin, &rivals) &&
                        narrow_rivals(&outlook, model, MS_SEARCH, 0, &rivals);
  guess->place = rivals.at[0].place;
  return finished || ms_recover(call, MS_OVER_BUDGET); /* the best so far will do */
}
