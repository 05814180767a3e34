/* SHA-1, a byte at a time. */
#include "base/sha1.h"

static uint32_t rotate_left(uint32_t word, int bits) {
  return word << bits | word >> (32 - bits);
}

/* The round's function of three words, plus its constant. */
static uint32_t sha1_mix(int round, uint32_t b, uint32_t c, uint32_t d) {
  switch (round / 20) {
  case 0: return ((b & c) | (~b & d)) + 0x5a827999U;
  case 1: return (b ^ c ^ d) + 0x6ed9eba1U;
  case 2: return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdcU;
  default: return (b ^ c ^ d) + 0xca62c1d6U;
  }
}

static void sha1_compress(MsSha1 *hash) {
  uint32_t words[80] = {0}, *state = hash->state;
  for (int i = 0; i < 64; i++) words[i / 4] = words[i / 4] << 8 | hash->block[i];
  for (int i = 16; i < 80; i++)
    words[i] = rotate_left(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
  uint32_t a = state[0], b = state[1], c = state[2], d = state[3], e = state[4];
  for (int round = 0; round < 80; round++) {
    const uint32_t next = rotate_left(a, 5) + sha1_mix(round, b, c, d) + e + words[round];
    e = d;
    d = c;
    c = rotate_left(b, 30);
    b = a;
    a = next;
  }
  const uint32_t sums[] = {a, b, c, d, e};
  for (int i = 0; i < 5; i++) state[i] += sums[i];
}

MS_PRIVATE MsSha1 ms_sha1(void) {
  return (MsSha1){.state = {0x67452301U, 0xefcdab89U, 0x98badcfeU, 0x10325476U, 0xc3d2e1f0U}};
}

MS_PRIVATE void ms_sha1_add(MsSha1 *hash, const void *bytes, size_t size) {
  for (size_t i = 0; i < size; i++) {
    hash->block[hash->size++ % 64] = ((const uint8_t *)bytes)[i];
    if (hash->size % 64 == 0) sha1_compress(hash);
  }
}

MS_PRIVATE void ms_sha1_finish(MsSha1 *hash, uint8_t *digest) {
  const uint64_t bits = hash->size * 8;
  ms_sha1_add(hash, "\x80", 1);
  while (hash->size % 64 != 56) ms_sha1_add(hash, "", 1);
  for (int shift = 56; shift >= 0; shift -= 8)
    ms_sha1_add(hash, &(uint8_t){(uint8_t)(bits >> shift)}, 1);
  for (int i = 0; i < MS_SHA1_SIZE; i++)
    digest[i] = (uint8_t)(hash->state[i / 4] >> (24 - i % 4 * 8));
}
