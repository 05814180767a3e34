/* Arithmetic on numbers of layouts, far past what a double holds. */
#include "solver/count/frontier.h"
#include "support/check.h"

static MsWeight power_of_two(int exponent) {
  MsWeight power = {1, 0};
  for (int i = 0; i < exponent; i++) power = ms_scale(power, 2);
  return power;
}

TEST(weights_add_and_multiply_across_exponents) {
  for (int small = 0; small < 1100; small += 13) {
    for (int gap = 0; gap < 700; gap += gap < 50 ? 7 : 200) {
      MsWeight a = power_of_two(small), b = power_of_two(small + gap), up = a, down = b;
      ms_add(&up, b);
      ms_add(&down, a);
      double share = ms_share(a, b);
      trying("2^%d and 2^%d", small, small + gap);
      CHECK(ms_share(power_of_two(0), power_of_two(gap)) == share && share > 0);
      CHECK(ms_share(b, up) == 1 / (1 + share) && ms_share(b, down) == 1 / (1 + share));
      CHECK(ms_share(ms_times(a, power_of_two(gap)), b) == 1);
      CHECK(ms_share(ms_scale(b, 1.0 / 1024), b) == 1.0 / 1024);
    }
  }
}

TEST(a_probability_is_0_or_1_only_when_certain) {
  MsWeight zero = {0, 0}, one = {1, 0}, huge = power_of_two(50000);
  CHECK(ms_probability(one, huge) > 0 && ms_probability(one, huge) < 1e-300);
  CHECK(ms_probability(huge, one) < 1 && ms_probability(huge, one) > 1 - 1e-15);
  CHECK(ms_probability(ms_times(zero, huge), one) == 0 &&
        ms_probability(one, ms_scale(huge, 0)) == 1);
  CHECK(ms_probability(huge, huge) == 0.5);
}
