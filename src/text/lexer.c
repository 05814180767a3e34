/* Splitting text into characters of known kinds. */
#include "text/lexer.h"

#include <stdarg.h>
#include <stdio.h>

#include "text/legend.h"
#include "text/pieces.h"

/* What web pages and word processors put in place of spaces, quotes, colons and lines. */
MS_PRIVATE int ms_kind_of_code(uint32_t code, bool in_drawing) {
  if (code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x3000)
    return MS_SPACE;
  if ((code >= 0x200b && code <= 0x200d) || code == 0x2060 || code == 0xfeff) return MS_INVISIBLE;
  if (code == 0x2018 || code == 0x2019 || (code >= 0x201c && code <= 0x201e)) return MS_QUOTE;
  if (code == 0xff1a) return MS_LABEL_END;
  if (!in_drawing) return MS_OTHER;
  /* These make the character before them a keycap, or say whether it is an emoji. */
  if (code == 0x20e3 || code == 0xfe0e || code == 0xfe0f) return MS_INVISIBLE;
  if (code == 0x2502 || code == 0x2503 || code == 0x2551) return MS_BAR;
  return code >= 0x2500 && code <= 0x257f ? MS_FRAME : MS_OTHER;
}

static bool is_one_line(MsText text) {
  const char *start = text.bytes + ms_byte_order_mark(text), *end = ms_text_end(text);
  while (start < end && (uint8_t)*start <= ' ') start++;
  while (start < end && (uint8_t)end[-1] <= ' ') end--;
  return !ms_has_any(ms_span(start, end), "\n\r");
}

MS_PRIVATE MsLexer ms_lexer(MsCall *call, MsText text, MsLegend *legend) {
  const uint16_t *kinds = legend ? legend->kinds : ms_board_kinds();
  return (MsLexer){call, text, ms_text_end(text), kinds, legend, is_one_line(text), -1};
}

MS_PRIVATE MsToken ms_unusual_token(const MsLexer *lexer, const char *at) {
  if (*at == '\\' && lexer->end - at > 1 && (at[1] == 'n' || at[1] == 'r')) {
    const bool is_pair = lexer->end - at > 3 && memcmp(at, "\\r\\n", 4) == 0;
    return (MsToken){lexer->typed_lines ? MS_LINE_END : MS_ROW_END, at + (is_pair ? 4 : 2)};
  }
  if ((uint8_t)*at < 0x80) return (MsToken){MS_OTHER, at + 1};
  uint32_t code;
  const MsText character = {at, (size_t)ms_decode(at, lexer->end, &code)};
  MS_ASSERT(character.size > 0);
  const int kind = ms_kind_of_code(code, lexer->legend != NULL);
  const bool is_cell = lexer->legend && code >= 0x80 && !(kind & (MS_SPACE | MS_INVISIBLE)) &&
                       ms_is_drawn_with(lexer->legend, character);
  return (MsToken){is_cell ? MS_CELL : kind, ms_text_end(character)};
}

MS_PRIVATE const char *ms_skip(const MsLexer *lexer, const char *at, int kinds) {
  enum { BYTES_PER_POLL = 1 << 16 };
  for (const uint16_t *const kind_of = lexer->kinds;;) {
    const char *start = at,
               *stop = lexer->end - at > BYTES_PER_POLL ? at + BYTES_PER_POLL : lexer->end;
    while (at < stop && kind_of[(uint8_t)*at] & kinds) at++;
    lexer->call->work += MS_COST_BYTE * (at - start);
    const MsToken token = ms_token(lexer, at);
    if (!(token.kind & kinds & ~MS_END)) return at;
    at = token.next;
  }
}

MS_PRIVATE int ms_count_columns(const MsLexer *lexer, MsText text) {
  const MsLexer part = ms_within(lexer, text);
  int columns = 0;
  for (MsToken token = {0, text.bytes}; (token = ms_token(&part, token.next)).kind != MS_END;)
    columns += !(token.kind & (MS_QUOTE | MS_INVISIBLE));
  return columns;
}

MS_PRIVATE void ms_report_at(const MsLexer *lexer, const char *at, const char *format, ...) {
  if (lexer->call->error != MS_OK) return;
  char cause[MS_MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(cause, sizeof cause, format, arguments);
  va_end(arguments);
  if (lexer->list_row >= 0) {
    ms_report(lexer->call, MS_INVALID, "row %d: %s", lexer->list_row, cause);
  } else {
    ms_report(lexer->call, MS_INVALID, "%s: %s", ms_name_line_and_column(lexer->text, at).text,
              cause);
  }
}
