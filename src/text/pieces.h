/* Taking text apart from its start, and a first look at it. */
#ifndef MS_PIECES_H
#define MS_PIECES_H

#include "text/encoding.h"

MS_INLINE MsText ms_string(const char *string) {
  return (MsText){string, strlen(string)};
}

MS_INLINE void ms_drop(MsText *text, size_t count) {
  text->bytes += count;
  text->size -= count;
}

MS_INLINE bool ms_is_same_text(MsText a, MsText b) {
  return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

/* In these two, the text is not empty. */
MS_INLINE MsText ms_first_character(MsText text) {
  uint32_t code;
  return (MsText){text.bytes, (size_t)ms_decode(text.bytes, ms_text_end(text), &code)};
}

MS_INLINE MsText ms_last_character(MsText text) {
  const char *at = ms_text_end(text) - 1;
  for (int size = 1; size < 4 && at > text.bytes && (*at & 0xc0) == 0x80; size++) at--;
  return ms_span(at, ms_text_end(text));
}

/* Takes the next line, without its end, off some text. False after the last, or on an interrupt. */
MS_PRIVATE bool ms_take_line(MsCall *call, MsText *rest, MsText *line);

/* The same for the next line that is not white space alone, and without that at its ends. */
MS_PRIVATE bool ms_take_content(MsCall *call, MsText *rest, MsText *line);

MS_PRIVATE MsText ms_trim(MsText text);

/* Whether text is a word, which is given in upper case, in any case. */
MS_PRIVATE bool ms_is_word(MsText text, const char *word);

/* Takes these bytes off the start of some text, if it starts with them. */
MS_PRIVATE bool ms_take_prefix(MsText *rest, const char *prefix);

/* Takes digits off the start of some text, if it has any. Too many come out as UINT64_MAX. */
MS_PRIVATE bool ms_take_decimal(MsText *rest, uint64_t *value);

/* The same as an int, which is -1 without digits and INT32_MAX at the most. */
MS_PRIVATE int ms_take_number(MsText *rest);

/* The value of a digit, or of a letter in either case from 10 on, if below base. Else -1. */
MS_PRIVATE int ms_digit_value(char c, int base);

MS_INLINE bool ms_has_byte(MsText text, char byte) {
  return memchr(text.bytes, byte, text.size) != NULL;
}

/* Where some text has another first, or NULL. */
MS_PRIVATE const char *ms_find_text(MsText text, MsText part);

/* Whether text has one of these characters, and whether it has no others. */
MS_PRIVATE bool ms_has_any(MsText text, const char *characters);
MS_PRIVATE bool ms_has_only(MsText text, const char *characters);

#endif
