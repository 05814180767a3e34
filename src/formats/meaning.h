/* What the symbols of a position mean. */
#ifndef MS_MEANING_H
#define MS_MEANING_H

#include "formats/symbols.h"

/* In this legend, ~ is blank or hidden and * is a flag or hidden, whichever fits. */
#define MS_POSITION_CELLS "B?F~*"
#define MS_POSITION_LEGEND                                                                         \
  "B=B " MS_WHITE_TILE "=B ?=? #=? H=? x=? X=? " MS_BLUE_TILE "=? " MS_BLACK_TILE                  \
  "=? F=F !=F " MS_RED_FLAG "=F *=* .=~ -=~ _=~ " MS_WHITE_SQUARE "=~ " MS_BLACK_SQUARE "=~ =~"

/* How well a meaning suits a position. In play, a blank is never beside a hidden cell. */
typedef enum MsFit { MS_NO_FIT, MS_FITS_NUMBERS, MS_FITS_PLAY } MsFit;

typedef enum MsDoubt {
  MS_NO_DOUBT,
  MS_UNKNOWN_SYMBOL,
  MS_TOO_MANY_SYMBOLS,
  MS_NONE_HIDDEN,
  MS_UNMET_NUMBER,
  MS_EITHER_HIDDEN,
  MS_UNSURE_EDGE
} MsDoubt;

/* The best way to take a drawing, and what keeps it from being the only one. */
typedef struct MsVerdict {
  MsMeaning meaning;
  MsEdges margin; /* the edges that are no cells */
  MsFit fit;
  MsDoubt doubt;
  MsPoint unmet;
} MsVerdict;

/* Takes the doubtful edges for a margin. */
MS_PRIVATE MsVerdict ms_judge_position(const MsDrawing *drawing);

/* If the position fits as well with those edges for cells, the verdict is that they are unsure. */
MS_PRIVATE MsVerdict ms_weigh_edges(const MsDrawing *drawing, MsVerdict verdict);

#endif
