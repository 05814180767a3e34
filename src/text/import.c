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

/* Whether the start of the text has only these characters: a hint at the format that was meant. */
static bool starts_with_only(MsText text, const char *characters) {
  for (size_t at = ms_byte_order_mark(text); at < text.size && at < 4096; at++) {
    if (!text.bytes[at] || !strchr(characters, text.bytes[at])) return false;
  }
  return true;
}

/* When no format fits, the error is that of the one that the text resembles. */
static bool import_any_text(MsCall *call, MsText text) {
  bool like_hex = has_byte(text, '0') && starts_with_only(text, "0123456789abcdefABCDEF \t\r\n");
  bool like_stars = has_byte(text, '*') || starts_with_only(text, ".0 \r\n[]\"',");
  /* As a board, two lines of hex could pass for a title and a row. No other board has a 0. */
  if (like_hex && import_hex(call, text)) return true;
  ms_recover(call, MS_INVALID);
  if (call->status == MS_OK && import_board(call, text)) return true;
  if (!ms_recover(call, MS_INVALID)) return false;
  if (import_stars(call, text)) return true;
  if (like_stars || !ms_recover(call, MS_INVALID)) return false;
  if (import_hex(call, text)) return true;
  return !like_hex && ms_recover(call, MS_INVALID) && import_board(call, text);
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
  return exact_mbf && ms_recover(call, MS_INVALID) && import_mbf(call, data);
}
