/* The 50/50s that a position may yet come to. fifty_fifty.h is for those that it already has. */
#ifndef MS_FUTURE_FIFTY_FIFTIES_H
#define MS_FUTURE_FIFTY_FIFTIES_H

#include "solver/guess/risk_map.h"

/* How many are to be expected, of two cells and of four. */
typedef struct MsFutureFiftyFifties {
  float pairs, boxes;
} MsFutureFiftyFifties;

/* The position is the map's. It is changed along the way, but left as it was. */
MS_PRIVATE MsFutureFiftyFifties ms_expect_fifty_fifties(MsPosition *position, const MsRiskMap *map);

#endif
