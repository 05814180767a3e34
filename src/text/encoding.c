/* Checking UTF-8, and describing text safely. */
#include <stdarg.h>
#include <stdio.h>

#include "text/pieces.h"

#define NOT_TEXT "the byte 0x%02X is not text in UTF-8 (save the file as UTF-8)"

/* Decodes a character and returns its size, or 0 if it is broken. */
MS_PRIVATE int ms_decode(const char *at, const char *end, uint32_t *code) {
  const uint32_t lead = *code = (uint8_t)*at;
  if (lead < 0x80) return 1;
  const int size = 2 + (lead >= 0xe0) + (lead >= 0xf0);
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

MS_PRIVATE bool ms_is_space(uint32_t code) {
  return code == ' ' || code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f ||
         code == 0x3000;
}

MS_PRIVATE bool ms_has_no_width(uint32_t code) {
  return (code >= 0x200b && code <= 0x200f) || code == 0x2060 || code == 0xfeff;
}

/* Whether eight bytes are all ASCII and none is NUL. */
static bool are_ascii(const char *at) {
  uint64_t bytes;
  memcpy(&bytes, at, sizeof bytes);
  return !((bytes | (bytes - 0x0101010101010101U)) & 0x8080808080808080U);
}

/* Fails, giving the place, on a NUL or on broken UTF-8. */
MS_PRIVATE bool ms_check_encoding(MsCall *call, MsText text) {
  uint32_t code;
  for (const char *at = text.bytes, *end = ms_text_end(text); at < end;) {
    const int size = end - at >= 8 && are_ascii(at) ? 8 : *at ? ms_decode(at, end, &code) : 0;
    if (size == 0) return MS_FAIL_AT(call, text, ms_span(at, at), NOT_TEXT, (uint8_t)*at);
    at += size;
  }
  return ms_work(call, (int64_t)text.size);
}

/* Reports what is wrong with a piece of some text. It is quoted, unless it is empty. */
MS_PRIVATE void ms_report_at(MsCall *call, MsText text, MsText piece, const char *format, ...) {
  unsigned line = 1, column = 1;
  char previous = 0, cause[MS_MESSAGE_SIZE];
  const bool has_mark = text.size >= 3 && memcmp(text.bytes, MS_BYTE_ORDER_MARK, 3) == 0;
  for (const char *byte = text.bytes + (has_mark ? 3 : 0); byte < piece.bytes; previous = *byte++) {
    line += *byte == '\r' || (*byte == '\n' && previous != '\r');
    column = ms_is_in(*byte, "\r\n") ? 1 : column + ((*byte & 0xc0) != 0x80);
  }
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(cause, sizeof cause, format, arguments);
  va_end(arguments);
  ms_report(call, MS_INVALID, "line %u, column %u: %s%s%s", line, column,
            piece.size ? ms_quote(piece).text : "", piece.size ? " " : "", cause);
}

/* The start of some text, in quotes. A character that is hard to see is named by its number. */
MS_PRIVATE MsPhrase ms_quote(MsText text) {
  enum { LONGEST = 24 };
  MsPhrase phrase = {"'"};
  const char *at = text.bytes, *end = ms_text_end(text);
  char *to = phrase.text + 1;
  uint32_t code = 0;
  int size = 0;
  for (; at < end && to <= phrase.text + LONGEST && (size = ms_decode(at, end, &code));
       at += size) {
    const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
    to += is_control ? snprintf(to, 16, "<U+%04X>", (unsigned)code)
                     : snprintf(to, 16, "%.*s", size, at);
  }
  to += snprintf(to, 16, "%s'", at < end ? "..." : "");
  /* One character that is not ASCII may look just like a cell. */
  if (code >= 0xa0 && size == (int)text.size) (void)snprintf(to, 16, " (U+%04X)", (unsigned)code);
  return phrase;
}
