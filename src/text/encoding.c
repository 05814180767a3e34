/* Checking UTF-8, and describing text safely. */
#include "text/encoding.h"

#include <stdarg.h>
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
    if (size == 0 || code == 0) {
      return MS_FAIL_AT(call, text, at,
                        "the byte 0x%02X is not text in UTF-8 (save the file as UTF-8)",
                        (uint8_t)*at);
    }
    at += size;
    if (!ms_work(call, MS_COST_BYTE)) return false;
  }
  return true;
}

MS_PRIVATE void ms_report_at(MsCall *call, MsText text, const char *at, const char *format, ...) {
  unsigned line = 1, column = 1;
  char previous = 0, cause[MS_MESSAGE_SIZE];
  for (const char *byte = text.bytes + ms_byte_order_mark(text); byte < at; previous = *byte++) {
    line += *byte == '\r' || (*byte == '\n' && previous != '\r');
    column = ms_is_line_end(*byte) ? 1 : column + ((*byte & 0xc0) != 0x80);
  }
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(cause, sizeof cause, format, arguments);
  va_end(arguments);
  ms_report(call, MS_INVALID, "line %u, column %u: %s", line, column, cause);
}

MS_PRIVATE MsPhrase ms_quote(MsText text) {
  enum { LONGEST = 24 };
  MsPhrase phrase = {"'"};
  const char *at = text.bytes, *end = ms_text_end(text);
  char *to = phrase.text + 1;
  uint32_t code = 0;
  for (int size; at < end && to <= phrase.text + LONGEST && (size = ms_decode(at, end, &code));
       at += size) {
    const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
    to += is_control ? snprintf(to, 16, "<U+%04X>", (unsigned)code)
                     : snprintf(to, 16, "%.*s", size, at);
  }
  /* One character that is not ASCII may look just like a cell. */
  const bool is_one =
      code >= 0xa0 && at == end && (size_t)ms_decode(text.bytes, end, &code) == text.size;
  to += snprintf(to, 16, "%s'", at < end ? "..." : "");
  if (is_one) (void)snprintf(to, 16, " (U+%04X)", (unsigned)code);
  return phrase;
}
