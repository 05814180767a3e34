/*
 * A plan says which of the candidates so far are chorded. It is kept only as what still matters to
 * the candidates to come: its clicks, the cells that it has paid for, and its chains.
 */
#ifndef MS_PLANS_H
#define MS_PLANS_H

#include "base/call.h"

typedef struct MsPlan {
  uint64_t
      paid; /* a bit for each mine that it has flagged, and each lone cell that it has opened */
  uint64_t contacts; /* of all its chains */
  uint64_t *chains;  /* for each, a bit for every opening and later candidate that it touches */
  int chain_count, clicks;
  int origin; /* twice the index of the plan that it came from, and 1 more if it chords */
} MsPlan;

/* Room for so many plans and their chains, and for sifting them. It starts as zeros. */
typedef struct MsPlans {
  MsPlan *at;
  uint64_t *chains;
  int count, capacity, chain_capacity;
} MsPlans;

/* Empties a list, and makes room in it. */
MS_PRIVATE bool ms_reserve_plans(MsCall *call, MsPlans *plans, int count, int chains);

/*
 * Lists those of some plans that no other beats, the cheapest first, and at most so many. They keep
 * pointing to the same chains.
 */
MS_PRIVATE bool ms_sift_plans(MsCall *call, const MsPlans *plans, int most, MsPlans *kept);

#endif
