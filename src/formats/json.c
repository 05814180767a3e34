/* A board in lists. It is written as compact JSON: [["E","M"],["E","E"]]. */
#include "formats/format.h"

static bool write_json(MsCall *call, const MsSheet *sheet) {
  const MsBoard *board = &sheet->board;
  char *to =
      ms_allocate_result(call, (uint64_t)board->height * (4 * (uint64_t)board->width + 2) + 1);
  if (!to) return false;
  const char *cell = sheet->cells;
  for (int row = 0; row < board->height; row++, cell++) {
    *to++ = row ? ',' : '[';
    for (int col = 0; col < board->width; col++) {
      *to++ = col ? ',' : '[';
      *to++ = '"';
      *to++ = *cell++;
      *to++ = '"';
    }
    *to++ = ']';
    if (!ms_work(call, (int64_t)board->width * MS_COST_BYTE)) return false;
  }
  *to = ']';
  if (sheet->is_view) ms_mark_as_view(call->result, call->result_size);
  return true;
}

/* It has no recognise: the format "text" finds lists too, since one reader takes every spelling. */
MS_PRIVATE const MsFormat *ms_json_format(void) {
  static const MsFormat format = {
      .name = "json", .written_from = MS_READ_VIEW, .read = ms_read_spelling, .write = write_json};
  return &format;
}
