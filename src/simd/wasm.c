/* The kernels for WebAssembly's vector instructions. */
#include "simd/lanes.h"

#ifdef MS_WASM
#include <wasm_simd128.h>

/* The planes' bits of 16 bytes. */
MS_INLINE v128_t cell_bits_wasm(const char *text) {
  const v128_t letters = wasm_u8x16_make(MS_LETTER_BY_NIBBLE),
               bits = wasm_u8x16_make(MS_BITS_BY_NIBBLE);
  const v128_t bytes = wasm_v128_load(text), nibbles = bytes & wasm_u8x16_splat(15);
  const v128_t letter = wasm_i8x16_eq(wasm_i8x16_swizzle(letters, nibbles), bytes);
  const v128_t digit =
      wasm_u8x16_lt(wasm_i8x16_sub(bytes, wasm_u8x16_splat('1')), wasm_u8x16_splat(8));
  const v128_t other = wasm_u8x16_splat(MS_GUARD_BITS) ^ (digit & wasm_u8x16_splat(MS_FLAG_BIT));
  return wasm_v128_bitselect(wasm_i8x16_swizzle(bits, nibbles), other, letter);
}

static int copy_wasm(char *to, const char *text, int size) {
  int others = 0, done = 0;
  for (; done <= size - 16; done += 16) {
    const v128_t is_other =
        wasm_i8x16_eq(cell_bits_wasm(text + done), wasm_u8x16_splat(MS_GUARD_BITS));
    others += __builtin_popcount(wasm_i8x16_bitmask(is_other));
    wasm_v128_store(to + done, wasm_v128_load(text + done));
  }
  return others + ms_copy_bytes(to + done, text + done, size - done);
}

static int classify_wasm(const char *all, int size, const MsPlanes *planes, char *copy) {
  uint64_t *mines = planes->mine, *opens = planes->open, *flags = planes->flag;
  int guards = 0;
  for (int word = 0; 64 * word < size; word++) {
    const char *text = ms_text_of_word(all, size, word, copy);
    uint64_t mine = 0, open = 0, flag = 0;
#pragma unroll
    for (int shift = 0; shift < 64; shift += 16, text += 16) {
      const v128_t bits = cell_bits_wasm(text);
      mine |= (uint64_t)wasm_i8x16_bitmask(bits) << shift;
      open |= (uint64_t)wasm_i8x16_bitmask(wasm_i16x8_shl(bits, 1)) << shift;
      flag |= (uint64_t)wasm_i8x16_bitmask(wasm_i16x8_shl(bits, 2)) << shift;
    }
    mines[word] = mine;
    opens[word] = open;
    flags[word] = flag;
    guards += __builtin_popcountll(open & flag);
  }
  return guards;
}

/* 16 bits of a word as 16 bytes of all ones or all zeros. bytes says which two bytes hold them. */
MS_INLINE v128_t expand_wasm(v128_t word, v128_t bytes) {
  const v128_t bit_per_byte = wasm_u64x2_splat(0x8040201008040201U);
  return wasm_i8x16_eq(wasm_i8x16_swizzle(word, bytes) & bit_per_byte, bit_per_byte);
}

static void paint_wasm(char *text, const MsCodes *codes, int words, char blank) {
  const v128_t numbers =
      wasm_i8x16_make(blank, '1', '2', '3', '4', '5', '6', 0, 0, 0, 0, 0, 0, 0, 0, 0);
  for (int word = 0; word < words; word++, text += 64) {
    const MsCode code = ms_code_of(codes, word);
    if (!ms_coded_cells(code)) continue;
    const v128_t all_ones = wasm_u64x2_splat(code.ones), all_twos = wasm_u64x2_splat(code.twos),
                 all_fours = wasm_u64x2_splat(code.fours);
#pragma unroll
    for (uint64_t part = 0; part < 4; part++) {
      const uint64_t each_byte = 0x0101010101010101U;
      const v128_t bytes = wasm_u64x2_make(2 * part * each_byte, (2 * part + 1) * each_byte);
      const v128_t ones = expand_wasm(all_ones, bytes), twos = expand_wasm(all_twos, bytes),
                   fours = expand_wasm(all_fours, bytes);
      const v128_t number = (ones & wasm_u8x16_splat(1)) | (twos & wasm_u8x16_splat(2)) |
                            (fours & wasm_u8x16_splat(4));
      const v128_t kept = wasm_v128_load(text + 16 * part) & ones & twos & fours;
      wasm_v128_store(text + 16 * part, wasm_i8x16_swizzle(numbers, number) | kept);
    }
  }
}

MS_DEFINE_WORD_KERNELS(static, wasm)

MS_PRIVATE const MsKernels *ms_wasm_kernels(void) {
  static const MsKernels kernels = {
      "wasm",     MS_WORD_KERNELS(wasm), copy_wasm,       classify_wasm,
      paint_wasm, ms_gather_bytes,       ms_scatter_bytes};
  return &kernels;
}

#endif
