/*
 * Roots, logarithms and sines from the four operations alone. SQLite's WebAssembly build has no
 * libm to call, and the solver's pinned guesses need the same bits from a logarithm on every
 * platform.
 */
#include "base/maths.h"

MS_PRIVATE double ms_square_root(double x) {
  MS_ASSERT(x >= 0);
  if (x == 0) return 0;
  /* Halving the exponent is within 7%, and each of Newton's steps doubles the right digits. */
  uint64_t bits;
  double root;
  memcpy(&bits, &x, sizeof bits);
  bits = (bits >> 1) + ((uint64_t)1023 << 51);
  memcpy(&root, &bits, sizeof root);
  for (int step = 0; step < 4; step++) root = (root + x / root) / 2;
  return root;
}

#define LOGARITHM_OF_2 0x1.62e42fefa39efp-1
enum { EXPONENT_BIAS = 1023, FRACTION_BITS = 52 };

/* A power of 2, times Taylor's series of the rest. Beyond e to the 700th it stays there. */
MS_PRIVATE double ms_exponential(double x) {
  if (x > 700 || x < -700) x = x > 0 ? 700 : -700;
  const int twos = (int)(x / LOGARITHM_OF_2);
  const uint64_t bits = (uint64_t)(twos + EXPONENT_BIAS) << FRACTION_BITS;
  const double rest = x - twos * LOGARITHM_OF_2;
  double term, sum;
  memcpy(&term, &bits, sizeof term);
  sum = term;
  for (int n = 1; n < 18; n++) sum += term *= rest / n;
  return sum;
}

/* The exponent, and the series of 2 atanh((f - 1) / (f + 1)) for the fraction f, from 1 to 2. */
MS_PRIVATE double ms_logarithm(double x) {
  MS_ASSERT(x > 0);
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  const int twos = (int)(bits >> FRACTION_BITS) - EXPONENT_BIAS;
  bits -= (uint64_t)twos << FRACTION_BITS;
  memcpy(&x, &bits, sizeof x);
  const double ratio = (x - 1) / (x + 1);
  double power = 2 * ratio, sum = 0;
  for (int n = 1; n < 36; n += 2) {
    sum += power / n;
    power *= ratio * ratio;
  }
  return sum + twos * LOGARITHM_OF_2;
}

MS_PRIVATE double ms_power(double x, double exponent) {
  return x > 0 ? ms_exponential(exponent * ms_logarithm(x)) : 0;
}

/* The sine of an angle and some quarter turns. */
static double turned_sine(double angle, int quarters) {
  /* A quarter turn in two parts. The first has so few digits that its multiples are exact. */
  static const double quarter = 0x1.921fb544p+0, quarter_rest = 0x1.0b4611a626331p-34;
  const int whole = (int)(angle / quarter);
  const double rest = angle - whole * quarter - whole * quarter_rest;
  quarters += whole;
  /* Taylor's series of the sine of the rest or, after an odd number of quarters, of its cosine. */
  double term = quarters % 2 ? 1 : rest, sum = term;
  for (int n = 3 - quarters % 2; n < 24; n += 2) sum += term *= -rest * rest / (n * (n - 1));
  return quarters % 4 < 2 ? sum : -sum;
}

MS_PRIVATE double ms_sine(double angle) {
  return turned_sine(angle, 0);
}

MS_PRIVATE double ms_cosine(double angle) {
  return turned_sine(angle, 1);
}
