/* Guessing without a count. A cell is taken to be as bad as the worst clue beside it says. */
#include "solver/guess/guess.h"

MS_PRIVATE double ms_rough_probability(const MsPosition *position, int place) {
  double worst =
      ms_is_interior(position, place) ? (double)position->mines_left / position->unknown : 0;
  for (int i = 0; i < 8; i++) {
    int clue = place + position->around[i];
    if (!ms_is_clue(position, clue)) continue;
    double share = (double)ms_need(position, clue) / position->spots[clue].unknown_near;
    if (share > worst) worst = share;
  }
  return worst;
}

MS_PRIVATE int ms_guess_roughly(const MsPosition *position) {
  int best = -1;
  double most = -1;
  for (int place = 0; place < position->end; place++) {
    if (!ms_is_unknown(position, place)) continue;
    const double merit =
        (1 - ms_rough_probability(position, place)) * ms_flag_handicap(position, place);
    if (merit <= most) continue;
    most = merit;
    best = place;
  }
  return best;
}
