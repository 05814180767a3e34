/*
 * The kernels for x86-64: SSE2, which every such processor has, AVX2 and AVX-512. Only the
 * functions marked with a target use newer instructions, so that one binary runs everywhere.
 */
#include "simd/lanes.h"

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

MS_INLINE __m128i is_digit_sse2(__m128i bytes) {
  return _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(127 - '8')), _mm_set1_epi8(127 - 8));
}

static int copy_sse2(char *to, const char *text, int size) {
  __m128i cells = _mm_setzero_si128();
  int done = 0;
  for (; done <= size - 16; done += 16) {
    const __m128i bytes = load_sse2(text + done);
    const __m128i is_cell = is_digit_sse2(bytes) | equal_sse2(bytes, MS_CELL_SAFE) |
                            equal_sse2(bytes, MS_CELL_MINE) | equal_sse2(bytes, MS_CELL_BLANK) |
                            equal_sse2(bytes, MS_CELL_FLAG) | equal_sse2(bytes, MS_CELL_EXPLODED) |
                            equal_sse2(bytes, MS_CELL_WRONG_FLAG);
    store_sse2(to + done, bytes);
    cells += _mm_sad_epu8(is_cell & _mm_set1_epi8(1), _mm_setzero_si128());
  }
  return done - (int)(cells[0] + cells[1]) + ms_copy_bytes(to + done, text + done, size - done);
}

