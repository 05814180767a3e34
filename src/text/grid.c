/* Making grids, and trimming them. */
#include "text/grid.h"

#include "text/alphabet.h"

MS_PRIVATE bool ms_check_size(MsCall *call, int height, int width) {
  if (height < 1 || width < 1) return MS_FAIL(call, MS_EMPTY_BOARD);
  return height <= MS_MAX_CELLS / width || MS_FAIL(call, MS_TOO_MANY_CELLS);
}

MS_PRIVATE MsGrid *ms_add_grid(MsCall *call, MsGrids *grids, int height, int width, char *cells) {
  if (!ms_check_size(call, height, width) || !ms_work(call, (int64_t)height * MS_COST_BYTE))
    return NULL;
  if (!cells && (cells = ms_allocate(call, height * (width + 1), 1)))
    ms_fill_cells(cells, height, width, MS_CELL_SAFE);
  MsGrid *grid = cells ? ms_allocate(call, 1, sizeof *grid) : NULL;
  if (!grid) return NULL;
  *grid = (MsGrid){NULL, cells, height, width, .mines = -1, .start_row = -1, .start_col = -1};
  *(grids->last ? &grids->last->next : &grids->first) = grid;
  grids->count++;
  return grids->last = grid;
}

/* A row without the empty cells at its ends. */
static MsText filled_part(const MsGrid *grid, int row) {
  MsText part = {ms_grid_cell(grid, row, 0), (size_t)grid->width};
  while (part.size > 0 && *part.bytes == MS_EMPTY_CODE) ms_drop(&part, 1);
  while (part.size > 0 && ms_text_end(part)[-1] == MS_EMPTY_CODE) part.size--;
  return part;
}

MS_PRIVATE bool ms_crop(MsGrid *grid) {
  if (!ms_has_byte(ms_grid_text(grid), MS_EMPTY_CODE)) return true;
  if (grid->is_measured) return false;
  int height = 0, width = 0, left = 0, top_part = 0;
  for (int row = 0; row < grid->height; row++) {
    const MsText part = filled_part(grid, row);
    const int col = (int)(part.bytes - ms_grid_cell(grid, row, 0));
    if (part.size == 0 && top_part == 0) top_part = height;
    if (part.size == 0) continue;
    if (height++ == 0) left = col, width = (int)part.size;
    if (col != left || (int)part.size != width || ms_has_byte(part, MS_EMPTY_CODE)) return false;
  }
  /* Parts of one height could be several boards. */
  if (height == 0 || (top_part > 1 && top_part < height && height % top_part == 0)) return false;
  char *to = grid->cells;
  for (int row = 0; row < grid->height; row++) {
    const MsText part = filled_part(grid, row);
    if (part.size == 0) continue;
    to = (char *)memmove(to, part.bytes, part.size) + width;
    *to++ = '\n';
  }
  grid->may_lack_rows |= height < grid->height;
  grid->may_lack_cols |= width < grid->width;
  grid->height = height;
  grid->width = width;
  return true;
}

MS_PRIVATE void ms_translate(MsGrid *grid, const char *cells) {
  const int width = grid->width;
  for (char *row = grid->cells, *end = row + ms_grid_text(grid).size; row < end; row += width + 1) {
    for (int col = 0; col < width; col++) row[col] = cells[(uint8_t)row[col]];
  }
}

/* Whether one of some lines of cells, which lie so far apart, has only numbers. */
static bool has_line_of_numbers(const char *cell, int lines, int apart, int length, int step) {
  for (; lines > 0; lines--, cell += apart) {
    int numbers = 0;
    while (numbers < length && ms_is_digit(cell[numbers * step])) numbers++;
    if (numbers == length) return true;
  }
  return false;
}

MS_PRIVATE bool ms_check_margins(MsCall *call, const MsGrid *grid) {
  const int height = grid->height, width = grid->width;
  return !grid->is_view || ms_has_byte(ms_grid_text(grid), MS_CELL_BLANK) ||
         !((grid->may_lack_cols && has_line_of_numbers(grid->cells, width, 1, height, width + 1)) ||
           (grid->may_lack_rows &&
            has_line_of_numbers(grid->cells, height, width + 1, width, 1))) ||
         MS_FAIL(call, "the spaces or empty fields beside the numbers could be blank cells (remove "
                       "them, or give ms_import the legend '=B')");
}
