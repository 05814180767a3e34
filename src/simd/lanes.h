/*
 * The kernels that work on words, written once. kernels.h says what each does.
 *
 * MsLanes is several words side by side, on which C's operators work as they do on one. The
 * compiler picks the instructions for the function that a kernel is inlined into. The helpers are
 * macros, since a function that takes a vector would have another calling convention for each
 * processor.
 */
#ifndef MS_LANES_H
#define MS_LANES_H

#include "simd/kernels.h"

#ifdef __GNUC__
enum { MS_LANES = 4 };
typedef uint64_t MsLanes __attribute__((vector_size(8 * MS_LANES), aligned(8), may_alias));
#define MS_FOLD(lanes, with) ((lanes)[0] with(lanes)[1] with(lanes)[2] with(lanes)[3])
#ifdef __clang__
#define MS_SLIDE(a, b, by) __builtin_shufflevector(a, b, by, (by) + 1, (by) + 2, (by) + 3)
#else
#define MS_SLIDE(a, b, by) __builtin_shuffle(a, b, (MsLanes){by, (by) + 1, (by) + 2, (by) + 3})
#endif
#else
enum { MS_LANES = 1 };
typedef uint64_t MsLanes;
#define MS_FOLD(lanes, with) (lanes)
#define MS_SLIDE(a, b, by) ((by) ? (b) : (a))
#endif

#define MS_AT(words) (*(MsLanes *)(words))

/* As ms_window(), in each lane. */
#define MS_WINDOWS(words, offset)                                                                  \
  (MS_AT((words) + ((offset) >> 6)) >> ((offset)&63) | MS_AT((words) + ((offset) >> 6) + 1)        \
                                                           << 1 << (~(offset)&63))

#define MS_WIDEN(cells) ((cells) << 1 | (cells) | (cells) >> 1)

/* The cells in or beside a plane, for the lanes from plane on. */
MS_INLINE void ms_dilate_block(const uint64_t *plane, int stride, MsLanes *grown) {
  MsLanes left =
      MS_WINDOWS(plane, -stride - 1) | MS_WINDOWS(plane, -1) | MS_WINDOWS(plane, stride - 1);
  MsLanes right =
      MS_WINDOWS(plane, -stride + 1) | MS_WINDOWS(plane, 1) | MS_WINDOWS(plane, stride + 1);
  *grown = left | left >> 1 | right << 1 | right;
}

MS_INLINE void ms_dilate_lanes(const uint64_t *plane, int stride, int words, uint64_t *grown) {
  for (int word = 0; word < words; word += MS_LANES)
    ms_dilate_block(plane + word, stride, &MS_AT(grown + word));
}

MS_INLINE void ms_find_passable_lanes(const MsPlanes *planes, int stride, int words,
                                      uint64_t *passable) {
  const uint64_t *mine = planes->mine, *open = planes->open, *flag = planes->flag;
  for (int word = 0; word < words; word += MS_LANES) {
    MsLanes near_mines;
    ms_dilate_block(mine + word, stride, &near_mines);
    MS_AT(passable + word) = ~(near_mines | MS_AT(open + word) | MS_AT(flag + word));
  }
}

/* Grows run to the whole runs of dry that it lies in: upwards by a carry, downwards by doubling
 * shifts. */
#define MS_FILL_UP(run, dry) ((run) |= (((run) + (dry)) ^ (dry)) & (dry))
#define MS_FILL_DOWN(run, dry)                                                                     \
  ((run) |= (run) >> 1 & (dry), (dry) &= (dry) >> 1, (run) |= (run) >> 2 & (dry),                  \
   (dry) &= (dry) >> 2, (run) |= (run) >> 4 & (dry), (dry) &= (dry) >> 4,                          \
   (run) |= (run) >> 8 & (dry), (dry) &= (dry) >> 8, (run) |= (run) >> 16 & (dry),                 \
   (dry) &= (dry) >> 16, (run) |= (run) >> 32 & (dry))

