/* The solver's functions. */
#include "autoplay/playout.h"
#include "solver/hint.h"
#include "solver/layouts.h"
#include "sqlite/functions/registry.h"
#include "sqlite/solver_arguments.h"
#include "stats/measure.h"

/* Both tables have these columns, and the current row is a hint. */
typedef struct Advice {
  MsView view;
  MsHint row;
  const double *probabilities;
} Advice;

#define ADVICE_COLUMNS "row INTEGER, col INTEGER, probability REAL"

static void advice_column(const MsScan *scan, int column, sqlite3_context *result) {
  const Advice *advice = scan->state;
  if (column < 2) {
    ms_result_place(result, column, advice->view.width + 1, advice->row.place);
  } else {
    ms_result_if_known(result, advice->row.probability);
  }
}

/* ms_probabilities(board [, mines]): the probability of a mine in every hidden cell. */
static bool probabilities_load(MsScan *scan) {
  Advice *advice = scan->state;
  if (!ms_load_view(scan, 1, false, &advice->view)) return false;
  advice->probabilities = ms_probabilities(&scan->request.call, &advice->view);
  return advice->probabilities != NULL;
}

static bool skip_open_cells(MsScan *scan) {
  Advice *advice = scan->state;
  for (; !scan->done; ms_scan_next_cell(scan)) {
    int place = scan->row * (advice->view.width + 1) + scan->col;
    advice->row.place = place;
    advice->row.probability = advice->probabilities[place];
    if (!ms_is_open_cell(advice->view.cells[place])) break;
  }
  return true;
}

static bool probabilities_start(MsScan *scan) {
  const Advice *advice = scan->state;
  ms_scan_first_cell(scan, advice->view.height, advice->view.width);
  return skip_open_cells(scan);
}

static bool probabilities_next(MsScan *scan) {
  return ms_scan_next_cell(scan) && skip_open_cells(scan);
}

MS_PRIVATE const MsTable *ms_sql_probabilities(void) {
  static const MsTable table = {
      .columns = ADVICE_COLUMNS,
      .column_count = 3,
      .key = "row, col",
      .key_count = 2,
      .narrows = true,
      .rows = 200,
      .state_size = sizeof(Advice),
      .load = probabilities_load,
      .start = probabilities_start,
      .next = probabilities_next,
      .column = advice_column,
  };
  return &table;
}

/* ms_hint(board [, mines]): the cell to open next. */
static bool hint_load(MsScan *scan) {
  Advice *advice = scan->state;
  return ms_load_view(scan, 1, false, &advice->view) &&
         ms_hint(&scan->request.call, &advice->view, &advice->row);
}

static bool hint_start(MsScan *scan) {
  scan->done = ((Advice *)scan->state)->row.place < 0;
  return true;
}

MS_PRIVATE const MsTable *ms_sql_hint(void) {
  static const MsTable table = {
      .columns = ADVICE_COLUMNS,
      .column_count = 3,
      .key = "row, col",
      .key_count = 2,
      .rows = 1,
      .state_size = sizeof(Advice),
      .load = hint_load,
      .start = hint_start,
      .next = ms_no_next_row,
      .column = advice_column,
  };
  return &table;
}

static bool play_board(MsRequest *request, sqlite3_context *result,
                       bool (*strategy)(MsCall *call, MsPlayout *playout)) {
  MsCall *call = &request->call;
  MsSheet sheet;
  MsPlayout playout;
  return ms_playout_argument(request, &sheet, &playout) &&
         (ms_status(&sheet.board) != MS_PLAYING || strategy(call, &playout)) &&
         ms_write(call, &sheet, &(MsChange){playout.changed, 0, sheet.board.words}) &&
         ms_return_text(request, result);
}

/* ms_solve(board): the board with every cell opened that takes no guess. */
MS_PRIVATE bool ms_sql_solve(MsRequest *request, sqlite3_context *result) {
  return play_board(request, result, ms_solve);
}

/* ms_autoplay(board): the board played to its end. */
MS_PRIVATE bool ms_sql_autoplay(MsRequest *request, sqlite3_context *result) {
  return play_board(request, result, ms_autoplay);
}
