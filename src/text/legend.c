/* Reading a legend, and looking symbols up in it. */
#include "text/legend.h"

#include "text/pieces.h"

enum { LONGEST_SYMBOL = 64, LONGEST_LEGEND = 4096 };

/* A line of these is never prose, whatever the legend, since it may be somebody's row. */
#define DRAWN_CHARACTERS "0123456789B?#HxXF*!.-_"
#define DRAWN_PICTURES                                                                             \
  MS_WHITE_TILE MS_BLUE_TILE MS_BLACK_TILE MS_RED_FLAG MS_WHITE_SQUARE MS_BLACK_SQUARE

MS_PRIVATE bool ms_is_drawn_with(const MsLegend *legend, MsText character) {
  char string[5] = "";
  memcpy(string, character.bytes, character.size);
  return strstr(DRAWN_PICTURES, string) || ms_has_string(legend->pairs, string);
}

static const char *skip_invisible(const char *at, const char *end) {
  for (uint32_t code; at < end && (uint8_t)*at >= 0x80;) {
    const int size = ms_decode(at, end, &code);
    if (size == 0 || ms_kind_of_code(code, true) != MS_INVISIBLE) break;
    at += size;
  }
  return at;
}

/* Where a symbol ends if text starts with it, or else NULL. Invisible characters do not count. */
static const char *match_symbol(MsText symbol, MsText text) {
  const char *at = text.bytes, *end = ms_text_end(text), *own = symbol.bytes;
  if (text.size > LONGEST_SYMBOL) end = at + LONGEST_SYMBOL;
  while ((own = skip_invisible(own, ms_text_end(symbol))) < ms_text_end(symbol)) {
    at = skip_invisible(at, end);
    if (at == end || *at++ != *own++) return NULL;
  }
  return at;
}

MS_PRIVATE const char *ms_end_of_symbol(const MsLexer *lexer, const char *at) {
  const MsLegend *legend = lexer->legend;
  const char *end = ms_token(lexer, at).next;
  for (int i = 1; legend && legend->has_long_symbol && i < legend->given; i++) {
    const char *match = match_symbol(legend->symbols[i].text, ms_span(at, lexer->end));
    if (!match || match <= end) continue;
    /* Among adjacent cells, digits are numbers of their own. */
    const bool is_among_cells =
        (at > lexer->text.bytes && lexer->kinds[(uint8_t)at[-1]] == MS_CELL) ||
        ms_kind_at(lexer, match) == MS_CELL;
    if (!(is_among_cells && ms_is_digit(*at) && ms_is_digit(at[1]))) end = match;
  }
  return ms_skip(lexer, end, MS_INVISIBLE);
}

MS_PRIVATE MsSymbol *ms_find_symbol(const MsLexer *lexer, MsText text) {
  MsLegend *legend = lexer->legend;
  lexer->call->work += (int64_t)legend->count * MS_COST_BYTE;
  if (text.size == 0) return legend->symbols;
  for (MsSymbol *symbol = legend->symbols + 1; symbol < legend->symbols + legend->count; symbol++) {
    const char *end = *symbol->text.bytes == *text.bytes ? match_symbol(symbol->text, text) : NULL;
    if (end && skip_invisible(end, ms_text_end(text)) == ms_text_end(text)) return symbol;
  }
  return NULL;
}

static MsSymbol *find_or_add_symbol(const MsLexer *lexer, MsText text) {
  MsLegend *legend = lexer->legend;
  MsSymbol *symbol = ms_find_symbol(lexer, text);
  if (symbol) return symbol;
  if (text.size > LONGEST_SYMBOL || legend->count == MS_MOST_SYMBOLS) {
    ms_report(lexer->call, MS_INVALID,
              "%s is one symbol too many, or too long (a grid has at most %d, of %d bytes each)",
              ms_quote(text).text, MS_MOST_SYMBOLS, LONGEST_SYMBOL);
    return NULL;
  }
  uint32_t code;
  const char *second = text.bytes + ms_decode(text.bytes, ms_text_end(text), &code);
  symbol = &legend->symbols[legend->count++];
  *symbol =
      (MsSymbol){text, .is_long = skip_invisible(second, ms_text_end(text)) < ms_text_end(text)};
  return symbol;
}

MS_PRIVATE uint8_t ms_code_of_field(const MsLexer *lexer, MsText field) {
  MsLegend *legend = lexer->legend;
  MsSymbol *symbol = find_or_add_symbol(lexer, field);
  if (!symbol) return 0;
  const uint8_t code = (uint8_t)(MS_FIRST_CODE + (symbol - legend->symbols));
  if (!symbol->first) symbol->first = field.bytes;
  if (field.size == 1) legend->codes[(uint8_t)*field.bytes] = code;
  return code;
}

static bool read_pair(const MsLexer *lexer, MsText pair, const char *cells) {
  MsLegend *legend = lexer->legend;
  const char *end = ms_text_end(pair), cell = ms_upper_case(end[-1]);
  if (pair.size < 2 || end[-2] != '=' || !strchr(cells, cell)) {
    return MS_FAIL(lexer->call,
                   "%s in the legend is no pair symbol=cell (cells are " MS_BOARD_CELLS " ?)",
                   ms_quote(pair).text);
  }
  const MsText text = ms_span(skip_invisible(pair.bytes, end), end - 2);
  MsSymbol *symbol = find_or_add_symbol(lexer, text);
  if (!symbol) return false;
  if (symbol->cell && symbol->cell != cell)
    return MS_FAIL(lexer->call, "the legend has two cells for %s", ms_quote(text).text);
  symbol->cell = cell;
  legend->has_long_symbol |= symbol->is_long;
  for (size_t i = 0; i < text.size; i++) {
    if ((uint8_t)text.bytes[i] < 0x80) legend->kinds[(uint8_t)text.bytes[i]] = MS_CELL;
  }
  return true;
}

MS_PRIVATE MsLegend *ms_read_legend(MsCall *call, MsText pairs, const char *cells) {
  if (pairs.size > LONGEST_LEGEND) {
    ms_report(call, MS_INVALID, "the legend is too long (the limit is %d bytes)", LONGEST_LEGEND);
    return NULL;
  }
  MsLegend *legend = ms_allocate_zeroed(call, 1, sizeof *legend);
  if (!legend) return NULL;
  legend->pairs = pairs;
  legend->count = 1;
  legend->symbols[0].text = (MsText){"", 0};
  for (int byte = 0; byte < 0x80; byte++) {
    const int kind = ms_kind_of_byte((char)byte);
    legend->kinds[byte] = (uint16_t)(kind == MS_CELL ? MS_OTHER : kind);
  }
  legend->kinds['+'] = MS_FRAME;
  for (const char *at = DRAWN_CHARACTERS; *at; at++) legend->kinds[(uint8_t)*at] = MS_CELL;

  const MsLexer lexer = ms_lexer(call, pairs, legend);
  for (const char *at = pairs.bytes; (at = ms_skip(&lexer, at, MS_BREAKS)) < lexer.end;) {
    const MsText pair = ms_span(at, ms_skip(&lexer, at, ~MS_BREAKS));
    if (call->error != MS_OK || !read_pair(&lexer, pair, cells)) return NULL;
    at = ms_text_end(pair);
  }
  legend->given = legend->count;
  return legend;
}
