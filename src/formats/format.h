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
  FORMAT(mbf)                                                                                      \
  FORMAT(mine)                                                                                     \
  FORMAT(tatham)                                                                                   \
  FORMAT(pttacg)                                                                                   \
  FORMAT(discord)                                                                                  \
  FORMAT(position)                                                                                 \
  FORMAT(avf)                                                                                      \
  FORMAT(evf)                                                                                      \
  FORMAT(rmv)                                                                                      \
  FORMAT(mvf)                                                                                      \
  FORMAT(rawvf)

#define MS_FORMAT_INDEX(name) MS_INDEX_OF_##name,
enum { MS_FORMATS(MS_FORMAT_INDEX) MS_FORMAT_COUNT };

/* What is to be read: a value's bytes, and the same as text if they are text. */
typedef struct MsData {
  MsText bytes;
  bool is_blob;
  bool is_named; /* the caller has said which format it is in */
  MsText text;   /* valid UTF-8; its bytes are NULL if the data is not text */
  MsText body;   /* the text without its byte-order mark, or what is inside its code fences */
} MsData;

/* A board or a view that has been read. */
typedef struct MsGrid {
  struct MsGrid *next;
  int height, width;
  char *cells; /* in the clean spelling */
  bool is_view;
  int mines;                /* the total that a view states, or -1 */
  int start_row, start_col; /* the first click, or -1 */
} MsGrid;

/* What a reader gives: the grids in the data, of which there is at least one. */
typedef struct MsGrids {
  const struct MsFormat *format;
  MsGrid *first, *last;
  int count;
} MsGrids;

/* How much some data looks like a format. If no format reads it, the likeliest one says why. */
typedef enum MsLikeness {
  MS_UNLIKE, /* so it is not tried */
  MS_POSSIBLE,
  MS_PLAUSIBLE,
  MS_LIKELY,
  MS_UNMISTAKABLE /* so it is tried first and, unless it is binary, alone */
} MsLikeness;

typedef struct MsFormat {
  const char *name;
  bool is_binary; /* it is written as a BLOB, and its functions also get data that is not text */
  MsReading written_from; /* what write() needs of a board */
  MsLikeness (*recognise)(MsCall *call, const MsData *data);
  bool (*read)(MsCall *call, const MsData *data, MsGrids *grids);
  bool (*write)(MsCall *call, const MsSheet *sheet); /* makes the call's result; it may be NULL */
} MsFormat;

#define MS_DECLARE_FORMAT(name) MS_PRIVATE const MsFormat *ms_##name##_format(void);
MS_FORMATS(MS_DECLARE_FORMAT)

/* The formats, from index 0 until the result is NULL. */
MS_PRIVATE const MsFormat *ms_format(int index);

/* Reads a value in a format or, if that is NULL, in the first that fits. */
MS_PRIVATE bool ms_import(MsCall *call, MsText bytes, bool is_blob, const MsFormat *format,
                          MsGrids *grids);

/* Fails if a BLOB is in a binary format, whose bytes could happen to spell a title and a row. */
MS_PRIVATE bool ms_check_not_binary(MsCall *call, MsText blob);

/* Once a value is refused as a board, adds to the error which format it looks like, if any. */
MS_PRIVATE void ms_suggest_import(MsCall *call, MsText bytes, bool is_blob);

/* grid.c */

/* Adds a grid of hidden safe cells, or fails if that size is empty or too large. */
MS_PRIVATE MsGrid *ms_add_grid(MsCall *call, MsGrids *grids, int height, int width);
MS_PRIVATE bool ms_check_size(MsCall *call, int height, int width);

/* Adds the board or view that text spells. Lists are reported as json, and all else as text. */
MS_PRIVATE bool ms_read_spelling(MsCall *call, const MsData *data, MsGrids *grids);

MS_INLINE char *ms_grid_cell(const MsGrid *grid, int row, int col) {
  MS_ASSERT(row >= 0 && row < grid->height && col >= 0 && col < grid->width);
  return &grid->cells[row * (grid->width + 1) + col];
}

/* The length of the clean spelling. */
MS_INLINE int ms_grid_size(const MsGrid *grid) {
  return ms_clean_size(grid->height, grid->width);
}

/* How many of the neighbours of a place pass a test. */
MS_INLINE int ms_count_beside(const MsGrid *grid, int place, bool (*test)(char cell)) {
  int count = 0;
  for (int direction = 0; direction < 8; direction++) {
    const int beside = place + ms_neighbour(grid->width + 1, direction);
    count += beside >= 0 && beside < ms_grid_size(grid) && test(grid->cells[beside]);
  }
  return count;
}

/* The mines in a board, the total that a view states, or -1. */
MS_PRIVATE int ms_grid_mines(const MsGrid *grid);

/* Fails, naming the cell, unless every number in a board is the count of the mines beside it. */
MS_PRIVATE bool ms_check_numbers(MsCall *call, const MsGrid *grid);

#endif
