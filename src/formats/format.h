/*
 * The formats that boards are exchanged in. A format is one file that defines an MsFormat, and one
 * line in MS_FORMATS.
 */
#ifndef MS_FORMAT_H
#define MS_FORMAT_H

#include "text/sheet.h"

/* In the order in which they are tried on data that names no format. */
#define MS_FORMATS(FORMAT)                                                                         \
  FORMAT(text)                                                                                     \
  FORMAT(json)                                                                                     \
  FORMAT(stars)                                                                                    \
  FORMAT(mbf)

/* What is to be read: a value's bytes, and the same as text if they are text. */
typedef struct MsData {
  MsText bytes;
  bool is_blob;
  MsText text; /* valid UTF-8; its bytes are NULL if the data is not text */
} MsData;

/* What a reader gives: a board in the clean spelling. */
typedef struct MsGrid {
  int height, width;
  char *cells;
} MsGrid;

/* How much some data looks like a format. If no format reads it, the likeliest one says why. */
typedef enum MsLikeness {
  MS_UNLIKE, /* so it is not tried */
  MS_POSSIBLE,
  MS_PLAUSIBLE,
  MS_LIKELY,
  MS_UNMISTAKABLE /* so it is tried before the others */
} MsLikeness;

typedef struct MsFormat {
  const char *name;
  bool is_binary; /* it is written as a BLOB, and its functions also get data that is not text */
  MsReading written_from; /* what write() needs of a board */
  MsLikeness (*recognise)(MsCall *call, const MsData *data);
  bool (*read)(MsCall *call, const MsData *data, MsGrid *grid);
  bool (*write)(MsCall *call, const MsSheet *sheet); /* makes the call's result */
} MsFormat;

#define MS_DECLARE_FORMAT(name) MS_PRIVATE const MsFormat *ms_##name##_format(void);
MS_FORMATS(MS_DECLARE_FORMAT)

/* The formats, from index 0 until the result is NULL, and their names, with a NULL after them. */
MS_PRIVATE const MsFormat *ms_format(int index);
MS_PRIVATE const char *const *ms_format_names(void);

/* Reads a value in a format or, if that is NULL, in the first that fits. */
MS_PRIVATE bool ms_import(MsCall *call, MsText bytes, bool is_blob, const MsFormat *format,
                          MsGrid *grid);

/* Fails if a BLOB is in a binary format, whose bytes could happen to spell a title and a row. */
MS_PRIVATE bool ms_check_not_binary(MsCall *call, MsText blob);

/* grid.c: what the readers share. */

/* Fills a grid with hidden safe cells. The size is within MS_MAX_CELLS. */
MS_PRIVATE bool ms_grid_begin(MsCall *call, MsGrid *grid, int height, int width);

MS_INLINE char *ms_grid_cell(const MsGrid *grid, int row, int col) {
  MS_ASSERT(row >= 0 && row < grid->height && col >= 0 && col < grid->width);
  return &grid->cells[row * (grid->width + 1) + col];
}

/* The length of the clean spelling. */
MS_INLINE int ms_grid_size(const MsGrid *grid) {
  return grid->height * (grid->width + 1) - 1;
}

/* Reads text in any spelling. */
MS_PRIVATE bool ms_read_spelling(MsCall *call, const MsData *data, MsGrid *grid);

MS_INLINE bool ms_has_byte(MsText text, char byte) {
  return memchr(text.bytes, byte, text.size) != NULL;
}

/* Whether text has no other characters than these. */
MS_PRIVATE bool ms_has_only(MsCall *call, MsText text, const char *characters);

/* Whether text is hexadecimal digits with a 0 among them, which no board has. */
MS_PRIVATE bool ms_is_like_hex(MsCall *call, MsText text);

#endif
