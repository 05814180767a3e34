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

/* The size of the character at at if it is white space or invisible, and else 0. */
static int blank_size(const char *at, const char *end) {
  uint32_t code;
  const int size = ms_decode(at, end, &code),
            kind = size > 1 ? ms_kind_of_code(code, false) : ms_kind_of_byte(*at);
  return kind & (MS_WHITE_SPACE | MS_INVISIBLE) ? size : 0;
}

MS_PRIVATE MsText ms_trim_start(MsText text) {
  for (int size; text.size > 0 && (size = blank_size(text.bytes, ms_text_end(text)));)
    drop_bytes(&text, (size_t)size);
  return text;
}

MS_PRIVATE MsText ms_trim(MsText text) {
  for (text = ms_trim_start(text); text.size > 0;) {
    size_t size = 1;
    while (size < 3 && size < text.size && (text.bytes[text.size - size] & 0xc0) == 0x80) size++;
    if ((size_t)blank_size(ms_text_end(text) - size, ms_text_end(text)) != size) break;
    text.size -= size;
  }
  return text;
}

MS_PRIVATE bool ms_is_word(MsText text, const char *word) {
  size_t i = 0;
  while (i < text.size && word[i] && ms_upper_case(text.bytes[i]) == word[i]) i++;
  return i == text.size && !word[i];
}

MS_PRIVATE bool ms_take_prefix(MsText *rest, const char *prefix) {
  size_t size = 0;
  for (; prefix[size]; size++) {
    if (size == rest->size || rest->bytes[size] != prefix[size]) return false;
  }
  drop_bytes(rest, size);
  return true;
}

MS_PRIVATE bool ms_take_decimal(MsText *rest, uint64_t *value) {
  const char *start = rest->bytes;
  for (*value = 0; rest->size > 0 && ms_is_digit(*rest->bytes); drop_bytes(rest, 1))
    *value = *value < UINT64_MAX / 10 ? 10 * *value + (uint64_t)(*rest->bytes - '0') : UINT64_MAX;
  return rest->bytes > start;
}

MS_PRIVATE int ms_take_number(MsText *rest) {
  uint64_t value;
  return !ms_take_decimal(rest, &value) ? -1 : value < INT32_MAX ? (int)value : INT32_MAX;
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
  size_t at = 0;
  while (at < text.size && allowed[(uint8_t)text.bytes[at]]) at++;
  return ms_work(call, (int64_t)at) && at == text.size;
}
