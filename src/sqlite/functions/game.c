/* New boards, the moves other than a click, and how a game stands. */
#include "autoplay/noguess.h"
#include "core/generate.h"
#include "core/moves.h"
#include "sqlite/functions/registry.h"
#include "stats/measure.h"

/* The levels follow in their own order. */
typedef enum Start { START_SAFE, START_OPENING, START_NOGUESS, START_EASY } Start;
static const char *const start_names[] = {"safe",   "opening", "noguess", "easy",
                                          "medium", "hard",    NULL};

enum { NEW_HEIGHT, NEW_WIDTH, NEW_MINES, NEW_SEED, NEW_ROW, NEW_COL, NEW_START };

static bool empty_board_arguments(MsRequest *request, MsBoard *board) {
  MsCall *call = &request->call;
  int64_t height, width;
  if (!ms_integer_argument(request, NEW_HEIGHT, &height) ||
      !ms_integer_argument(request, NEW_WIDTH, &width)) {
    return false;
  }
  if (height < 1 || width < 1) {
    return MS_FAIL(call, "height and width must be at least 1, not %lld and %lld",
                   (long long)height, (long long)width);
  }
  if (height > MS_MAX_CELLS / width) return MS_FAIL(call, MS_TOO_MANY_CELLS);
  return ms_check_result_size(call, (uint64_t)ms_clean_size((int)height, (int)width)) &&
         ms_board_empty(call, board, (int)height, (int)width);
}

/* ms_new(height, width, mines, seed [, row, col [, start]]): a hidden board. */
MS_PRIVATE bool ms_sql_new(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  MsBoard board;
  int64_t mines, seed;
  if (!empty_board_arguments(request, &board) || !ms_integer_argument(request, NEW_MINES, &mines) ||
      !ms_integer_argument(request, NEW_SEED, &seed)) {
    return false;
  }
  if (request->count == NEW_COL)
    return MS_FAIL(call, "the first click needs a col after its row, and both before a start");
  int place = 0, start = START_OPENING;
  MsArea clear = {0, 0, 0, 0};
  if (request->count > NEW_START && !ms_word_argument(request, NEW_START, start_names, &start)) {
    return false;
  }
  if (request->count > NEW_COL) {
    if (!ms_place_argument(request, NEW_ROW, &board, &place)) return false;
    clear = ms_area_around(&board, place, start == START_SAFE ? 0 : 1);
  }
  int room = board.height * board.width - clear.height * clear.width;
  if (mines < 0)
    return MS_FAIL(call, "mines must be from 0 to %d, not %lld", room, (long long)mines);
  if (mines > room) {
    return MS_FAIL(call, "too many mines: %lld, but at most %d fit%s", (long long)mines, room,
                   clear.height ? " around the first click" : "");
  }

  const int level = start >= START_EASY ? MS_EASY + (start - START_EASY) : MS_ANY_LEVEL;
  MsRandom random = ms_random(seed);
  bool laid = start >= START_NOGUESS
                  ? ms_lay_without_guesses(call, &board, (int)mines, place, level, &random)
                  : ms_lay_mines(call, &board, (int)mines, clear, &random);
  return laid && ms_write_layout(call, &board, MS_CELL_MINE, MS_CELL_SAFE) &&
         ms_return_text(request, result);
}

/* ms_flag(board, row, col [, flagged]): the board with a flag toggled, set or cleared. */
MS_PRIVATE bool ms_sql_flag(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  MsChange change;
  int place;
  if (!ms_sheet_argument(request, 0, MS_READ_PLANES, &sheet) ||
      !ms_place_argument(request, 1, &sheet.board, &place)) {
    return false;
  }
  int flagged = !ms_test(sheet.board.flag, place);
  return (request->count <= 3 || ms_range_argument(request, 3, 1, &flagged)) &&
         ms_set_flag(&request->call, &sheet.board, place, flagged, &change) &&
         ms_write(&request->call, &sheet, &change) && ms_return_text(request, result);
}

/* ms_chord(board, row, col): the board after clicking around a number whose flags are all set. */
MS_PRIVATE bool ms_sql_chord(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  MsChange change;
  int place;
  return ms_sheet_argument(request, 0, MS_READ_CELLS, &sheet) &&
         ms_place_argument(request, 1, &sheet.board, &place) &&
         ms_chord(&request->call, &sheet.board, place, ms_cell_number(sheet.cells[place]),
                  &change) &&
         ms_write(&request->call, &sheet, &change) && ms_return_text(request, result);
}

/* ms_status(board): 'playing', 'won' or 'lost'. */
MS_PRIVATE bool ms_sql_status(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  if (!ms_sheet_argument(request, 0, MS_READ_PLANES, &sheet)) return false;
  sqlite3_result_text(result, ms_status_name(ms_status(&sheet.board)), -1, SQLITE_STATIC);
  return true;
}
