/* A position laid out for a survey: the risk at every place, and the cells that are worth a look.
 */
#ifndef MS_RISK_MAP_H
#define MS_RISK_MAP_H

#include "solver/count/count.h"

typedef struct MsCellNote {
  uint16_t known_sum; /* the neighbours whose sum of mines clues give, as ms_neighbour_bit()s */
  bool is_frontier, is_listed; /* these two are scratch space for making the map */
} MsCellNote;

typedef struct MsPlaceList {
  int count, *places;
} MsPlaceList;

typedef struct MsRiskMap {
  const MsPosition *position;

  /*
   * These two are by place, and reach two cells past every edge. An open cell has a risk of 0. A
   * place off the board has 1, since it is like a mine in that it never shows a number.
   */
  float *risks;
  MsCellNote *notes;

  MsPlaceList safe, doubtful; /* the hidden cells that are worth a look */
  int unlisted_edge_cells;    /* those left out because a listed one is just like them */
  float interior_risk;

  int doubtful_cells, nearly_safe_cells; /* these three are as in MsSurvey, listed or not */
  float expected_mines;
} MsRiskMap;

/* The count must have layouts. */
MS_PRIVATE bool ms_map_risks(MsCall *call, const MsPosition *position, const MsCount *count,
                             MsRiskMap *map);

/* Whether a cell may be a mine and may be safe. It is 1 or 0, so that & can stand in for &&. */
MS_INLINE int ms_is_doubtful(float risk) {
  return (risk > 0) & (risk < 1);
}

/*
 * A set of a cell's neighbours has a bit for each of the 3 by 3 cells around it, row by row. This
 * is the bit of the one at around[i]. Bit 4 is the cell itself, and is skipped.
 */
MS_INLINE unsigned ms_neighbour_bit(int i) {
  static const unsigned bits[8] = {1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 5, 1 << 6, 1 << 7, 1 << 8};
  return bits[i];
}

#endif
