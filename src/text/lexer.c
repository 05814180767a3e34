/* Splitting text into tokens and lines. */
#include "text/lexer.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/board.h"

/* Runs of cells are cut into tokens of this size, between which an interrupt is noticed. */
enum { LONGEST_TOKEN = 4096 };
enum { LONGEST_NUMBER = 9 };

/* What web pages and word processors put in place of spaces, quotes and colons. */
static MsKind kind_of_code(uint32_t code) {
  switch (code) {
  case 0x00a0:
  case 0x202f:
  case 0x3000: return MS_SPACE;
  case 0x2018:
  case 0x2019:
  case 0x201c:
  case 0x201d:
  case 0x201e: return MS_QUOTE;
  case 0xff1a: return MS_LABEL_END;
  default: return code >= 0x2000 && code <= 0x200a ? MS_SPACE : MS_OTHER;
  }
}

MS_PRIVATE MsLexer ms_lexer(MsCall *call, MsText text, bool typed_lines) {
  return (MsLexer){call, text, text.bytes + text.size, typed_lines, -1, MS_BOARD_CELLS};
}

MS_PRIVATE MsToken ms_token(MsLexer *lexer, const char *at) {
  if (at >= lexer->end) return (MsToken){MS_END, at};
  MsToken token = {ms_kind_of_byte(*at), at + 1};
  ptrdiff_t left = lexer->end - at;
  if (token.kind == MS_CELLS) {
    const char *stop = at + (left < LONGEST_TOKEN ? left : LONGEST_TOKEN);
    while (token.next < stop && ms_is_cell_character(*token.next)) token.next++;
  } else if (*at == '\\' && left > 1 && (at[1] == 'n' || at[1] == 'r')) {
    token = (MsToken){lexer->typed_lines ? MS_LINE_END : MS_ROW_END, at + 2};
  } else if (!token.kind) {
    uint32_t code;
    token.next = at + ms_decode(at, lexer->end, &code);
    token.kind = kind_of_code(code);
  }
  if (!ms_work(lexer->call, MS_COST_BYTE * (token.next - at))) lexer->end = lexer->text.bytes;
  return token;
}

MS_PRIVATE const char *ms_skip(MsLexer *lexer, const char *at, int kinds) {
  for (;;) {
    MsToken token = ms_token(lexer, at);
    if (!((int)token.kind & kinds & ~MS_END)) return at;
    at = token.next;
  }
}

MS_PRIVATE MsLine ms_measure_line(MsLexer *lexer, const char *at) {
  MsLine line = {.start = at};
  for (MsToken token; !((token = ms_token(lexer, at)).kind & (MS_LINE_END | MS_END));) {
    if (token.kind == MS_CELLS) {
      line.width += (size_t)(token.next - at);
    } else if (!(token.kind & (MS_FILLER | MS_ROW_END))) {
      if (line.foreign++ == 0) {
        line.first_foreign = at;
        line.leading_cells = line.width;
      }
      line.hashes += token.kind == MS_HASH;
      line.width++;
    }
    at = token.next;
  }
  line.end = at;
  return line;
}

MS_PRIVATE const char *ms_next_line(MsLexer *lexer, const char *at) {
  for (;;) {
    const char *content = ms_skip(lexer, at, MS_FILLER | MS_ROW_END);
    MsToken token = ms_token(lexer, content);
    if (token.kind == MS_END) return NULL;
    if (!(token.kind & (MS_LINE_END | MS_HASH))) return at;
    at = token.kind == MS_HASH ? ms_skip(lexer, content, ~MS_LINE_END) : token.next;
  }
}

MS_PRIVATE int ms_read_number(MsLexer *lexer, const char **at) {
  const char *start = ms_skip(lexer, *at, MS_FILLER), *digit = start;
  int value = 0;
  for (; digit < lexer->end && ms_is_digit(*digit); digit++) {
    if (digit - start == LONGEST_NUMBER) return -1;
    value = 10 * value + (*digit - '0');
  }
  if (digit == start || ms_token(lexer, digit).kind & MS_WORD) return -1;
  *at = digit;
  return value;
}

MS_PRIVATE const char *ms_find_far_cell(MsLexer *lexer, const char *at) {
  /* No escape or wide character has a byte that is a cell, and every # starts a comment. */
  while (ms_work(lexer->call, MS_COST_BYTE) && at < lexer->end) {
    if (ms_is_cell_character(*at)) return at;
    at = *at == '#' ? ms_skip(lexer, at, ~MS_LINE_END) : at + 1;
  }
  return NULL;
}

MS_PRIVATE int ms_skip_even_cells(MsLexer *lexer, const char *previous, const char **cell,
                                  const char *stop) {
  const ptrdiff_t step = *cell - previous;
  const char *at = *cell;
  int count = 0;
  for (; count < LONGEST_TOKEN && stop - at > step && ms_is_cell_character(at[step]);
       at += step, count++) {
    ptrdiff_t same = 1;
    while (same < step && at[same] == previous[same]) same++;
    if (same < step) break;
  }
  if (count == 0) return 0;
  if (!ms_work(lexer->call, count * step * MS_COST_BYTE)) lexer->end = lexer->text.bytes;
  *cell = at - step; /* what follows the last one has not been seen */
  return count - 1;
}

MS_PRIVATE bool ms_check_cell_count(MsLexer *lexer, const char *at) {
  int cells = 0;
  while (cells <= MS_MAX_CELLS && lexer->end - at > MS_MAX_CELLS - cells) {
    const char *stop = lexer->end - at > LONGEST_TOKEN ? at + LONGEST_TOKEN : lexer->end;
    for (; at < stop && *at != '#'; at++) cells += ms_is_cell_character(*at);
    if (at < stop) at = ms_skip(lexer, at, ~MS_LINE_END);
    if (!ms_work(lexer->call, LONGEST_TOKEN)) return false;
  }
  return cells <= MS_MAX_CELLS || MS_FAIL(lexer->call, MS_TOO_MANY_CELLS);
}

MS_PRIVATE void ms_report_at(MsLexer *lexer, const char *at, const char *format, ...) {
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

MS_PRIVATE bool ms_fail_foreign(MsLexer *lexer, const char *at) {
  if (lexer->call->error != MS_OK) return false;
  return MS_FAIL_AT(lexer, at, "%s is not a cell (cells are %s)",
                    ms_name_character(lexer->text, at).text, lexer->cells);
}
