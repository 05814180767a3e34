/*
 * The formats that boards are exchanged in. A format is an MsFormat, and one line in MS_FORMATS.
 * One that has a signature has a file of its own. The others are alphabets over the one grammar.
 */
#ifndef MS_FORMAT_H
#define MS_FORMAT_H

#include "text/parser.h"
#include "text/sheet.h"

/* Replays come before the formats that pass over prose, which could take one's lines for that. */
#define MS_FORMATS(FORMAT)                                                                         \
  FORMAT(text)                                                                                     \
  FORMAT(json)                                                                                     \
  FORMAT(stars)                                                                                    \
  FORMAT(mbf)                                                                                      \
  FORMAT(avf)                                                                                      \
  FORMAT(evf)                                                                                      \
  FORMAT(rmv)                                                                                      \
  FORMAT(mvf)                                                                                      \
  FORMAT(rawvf)                                                                                    \
  FORMAT(mine) FORMAT(tatham) FORMAT(pttacg) FORMAT(discord) FORMAT(position) FORMAT(grid)

#define MS_FORMAT_INDEX(name) MS_INDEX_OF_##name,
enum { MS_FORMATS(MS_FORMAT_INDEX) MS_FORMAT_COUNT };

/* What is to be read, and what it has been read as. */
typedef struct MsData {
  MsText bytes;
  bool is_blob;
  MsText legend;                 /* its bytes are NULL unless the caller gave one */
  const struct MsFormat *format; /* NULL until it is named or found */
  MsText inside; /* of the code fence, or all; its bytes are NULL unless it is text */
  MsGrids grids;
} MsData;

/* How much data looks like a format. If nothing reads it, the likeliest format says why. */
typedef enum MsLikeness {
  MS_UNLIKE,
  MS_POSSIBLE,
  MS_LIKELY,
  MS_SURE /* so that nothing else is tried */
} MsLikeness;

typedef struct MsFormat {
  const char *name;
  bool is_binary; /* it is written as a BLOB, and its functions also get data that is not text */
  MsReading written_from;                                    /* what write() needs of a board */
  MsLikeness (*recognise)(MsCall *call, const MsData *data); /* NULL without a signature */
  bool (*read)(MsCall *call, MsData *data);
  bool (*write)(MsCall *call, const MsSheet *sheet); /* makes the call's result; it may be NULL */
  bool (*write_with_click)(MsCall *call, const MsSheet *sheet, MsPoint click); /* so may this */
} MsFormat;

#define MS_DECLARE_FORMAT(name) MS_PRIVATE const MsFormat *ms_##name##_format(void);
MS_FORMATS(MS_DECLARE_FORMAT)

#define MS_DEFINE_FORMAT(word, ...)                                                                \
  MS_PRIVATE const MsFormat *ms_##word##_format(void) {                                            \
    static const MsFormat format = {.name = #word, __VA_ARGS__};                                   \
    return &format;                                                                                \
  }

#define MS_FAIL_IN(call, data, at, ...) MS_FAIL_AT(call, (data)->bytes, at, __VA_ARGS__)

/* detect.c: the formats, from index 0 until the result is NULL. */
MS_PRIVATE const MsFormat *ms_format(int index);

/* Reads data in its format, or else in the first that fits. There is then at least one grid. */
MS_PRIVATE bool ms_import(MsCall *call, MsData *data);

/* If a value that is no board is in some format, makes that the error. */
MS_PRIVATE void ms_suggest_import(MsCall *call, MsData data);

/* alphabets.c: reads text that has no signature. */
MS_PRIVATE bool ms_read_any_symbols(MsCall *call, MsData *data);

/* position.c: fills in what the symbols of a position mean. Returns NULL, or why it cannot. */
MS_PRIVATE const char *ms_find_position(const MsParser *parser, const MsGrids *grids, char *cells);

/* legend.c */
MS_PRIVATE bool ms_read_legend(MsParser *parser, MsText legend);

/* Fails for a cause, with a list of the symbols and how to write a legend for them. */
MS_PRIVATE bool ms_fail_symbols(const MsParser *parser, const char *cause);

/* numbers.c. In these, cells says what each code stands for, or is NULL if they are cells. */

/* The sum of the weights of the codes beside a place. */
MS_PRIVATE int ms_sum_beside(const MsGrid *grid, int place, const uint8_t *weights);

/* Fails, naming the cell, unless every number in some grids is the count of the mines beside it. */
MS_PRIVATE bool ms_check_numbers(MsCall *call, const MsGrid *grid, const char *cells);

/* The mines in a board, the total that a view states, or -1. */
MS_PRIVATE int ms_grid_mines(const MsGrid *grid);

/* Holds a board to its stated total. Marks a view with no ?, unless its flags are surely right. */
MS_PRIVATE bool ms_finish_grid(MsCall *call, MsGrid *grid);

#endif
