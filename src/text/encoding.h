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
#define MS_BLACK_TILE "\xe2\xac\x9b"
#define MS_WHITE_SQUARE "\xe2\x96\xa1"
#define MS_BLACK_SQUARE "\xe2\x96\xa0"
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

/* The size of the UTF-8 byte-order mark that text starts with: 3 or 0. */
MS_INLINE size_t ms_byte_order_mark(MsText text) {
  return text.size >= 3 && memcmp(text.bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

/* Decodes the UTF-8 character at at and returns its size, or 0 if it is broken. */
MS_PRIVATE int ms_decode(const char *at, const char *end, uint32_t *code);

/* Fails, giving the place, on a NUL or on broken UTF-8. */
MS_PRIVATE bool ms_check_encoding(MsCall *call, MsText text);

/* If text starts with a UTF-16 byte-order mark, replaces it with the same characters in UTF-8. */
MS_PRIVATE bool ms_decode_blob(MsCall *call, MsText *text);

/* Some words for a message: short, and valid UTF-8 whatever they were made from. */
typedef struct MsPhrase {
  char text[64];
} MsPhrase;

/* "line 2, column 3", counting characters from 1. */
MS_PRIVATE MsPhrase ms_name_line_and_column(MsText text, const char *at);

/* "'Q'", with the code point as well or instead when the character may be hard to see. */
MS_PRIVATE MsPhrase ms_name_character(MsText text, const char *at);

/* The start of some text, in quotes. */
MS_PRIVATE MsPhrase ms_quote(MsText text);

#endif
