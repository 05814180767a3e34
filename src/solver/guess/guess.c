/* The first method of guessing that applies, and the settings that they are used with. */
#include "solver/guess/guess.h"

#include "solver/guess/endgame.h"
#include "solver/guess/fifty_fifty.h"

MS_PRIVATE MsStrategy ms_usual_strategy(void) {
  return (MsStrategy){{.safety = 0.86, .rating = 0.96}, ms_fitted_model(), .margin = 0.015};
}

MS_PRIVATE bool ms_search_endgame(MsCall *call, MsPosition *position, const MsCount *count,
                                  MsGuess *guess) {
  const MsEndgameLimits limits = {.layouts = 1000, .memo_bits = 14, .budget = MS_ENDGAME_BUDGET};
  MsEndgame *endgame;
  if (!ms_endgame_begin(call, position, count, limits, &endgame)) return false;
  const double chance = endgame ? ms_best_win_chance(endgame, &guess->place) : -1;
  if (chance > 0) guess->value = chance;
  return call->error == MS_OK;
}

MS_PRIVATE bool ms_guess(MsCall *call, MsPosition *position, const MsCount *count,
                         const MsStrategy *strategy, MsGuess *guess) {
  *guess = (MsGuess){.place = -1};
  const double *probabilities = ms_cell_probabilities(call, position, count);
  if (!probabilities || !ms_search_endgame(call, position, count, guess)) return false;
  if (guess->place < 0 && !ms_find_fifty_fifty(call, position, probabilities, &guess->place))
    return false;
  guess->is_forced = guess->place >= 0;
  if (guess->place < 0 && !ms_look_ahead(call, position, count, probabilities, strategy, guess))
    return false;
  guess->probability = probabilities[guess->place];
  return true;
}
