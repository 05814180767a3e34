/*
 * One plan beats another if it can follow the other's future chords, and never end up behind. What
 * it lacks can each be made up for with one click: a flag, a lone cell, a contact, or the link
 * between two chains. So it beats the other if its lead in clicks pays for all of those.
 *
 * Plans are taken from the cheapest up, and each is compared with those that have been kept. That
 * is nearly all the work, so it is done for a batch of kept plans at once, with a bit for each.
 * Only a plan that passes this test on cells and contacts has its chains compared.
 */
#include "stats/fewest/plans.h"

/* A trait is a bit of a plan's paid cells or of its contacts. */
enum { TRAITS = 128, BATCH_LANES = 2, BATCH_PLANS = 64 * BATCH_LANES };

enum { COST_OF_PLAN = 128, COST_OF_TRAIT = 2, COST_OF_CHAIN = 8 };

/* A lead for each member of a batch, from 0 to 7, with a word for each of its binary digits. */
typedef struct Leads {
  uint64_t members[BATCH_LANES], ones[BATCH_LANES], twos[BATCH_LANES], fours[BATCH_LANES];
} Leads;

typedef struct Batch {
  Leads leads; /* over the plan at hand */
  uint64_t has[TRAITS][BATCH_LANES];
} Batch;

MS_PRIVATE bool ms_reserve_plans(MsCall *call, MsPlans *plans, int count, int chains) {
  plans->count = 0;
  if (count > plans->capacity) {
    plans->capacity = 2 * count;
    plans->at = ms_allocate(call, plans->capacity, sizeof *plans->at);
  }
  if (chains > plans->chain_capacity) {
    plans->chain_capacity = 2 * chains;
    plans->chains = ms_allocate(call, plans->chain_capacity, sizeof *plans->chains);
  }
  return call->error == MS_OK;
}

/* The chain that covers all of some contacts and is not used yet, or -1. */
static int find_match(const MsPlan *plan, uint64_t contacts, uint64_t used) {
  uint64_t matches = 0;
  for (int i = 0; i < plan->chain_count; i++)
    matches |= contacts & ~plan->chains[i] ? 0 : ms_bit(i);
  return matches & ~used ? ms_lowest_bit(matches & ~used) : -1;
}

/* A chain that covers the first of some contacts, and preferably others. */
static int find_widest(const MsPlan *plan, uint64_t contacts) {
  int best = 0;
  while (!(plan->chains[best] & contacts & -contacts)) best++;
  for (int i = best + 1; i < plan->chain_count; i++) {
    if (plan->chains[i] & contacts & -contacts && plan->chains[i] & contacts & ~plan->chains[best])
      best = i;
  }
  return best;
}

/*
 * Whether what is left of a lead, after the traits that a plan lacks, also pays for its chains.
 * Each chain of the other plan is covered piece by piece with this plan's. One piece is free, if no
 * other chain has had it for free. Each further piece costs a click, to link it to the first.
 */
static bool beats(const MsPlan *plan, const MsPlan *other, int lead) {
  uint64_t used = 0, lacked = 0;
  for (int i = 0; i < other->chain_count; i++) {
    const uint64_t lacking = other->chains[i] & ~plan->contacts;
    /* The traits have paid for each contact only once. */
    for (uint64_t again = lacking & lacked; again; again &= again - 1) lead--;
    lacked |= lacking;
    uint64_t left = other->chains[i] ^ lacking;
    bool is_matched = false;
    while (left && lead >= 0) {
      int piece = find_match(plan, left, used);
      if (piece < 0 && lead == 0) return false;
      if (piece < 0) piece = find_widest(plan, left);
      left &= ~plan->chains[piece];
      if (is_matched || used & ms_bit(piece)) {
        lead--;
      } else {
        is_matched = true;
        used |= ms_bit(piece);
      }
    }
    if (lead < 0) return false;
  }
  return true;
}

static int list_traits(const MsPlan *plan, uint8_t *traits) {
  int count = 0;
  for (uint64_t bits = plan->paid; bits; bits &= bits - 1)
    traits[count++] = (uint8_t)ms_lowest_bit(bits);
  for (uint64_t bits = plan->contacts; bits; bits &= bits - 1)
    traits[count++] = (uint8_t)(64 + ms_lowest_bit(bits));
  return count;
}

/* Takes 1 off each lead for every trait that its plan lacks. A member whose lead runs out is
 * dropped. */
