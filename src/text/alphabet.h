/*
 * An alphabet says what kind of thing each character is, and which symbols stand for which cells.
 * The grammar needs it to tell a word from a row. A symbol is kept as one byte, its code: an ASCII
 * character is its own, the empty symbol's is a space, and the others are numbered from 128.
 */
#ifndef MS_ALPHABET_H
#define MS_ALPHABET_H

#include "base/cell.h"
#include "text/pieces.h"

/* The kinds of character are bits, so that a set of them is a mask. */
enum {
  MS_MARK = 0x1, /* any character that is none of the others */
  MS_LETTER = 0x2,
  MS_FOREIGN = 0x4, /* together with MS_LETTER, for a letter that is no symbol */
  MS_SPACE = 0x8,
  MS_TAB = 0x10,
  MS_COMMA = 0x20,
  MS_SEMICOLON = 0x40,
  MS_BAR = 0x80,
  MS_QUOTE = 0x100,
  MS_UNSEEN = 0x200,   /* it has no width */
  MS_LINE_END = 0x400, /* a real one, or a typed \n */
  MS_SLASH = 0x800,
  MS_OPENER = 0x1000,
  MS_CLOSER = 0x2000,
  MS_DASH = 0x4000,  /* or the colon that aligns a Markdown column */
  MS_FRAME = 0x8000, /* + = and box drawing */

  MS_WHITE = MS_SPACE | MS_TAB | MS_UNSEEN | MS_LINE_END,
  MS_SEPARATOR = MS_TAB | MS_COMMA | MS_SEMICOLON | MS_BAR,
  MS_FILLER = MS_WHITE | MS_SEPARATOR | MS_QUOTE /* what may stand between two cells */
};

enum { MS_EMPTY_CODE = ' ', MS_FIRST_LONG_CODE = 128, MS_LONG_CODES = 128 };

typedef enum MsAlphabetType {
  MS_BOARD_LETTERS, /* no other symbol is allowed */
  MS_ANY_SYMBOLS,   /* what they mean is found out afterwards */
  MS_LEGEND
} MsAlphabetType;

typedef struct MsAlphabet {
  MsAlphabetType type;
  uint16_t kinds[256]; /* by byte; 0 for one that needs a closer look */
  char cells[256];     /* by code; 0 for a symbol that it does not know */
  bool has_words;      /* some known symbol has several characters */
  int long_count;
  MsText long_symbols[MS_LONG_CODES];
} MsAlphabet;

/* A board's letters in either case or, for a legend, only the digits. */
MS_PRIVATE void ms_alphabet_begin(MsAlphabet *alphabet, MsAlphabetType type);

/* A symbol's code. It is 0 for a long one that has none, unless one is to be added and can be. */
MS_PRIVATE int ms_symbol_code(MsAlphabet *alphabet, MsText symbol, bool adds);

/* Gives a symbol its meaning, so that its characters no longer split cells or end rows. */
MS_PRIVATE bool ms_define_symbol(MsAlphabet *alphabet, MsText symbol, char cell);

MS_PRIVATE int ms_take_unusual(const MsAlphabet *alphabet, MsText *rest);

/* Takes a character off some text, which is not empty, and returns its kind. */
MS_INLINE int ms_take_character(const MsAlphabet *alphabet, MsText *rest) {
  const int kind = alphabet->kinds[(uint8_t)*rest->bytes];
  if (!kind) return ms_take_unusual(alphabet, rest);
  ms_drop(rest, 1);
  return kind;
}

/* Takes the next character if it is of these kinds, and says whether it was. */
MS_PRIVATE bool ms_take_kind(const MsAlphabet *alphabet, MsText *rest, int kinds);

/* Takes all that comes before the first character of some kinds. *found gets the kinds taken. */
MS_PRIVATE MsText ms_take_before(const MsAlphabet *alphabet, MsText *rest, int kinds, int *found);

/* Takes the next word: a run of characters, of which none is of the kinds that lie between. */
MS_PRIVATE bool ms_take_run(const MsAlphabet *alphabet, MsText *rest, int between, MsText *run);

/* The kinds of all the characters in some text. */
MS_PRIVATE int ms_kinds_in(const MsAlphabet *alphabet, MsText text);

/* Text without the characters of some kinds at its ends, and without one such at its end. */
MS_PRIVATE MsText ms_strip(const MsAlphabet *alphabet, MsText text, int kinds);
MS_PRIVATE bool ms_drop_last(const MsAlphabet *alphabet, MsText *text, int kinds);

#endif
