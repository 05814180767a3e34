/* One grid of stars. */
#ifndef MS_STAR_ROWS_H
#define MS_STAR_ROWS_H

#include "formats/pasted.h"

typedef struct MsStarRows {
  MsText text;
  bool is_list; /* of strings, from its opening bracket on; else the rows are lines */
} MsStarRows;

/* Adds the grid's layout. Rows of just the stated width, which may be 0, have no spaces to drop. */
MS_PRIVATE const MsGrid *ms_read_star_rows(MsCall *call, const MsData *data, MsStarRows rows,
                                           int stated_width, MsGrids *grids);

#endif
