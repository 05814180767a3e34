/* Kinds of character, and codes of symbols. All text here is valid UTF-8. */
#include "text/alphabet.h"

MS_PRIVATE void ms_alphabet_begin(MsAlphabet *alphabet, MsAlphabetType type) {
  static const struct {
    const char *characters;
    uint16_t kind;
  } punctuation[] = {{" ", MS_SPACE},     {"\t", MS_TAB},  {",", MS_COMMA},
                     {";", MS_SEMICOLON}, {"|", MS_BAR},   {"\"'", MS_QUOTE},
                     {"\n", MS_LINE_END}, {"/", MS_SLASH}, {"[{(", MS_OPENER},
                     {"]})", MS_CLOSER},  {"-:", MS_DASH}, {"+=", MS_FRAME},
                     {"\r\\", 0}};
  uint16_t *kinds = alphabet->kinds;
  memset(alphabet, 0, offsetof(MsAlphabet, long_symbols));
  alphabet->type = type;
  for (int byte = 0; byte < MS_FIRST_LONG_CODE; byte++) kinds[byte] = MS_MARK;
  for (int letter = 'A'; letter <= 'Z'; letter++)
    kinds[letter] = kinds[letter | MS_LOWER_CASE_BIT] = MS_LETTER | MS_FOREIGN;
  for (int i = 0; i < MS_LENGTH(punctuation); i++) {
    for (const char *at = punctuation[i].characters; *at; at++)
      kinds[(uint8_t)*at] = punctuation[i].kind;
  }
  for (int number = type == MS_BOARD_LETTERS; number <= 8; number++)
    alphabet->cells['0' + number] = ms_number_cell(number);
  if (type == MS_LEGEND) return;
  for (const char *at = "EMBXFW"; *at; at++) {
    const int upper = (uint8_t)*at, lower = upper | MS_LOWER_CASE_BIT;
    alphabet->cells[upper] = alphabet->cells[lower] = *at;
    kinds[upper] = kinds[lower] = MS_LETTER;
  }
  alphabet->cells[MS_CELL_HIDDEN] = MS_CELL_HIDDEN;
  alphabet->cells[MS_CELL_VIEW_FLAG] = MS_CELL_FLAG;
}

static int find_long_symbol(const MsAlphabet *alphabet, MsText symbol) {
  for (int i = 0; i < alphabet->long_count; i++) {
    if (ms_is_same_text(alphabet->long_symbols[i], symbol)) return MS_FIRST_LONG_CODE + i;
  }
  return 0;
}

MS_PRIVATE int ms_symbol_code(MsAlphabet *alphabet, MsText symbol, bool adds) {
  if (symbol.size <= 1) return symbol.size ? *symbol.bytes : MS_EMPTY_CODE;
  const int code = find_long_symbol(alphabet, symbol);
  if (code || !adds || alphabet->long_count == MS_LONG_CODES) return code;
  alphabet->long_symbols[alphabet->long_count] = symbol;
  return MS_FIRST_LONG_CODE + alphabet->long_count++;
}

MS_PRIVATE bool ms_define_symbol(MsAlphabet *alphabet, MsText symbol, char cell) {
  const int code = ms_symbol_code(alphabet, symbol, true);
  if (!code) return false;
  alphabet->cells[code] = cell;
  for (size_t i = 0; i < symbol.size; i++) {
    uint16_t *kind = &alphabet->kinds[(uint8_t)symbol.bytes[i]];
    if (*kind & MS_LETTER && symbol.size == 1) *kind = MS_LETTER;
    if (*kind & ~(MS_LETTER | MS_FOREIGN | MS_DASH)) *kind = MS_MARK;
  }
  alphabet->has_words |= symbol.size > 1 && ms_first_character(symbol).size < symbol.size;
  return true;
}

static int kind_of_code_point(uint32_t code) {
  if (ms_is_wide_space(code)) return MS_SPACE;
  /* These three make the character before them a keycap, or say whether it is an emoji. */
  if (ms_has_no_width(code) || code == 0x20e3 || code == 0xfe0e || code == 0xfe0f) return MS_UNSEEN;
  if (code >= 0x2018 && code <= 0x201e) return MS_QUOTE;
  if (code == 0x2502 || code == 0x2503 || code == 0x2551) return MS_BAR;
  if (code == 0x2014 || (code >= 0x2500 && code <= 0x257f)) return MS_FRAME;
  const bool is_letter = (code >= 0xc0 && code < 0x2000) || (code >= 0x3040 && code < 0xd800);
  return is_letter ? MS_LETTER | MS_FOREIGN : MS_MARK;
}

MS_PRIVATE int ms_take_unusual(const MsAlphabet *alphabet, MsText *rest) {
  static const char *const line_ends[] = {"\r\n", "\r", "\\r\\n", "\\n", "\\r"};
  for (int i = 0; (uint8_t)*rest->bytes < 0x80 && i < MS_LENGTH(line_ends); i++) {
    if (ms_take_prefix(rest, line_ends[i])) return MS_LINE_END;
  }
  uint32_t code;
  const MsText character = {rest->bytes, (size_t)ms_decode(rest->bytes, ms_text_end(*rest), &code)};
  const int kind = kind_of_code_point(code);
  ms_drop(rest, character.size);
  return kind != MS_MARK && alphabet->cells[find_long_symbol(alphabet, character)] ? MS_MARK : kind;
}

MS_PRIVATE bool ms_take_kind(const MsAlphabet *alphabet, MsText *rest, int kinds) {
  MsText after = *rest;
  if (rest->size == 0 || !(ms_take_character(alphabet, &after) & kinds)) return false;
  *rest = after;
  return true;
}

MS_PRIVATE MsText ms_take_before(const MsAlphabet *alphabet, MsText *rest, int kinds, int *found) {
  const char *start = rest->bytes, *at = start, *end = ms_text_end(*rest);
  int taken = 0;
  for (int kind; at < end && !((kind = alphabet->kinds[(uint8_t)*at]) & kinds); taken |= kind) {
    if (kind) {
      at++;
      continue;
    }
    MsText after = ms_span(at, end);
    if ((kind = ms_take_unusual(alphabet, &after)) & kinds) break;
    at = after.bytes;
  }
  if (found) *found = taken;
  *rest = ms_span(at, end);
  return ms_span(start, at);
}

MS_PRIVATE bool ms_take_run(const MsAlphabet *alphabet, MsText *rest, int between, MsText *run) {
  ms_take_before(alphabet, rest, ~between, NULL);
  *run = ms_take_before(alphabet, rest, between, NULL);
  return run->size > 0;
}

MS_PRIVATE int ms_kinds_in(const MsAlphabet *alphabet, MsText text) {
  int kinds;
  ms_take_before(alphabet, &text, 0, &kinds);
  return kinds;
}

MS_PRIVATE bool ms_drop_last(const MsAlphabet *alphabet, MsText *text, int kinds) {
  if (text->size == 0) return false;
  MsText last = ms_last_character(*text);
  const size_t size = last.size;
  if (!ms_take_kind(alphabet, &last, kinds)) return false;
  text->size -= size;
  return true;
}

MS_PRIVATE MsText ms_strip(const MsAlphabet *alphabet, MsText text, int kinds) {
  ms_take_before(alphabet, &text, ~kinds, NULL);
  while (ms_drop_last(alphabet, &text, kinds)) continue;
  return text;
}
