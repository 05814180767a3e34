/*
 * A sheet is a board together with the text that it was read from, and where in that text its
 * cells lie. That is what lets a move rewrite the changed cells and no other character.
 */
#ifndef MS_SHEET_H
#define MS_SHEET_H

#include "core/bfs.h"
#include "core/board.h"

typedef struct MsSpacing {
  size_t origin; /* the offset of the first cell, or of text before it that holds no cell */

  /* Evenly spaced cells of one letter case are found by arithmetic, and others by a walk. */
  int step; /* from a cell to the next in its row, or 0 if they are not evenly spaced */
  size_t row_step;
  const char *gap; /* the step - 1 bytes between two cells */
  bool is_lower_case;
} MsSpacing;

typedef struct MsSheet {
  MsText source;
  MsSpacing spacing;
  MsBoard board;     /* of a view, only the size means anything */
  const char *cells; /* the clean spelling, if it was asked for */
  bool is_view;      /* it has a ? or a ! */
  bool is_list;      /* it is spelled in brackets */
} MsSheet;

typedef enum MsReading {
  MS_READ_PLANES, /* a board, for which the planes are enough */
  MS_READ_COPY,   /* a board for ms_update(), which may be left without planes */
  MS_READ_CELLS,  /* a board and its clean spelling */
  MS_READ_VIEW    /* a board or a view, and its clean spelling */
} MsReading;

#define MS_MAKES_A_VIEW "makes this a view, which hides the mines (a whole board is needed)"

/*
 * The two halves of ms_read(), for a sheet whose source and board.kernels are set. The fast one
 * declines with false and no error. The general one alone decides what a spelling means and words
 * the errors.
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

/*
 * Fills the planes of a sheet whose size and even spacing are set, and returns its cells. NULL
 * without an error means that some byte is not as the spacing says.
 */
MS_PRIVATE const char *ms_read_even_cells(MsCall *call, const MsSheet *sheet, MsText row_gap,
                                          MsReading reading);

/*
 * Fills the planes from the clean spelling. Returns how many more bytes were no cells than there
 * are line feeds in a board of that size, or -1 on an interrupt. copy is as for the classify
 * kernel.
 */
MS_PRIVATE int ms_classify(MsCall *call, const MsSheet *sheet, const char *cells, char *copy);

/* Makes a copy of the source the call's result, unless reading has done so. */
MS_INLINE bool ms_copy_source(MsCall *call, const MsSheet *sheet) {
  if (call->result) return true;
  if (!ms_allocate_result(call, sheet->source.size)) return false;
  memcpy(call->result, sheet->source.bytes, sheet->source.size);
  return true;
}

/* Makes the call's result: the source, with the changed cells written as the planes have them. */
MS_PRIVATE bool ms_write(MsCall *call, const MsSheet *sheet, const MsChange *change);

/* Makes the call's result: the source after a click. The sheet was read with MS_READ_COPY. */
MS_PRIVATE bool ms_update(MsCall *call, MsSheet *sheet, MsPoint click);

/* A copy of the sheet's cells, for a search to write on. */
MS_PRIVATE bool ms_copy_cells(MsCall *call, const MsSheet *sheet, MsLetters *copy);

MS_INLINE int ms_case_bit(const MsSpacing *spacing) {
  return spacing->is_lower_case ? MS_LOWER_CASE_BIT : 0;
}

MS_INLINE bool ms_wants_cells(MsReading reading) {
  return reading >= MS_READ_CELLS;
}

/* Whether a cell's place is also its distance from the origin, as in the clean spelling. */
MS_INLINE bool ms_is_packed(const MsSheet *sheet) {
  return sheet->spacing.step == 1 && sheet->spacing.row_step == (size_t)sheet->board.stride;
}

#endif
