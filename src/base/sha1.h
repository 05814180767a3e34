/* SHA-1, as in FIPS 180-4. Simon Tatham's Mines masks its layouts with it; nothing is secret. */
#ifndef MS_SHA1_H
#define MS_SHA1_H

#include "base/base.h"

enum { MS_SHA1_SIZE = 20 };

/* A copy of this goes on from the same point. */
typedef struct MsSha1 {
  uint32_t state[5];
  uint8_t block[64];
  uint64_t size;
} MsSha1;

MS_PRIVATE MsSha1 ms_sha1(void);
MS_PRIVATE void ms_sha1_add(MsSha1 *hash, const void *bytes, size_t size);
MS_PRIVATE void ms_sha1_finish(MsSha1 *hash, uint8_t *digest);

#endif
