/* ms_move(board, action, row, col [, rules]): the board after a move of any kind. */
#include "autoplay/rules.h"
#include "sqlite/functions/registry.h"
#include "sqlite/solver_arguments.h"
#include "stats/measure.h"

enum { MOVE_BOARD, MOVE_ACTION, MOVE_ROW, MOVE_COL, MOVE_RULES };

static const char *const rules_names[] = {
    [MS_CLASSIC] = "classic", [MS_KIND] = "kind",   [MS_FAIR] = "fair",
    [MS_STRICT] = "strict",   [MS_LUCKY] = "lucky", NULL};

/* A small board that was read for a click has no planes, and is capital letters. */
static bool is_in_play(const MsSheet *sheet) {
  if (sheet->board.mine) return ms_status(&sheet->board) == MS_PLAYING;
  const char *cells = sheet->source.bytes + sheet->spacing.origin;
  const size_t size = (size_t)ms_end_place(&sheet->board);
  return !memchr(cells, MS_CELL_EXPLODED, size) &&
         (memchr(cells, MS_CELL_SAFE, size) || memchr(cells, MS_CELL_WRONG_FLAG, size));
}

static bool move_by_rules(MsCall *call, MsSheet *sheet, MsAction action, int place, MsRules rules) {
  MsBoard *board = &sheet->board;
  MsChange moved = {NULL, 0, 0}, change;
  MsView view;
  if (rules != MS_CLASSIC &&
      !(ms_check_solvable(call, board) && ms_view_of(call, board, sheet->cells, &view) &&
        (action == MS_FLAG ||
         ms_apply_rules(call, board, &view, rules, place, action == MS_CHORD, &moved))))
    return false;
  const int number = action == MS_CHORD ? ms_cell_number(sheet->cells[place]) : -1;
  return ms_move(call, board, action, place, number, &change) &&
         (!moved.cells || ms_write(call, sheet, &moved)) && ms_write(call, sheet, &change);
}

MS_PRIVATE bool ms_sql_move(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  MsAction action;
  int rules = MS_CLASSIC;
  if (!ms_action_argument(request, MOVE_ACTION, &action) ||
      (request->count > MOVE_RULES && !ms_word_argument(request, MOVE_RULES, rules_names, &rules)))
    return false;
  const MsReading reading = rules != MS_CLASSIC || action == MS_CHORD ? MS_READ_CELLS
                            : action == MS_OPEN                       ? MS_READ_COPY
                                                                      : MS_READ_PLANES;
  MsSheet sheet;
  MsPoint cell;
  if (!ms_sheet_argument(request, MOVE_BOARD, reading, &sheet) ||
      !ms_cell_argument(request, MOVE_ROW, sheet.board.height, sheet.board.width, &cell))
    return false;
  const int place = ms_place(&sheet.board, cell.row, cell.col);
  const bool is_written = !is_in_play(&sheet) ? ms_write(call, &sheet, &(MsChange){NULL, 0, 0})
                          : reading == MS_READ_COPY
                              ? ms_write_click(call, &sheet, cell)
                              : move_by_rules(call, &sheet, action, place, (MsRules)rules);
  return is_written && ms_return_text(request, result);
}
