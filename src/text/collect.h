/* The general reader's second pass: it picks the cells out of text that the grammar has passed. */
#ifndef MS_COLLECT_H
#define MS_COLLECT_H

#include "text/heading.h"
#include "text/sheet.h"

/* Sets the spacing and fills the planes of an allocated sheet, and completes a body that has its
 * size. */
MS_PRIVATE bool ms_collect_cells(MsLexer *lexer, const char *origin, MsReading reading,
                                 MsSheet *sheet, MsBody *body);

#endif
