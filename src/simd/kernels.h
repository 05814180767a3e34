/*
 * The kernels: the inner steps of a click, which are the only code that differs by processor. Every
 * set gives the same results, and none needs aligned memory.
 *
 * Those that work on planes take a block of MS_BLOCK words at a time, so their counts of words are
 * multiples of that. Those that look at a cell's neighbours need a plane with margins.
 */
#ifndef MS_KERNELS_H
#define MS_KERNELS_H

#include "base/cell.h"

#if defined(__GNUC__) && defined(__x86_64__)
#define MS_X86_64
#if !defined(_WIN32) || defined(__clang__) /* there GCC does not align the stack for AVX */
#define MS_AVX2
#endif
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define MS_NEON
#elif defined(__wasm_simd128__)
#define MS_WASM
#endif

enum { MS_BLOCK = 4 };

/* A board's three planes, from some word on. */
typedef struct MsPlanes {
  uint64_t *mine, *open, *flag;
} MsPlanes;

/* The state of a flood over pairs of rows, which core/flood/pairs.h explains. A pair has span
 * words. */
typedef struct MsPairs {
  uint64_t *upper, *lower, *wet;
  int span;
} MsPairs;

/* What to write over each cell of a block, in binary: the number 0 to 6, or 7 for nothing. */
typedef struct MsCodes {
  uint64_t ones[MS_BLOCK], twos[MS_BLOCK], fours[MS_BLOCK];
} MsCodes;

/* The same for one word. */
typedef struct MsCode {
  uint64_t ones, twos, fours;
} MsCode;

MS_INLINE MsCode ms_code_of(const MsCodes *codes, int word) {
  const MsCodes *block = codes + (unsigned)word / MS_BLOCK;
  const unsigned i = (unsigned)word % MS_BLOCK;
  return (MsCode){block->ones[i], block->twos[i], block->fours[i]};
}

MS_INLINE uint64_t ms_coded_cells(MsCode code) {
  return ~(code.ones & code.twos & code.fours);
}

/* The bytes from which the classify kernel makes a word. They are copied too, if it is to copy. */
MS_INLINE const char *ms_text_of_word(const char *text, int size, int word, char *copy) {
  const int start = ms_min(64 * word, size - 64);
  if (copy) memcpy(copy + start, text + start, 64);
  return text + start;
}

typedef struct MsKernels {
  const char *name;

  /* From words to words. These have one source, lanes.h, compiled for each processor. */

  /* Sets grown to the cells in or beside plane. */
  void (*dilate)(const uint64_t *plane, int stride, int words, uint64_t *grown);

  /* Sets passable to the hidden safe cells that have no flag, and no mine beside them. */
  void (*find_passable)(const MsPlanes *planes, int stride, int words, uint64_t *passable);

  /*
   * Floods the pairs from first up to last, in either direction, each from what is wet in it so
   * far. span is a multiple of MS_BLOCK, and there is a pair on either side. Returns how many words
   * gained more than one column.
   */
  int (*pass)(const MsPairs *pairs, int first, int last);

  /* Codes the changed cells. Returns whether some got no code, for showing no number up to 6. */
  bool (*encode)(const MsPlanes *planes, int stride, const uint64_t *changed, int words,
                 MsCodes *codes);

  /* Copies text, and returns how many of its bytes are not upper-case cells. */
  int (*copy)(char *to, const char *text, int size);

  /* Between text and words. */

  /*
   * Fills a word of each plane from every 64 bytes of text, of which there are at least 64. The
   * last word is made from the last 64, so it may overlap the one before. Whatever is not an
   * upper-case cell becomes a guard. Returns how many guards that made. Unless copy is NULL, the
   * text is copied there on the way.
   */
  int (*classify)(const char *text, int size, const MsPlanes *planes, char *copy);

  /* Writes coded numbers over text, which has 64 bytes for each of any number of words. */
  void (*paint)(char *text, const MsCodes *codes, int words, char blank);

  /*
   * Copies count cells that lie step bytes apart. Returns whether the step - 1 bytes of gap
   * follow each of them.
   */
  bool (*gather)(char *cells, const char *text, int count, int step, const char *gap);

  /* The way back: copies those of count cells that are not 0 to places step bytes apart. */
  void (*scatter)(char *text, const char *cells, int count, int step);
} MsKernels;

/* The sets that this processor can run, from rank 0, the fastest, until the result is NULL. */
MS_PRIVATE const MsKernels *ms_kernels(int rank);

/* The portable kernels on bytes, to which the others leave short runs and unusual steps. */
MS_PRIVATE int ms_copy_bytes(char *to, const char *text, int size);

MS_PRIVATE bool ms_gather_bytes(char *cells, const char *text, int count, int step,
                                const char *gap);

MS_PRIVATE void ms_scatter_bytes(char *text, const char *cells, int count, int step);

#ifdef MS_AVX2
/* The widest vectors that this processor and its system can use. */
typedef enum MsVectors { MS_SSE2_VECTORS = 1, MS_AVX2_VECTORS, MS_AVX512_VECTORS } MsVectors;
MS_PRIVATE MsVectors ms_x86_vectors(void);
MS_PRIVATE const MsKernels *ms_avx512_kernels(void);
MS_PRIVATE const MsKernels *ms_avx2_kernels(void);
#endif
#if defined(MS_X86_64)
MS_PRIVATE const MsKernels *ms_sse2_kernels(void);
#elif defined(MS_NEON)
MS_PRIVATE const MsKernels *ms_neon_kernels(void);
#elif defined(MS_WASM)
MS_PRIVATE const MsKernels *ms_wasm_kernels(void);
#endif

/*
 * A byte's bits in the three planes. The letters all differ in their low four bits, so vector code
 * looks up by those which letter a byte would have to be, and that letter's bits.
 */
enum { MS_MINE_BIT = 0x80, MS_OPEN_BIT = 0x40, MS_FLAG_BIT = 0x20 };
enum { MS_GUARD_BITS = MS_OPEN_BIT | MS_FLAG_BIT };
#define MS_LETTER_BY_NIBBLE                                                                        \
  1, 0, MS_CELL_BLANK, 0, 0, MS_CELL_SAFE, MS_CELL_FLAG, MS_CELL_WRONG_FLAG, MS_CELL_EXPLODED, 0,  \
      0, 0, 0, MS_CELL_MINE, 0, 0
#define MS_BITS_BY_NIBBLE                                                                          \
  0, 0, MS_OPEN_BIT, 0, 0, 0, MS_MINE_BIT | MS_FLAG_BIT, MS_FLAG_BIT, MS_MINE_BIT | MS_OPEN_BIT,   \
      0, 0, 0, 0, MS_MINE_BIT, 0, 0

#endif
