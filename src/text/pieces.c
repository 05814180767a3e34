/* Lines, prefixes and numbers, taken off the start of some text. */
#include "text/pieces.h"

MS_PRIVATE bool ms_take_line(MsCall *call, MsText *rest, MsText *line) {
  if (rest->size == 0) return false;
  *line = (MsText){rest->bytes, 0};
  while (line->size < rest->size && !ms_is_line_end(line->bytes[line->size])) line->size++;
  ms_drop(rest, line->size);
  if (!ms_take_prefix(rest, "\r\n") && rest->size > 0) ms_drop(rest, 1);
  return ms_work(call, (int64_t)(line->size + 1) * MS_COST_BYTE);
}

MS_PRIVATE bool ms_take_content(MsCall *call, MsText *rest, MsText *line) {
  while (ms_take_line(call, rest, line)) {
    *line = ms_trim(*line);
    if (line->size > 0) return true;
  }
  return false;
}

/* The size of the first character if it is white space or has no width, and else 0. */
static size_t blank_size(MsText text) {
  uint32_t code;
  const int size = ms_decode(text.bytes, ms_text_end(text), &code);
  return code == ' ' || code == '\t' || ms_is_wide_space(code) || ms_has_no_width(code)
             ? (size_t)size
             : 0;
}

MS_PRIVATE MsText ms_trim(MsText text) {
  for (size_t size; text.size > 0 && (size = blank_size(text));) ms_drop(&text, size);
  for (size_t size; text.size > 0 && (size = blank_size(ms_last_character(text)));)
    text.size -= size;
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
  ms_drop(rest, size);
  return true;
}

MS_PRIVATE bool ms_take_decimal(MsText *rest, uint64_t *value) {
  const char *start = rest->bytes;
  for (*value = 0; rest->size > 0 && ms_is_digit(*rest->bytes); ms_drop(rest, 1))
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

MS_PRIVATE const char *ms_find_text(MsText text, MsText part) {
  for (const char *at; (at = memchr(text.bytes, *part.bytes, text.size)); ms_drop(&text, 1)) {
    text = ms_span(at, ms_text_end(text));
    if (text.size >= part.size && memcmp(at, part.bytes, part.size) == 0) return at;
  }
  return NULL;
}

MS_PRIVATE bool ms_has_any(MsText text, const char *characters) {
  while (*characters && !ms_has_byte(text, *characters)) characters++;
  return *characters != 0;
}

MS_PRIVATE bool ms_has_only(MsText text, const char *characters) {
  bool allowed[256] = {false};
  for (; *characters; characters++) allowed[(uint8_t)*characters] = true;
  size_t at = 0;
  while (at < text.size && allowed[(uint8_t)text.bytes[at]]) at++;
  return at == text.size;
}
