/*
 * The MBF format: a byte for the width, one for the height, two for the number of mines with the
 * high one first, and then a column and a row byte for each mine. Its hex is read too, if the
 * format is named.
 */
#include "formats/format.h"
#include "stats/measure.h"

enum { MBF_HEADER = 4, MBF_LONGEST_SIDE = 255 };

/* The size that a file's header says it has. */
static size_t mbf_size(MsText file) {
  const uint8_t *bytes = (const uint8_t *)file.bytes;
  return MBF_HEADER + (file.size < MBF_HEADER ? 0 : 2 * (size_t)(bytes[2] << 8 | bytes[3]));
}

static bool has_mines_on_board(MsText file) {
  size_t at = MBF_HEADER;
  while (at < file.size && (uint8_t)file.bytes[at] < (uint8_t)file.bytes[at % 2]) at++;
  return at == file.size;
}

/* Its only signature is that its mines lie on its board, and are as many as it says. */
MS_PRIVATE bool ms_is_mbf(MsText data) {
  return data.size == mbf_size(data) && has_mines_on_board(data);
}

static bool decode_hex(const MsParser *parser, MsText *file) {
  char *to = ms_allocate(parser->call, (int)(parser->source.size / 2), 1);
  *file = (MsText){to, 0};
  for (MsText rest = parser->source; to && ms_work(parser->call, MS_COST_CELL); ms_drop(&rest, 2)) {
    ms_take_while(&rest, " \t\r\n");
    if (rest.size == 0) return true;
    const int high = ms_digit_value(*rest.bytes, 16);
    const int low = rest.size > 1 ? ms_digit_value(rest.bytes[1], 16) : -1;
    if (high < 0 || low < 0) return MS_FAIL_IN(parser, rest, "does not start with a byte in hex");
    to[file->size++] = (char)(high << 4 | low);
  }
  return false;
}

MS_PRIVATE bool ms_read_mbf(MsParser *parser) {
  MsCall *call = parser->call;
  MsText file = parser->text;
  const bool is_whole = file.size == mbf_size(file), fits = has_mines_on_board(file);
  parser->is_sure = is_whole && fits;
  /* A file of the wrong length is known by its mines, if it has few. */
  if (!parser->is_named && !is_whole && !(fits && !file.bytes[2])) return false;
  if (parser->source.bytes && !is_whole && !decode_hex(parser, &file)) return false;
  const int size = (int)file.size, needed = (int)mbf_size(file);
  if (size != needed)
    return MS_FAIL(call, "this is a damaged MBF file: it has %d bytes, but needs %d", size, needed);
  const uint8_t *bytes = (const uint8_t *)file.bytes;
  const int width = bytes[0], height = bytes[1];
  MsGrid *grid = ms_add_grid(parser, height, width, NULL);
  for (int at = MBF_HEADER; grid && at < size; at += 2) {
    const int col = bytes[at], row = bytes[at + 1];
    if (row >= height || col >= width)
      return MS_FAIL(call, MS_MINE_OUTSIDE, row, col, height, width);
    char *cell = ms_grid_cell(grid, row, col);
    if (*cell == MS_CELL_MINE) return MS_FAIL(call, MS_MINE_TWICE, row, col);
    *cell = MS_CELL_MINE;
  }
  return grid && ms_finish_grid(call, grid);
}

MS_PRIVATE bool ms_write_mbf(MsCall *call, const MsSheet *sheet) {
  const MsBoard *board = &sheet->board;
  if (board->height > MBF_LONGEST_SIDE || board->width > MBF_LONGEST_SIDE)
    return MS_FAIL(call, "a side in MBF is at most %d", MBF_LONGEST_SIDE);
  const int mines = ms_tally(board).mines;
  const int header[MBF_HEADER] = {board->width, board->height, mines >> 8, mines};
  uint8_t *to = (uint8_t *)ms_allocate_result(call, MBF_HEADER + 2 * (uint64_t)mines);
  if (!to) return false;
  for (int i = 0; i < MBF_HEADER; i++) *to++ = (uint8_t)header[i];
  for (int place = 0; place < ms_end_place(board); place++) {
    if (!ms_test(board->mine, place)) continue;
    *to++ = (uint8_t)(place % board->stride);
    *to++ = (uint8_t)(place / board->stride);
  }
  return true;
}
