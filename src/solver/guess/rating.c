/*
 * The rating of a guess: the probability of surviving both it and the next move, with a bonus for
 * the probability that the next move is no guess at all. A mine that would be met anyway, in a
 * 50/50 later on, is not held against it.
 *
 *     rating = (1 + unavoidable / safety) * survival * (1 + PROGRESS_BONUS * progress)
 *
 * survival and progress are sums over the numbers that the cell could show. Each number is
 * supposed in turn, and the position is counted again to see how safe the next move would be.
 */
#include "solver/guess/rating.h"

#include "solver/guess/fifty_fifty.h"

#define PROGRESS_BONUS 0.05
#define ROUNDING 1e-9

/* The safest next guess may be useless, so the second safest makes up this share of the risk. */
#define RUNNER_UP_SHARE 0.4

/* Safe cells may lead straight to another guess. One counts as this risk, and more as less. */
#define STALL_PROBABILITY 0.08

/* Adds up the 50/50s that the cell could form with the four neighbours in its row and column. */
static bool count_unavoidable(const MsOutlook *outlook, MsRatedGuess *guess) {
  bool counted = true;
  guess->unavoidable = 0;
  for (int direction = 0; direction < 8 && counted; direction += 2) {
    const int other = guess->place + ms_neighbour(outlook->position->stride, direction);
    MsOutlook next = ms_suppose(outlook);
    if (ms_decide_fifty_fifty(next.position, guess->place, other))
      counted = ms_count_supposition(outlook, &next);
    guess->unavoidable += next.probability;
    ms_take_back(&next);
  }
  return counted;
}

/* How safe the next move counts as. */
static double rate_next_move(MsNextMove move) {
  if (move.safe_cells > 0) return 1 - STALL_PROBABILITY / move.safe_cells;
  if (move.least_risk == 0) return 1;
  return 1 - move.least_risk - RUNNER_UP_SHARE * (move.second_risk - move.least_risk);
}

MS_PRIVATE bool ms_rate(const MsOutlook *outlook, MsRatedGuess *guess, double to_beat,
                        double negligible) {
  const int unknown_near = outlook->position->spots[guess->place].unknown_near;
  /* These two start at their highest and fall with each number, so a poor guess is dropped early.
   */
  double survival = guess->safety, progress = survival;
  double left = guess->safety;
  int outcomes = 0;
  guess->rating = 0;
  if (!count_unavoidable(outlook, guess)) return false;
  const double credit = 1 + guess->unavoidable / guess->safety;
  for (int mines = 0; mines <= unknown_near && (left > 0 || negligible == 0); mines++) {
    if (credit * survival * (1 + PROGRESS_BONUS * progress) <= to_beat) return true;
    MsOutlook next;
    const bool counted = ms_suppose_number(outlook, guess->place, mines, &next);
    if (next.probability > 0) {
      const MsNextMove move = ms_next_move(&next);
      const double part = ms_take_part(&left, next.probability, negligible);
      survival -= part * (1 - rate_next_move(move));
      progress -= move.least_risk == 0 ? 0 : part;
      /* A part that took in the rare higher numbers stands for more than one outcome. */
      outcomes += part > next.probability + ROUNDING ? 2 : 1;
    }
    ms_take_back(&next);
    if (!counted) return false;
  }
  if (outcomes > 1) guess->rating = credit * survival * (1 + PROGRESS_BONUS * progress);
  return true;
}
