/*
 * Plain text is a copy of the source in which each character is one byte, so that no later step
 * knows of UTF-8 or of a legend. All quotes become ", all bars |, all box drawing + and all line
 * ends \n. A symbol that has a long code becomes that code. MS_TAIL fills up the rest of its
 * bytes, so an offset is the same in both texts.
 */
#include "text/parser.h"

/* Fails unless the text is UTF-8. */
MS_PRIVATE bool ms_parser_begin(MsParser *parser, MsCall *call, MsText text) {
  *parser = (MsParser){call, .text = text};
  if (!ms_check_encoding(call, text)) return false;
  ms_take_prefix(&text, MS_BYTE_ORDER_MARK);
  const char *fence = ms_find_text(text, "```") ? "```" : "~~~", *end = ms_text_end(text);
  const char *open = ms_find_text(text, fence);
  MsText rest = ms_span(open ? open + 3 : end, end);
  const char *close = ms_find_text(rest, fence);
  const MsText after = ms_span(close ? close + 3 : end, end);
  /* A tilde may be a cell, too. */
  if (*fence == '~' && (!close || ms_find_text(rest, "~") != close || ms_has_byte(after, '~'))) {
    parser->source = text;
    return true;
  }
  if (!close || ms_find_text(after, fence))
    return MS_FAIL_IN(parser, ms_span(open, open + 3), "is not closed, or is not the only fence");
  /* The first line may name a language, such as json. A board's own letters are a row. */
  const MsText language = ms_take_while(&rest, MS_SMALL_LETTERS " +-");
  const bool is_named = ms_is_in(*rest.bytes, "\r\n") && !ms_has_only(language, "embxfw -");
  parser->source = ms_span(is_named ? rest.bytes : language.bytes, close);
  return true;
}

/* It is 0 if a symbol has none. Punctuation gets a long code, and then splits nothing. */
MS_PRIVATE int ms_symbol_code(MsParser *parser, MsText symbol, bool adds) {
  if (symbol.size == 0) return MS_EMPTY_CODE;
  if (symbol.size == 1 && *symbol.bytes > ' ' && !ms_is_in(*symbol.bytes, ",;|\"'/+=" MS_BRACKETS))
    return *symbol.bytes;
  for (int i = 0; i < parser->long_count; i++) {
    if (ms_is_same_text(parser->long_symbols[i], symbol)) return MS_FIRST_LONG_CODE + i;
  }
  if (!adds || parser->long_count == MS_LONG_CODES) return 0;
  parser->long_symbols[parser->long_count] = symbol;
  return MS_FIRST_LONG_CODE + parser->long_count++;
}

/* Starts afresh. more is NULL, or strings up to a NULL: each a cell, and then a symbol for it. */
MS_PRIVATE void ms_use_alphabet(MsParser *parser, MsAlphabet alphabet, const char *const *more) {
  memset(&parser->alphabet, 0, sizeof *parser - offsetof(MsParser, alphabet));
  parser->alphabet = alphabet;
  char *cells = parser->cells;
  for (int n = alphabet == MS_BOARD_LETTERS; n <= 8; n++) cells['0' + n] = ms_number_cell(n);
  for (const char *at = "EMBXFW?!"; *at && alphabet != MS_LEGEND; at++)
    cells[(int)*at] = cells[*at | MS_LOWER_CASE_BIT] = (char)(*at == '!' ? MS_CELL_FLAG : *at);
  for (; more && *more; more++)
    cells[ms_symbol_code(parser, (MsText){*more + 1, strlen(*more + 1)}, true)] = **more;
}

/* Which of some ASCII symbols the rows have, or 0 if they have none. */
MS_PRIVATE char ms_seen(const MsParser *parser, const char *symbols) {
  while (*symbols && !parser->seen[(int)*symbols].bytes) symbols++;
  return *symbols;
}

/* The text that some plain text was made from. */
MS_PRIVATE MsText ms_source(const MsParser *parser, MsText plain) {
  while (plain.size > 0 && *ms_text_end(plain) == *MS_TAIL) plain.size++;
  return (MsText){parser->source.bytes + (plain.bytes - parser->plain.bytes), plain.size};
}

