/*
 * A set of numbers whose least is found at once. It is a tree of words: a bit of the bottom level
 * is a number, and a bit of any other says that a word of the level below is not empty.
 */
#ifndef MS_SET_H
#define MS_SET_H

#include "base/call.h"

typedef struct MsSet {
  uint64_t *levels[6]; /* 64 to the 6th is more than any int */
  int top;
} MsSet;

/* An empty set for the numbers 0 to count - 1. */
MS_INLINE bool ms_set_begin(MsCall *call, MsSet *set, int count) {
  for (set->top = 0;; set->top++) {
    count = (count - 1) / 64 + 1;
    set->levels[set->top] = ms_allocate_zeroed(call, count, sizeof(uint64_t));
    if (!set->levels[set->top]) return false;
    if (count == 1) return true;
  }
}

/* Adds a number that is not in the set, or takes out one that is. */
MS_INLINE void ms_set_flip(MsSet *set, int number) {
  for (int level = 0; level <= set->top; level++, number /= 64) {
    ms_flip(set->levels[level], number);
    if (set->levels[level][number / 64] & ~ms_bit(number)) return;
  }
}

/* It is -1 in an empty set. */
MS_INLINE int ms_set_least(const MsSet *set) {
  if (*set->levels[set->top] == 0) return -1;
  int number = 0;
  for (int level = set->top; level >= 0; level--)
    number = 64 * number + ms_lowest_bit(set->levels[level][number]);
  return number;
}

#endif