MS_INLINE Leads spend_leads(const Batch *batch, const uint8_t *traits, int count) {
  Leads leads = batch->leads;
  for (int i = 0; i < count; i++) {
    for (int lane = 0; lane < BATCH_LANES; lane++) {
      uint64_t borrow = ~batch->has[traits[i]][lane];
      borrow &= leads.ones[lane] ^= borrow;
      borrow &= leads.twos[lane] ^= borrow;
      borrow &= leads.fours[lane] ^= borrow;
      leads.members[lane] &= ~borrow;
    }
  }
  return leads;
}

static void lengthen_leads(Leads *leads) {
  for (int lane = 0; lane < BATCH_LANES; lane++) {
    uint64_t carry =
        leads->members[lane] & ~(leads->ones[lane] & leads->twos[lane] & leads->fours[lane]);
    carry &= ~(leads->ones[lane] ^= carry);
    carry &= ~(leads->twos[lane] ^= carry);
    leads->fours[lane] ^= carry;
  }
}

static bool is_beaten(MsCall *call, const Batch *batches, const MsPlans *kept, const MsPlan *plan,
                      const uint8_t *traits, int count) {
  for (int first = 0; first < kept->count; first += BATCH_PLANS) {
    const Leads left = spend_leads(batches++, traits, count);
    call->work += (int64_t)count * COST_OF_TRAIT;
    for (int lane = 0; lane < BATCH_LANES; lane++) {
      for (uint64_t bits = left.members[lane]; bits; bits &= bits - 1) {
        const int at = ms_lowest_bit(bits);
        const uint64_t lead = (left.ones[lane] >> at & 1) + 2 * (left.twos[lane] >> at & 1) +
                              4 * (left.fours[lane] >> at & 1);
        call->work += (int64_t)plan->chain_count * COST_OF_CHAIN;
        if (beats(&kept->at[first + 64 * lane + at], plan, (int)lead)) return true;
      }
    }
  }
  return false;
}

static void keep_plan(Batch *batches, MsPlans *kept, const MsPlan *plan, const uint8_t *traits,
                      int count) {
  Batch *batch = &batches[kept->count / BATCH_PLANS];
  const int member = kept->count % BATCH_PLANS;
  if (member == 0) memset(batch, 0, sizeof *batch);
  ms_flip(batch->leads.members, member);
  for (int i = 0; i < count; i++) ms_flip(batch->has[traits[i]], member);
  kept->at[kept->count++] = *plan;
}

/* By clicks, and then with the most traits first, since only such a plan can beat one as cheap. */
static int *order_plans(MsCall *call, const MsPlans *plans) {
  enum { MOST_TRAITS = 31 };
  int least = INT32_MAX, most = INT32_MIN;
  for (int i = 0; i < plans->count; i++) {
    least = ms_min(least, plans->at[i].clicks);
    most = ms_max(most, plans->at[i].clicks);
  }
  const int key_count = (most - least + 1) * (MOST_TRAITS + 1);
  int *starts = ms_allocate_zeroed(call, key_count + 1, sizeof *starts);
  int *order = ms_allocate(call, 2 * plans->count, sizeof *order);
  if (!starts || !order) return NULL;
  int *keys = order + plans->count;
  for (int i = 0; i < plans->count; i++) {
    const MsPlan *plan = &plans->at[i];
    const int traits = ms_min(ms_popcount(plan->paid) + ms_popcount(plan->contacts), MOST_TRAITS);
    keys[i] = (plan->clicks - least) * (MOST_TRAITS + 1) + MOST_TRAITS - traits;
    starts[keys[i] + 1]++;
  }
  for (int key = 1; key < key_count; key++) starts[key] += starts[key - 1];
  for (int i = 0; i < plans->count; i++) order[starts[keys[i]]++] = i;
  return order;
}

MS_PRIVATE bool ms_sift_plans(MsCall *call, const MsPlans *plans, int most, MsPlans *kept) {
  if (!ms_reserve_plans(call, kept, plans->count, 0)) return false;
  const MsMark mark = call->mark;
  const int *order = order_plans(call, plans);
  Batch *batches = ms_allocate(call, plans->count / BATCH_PLANS + 1, sizeof *batches);
  if (!order || !batches) return false;
  int clicks = plans->at[order[0]].clicks;
  for (int i = 0; i < plans->count && kept->count < most; i++) {
    const MsPlan *plan = &plans->at[order[i]];
    for (; clicks < plan->clicks; clicks++) {
      for (int k = 0; k * BATCH_PLANS < kept->count; k++) lengthen_leads(&batches[k].leads);
    }
    uint8_t traits[TRAITS];
    const int count = list_traits(plan, traits);
    if (!is_beaten(call, batches, kept, plan, traits, count))
      keep_plan(batches, kept, plan, traits, count);
    if (!ms_work(call, COST_OF_PLAN)) return false;
  }
  ms_rewind(call, mark);
  return true;
}
