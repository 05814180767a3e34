/*
 * The conversions between text and bits, which are the only code that differs by processor.
 * Every set gives the same results, and none needs aligned memory.
 */
#ifndef MS_KERNELS_H
#define MS_KERNELS_H

#include "core/board.h"

#if defined(__GNUC__) && defined(__x86_64__)
#define MS_X86_64
#ifndef _WIN32 /* where GCC does not align the stack for AVX registers */
#define MS_AVX2
#endif
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)
#define MS_NEON
#endif

typedef struct MsKernels {
  const char *name;

  /*
   * Fills words first to end - 1 of the planes from 64 bytes of text each. Whatever is not an
   * upper-case cell becomes a guard. Returns how many guards that made.
   */
  int (*classify)(const char *text, const MsBoard *board, int first, int end);

  /*
   * Writes B or a digit over each byte of text whose bit is set in words first to end - 1 of
   * cells. text starts at word first, and has 64 bytes for each word.
   */
  void (*paint)(char *text, const MsBoard *board, const uint64_t *cells, int first, int end);

  /*
   * Copies count cells that lie step bytes apart. Returns whether the step - 1 bytes of gap
   * follow each of them.
   */
  bool (*gather)(char *cells, const char *text, int count, int step, const char *gap);
} MsKernels;

/* The sets that this processor can run, from rank 0, the fastest, until the result is NULL. */
MS_PRIVATE const MsKernels *ms_kernels(int rank);

/* The portable gather, to which the others leave short rows and unusual steps. */
MS_PRIVATE bool ms_gather_bytes(char *cells, const char *text, int count, int step,
                                const char *gap);

#ifdef MS_AVX2
MS_PRIVATE const MsKernels *ms_avx2_kernels(void);
#endif
#if defined(MS_X86_64)
MS_PRIVATE const MsKernels *ms_sse2_kernels(void);
#elif defined(MS_NEON)
MS_PRIVATE const MsKernels *ms_neon_kernels(void);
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
