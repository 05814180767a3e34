/* The click, as a changed board and as a table of cells. */
#include "core/bfs.h"
#include "sqlite/functions/registry.h"

/* ms_update(board, row, col): the board after one click. */
MS_PRIVATE bool ms_sql_update(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  MsPoint click;
  return ms_sheet_argument(request, 0, MS_READ_COPY, &sheet) &&
         ms_cell_argument(request, 1, sheet.board.height, sheet.board.width, &click) &&
         ms_write_click(&request->call, &sheet, click) && ms_return_text(request, result);
}

/* ms_valid(board): whether ms_update can read it. */
MS_PRIVATE bool ms_sql_valid(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  request->hides_errors = true;
  bool valid = ms_sheet_argument(request, 0, MS_READ_PLANES, &sheet);
  if (!valid && !ms_recover(&request->call, MS_INVALID)) return false;
  sqlite3_result_int(result, valid);
  return true;
}

/* ms_revealed(board, row, col): the cells that the click changes, in breadth-first order. */
typedef struct Revealed {
  MsLetters copy;
  MsBfs bfs;
} Revealed;

enum {
  REVEALED_ROW,
  REVEALED_COL,
  REVEALED_CELL,
  REVEALED_ADJACENT,
  REVEALED_DEPTH,
  REVEALED_STEP,
  REVEALED_COLUMNS
};

static bool revealed_start(MsScan *scan) {
  Revealed *revealed = scan->state;
  MsRequest *request = &scan->request;
  MsSheet sheet;
  MsPoint click;
  if (!ms_sheet_argument(request, 0, MS_READ_CELLS, &sheet) ||
      !ms_cell_argument(request, 1, sheet.board.height, sheet.board.width, &click) ||
      !ms_copy_cells(&request->call, sheet.cells, sheet.board.height, sheet.board.width,
                     &revealed->copy)) {
    return false;
  }
  ms_bfs_begin(&revealed->bfs, &revealed->copy, click);
  scan->done = ms_bfs_is_over(&revealed->bfs);
  return true;
}

static bool revealed_next(MsScan *scan) {
  MsBfs *bfs = &((Revealed *)scan->state)->bfs;
  if (!ms_bfs_next(&scan->request.call, bfs)) return false;
  scan->done = ms_bfs_is_over(bfs);
  return true;
}

static void revealed_column(const MsScan *scan, int column, sqlite3_context *result) {
  const MsBfs *bfs = &((Revealed *)scan->state)->bfs;
  switch (column) {
  case REVEALED_ROW: sqlite3_result_int(result, bfs->at.row); break;
  case REVEALED_COL: sqlite3_result_int(result, bfs->at.col); break;
  case REVEALED_CELL: ms_result_cell(result, bfs->cell); break;
  case REVEALED_ADJACENT: sqlite3_result_int(result, bfs->adjacent); break;
  case REVEALED_DEPTH: sqlite3_result_int(result, bfs->depth); break;
  default: sqlite3_result_int(result, bfs->step);
  }
}

MS_PRIVATE const MsTable *ms_sql_revealed(void) {
  static const MsTable table = {
      .columns =
          "row INTEGER, col INTEGER, cell TEXT, adjacent INTEGER, depth INTEGER, step INTEGER",
      .column_count = REVEALED_COLUMNS,
      .key = "step",
      .key_first = REVEALED_STEP,
      .key_count = 1,
      .rows = 100,
      .state_size = sizeof(Revealed),
      .start = revealed_start,
      .next = revealed_next,
      .column = revealed_column,
  };
  return &table;
}
