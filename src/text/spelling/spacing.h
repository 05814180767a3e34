/* Guessing from its first row how the cells of a text are spaced. */
#ifndef MS_SPACING_H
#define MS_SPACING_H

#include "text/lexer.h"
#include "text/spelling/sheet.h"

/* Whether the first letter from a cell on is a small one. */
MS_INLINE bool ms_starts_in_lower_case(const char *cell, const char *end) {
  while (cell < end - 1 && *cell < 'A') cell++;
  return *cell >= 'a';
}

/*
 * Sets the sheet's spacing, size and is_list. True if its source is a spelling of such a board,
 * provided that it has a cell and the same gaps wherever the guess says, which is still to be
 * verified. The row gap goes from the last cell of a row to the first of the next.
 */
MS_PRIVATE bool ms_guess_spacing(MsSheet *sheet, MsText *row_gap);

/* The next cell of a board that has been read without error. NULL means an interrupt. */
MS_PRIVATE const char *ms_next_cell(const MsLexer *lexer, const char *at);

#endif
