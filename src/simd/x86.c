/*
 * The conversions for x86-64: SSE2, which every such processor has, and AVX2. Only the functions
 * marked TARGET_AVX2 use newer instructions, so that one binary runs everywhere.
 */
#include "simd/kernels.h"

#ifdef MS_X86_64
#include <immintrin.h>

#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

/* A different bit in each of eight bytes. */
#define BIT_PER_BYTE ((long long)0x8040201008040201U)

MS_INLINE __m128i load_sse2(const void *bytes) {
  return _mm_loadu_si128(bytes);
}

MS_INLINE void store_sse2(void *bytes, __m128i value) {
  _mm_storeu_si128(bytes, value);
}

MS_INLINE __m128i equal_sse2(__m128i bytes, char value) {
  return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(value));
}

MS_INLINE uint64_t top_bits_sse2(__m128i bytes) {
  return (unsigned)_mm_movemask_epi8(bytes);
}

static int classify_sse2(const char *text, const MsBoard *board, int first, int end) {
  int guards = 0;
  for (int word = first; word < end; word++) {
    uint64_t mine = 0, closed = 0, unflagged = 0;
    for (int shift = 0; shift < 64; shift += 16, text += 16) {
      __m128i bytes = load_sse2(text);
      __m128i m = equal_sse2(bytes, MS_CELL_MINE), f = equal_sse2(bytes, MS_CELL_FLAG),
              x = equal_sse2(bytes, MS_CELL_EXPLODED);
      __m128i hidden = m | equal_sse2(bytes, MS_CELL_SAFE);
      __m128i digit =
          _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(127 - '8')), _mm_set1_epi8(127 - 8));
      mine |= top_bits_sse2(m | f | x) << shift;
      closed |= top_bits_sse2(hidden | f | equal_sse2(bytes, MS_CELL_WRONG_FLAG)) << shift;
      unflagged |= top_bits_sse2(hidden | x | digit | equal_sse2(bytes, MS_CELL_BLANK)) << shift;
    }
    board->mine[word] = mine;
    board->open[word] = ~closed;
    board->flag[word] = ~unflagged;
    guards += ms_popcount(~(closed | unflagged));
  }
  return guards;
}

/* 16 bits as 16 bytes of all ones or all zeros. */
MS_INLINE __m128i expand_sse2(uint64_t bits) {
  __m128i bytes = _mm_cvtsi32_si128((int)(bits & 0xffff));
  bytes = _mm_unpacklo_epi8(bytes, bytes);
  bytes = _mm_shuffle_epi32(_mm_unpacklo_epi16(bytes, bytes), 0x50);
  return _mm_cmpeq_epi8(bytes & _mm_set1_epi64x(BIT_PER_BYTE), _mm_set1_epi64x(BIT_PER_BYTE));
}

static void paint_sse2(char *text, const MsBoard *board, const uint64_t *cells, int first,
                       int end) {
  for (int word = first; word < end; word++, text += 64) {
    if (!cells[word]) continue;
    MsAdjacent adjacent = ms_adjacent_word(board->mine + word, board->stride);
    for (int shift = 0; shift < 64; shift += 16) {
      __m128i count = _mm_setzero_si128();
      for (int k = 3; k >= 0; k--) {
        count = _mm_sub_epi8(_mm_add_epi8(count, count), expand_sse2(adjacent.digit[k] >> shift));
      }
      __m128i blank = equal_sse2(count, 0) & _mm_set1_epi8(MS_CELL_BLANK - '0');
      __m128i number = _mm_add_epi8(count | blank, _mm_set1_epi8('0'));
      __m128i chosen = expand_sse2(cells[word] >> shift);
      store_sse2(text + shift, (number & chosen) | (load_sse2(text + shift) & ~chosen));
    }
  }
}

/* Takes 16 cells at a time. The last 16 overlap those before, so that none is left over. */
static bool gather_sse2(char *cells, const char *text, int count, int step, const char *gap) {
  if (count < 16 || (step != 2 && step != 4)) return ms_gather_bytes(cells, text, count, step, gap);
  /* A lane is a cell and its gap. */
  __m128i cell = step == 2 ? _mm_set1_epi16(0xff) : _mm_set1_epi32(0xff);
  __m128i gaps = step == 2 ? _mm_set1_epi16((short)(gap[0] << 8))
                           : _mm_set1_epi32(gap[0] << 8 | gap[1] << 16 | gap[2] << 24);
  __m128i difference = _mm_setzero_si128();
  for (int done = 0; done < count; done += 16) {
    int start = ms_min(done, count - 16);
    const char *from = text + (ptrdiff_t)start * step;
    __m128i a = load_sse2(from), b = load_sse2(from + 16);
    difference |= (a ^ gaps) | (b ^ gaps);
    if (step == 4) {
      __m128i c = load_sse2(from + 32), d = load_sse2(from + 48);
      difference |= (c ^ gaps) | (d ^ gaps);
      a = _mm_packs_epi32(a & cell, b & cell);
      b = _mm_packs_epi32(c & cell, d & cell);
    } else {
      a &= cell;
      b &= cell;
    }
    store_sse2(cells + start, _mm_packus_epi16(a, b));
  }
  return top_bits_sse2(equal_sse2(difference & ~cell, 0)) == 0xffff;
}

