/*
 * A board as three planes of bits.
 *
 * Rows follow each other in one run of bits, with a guard after each row where the clean spelling
 * has its line feed. A cell's place, row * stride + col, is therefore also its offset in that
 * text, its neighbours lie at fixed distances, and every shape of board costs about the same.
 *
 *              E  M  W  F  B,1-8  X  guard
 *       mine   0  1  0  1    0    1    0
 *       open   0  0  0  0    1    1    1
 *       flag   0  0  1  1    0    0    1
 *
 * Digits stay in the text: a move writes new ones but never reads or corrects the old.
 */
#ifndef MS_BOARD_H
#define MS_BOARD_H

#include "base/call.h"
#include "simd/kernels.h"

/* With their guards, places stay far below INT_MAX. */
enum { MS_MAX_CELLS = 100000000 };
#define MS_TOO_MANY_CELLS "the board is too large (the limit is 100,000,000 cells)"
#define MS_EMPTY_BOARD "the board is empty (it needs at least one cell)"

typedef struct MsBoard {
  const MsKernels *kernels;
  int height, width;
  int stride;     /* width + 1 */
  int words;      /* in each plane, in whole blocks; guards fill up the last one */
  int margin;     /* words enough to hold the neighbours of the first or last word */
  uint64_t *mine; /* has a margin of zeros on both sides */
  uint64_t *open;
  uint64_t *flag;
} MsBoard;

/* The cells that a move changed. Only the whole blocks from word first to end - 1 are read. */
typedef struct MsChange {
  uint64_t *cells;
  int first, end;
} MsChange;

/* Gives a board its size, and no planes yet. */
MS_INLINE void ms_size_board(MsBoard *board, int height, int width) {
  board->height = height;
  board->width = width;
  board->stride = width + 1;
  board->mine = NULL;
}

/* Allocates the planes of a board whose size is within the limit. The caller fills them. */
MS_PRIVATE bool ms_allocate_planes(MsCall *call, MsBoard *board);

/*
 * Fills the planes from the clean spelling. Returns how many more bytes were no cells than there
 * are line feeds in a board of that size, or -1 on an interrupt. copy is as for the classify
 * kernel.
 */
MS_PRIVATE int ms_classify(MsCall *call, const MsBoard *board, const char *cells, char *copy);

/* A board of hidden safe cells. */
MS_PRIVATE bool ms_board_empty(MsCall *call, MsBoard *board, int height, int width);

/* A plane whose margins are zero and whose words are for the caller to fill. */
MS_INLINE uint64_t *ms_allocate_plane(MsCall *call, const MsBoard *board) {
  const int words = board->words, margin = board->margin;
  uint64_t *before = ms_allocate(call, words + 2 * margin, sizeof *before);
  if (!before) return NULL;
  uint64_t *after = before + margin + words;
  for (int i = 0; i < margin; i += MS_BLOCK) {
    memset(before + i, 0, MS_BLOCK * sizeof *before);
    memset(after + i, 0, MS_BLOCK * sizeof *after);
  }
  return before + margin;
}

/* A plane of zeros, margins included. */
MS_PRIVATE uint64_t *ms_zeroed_plane(MsCall *call, const MsBoard *board);

MS_INLINE int ms_place(const MsBoard *board, int row, int col) {
  MS_ASSERT(row >= 0 && row < board->height && col >= 0 && col < board->width);
  return row * board->stride + col;
}

/* The length of the clean spelling, which is one past the last cell's place. */
MS_INLINE int ms_end_place(const MsBoard *board) {
  return board->height * board->stride - 1;
}

MS_INLINE MsPlanes ms_planes_from(const MsBoard *board, int word) {
  return (MsPlanes){board->mine + word, board->open + word, board->flag + word};
}

/* The first word of the block that a word is in, and the first after the blocks of some words. */
MS_INLINE int ms_block_start(int word) {
  return word & -MS_BLOCK;
}

MS_INLINE int ms_whole_blocks(int words) {
  return ms_block_start(words + MS_BLOCK - 1);
}

MS_INLINE uint64_t ms_guards(const MsBoard *board, int word) {
  return board->open[word] & board->flag[word];
}

/* The cells that are E. */
MS_INLINE uint64_t ms_hidden_safe(const MsBoard *board, int word) {
  return ~(board->mine[word] | board->open[word] | board->flag[word]);
}

MS_INLINE int ms_adjacent_mines(const MsBoard *board, int place) {
  const uint64_t above = ms_window(board->mine, place - board->stride - 1) & 7;
  const uint64_t level = ms_window(board->mine, place - 1) & 5;
  const uint64_t below = ms_window(board->mine, place + board->stride - 1) & 7;
  return ms_popcount(above << 6 | level << 3 | below);
}

/* A cell as the planes have it. */
MS_INLINE char ms_cell_at(const MsBoard *board, int place) {
  const bool is_mine = ms_test(board->mine, place);
  if (ms_test(board->flag, place)) return is_mine ? MS_CELL_FLAG : MS_CELL_WRONG_FLAG;
  if (!ms_test(board->open, place)) return is_mine ? MS_CELL_MINE : MS_CELL_SAFE;
  return (char)(is_mine ? MS_CELL_EXPLODED : ms_number_cell(ms_adjacent_mines(board, place)));
}

#endif
