/* The characters that people draw grids with. */
#include <stdio.h>

#include "formats/pasted.h"

static const char *const pictographs[] = {
    [MS_WHITE_EMOJI] = MS_WHITE_TILE,   [MS_BLUE_EMOJI] = MS_BLUE_TILE,
    [MS_BLACK_EMOJI] = "\xe2\xac\x9b",  [MS_FLAG_EMOJI] = MS_RED_FLAG,
    [MS_WHITE_SQUARE] = "\xe2\x96\xa1", [MS_BLACK_SQUARE] = "\xe2\x96\xa0"};

MS_PRIVATE MsRole ms_role_of(char symbol) {
  switch (symbol) {
  case '0':
  case MS_CELL_BLANK:
  case MS_WHITE_EMOJI: return MS_ROLE_BLANK;
  case MS_CELL_HIDDEN:
  case '#':
  case 'H':
  case 'x':
  case 'X':
  case MS_BLUE_EMOJI:
  case MS_BLACK_EMOJI: return MS_ROLE_HIDDEN;
  case MS_CELL_FLAG:
  case '*':
  case '!':
  case MS_FLAG_EMOJI: return MS_ROLE_FLAG;
  case '.':
  case '-':
  case '_':
  case MS_WHITE_SQUARE:
  case MS_BLACK_SQUARE: return MS_ROLE_EITHER;
  default: return ms_cell_number(symbol) > 0 ? MS_ROLE_NUMBER : MS_NO_CELL;
  }
}

static char symbol_of_code(uint32_t code) {
  enum { FIRST_BOX_DRAWING = 0x2500, LAST_BOX_DRAWING = 0x257f };
  switch (code) {
  case '"':
  case '\'':
  case 0x200b: /* zero-width space */
  case 0x20e3: /* keycap */
  case 0xfe0e: /* text style */
  case 0xfe0f: /* emoji style */ return 0;
  case 0x00a0:
  case 0x3000: return ' ';
  case '\t':
  case ';': return MS_SYMBOL_SEPARATOR;
  case ':':
  case 0x2502:
  case 0x2503:
  case 0x2551: return MS_SYMBOL_BAR;
  case '=': return MS_SYMBOL_FRAME;
  default:
    if (code >= FIRST_BOX_DRAWING && code <= LAST_BOX_DRAWING) return MS_SYMBOL_FRAME;
    return (char)(code >= ' ' && code < 0x7f ? code : MS_SYMBOL_OTHER);
  }
}

MS_PRIVATE char ms_take_symbol(MsText *rest) {
  for (char symbol = MS_WHITE_EMOJI; (uint8_t)*rest->bytes >= 0x80 && symbol <= MS_BLACK_SQUARE;
       symbol++) {
    if (ms_take_prefix(rest, pictographs[(int)symbol])) return symbol;
  }
  uint32_t code;
  const int size = ms_decode(rest->bytes, ms_text_end(*rest), &code);
  MS_ASSERT(size > 0);
  *rest = ms_span(rest->bytes + size, ms_text_end(*rest));
  return symbol_of_code(code);
}

MS_PRIVATE MsPhrase ms_name_symbol(char symbol) {
  const char plain[] = {symbol, 0};
  MsPhrase phrase;
  (void)snprintf(phrase.text, sizeof phrase.text, "'%s'",
                 symbol <= MS_BLACK_SQUARE ? pictographs[(int)symbol] : plain);
  return phrase;
}
