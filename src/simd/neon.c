/* The kernels for ARM64, where every processor has NEON. */
#include "simd/lanes.h"

#ifdef MS_NEON
#include <arm_neon.h>

MS_INLINE uint8x16_t bit_per_byte_neon(void) {
  return vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U));
}

/* The planes' bits of 16 bytes. */
MS_INLINE uint8x16_t cell_bits_neon(const char *text) {
  static const uint8_t letters[16] = {MS_LETTER_BY_NIBBLE}, bits[16] = {MS_BITS_BY_NIBBLE};
  uint8x16_t bytes = vld1q_u8((const uint8_t *)text), nibbles = vandq_u8(bytes, vdupq_n_u8(15));
  uint8x16_t letter = vceqq_u8(vqtbl1q_u8(vld1q_u8(letters), nibbles), bytes);
  uint8x16_t digit = vcltq_u8(vsubq_u8(bytes, vdupq_n_u8('1')), vdupq_n_u8(8));
  uint8x16_t other = vbslq_u8(digit, vdupq_n_u8(MS_OPEN_BIT), vdupq_n_u8(MS_GUARD_BITS));
  return vbslq_u8(letter, vqtbl1q_u8(vld1q_u8(bits), nibbles), other);
}

static int copy_neon(char *to, const char *text, int size) {
  uint32x4_t others = vdupq_n_u32(0);
  int done = 0;
  for (; done <= size - 16; done += 16) {
    const uint8x16_t is_other = vceqq_u8(cell_bits_neon(text + done), vdupq_n_u8(MS_GUARD_BITS));
    others = vpadalq_u16(others, vpaddlq_u8(vshrq_n_u8(is_other, 7)));
    memcpy(to + done, text + done, 16);
  }
  return (int)vaddvq_u32(others) + ms_copy_bytes(to + done, text + done, size - done);
}

/* One bit of each of 64 bytes, as a word. Pairwise sums stand in for a move-mask. */
MS_INLINE uint64_t collect_neon(const uint8x16_t *bytes, uint8_t bit) {
  uint8x16_t part[4];
  for (int i = 0; i < 4; i++) {
    part[i] = vandq_u8(vtstq_u8(bytes[i], vdupq_n_u8(bit)), bit_per_byte_neon());
  }
  uint8x16_t sums = vpaddq_u8(vpaddq_u8(part[0], part[1]), vpaddq_u8(part[2], part[3]));
  return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}

static int classify_neon(const char *all, int size, const MsPlanes *planes, char *copy) {
  int guards = 0;
  for (int word = 0; 64 * word < size; word++) {
    const char *text = ms_text_of_word(all, size, word, copy);
    uint8x16_t bits[4];
    for (int i = 0; i < 4; i++, text += 16) bits[i] = cell_bits_neon(text);
    planes->mine[word] = collect_neon(bits, MS_MINE_BIT);
    planes->open[word] = collect_neon(bits, MS_OPEN_BIT);
    planes->flag[word] = collect_neon(bits, MS_FLAG_BIT);
    guards += ms_popcount(planes->open[word] & planes->flag[word]);
  }
  return guards;
}

/* 16 bits as 16 bytes of all ones or all zeros. */
MS_INLINE uint8x16_t expand_neon(uint64_t bits) {
  return vtstq_u8(vcombine_u8(vdup_n_u8((uint8_t)bits), vdup_n_u8((uint8_t)(bits >> 8))),
                  bit_per_byte_neon());
}

static void paint_neon(char *text, const MsCodes *codes, int words, char blank) {
  /* A lookup past the table's end leaves the byte as it is. */
  const uint8_t numbers[16] = {(uint8_t)blank, '1', '2', '3', '4', '5', '6'};
  for (int word = 0; word < words; word++, text += 64) {
    const MsCode code = ms_code_of(codes, word);
    if (!ms_coded_cells(code)) continue;
    for (int shift = 0; shift < 64; shift += 16) {
      uint8x16_t number = vandq_u8(expand_neon(code.fours >> shift), vdupq_n_u8(4));
      number = vorrq_u8(number, vandq_u8(expand_neon(code.twos >> shift), vdupq_n_u8(2)));
      number = vsubq_u8(number, expand_neon(code.ones >> shift));
      number = vorrq_u8(number, vceqq_u8(number, vdupq_n_u8(7)));
      uint8_t *bytes = (uint8_t *)text + shift;
      vst1q_u8(bytes, vqtbx1q_u8(vld1q_u8(bytes), vld1q_u8(numbers), number));
    }
  }
}

/* Takes 16 cells at a time. The last 16 overlap those before, so that none is left over. */
static bool gather_neon(char *cells, const char *text, int count, int step, const char *gap) {
  if (count < 16 || (step != 2 && step != 4)) return ms_gather_bytes(cells, text, count, step, gap);
  uint8x16_t difference = vdupq_n_u8(0);
  for (int done = 0; done < count; done += 16) {
    int start = ms_min(done, count - 16);
    const uint8_t *from = (const uint8_t *)text + (ptrdiff_t)start * step;
    if (step == 2) {
      uint8x16x2_t lanes = vld2q_u8(from);
      vst1q_u8((uint8_t *)cells + start, lanes.val[0]);
      difference = vorrq_u8(difference, veorq_u8(lanes.val[1], vdupq_n_u8((uint8_t)gap[0])));
    } else {
      uint8x16x4_t lanes = vld4q_u8(from);
      vst1q_u8((uint8_t *)cells + start, lanes.val[0]);
      for (int k = 1; k < 4; k++) {
        difference = vorrq_u8(difference, veorq_u8(lanes.val[k], vdupq_n_u8((uint8_t)gap[k - 1])));
      }
    }
  }
  return vmaxvq_u8(difference) == 0;
}

static void scatter_neon(char *text, const char *cells, int count, int step) {
  if (count < 16 || step == 3 || step > 4) {
    ms_scatter_bytes(text, cells, count, step);
    return;
  }
  for (int done = 0; done < count; done += 16) {
    int start = ms_min(done, count - 16);
    uint8_t *to = (uint8_t *)text + (ptrdiff_t)start * step;
    uint8x16_t changed = vld1q_u8((const uint8_t *)cells + start), is_kept = vceqzq_u8(changed);
    if (step == 1) {
      vst1q_u8(to, vbslq_u8(is_kept, vld1q_u8(to), changed));
    } else if (step == 2) {
      uint8x16x2_t lanes = vld2q_u8(to);
      lanes.val[0] = vbslq_u8(is_kept, lanes.val[0], changed);
      vst2q_u8(to, lanes);
    } else {
      uint8x16x4_t lanes = vld4q_u8(to);
      lanes.val[0] = vbslq_u8(is_kept, lanes.val[0], changed);
      vst4q_u8(to, lanes);
    }
  }
}

MS_DEFINE_WORD_KERNELS(static, neon)

MS_PRIVATE const MsKernels *ms_neon_kernels(void) {
  static const MsKernels kernels = {"neon",     MS_WORD_KERNELS(neon), copy_neon,   classify_neon,
                                    paint_neon, gather_neon,           scatter_neon};
  return &kernels;
}

#endif
