/* The extension's own roots, powers and sines against libm's. */
#include "base/maths.h"

#include <math.h>

#include "replay/reader.h"
#include "support/check.h"
#include "support/replay_files.h"

static void mvf_key_by_libm(int key, char digits[64]) {
  const double a = sqrt(key), b = sqrt(key + 1000), c = sqrt(a + 1000), d = sqrt(b + 1000);
  const double values[] = {cos(c + 1000),       sin(sqrt(b)), cos(c),
                           sin(sqrt(a) + 1000), cos(d),       sin(d)};
  for (int i = 0; i < 6; i++) snprintf(digits + 8 * i, 16, "%08.0f", round(fabs(values[i]) * 1e8));
  digits[48] = 0;
}

TEST(the_keys_that_the_writers_use_have_their_digits) {
  for (int i = 0; i < MVF_KEY_COUNT; i++)
    CHECK(memcmp(ms_mvf_key_digits(MVF_KEYS[i].number).digits, MVF_KEYS[i].digits, 48) == 0);
}

TEST(every_key_of_mvf_has_the_digits_that_libm_gives) {
#ifdef __powerpc__
  skip("libm's sine has an instruction, mffsl, that qemu refuses on 32-bit PowerPC");
  return;
#endif
  for (int key = 0; key < 65536; key++) {
    char digits[64];
    mvf_key_by_libm(key, digits);
    const MsKeyDigits ours = ms_mvf_key_digits(key);
    check(memcmp(ours.digits, digits, sizeof ours.digits) == 0, __FILE__, __LINE__, "key %d", key);
  }
}

TEST(roots_and_powers_are_as_exact_as_a_double_allows) {
  CHECK(ms_square_root(0) == 0 && ms_power(0, 1.7) == 0);
  for (int i = 0; i < 2000; i++) {
    const double x = ldexp(1 + random_below(1000000), random_below(80) - 40);
    trying("%a", x);
    CHECK(fabs(ms_square_root(x) / sqrt(x) - 1) < 3e-16);
    CHECK(fabs(ms_power(x, 1.7) / pow(x, 1.7) - 1) < 1e-13);
  }
}

TEST(exponentials_and_logarithms_are_too) {
  CHECK(ms_exponential(1e9) == ms_exponential(700) && ms_exponential(-1e9) > 0);
  for (int i = 0; i < 2000; i++) {
    const double x = (random_below(1000001) - 500000) / 1000.0;
    trying("%a", x);
    CHECK(fabs(ms_exponential(x) / exp(x) - 1) < 1e-12);
    CHECK(fabs(ms_logarithm(exp(x)) - x) < 1e-12);
  }
}
