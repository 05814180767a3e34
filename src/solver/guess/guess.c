/* The first method of guessing that applies, and the settings that they are used with. */
#include "solver/guess/guess.h"

MS_PRIVATE MsStrategy ms_usual_strategy(void) {
  return (MsStrategy){.network = ms_fitted_network(),
                      .value_share = 0.65,
                      .nearly_safest = 0.88,
                      .nearly_best = 0.97,
                      .progress_bonus = 0.05,
                      .runner_up_share = 0.4,
                      .stall_probability = 0.08};
}

MS_PRIVATE bool ms_guess(MsCall *call, MsPosition *position, const MsCount *count,
                         const MsStrategy *strategy, MsGuess *guess) {
  *guess = (MsGuess){.place = -1, .value = -1};
  const double *probabilities = ms_cell_probabilities(call, position, count);
  if (!probabilities || !ms_search_endgame(call, position, count, guess)) return false;
  if (guess->place < 0 && !ms_find_fifty_fifty(call, position, probabilities, &guess->place))
    return false;
  if (guess->place < 0 && !ms_look_ahead(call, position, count, probabilities, strategy, guess))
    return false;
  guess->probability = probabilities[guess->place];
  return true;
}
