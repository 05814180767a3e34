/*
 * What kind of thing each character is. Every reader asks here, so that a space, a quote or a bar
 * is the same to all of them. The text is valid UTF-8.
 */
#ifndef MS_LEXER_H
#define MS_LEXER_H

#include "base/cell.h"
#include "text/encoding.h"

/* Kinds are bits, so that a set of them is a mask. */
enum {
  MS_OTHER = 0x1,
  MS_CELL = 0x2, /* it is, or may be part of, the symbol for a cell */
  MS_SPACE = 0x4,
  MS_TAB = 0x8,
  MS_SEPARATOR = 0x10, /* a comma or a semicolon */
  MS_BAR = 0x20,
  MS_QUOTE = 0x40,
  MS_INVISIBLE = 0x80, /* such as a zero-width space */
  MS_LINE_END = 0x100,
  MS_ROW_END = 0x200, /* a slash, or a typed \n that does not end a line */
  MS_OPENER = 0x400,
  MS_CLOSER = 0x800,
  MS_HASH = 0x1000,
  MS_LABEL_END = 0x2000, /* = or : */
  MS_FRAME = 0x4000,     /* a corner or a line of a drawing's frame */
  MS_END = 0x8000,

  MS_WHITE_SPACE = MS_SPACE | MS_TAB,
  MS_BREAKS = MS_WHITE_SPACE | MS_LINE_END,
  MS_FILLER = MS_WHITE_SPACE | MS_SEPARATOR | MS_BAR | MS_QUOTE | MS_INVISIBLE, /* between cells */
  MS_WORD = MS_CELL | MS_OTHER | MS_HASH | MS_LABEL_END | MS_FRAME | MS_INVISIBLE
};

#define MS_EITHER_CASE(letter) [letter] = MS_CELL, [(letter) | MS_LOWER_CASE_BIT] = MS_CELL

/* The kind of each byte in a board. It is 0 for one that is MS_OTHER, or needs a closer look. */
MS_INLINE const uint16_t *ms_board_kinds(void) {
  /* clang-format off */
  static const uint16_t kinds[256] = {
      MS_EITHER_CASE(MS_CELL_SAFE),  MS_EITHER_CASE(MS_CELL_MINE),
      MS_EITHER_CASE(MS_CELL_FLAG),  MS_EITHER_CASE(MS_CELL_WRONG_FLAG),
      MS_EITHER_CASE(MS_CELL_BLANK), MS_EITHER_CASE(MS_CELL_EXPLODED),
      ['1'] = MS_CELL, ['2'] = MS_CELL, ['3'] = MS_CELL, ['4'] = MS_CELL,
      ['5'] = MS_CELL, ['6'] = MS_CELL, ['7'] = MS_CELL, ['8'] = MS_CELL,
      [MS_CELL_HIDDEN] = MS_CELL, [MS_CELL_VIEW_FLAG] = MS_CELL,
      [' '] = MS_SPACE,     ['\t'] = MS_TAB,
      [','] = MS_SEPARATOR, [';'] = MS_SEPARATOR, ['|'] = MS_BAR,
      ['"'] = MS_QUOTE,     ['\''] = MS_QUOTE,
      ['\n'] = MS_LINE_END, ['\r'] = MS_LINE_END, ['/'] = MS_ROW_END,
      ['['] = MS_OPENER,    ['{'] = MS_OPENER,    ['('] = MS_OPENER,
      [']'] = MS_CLOSER,    ['}'] = MS_CLOSER,    [')'] = MS_CLOSER,
      ['='] = MS_LABEL_END, [':'] = MS_LABEL_END, ['#'] = MS_HASH};
  /* clang-format on */
  return kinds;
}

MS_INLINE int ms_kind_of_byte(char byte) {
  return ms_board_kinds()[(uint8_t)byte];
}

/* A board's cell in either letter case, ? included. */
MS_INLINE bool ms_is_cell_character(char c) {
  return ms_kind_of_byte(c) == MS_CELL;
}

/* The kind of a character that is not ASCII. */
MS_PRIVATE int ms_kind_of_code(uint32_t code, bool in_drawing);

typedef struct MsToken {
  int kind;
  const char *next;
} MsToken;

typedef struct MsLexer {
  MsCall *call;
  MsText text;     /* all of it, so that errors can name a line */
  const char *end; /* of the part that is being read */
  const uint16_t *kinds;
  struct MsLegend *legend; /* of a drawing. A board has none, since its letters are fixed. */
  bool typed_lines;        /* the text is one line, so a typed \n ends a title or comment too */
  int list_row;            /* the row that errors name while in a list, else -1 */
} MsLexer;

/* A lexer for a board's text or, with a legend, for a drawing. */
MS_PRIVATE MsLexer ms_lexer(MsCall *call, MsText text, struct MsLegend *legend);

/* The same lexer for a part of its text. */
MS_INLINE MsLexer ms_within(const MsLexer *lexer, MsText part) {
  MsLexer within = *lexer;
  within.end = ms_text_end(part);
  return within;
}

MS_PRIVATE MsToken ms_unusual_token(const MsLexer *lexer, const char *at);

/* One character. After an error or an interrupt it is MS_END, which ends every loop. */
MS_INLINE MsToken ms_token(const MsLexer *lexer, const char *at) {
  if (at >= lexer->end || lexer->call->error != MS_OK || !ms_work(lexer->call, MS_COST_BYTE))
    return (MsToken){MS_END, at};
  const int kind = lexer->kinds[(uint8_t)*at];
  return kind ? (MsToken){kind, at + 1} : ms_unusual_token(lexer, at);
}

MS_INLINE int ms_kind_at(const MsLexer *lexer, const char *at) {
  return ms_token(lexer, at).kind;
}

/* The first token that is not of these kinds. It stops at the end in any case. */
MS_PRIVATE const char *ms_skip(const MsLexer *lexer, const char *at, int kinds);

/* The characters of some text that take up a column. */
MS_PRIVATE int ms_count_columns(const MsLexer *lexer, MsText text);

/* Reports bad input at a place, which is a line and column or else the list's row. */
MS_PRIVATE void ms_report_at(const MsLexer *lexer, const char *at, const char *format, ...)
    MS_PRINTF(3);
#define MS_FAIL_AT(...) (ms_report_at(__VA_ARGS__), false)

#define MS_RAGGED(cells, first)                                                                    \
  "the board is ragged: this row has %d cell%s but the first has %d", cells,                       \
      (cells) == 1 ? "" : "s", first

#endif
