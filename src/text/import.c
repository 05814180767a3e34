/* Reading any export, and telling which format it is in when the caller does not say. */
#include "text/encoding.h"
#include "text/formats.h"

static bool import_board(MsCall *call, MsText text) {
  MsSheet sheet;
  return ms_read(call, text, MS_READ_CELLS, &sheet) && ms_write_clean(call, &sheet);
}

static bool import_stars(MsCall *call, MsText text) {
  MsBoard board;
  return ms_read_stars(call, text, &board) && ms_write_layout(call, &board, 'M', 'E');
}

static bool import_mbf(MsCall *call, MsText data) {
  MsBoard board;
  return ms_read_mbf(call, data, &board) && ms_write_layout(call, &board, 'M', 'E');
}

static bool import_hex(MsCall *call, MsText text) {
  MsText data;
  return ms_decode_hex(call, text, &data) && import_mbf(call, data);
}

static bool has_byte(MsText text, char byte) {
  return memchr(text.bytes, byte, text.size) != NULL;
}

/* Whether text has no other characters than these. */
static bool has_only(MsCall *call, MsText text, const char *characters) {
  for (size_t at = ms_byte_order_mark(text); at < text.size; at++) {
    if (!strchr(characters, text.bytes[at]) || !ms_work(call, 8)) return false;
  }
  return true;
}

/* Text is taken for the format that it resembles, so that the error is that format's too. */
static bool import_any_text(MsCall *call, MsText text) {
  /* Hex is never tried as a board, where its first line could pass for a title. */
  if (has_byte(text, '0') && has_only(call, text, "0123456789abcdefABCDEF \t\r\n")) {
    bool is_grid =
        has_only(call, text, "01\r\n") && has_byte((MsText){text.bytes, text.size - 1}, '\n');
    if (call->status != MS_OK) return false;
    if (import_stars(call, text)) return true;
    return !is_grid && ms_recover(call, MS_INVALID) && import_hex(call, text);
  }
  if (call->status == MS_OK && import_board(call, text)) return true;
  if (!ms_recover(call, MS_INVALID)) return false;
  if (import_stars(call, text)) return true;
  if (has_byte(text, '*') || has_only(call, text, ".0 \r\n[]\"',")) return false;
  if (ms_recover(call, MS_INVALID) && import_hex(call, text)) return true;
  return ms_recover(call, MS_INVALID) && import_board(call, text);
}

MS_PRIVATE bool ms_import(MsCall *call, MsText data, bool is_blob, MsFormat format) {
  bool exact_mbf = is_blob && ms_has_mbf_length(data);
  if (format == MS_MBF && exact_mbf) return import_mbf(call, data);

  MsText text = data;
  bool is_text = (!is_blob || ms_decode_blob(call, &text)) && ms_check_encoding(call, text);
  if (format == MS_MBF) {
    if (is_text || !is_blob) return is_text && import_hex(call, text);
    return ms_recover(call, MS_INVALID) && import_mbf(call, data);
  }
  if (format == MS_STARS) return is_text && import_stars(call, text);
  if (format != MS_ANY_FORMAT) return is_text && import_board(call, text);
  if (is_text && import_any_text(call, text)) return true;
  /* Two sides and fewer than 256 mines: MBF of the wrong length, which its own error says best. */
  bool like_mbf = is_blob && data.size > 2 && memchr(data.bytes, 0, 3) == data.bytes + 2;
  return (exact_mbf || like_mbf) && ms_recover(call, MS_INVALID) && import_mbf(call, data);
}
