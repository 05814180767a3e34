/*
 * A wide board rearranged for the flood, two rows at a time.
 *
 * As diagonals connect, passable cells in two rows are joined exactly if no column between them is
 * blocked in both. So a pair of rows floods like one row, which halves the work:
 *
 *       upper   ..#..##...       . is passable
 *       lower   .#.#.#..#.
 *       dry     .....#....       two runs, so two regions
 *
 * A word holds 64 columns of a pair, and its last column is the first of the next word. So it
 * touches only the words above, below and on either side.
 *
 * Pairs are made in a band that widens as the flood nears its edge, so a small flood stays cheap.
 */
#ifndef MS_PAIRS_H
#define MS_PAIRS_H

#include "core/board.h"

enum { MS_COLUMNS_PER_WORD = 63 };

typedef struct MsBand {
  const MsBoard *board;
  uint64_t *passable; /* as a plane with margins, from which the pairs are made */
  bool is_click;      /* so that plane is filled as the band widens */
  MsPairs pairs;   /* upper and lower are passable cells; wet is columns, flooded or about to be */
  int count, used; /* of the board's pairs, and of the words in each; its other words are empty */
  int first, end;  /* the band's pairs */
  int inner_first, inner_end; /* its words that have all their neighbours */
} MsBand;

/* An empty band over some cells or, with NULL, over those that a click passes through. */
MS_PRIVATE bool ms_band_begin(MsCall *call, MsBand *band, const MsBoard *board, uint64_t *passable);

/* Makes the band hold a pair and those around it. */
MS_PRIVATE void ms_widen_band(MsBand *band, int pair);

/* The cells in or beside a click's flood, once that has stopped. */
MS_PRIVATE bool ms_find_reached(MsCall *call, const MsBand *band, MsChange *reached);

/* Whether the pairs are whole blocks, and enough of them, for the pass kernel. */
MS_INLINE bool ms_takes_passes(const MsBand *band) {
  return band->used >= MS_BLOCK - 1 && band->count > 2;
}

#endif
