/* A grid is a rectangle of symbols that has been read, and in the end a board or a view. */
#ifndef MS_GRID_H
#define MS_GRID_H

#include "core/board.h"

typedef struct MsGrid {
  struct MsGrid *next;
  char *cells; /* a byte each, laid out as the clean spelling is */
  int height, width;
  int mines;                /* the total that its text states, or -1 */
  int start_row, start_col; /* the first click, or -1 */
  bool is_view;
  bool has_size;    /* a size line stood above it */
  bool is_measured; /* a size line, a ruler or its lists give its extent, so it has no empty margins
                     */
  bool may_lack_rows, may_lack_cols; /* empty margins were passed over, which could be cells */
} MsGrid;

typedef struct MsGrids {
  MsGrid *first, *last;
  int count;
} MsGrids;

#define MS_RAGGED "the board is ragged: row %d is %d wide, but the first is %d"

MS_INLINE char *ms_grid_cell(const MsGrid *grid, int row, int col) {
  MS_ASSERT(row >= 0 && row < grid->height && col >= 0 && col < grid->width);
  return &grid->cells[row * (grid->width + 1) + col];
}

MS_INLINE MsText ms_grid_text(const MsGrid *grid) {
  return (MsText){grid->cells, (size_t)ms_clean_size(grid->height, grid->width)};
}

/* Fails if a board of this size would be empty or too large. */
MS_PRIVATE bool ms_check_size(MsCall *call, int height, int width);

/* Adds a grid of these cells or, if they are NULL, of hidden safe ones. */
MS_PRIVATE MsGrid *ms_add_grid(MsCall *call, MsGrids *grids, int height, int width, char *cells);

/* Removes the empty rows and edge columns, unless that would leave some other cell empty. */
MS_PRIVATE bool ms_crop(MsGrid *grid);

/* Replaces each code with the cell that it stands for. */
MS_PRIVATE void ms_translate(MsGrid *grid, const char *cells);

/* Fails if a view has no blank, and the empty margins beside its numbers could be the blanks. */
MS_PRIVATE bool ms_check_margins(MsCall *call, const MsGrid *grid);

#endif
