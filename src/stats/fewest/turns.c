/* Ordering the candidates, and handing out the bits. */
#include "stats/fewest/turns.h"

#include <stdlib.h>

/*
 * A plot may hold a bit in each of two roles. It is a cell if it is a mine or a lone cell, and a
 * contact if it is a candidate or an opening's first blank.
 */
typedef struct Holder {
  int users[2];  /* the candidates to come that touch it */
  int8_t bit[2]; /* 1 more than its bit, or 0 if it has none yet */
} Holder;

enum { AS_CELL, AS_CONTACT };

typedef struct Bits {
  Holder *holders;
  uint64_t taken[2];
  bool is_full;
} Bits;

static uint64_t bit_of(Bits *bits, int at, int role) {
  int8_t *bit = &bits->holders[at].bit[role];
  if (!*bit) {
    bits->is_full |= bits->taken[role] == UINT64_MAX;
    *bit = (int8_t)(bits->is_full ? 1 : 1 + ms_lowest_bit(~bits->taken[role]));
    bits->taken[role] |= ms_bit(*bit - 1);
  }
  return ms_bit(*bit - 1);
}

static bool is_paid_for(const MsPlot *plot) {
  return plot->kind == MS_PLOT_MINE || plot->kind == MS_PLOT_LONE;
}

/* Direction 8 is the plot itself. */
static int plot_towards(const MsGround *ground, int at, int direction) {
  return direction < 8 ? at + ground->around[direction] : at;
}

static void count_users(const MsGround *ground, int at, Holder *holders) {
  for (int direction = 0; direction <= 8; direction++)
    holders[plot_towards(ground, at, direction)].users[AS_CELL]++;
  for (int i = 0; i < 2; i++) holders[ground->plots[at].openings[i]].users[AS_CONTACT]++;
}

static MsTurn describe_turn(const MsGround *ground, int at, Bits *bits) {
  const MsPlot *plot = &ground->plots[at];
  Holder *holders = bits->holders;
  MsTurn turn = {plot->place, .self = bit_of(bits, at, AS_CONTACT)};
  for (int direction = 0; direction <= 8; direction++) {
    const int beside = plot_towards(ground, at, direction);
    const MsPlot *neighbour = &ground->plots[beside];
    const bool is_later = beside > at && neighbour->is_candidate,
               is_last = --holders[beside].users[AS_CELL] == 0;
    /* Two numbers of one opening are linked through it already. */
    if (is_later && !ms_share_an_opening(plot, neighbour))
      turn.later_candidates |= bit_of(bits, beside, AS_CONTACT);
    if (is_later || !is_paid_for(neighbour)) continue;
    const uint64_t bit = bit_of(bits, beside, AS_CELL);
    *(neighbour->kind == MS_PLOT_MINE ? &turn.mines : &turn.lone_cells) |= bit;
    if (beside == at) turn.own_cell = bit;
    if (is_last) turn.last_cells |= bit;
  }
  for (int i = 0; i < 2 && plot->openings[i]; i++) {
    Holder *opening = &holders[plot->openings[i]];
    const bool is_first = !opening->bit[AS_CONTACT];
    const uint64_t bit = bit_of(bits, plot->openings[i], AS_CONTACT);
    turn.openings |= bit;
    if (is_first) turn.first_openings |= bit;
    if (--opening->users[AS_CONTACT] == 0) turn.last_openings |= bit;
  }
  bits->taken[AS_CELL] &= ~turn.last_cells;
  bits->taken[AS_CONTACT] &= ~(turn.self | turn.last_openings);
  return turn;
}

/* A candidate, and the plot by which it is ordered. */
typedef struct Ranked {
  int at, rank;
} Ranked;

static int compare_ranked(const void *left, const void *right) {
  const Ranked *a = left, *b = right;
  return a->rank != b->rank ? a->rank - b->rank : a->at - b->at;
}

/* A cluster is candidates that touch each other, or touch the same mine or lone cell. */
static int list_cluster(const MsGround *ground, int first, bool *is_listed, Ranked *cluster) {
  int count = 1;
  cluster[0] = (Ranked){first, first};
  is_listed[first] = true;
  for (int next = 0; next < count; next++) {
    for (int direction = 0; direction < 8; direction++) {
      const int beside = cluster[next].at + ground->around[direction];
      for (int onward = is_paid_for(&ground->plots[beside]) ? 0 : 8; onward <= 8; onward++) {
        const int other = plot_towards(ground, beside, onward);
        if (!ground->plots[other].is_candidate || is_listed[other]) continue;
        is_listed[other] = true;
        cluster[count++] = (Ranked){other, first};
      }
    }
  }
  return count;
}

/*
 * Row by row, but with each cluster finished before the next begins, which keeps the plans of a
 * sparse board few. A cluster that is most of the board lets the others in, so that they do not all
 * wait for it.
 */
static void order_candidates(const MsGround *ground, int count, bool *is_listed, Ranked *order) {
  Ranked *next = order;
  for (int at = 0; at < ground->size; at++) {
    if (!ground->plots[at].is_candidate || is_listed[at]) continue;
    const int size = list_cluster(ground, at, is_listed, next);
    for (int i = 0; 2 * size > count && i < size; i++) next[i].rank = next[i].at;
    next += size;
  }
  qsort(order, (size_t)count, sizeof *order, compare_ranked);
}

MS_PRIVATE bool ms_list_turns(MsCall *call, const MsGround *ground, MsTurn **turns, int *count) {
  Bits bits = {.holders = ms_allocate_zeroed(call, ground->size, sizeof(Holder))};
  if (!bits.holders) return false;
  *count = 0;
  for (int at = 0; at < ground->size; at++) {
    if (ground->plots[at].is_candidate) count_users(ground, at, bits.holders);
    *count += ground->plots[at].is_candidate;
  }
  bool *is_listed = ms_allocate_zeroed(call, ground->size, sizeof *is_listed);
  Ranked *order = ms_allocate(call, *count, sizeof *order);
  *turns = ms_allocate(call, *count, sizeof **turns);
  if (!is_listed || !order || !*turns) return false;
  order_candidates(ground, *count, is_listed, order);
  for (int i = 0; i < *count; i++) (*turns)[i] = describe_turn(ground, order[i].at, &bits);
  if (bits.is_full) *count = -1;
  return ms_work(call, (int64_t)ground->size * MS_COST_CELL);
}
