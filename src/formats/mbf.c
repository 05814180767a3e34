/*
 * The MBF format: a byte for the width, one for the height, two for the number of mines with the
 * high one first, and then a column and a row byte for each mine. Its hex is read too, if the
 * format is named.
 */
#include "formats/format.h"
#include "stats/measure.h"

enum { MBF_HEADER = 4, MBF_LONGEST_SIDE = 255, MBF_LONGEST = MBF_HEADER + 2 * 0xffff };

static bool write_mbf(MsCall *call, const MsSheet *sheet) {
  const MsBoard *board = &sheet->board;
  if (board->height > MBF_LONGEST_SIDE || board->width > MBF_LONGEST_SIDE) {
    return MS_FAIL(call, "the board is %d by %d, but a side in MBF is at most %d", board->height,
                   board->width, MBF_LONGEST_SIDE);
  }
  int mines = ms_tally(board).mines;
  uint8_t *to = (uint8_t *)ms_allocate_result(call, MBF_HEADER + 2 * (uint64_t)mines);
  if (!to) return false;
  *to++ = (uint8_t)board->width;
  *to++ = (uint8_t)board->height;
  *to++ = (uint8_t)(mines >> 8);
  *to++ = (uint8_t)mines;
  for (int place = 0; place < ms_end_place(board); place++) {
    if (!ms_test(board->mine, place)) continue;
    *to++ = (uint8_t)(place % board->stride);
    *to++ = (uint8_t)(place / board->stride);
  }
  return true;
}

static int mbf_mines(MsText data) {
  return (uint8_t)data.bytes[2] << 8 | (uint8_t)data.bytes[3];
}

static bool has_mbf_length(MsText data) {
  return data.size >= MBF_HEADER && data.size == MBF_HEADER + 2 * (size_t)mbf_mines(data);
}

static bool read_mbf_bytes(MsCall *call, MsText data, MsGrids *grids) {
  if (!has_mbf_length(data)) {
    return MS_FAIL(
        call, "this is a damaged MBF file: it has %d bytes, but needs %d (4, and 2 for each mine)",
        (int)data.size, MBF_HEADER + (data.size < MBF_HEADER ? 0 : 2 * mbf_mines(data)));
  }
  const uint8_t *bytes = (const uint8_t *)data.bytes;
  int width = bytes[0], height = bytes[1];
  const MsGrid *grid = ms_add_grid(call, grids, height, width, NULL);
  if (!grid) return false;
  for (size_t at = MBF_HEADER; at < data.size; at += 2) {
    int col = bytes[at], row = bytes[at + 1];
    if (row >= height || col >= width) {
      return MS_FAIL(call, MS_MINE_OUTSIDE, row, col, height, width);
    }
    if (*ms_grid_cell(grid, row, col) == MS_CELL_MINE) {
      return MS_FAIL(call, MS_MINE_TWICE, row, col);
    }
    *ms_grid_cell(grid, row, col) = MS_CELL_MINE;
  }
  return true;
}

static bool decode_hex(MsCall *call, const MsData *data, MsText *bytes) {
  const int room = ms_min((int)(data->inside.size / 2), MBF_LONGEST);
  char *to = ms_allocate(call, room, 1);
  if (!to) return false;
  *bytes = (MsText){to, 0};
  for (MsText rest = data->inside; rest.size > 0; ms_drop(&rest, 1)) {
    const char *at = rest.bytes;
    if (!ms_work(call, MS_COST_BYTE)) return false;
    if (strchr(" \t\r\n", *at)) continue;
    const int high = ms_digit_value(*at, 16), low = rest.size > 1 ? ms_digit_value(at[1], 16) : -1;
    if (high < 0 || low < 0)
      return MS_FAIL_IN(call, data, at, "%s does not start a byte of MBF in hex (two of 0-9 A-F)",
                        ms_quote(ms_first_character(rest)).text);
    if ((int)bytes->size == room) return MS_FAIL(call, "MBF has at most %d bytes", MBF_LONGEST);
    to[bytes->size++] = (char)(high << 4 | low);
    ms_drop(&rest, 1);
  }
  return true;
}

static bool read_mbf(MsCall *call, MsData *data) {
  MsText bytes = data->bytes;
  const bool is_binary = data->is_blob && (!data->inside.bytes || has_mbf_length(bytes));
  return (is_binary || decode_hex(call, data, &bytes)) && read_mbf_bytes(call, bytes, &data->grids);
}

/* Its only signature is that its mines lie on its board, and are as many as it says. */
static MsLikeness recognise_mbf(MsCall *call, const MsData *data) {
  (void)call;
  const uint8_t *bytes = (const uint8_t *)data->bytes.bytes;
  const bool is_whole = has_mbf_length(data->bytes);
  if (!data->is_blob || data->bytes.size < MBF_HEADER || (!is_whole && bytes[2] != 0))
    return MS_UNLIKE;
  size_t at = MBF_HEADER;
  while (at < data->bytes.size && bytes[at] < bytes[at % 2]) at++;
  return at < data->bytes.size ? (is_whole ? MS_POSSIBLE : MS_UNLIKE)
         : is_whole            ? MS_SURE
                               : MS_LIKELY;
}

MS_DEFINE_FORMAT(mbf, .is_binary = true, .written_from = MS_READ_PLANES, .recognise = recognise_mbf,
                 .read = read_mbf, .write = write_mbf)