static int classify_sse2(const char *all, int size, const MsPlanes *planes, char *copy) {
  int guards = 0;
  for (int word = 0; 64 * word < size; word++) {
    const char *text = ms_text_of_word(all, size, word, copy);
    uint64_t mine = 0, closed = 0, unflagged = 0;
    for (int shift = 0; shift < 64; shift += 16, text += 16) {
      __m128i bytes = load_sse2(text);
      __m128i m = equal_sse2(bytes, MS_CELL_MINE), f = equal_sse2(bytes, MS_CELL_FLAG),
              x = equal_sse2(bytes, MS_CELL_EXPLODED);
      __m128i hidden = m | equal_sse2(bytes, MS_CELL_SAFE);
      __m128i digit = is_digit_sse2(bytes);
      mine |= top_bits_sse2(m | f | x) << shift;
      closed |= top_bits_sse2(hidden | f | equal_sse2(bytes, MS_CELL_WRONG_FLAG)) << shift;
      unflagged |= top_bits_sse2(hidden | x | digit | equal_sse2(bytes, MS_CELL_BLANK)) << shift;
    }
    planes->mine[word] = mine;
    planes->open[word] = ~closed;
    planes->flag[word] = ~unflagged;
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

static void paint_sse2(char *text, const MsCodes *codes, int words, char blank) {
  for (int word = 0; word < words; word++, text += 64) {
    const MsCode code = ms_code_of(codes, word);
    if (!ms_coded_cells(code)) continue;
    for (int shift = 0; shift < 64; shift += 16) {
      __m128i ones = expand_sse2(code.ones >> shift), twos = expand_sse2(code.twos >> shift),
              fours = expand_sse2(code.fours >> shift);
      __m128i number =
          (ones & _mm_set1_epi8(1)) | (twos & _mm_set1_epi8(2)) | (fours & _mm_set1_epi8(4));
      __m128i is_blank = equal_sse2(number, 0), is_kept = ones & twos & fours;
      __m128i cell =
          ((number | _mm_set1_epi8('0')) & ~is_blank) | (_mm_set1_epi8(blank) & is_blank);
      store_sse2(text + shift, (cell & ~is_kept) | (load_sse2(text + shift) & is_kept));
    }
  }
}

/* Takes 16 cells at a time. The last 16 overlap those before, so that none is left over. */
static bool gather_sse2(char *cells, const char *text, int count, int step, const char *gap) {
  if (count < 16 || (step != 2 && step != 4)) return ms_gather_bytes(cells, text, count, step, gap);
  /* A lane is a cell and its gap. */
  __m128i cell = step == 2 ? _mm_set1_epi16(0xff) : _mm_set1_epi32(0xff);
  __m128i gaps =
      step == 2
          ? _mm_set1_epi16((short)((uint8_t)gap[0] << 8))
          : _mm_set1_epi32((int)((uint32_t)(uint8_t)gap[0] << 8 | (uint32_t)(uint8_t)gap[1] << 16 |
                                 (uint32_t)(uint8_t)gap[2] << 24));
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

MS_INLINE void overlay_sse2(char *text, __m128i cells) {
  store_sse2(text, cells | (load_sse2(text) & equal_sse2(cells, 0)));
}

static void scatter_sse2(char *text, const char *cells, int count, int step) {
  if (count < 16 || step == 3 || step > 4) {
    ms_scatter_bytes(text, cells, count, step);
    return;
  }
  const __m128i zero = _mm_setzero_si128();
  for (int done = 0; done < count; done += 16) {
    int start = ms_min(done, count - 16);
    char *to = text + (ptrdiff_t)start * step;
    __m128i all = load_sse2(cells + start), low = _mm_unpacklo_epi8(all, zero),
            high = _mm_unpackhi_epi8(all, zero);
    if (step == 1) {
      overlay_sse2(to, all);
    } else if (step == 2) {
      overlay_sse2(to, low);
      overlay_sse2(to + 16, high);
    } else {
      overlay_sse2(to, _mm_unpacklo_epi16(low, zero));
      overlay_sse2(to + 16, _mm_unpackhi_epi16(low, zero));
      overlay_sse2(to + 32, _mm_unpacklo_epi16(high, zero));
      overlay_sse2(to + 48, _mm_unpackhi_epi16(high, zero));
    }
  }
}

MS_DEFINE_WORD_KERNELS(static, sse2)

MS_PRIVATE const MsKernels *ms_sse2_kernels(void) {
  static const MsKernels kernels = {"sse2",     MS_WORD_KERNELS(sse2), copy_sse2,   classify_sse2,
                                    paint_sse2, gather_sse2,           scatter_sse2};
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

TARGET_AVX2 MS_INLINE __m256i is_letter_avx2(__m256i bytes) {
  static const uint8_t letters[16] = {MS_LETTER_BY_NIBBLE};
  return _mm256_cmpeq_epi8(look_up_avx2(letters, bytes), bytes);
}

TARGET_AVX2 MS_INLINE __m256i is_digit_avx2(__m256i bytes) {
  return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(127 - '8')),
                           _mm256_set1_epi8(127 - 8));
}

/* Copies 32 bytes, and gives a bit for each that is a cell. */
TARGET_AVX2 MS_INLINE unsigned copy_vector_avx2(char *to, const char *text) {
  const __m256i bytes = load_avx2(text);
  _mm256_storeu_si256((void *)to, bytes);
  return (unsigned)_mm256_movemask_epi8(is_letter_avx2(bytes) | is_digit_avx2(bytes));
}

/* The last 32 bytes overlap those before, so that none is left over. */
TARGET_AVX2 static int copy_avx2(char *to, const char *text, int size) {
  if (size < 32) return ms_copy_bytes(to, text, size);
  const ptrdiff_t last = size - 32;
  ptrdiff_t done = 0;
  int cells = 0;
  for (; done < last; done += 32)
    cells += __builtin_popcount(copy_vector_avx2(to + done, text + done));
  return size - cells -
         __builtin_popcount(copy_vector_avx2(to + last, text + last) >> (done - last));
}

/* The planes' bits of 32 bytes. */
TARGET_AVX2 MS_INLINE __m256i cell_bits_avx2(const char *text) {
  static const uint8_t bits[16] = {MS_BITS_BY_NIBBLE};
  __m256i bytes = load_avx2(text), guard = _mm256_set1_epi8(MS_GUARD_BITS);
  __m256i flipped =
      _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(load_sse2(bits)) ^ guard, bytes);
  return (flipped & is_letter_avx2(bytes)) | (is_digit_avx2(bytes) & _mm256_set1_epi8(MS_FLAG_BIT));
}

TARGET_AVX2 MS_INLINE uint64_t top_bits_avx2(__m256i low, __m256i high) {
  return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

TARGET_AVX2 MS_INLINE int classify_word_avx2(const char *text, MsPlanes planes, ptrdiff_t word) {
  __m256i low = cell_bits_avx2(text), high = cell_bits_avx2(text + 32);
  uint64_t closed = top_bits_avx2(_mm256_add_epi8(low, low), _mm256_add_epi8(high, high));
  uint64_t unflagged = top_bits_avx2(_mm256_slli_epi16(low, 2), _mm256_slli_epi16(high, 2));
  planes.mine[word] = top_bits_avx2(low, high);
  planes.open[word] = ~closed;
  planes.flag[word] = ~unflagged;
  return __builtin_popcountll(~(closed | unflagged));
}

/* Asking at each word whether to copy it, and whether it is the last, would take a tenth longer. */
TARGET_AVX2 static int classify_avx2(const char *all, int size, const MsPlanes *planes,
                                     char *copy) {
  const MsPlanes to = *planes;
  const int uncopied = copy ? 0 : size / 64;
  int guards = 0;
  for (ptrdiff_t word = 0; word < uncopied; word++)
    guards += classify_word_avx2(all + 64 * word, to, word);
  for (int word = uncopied; 64 * word < size; word++)
    guards += classify_word_avx2(ms_text_of_word(all, size, word, copy), to, word);
  return guards;
}

/* Half a word of a block as 32 bytes, each of which is 0 or a value. */
TARGET_AVX2 MS_INLINE __m256i expand_avx2(const uint64_t *block, int half, char value) {
  const long long each_byte = 0x0101010101010101;
  const __m256i source = _mm256_setr_epi64x(0, each_byte, 2 * each_byte, 3 * each_byte),
                bit = _mm256_set1_epi64x(BIT_PER_BYTE);
  int bits;
  memcpy(&bits, (const char *)block + 4 * half, sizeof bits);
  const __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(bits), source);
  /* The top bit of a byte counts as a minus, so the value is negated for it beforehand. */
  return _mm256_sign_epi8(_mm256_sign_epi8(_mm256_set1_epi8(value), bit), bytes & bit);
}

TARGET_AVX2 static void paint_avx2(char *text, const MsCodes *codes, int words, char blank) {
  /* The cell for each code. That for nothing has its top bit set, which keeps the old byte. */
  const __m256i cells = _mm256_set1_epi64x((long long)(0xff36353433323100U | (uint8_t)blank));
  for (; words > 0; words -= MS_BLOCK, codes++) {
    const int halves = 2 * ms_min(words, MS_BLOCK);
    for (int half = 0; half < halves; half++, text += 32) {
      const __m256i cell = _mm256_shuffle_epi8(cells, expand_avx2(codes->ones, half, 1) |
                                                          expand_avx2(codes->twos, half, 2) |
                                                          expand_avx2(codes->fours, half, 4));
      _mm256_storeu_si256((void *)text, _mm256_blendv_epi8(cell, load_avx2(text), cell));
    }
  }
}

MS_DEFINE_WORD_KERNELS(TARGET_AVX2 static, avx2)

MS_PRIVATE const MsKernels *ms_avx2_kernels(void) {
  static const MsKernels kernels = {"avx2",     MS_WORD_KERNELS(avx2), copy_avx2,   classify_avx2,
                                    paint_avx2, gather_sse2,           scatter_sse2};
  return &kernels;
}

/* Here a mask is a word of a plane as it stands, which makes a click up to a tenth faster. */
/* These versions of clang have a switch of its own for the 512 bits, which zig turns off. */
#if defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ >= 18 &&            \
    __clang_major__ <= 21
#define WIDE_REGISTERS ",evex512"
#else
#define WIDE_REGISTERS ""
#endif
#define TARGET_AVX512                                                                              \
  __attribute__((target("avx512vbmi,avx512dq,avx512bw,avx512vl,bmi,bmi2,popcnt" WIDE_REGISTERS)))

TARGET_AVX512 MS_INLINE __m512i table_avx512(const uint8_t *table) {
  return _mm512_broadcast_i32x4(load_sse2(table));
}

TARGET_AVX512 static int classify_avx512(const char *all, int size, const MsPlanes *planes,
                                         char *copy) {
  static const uint8_t letters[16] = {MS_LETTER_BY_NIBBLE}, bits[16] = {MS_BITS_BY_NIBBLE};
  uint64_t *mine = planes->mine, *open = planes->open, *flag = planes->flag;
  int guards = 0;
  for (int word = 0; 64 * word < size; word++) {
    const char *text = ms_text_of_word(all, size, word, copy);
    __m512i bytes = _mm512_loadu_si512(text);
    __mmask64 is_letter =
        _mm512_cmpeq_epi8_mask(_mm512_shuffle_epi8(table_avx512(letters), bytes), bytes);
    uint64_t is_digit =
        _mm512_cmplt_epu8_mask(_mm512_sub_epi8(bytes, _mm512_set1_epi8('1')), _mm512_set1_epi8(8));
    __m512i cells = _mm512_mask_shuffle_epi8(_mm512_set1_epi8(MS_GUARD_BITS), is_letter,
                                             table_avx512(bits), bytes);
    mine[word] = _mm512_movepi8_mask(cells);
    open[word] = _mm512_test_epi8_mask(cells, _mm512_set1_epi8(MS_OPEN_BIT));
    flag[word] = _mm512_test_epi8_mask(cells, _mm512_set1_epi8(MS_FLAG_BIT)) & ~is_digit;
    guards += __builtin_popcountll(~(is_letter | is_digit));
  }
  return guards;
}

TARGET_AVX512 static void paint_avx512(char *text, const MsCodes *codes, int words, char blank) {
  const __m512i cells = _mm512_set1_epi64((long long)(0x0036353433323100U | (uint8_t)blank));
  for (int word = 0; word < words; word++, text += 64) {
    const MsCode code = ms_code_of(codes, word);
    __m512i number = _mm512_maskz_mov_epi8(code.ones, _mm512_set1_epi8(1)) |
                     _mm512_maskz_mov_epi8(code.twos, _mm512_set1_epi8(2)) |
                     _mm512_maskz_mov_epi8(code.fours, _mm512_set1_epi8(4));
    _mm512_mask_storeu_epi8(text, ms_coded_cells(code), _mm512_shuffle_epi8(cells, number));
  }
}

MS_DEFINE_WORD_KERNELS(TARGET_AVX512 static, avx512)

MS_PRIVATE const MsKernels *ms_avx512_kernels(void) {
  static const MsKernels kernels = {
      "avx512",    MS_WORD_KERNELS(avx512), copy_avx2, classify_avx512, paint_avx512, gather_sse2,
      scatter_sse2};
  return &kernels;
}

#endif
