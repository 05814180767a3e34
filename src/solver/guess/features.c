/*
 * The features of a position: how much is left, what its safe cells may yet tell, how good the next
 * guess would be, and how many 50/50s lie ahead. They treat the cells as independent, which is
 * wrong but cheap. Each is scaled to be about 1.
 */
#include "base/maths.h"
#include "solver/guess/value.h"

enum { PROBABILITY_BANDS = 7 };

/* A cell is doubtful if it may be a mine and may be safe. */
typedef struct Survey {
  const MsPosition *position;
  float *mine; /* by place, with a margin: the probability of a mine, and 1 off the board */
  bool *is_frontier;

  int doubtful, frontier, bands[PROBABILITY_BANDS], corners, edges, pockets, enclosed;
  float mines, variance, least[3], best_blank, best_edge_blank;
  float pairs, sure_pairs, boxes;

  int safe, telling, narrow, reach, frontier_reach;
  float no_blank, blanks, news;
} Survey;

MS_INLINE bool is_doubtful(float mine) {
  return mine > 0 && mine < 1;
}

/* What a cell would tell about its doubtful neighbours. */
typedef struct Surroundings {
  int doubtful, frontier;
  float all_safe, variance;
} Surroundings;

static Surroundings look_around(const Survey *survey, int place) {
  Surroundings around = {0, 0, 1, 0};
  for (int i = 0; i < 8; i++) {
    const int beside = place + survey->position->around[i];
    const float mine = survey->mine[beside];
    const bool counts = is_doubtful(mine);
    around.doubtful += counts;
    around.frontier += counts & survey->is_frontier[beside];
    around.all_safe *= counts ? 1 - mine : 1;
    around.variance += mine * (1 - mine);
  }
  return around;
}

static void survey_safe_cell(Survey *survey, int place) {
  const Surroundings around = look_around(survey, place);
  survey->safe++;
  if (around.doubtful == 0) return;
  survey->telling++;
  survey->narrow += around.doubtful <= 2;
  survey->reach += around.doubtful - around.frontier;
  survey->frontier_reach += around.frontier;
  survey->no_blank *= 1 - around.all_safe;
  survey->blanks += around.all_safe;
  survey->news += around.variance;
}

/* Two neighbours are a 50/50 if one is a mine, and so are the cells at both ends of the pair. */
static void survey_pair(Survey *survey, int place, int along, int across) {
  const float *mine = survey->mine + place, a = mine[0], b = mine[along];
  if (!is_doubtful(b)) return;
  const float walled = mine[-along - across] * mine[-along] * mine[-along + across] *
                       mine[2 * along - across] * mine[2 * along] * mine[2 * along + across];
  const bool are_tied = a == b && survey->is_frontier[place];
  const float one = are_tied ? 2 * (a < 0.5F ? a : 1 - a) : a + b - 2 * a * b;
  survey->pairs += walled * one;
  if (walled * one > 0.99F) survey->sure_pairs++;
}

/* So is a square of four with two mines, if the cells off its corners are mines. */
static void survey_box(Survey *survey, int place, int stride) {
  const float *mine = survey->mine + place;
  const float diagonal = mine[0] * (1 - mine[0]) * mine[stride + 1] * (1 - mine[stride + 1]);
  const float other = mine[1] * (1 - mine[1]) * mine[stride] * (1 - mine[stride]);
  survey->boxes += 256 * diagonal * other * mine[-stride - 1] * mine[-stride + 2] *
                   mine[2 * stride - 1] * mine[2 * stride + 2];
}

static void note_least(Survey *survey, float mine) {
  for (int i = 0; i < MS_LENGTH(survey->least); i++) {
    const float higher = mine > survey->least[i] ? mine : survey->least[i];
    if (mine < survey->least[i]) survey->least[i] = mine;
    mine = higher;
  }
}

static void survey_doubtful_cell(Survey *survey, int place) {
  static const float band_ends[PROBABILITY_BANDS - 1] = {0.05F, 0.1F, 0.17F, 0.3F, 0.49F, 0.51F};
  const float mine = survey->mine[place];
  const bool is_frontier = survey->is_frontier[place];
  survey->doubtful++;
  survey->mines += mine;
  if (!is_frontier && survey->position->spots[place].unknown_near == 8) return;

  const Surroundings around = look_around(survey, place);
  const float blank = around.doubtful ? (1 - mine) * around.all_safe : 0;
  survey->enclosed += around.doubtful == around.frontier;
  if (is_frontier) {
    int band = 0;
    for (int i = 0; i < MS_LENGTH(band_ends); i++) band += mine > band_ends[i];
    survey->bands[band]++;
    survey->frontier++;
    survey->variance += mine * (1 - mine);
    if (blank > survey->best_blank) survey->best_blank = blank;
    note_least(survey, mine);
  } else {
    survey->corners += around.doubtful <= 3;
    survey->edges += around.doubtful == 4 || around.doubtful == 5;
    survey->pockets += around.frontier > 0;
    if (blank > survey->best_edge_blank) survey->best_edge_blank = blank;
  }
  const int stride = survey->position->stride;
  survey_pair(survey, place, 1, stride);
  survey_pair(survey, place, stride, 1);
  survey_box(survey, place, stride);
}

