/* Checking UTF-8, and describing text safely. */
#include "text/encoding.h"

#include <stdio.h>

MS_PRIVATE int ms_decode(const char *at, const char *end, uint32_t *code) {
  uint8_t lead = (uint8_t)*at;
  *code = lead;
  if (lead < 0x80) return 1;
  int size = 2 + (lead >= 0xe0) + (lead >= 0xf0);
  if (lead < 0xc0 || lead > 0xf4 || end - at < size) return 0;
  *code &= 0x7fU >> size;
  for (int i = 1; i < size; i++) {
    if ((at[i] & 0xc0) != 0x80) return 0;
    *code = *code << 6 | (at[i] & 0x3f);
  }
  const int shortest = 1 + (*code >= 0x80) + (*code >= 0x800) + (*code >= 0x10000);
  const bool is_surrogate = *code >= 0xd800 && *code <= 0xdfff;
  return size == shortest && *code <= 0x10ffff && !is_surrogate ? size : 0;
}

/* Whether eight bytes are all ASCII and none is NUL. */
static bool are_plain(const char *at) {
  uint64_t bytes;
  memcpy(&bytes, at, sizeof bytes);
  return !((bytes | (bytes - 0x0101010101010101U)) & 0x8080808080808080U);
}

MS_PRIVATE bool ms_check_encoding(MsCall *call, MsText text) {
  const char *at = text.bytes, *end = at + text.size;
  while (at < end) {
    uint32_t code = 1;
    int size = end - at >= 8 && are_plain(at) ? 8 : ms_decode(at, end, &code);
    if (size == 0) {
      return MS_FAIL(call, "%s: byte 0x%02X is not valid UTF-8 (save the text as UTF-8)",
                     ms_name_line_and_column(text, at).text, (uint8_t)*at);
    }
    if (code == 0) {
      return MS_FAIL(call, "%s: a NUL is not allowed (UTF-16 needs a byte-order mark)",
                     ms_name_line_and_column(text, at).text);
    }
    at += size;
    if (!ms_work(call, MS_COST_BYTE)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_decode_blob(MsCall *call, MsText *text) {
  if (text->size < 2 ||
      (memcmp(text->bytes, "\xff\xfe", 2) != 0 && memcmp(text->bytes, "\xfe\xff", 2) != 0))
    return true;
  /* SQLite would let half of a surrogate pair swallow the next character, which may be a line end.
   */
  bool wants_second = false, is_whole = text->size % 2 == 0;
  for (size_t high = *text->bytes == '\xff'; high < text->size; high += 2) {
    is_whole &= wants_second == ((text->bytes[high] & 0xfc) == 0xdc);
    wants_second = (text->bytes[high] & 0xfc) == 0xd8;
  }
  return is_whole && !wants_second ? call->host->decode_utf16(call, text)
                                   : MS_FAIL(call, "the UTF-16 is broken or cut off");
}

MS_PRIVATE MsPhrase ms_name_line_and_column(MsText text, const char *at) {
  unsigned line = 1, column = 1;
  char previous = 0;
  for (const char *byte = text.bytes + ms_byte_order_mark(text); byte < at; previous = *byte++) {
    if (*byte == '\r' || *byte == '\n') {
      line += *byte == '\r' || previous != '\r';
      column = 1;
    } else {
      column += (*byte & 0xc0) != 0x80;
    }
  }
  MsPhrase phrase;
  (void)snprintf(phrase.text, sizeof phrase.text, "line %u, column %u", line, column);
  return phrase;
}

static bool is_control(uint32_t code) {
  return code < ' ' || (code >= 0x7f && code < 0xa0);
}

MS_PRIVATE MsPhrase ms_name_character(MsText text, const char *at) {
  uint32_t code;
  int size = ms_decode(at, text.bytes + text.size, &code);
  MsPhrase phrase;
  if (is_control(code)) {
    (void)snprintf(phrase.text, sizeof phrase.text, "U+%04X", (unsigned)code);
  } else if (size == 1) {
    (void)snprintf(phrase.text, sizeof phrase.text, "'%c'", *at);
  } else {
    (void)snprintf(phrase.text, sizeof phrase.text, "'%.*s' (U+%04X)", size, at, (unsigned)code);
  }
  return phrase;
}

MS_PRIVATE MsPhrase ms_quote(MsText text) {
  enum { LONGEST = 24 };
  size_t shown = 0;
  while (shown < text.size && shown < LONGEST) {
    uint32_t code;
    int size = ms_decode(text.bytes + shown, text.bytes + text.size, &code);
    if (size == 0 || is_control(code)) break;
    shown += (size_t)size;
  }
  MsPhrase phrase;
  (void)snprintf(phrase.text, sizeof phrase.text, "'%.*s%s'", (int)shown, text.bytes,
                 shown < text.size ? "..." : "");
  return phrase;
}
