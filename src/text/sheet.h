/*
 * A sheet is a board together with the text that it was read from, and where in that text its
 * cells lie. That is what lets a move rewrite the changed cells and no other character.
 */
#ifndef MS_SHEET_H
#define MS_SHEET_H

#include "core/bfs.h"
#include "core/board.h"

/* Evenly spaced cells of one letter case are found by arithmetic. Others have marks. */
typedef struct MsSpacing {
  size_t origin; /* the offset of the first cell */
  int step;      /* from a cell to the next in its row, or 0 if there are marks */
  size_t row_step;
  const char *gap;   /* the step - 1 bytes between two cells */
  int case_bit;      /* MS_LOWER_CASE_BIT or 0 */
  const char *marks; /* a copy of the text from the origin on, in which each cell is MS_CELL_MARK */
} MsSpacing;

typedef struct MsSheet {
  MsText source;
  MsSpacing spacing;
  MsBoard board;     /* of a view, only the size means anything */
  const char *cells; /* the clean spelling, if it was asked for */
  bool is_view;      /* it has a ? or a ! */
} MsSheet;

typedef enum MsReading {
  MS_READ_PLANES, /* a board, for which the planes are enough */
  MS_READ_COPY,   /* a board for ms_write_click(), which may be left without planes */
  MS_READ_CELLS,  /* a board and its clean spelling */
  MS_READ_VIEW    /* a board or a view, and its clean spelling */
} MsReading;

/* A size line that is spaced like a row has at most this many digits. */
enum { MS_LONGEST_SIZE_LINE = 8 };

#define MS_CELL_MARK '\r'
#define MS_SEVERAL_BOARDS "the data has %d boards (ms_boards lists them)"

/*
 * The two halves of ms_read(), for a sheet whose source and board.kernels are set. The fast one
 * declines with false and no error. The general one alone decides what a spelling means.
 */
MS_PRIVATE bool ms_read_fast(MsCall *call, MsReading reading, MsSheet *sheet);
MS_PRIVATE bool ms_read_general(MsCall *call, MsReading reading, MsSheet *sheet);

/* Reads UTF-8 text in any spelling. The sheet points into source. */
MS_INLINE bool ms_read(MsCall *call, MsText source, MsReading reading, MsSheet *sheet) {
  sheet->board.kernels = ms_kernels(0);
  sheet->source = source;
  MsMark before = call->mark;
  if (ms_read_fast(call, reading, sheet)) return true;
  if (call->error != MS_OK) return false;
  ms_rewind(call, before);
  return ms_read_general(call, reading, sheet);
}

/* Guesses a sheet's size and spacing, and what lies between two rows. fast.c verifies that. */
MS_PRIVATE bool ms_guess_spacing(MsSheet *sheet, MsText *row_gap);

/* Whether a cell's place is also its distance from the origin, as in the clean spelling. */
MS_INLINE bool ms_is_packed(const MsSheet *sheet) {
  return sheet->spacing.step == 1 && sheet->spacing.row_step == (size_t)sheet->board.stride;
}

/* write.c. Each makes the call's result, and the first two keep the source's spelling. */
MS_PRIVATE bool ms_write(MsCall *call, const MsSheet *sheet, const MsChange *change);
MS_PRIVATE bool ms_write_click(MsCall *call, MsSheet *sheet, MsPoint click);
MS_PRIVATE bool ms_write_view(MsCall *call, const MsSheet *sheet);
MS_PRIVATE bool ms_write_layout(MsCall *call, const MsBoard *board, char mine, char safe);

#endif
