/* Taking text apart from its start, and naming a piece or a place of it in a message. */
#ifndef MS_PIECES_H
#define MS_PIECES_H

#include "base/call.h"

#define MS_DIGITS "0123456789"
#define MS_SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

/* In bytes, so that no compiler's idea of the source encoding matters. */
#define MS_EMOJI_STYLE "\xef\xb8\x8f"
#define MS_KEYCAP "\xe2\x83\xa3"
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

MS_INLINE bool ms_is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

MS_INLINE bool ms_is_alphanumeric(char c) {
  return ms_is_digit(c) || ms_is_letter(c);
}

MS_INLINE char ms_upper_case(char c) {
  return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

/* A set of bytes is given as a string. */
MS_INLINE bool ms_is_in(char byte, const char *set) {
  while (*set && *set != byte) set++;
  return *set != 0;
}

MS_INLINE bool ms_has_byte(MsText text, char byte) {
  return memchr(text.bytes, byte, text.size) != NULL;
}

MS_INLINE void ms_drop(MsText *text, size_t count) {
  *text = (MsText){text->bytes + count, text->size - count};
}

/* pieces.c */
MS_PRIVATE MsText ms_take_while(MsText *rest, const char *set);
MS_PRIVATE MsText ms_take_before(MsText *rest, const char *set);
MS_PRIVATE bool ms_take_run(MsText *rest, const char *between, MsText *run);
MS_PRIVATE bool ms_take_line(MsCall *call, MsText *rest, MsText *line);
MS_PRIVATE bool ms_take_content(MsCall *call, MsText *rest, MsText *line);
MS_PRIVATE bool ms_take_prefix(MsText *rest, const char *prefix);
MS_PRIVATE bool ms_take_decimal(MsText *rest, uint64_t *value);
MS_PRIVATE int ms_take_number(MsText *rest);
MS_PRIVATE MsText ms_strip(MsText text, const char *set);
MS_PRIVATE MsText ms_trim(MsText text);
MS_PRIVATE bool ms_has_only(MsText text, const char *set);
MS_PRIVATE bool ms_has_any(MsText text, const char *set);
MS_PRIVATE bool ms_is_same_text(MsText a, MsText b);
MS_PRIVATE bool ms_is_word(MsText text, const char *word);
MS_PRIVATE const char *ms_find_text(MsText text, const char *part);

/* encoding.c */
MS_PRIVATE int ms_decode(const char *at, const char *end, uint32_t *code);
MS_PRIVATE bool ms_is_space(uint32_t code);
MS_PRIVATE bool ms_has_no_width(uint32_t code);
MS_PRIVATE bool ms_check_encoding(MsCall *call, MsText text);
MS_PRIVATE void ms_report_at(MsCall *call, MsText text, MsText piece, const char *format, ...)
    MS_PRINTF(4);
#define MS_FAIL_AT(...) (ms_report_at(__VA_ARGS__), false)
#define MS_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Some words for a message: short, and valid UTF-8 whatever they were made from. */
typedef struct MsPhrase {
  char text[64];
} MsPhrase;

MS_PRIVATE MsPhrase ms_quote(MsText text);

#endif
