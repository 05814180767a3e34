/* Reading a request's arguments. Each reader fails with a message that names the parameter. */
#ifndef MS_ARGUMENTS_H
#define MS_ARGUMENTS_H

#include "core/moves.h"
#include "sqlite/request.h"
#include "text/sheet.h"

/* Whether a value is an integer, or text or a real that is exactly one. */
MS_PRIVATE bool ms_exact_integer(sqlite3_value *value, int64_t *integer);

MS_PRIVATE bool ms_integer_argument(MsRequest *request, int index, int64_t *value);

/* An integer from 0 to last. */
MS_PRIVATE bool ms_range_argument(MsRequest *request, int index, int last, int *value);

/* Which of some words the argument is, in either letter case. A NULL ends the list. */
MS_PRIVATE bool ms_word_argument(MsRequest *request, int index, const char *const *words,
                                 int *choice);

/* The bytes of a BLOB, or any other value as UTF-8. */
MS_PRIVATE bool ms_bytes_argument(MsRequest *request, int index, MsText *bytes);

MS_PRIVATE bool ms_sheet_argument(MsRequest *request, int index, MsReading reading, MsSheet *sheet);

/* The place on the board of the row at index and the column after it. */
MS_PRIVATE bool ms_cell_argument(MsRequest *request, int index, int height, int width, int *place);

MS_INLINE bool ms_place_argument(MsRequest *request, int index, const MsBoard *board, int *place) {
  return ms_cell_argument(request, index, board->height, board->width, place);
}

/* The same for a row and a column that were read earlier. */
MS_PRIVATE bool ms_check_cell(MsCall *call, int64_t row, int64_t col, int height, int width,
                              int *place);

MS_PRIVATE bool ms_action_argument(MsRequest *request, int index, MsAction *action);

/* What SQL calls each action. A NULL ends the list. */
MS_INLINE const char *const *ms_action_names(void) {
  static const char *const names[] = {
      [MS_OPEN] = "open", [MS_FLAG] = "flag", [MS_CHORD] = "chord", NULL};
  return names;
}

#endif
