#include "support/walks.h"

#include "core/bfs.h"
#include "core/moves.h"
#include "support/host.h"

static bool walks_agree(MsCall *call, const MsKernels *kernels, Grid grid, int place) {
  MsSheet flooded = {.board.kernels = kernels, .source = text_of(grid.text)}, rippled;
  MsChange change;
  MsRipple ripple;
  if (!ms_read_general(call, MS_READ_PLANES, &flooded) ||
      !ms_read(call, flooded.source, MS_READ_PLANES, &rippled) ||
      !ms_click(call, &flooded.board, place, &change) ||
      !ms_ripple_begin(call, &ripple, &rippled.board, place)) {
    return false;
  }
  int unlisted = 0;
  for (int word = change.first; word < change.end; word++)
    unlisted += ms_popcount(change.cells[word]);
  for (; ripple.place >= 0; unlisted--) {
    const int word = ripple.place / 64;
    if (word < change.first || word >= change.end || !ms_test(change.cells, ripple.place) ||
        !ms_ripple_next(call, &ripple))
      return false;
  }
  return unlisted == 0;
}

const char *kernels_that_stray(Grid grid, int row, int col) {
  for (int rank = 0; ms_kernels(rank); rank++) {
    MsCall call;
    begin_call(&call);
    const bool agree = walks_agree(&call, ms_kernels(rank), grid, row * (grid.width + 1) + col);
    ms_call_end(&call);
    if (!agree) return ms_kernels(rank)->name;
  }
  return NULL;
}
