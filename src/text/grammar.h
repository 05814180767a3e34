/*
 * The general reader's first pass, which checks a spelling and measures the board.
 *
 *     text   = [label] lists [click] | [title] rows, either perhaps between code fences
 *     rows   = row, ended by a line end or a slash, ... | one line of words, each a row
 *     lists  = a list of lists of cells | lists of cells, one after another | a list of rows
 *     row    = cells, all adjacent or all split by the same separator
 *
 * Once it has passed, the board's cells are simply the cell characters from the origin on, outside
 * comments. So the second pass, and the writer, need none of the grammar.
 */
#ifndef MS_GRAMMAR_H
#define MS_GRAMMAR_H

#include "core/board.h"
#include "text/lexer.h"

typedef struct MsRow {
  const char *start, *end; /* start is the first cell */
  int cells, words;
  int word_size;            /* of the first word */
  const char *long_word;    /* the first word of several cells, if any */
  const char *odd_word;     /* the first word of another size than word_size, if any */
  char separator;           /* between the words, or 0 if there is only one */
  size_t leading, trailing; /* separators before the first word and after the last */
} MsRow;

typedef struct MsShape {
  const char *origin;
  int height;
  MsRow first;           /* which the other rows must match */
  MsText title;          /* what was skipped, where a row could have stood */
  bool has_rule;         /* the line of dashes in a Markdown table is under the first row */
  bool has_quoted_cells; /* in lists, so that no row can be a size */
} MsShape;

/* Reads words of cells up to stop or the end of the row, whichever comes first. */
MS_PRIVATE bool ms_read_row(MsLexer *lexer, const char *at, const char *stop, MsRow *row);

/* Adds a row that is not empty to the shape, if it matches the first. */
MS_PRIVATE bool ms_add_row(MsLexer *lexer, MsShape *shape, const MsRow *row);

/* Reports that a word of several cells stands where one cell belongs, and returns false. */
MS_PRIVATE bool ms_fail_long_word(MsLexer *lexer, const char *word, const char *end);

/* Reports a word that runs into a quote, as the b of Python's b'E' does, and returns false. */
MS_PRIVATE bool ms_fail_prefix(MsLexer *lexer, const char *word);

/* Reports a header that does what these words say, and returns false. */
MS_PRIVATE bool ms_fail_header(MsLexer *lexer, const char *at, const char *what);

/* Some games write # for a hidden cell, and skipping such a row would shift the others. */
MS_PRIVATE bool ms_check_comments(MsLexer *lexer, const char *at, const char *stop, size_t width);

MS_PRIVATE bool ms_read_lines(MsLexer *lexer, const char *at, MsShape *shape);

/* The bracket that opens the board, or NULL if the board is not in lists. */
MS_PRIVATE const char *ms_find_lists(MsLexer *lexer, const char *at, MsText *title);
MS_PRIVATE bool ms_read_lists(MsLexer *lexer, const char *at, MsShape *shape);

#define MS_EMPTY_CELL(lexer) "an empty cell (every cell is one of %s)", (lexer)->cells

#endif
