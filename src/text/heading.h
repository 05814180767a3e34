/*
 * Telling a row from what stands above a board. Skipping a row as a title, or reading a size line
 * as a row, would give another board in silence. Both are judged once the cells have been read.
 */
#ifndef MS_HEADING_H
#define MS_HEADING_H

#include "text/lexer.h"

/* What has been read, as far as it bears on the lines around it. */
typedef struct MsBody {
  const char *cells; /* in the clean spelling */
  int height, width;
  char separator; /* between its cells, or 0; a space stands for any in lists */
  bool has_upper_case, has_lower_case;
  bool is_view;
} MsBody;

/* Fails if text that is to be skipped holds what could be a row. Comment lines may. */
MS_PRIVATE bool ms_check_title(MsLexer *lexer, MsText title, const MsBody *body);

/* Whether the digits of a row could be true beside one other, which is NULL if there is none. */
MS_PRIVATE bool ms_could_be_true(const char *row, const char *below, const MsBody *body);

/* If an edge of the cells is rather a header, words that say what it does. Else NULL. */
MS_PRIVATE const char *ms_find_header(const MsBody *body);

#endif
