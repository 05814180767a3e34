/*
 * The rating of a guess: the probability of surviving both it and the next move, with a bonus for
 * the probability that the next move is no guess at all. A mine that would be met anyway, in a
 * 50/50 later on, is not held against it.
 */
#include "solver/guess/guess.h"

#define PROGRESS_BONUS 0.05
#define RUNNER_UP_SHARE 0.4    /* of the second safest next move, as the safest may be useless */
#define STALL_PROBABILITY 0.08 /* that progress by a single safe cell leads straight to a guess */
#define ROUNDING 1e-9

static bool count_unavoidable(const MsOutlook *outlook, MsRival *rival) {
  bool counted = true;
  rival->unavoidable = 0;
  for (int direction = 0; direction < 8 && counted; direction += 2) {
    const int other = rival->place + ms_neighbour(outlook->position->stride, direction);
    MsOutlook next = ms_suppose(outlook);
    if (ms_decide_fifty_fifty(next.position, rival->place, other))
      counted = ms_count_supposition(outlook, &next);
    rival->unavoidable += next.probability;
    ms_take_back(&next);
  }
  return counted;
}

typedef struct Prospect {
  double safety; /* of the next move */
  bool progress; /* it is no guess */
} Prospect;

static Prospect judge(const MsOutlook *next) {
  const MsPosition *position = next->position;
  const MsCount *count = &next->count;
  int safe = 0;
  for (int i = next->before.decided + 1; i < position->decided; i++) {
    safe += position->spots[position->trail[i]].state == MS_SAFE;
  }
  for (int i = 0; i < count->group_count; i++)
    safe += count->groups[i].probability == 0 ? count->groups[i].size : 0;
  if (safe > 0) return (Prospect){1 - STALL_PROBABILITY / safe, true};

  double least = count->interior ? count->interior_probability : 1,
         second = count->interior > 1 ? least : 1;
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < ms_min(group->size, 2) && group->probability < second; i++) {
      second = group->probability < least ? least : group->probability;
      if (group->probability < least) least = group->probability;
    }
  }
  if (least == 0 || least == 1)
    return (Prospect){1, true}; /* the interior is safe, or the game won */
  return (Prospect){1 - least - RUNNER_UP_SHARE * (second - least), false};
}

MS_PRIVATE bool ms_rate(const MsOutlook *outlook, MsRival *rival, double to_beat,
                        double negligible) {
  const int unknown_near = outlook->position->spots[rival->place].unknown_near;
  double survival = rival->safety,
         progress = survival; /* upper bounds, until every number is tried */
  double left = rival->safety;
  int outcomes = 0;
  rival->rating = 0;
  if (!count_unavoidable(outlook, rival)) return false;
  const double credit = 1 + rival->unavoidable / rival->safety;
  for (int mines = 0; mines <= unknown_near && (left > 0 || negligible == 0); mines++) {
    if (credit * survival * (1 + PROGRESS_BONUS * progress) <= to_beat) return true;
    MsOutlook next;
    const bool counted = ms_suppose_number(outlook, rival->place, mines, &next);
    if (next.probability > 0) {
      const Prospect prospect = judge(&next);
      const double part = ms_take_part(&left, next.probability, negligible);
      survival -= part * (1 - prospect.safety);
      progress -= prospect.progress ? 0 : part;
      outcomes += part > next.probability + ROUNDING ? 2 : 1; /* if it stands for others too */
    }
    ms_take_back(&next);
    if (!counted) return false;
  }
  if (outcomes > 1) rival->rating = credit * survival * (1 + PROGRESS_BONUS * progress);
  return true;
}
