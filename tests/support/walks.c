#include "support/walks.h"

#include <stdlib.h>

#include "core/moves.h"
#include "support/host.h"
#include "support/reference.h"

/* Each of these gives the board's cells after the click, or NULL. */
typedef const char *Walk(MsCall *call, MsSheet *sheet, MsPoint click);

static const char *by_search(MsCall *call, MsSheet *sheet, MsPoint click) {
  MsLetters copy;
  MsBfs bfs;
  if (!ms_read_general(call, MS_READ_CELLS, sheet) ||
      !ms_copy_cells(call, sheet->cells, sheet->board.height, sheet->board.width, &copy))
    return NULL;
  for (ms_bfs_begin(&bfs, &copy, click); !ms_bfs_is_over(&bfs);) {
    if (!ms_bfs_next(call, &bfs)) return NULL;
  }
  return copy.first;
}

static const char *by_flood(MsCall *call, MsSheet *sheet, MsPoint click) {
  MsChange change;
  const bool done =
      ms_read_general(call, MS_READ_PLANES, sheet) &&
      ms_click(call, &sheet->board, ms_place(&sheet->board, click.row, click.col), &change) &&
      ms_write(call, sheet, &change);
  return done ? call->result : NULL;
}

static const char *by_both(MsCall *call, MsSheet *sheet, MsPoint click) {
  const bool done =
      (ms_read_fast(call, MS_READ_COPY, sheet) || ms_read_general(call, MS_READ_COPY, sheet)) &&
      ms_write_click(call, sheet, click);
  return done ? call->result : NULL;
}

const char *kernels_that_stray(Grid grid, int row, int col) {
  static Walk *const walks[] = {by_search, by_flood, by_both};
  Grid expected = grid_from(grid.text);
  reference_click(expected, row, col, NULL);
  const char *stray = NULL;
  for (int rank = 0; ms_kernels(rank); rank++) {
    for (int i = 0; i < COUNT(walks); i++) {
      MsCall call;
      begin_call(&call);
      MsSheet sheet = {.board.kernels = ms_kernels(rank), .source = text_of(grid.text)};
      const char *cells = walks[i](&call, &sheet, (MsPoint){row, col});
      if (!cells || memcmp(cells, expected.text, sheet.source.size) != 0)
        stray = ms_kernels(rank)->name;
      ms_call_end(&call);
    }
  }
  free(expected.text);
  return stray;
}
