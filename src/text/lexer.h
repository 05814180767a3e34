/* The general reader's tokens, and its view of a line. The text is valid UTF-8. */
#ifndef MS_LEXER_H
#define MS_LEXER_H

#include "base/cell.h"
#include "text/encoding.h"

/* Kinds are bits, so that a set of them is a mask. */
typedef enum MsKind {
  MS_OTHER = 0x1,
  MS_CELLS = 0x2, /* one or more cells in either case, ? included */
  MS_SPACE = 0x4,
  MS_TAB = 0x8,
  MS_SEPARATOR = 0x10, /* comma, semicolon or bar */
  MS_QUOTE = 0x20,
  MS_LINE_END = 0x40,
  MS_ROW_END = 0x80, /* a slash, or a typed \n that does not end a line */
  MS_OPENER = 0x100,
  MS_CLOSER = 0x200,
  MS_HASH = 0x400,
  MS_LABEL_END = 0x800, /* = or : */
  MS_END = 0x1000
} MsKind;

enum {
  MS_WHITE_SPACE = MS_SPACE | MS_TAB,
  MS_BREAKS = MS_WHITE_SPACE | MS_LINE_END,
  MS_FILLER = MS_WHITE_SPACE | MS_SEPARATOR | MS_QUOTE, /* what stands between cells */
  MS_WORD = MS_CELLS | MS_OTHER | MS_HASH | MS_LABEL_END
};

typedef struct MsToken {
  MsKind kind;
  const char *next;
} MsToken;

typedef struct MsLexer {
  MsCall *call;
  MsText text;
  const char *end;   /* an interrupt pulls it back to the start, which ends every loop */
  bool typed_lines;  /* the text is one line, so a typed \n ends a title or comment too */
  int list_row;      /* the row that errors name while in a list, else -1 */
  const char *cells; /* the letters that errors list */
} MsLexer;

typedef struct MsLine {
  const char *start, *end;
  size_t width;   /* characters other than filler and row ends */
  size_t foreign; /* how many of those are no cells */
  size_t hashes;  /* and how many of those are # */
  const char *first_foreign;
  size_t leading_cells; /* before that one */
} MsLine;

/* A line with this many characters that are no cells is not a row with a slip in it. */
enum { MS_TITLE_CHARACTERS = 3 };

#define MS_EITHER_CASE(letter) [letter] = MS_CELLS, [(letter) | MS_LOWER_CASE_BIT] = MS_CELLS

/* It is 0 for a byte that is MS_OTHER, or needs a closer look. */
MS_INLINE MsKind ms_kind_of_byte(char byte) {
  /* clang-format off */
  static const uint16_t kinds[256] = {
      MS_EITHER_CASE(MS_CELL_SAFE),  MS_EITHER_CASE(MS_CELL_MINE),
      MS_EITHER_CASE(MS_CELL_FLAG),  MS_EITHER_CASE(MS_CELL_WRONG_FLAG),
      MS_EITHER_CASE(MS_CELL_BLANK), MS_EITHER_CASE(MS_CELL_EXPLODED),
      ['1'] = MS_CELLS, ['2'] = MS_CELLS, ['3'] = MS_CELLS, ['4'] = MS_CELLS,
      ['5'] = MS_CELLS, ['6'] = MS_CELLS, ['7'] = MS_CELLS, ['8'] = MS_CELLS,
      [MS_CELL_HIDDEN] = MS_CELLS,
      [' '] = MS_SPACE,     ['\t'] = MS_TAB,
      [','] = MS_SEPARATOR, [';'] = MS_SEPARATOR, ['|'] = MS_SEPARATOR,
      ['"'] = MS_QUOTE,     ['\''] = MS_QUOTE,
      ['\n'] = MS_LINE_END, ['\r'] = MS_LINE_END, ['/'] = MS_ROW_END,
      ['['] = MS_OPENER,    ['{'] = MS_OPENER,    ['('] = MS_OPENER,
      [']'] = MS_CLOSER,    ['}'] = MS_CLOSER,    [')'] = MS_CLOSER,
      ['='] = MS_LABEL_END, [':'] = MS_LABEL_END, ['#'] = MS_HASH};
  /* clang-format on */
  return (MsKind)kinds[(uint8_t)byte];
}

/* A cell in either letter case, ? included. */
MS_INLINE bool ms_is_cell_character(char c) {
  return ms_kind_of_byte(c) == MS_CELLS;
}

MS_PRIVATE MsLexer ms_lexer(MsCall *call, MsText text, bool typed_lines);
MS_PRIVATE MsToken ms_token(MsLexer *lexer, const char *at);

/* The first token that is not of these kinds. It stops at the end in any case. */
MS_PRIVATE const char *ms_skip(MsLexer *lexer, const char *at, int kinds);

/* Measures from at to the end of its line. */
MS_PRIVATE MsLine ms_measure_line(MsLexer *lexer, const char *at);

/* The start of the first line from at on that is neither empty nor a comment, or NULL. */
MS_PRIVATE const char *ms_next_line(MsLexer *lexer, const char *at);

/* Moves past filler and a word of digits and returns its value, or -1 if no such word is next. */
MS_PRIVATE int ms_read_number(MsLexer *lexer, const char **at);

MS_PRIVATE const char *ms_find_far_cell(MsLexer *lexer, const char *at);

/* The next cell of a board that has been read without error. NULL means an interrupt. */
MS_INLINE const char *ms_next_cell(MsLexer *lexer, const char *at) {
  for (int left = 8; left > 0 && *at != '#'; left--, at++) {
    if (ms_is_cell_character(*at)) return at;
  }
  return ms_find_far_cell(lexer, at);
}

/*
 * Given two single cells that have been read, moves *cell on over further ones that have the very
 * same gap on both sides, and returns how many. The grammar would only say the same of each again;
 * skipping them makes a click on untidy text over three times as fast.
 */
MS_PRIVATE int ms_skip_even_cells(MsLexer *lexer, const char *previous, const char **cell,
                                  const char *stop);

/*
 * Fails if there are too many cell characters from at on, outside comments. The grammar would find
 * that too, but on text of this size it takes many seconds.
 */
MS_PRIVATE bool ms_check_cell_count(MsLexer *lexer, const char *at);

/* Reports bad input at a place, which is a line and column or else the list's row. */
MS_PRIVATE void ms_report_at(MsLexer *lexer, const char *at, const char *format, ...) MS_PRINTF(3);
#define MS_FAIL_AT(...) (ms_report_at(__VA_ARGS__), false)

#define MS_RAGGED(cells, first)                                                                    \
  "the board is ragged: this row has %d cell%s but the first has %d", cells,                       \
      (cells) == 1 ? "" : "s", first

/* Reports that the character at at is no cell, and returns false. */
MS_PRIVATE bool ms_fail_foreign(MsLexer *lexer, const char *at);

#endif
