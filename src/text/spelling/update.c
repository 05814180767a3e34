/* A click on a board's text: the search runs on a copy, and the flood finishes a large opening. */
#include "core/moves.h"
#include "text/spelling/sheet.h"

/*
 * The search pays for each cell that it opens. The flood pays for the whole board, which it turns
 * into planes, and then next to nothing for a cell. So the larger the board, the later it takes
 * over.
 */
enum { PLACES_FOR_EACH_STEP = 512, MOST_STEPS = 512 };

static int longest_search(const MsBoard *board) {
  return ms_min(1 + ms_end_place(board) / PLACES_FOR_EACH_STEP, MOST_STEPS);
}

/* Starts again from the click, and so writes over all that the search wrote. */
static bool finish_by_flood(MsCall *call, MsSheet *sheet, MsPoint click) {
  MsBoard *board = &sheet->board;
  const bool has_planes = board->mine != NULL;
  MsChange change;
  return (has_planes ||
          (ms_allocate_planes(call, board) &&
           ms_classify(call, sheet, sheet->source.bytes + sheet->spacing.origin, NULL) >= 0)) &&
         ms_click(call, board, ms_place(board, click.row, click.col), &change) &&
         ms_write(call, sheet, &change);
}

MS_PRIVATE bool ms_update(MsCall *call, MsSheet *sheet, MsPoint click) {
  const MsBoard *board = &sheet->board;
  const MsSpacing *spacing = &sheet->spacing;
  /* In unevenly spaced text, a cell's neighbours cannot be found by arithmetic. */
  if (spacing->step == 0) return finish_by_flood(call, sheet, click);
  if (!ms_copy_source(call, sheet)) return false;
  const MsLetters copy = {.first = call->result + spacing->origin,
                          .height = board->height,
                          .width = board->width,
                          .step = spacing->step,
                          .row_step = (ptrdiff_t)spacing->row_step,
                          .blank = (char)(MS_CELL_BLANK | ms_case_bit(spacing))};
  MsBfs bfs;
  ms_bfs_begin(&bfs, &copy, click);
  while (!ms_bfs_is_over(&bfs)) {
    if (ms_bfs_reach(&bfs) > longest_search(board)) return finish_by_flood(call, sheet, click);
    if (!ms_bfs_next(call, &bfs)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_copy_cells(MsCall *call, const MsSheet *sheet, MsLetters *copy) {
  const MsBoard *board = &sheet->board;
  *copy = (MsLetters){.first = ms_allocate(call, ms_end_place(board), 1),
                      .height = board->height,
                      .width = board->width,
                      .step = 1,
                      .row_step = board->stride,
                      .blank = MS_CELL_BLANK};
  if (copy->first) memcpy(copy->first, sheet->cells, (size_t)ms_end_place(board));
  return copy->first != NULL;
}
