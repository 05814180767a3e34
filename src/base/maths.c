/* Roots, powers and sines from the four operations alone, so every platform gets the same bits. */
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

/* The binary digits of the exponent's fraction stand for x to the 1/2, to the 1/4 and so on. */
MS_PRIVATE double ms_power(double x, double exponent) {
  double power = 1, fraction = exponent - (int)exponent;
  for (int i = 0; i < (int)exponent; i++) power *= x;
  while (fraction > 0) {
    x = ms_square_root(x);
    fraction *= 2;
    if (fraction < 1) continue;
    power *= x;
    fraction -= 1;
  }
  return power;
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
