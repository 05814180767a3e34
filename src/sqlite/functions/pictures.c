/* What a player is shown of a board. */
#include "render/picture.h"
#include "sqlite/functions/registry.h"
#include "stats/measure.h"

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
         (request->count <= 2 || ms_range_argument(request, 2, 1, &show_mines)) &&
         ms_write_picture(&request->call, &sheet, (MsStyle)style, show_mines) &&
         ms_return_text(request, result);
}
