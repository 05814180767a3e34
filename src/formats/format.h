/*
 * The formats that boards are exchanged in. A format is one file that defines an MsFormat, and one
 * line in MS_FORMATS.
 */
#ifndef MS_FORMAT_H
#define MS_FORMAT_H

#include "text/pieces.h"
#include "text/reader.h"
#include "text/spelling/sheet.h"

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
  FORMAT(rawvf)                                                                                    \
  FORMAT(grid)

#define MS_FORMAT_INDEX(name) MS_INDEX_OF_##name,
enum { MS_FORMATS(MS_FORMAT_INDEX) MS_FORMAT_COUNT };

/* What is to be read: a value's bytes, and the same as text if they are text. */
typedef struct MsData {
  MsText bytes;
  bool is_blob;
  bool is_named; /* the caller has said which format it is in */
  MsText legend; /* its bytes are NULL unless the caller gave one */
  MsText text;   /* valid UTF-8; its bytes are NULL if the data is not text */
  MsLexer lexer; /* for that */
  MsMargins margins;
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
  bool (*write_with_click)(MsCall *call, const MsSheet *sheet, MsPoint click); /* so may this */
} MsFormat;

#define MS_DECLARE_FORMAT(name) MS_PRIVATE const MsFormat *ms_##name##_format(void);
MS_FORMATS(MS_DECLARE_FORMAT)

/* The formats, from index 0 until the result is NULL. */
MS_PRIVATE const MsFormat *ms_format(int index);

/* Reads data, whose bytes, is_blob and legend are set, in a format or else in the first that fits.
 */
MS_PRIVATE bool ms_import(MsCall *call, MsData data, const MsFormat *format, MsGrids *grids);

/* Fails if a BLOB is in a binary format, whose bytes could happen to spell a title and a row. */
MS_PRIVATE bool ms_check_not_binary(MsCall *call, MsText blob);

/* Once a value is refused as a board, adds to the error which format it looks like, if any. */
MS_PRIVATE void ms_suggest_import(MsCall *call, MsText bytes, bool is_blob);

/* Fails if a view was read as a board's spelling, and the rules for positions find other cells. */
MS_PRIVATE bool ms_check_view(MsCall *call, const MsSheet *sheet);

/* position.c: fails if those rules find other cells than a grid has, or with weighs_edges could. */
MS_PRIVATE bool ms_check_not_position(MsCall *call, MsText text, const MsGrid *grid,
                                      bool weighs_edges);

/* format.c: what the formats share. */

/* Whether text is hexadecimal digits with a 0 among them, which no board has. */
MS_PRIVATE bool ms_is_like_hex(MsCall *call, MsText text);

/* Adds a grid of these cells. */
MS_PRIVATE MsGrid *ms_append_grid(MsCall *call, MsGrids *grids, int height, int width, char *cells);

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

/* The mines in a board, the total that a view states, or -1. */
MS_PRIVATE int ms_grid_mines(const MsGrid *grid);

/* Fails, naming the cell, unless every number in a board is the count of the mines beside it. */
MS_PRIVATE bool ms_check_numbers(MsCall *call, const MsGrid *grid);

#endif