static bool begin_survey(MsCall *call, const MsPosition *position, const MsCount *count,
                         Survey *survey) {
  const int margin = 2 * position->stride + 2, size = position->end + 2 * margin;
  float *mine = ms_allocate(call, size, sizeof *mine);
  bool *is_frontier = ms_allocate_zeroed(call, size, sizeof *is_frontier);
  if (!mine || !is_frontier) return false;
  *survey = (Survey){position, mine + margin, is_frontier + margin, .least = {0.5F, 0.5F, 0.5F},
                     .no_blank = 1};
  const float by_state[] = {
      [MS_UNKNOWN] = (float)count->interior_probability, [MS_MINE] = 1, [MS_OFF_BOARD] = 1};
  for (int i = 0; i < margin; i++) mine[i] = mine[size - 1 - i] = 1;
  for (int place = 0; place < position->end; place++)
    survey->mine[place] = by_state[position->spots[place].state];
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < group->size; i++) {
      survey->mine[group->cells[i]] = (float)group->probability;
      survey->is_frontier[group->cells[i]] = true;
    }
  }
  return true;
}

/* From 0 towards 1, and a half where the amount is half. */
MS_INLINE float saturate(float amount, float half) {
  return amount / (amount + half);
}

static void list_features(const Survey *survey, const MsCount *count, float *features) {
  const float doubtful = (float)survey->doubtful, telling = (float)survey->telling;
  const float log_layouts = (float)(ms_logarithm(count->layouts.digits) +
                                    count->layouts.exponent * ms_logarithm(MS_WEIGHT_BASE));
  const float interior = count->interior ? (float)count->interior_probability : 0;
  const float least = interior > 0 && interior < survey->least[0] ? interior : survey->least[0];
  const float stuck = survey->telling == 0 ? 1.0F : 0.0F;
  const float listed[MS_FEATURES - PROBABILITY_BANDS] = {
      /* How much is left. */
      doubtful / 240, 2 * saturate(doubtful, 20), survey->mines / 50, log_layouts / 120,
      2 * saturate(log_layouts, 6), 4 * survey->mines / (doubtful + 1), 4 * interior,
      2 * saturate((float)count->interior, 10), (float)survey->frontier / 30,
      2 * saturate((float)count->group_count, 5), survey->variance / 5,
      /* Its shape. */
      (float)survey->corners / 3, (float)survey->edges / 50, (float)survey->pockets / 25,
      (float)survey->enclosed / 8,
      /* The 50/50s. */
      2 * survey->pairs, survey->sure_pairs, 2 * survey->boxes,
      /* The safe cells. */
      stuck, 2 * saturate(telling, 2), 2 * saturate((float)survey->narrow, 1),
      2 * saturate((float)survey->reach, 6), 2 * saturate((float)survey->frontier_reach, 4),
      2 * survey->no_blank, 2 * saturate(survey->blanks, 1), 2 * saturate(survey->news, 1),
      2 * saturate((float)survey->safe, 3),
      /* The next guess. */
      5 * least, 5 * least * stuck, 4 * survey->least[1], 4 * survey->least[2],
      2 * survey->best_blank, 2 * survey->best_edge_blank};
  memcpy(features, listed, sizeof listed);
  for (int band = 0; band < PROBABILITY_BANDS; band++)
    features[MS_LENGTH(listed) + band] = 2 * saturate((float)survey->bands[band], 5);
}

MS_PRIVATE bool ms_find_features(MsCall *call, const MsPosition *position, const MsCount *count,
                                 float *features) {
  Survey survey;
  if (!begin_survey(call, position, count, &survey)) return false;
  for (int place = 0; place < position->end; place++) {
    const int state = position->spots[place].state;
    if (state != MS_UNKNOWN && state != MS_SAFE) continue;
    if (survey.mine[place] == 0) survey_safe_cell(&survey, place);
    if (is_doubtful(survey.mine[place])) survey_doubtful_cell(&survey, place);
  }
  list_features(&survey, count, features);
  return ms_work(call, (int64_t)position->end * MS_COST_SURVEY_PLACE);
}
