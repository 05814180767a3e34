/* Lines, prefixes and numbers, taken off the start of some text. */
#include "text/pieces.h"

#include "text/lexer.h"

static void drop_bytes(MsText *text, size_t count) {
  text->bytes += count;
  text->size -= count;
}

MS_PRIVATE bool ms_take_line(MsCall *call, MsText *rest, MsText *line) {
  if (rest->size == 0) return false;
  *line = (MsText){rest->bytes, 0};
  while (line->size < rest->size && !ms_is_line_end(line->bytes[line->size])) line->size++;
  drop_bytes(rest, line->size);
  if (!ms_take_prefix(rest, "\r\n") && rest->size > 0) drop_bytes(rest, 1);
  return ms_work(call, (int64_t)(line->size + 1) * MS_COST_BYTE);
}

MS_PRIVATE bool ms_take_content(MsCall *call, MsText *rest, MsText *line) {
  while (ms_take_line(call, rest, line)) {
    *line = ms_trim(*line);
    if (line->size > 0) return true;
  }
  return false;
}

#define NO_BREAK_SPACE "\xc2\xa0"

MS_PRIVATE MsText ms_trim(MsText text) {
  while (ms_take_prefix(&text, " ") || ms_take_prefix(&text, "\t") ||
         ms_take_prefix(&text, NO_BREAK_SPACE))
    continue;
  for (;;) {
    if (text.size > 0 && (int)ms_kind_of_byte(text.bytes[text.size - 1]) & MS_WHITE_SPACE) {
      text.size--;
    } else if (text.size > 1 && memcmp(ms_text_end(text) - 2, NO_BREAK_SPACE, 2) == 0) {
      text.size -= 2;
    } else {
      return text;
    }
  }
}

MS_PRIVATE bool ms_take_prefix(MsText *rest, const char *prefix) {
  size_t size = 0;
  for (; prefix[size]; size++) {
    if (size == rest->size || rest->bytes[size] != prefix[size]) return false;
  }
  drop_bytes(rest, size);
  return true;
}

MS_PRIVATE int ms_take_number(MsText *rest) {
  int64_t value = -1;
  for (; rest->size > 0 && ms_is_digit(*rest->bytes); drop_bytes(rest, 1)) {
    value = (value < 0 ? 0 : 10 * value) + (*rest->bytes - '0');
    if (value > INT32_MAX) value = INT32_MAX;
  }
  return (int)value;
}

MS_PRIVATE int ms_digit_value(char c, int base) {
  if (!ms_is_alphanumeric(c)) return -1;
  const int value = ms_is_digit(c) ? c - '0' : ms_upper_case(c) - 'A' + 10;
  return value < base ? value : -1;
}

MS_PRIVATE bool ms_has_string(MsText text, const char *string) {
  for (const char *at; (at = memchr(text.bytes, *string, text.size)); drop_bytes(&text, 1)) {
    text = ms_span(at, ms_text_end(text));
    if (ms_take_prefix(&text, string)) return true;
  }
  return false;
}

MS_PRIVATE bool ms_has_any(MsText text, const char *characters) {
  while (*characters && !ms_has_byte(text, *characters)) characters++;
  return *characters != 0;
}

MS_PRIVATE bool ms_has_only(MsCall *call, MsText text, const char *characters) {
  bool allowed[256] = {false};
  for (; *characters; characters++) allowed[(uint8_t)*characters] = true;
  for (size_t at = 0; at < text.size; at++) {
    if (!allowed[(uint8_t)text.bytes[at]] || !ms_work(call, MS_COST_BYTE)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_is_like_hex(MsCall *call, MsText text) {
  return ms_has_byte(text, '0') && ms_has_only(call, text, "0123456789abcdefABCDEF \t\r\n");
}
