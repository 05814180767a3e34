/*
 * Seeded random numbers: a counter, scrambled as in SplitMix64. Stored seeds must give the same
 * boards in every release, so nothing here may change. It is not cryptographic.
 */
#ifndef MS_RANDOM_H
#define MS_RANDOM_H

#include "base/base.h"

typedef struct MsRandom {
  uint64_t counter;
} MsRandom;

MS_INLINE uint64_t ms_scramble(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
  return bits ^ bits >> 31;
}

/* Scrambling the seed puts related seeds at unrelated points of the sequence. */
MS_INLINE MsRandom ms_random(int64_t seed) {
  return (MsRandom){ms_scramble((uint64_t)seed)};
}

MS_INLINE uint64_t ms_random_bits(MsRandom *random) {
  return ms_scramble(random->counter += 0x9e3779b97f4a7c15U);
}

/* From 0 up to 1, which is left out. */
MS_INLINE double ms_random_fraction(MsRandom *random) {
  return (double)(ms_random_bits(random) >> 11) * 0x1p-53;
}

/* Exactly uniform on 0 to bound - 1: the few draws that would favour some results are redrawn. */
MS_INLINE int ms_random_below(MsRandom *random, int bound) {
  const uint32_t size = (uint32_t)bound;
  for (;;) {
    uint64_t scaled = (ms_random_bits(random) >> 32) * size;
    if ((uint32_t)scaled >= size || (uint32_t)scaled >= (0 - size) % size)
      return (int)(scaled >> 32);
  }
}

#endif
