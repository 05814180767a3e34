/* Formats in which a board is one word, bare or in a link. */
#ifndef MS_LINKS_H
#define MS_LINKS_H

#include "formats/format.h"

typedef struct MsLinks {
  const char *noun; /* for messages */
  bool (*is_link)(MsText word);
  bool (*read)(MsCall *call, MsData *data, MsText word);
} MsLinks;

MS_PRIVATE MsLikeness ms_recognise_links(MsCall *call, const MsData *data, const MsLinks *links);
MS_PRIVATE bool ms_read_links(MsCall *call, MsData *data, const MsLinks *links);

/* digits.c: a layout as a bit a cell, row by row and high bit first, in digits of 0-9a-v. */

/* Writes a layout after a prefix, with this many bits to a digit. */
MS_PRIVATE bool ms_write_digits(MsCall *call, const MsBoard *board, const char *before, int bits);

/* Such digits as their values. It is an error unless they are as many as the size needs. */
MS_PRIVATE uint8_t *ms_read_digits(MsCall *call, const MsData *data, MsText digits, int height,
                                   int width, int bits);

/* Adds a layout from those values. It is an error if a bit is set past the last cell. */
MS_PRIVATE MsGrid *ms_add_layout(MsCall *call, MsGrids *grids, const uint8_t *values, int height,
                                 int width, int bits);

#endif
