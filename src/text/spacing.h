/* Guessing from its first row how the cells of a text are spaced. */
#ifndef MS_SPACING_H
#define MS_SPACING_H

#include "text/sheet.h"

typedef struct MsSpacingGuess {
  int height, width;
  bool is_list;
  MsText row_gap; /* from the last cell of a row to the first of the next */
} MsSpacingGuess;

/* Whether the first letter from a cell on is a small one. */
MS_INLINE bool ms_starts_in_lower_case(const char *cell, const char *end) {
  while (cell < end - 1 && *cell < 'A') cell++;
  return *cell >= 'a';
}

/*
 * True if the text is a spelling of a board of this size, provided that it has a cell and the same
 * gaps wherever the guess says. Those are still to be verified.
 */
MS_PRIVATE bool ms_guess_spacing(MsText source, MsSpacing *spacing, MsSpacingGuess *guess);

#endif
