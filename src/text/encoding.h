/* UTF-8, and naming a place or a character in a message. */
#ifndef MS_ENCODING_H
#define MS_ENCODING_H

#include "base/call.h"

/* After a digit, the first of these is optional and the second makes it a keycap emoji. */
#define MS_EMOJI_STYLE "\xef\xb8\x8f"
#define MS_KEYCAP "\xe2\x83\xa3"

/* In bytes, so that no compiler's idea of the source encoding matters. */
#define MS_WHITE_TILE "\xe2\xac\x9c"
#define MS_BLUE_TILE "\xf0\x9f\x9f\xa6"
#define MS_RED_FLAG "\xf0\x9f\x9a\xa9"
#define MS_BOMB "\xf0\x9f\x92\xa3"
#define MS_EXPLOSION "\xf0\x9f\x92\xa5"
#define MS_CROSS "\xe2\x9d\x8c"

/* These know only ASCII, whatever the locale. */
MS_INLINE bool ms_is_digit(char c) {
  return c >= '0' && c <= '9';
}

MS_INLINE bool ms_is_lower_case(char c) {
  return c >= 'a' && c <= 'z';
}

MS_INLINE bool ms_is_upper_case(char c) {
  return c >= 'A' && c <= 'Z';
}

MS_INLINE bool ms_is_alphanumeric(char c) {
  return ms_is_digit(c) || ms_is_lower_case(c) || ms_is_upper_case(c);
}

MS_INLINE char ms_upper_case(char c) {
  return (char)(c - ms_is_lower_case(c) * ('a' - 'A'));
}

MS_INLINE bool ms_is_line_end(char c) {
  return c == '\n' || c == '\r';
}

MS_INLINE bool ms_is_wide_space(uint32_t code) {
  return code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x3000;
}

MS_INLINE bool ms_has_no_width(uint32_t code) {
  return (code >= 0x200b && code <= 0x200f) || code == 0x2060 || code == 0xfeff;
}

/* The size of the UTF-8 byte-order mark that text starts with: 3 or 0. */
MS_INLINE size_t ms_byte_order_mark(MsText text) {
  return text.size >= 3 && memcmp(text.bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

/* Decodes the UTF-8 character at at and returns its size, or 0 if it is broken. */
MS_PRIVATE int ms_decode(const char *at, const char *end, uint32_t *code);

/* Fails, giving the place, on a NUL or on broken UTF-8. */
MS_PRIVATE bool ms_check_encoding(MsCall *call, MsText text);

/* Some words for a message: short, and valid UTF-8 whatever they were made from. */
typedef struct MsPhrase {
  char text[64];
} MsPhrase;

/* The start of some text, in quotes. A character that is hard to see is named by its number. */
MS_PRIVATE MsPhrase ms_quote(MsText text);

/* Reports bad input at a place in some text, by its line and column. */
MS_PRIVATE void ms_report_at(MsCall *call, MsText text, const char *at, const char *format, ...)
    MS_PRINTF(4);
#define MS_FAIL_AT(...) (ms_report_at(__VA_ARGS__), false)

#endif