MS_INLINE int ms_pass_lanes(const MsPairs *pairs, int first, int last) {
  const ptrdiff_t span = pairs->span, step = first <= last ? span : -span;
  uint64_t *const uppers = pairs->upper, *const lowers = pairs->lower, *const wets = pairs->wet;
  MsLanes gains = {0};
  for (ptrdiff_t start = first * span; start != last * span + step; start += step) {
    MsLanes before = {0}, wet, after = MS_AT(wets + start);
    for (ptrdiff_t word = start; word < start + span; word += MS_LANES, before = wet) {
      wet = after;
      after = MS_AT(wets + word + MS_LANES);
      MsLanes upper = MS_AT(uppers + word), lower = MS_AT(lowers + word), dry = upper | lower;
      MsLanes run =
          dry & (wet | MS_SLIDE(before, wet, MS_LANES - 1) >> 63 | MS_SLIDE(wet, after, 1) << 63);
      if (!MS_FOLD(run, |)) continue;
      MS_FILL_UP(run, dry);
      MS_FILL_DOWN(run, dry);
      MS_AT(wets + word) = wet | run;
      MS_AT(uppers + word) = upper & ~run;
      MS_AT(lowers + word) = lower & ~run;
      MS_AT(wets + word - span) |= MS_WIDEN(run & upper) & MS_AT(lowers + word - span);
      MS_AT(wets + word + span) |= MS_WIDEN(run & lower) & MS_AT(uppers + word + span);
      gains += (MsLanes)((run & (run - 1)) != 0) & 1;
    }
  }
  return (int)MS_FOLD(gains, +);
}

/* Adds up the mines beside all cells of a block at once, with adders made of bit operations. */
MS_INLINE bool ms_encode_lanes(const MsPlanes *planes, int stride, const uint64_t *changed,
                               int words, MsCodes *codes) {
  const uint64_t *mines = planes->mine, *open = planes->open;
  MsLanes uncoded = {0};
  for (int word = 0; word < words; word += MS_LANES) {
    const uint64_t *mine = mines + word;
    MsLanes up_left = MS_WINDOWS(mine, -stride - 1), up_right = MS_WINDOWS(mine, -stride + 1);
    MsLanes down_left = MS_WINDOWS(mine, stride - 1), down_right = MS_WINDOWS(mine, stride + 1);
    MsLanes left = MS_WINDOWS(mine, -1), right = MS_WINDOWS(mine, 1);
    MsLanes up = up_left >> 1 | up_right << 1, down = down_left >> 1 | down_right << 1;

    MsLanes up_ones = up_left ^ up_right ^ up;
    MsLanes up_twos = (up_left & up_right) | ((up_left ^ up_right) & up);
    MsLanes down_ones = down_left ^ down_right ^ down;
    MsLanes down_twos = (down_left & down_right) | ((down_left ^ down_right) & down);
    MsLanes level_ones = left ^ right, level_twos = left & right;

    MsLanes ones = up_ones ^ down_ones ^ level_ones;
    MsLanes carry = (up_ones & down_ones) | ((up_ones ^ down_ones) & level_ones);
    MsLanes twos = up_twos ^ down_twos ^ level_twos;
    MsLanes fours = (up_twos & down_twos) | ((up_twos ^ down_twos) & level_twos);
    MsLanes eights = fours & twos & carry;

    MsLanes none = ~(MS_AT(changed + word) & MS_AT(open + word)) | MS_AT(mine) | eights;
    fours = (fours ^ (twos & carry)) | none;
    twos = (twos ^ carry) | none;
    ones |= none;
    MsCodes *block = codes + (unsigned)word / MS_BLOCK;
    MS_AT(block->ones + word % MS_BLOCK) = ones;
    MS_AT(block->twos + word % MS_BLOCK) = twos;
    MS_AT(block->fours + word % MS_BLOCK) = fours;
    uncoded |= MS_AT(changed + word) & ones & twos & fours;
  }
  return MS_FOLD(uncoded, |) != 0;
}

/* Makes functions of these kernels for one processor, and lists them as MsKernels wants. */
/* NOLINTBEGIN(bugprone-macro-parentheses): specifiers cannot stand in parentheses. */
#define MS_DEFINE_WORD_KERNELS(specifiers, set)                                                    \
  specifiers void ms_dilate_##set(const uint64_t *plane, int stride, int words, uint64_t *grown) { \
    ms_dilate_lanes(plane, stride, words, grown);                                                  \
  }                                                                                                \
  specifiers void ms_find_passable_##set(const MsPlanes *planes, int stride, int words,            \
                                         uint64_t *passable) {                                     \
    ms_find_passable_lanes(planes, stride, words, passable);                                       \
  }                                                                                                \
  specifiers int ms_pass_##set(const MsPairs *pairs, int first, int last) {                        \
    return ms_pass_lanes(pairs, first, last);                                                      \
  }                                                                                                \
  specifiers bool ms_encode_##set(const MsPlanes *planes, int stride, const uint64_t *changed,     \
                                  int words, MsCodes *codes) {                                     \
    return ms_encode_lanes(planes, stride, changed, words, codes);                                 \
  }
/* NOLINTEND(bugprone-macro-parentheses) */
#define MS_WORD_KERNELS(set) ms_dilate_##set, ms_find_passable_##set, ms_pass_##set, ms_encode_##set

#endif
