/*
 * The frontier is decided a cell at a time, twice: with the mine, and without it. The second time,
 * each cell stays as it was unless that has become less likely, and then it changes just often
 * enough. Mines are then added to the interior, or taken from it, to make up the total.
 */
#include "fit/layouts.h"

#include "solver/layouts.h"

typedef struct Cells {
  int count, *places;
  double *odds; /* the probability of what each is, given the cells before it */
} Cells;

/* Without random numbers it follows the layout and notes the odds. With them it may change it. */
static bool walk_frontier(MsCall *call, MsPlayout *game, const Cells *frontier, MsRandom *random) {
  MsPosition *position = &game->position;
  const MsMark mark = call->mark;
  for (int i = 0; i < frontier->count; i++, ms_rewind(call, mark)) {
    const int place = frontier->places[i];
    ms_propagate(position);
    double mine = position->spots[place].state == MS_MINE;
    if (ms_is_unknown(position, place)) {
      MsCount count;
      if (!ms_require_layouts(call, position, &count)) return false;
      for (int k = 0; k < count.group_count; k++) {
        for (int n = 0; n < count.groups[k].size; n++) {
          if (count.groups[k].cells[n] == place) mine = count.groups[k].probability;
        }
      }
    }
    const double odds = ms_test(game->board->mine, place) ? mine : 1 - mine;
    if (!random) {
      frontier->odds[i] = odds;
    } else if (frontier->odds[i] * ms_random_below(random, 1 << 30) >= odds * (1 << 30)) {
      ms_flip(game->board->mine, place);
    }
    if (ms_is_unknown(position, place))
      ms_decide(position, place, ms_test(game->board->mine, place) ? MS_MINE : MS_SAFE);
  }
  return true;
}

/* Every cell that is still unknown is in the interior. */
static void make_up_total(MsPlayout *game, MsRandom *random) {
  const MsPosition *position = &game->position;
  int excess = -position->mines_left;
  for (int place = 0; place < position->end; place++)
    excess += ms_is_unknown(position, place) && ms_test(game->board->mine, place);
  while (excess != 0) {
    const int place = ms_random_below(random, position->end);
    if (!ms_is_unknown(position, place) || ms_test(game->board->mine, place) != (excess > 0))
      continue;
    ms_flip(game->board->mine, place);
    excess += excess > 0 ? -1 : 1;
  }
}

bool move_mine(MsCall *call, MsPlayout *game, int place, MsRandom *random) {
  MsPosition *position = &game->position;
  Cells frontier = {0, ms_allocate(call, position->unknown, sizeof(int)),
                    ms_allocate(call, position->unknown, sizeof(double))};
  bool walked = frontier.places && frontier.odds;
  for (int at = 0; walked && at < position->end; at++) {
    if (at != place && ms_is_unknown(position, at) && !ms_is_interior(position, at))
      frontier.places[frontier.count++] = at;
  }
  ms_flip(game->board->mine, place);
  for (int is_moved = 0; walked && is_moved <= 1; is_moved++) {
    const MsCheckpoint before = ms_checkpoint(position);
    ms_decide(position, place, is_moved ? MS_SAFE : MS_MINE);
    walked = walk_frontier(call, game, &frontier, is_moved ? random : NULL);
    if (walked && is_moved) make_up_total(game, random);
    ms_restore(position, before);
  }
  return walked;
}
