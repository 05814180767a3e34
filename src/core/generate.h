/* Laying mines at random. */
#ifndef MS_GENERATE_H
#define MS_GENERATE_H

#include "base/random.h"
#include "core/board.h"

/* A rectangle of cells. It is empty if a side is 0. */
typedef struct MsArea {
  int top, left, height, width;
} MsArea;

MS_INLINE bool ms_area_holds(MsArea area, int row, int col) {
  return row >= area.top && row < area.top + area.height && col >= area.left &&
         col < area.left + area.width;
}

/* The cells of the board at most radius away from a place. */
MS_PRIVATE MsArea ms_area_around(const MsBoard *board, int place, int radius);

/* Gives a hidden board new mines, which must fit outside clear. Every layout is as likely. */
MS_PRIVATE bool ms_lay_mines(MsCall *call, MsBoard *board, int mines, MsArea clear,
                             MsRandom *random);

#endif
