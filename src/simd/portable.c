/* The conversions in portable C, and the choice among the sets. */
#include "simd/kernels.h"

/* Stored with the guard's bits flipped, so that every byte not listed is a guard. */
#define CELL_BITS(bits) ((bits) ^ MS_GUARD_BITS)
static const uint8_t bits_by_byte[256] = {[MS_CELL_SAFE] = CELL_BITS(0),
                                          [MS_CELL_MINE] = CELL_BITS(MS_MINE_BIT),
                                          [MS_CELL_WRONG_FLAG] = CELL_BITS(MS_FLAG_BIT),
                                          [MS_CELL_FLAG] = CELL_BITS(MS_MINE_BIT | MS_FLAG_BIT),
                                          [MS_CELL_BLANK] = CELL_BITS(MS_OPEN_BIT),
                                          [MS_CELL_EXPLODED] = CELL_BITS(MS_MINE_BIT | MS_OPEN_BIT),
                                          ['1'] = CELL_BITS(MS_OPEN_BIT),
                                          ['2'] = CELL_BITS(MS_OPEN_BIT),
                                          ['3'] = CELL_BITS(MS_OPEN_BIT),
                                          ['4'] = CELL_BITS(MS_OPEN_BIT),
                                          ['5'] = CELL_BITS(MS_OPEN_BIT),
                                          ['6'] = CELL_BITS(MS_OPEN_BIT),
                                          ['7'] = CELL_BITS(MS_OPEN_BIT),
                                          ['8'] = CELL_BITS(MS_OPEN_BIT)};

/* The top bits of eight bytes, as one byte. */
MS_INLINE uint64_t top_bits(uint64_t bytes) {
  return (bytes & 0x8080808080808080U) * 0x0002040810204081U >> 56;
}

static int classify_portable(const char *text, const MsBoard *board, int first, int end) {
  int guards = 0;
  for (int word = first; word < end; word++) {
    uint64_t mine = 0, closed = 0, unflagged = 0;
    for (int shift = 0; shift < 64; shift += 8, text += 8) {
      uint64_t bytes = 0;
      for (int i = 0; i < 8; i++) bytes |= (uint64_t)bits_by_byte[(uint8_t)text[i]] << 8 * i;
      mine |= top_bits(bytes) << shift;
      closed |= top_bits(bytes << 1) << shift;
      unflagged |= top_bits(bytes << 2) << shift;
    }
    board->mine[word] = mine;
    board->open[word] = ~closed;
    board->flag[word] = ~unflagged;
    guards += ms_popcount(ms_guards(board, word));
  }
  return guards;
}

static void paint_portable(char *text, const MsBoard *board, const uint64_t *cells, int first,
                           int end) {
  for (int word = first; word < end; word++, text += 64) {
    if (!cells[word]) continue;
    MsAdjacent adjacent = ms_adjacent_word(board->mine + word, board->stride);
    for (uint64_t left = cells[word]; left; left &= left - 1) {
      int bit = ms_lowest_bit(left), count = 0;
      for (int k = 0; k < 4; k++) count |= (int)(adjacent.digit[k] >> bit & 1) << k;
      text[bit] = ms_number_cell(count);
    }
  }
}

MS_PRIVATE bool ms_gather_bytes(char *cells, const char *text, int count, int step,
                                const char *gap) {
  if (step == 1) {
    memcpy(cells, text, (size_t)count);
    return true;
  }
  int difference = 0;
  for (int i = 0; i < count; i++, text += step) {
    cells[i] = text[0];
    for (int k = 1; k < step; k++) difference |= text[k] ^ gap[k - 1];
  }
  return difference == 0;
}

MS_PRIVATE const MsKernels *ms_kernels(int rank) {
  static const MsKernels portable = {"portable", classify_portable, paint_portable,
                                     ms_gather_bytes};
#ifdef MS_AVX2
  bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  if (has_avx2 && rank-- == 0) return ms_avx2_kernels();
#endif
#if defined(MS_X86_64)
  if (rank-- == 0) return ms_sse2_kernels();
#elif defined(MS_NEON)
  if (rank-- == 0) return ms_neon_kernels();
#endif
  return rank == 0 ? &portable : NULL;
}
