/* A board as a view, as a picture, and in other formats. */
#include "text/formats.h"

#include "core/measure.h"
#include "sqlite/functions.h"

/* ms_view(board): what a player may see. */
MS_PRIVATE bool ms_sql_view(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  return ms_sheet_argument(request, 0, MS_READ_VIEW, &sheet) &&
         ms_write_view(&request->call, &sheet) && ms_return_text(request, result);
}

/* ms_render(board [, style [, show_mines]]): a picture. */
MS_PRIVATE bool ms_sql_render(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  if (!ms_sheet_argument(request, 0, MS_READ_VIEW, &sheet)) return false;
  int style = MS_PLAIN, show_mines = !sheet.is_view && ms_outcome(&sheet.board) != MS_PLAYING;
  return (request->count <= 1 || ms_word_argument(request, 1, MS_STYLE_NAMES, &style)) &&
         (request->count <= 2 || ms_range_argument(request, 2, 0, 1, &show_mines)) &&
         ms_write_picture(&request->call, &sheet, (MsStyle)style, show_mines) &&
         ms_return_text(request, result);
}

/* ms_export(board, format): the board as 'text', 'json', 'stars' or 'mbf'. */
MS_PRIVATE bool ms_sql_export(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  MsSheet sheet;
  int format;
  if (!ms_word_argument(request, 1, MS_FORMAT_NAMES, &format)) return false;
  bool layout_only = format == MS_STARS || format == MS_MBF;
  if (!ms_sheet_argument(request, 0, layout_only ? MS_READ_PLANES : MS_READ_VIEW, &sheet))
    return false;
  switch (format) {
  case MS_TEXT: return ms_write_clean(call, &sheet) && ms_return_text(request, result);
  case MS_JSON: return ms_write_json(call, &sheet) && ms_return_text(request, result);
  case MS_STARS:
    return ms_write_layout(call, &sheet.board, '*', '.') && ms_return_text(request, result);
  default: return ms_write_mbf(call, &sheet.board) && ms_return_blob(request, result);
  }
}

/* ms_import(data [, format]): a board in the clean spelling from any export. */
MS_PRIVATE bool ms_sql_import(MsRequest *request, sqlite3_context *result) {
  bool is_blob = sqlite3_value_type(request->arguments[0]) == SQLITE_BLOB;
  MsText data;
  int format = MS_ANY_FORMAT;
  return (request->count <= 1 || ms_word_argument(request, 1, MS_FORMAT_NAMES, &format)) &&
         ms_bytes_argument(request, 0, &data) &&
         ms_import(&request->call, data, is_blob, (MsFormat)format) &&
         ms_return_text(request, result);
}
