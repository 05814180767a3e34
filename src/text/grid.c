/* Making grids, and trimming them. */
#include "text/parser.h"

MS_PRIVATE bool ms_check_size(MsCall *call, int height, int width) {
  if (height < 1 || width < 1) return MS_FAIL(call, MS_EMPTY_BOARD);
  return height <= MS_MAX_CELLS / width || MS_FAIL(call, MS_TOO_MANY_CELLS);
}

/* Adds a grid of these cells or, if they are NULL, of hidden safe ones. */
MS_PRIVATE MsGrid *ms_add_grid(MsParser *parser, int height, int width, char *cells) {
  if (!ms_check_size(parser->call, height, width)) return NULL;
  if (!cells && (cells = ms_allocate(parser->call, height * (width + 1), 1)))
    ms_fill_cells(cells, height, width, MS_CELL_SAFE);
  MsGrid *grid = cells ? ms_allocate(parser->call, 1, sizeof *grid) : NULL;
  if (!grid) return NULL;
  *grid = (MsGrid){cells, height, width, .mines = -1, .start = {-1, -1}};
  *(parser->grid_count++ ? &parser->last_grid->next : &parser->grids) = grid;
  return parser->last_grid = grid;
}

/* Removes the empty rows and edge columns, unless that would leave some other cell empty. */
MS_PRIVATE bool ms_crop(MsGrid *grid) {
  MsText rest = ms_grid_text(grid), first, run;
  if (!ms_has_byte(rest, MS_EMPTY_CODE)) return true;
  if (grid->is_measured || !ms_take_run(&rest, " \n", &first)) return false;
  int height = 1, top_part = 1;
  for (const int stride = grid->width + 1; ms_take_run(&rest, " \n", &run); height++) {
    if (run.size != first.size || (run.bytes - first.bytes) % stride != 0) return false;
    top_part += run.bytes - first.bytes == height * stride;
  }
  /* Parts of one height could be several boards. */
  if (top_part > 1 && top_part < height && height % top_part == 0) return false;
  rest = ms_grid_text(grid);
  for (char *to = grid->cells; ms_take_run(&rest, " \n", &run); *to++ = '\n')
    to = (char *)memmove(to, run.bytes, run.size) + run.size;
  grid->may_lack_rows |= height < grid->height;
  grid->may_lack_cols |= (int)first.size < grid->width;
  grid->height = height;
  grid->width = (int)first.size;
  return true;
}

/* Whether one of some lines of cells, which lie so far apart, has only numbers. */
static bool has_numbers(const char *cell, int lines, int apart, int length, int step) {
  for (; lines > 0; lines--, cell += apart) {
    int numbers = 0;
    while (numbers < length && ms_is_digit(cell[numbers * step])) numbers++;
    if (numbers == length) return true;
  }
  return false;
}

/* Replaces each code with its cell. Fails if a view's blanks could have passed for a margin. */
MS_PRIVATE bool ms_translate(MsCall *call, MsGrid *grid, const char *cells) {
  const int height = grid->height, width = grid->width, stride = width + 1;
  for (char *row = grid->cells; cells && row < grid->cells + height * stride; row += stride) {
    for (int col = 0; col < width; col++) row[col] = cells[(uint8_t)row[col]];
    if (!ms_work(call, width)) return false;
  }
  if (!grid->is_view || ms_has_byte(ms_grid_text(grid), MS_CELL_BLANK)) return true;
  return !((grid->may_lack_cols && has_numbers(grid->cells, width, 1, height, stride)) ||
           (grid->may_lack_rows && has_numbers(grid->cells, height, stride, width, 1))) ||
         MS_FAIL(call, "the empty margins could be blank cells (remove them, or give a legend)");
}
