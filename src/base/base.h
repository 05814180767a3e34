/* What every file needs: linkage, compiler hints and arithmetic on words of 64 cells. */
#ifndef MS_BASE_H
#define MS_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Marks a function that files share. The amalgamation defines it as static. */
#ifndef MS_PRIVATE
#define MS_PRIVATE
#endif

#ifdef __GNUC__
#if defined(__wasm__) && defined(__OPTIMIZE_SIZE__)
#define MS_INLINE static inline __attribute__((unused))
#else
#define MS_INLINE static inline __attribute__((always_inline, unused))
#endif
#define MS_OUT_OF_LINE static __attribute__((noinline))
#define MS_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#define MS_UNROLL _Pragma("GCC unroll 8")
#else
#define MS_INLINE static inline
#define MS_OUT_OF_LINE static
#define MS_PRINTF(position)
#define MS_UNROLL
#endif

/* States an invariant. It is checked under the sanitizers and fuzzers, and costs nothing else. */
#ifdef MS_ASSERTIONS
#include <assert.h>
#define MS_ASSERT(holds) assert(holds)
#else
#define MS_ASSERT(holds) ((void)sizeof(holds))
#endif

#define MS_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Bytes that need not end in a NUL. */
typedef struct MsText {
  const char *bytes;
  size_t size;
} MsText;

MS_INLINE MsText ms_span(const char *start, const char *end) {
  MS_ASSERT(start <= end);
  return (MsText){start, (size_t)(end - start)};
}

MS_INLINE const char *ms_text_end(MsText text) {
  return text.bytes + text.size;
}

MS_INLINE int ms_min(int a, int b) {
  return a < b ? a : b;
}

MS_INLINE int ms_max(int a, int b) {
  return a > b ? a : b;
}

MS_INLINE int ms_popcount(uint64_t word) {
  word -= word >> 1 & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
  return (int)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* The place of the lowest set bit. word is not 0. */
MS_INLINE int ms_lowest_bit(uint64_t word) {
  MS_ASSERT(word != 0);
#ifdef __GNUC__
  return __builtin_ctzll(word);
#else
  return ms_popcount(~word & (word - 1));
#endif
}

/* A plane is an array of words with a bit for each cell. Places in its margin are negative. */
MS_INLINE uint64_t ms_bit(int place) {
  return (uint64_t)1 << (place & 63);
}

MS_INLINE bool ms_test(const uint64_t *plane, int place) {
  return plane[place >> 6] >> (place & 63) & 1;
}

MS_INLINE void ms_flip(uint64_t *plane, int place) {
  plane[place >> 6] ^= ms_bit(place);
}

/* The 64 bits that start offset places after the first bit of *word. */
MS_INLINE uint64_t ms_window(const uint64_t *word, int offset) {
  const uint64_t *pair = word + (offset >> 6);
  return pair[0] >> (offset & 63) | pair[1] << 1 << (~offset & 63);
}

#endif
