/* A first argument that is a board, as the solver wants it. */
#ifndef MS_SOLVER_ARGUMENTS_H
#define MS_SOLVER_ARGUMENTS_H

#include "autoplay/playout.h"
#include "sqlite/arguments.h"
#include "sqlite/table.h"

MS_INLINE bool ms_check_solvable(MsCall *call, const MsBoard *board) {
  return board->height * board->width <= MS_MAX_SOLVER_CELLS ||
         MS_FAIL(call, MS_TOO_LARGE_TO_SOLVE);
}

/* Any sheet within the solver's limit on cells. */
MS_PRIVATE bool ms_solvable_sheet_argument(MsRequest *request, MsReading reading, MsSheet *sheet);

/* A board or a view, and the total of mines at an index if that is given. */
MS_PRIVATE bool ms_view_arguments(MsRequest *request, int total, bool may_lack_total, MsView *view);

/* The same for a table, whose hidden column then shows the total that is in effect. */
MS_INLINE bool ms_load_view(MsScan *scan, int total, bool may_lack_total, MsView *view) {
  if (!ms_view_arguments(&scan->request, total, may_lack_total, view)) return false;
  scan->omitted = view->mines;
  return true;
}

/* A whole board, ready to be played. The game points into the sheet. */
MS_PRIVATE bool ms_playout_argument(MsRequest *request, MsSheet *sheet, MsPlayout *playout);

#endif
