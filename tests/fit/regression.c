/*
 * Within a lesson, a rival's worth is predicted as the mean worth of the rivals, times 1 + its
 * score. For this score, each feature is measured from its mean among those rivals. So whatever the
 * rivals share drops out, and that is most of the luck. Nothing here needs libm, so the
 * coefficients come out the same on every platform.
 */
#include "fit/regression.h"

#include <stdio.h>

#include "solver/layouts.h"
#include "support/host.h"

/* Keeps the equations solvable: a glance has no later guesses. */
#define RIDGE 0.001

typedef double Features[MS_MOST_RIVALS][MS_FEATURE_COUNT];

static void add_depth(double (*sums)[MS_FEATURE_COUNT + 1], const Lesson *lesson,
                      Features features) {
  const int count = lesson->rivals.count;
  double mean_worth = 0;
  for (int i = 0; i < count; i++) mean_worth += lesson->worths[i] / count;
  for (int k = 0; k < MS_FEATURE_COUNT; k++) {
    double mean = 0;
    for (int i = 0; i < count; i++) mean += features[i][k] / count;
    for (int i = 0; i < count; i++) features[i][k] -= mean;
  }
  for (int i = 0; i < count; i++) {
    for (int row = 0; row < MS_FEATURE_COUNT; row++) {
      for (int k = 0; k < MS_FEATURE_COUNT; k++)
        sums[row][k] += mean_worth * features[i][row] * features[i][k];
      sums[row][MS_FEATURE_COUNT] += features[i][row] * (lesson->worths[i] - mean_worth);
    }
  }
}

/* The position as ms_hint has it when it guesses. */
static bool read_position(MsCall *call, const MsView *view, MsPosition *position, MsCount *count) {
  if (!ms_position_begin(call, position, view) || !ms_require_layouts(call, position, count))
    return false;
  ms_decide_certain(position, count);
  ms_propagate(position);
  return ms_require_layouts(call, position, count);
}

/* If the features at some depth are past the budget, the lesson is left out from that depth on. */
void add_lesson(void *sums, const Lesson *lesson) {
  MsCall call;
  MsPosition position;
  MsCount count;
  MsOutlook outlook;
  begin_call(&call);
  bool found = read_position(&call, lesson->view, &position, &count) &&
               ms_outlook_begin(&call, &outlook, &position, &count);
  for (MsDepth depth = MS_GLANCE; found && depth < MS_DEPTHS; depth++) {
    Features features;
    for (int i = 0; found && i < lesson->rivals.count; i++)
      found = ms_find_features(&outlook, &lesson->rivals.at[i], depth, features[i]);
    if (found) add_depth(((Sums *)sums)->at[depth], lesson, features);
  }
  ms_call_end(&call);
}

void add_sums(Sums *total, const Sums *part) {
  for (int depth = 0; depth < MS_DEPTHS; depth++) {
    for (int row = 0; row < MS_FEATURE_COUNT; row++) {
      for (int k = 0; k <= MS_FEATURE_COUNT; k++)
        total->at[depth][row][k] += part->at[depth][row][k];
    }
  }
}

/* Gauss-Jordan elimination, which leaves the coefficients in the last column. */
static void solve(double (*sums)[MS_FEATURE_COUNT + 1]) {
  for (int row = 0; row < MS_FEATURE_COUNT; row++) sums[row][row] += RIDGE;
  for (int pivot = 0; pivot < MS_FEATURE_COUNT; pivot++) {
    for (int k = MS_FEATURE_COUNT; k >= pivot; k--) sums[pivot][k] /= sums[pivot][pivot];
    for (int row = 0; row < MS_FEATURE_COUNT; row++) {
      for (int k = MS_FEATURE_COUNT; row != pivot && k >= pivot; k--)
        sums[row][k] -= sums[row][pivot] * sums[pivot][k];
    }
  }
}

#define FEATURE_NAME(name) #name,

void print_model(Sums *sums) {
  static const char *const names[] = {MS_FEATURES(FEATURE_NAME)};
  static const char *const depths[MS_DEPTHS] = {"MS_GLANCE", "MS_SEARCH"};
  printf("/* The fitted coefficients. \"make fit\" writes this file. */\n"
         "#include \"solver/guess/model.h\"\n\n"
         "MS_PRIVATE const MsModel *ms_fitted_model(void) {\n"
         "  static const MsModel model = {{\n");
  for (int depth = 0; depth < MS_DEPTHS; depth++) {
    solve(sums->at[depth]);
    printf("      [%s] =\n          {\n", depths[depth]);
    for (int i = 0; i < MS_FEATURE_COUNT; i++)
      printf("              [MS_FEATURE_%s] = %.4f,\n", names[i],
             sums->at[depth][i][MS_FEATURE_COUNT]);
    printf("          },\n");
  }
  printf("  }};\n  return &model;\n}\n");
}
