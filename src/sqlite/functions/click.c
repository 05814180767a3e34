/* The click, as a changed board and as a table of cells. */
#include "core/bfs.h"
#include "core/moves.h"
#include "sqlite/functions/registry.h"

/* ms_update(board, row, col): the board after one click. */
MS_PRIVATE bool ms_sql_update(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  MsChange change;
  int place;
  return ms_sheet_argument(request, 0, MS_READ_PLANES, &sheet) &&
         ms_place_argument(request, 1, &sheet.board, &place) &&
         ms_click(&request->call, &sheet.board, place, &change) &&
         ms_write(&request->call, &sheet, &change) && ms_return_text(request, result);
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
  MsSheet sheet;
  MsRipple ripple;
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
  const MsBoard *board = &revealed->sheet.board;
  int place;
  if (!ms_sheet_argument(&scan->request, 0, MS_READ_PLANES, &revealed->sheet) ||
      !ms_place_argument(&scan->request, 1, board, &place) ||
      !ms_ripple_begin(&scan->request.call, &revealed->ripple, board, place)) {
    return false;
  }
  scan->done = revealed->ripple.place < 0;
  return true;
}

static bool revealed_next(MsScan *scan) {
  MsRipple *ripple = &((Revealed *)scan->state)->ripple;
  if (!ms_ripple_next(&scan->request.call, ripple)) return false;
  scan->done = ripple->place < 0;
  return true;
}

static void revealed_column(const MsScan *scan, int column, sqlite3_context *result) {
  const MsRipple *ripple = &((Revealed *)scan->state)->ripple;
  switch (column) {
  case REVEALED_CELL:
    if (ms_test(ripple->board->mine, ripple->place)) {
      ms_result_cell(result, MS_CELL_EXPLODED);
    } else {
      ms_result_cell(result, ms_number_cell(ripple->adjacent));
    }
    break;
  case REVEALED_ADJACENT: sqlite3_result_int(result, ripple->adjacent); break;
  case REVEALED_DEPTH: sqlite3_result_int(result, ripple->depth); break;
  case REVEALED_STEP: sqlite3_result_int(result, ripple->step); break;
  default: ms_result_place(result, column, ripple->board->stride, ripple->place);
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
