/* Runs, lines, prefixes and numbers, taken off the start of some text. */
#include "text/pieces.h"

MS_INLINE MsText take_leading(MsText *rest, const char *set, bool is_member) {
  const char *start = rest->bytes, *at = start, *end = ms_text_end(*rest);
  if (at == end || ms_is_in(*at, set) != is_member) return ms_span(at, at);
  bool members[256] = {false};
  for (; *set; set++) members[(uint8_t)*set] = true;
  while (at < end && members[(uint8_t)*at] == is_member) at++;
  *rest = ms_span(at, end);
  return ms_span(start, at);
}

MS_PRIVATE MsText ms_take_while(MsText *rest, const char *set) {
  return take_leading(rest, set, true);
}

MS_PRIVATE MsText ms_take_before(MsText *rest, const char *set) {
  return take_leading(rest, set, false);
}

MS_PRIVATE bool ms_has_only(MsText text, const char *set) {
  return ms_take_while(&(MsText){text.bytes, text.size}, set).size == text.size;
}

MS_PRIVATE bool ms_has_any(MsText text, const char *set) {
  while (*set && !ms_has_byte(text, *set)) set++;
  return *set != 0;
}

/* Takes the next run of bytes that are not among those between runs. False if there is none. */
MS_PRIVATE bool ms_take_run(MsText *rest, const char *between, MsText *run) {
  ms_take_while(rest, between);
  *run = ms_take_before(rest, between);
  return run->size > 0;
}

MS_PRIVATE MsText ms_strip(MsText text, const char *set) {
  while (text.size > 0 && ms_is_in(*text.bytes, set)) ms_drop(&text, 1);
  while (text.size > 0 && ms_is_in(ms_text_end(text)[-1], set)) text.size--;
  return text;
}

/* Whether one character is white space of any kind. */
static bool is_blank(const char *at, const char *end) {
  uint32_t code;
  return ms_decode(at, end, &code) == end - at &&
         (code == '\t' || ms_is_space(code) || ms_has_no_width(code));
}

/* Each of those is one to three bytes long. */
MS_PRIVATE MsText ms_trim(MsText text) {
  for (size_t size = 1; size <= 3 && size <= text.size; size++) {
    const bool starts = is_blank(text.bytes, text.bytes + size);
    if (!starts && !is_blank(ms_text_end(text) - size, ms_text_end(text))) continue;
    text = (MsText){text.bytes + (starts ? size : 0), text.size - size};
    size = 0;
  }
  return text;
}

/* Takes the next line, without its end. False after the last, or on an interrupt. */
MS_PRIVATE bool ms_take_line(MsCall *call, MsText *rest, MsText *line) {
  if (rest->size == 0) return false;
  *line = ms_take_before(rest, "\r\n");
  ms_take_prefix(rest, "\r");
  ms_take_prefix(rest, "\n");
  return ms_work(call, (int64_t)(line->size + 1) * MS_COST_BYTE);
}

/* The same for the next line that is not white space alone, which it trims. */
MS_PRIVATE bool ms_take_content(MsCall *call, MsText *rest, MsText *line) {
  while (ms_take_line(call, rest, line)) {
    *line = ms_trim(*line);
    if (line->size > 0) return true;
  }
  return false;
}

MS_PRIVATE bool ms_take_prefix(MsText *rest, const char *prefix) {
  size_t size = 0;
  while (prefix[size] && size < rest->size && rest->bytes[size] == prefix[size]) size++;
  if (prefix[size]) return false;
  ms_drop(rest, size);
  return true;
}

/* False without digits. Too many come out as UINT64_MAX. */
MS_PRIVATE bool ms_take_decimal(MsText *rest, uint64_t *value) {
  const char *start = rest->bytes;
  for (*value = 0; rest->size > 0 && ms_is_digit(*rest->bytes); ms_drop(rest, 1))
    *value = *value < UINT64_MAX / 10 ? 10 * *value + (uint64_t)(*rest->bytes - '0') : UINT64_MAX;
  return rest->bytes > start;
}

/* The same as an int, which is -1 without digits and INT32_MAX at the most. */
MS_PRIVATE int ms_take_number(MsText *rest) {
  uint64_t value;
  return !ms_take_decimal(rest, &value) ? -1 : value < INT32_MAX ? (int)value : INT32_MAX;
}

MS_PRIVATE bool ms_is_same_text(MsText a, MsText b) {
  return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

/* Whether text is a word, which is given in upper case, in any case. */
MS_PRIVATE bool ms_is_word(MsText text, const char *word) {
  size_t i = 0;
  while (i < text.size && word[i] && ms_upper_case(text.bytes[i]) == word[i]) i++;
  return i == text.size && !word[i];
}

MS_PRIVATE const char *ms_find_text(MsText text, const char *part) {
  for (const char *at; (at = memchr(text.bytes, *part, text.size)); ms_drop(&text, 1)) {
    text = ms_span(at, ms_text_end(text));
    if (ms_take_prefix(&text, part)) return at;
  }
  return NULL;
}
