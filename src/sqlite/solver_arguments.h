/* A first argument that is a board, as the solver wants it. */
#ifndef MS_SOLVER_ARGUMENTS_H
#define MS_SOLVER_ARGUMENTS_H

#include "autoplay/playout.h"
#include "sqlite/arguments.h"
#include "sqlite/table.h"

/* A board or a view, with the total of mines at an index if that is given. A view may do without
 * it. */
MS_PRIVATE bool ms_view_arguments(MsScan *scan, int total, bool may_lack_total, MsView *view);

/* A whole board, ready to be played. The game points into the sheet. */
MS_PRIVATE bool ms_playout_argument(MsRequest *request, MsSheet *sheet, MsPlayout *playout);

#endif