MS_PRIVATE const MsKernels *ms_sse2_kernels(void) {
  static const MsKernels kernels = {"sse2", classify_sse2, paint_sse2, gather_sse2};
  return &kernels;
}

#endif

#ifdef MS_AVX2

TARGET_AVX2 MS_INLINE __m256i load_avx2(const void *bytes) {
  return _mm256_loadu_si256(bytes);
}

TARGET_AVX2 MS_INLINE __m256i look_up_avx2(const void *table, __m256i nibbles) {
  return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_sse2(table)), nibbles);
}

/* The planes' bits of 32 bytes. */
TARGET_AVX2 MS_INLINE __m256i cell_bits_avx2(const char *text) {
  static const uint8_t letters[16] = {MS_LETTER_BY_NIBBLE}, bits[16] = {MS_BITS_BY_NIBBLE};
  __m256i bytes = load_avx2(text), guard = _mm256_set1_epi8(MS_GUARD_BITS);
  __m256i letter = _mm256_cmpeq_epi8(look_up_avx2(letters, bytes), bytes);
  __m256i digit = _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(127 - '8')),
                                    _mm256_set1_epi8(127 - 8));
  __m256i flipped =
      _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_sse2(bits)) ^ guard, bytes);
  return (flipped & letter) | (digit & _mm256_set1_epi8(MS_FLAG_BIT));
}

TARGET_AVX2 MS_INLINE uint64_t top_bits_avx2(__m256i low, __m256i high) {
  return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

TARGET_AVX2 static int classify_avx2(const char *text, const MsBoard *board, int first, int end) {
  uint64_t *mine = board->mine, *open = board->open, *flag = board->flag;
  int guards = 0;
  for (int word = first; word < end; word++, text += 64) {
    __m256i low = cell_bits_avx2(text), high = cell_bits_avx2(text + 32);
    uint64_t closed = top_bits_avx2(_mm256_add_epi8(low, low), _mm256_add_epi8(high, high));
    uint64_t unflagged = top_bits_avx2(_mm256_slli_epi16(low, 2), _mm256_slli_epi16(high, 2));
    mine[word] = top_bits_avx2(low, high);
    open[word] = ~closed;
    flag[word] = ~unflagged;
    guards += __builtin_popcountll(~(closed | unflagged));
  }
  return guards;
}

/* The low or high 32 bits of a word as 32 bytes of all ones or all zeros. */
TARGET_AVX2 MS_INLINE __m256i expand_avx2(uint64_t word, int half) {
  const long long each_byte = 0x0101010101010101, base = each_byte * 4 * half;
  __m256i source =
      _mm256_setr_epi64x(base, base + each_byte, base + 2 * each_byte, base + 3 * each_byte);
  __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)word), source);
  __m256i bit = _mm256_set1_epi64x(BIT_PER_BYTE);
  return _mm256_cmpeq_epi8(bytes & bit, bit);
}

TARGET_AVX2 MS_INLINE void paint_half_avx2(char *text, MsAdjacent adjacent, uint64_t cells,
                                           int half) {
  static const char numbers[16] = MS_NUMBER_CELLS;
  __m256i count = (expand_avx2(adjacent.digit[0], half) & _mm256_set1_epi8(1)) |
                  (expand_avx2(adjacent.digit[1], half) & _mm256_set1_epi8(2));
  if ((adjacent.digit[2] | adjacent.digit[3]) & cells) {
    count |= (expand_avx2(adjacent.digit[2], half) & _mm256_set1_epi8(4)) |
             (expand_avx2(adjacent.digit[3], half) & _mm256_set1_epi8(8));
  }
  __m256i painted =
      _mm256_blendv_epi8(load_avx2(text), look_up_avx2(numbers, count), expand_avx2(cells, half));
  _mm256_storeu_si256((void *)text, painted);
}

TARGET_AVX2 static void paint_avx2(char *text, const MsBoard *board, const uint64_t *cells,
                                   int first, int end) {
  const uint64_t *mine = board->mine;
  const int stride = board->stride;
  for (int word = first; word < end; word++, text += 64) {
    uint64_t chosen = cells[word];
    if (!chosen) continue;
    if (chosen == UINT64_MAX && !ms_is_near_mines(mine + word, stride)) {
      memset(text, MS_CELL_BLANK, 64);
      continue;
    }
    MsAdjacent adjacent = ms_adjacent_word(mine + word, stride);
    paint_half_avx2(text, adjacent, chosen, 0);
    paint_half_avx2(text + 32, adjacent, chosen, 1);
  }
}

MS_PRIVATE const MsKernels *ms_avx2_kernels(void) {
  static const MsKernels kernels = {"avx2", classify_avx2, paint_avx2, gather_sse2};
  return &kernels;
}

#endif
