/* The kernels for any processor, and the choice among the sets. */
#include "simd/lanes.h"

MS_DEFINE_WORD_KERNELS(static, portable)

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

MS_PRIVATE int ms_copy_bytes(char *to, const char *text, int size) {
  int others = 0;
  for (int i = 0; i < size; i++) others += !bits_by_byte[(uint8_t)(to[i] = text[i])];
  return others;
}

/* The top bits of eight bytes, as one byte. */
MS_INLINE uint64_t top_bits(uint64_t bytes) {
  return (bytes & 0x8080808080808080U) * 0x0002040810204081U >> 56;
}

static int classify_portable(const char *all, int size, const MsPlanes *planes, char *copy) {
  int guards = 0;
  for (int word = 0; 64 * word < size; word++) {
    const char *text = ms_text_of_word(all, size, word, copy);
    uint64_t mine = 0, closed = 0, unflagged = 0;
    for (int shift = 0; shift < 64; shift += 8, text += 8) {
      uint64_t bytes = 0;
      for (int i = 0; i < 8; i++) bytes |= (uint64_t)bits_by_byte[(uint8_t)text[i]] << 8 * i;
      mine |= top_bits(bytes) << shift;
      closed |= top_bits(bytes << 1) << shift;
      unflagged |= top_bits(bytes << 2) << shift;
    }
    planes->mine[word] = mine;
    planes->open[word] = ~closed;
    planes->flag[word] = ~unflagged;
    guards += ms_popcount(planes->open[word] & planes->flag[word]);
  }
  return guards;
}

static void paint_portable(char *text, const MsCodes *codes, int words, char blank) {
  for (int word = 0; word < words; word++, text += 64) {
    const MsCode code = ms_code_of(codes, word);
    for (uint64_t left = ms_coded_cells(code); left; left &= left - 1) {
      int bit = ms_lowest_bit(left);
      int number = (int)((code.ones >> bit & 1) | (code.twos >> bit & 1) << 1 |
                         (code.fours >> bit & 1) << 2);
      text[bit] = (char)(number ? '0' + number : blank);
    }
  }
}

MS_INLINE uint64_t load_bytes(const char *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

/* Comparing gaps eight bytes at a time takes two fifths off a click on indented JSON. */
MS_PRIVATE bool ms_gather_bytes(char *cells, const char *text, int count, int step,
                                const char *gap) {
  if (step == 1) {
    memcpy(cells, text, (size_t)count);
    return true;
  }
  const int size = step - 1;
  uint64_t difference = 0;
  int i = 0;
  if (size >= 8) {
    const uint64_t first = load_bytes(gap), last = load_bytes(gap + size - 8);
    for (; i < count; i++, text += step) {
      cells[i] = text[0];
      difference |= (load_bytes(text + 1) ^ first) | (load_bytes(text + step - 8) ^ last);
      for (int k = 8; k < size - 8; k += 8)
        difference |= load_bytes(text + 1 + k) ^ load_bytes(gap + k);
    }
  } else if (count > 5) {
    static const char ones_then_zeros[16] = "\xff\xff\xff\xff\xff\xff\xff\xff";
    const uint64_t first = load_bytes(text + 1), in_gap = load_bytes(ones_then_zeros + 8 - size);
    for (; i < count - 5; i++, text += step) {
      cells[i] = text[0];
      difference |= load_bytes(text + 1) ^ first;
    }
    difference = (difference | (load_bytes(text + 1) ^ first)) & in_gap;
  }
  for (; i < count; i++, text += step) {
    cells[i] = text[0];
    for (int k = 0; k < size; k++) difference |= (uint8_t)(text[k + 1] ^ gap[k]);
  }
  return difference == 0;
}

MS_PRIVATE void ms_scatter_bytes(char *text, const char *cells, int count, int step) {
  char unused;
  for (int i = 0; i < count; i++, text += step) *(cells[i] ? text : &unused) = cells[i];
}

MS_PRIVATE const MsKernels *ms_kernels(int rank) {
  static const MsKernels portable = {
      "portable",     MS_WORD_KERNELS(portable), ms_copy_bytes,   classify_portable,
      paint_portable, ms_gather_bytes,           ms_scatter_bytes};
#ifdef MS_AVX2
  const MsVectors vectors = ms_x86_vectors();
  if (vectors >= MS_AVX512_VECTORS && rank-- == 0) return ms_avx512_kernels();
  if (vectors >= MS_AVX2_VECTORS && rank-- == 0) return ms_avx2_kernels();
#endif
#if defined(MS_X86_64)
  if (rank-- == 0) return ms_sse2_kernels();
#elif defined(MS_NEON)
  if (rank-- == 0) return ms_neon_kernels();
#elif defined(MS_WASM)
  /* A module that loads at all can run these, so it need not carry the portable ones. */
  if (rank >= 0) return rank == 0 ? ms_wasm_kernels() : NULL;
#endif
  return rank == 0 ? &portable : NULL;
}
