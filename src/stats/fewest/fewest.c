/*
 * The search for the numbers that a shortest game chords. src/docs/fewest-clicks.md has an example.
 *
 * Without chords a game takes the 3BV. Chorded numbers that touch each other, or the same opening,
 * form a chain, which takes one click to start. So each chord changes the count by
 *
 *       1 for itself, and 1 for each mine beside it that has no flag yet
 *     + 1 for a new chain, and - 1 for each chain or opening that it joins
 *     - 1 for each lone cell in or beside it that is still hidden
 *
 * The candidates are decided in turn. Each plan gives two, one that chords the candidate and one
 * that does not, and then the plans that are beaten are dropped. One is left at the end.
 */
#include "stats/fewest/fewest.h"

#include "stats/fewest/plans.h"
#include "stats/fewest/turns.h"

enum { MOST_PLANS = 25000 }; /* at once, which bounds the memory and the work of one turn */

/* Past the budget, so many plans are kept in all the turns that are left, within these bounds. */
enum { LATE_PLANS = 1000000, FEWEST_LATE_PLANS = 16, MOST_LATE_PLANS = 1024 };

static void add_chain(MsPlan *plan, uint64_t chain) {
  plan->chains[plan->chain_count] = chain;
  plan->chain_count += chain != 0;
  plan->contacts |= chain;
}

/* A lone cell is paid for when its last chance of being opened by a chord has gone. */
static MsPlan begin_plan(const MsTurn *turn, uint64_t paid, int clicks, uint64_t *room) {
  return (MsPlan){paid & ~turn->last_cells, 0, room,
                  .clicks = clicks + ms_popcount(turn->last_cells & turn->lone_cells & ~paid)};
}

static MsPlan pass_over(const MsPlan *from, const MsTurn *turn, uint64_t *room) {
  const uint64_t lasting = ~(turn->self | turn->last_openings);
  MsPlan plan = begin_plan(turn, from->paid | (from->contacts & turn->self ? turn->own_cell : 0),
                           from->clicks, room);
  for (int i = 0; i < from->chain_count; i++) add_chain(&plan, from->chains[i] & lasting);
  for (uint64_t bits = turn->first_openings & lasting; bits; bits &= bits - 1)
    add_chain(&plan, bits & -bits);
  return plan;
}

static MsPlan chord_on(const MsPlan *from, const MsTurn *turn, uint64_t *room) {
  const int clicks = 2 + ms_popcount(turn->mines & ~from->paid) - ms_popcount(turn->first_openings);
  MsPlan plan =
      begin_plan(turn, from->paid | turn->mines | turn->lone_cells, from->clicks + clicks, room);
  uint64_t joined = turn->openings | turn->later_candidates;
  for (int i = 0; i < from->chain_count; i++) {
    const bool joins = from->chains[i] & (turn->self | turn->openings);
    add_chain(&plan, joins ? 0 : from->chains[i]);
    joined |= joins ? from->chains[i] : 0;
    plan.clicks -= joins;
  }
  add_chain(&plan, joined & ~(turn->self | turn->last_openings));
  return plan;
}

static bool branch_plans(MsCall *call, const MsPlans *plans, const MsTurn *turn,
                         MsPlans *branches) {
  int chains = 0;
  for (int i = 0; i < plans->count; i++) chains += plans->at[i].chain_count + 2;
  if (!ms_reserve_plans(call, branches, 2 * plans->count, 2 * chains)) return false;
  uint64_t *room = branches->chains;
  for (; branches->count < 2 * plans->count; branches->count++) {
    MsPlan *plan = &branches->at[branches->count];
    const MsPlan *from = &plans->at[branches->count / 2];
    *plan = branches->count % 2 ? chord_on(from, turn, room) : pass_over(from, turn, room);
    plan->origin = branches->count;
    room += plan->chain_count;
  }
  return true;
}

/* Sets origins[turn] to those of the plans that are kept after each turn. */
static bool take_turns(MsCall *call, const MsTurn *turns, int count, int64_t deadline,
                       bool wants_game, int **origins, MsChords *chords) {
  MsPlan first = {.clicks = chords->clicks};
  MsPlans plans = {&first, .count = 1}, branches[2] = {{0}, {0}};
  int most = INT32_MAX;
  for (int turn = 0; turn < count; turn++) {
    if (chords->is_exact && (call->work > deadline || plans.count > MOST_PLANS)) {
      chords->is_exact = false;
      if (!wants_game) return true;
      most = ms_max(FEWEST_LATE_PLANS, ms_min(LATE_PLANS / (count - turn), MOST_LATE_PLANS));
    }
    /* The plans' chains are still in the other list of branches. */
    if (!branch_plans(call, &plans, &turns[turn], &branches[turn % 2]) ||
        !ms_sift_plans(call, &branches[turn % 2], most, &plans))
      return false;
    origins[turn] = ms_allocate(call, plans.count, sizeof **origins);
    if (!origins[turn]) return false;
    for (int i = 0; i < plans.count; i++) origins[turn][i] = plans.at[i].origin;
  }
  chords->clicks = plans.at[0].clicks;
  return true;
}

MS_PRIVATE bool ms_find_best_chords(MsCall *call, const MsBoard *board, int64_t budget,
                                    bool wants_game, MsChords *chords) {
  *chords = (MsChords){NULL, 0, false};
  const int64_t deadline = call->work + budget;
  MsGround ground;
  MsTurn *turns;
  int count;
  if (!ms_lay_out_ground(call, board, &ground) || !ms_drop_candidates(call, &ground) ||
      !ms_list_turns(call, &ground, &turns, &count))
    return false;
  if (count < 0) return true;
  /* The lone cells that a candidate touches are paid for in its turn. */
  *chords = (MsChords){ms_zeroed_plane(call, board), ground.bbbv, true};
  for (int turn = 0; turn < count; turn++)
    chords->clicks -= ms_popcount(turns[turn].last_cells & turns[turn].lone_cells);
  int **origins = ms_allocate(call, count, sizeof *origins);
  if (!chords->cells || !origins ||
      !take_turns(call, turns, count, deadline, wants_game, origins, chords))
    return false;
  for (int turn = count - 1, plan = 0; wants_game && turn >= 0; plan = origins[turn--][plan] / 2) {
    if (origins[turn][plan] % 2) ms_flip(chords->cells, turns[turn].place);
  }
  return true;
}
