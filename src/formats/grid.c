/* What the readers share: making a grid, and a first look at text. */
#include "formats/format.h"
#include "text/encoding.h"

MS_PRIVATE bool ms_grid_begin(MsCall *call, MsGrid *grid, int height, int width) {
  MS_ASSERT(height > 0 && width > 0 && height <= MS_MAX_CELLS / width);
  const int size = height * (width + 1);
  *grid = (MsGrid){height, width, ms_allocate(call, size, 1)};
  if (!grid->cells) return false;
  memset(grid->cells, MS_CELL_SAFE, (size_t)size);
  for (int place = width; place < size; place += width + 1) grid->cells[place] = '\n';
  return ms_work(call, (int64_t)height * MS_COST_BYTE);
}

MS_PRIVATE bool ms_read_spelling(MsCall *call, const MsData *data, MsGrid *grid) {
  MsSheet sheet;
  if (!ms_read(call, data->text, MS_READ_CELLS, &sheet)) return false;
  *grid = (MsGrid){sheet.board.height, sheet.board.width, (char *)sheet.cells};
  return true;
}

MS_PRIVATE bool ms_has_only(MsCall *call, MsText text, const char *characters) {
  bool allowed[256] = {false};
  for (; *characters; characters++) allowed[(uint8_t)*characters] = true;
  for (size_t at = ms_byte_order_mark(text); at < text.size; at++) {
    if (!allowed[(uint8_t)text.bytes[at]] || !ms_work(call, MS_COST_BYTE)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_is_like_hex(MsCall *call, MsText text) {
  return ms_has_byte(text, '0') && ms_has_only(call, text, "0123456789abcdefABCDEF \t\r\n");
}
