/*
 * A legend says which cell each symbol of a drawing stands for. It is written as pairs, such as
 * "-1=? 10=F =B", where the last is for the empty symbol: an empty field, or a space as a cell.
 *
 * A drawing is first read into codes, a byte for each symbol. Symbols that the legend lacks are
 * added to it, with no cell, so that one error can name them all.
 */
#ifndef MS_LEGEND_H
#define MS_LEGEND_H

#include "text/lexer.h"

enum { MS_MOST_SYMBOLS = 127, MS_FIRST_CODE = 128, MS_EMPTY_CODE = MS_FIRST_CODE };

typedef struct MsSymbol {
  MsText text;
  char cell;         /* 0 if the legend does not say */
  bool is_long;      /* it has several characters */
  const char *first; /* where the drawing first has it, or NULL */
} MsSymbol;

typedef struct MsLegend {
  MsText pairs;
  bool has_long_symbol; /* among those pairs */
  int given, count;     /* the symbols from the pairs, and with those that were added */
  MsSymbol symbols[MS_MOST_SYMBOLS]; /* by code; the empty symbol is always the first */
  uint8_t codes[256];                /* of the symbols of one byte that have been seen */
  uint16_t kinds[256];               /* for the lexer */
} MsLegend;

/* The pairs may have any of the letters in cells after their =. */
MS_PRIVATE MsLegend *ms_read_legend(MsCall *call, MsText pairs, const char *cells);

/* Whether a character that is not ASCII is in the legend, or is one that positions are drawn with.
 */
MS_PRIVATE bool ms_is_drawn_with(const MsLegend *legend, MsText character);

/* The end of the longest symbol of the pairs that starts at at, or else of the character there. */
MS_PRIVATE const char *ms_end_of_symbol(const MsLexer *lexer, const char *at);

/* The symbol for some text, or NULL if the legend has none. */
MS_PRIVATE MsSymbol *ms_find_symbol(const MsLexer *lexer, MsText text);

/* The code for a field of the drawing. It is 0 on an error. */
MS_PRIVATE uint8_t ms_code_of_field(const MsLexer *lexer, MsText field);

#endif
