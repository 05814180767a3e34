/* A position as somebody drew it, on its way from lines of text to a grid of symbols. */
#ifndef MS_DRAWING_H
#define MS_DRAWING_H

#include "formats/pasted.h"

typedef struct MsDrawnRow {
  MsText source;
  char *symbols; /* a byte for each character; what is passed over becomes a space */
  int size;
} MsDrawnRow;

typedef struct MsDrawing {
  MsDrawnRow *rows;
  int height;
  int columns; /* that a ruler has counted, or 0 */
} MsDrawing;

/* drawing.c: adds a grid whose cells are still symbols, a space among them. */
MS_PRIVATE MsGrid *ms_read_drawing(MsCall *call, const MsData *data, MsText body, MsGrids *grids);

/* rulers.c: passes over the numbers or letters of rows and columns, where they cannot be cells. */
MS_PRIVATE void ms_drop_rulers(MsDrawing *drawing);

/* Whether a line counts its columns. */
MS_PRIVATE bool ms_is_ruler(const MsDrawnRow *row);

MS_INLINE bool ms_is_drawn_gap(char symbol) {
  return symbol == ' ' || symbol == MS_SYMBOL_SEPARATOR || symbol == MS_SYMBOL_BAR;
}

/* The symbols of a row other than gaps. */
MS_INLINE int ms_count_marks(const MsDrawnRow *row) {
  int marks = 0;
  for (int i = 0; i < row->size; i++) marks += !ms_is_drawn_gap(row->symbols[i]);
  return marks;
}

#endif
