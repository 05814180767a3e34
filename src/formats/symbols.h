/* From a drawing's codes to cells. Stars, positions and grids differ only in what they put here. */
#ifndef MS_SYMBOLS_H
#define MS_SYMBOLS_H

#include "formats/format.h"
#include "text/drawing/drawing.h"

/* The cell for each code, or 0. A line feed stays one. */
typedef struct MsMeaning {
  char cells[256];
} MsMeaning;

MS_INLINE bool ms_has_cell(const MsMeaning *meaning, char cell) {
  return memchr(meaning->cells, cell, sizeof meaning->cells) != NULL;
}

MS_INLINE void ms_replace_cell(MsMeaning *meaning, char from, char to) {
  for (int code = MS_FIRST_CODE; code < 256; code++) {
    if (meaning->cells[code] == from) meaning->cells[code] = to;
  }
}

/* What the legend says of the symbols that the drawing has. 0 to 8 mean themselves if it is silent.
 */
MS_PRIVATE MsMeaning ms_meaning_of_legend(const MsLegend *legend);

/* The first symbol of the drawing that has no cell in a meaning, or NULL. */
MS_PRIVATE const MsSymbol *ms_first_unknown(const MsDrawing *drawing, const MsMeaning *meaning);

/* How the numbers stand with the cells around them. */
typedef struct MsFindings {
  MsPoint unmet;        /* a number with too few hidden or flagged neighbours; row is -1 if none */
  bool has_excess;      /* some number has more flags around it than it shows */
  bool blank_by_hidden; /* no opening stops there */
  bool blank_by_flag;
} MsFindings;

/* Looks at the drawing under a meaning, leaving these edges aside. */
MS_PRIVATE MsFindings ms_examine(const MsDrawing *drawing, const MsMeaning *meaning, MsEdges edges);

/* Given that the empty symbol is a cell, takes the doubtful edges for cells where an opening
 * allows. */
MS_PRIVATE void ms_settle_edges(MsDrawing *drawing, const MsMeaning *meaning);

#define MS_UNSURE_EDGE_CAUSE                                                                       \
  "the spaces or empty fields at an edge could be cells: remove them if they are not"

/* The start of the call that errors show. */
#define MS_GRID_CALL "ms_import(data, 'grid', '"

/* Reports a cause, with a legend that follows the meaning and guesses the rest. It is false. */
MS_PRIVATE bool ms_fail_symbols(const MsDrawing *drawing, MsMeaning meaning, const char *cause, ...)
    MS_PRINTF(3);

/* The same for a symbol that has no cell: it is not what the words say. */
MS_PRIVATE bool ms_fail_unknown(const MsDrawing *drawing, const MsMeaning *meaning,
                                const MsSymbol *symbol, const char *what);

/* Turns the codes into cells, checks the margins against them, and adds the grid. */
MS_PRIVATE MsGrid *ms_add_drawing(MsDrawing *drawing, const MsMeaning *meaning, MsGrids *grids);

/* Checks the numbers of a solved grid, and makes it its layout. */
MS_PRIVATE bool ms_hide_solution(MsCall *call, const MsGrid *grid);

#endif
