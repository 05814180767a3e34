/* What a guess is worth. */
#include "solver/layouts.h"
#include "solver/ranking.h"
#include "sqlite/functions/registry.h"
#include "sqlite/solver_arguments.h"

/* ms_guesses(board [, mines]): every cell that may be safe, the best first. */
enum {
  GUESSES_RANK,
  GUESSES_ROW,
  GUESSES_COL,
  GUESSES_PROBABILITY,
  GUESSES_PROGRESS,
  GUESSES_NEXT_SAFETY,
  GUESSES_WIN_CHANCE,
  GUESSES_KIND,
  GUESSES_COLUMNS
};

static bool guesses_load(MsScan *scan) {
  MsRanking *ranking = scan->state;
  MsView view;
  if (!ms_load_view(scan, 1, false, &view) || !ms_rank_cells(&scan->request.call, &view, ranking))
    return false;
  scan->count = ranking->count;
  return true;
}

static bool guesses_prepare(MsScan *scan, int column) {
  MsRanking *ranking = scan->state;
  MsRankedCell *cell = &ranking->cells[scan->index];
  switch (column) {
  case GUESSES_PROGRESS:
  case GUESSES_NEXT_SAFETY: return ms_find_prospect(ranking, cell);
  case GUESSES_WIN_CHANCE: return ms_find_win_chance(ranking, cell);
  case GUESSES_KIND: return ms_find_kind(ranking, cell);
  default: return true;
  }
}

static void guesses_column(const MsScan *scan, int column, sqlite3_context *result) {
  const MsRanking *ranking = scan->state;
  const MsRankedCell *cell = &ranking->cells[scan->index];
  switch (column) {
  case GUESSES_RANK: sqlite3_result_int(result, scan->index + 1); break;
  case GUESSES_PROBABILITY: ms_result_if_known(result, cell->probability); break;
  case GUESSES_PROGRESS: ms_result_if_known(result, cell->prospect.progress); break;
  case GUESSES_NEXT_SAFETY: ms_result_if_known(result, cell->prospect.next_safety); break;
  case GUESSES_WIN_CHANCE: ms_result_if_known(result, cell->win_chance); break;
  case GUESSES_KIND: sqlite3_result_text(result, cell->kind, -1, SQLITE_STATIC); break;
  default: ms_result_place(result, column - GUESSES_ROW, ranking->position.stride, cell->place);
  }
}

MS_PRIVATE const MsTable *ms_sql_guesses(void) {
  static const MsTable table = {
      .columns = "rank INTEGER, row INTEGER, col INTEGER, probability REAL, progress REAL, "
                 "next_safety REAL, win_chance REAL, kind TEXT",
      .column_count = GUESSES_COLUMNS,
      .key = "rank",
      .key_count = 1,
      .rows = 200,
      .state_size = sizeof(MsRanking),
      .load = guesses_load,
      .start = ms_scan_first_index,
      .next = ms_scan_next_index,
      .prepare = guesses_prepare,
      .column = guesses_column,
  };
  return &table;
}

/* ms_sample(board, mines, seed): a board drawn evenly from those that fit a view. */
MS_PRIVATE bool ms_sql_sample(MsRequest *request, sqlite3_context *result) {
  MsView view;
  int64_t seed;
  if (!ms_view_arguments(request, 1, false, &view) || !ms_integer_argument(request, 2, &seed))
    return false;
  MsRandom random = ms_random(seed);
  return ms_sample(&request->call, &view, &random) && ms_return_text(request, result);
}
