/* Statistics of a layout. */
#include "sqlite/functions/registry.h"
#include "stats/measure.h"
#include "stats/zini.h"

/* ms_3bv(board): the fewest clicks that clear it without flags. */
MS_PRIVATE bool ms_sql_3bv(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  MsLayoutStats stats;
  if (!ms_sheet_argument(request, 0, MS_READ_PLANES, &sheet) ||
      !ms_layout_stats(&request->call, &sheet.board, false, &stats)) {
    return false;
  }
  sqlite3_result_int(result, stats.bbbv);
  return true;
}

/* ms_3bv_solved(board): how many of those are done. */
MS_PRIVATE bool ms_sql_3bv_solved(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  int solved;
  if (!ms_sheet_argument(request, 0, MS_READ_PLANES, &sheet) ||
      !ms_solved_3bv(&request->call, &sheet.board, &solved))
    return false;
  sqlite3_result_int(result, solved);
  return true;
}

/* ms_zini(board [, method]): about how few clicks clear it with flags and chords. */
MS_PRIVATE bool ms_sql_zini(MsRequest *request, sqlite3_context *result) {
  static const char *const methods[] = {
      [MS_GREEDY_ZINI] = "greedy", [MS_HUMAN_ZINI] = "human", NULL};
  MsSheet sheet;
  int method = MS_GREEDY_ZINI, clicks;
  if (!ms_sheet_argument(request, 0, MS_READ_PLANES, &sheet) ||
      (request->count > 1 && !ms_word_argument(request, 1, methods, &method)) ||
      !ms_zini(&request->call, &sheet.board, (MsZiniMethod)method, NULL, &clicks))
    return false;
  sqlite3_result_int(result, clicks);
  return true;
}

/* ms_stats(board): one row of counts. */
enum { STATS_COLUMNS = 8 };

static bool stats_load(MsScan *scan) {
  MsSheet sheet;
  MsLayoutStats stats;
  if (!ms_sheet_argument(&scan->request, 0, MS_READ_PLANES, &sheet) ||
      !ms_layout_stats(&scan->request.call, &sheet.board, true, &stats)) {
    return false;
  }
  MsTally tally = ms_tally(&sheet.board);
  const int values[STATS_COLUMNS] = {sheet.board.height, sheet.board.width, tally.mines,
                                     tally.flags,        tally.safe_left,   stats.openings,
                                     stats.islands,      stats.bbbv};
  memcpy(scan->state, values, sizeof values);
  return true;
}

static void stats_column(const MsScan *scan, int column, sqlite3_context *result) {
  sqlite3_result_int(result, ((const int *)scan->state)[column]);
}

MS_PRIVATE const MsTable *ms_sql_stats(void) {
  static const MsTable table = {
      .columns = "height INTEGER, width INTEGER, mines INTEGER, flags INTEGER, safe_left INTEGER, "
                 "openings INTEGER, islands INTEGER, bbbv INTEGER",
      .column_count = STATS_COLUMNS,
      .key = "height",
      .key_count = 1,
      .rows = 1,
      .state_size = STATS_COLUMNS * sizeof(int),
      .load = stats_load,
      .next = ms_no_next_row,
      .column = stats_column,
  };
  return &table;
}
