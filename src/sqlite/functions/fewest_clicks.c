/* The fewest clicks that win, and a game that takes no more. */
#include "sqlite/functions/registry.h"
#include "sqlite/solver_arguments.h"
#include "stats/fewest/fewest.h"

/* ms_fewest_clicks(board): the exact minimum, or NULL past the budget. */
MS_PRIVATE bool ms_sql_fewest_clicks(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  MsChords chords;
  if (!ms_solvable_sheet_argument(request, MS_READ_PLANES, &sheet) ||
      !ms_find_best_chords(&request->call, &sheet.board, MS_FEWEST_BUDGET, false, &chords))
    return false;
  if (chords.is_exact) sqlite3_result_int(result, chords.clicks);
  return true;
}

/* ms_shortest_game(board): its moves. */
typedef struct Shortest {
  MsShortestGame game;
  int stride;
} Shortest;

enum {
  SHORTEST_SEQ,
  SHORTEST_ACTION,
  SHORTEST_ROW,
  SHORTEST_COL,
  SHORTEST_IS_EXACT,
  SHORTEST_COLUMNS
};

static bool shortest_load(MsScan *scan) {
  Shortest *shortest = scan->state;
  MsSheet sheet;
  if (!ms_solvable_sheet_argument(&scan->request, MS_READ_PLANES, &sheet) ||
      !ms_shortest_game(&scan->request.call, &sheet.board, MS_FEWEST_BUDGET, &shortest->game))
    return false;
  shortest->stride = sheet.board.stride;
  scan->count = shortest->game.count;
  return true;
}

static void shortest_column(const MsScan *scan, int column, sqlite3_context *result) {
  const Shortest *shortest = scan->state;
  const MsGameMove move = shortest->game.moves[scan->index];
  switch (column) {
  case SHORTEST_SEQ: sqlite3_result_int(result, scan->index + 1); break;
  case SHORTEST_ACTION:
    sqlite3_result_text(result, ms_action_names()[move.action], -1, SQLITE_STATIC);
    break;
  case SHORTEST_IS_EXACT: sqlite3_result_int(result, shortest->game.is_exact); break;
  default: ms_result_place(result, column - SHORTEST_ROW, shortest->stride, move.place);
  }
}

MS_PRIVATE const MsTable *ms_sql_shortest_game(void) {
  static const MsTable table = {
      .columns = "seq INTEGER, action TEXT, row INTEGER, col INTEGER, is_exact INTEGER",
      .column_count = SHORTEST_COLUMNS,
      .key = "seq",
      .key_count = 1,
      .rows = 100,
      .state_size = sizeof(Shortest),
      .load = shortest_load,
      .start = ms_scan_first_index,
      .next = ms_scan_next_index,
      .column = shortest_column,
  };
  return &table;
}
