/* Running the network. Every sum has a fixed order, so all platforms get the same bits. */
#include "solver/guess/value.h"

#include "base/maths.h"

MS_INLINE void run_layer(const float *restrict weights, const float *restrict inputs,
                         int input_count, float *restrict units, int unit_count) {
  for (int k = 0; k < unit_count; k++) units[k] = weights[input_count * unit_count + k];
  for (int i = 0; i < input_count; i++) {
    for (int k = 0; k < unit_count; k++) units[k] += inputs[i] * weights[i * unit_count + k];
  }
  for (int k = 0; k < unit_count; k++) units[k] = units[k] > 0 ? units[k] * MS_WEIGHT_UNIT : 0;
}

MS_PRIVATE void ms_run_network(const MsNetwork *network, const float *features,
                               MsActivity *activity) {
  run_layer((const float *)network->first, features, MS_FEATURES, activity->first, MS_FIRST_UNITS);
  run_layer((const float *)network->second, activity->first, MS_FIRST_UNITS, activity->second,
            MS_SECOND_UNITS);
  float sum = network->last[MS_SECOND_UNITS];
  for (int i = 0; i < MS_SECOND_UNITS; i++) sum += activity->second[i] * network->last[i];
  activity->value = 1 / (1 + ms_exponential(-sum * MS_WEIGHT_UNIT));
}
