/* Tables with a row for each cell, or for each cell that differs. */
#include "sqlite/functions/registry.h"

/* ms_cells(board): every cell, row by row. */
enum {
  CELLS_ROW,
  CELLS_COL,
  CELLS_CELL,
  CELLS_ADJACENT,
  CELLS_IS_MINE,
  CELLS_IS_OPEN,
  CELLS_IS_FLAGGED,
  CELLS_COLUMNS
};

static bool cells_load(MsScan *scan) {
  return ms_sheet_argument(&scan->request, 0, MS_READ_VIEW, scan->state);
}

static bool cells_start(MsScan *scan) {
  const MsSheet *sheet = scan->state;
  ms_scan_first_cell(scan, sheet->board.height, sheet->board.width);
  return true;
}

/* A column that is given no result is NULL, as is all that a view hides. */
static void cells_column(const MsScan *scan, int column, sqlite3_context *result) {
  const MsSheet *sheet = scan->state;
  const int place = ms_place(&sheet->board, scan->row, scan->col);
  const char cell = sheet->cells[place];
  const int number = ms_cell_number(cell);
  const bool is_open = ms_is_open_cell(cell);
  switch (column) {
  case CELLS_ROW: sqlite3_result_int(result, scan->row); break;
  case CELLS_COL: sqlite3_result_int(result, scan->col); break;
  case CELLS_CELL: ms_result_cell(result, cell); break;
  case CELLS_ADJACENT:
    if (!sheet->is_view) {
      sqlite3_result_int(result, ms_adjacent_mines(&sheet->board, place));
    } else if (number >= 0) {
      sqlite3_result_int(result, number);
    }
    break;
  case CELLS_IS_MINE:
    if (!sheet->is_view || is_open) sqlite3_result_int(result, ms_test(sheet->board.mine, place));
    break;
  case CELLS_IS_OPEN: sqlite3_result_int(result, is_open); break;
  default: sqlite3_result_int(result, ms_is_flagged_cell(cell));
  }
}

MS_PRIVATE const MsTable *ms_sql_cells(void) {
  static const MsTable table = {
      .columns = "row INTEGER, col INTEGER, cell TEXT, adjacent INTEGER, is_mine INTEGER, "
                 "is_open INTEGER, is_flagged INTEGER",
      .column_count = CELLS_COLUMNS,
      .key = "row, col",
      .key_count = 2,
      .narrows = true,
      .rows = 480,
      .state_size = sizeof(MsSheet),
      .load = cells_load,
      .start = cells_start,
      .next = ms_scan_next_cell,
      .column = cells_column,
  };
  return &table;
}

/* ms_diff(before, after): the cells that differ, row by row. */
typedef struct Diff {
  MsSheet before, after;
  int place;
} Diff;

enum { DIFF_ROW, DIFF_COL, DIFF_OLD_CELL, DIFF_NEW_CELL, DIFF_COLUMNS };

static bool diff_next(MsScan *scan) {
  Diff *diff = scan->state;
  const char *before = diff->before.cells, *after = diff->after.cells;
  const int end = ms_end_place(&diff->before.board);
  int place = diff->place + 1;
  while (end - place >= 8 && memcmp(before + place, after + place, 8) == 0) place += 8;
  while (place < end && before[place] == after[place]) place++;
  diff->place = place;
  scan->done = place == end;
  return true;
}

/* With two boards, an error must say which one it is about. */
static bool diff_argument(MsRequest *request, int index, MsSheet *sheet) {
  MsCall *call = &request->call;
  if (ms_sheet_argument(request, index, MS_READ_VIEW, sheet)) return true;
  if (!ms_recover(call, MS_INVALID)) return false;
  char cause[MS_MESSAGE_SIZE];
  memcpy(cause, call->message, sizeof cause);
  return MS_FAIL(call, "%s: %s", request->function->parameters[index], cause);
}

static bool diff_load(MsScan *scan) {
  Diff *diff = scan->state;
  if (!diff_argument(&scan->request, 0, &diff->before) ||
      !diff_argument(&scan->request, 1, &diff->after)) {
    return false;
  }
  const MsBoard *before = &diff->before.board, *after = &diff->after.board;
  if (before->height != after->height || before->width != after->width) {
    return MS_FAIL(&scan->request.call,
                   "the sizes must match, but before is %d by %d and after is %d by %d",
                   before->height, before->width, after->height, after->width);
  }
  return true;
}

static bool diff_start(MsScan *scan) {
  ((Diff *)scan->state)->place = -1;
  return diff_next(scan);
}

static void diff_column(const MsScan *scan, int column, sqlite3_context *result) {
  const Diff *diff = scan->state;
  switch (column) {
  case DIFF_OLD_CELL: ms_result_cell(result, diff->before.cells[diff->place]); break;
  case DIFF_NEW_CELL: ms_result_cell(result, diff->after.cells[diff->place]); break;
  default: ms_result_place(result, column, diff->before.board.stride, diff->place);
  }
}

MS_PRIVATE const MsTable *ms_sql_diff(void) {
  static const MsTable table = {
      .columns = "row INTEGER, col INTEGER, old_cell TEXT, new_cell TEXT",
      .column_count = DIFF_COLUMNS,
      .key = "row, col",
      .key_count = 2,
      .rows = 20,
      .state_size = sizeof(Diff),
      .load = diff_load,
      .start = diff_start,
      .next = diff_next,
      .column = diff_column,
  };
  return &table;
}
