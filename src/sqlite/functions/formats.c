/* A board as a view, as a picture, and in other formats. */
#include "core/measure.h"
#include "formats/format.h"
#include "render/picture.h"
#include "sqlite/functions/registry.h"
#include "text/clean.h"

/* ms_view(board): what a player may see. */
MS_PRIVATE bool ms_sql_view(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  return ms_sheet_argument(request, 0, MS_READ_VIEW, &sheet) &&
         ms_write_view(&request->call, &sheet) && ms_return_text(request, result);
}

/* ms_render(board [, style [, show_mines]]): a picture. */
MS_PRIVATE bool ms_sql_render(MsRequest *request, sqlite3_context *result) {
  static const char *const styles[] = {
      [MS_PLAIN] = "text", [MS_EMOJI] = "emoji", [MS_SVG] = "svg", NULL};
  MsSheet sheet;
  if (!ms_sheet_argument(request, 0, MS_READ_VIEW, &sheet)) return false;
  int style = MS_PLAIN, show_mines = !sheet.is_view && ms_status(&sheet.board) != MS_PLAYING;
  return (request->count <= 1 || ms_word_argument(request, 1, styles, &style)) &&
         (request->count <= 2 || ms_range_argument(request, 2, 0, 1, &show_mines)) &&
         ms_write_picture(&request->call, &sheet, (MsStyle)style, show_mines) &&
         ms_return_text(request, result);
}

/* The format that the second argument names, or NULL if there is none. */
static bool format_argument(MsRequest *request, const MsFormat **format) {
  int index;
  *format = NULL;
  if (request->count < 2) return true;
  if (!ms_word_argument(request, 1, ms_format_names(), &index)) return false;
  *format = ms_format(index);
  return true;
}

/* ms_export(board, format): the board in that format. */
MS_PRIVATE bool ms_sql_export(MsRequest *request, sqlite3_context *result) {
  MsSheet sheet;
  int index;
  if (!ms_word_argument(request, 1, ms_format_names(), &index)) return false;
  const MsFormat *format = ms_format(index);
  return ms_sheet_argument(request, 0, format->written_from, &sheet) &&
         format->write(&request->call, &sheet) &&
         (format->is_binary ? ms_return_blob : ms_return_text)(request, result);
}

/* ms_import(data [, format]): a board in the clean spelling from any export. */
MS_PRIVATE bool ms_sql_import(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  bool is_blob = request->types[0] == SQLITE_BLOB;
  const MsFormat *format;
  MsText bytes;
  MsGrid grid;
  if (!format_argument(request, &format) || !ms_bytes_argument(request, 0, &bytes) ||
      !ms_import(call, bytes, is_blob, format, &grid) ||
      !ms_allocate_result(call, (size_t)ms_grid_size(&grid))) {
    return false;
  }
  memcpy(call->result, grid.cells, call->result_size);
  return ms_return_text(request, result);
}