static int plain_byte(uint32_t code) {
  if (code == '\'' || (code >= 0x2018 && code <= 0x201e)) return '"';
  if (code > ' ' && code < 0x7f) return (int)code;
  if (ms_is_space(code)) return ' ';
  /* The others make the character before them a keycap, or say whether it is an emoji. */
  if (ms_has_no_width(code) || code == 0x20e3 || (code | 1) == 0xfe0f) return *MS_UNSEEN;
  if (code == 0x2502 || code == 0x2503 || code == 0x2551) return '|';
  if (code == 0x2014 || (code >= 0x2500 && code <= 0x257f)) return '+';
  const bool is_letter = (code >= 0xc0 && code < 0x2000) || (code >= 0x3040 && code < 0xd800);
  return is_letter ? MS_OTHER_LETTER : MS_OTHER_SIGN;
}

/* Converts a line end, the longest symbol that is known, or one character. */
static size_t convert(const MsParser *parser, char *at, const char *end) {
  MsText rest = ms_span(at, end);
  const bool is_return = ms_take_prefix(&rest, "\r") || ms_take_prefix(&rest, "\\r");
  const bool is_line_end = ms_take_prefix(&rest, *at == '\r' ? "\n" : "\\n") || is_return;
  uint32_t code = 0;
  size_t size = is_line_end ? (size_t)(rest.bytes - at) : (size_t)ms_decode(at, end, &code);
  int plain = is_line_end ? '\n' : plain_byte(code);
  for (int i = 0; i < parser->long_count; i++) {
    const char *symbol = parser->long_symbols[i].bytes;
    const size_t length = parser->long_symbols[i].size;
    if (length < size || length > rest.size || symbol[length - 1] != at[length - 1]) continue;
    if (memcmp(symbol, at, length) != 0) continue;

    size = length;
    plain = MS_FIRST_LONG_CODE + i;
  }
  memset(at, *MS_TAIL, size);
  *at = (char)plain;
  return size;
}

/* This needs no memory. It leaves out what may be a margin: digits, and lines with other vowels. */
static bool has_too_many_cells(const MsParser *parser, MsText rest) {
  size_t cells = 0;
  for (MsText line; cells + rest.size > MS_MAX_CELLS && ms_take_line(parser->call, &rest, &line);) {
    for (size_t i = ms_has_any(line, "aiouAIOU") ? 0 : line.size; i-- > 0;)
      cells += parser->cells[(uint8_t)line.bytes[i]] && !ms_is_digit(line.bytes[i]);
  }
  return cells > MS_MAX_CELLS;
}

MS_PRIVATE bool ms_make_plain(MsParser *parser) {
  const MsText source = parser->source = parser->cells['~'] ? parser->text : parser->source;
  if (has_too_many_cells(parser, source)) return MS_FAIL(parser->call, MS_TOO_MANY_CELLS);
  char *at = ms_allocate(parser->call, (int)source.size + 2, 1);
  if (!at) return false;
  parser->plain = (MsText){memcpy(at, source.bytes, source.size), source.size};
  at[source.size] = at[source.size + 1] = MS_NO_LINE;
  parser->is_clean = ms_has_only(parser->text, "EMBXFW12345678?!\n") &&
                     !ms_find_text(source, "\n\n") && ms_strip(source, "\n").size == source.size;
  bool stays[256] = {['\t'] = true, ['\n'] = true};
  for (int byte = ' '; byte < 0x7f; byte++) stays[byte] = byte != '\'' && byte != '\\';
  for (int i = 0; i < parser->long_count; i++) stays[(uint8_t)*parser->long_symbols[i].bytes] = 0;
  for (; ms_work(parser->call, MS_COST_CELL);
       at += convert(parser, at, ms_text_end(parser->plain))) {
    while (stays[(uint8_t)*at]) at++;
    if (*at == MS_NO_LINE) return true;
  }
  return false;
}
