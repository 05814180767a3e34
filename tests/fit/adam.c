/* Gradient descent on the cross-entropy. It uses no libm, so it gives the same weights anywhere. */
#include <stdio.h>

#include "base/maths.h"
#include "base/random.h"
#include "fit/games.h"

enum { BATCH = 512, WEIGHTS = sizeof(MsNetwork) / sizeof(float) };
#define FIRST_STEP (0.003 / MS_WEIGHT_UNIT)

/* Adds a layer's gradient, and turns the errors of its units into those of its inputs. */
MS_INLINE void pass_back(const float *restrict weights, float *restrict gradient,
                         const float *inputs, int input_count, const float *restrict errors,
                         int unit_count, float *input_errors) {
  for (int k = 0; k < unit_count; k++) gradient[input_count * unit_count + k] += errors[k];
  for (int i = 0; i < input_count; i++) {
    if (input_errors) input_errors[i] = 0;
    if (inputs[i] == 0) continue;
    for (int k = 0; k < unit_count; k++) gradient[i * unit_count + k] += inputs[i] * errors[k];
    for (int k = 0; input_errors && k < unit_count; k++)
      input_errors[i] += weights[i * unit_count + k] * MS_WEIGHT_UNIT * errors[k];
  }
}

static float add_gradient(const MsNetwork *network, const Example *example, MsNetwork *gradient) {
  MsActivity activity;
  ms_run_network(network, example->features, &activity);
  const float error = (float)activity.value - example->worth;
  float second[MS_SECOND_UNITS], first[MS_FIRST_UNITS];
  pass_back(network->last, gradient->last, activity.second, MS_SECOND_UNITS, &error, 1, second);
  pass_back((const float *)network->second, (float *)gradient->second, activity.first,
            MS_FIRST_UNITS, second, MS_SECOND_UNITS, first);
  pass_back((const float *)network->first, (float *)gradient->first, example->features, MS_FEATURES,
            first, MS_FIRST_UNITS, NULL);
  return error;
}

void fit_network(MsNetwork *network, const Example *examples, int count, int passes) {
  double mean[WEIGHTS] = {0}, square[WEIGHTS] = {0}, squared_error = 0;
  float *weights = (float *)network;
  MsRandom random = ms_random(count);
  const int steps = count / BATCH * passes;
  for (int step = 0; step < steps; step++) {
    MsNetwork gradient = {0};
    for (int i = 0; i < BATCH; i++) {
      const float error =
          add_gradient(network, examples + ms_random_below(&random, count), &gradient);
      if (step >= steps - steps / passes) squared_error += error * error;
    }
    /* The steps grow while the averages settle, and then shrink to nothing. */
    const double size = FIRST_STEP * ms_min(step, 500) / 500 * (steps - step) / steps;
    for (int i = 0; i < WEIGHTS; i++) {
      const double slope = ((const float *)&gradient)[i];
      mean[i] += (slope - mean[i]) * 0.1;
      square[i] += (slope * slope - square[i]) * 0.005;
      if (square[i] < 1e-20) mean[i] = square[i] = 0;
      if (square[i] > 0) weights[i] -= (float)(size * mean[i] / ms_square_root(square[i]));
    }
  }
  for (int i = 0; i < WEIGHTS; i++)
    weights[i] = (float)(int)(weights[i] + (weights[i] < 0 ? -0.5F : 0.5F));
  fprintf(stderr, "%d examples, off by %.4f\n", count, ms_square_root(squared_error / count));
}
