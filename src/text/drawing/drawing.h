/*
 * A drawing is any rectangle of symbols: stars, a position, a grid with a legend. Unlike a board it
 * may have frames and rulers, and an empty field or a space may be a cell.
 */
#ifndef MS_DRAWING_H
#define MS_DRAWING_H

#include "text/reader.h"

typedef enum MsSide { MS_LEFT, MS_RIGHT, MS_TOP, MS_BOTTOM, MS_SIDES } MsSide;

/* How many columns or rows there are at each side. */
typedef struct MsEdges {
  int at[MS_SIDES];
} MsEdges;

typedef struct MsDrawing {
  MsLexer lexer;
  MsMargins margins;
  MsRows rows;

  /* What the caller knows. */
  bool has_empty_symbol;   /* so that every empty field is a cell */
  bool takes_words;        /* a word between spaces is rather one symbol than several */
  bool takes_numbers;      /* so is it if all such words are small numbers */
  bool is_packed;          /* every character is a cell, spaces too */
  bool has_marked_columns; /* between spaced cells, a column of nothing but spaces is none */

  /*
   * What was read: codes, with all that may be a cell. Whether empty rows and columns at the edges
   * are cells or a margin can depend on what the symbols mean, so that is left to the caller.
   */
  MsBody body;
  MsEdges likely;         /* those inside a frame, and lines of spaces as long as a row */
  MsEdges doubtful;       /* those that could be indentation or padding */
  bool may_be_words;      /* takes_words would give a rectangle too */
  bool is_empty;          /* it has no symbol but that */
  bool is_spaced;         /* the cells do not touch */
  const char *empty_line; /* the first between two rows, or NULL */
} MsDrawing;

/* Finds the margins. The pairs and the cells are as for ms_read_legend(). */
MS_PRIVATE bool ms_open_drawing(MsCall *call, MsText text, MsText pairs, const char *cells,
                                MsDrawing *drawing);

/* Makes some of its lines all that is to be read. */
MS_INLINE void ms_narrow_drawing(MsDrawing *drawing, MsText lines) {
  drawing->rows.at = lines.bytes;
  drawing->lexer.end = ms_text_end(lines);
}

MS_PRIVATE bool ms_read_drawing(MsDrawing *drawing);

MS_PRIVATE void ms_crop(MsBody *body, MsEdges edges);

/* Whether a cell has the empty symbol, leaving these edges aside. */
MS_PRIVATE bool ms_has_empty_cell(const MsBody *body, MsEdges edges);

MS_INLINE MsEdges ms_unsure_edges(const MsDrawing *drawing) {
  MsEdges edges = drawing->likely;
  for (int side = 0; side < MS_SIDES; side++) edges.at[side] += drawing->doubtful.at[side];
  return edges;
}

#endif
