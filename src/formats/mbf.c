/*
 * The MBF format: a byte for the width, one for the height, two for the number of mines with the
 * high one first, and then a column and a row byte for each mine. It is also read from hex.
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
    return MS_FAIL(call, "the MBF has %d bytes but needs %d (4, and 2 for each mine)",
                   (int)data.size, MBF_HEADER + (data.size < MBF_HEADER ? 0 : 2 * mbf_mines(data)));
  }
  const uint8_t *bytes = (const uint8_t *)data.bytes;
  int width = bytes[0], height = bytes[1];
  const MsGrid *grid = ms_add_grid(call, grids, height, width);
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
  /* Hex has letters too, so a first line is a title only if it has some that hex has not. */
  const MsText above = ms_span(data->margins.inside.bytes, data->margins.body.bytes);
  const MsText text = ms_has_any(above, "ghijklmnopqrstuvwxyz") && !ms_has_byte(above, '0')
                          ? data->margins.body
                          : data->margins.inside;
  const int room = text.size / 2 < MBF_LONGEST ? (int)(text.size / 2) : MBF_LONGEST;
  char *to = ms_allocate(call, room, 1);
  if (!to) return false;
  int size = 0;
  const char *end = text.bytes + text.size;
  for (const char *at = text.bytes; at < end; at++) {
    if (!ms_work(call, MS_COST_BYTE)) return false;
    if (*at == ' ' || *at == '\t' || *at == '\n' || *at == '\r') continue;
    int high = ms_digit_value(*at, 16), low = at + 1 < end ? ms_digit_value(at[1], 16) : -1;
    if (high < 0 || low < 0) {
      return MS_FAIL(call, "%s: %s does not start a byte of MBF in hex (two of 0-9 A-F)",
                     ms_name_line_and_column(data->text, at).text,
                     ms_name_character(text, at).text);
    }
    if (size == room) return MS_FAIL(call, "MBF has at most %d bytes", MBF_LONGEST);
    to[size++] = (char)(high << 4 | low);
    at++;
  }
  *bytes = (MsText){to, (size_t)size};
  return true;
}

/* Hex in UTF-16 may have the length that its first bytes would promise. */
static bool is_binary_mbf(MsCall *call, const MsData *data) {
  return data->is_blob && (!data->text.bytes || (has_mbf_length(data->bytes) &&
                                                 !ms_is_like_hex(call, data->margins.inside)));
}

static bool read_mbf(MsCall *call, const MsData *data, MsGrids *grids) {
  MsText bytes = data->bytes;
  return (is_binary_mbf(call, data) || decode_hex(call, data, &bytes)) &&
         read_mbf_bytes(call, bytes, grids);
}

static MsLikeness recognise_hex(MsCall *call, MsText text) {
  if (!ms_is_like_hex(call, text)) return MS_POSSIBLE;
  /* Lines of adjacent digits are rather a mask or a position, and so are single digits. */
  const bool has_rows = ms_has_byte((MsText){text.bytes, text.size - 1}, '\n');
  if (has_rows && ms_has_only(call, text, "01\r\n")) return MS_UNLIKE;
  size_t halves = 0;
  for (size_t at = 0; at < text.size && (text.bytes[at] > ' ' || halves % 2 == 0); at++)
    halves += text.bytes[at] > ' ';
  return (has_rows && (halves % 2 || ms_has_only(call, text, "0123456789FB\r\n"))) ? MS_POSSIBLE
                                                                                   : MS_LIKELY;
}

static MsLikeness recognise_mbf(MsCall *call, const MsData *data) {
  const MsText bytes = data->bytes;
  if (data->is_blob && has_mbf_length(bytes)) return MS_UNMISTAKABLE;
  if (data->text.bytes) return recognise_hex(call, data->margins.inside);
  /* Two sides, fewer than 256 mines and about as many bytes as those take: the wrong length. */
  const bool has_header = bytes.size >= MBF_HEADER && memchr(bytes.bytes, 0, 3) == bytes.bytes + 2;
  return has_header && bytes.size / 4 <= MBF_HEADER + (size_t)mbf_mines(bytes) ? MS_LIKELY
                                                                               : MS_UNLIKE;
}

MS_PRIVATE const MsFormat *ms_mbf_format(void) {
  static const MsFormat format = {.name = "mbf",
                                  .is_binary = true,
                                  .written_from = MS_READ_PLANES,
                                  .recognise = recognise_mbf,
                                  .read = read_mbf,
                                  .write = write_mbf};
  return &format;
}
