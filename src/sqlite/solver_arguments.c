/* From a board's text to a view or a game. */
#include "sqlite/solver_arguments.h"

MS_PRIVATE bool ms_solvable_sheet_argument(MsRequest *request, MsReading reading, MsSheet *sheet) {
  return ms_sheet_argument(request, 0, reading, sheet) &&
         ms_check_solvable(&request->call, &sheet->board);
}

static bool shows_secrets(const MsSheet *sheet) {
  for (int place = 0; place < ms_end_place(&sheet->board); place++) {
    if (ms_is_secret_cell(sheet->cells[place])) return true;
  }
  return false;
}

MS_PRIVATE bool ms_view_arguments(MsRequest *request, int total, bool may_lack_total,
                                  MsView *view) {
  MsCall *call = &request->call;
  MsSheet sheet;
  if (!ms_solvable_sheet_argument(request, MS_READ_VIEW, &sheet)) return false;
  const MsBoard *board = &sheet.board;
  const bool has_total = request->count > total && request->types[total] != SQLITE_NULL;
  int mines = -1;
  if (has_total && !ms_range_argument(request, total, board->height * board->width, &mines))
    return false;
  if (has_total ? !shows_secrets(&sheet) : sheet.is_view && may_lack_total) {
    *view = (MsView){board->height, board->width, mines, (char *)sheet.cells};
    return true;
  }
  if (sheet.is_view) return MS_FAIL(call, "a view needs the total of mines as its last argument");
  if (!ms_view_of(call, board, sheet.cells, view)) return false;
  return !has_total || mines == view->mines ||
         MS_FAIL(call, "mines is %d, which disagrees with the board's own %d", mines, view->mines);
}

MS_PRIVATE bool ms_playout_argument(MsRequest *request, MsSheet *sheet, MsPlayout *playout) {
  MsView view;
  return ms_solvable_sheet_argument(request, MS_READ_CELLS, sheet) &&
         ms_view_of(&request->call, &sheet->board, sheet->cells, &view) &&
         ms_playout_begin(&request->call, playout, &sheet->board, &view);
}
