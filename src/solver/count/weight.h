/*
 * Numbers of layouts. They pass 10^14000, so each carries an exponent of its own.
 *
 * They are only ever added and multiplied. Rounding errors therefore stay relative and tiny, and a
 * weight is zero exactly when there is no such layout, which is what certainty rests on.
 */
#ifndef MS_WEIGHT_H
#define MS_WEIGHT_H

#include "base/base.h"

/* digits * MS_WEIGHT_BASE ^ exponent. digits is below the base, and at least 1 if exponent > 0. */
typedef struct MsWeight {
  double digits;
  int exponent;
} MsWeight;

#define MS_WEIGHT_BASE 0x1p256
#define MS_LOGARITHM_OF_WEIGHT_BASE 177.445678223346

MS_INLINE MsWeight ms_carry(double digits, int exponent) {
  if (digits >= MS_WEIGHT_BASE) return (MsWeight){digits / MS_WEIGHT_BASE, exponent + 1};
  return (MsWeight){digits, digits > 0 ? exponent : 0};
}

MS_INLINE MsWeight ms_times(MsWeight a, MsWeight b) {
  return ms_carry(a.digits * b.digits, a.exponent + b.exponent);
}

/* factor is 0, or within a few orders of magnitude of 1. */
MS_INLINE MsWeight ms_scale(MsWeight a, double factor) {
  double digits = a.digits * factor;
  if (a.exponent > 0 && digits < 1) return ms_carry(digits * MS_WEIGHT_BASE, a.exponent - 1);
  return ms_carry(digits, a.exponent);
}

MS_INLINE void ms_add(MsWeight *sum, MsWeight term) {
  int gap = term.exponent - sum->exponent;
  if (gap == 0) {
    *sum = ms_carry(sum->digits + term.digits, term.exponent);
  } else if (gap > 0) {
    *sum = ms_carry(term.digits + (gap == 1 ? sum->digits / MS_WEIGHT_BASE : 0), term.exponent);
  } else if (gap == -1) {
    *sum = ms_carry(sum->digits + term.digits / MS_WEIGHT_BASE, sum->exponent);
  }
}

/* part / whole, where part is no larger. Too small a share comes out as 0. */
MS_INLINE double ms_share(MsWeight part, MsWeight whole) {
  double share = part.digits / whole.digits;
  for (int exponent = part.exponent; exponent < whole.exponent; exponent++) share /= MS_WEIGHT_BASE;
  return part.exponent > whole.exponent ? share * MS_WEIGHT_BASE : share;
}

/* Weights by number of mines: at[i] belongs to low + i mines. */
typedef struct MsSeries {
  MsWeight *at;
  int low, size;
} MsSeries;

#endif
