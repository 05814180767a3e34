/* Reading a request's arguments. Each reader fails with a message that names the parameter. */
#ifndef MS_ARGUMENTS_H
#define MS_ARGUMENTS_H

#include "core/moves.h"
#include "sqlite/request.h"
#include "text/sheet.h"

MS_PRIVATE bool ms_convert_to_integer(MsRequest *request, int index, int64_t *value);

MS_INLINE bool ms_integer_argument(MsRequest *request, int index, int64_t *value) {
  if (request->types[index] != SQLITE_INTEGER) return ms_convert_to_integer(request, index, value);
  *value = sqlite3_value_int64(request->arguments[index]);
  return true;
}

/* An integer from 0 to last. */
MS_PRIVATE bool ms_range_argument(MsRequest *request, int index, int last, int *value);

/* Which of some words the argument is, in either letter case. A NULL ends the list. */
MS_PRIVATE bool ms_word_argument(MsRequest *request, int index, const char *const *words,
                                 int *choice);

/* The bytes of a BLOB, or any other value as UTF-8. Any other way is garbage in a UTF-16 database.
 */
MS_INLINE bool ms_bytes_argument(MsRequest *request, int index, MsText *bytes) {
  MS_ASSERT(index < request->count);
  sqlite3_value *value = request->arguments[index];
  if (request->types[index] == SQLITE_BLOB) {
    bytes->size = (size_t)sqlite3_value_bytes(value);
    bytes->bytes = bytes->size ? sqlite3_value_blob(value) : "";
  } else {
    bytes->bytes = (const char *)sqlite3_value_text(value);
    bytes->size = (size_t)sqlite3_value_bytes(value);
  }
  if (!bytes->bytes) ms_report(&request->call, MS_NO_MEMORY, "out of memory");
  return bytes->bytes != NULL;
}

MS_PRIVATE bool ms_sheet_argument(MsRequest *request, int index, MsReading reading, MsSheet *sheet);

/* The cell at a row and a column, which must be on the board. */
MS_INLINE bool ms_check_cell(MsCall *call, int64_t row, int64_t col, int height, int width,
                             MsPoint *cell) {
  if (row < 0 || row >= height)
    return MS_FAIL(call, "row %lld is outside the board (rows are 0 to %d)", (long long)row,
                   height - 1);
  if (col < 0 || col >= width)
    return MS_FAIL(call, "col %lld is outside the board (columns are 0 to %d)", (long long)col,
                   width - 1);
  *cell = (MsPoint){(int)row, (int)col};
  return true;
}

/* The same for the row at index and the column after it. */
MS_INLINE bool ms_cell_argument(MsRequest *request, int index, int height, int width,
                                MsPoint *cell) {
  int64_t row, col;
  return ms_integer_argument(request, index, &row) &&
         ms_integer_argument(request, index + 1, &col) &&
         ms_check_cell(&request->call, row, col, height, width, cell);
}

MS_INLINE bool ms_place_argument(MsRequest *request, int index, const MsBoard *board, int *place) {
  MsPoint cell;
  if (!ms_cell_argument(request, index, board->height, board->width, &cell)) return false;
  *place = ms_place(board, cell.row, cell.col);
  return true;
}

MS_PRIVATE bool ms_action_argument(MsRequest *request, int index, MsAction *action);

/* What SQL calls each action. A NULL ends the list. */
MS_INLINE const char *const *ms_action_names(void) {
  static const char *const names[] = {
      [MS_OPEN] = "open", [MS_FLAG] = "flag", [MS_CHORD] = "chord", NULL};
  return names;
}

/* Whether two values have the same type and are equal. False may also mean a lack of memory. */
MS_PRIVATE bool ms_is_same_value(sqlite3_value *a, sqlite3_value *b);

#endif
