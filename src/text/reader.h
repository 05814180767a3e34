/*
 * The one way from text to cells, for boards and for drawings (src/docs/reading.md):
 *
 *       text  ->  margins  ->  rows  ->  fields  ->  legend  ->  check
 *
 * This is what its steps share. spelling/general.c takes a board through them, and drawing.c
 * everything else.
 */
#ifndef MS_TEXT_READER_H
#define MS_TEXT_READER_H

#include "text/legend.h"

/* The cells that have been read. */
typedef struct MsBody {
  char *cells; /* laid out as the clean spelling is */
  int height, width;
  char separator; /* between them, or 0; a space stands for any in lists and drawings */
  bool has_upper_case, has_lower_case;
  bool is_view;
} MsBody;

/* margins.c: what stands around the rows. */

/* A line with this many characters of prose is not a row with a slip in it. */
enum { MS_TITLE_CHARACTERS = 3 };

typedef struct MsLine {
  const char *start, *end;
  size_t width;  /* characters other than filler and row ends */
  size_t prose;  /* how many of those can be no part of a row */
  size_t hashes; /* and how many of those are # */
  int letters;   /* the different ASCII characters in that prose */
  const char *first_prose;
  size_t leading_cells; /* before that one */
} MsLine;

/* Measures from at to the end of its line. */
MS_PRIVATE MsLine ms_measure_line(const MsLexer *lexer, const char *at);

/* The end of the line at at if it is a comment, or else NULL. */
MS_PRIVATE const char *ms_skip_comment(const MsLexer *lexer, const char *at);

/* The start of the first line from at on that is neither empty nor a comment, or NULL. */
MS_PRIVATE const char *ms_next_line(const MsLexer *lexer, const char *at);

typedef struct MsMargins {
  MsText before, language, after; /* around a pair of code fences, and the word after the first */
  MsText inside;                  /* between them, or all of the text but its byte-order mark */
  MsText title, body;             /* the first line of that if it is a title, and the rest */
} MsMargins;

/* Fails if there is more than prose outside the fences. The lexer then ends at the closing one. */
MS_PRIVATE bool ms_find_fences(MsLexer *lexer, MsMargins *margins);
MS_PRIVATE void ms_find_title(const MsLexer *lexer, MsMargins *margins);

/* title.c: skipping a row as a title would give another board in silence. */

/* Fails if a margin holds what could be a row of the body. Comment lines may. */
MS_PRIVATE bool ms_check_margins(const MsLexer *lexer, const MsMargins *margins,
                                 const MsBody *body);

/* Whether a line is split into as many fields as the body is wide, and most of them are cells. */
MS_PRIVATE bool ms_is_damaged_row(const MsLexer *lexer, MsText line, const MsBody *body);

/* Whether the digits of a row could be true beside one other, which is NULL if there is none. */
MS_PRIVATE bool ms_could_be_true(const char *row, const char *below, const MsBody *body);

/* rows.c and lists.c: the rows, one after another. A copy of MsRows goes over them again. */

typedef enum MsForm {
  MS_LINES,
  MS_LIST_OF_ROWS,  /* ["EM", "EE"] */
  MS_LISTS_IN_TURN, /* [E, M] [E, E] */
  MS_NESTED_LISTS   /* [[E, M], [E, E]] */
} MsForm;

typedef struct MsRows {
  MsForm form;
  const char *start, *at; /* at is NULL after the last row */
  int count;              /* of the rows so far, in a list */
  bool follows_slash, has_padded_slashes, has_quoted_cells;
  int first_items; /* in the first of some lists in turn, or 0 if they are not single cells */
} MsRows;

/* Finds the margins, and what form the rows have. */
MS_PRIVATE bool ms_find_rows(MsLexer *lexer, MsMargins *margins, MsRows *rows);

/* The next row: a line, which may be empty, or what is inside quotes or brackets. */
MS_PRIVATE bool ms_next_row(MsLexer *lexer, MsRows *rows, MsText *row);

/* Whether the body is in lists. If so, it sets the rows and the title. */
MS_PRIVATE bool ms_find_lists(MsLexer *lexer, MsMargins *margins, MsRows *rows);
MS_PRIVATE bool ms_next_list(MsLexer *lexer, MsRows *rows, MsText *row);

/* Skips these kinds of token, line ends and comment lines. */
MS_PRIVATE const char *ms_skip_comments(const MsLexer *lexer, const char *at, int kinds);

MS_INLINE bool ms_has_lists_of_cells(const MsRows *rows) {
  return rows->form >= MS_LISTS_IN_TURN;
}

/* fields.c: from a row to its cells. */

/* The filler before, between or after the words of a row. */
typedef struct MsGap {
  const char *start, *end;
  int separators, bars, tabs, quotes; /* bars count as separators too */
  char separator;                     /* the strongest kind in it: , ; or |, a tab, a space; or 0 */
  int quotes_before;                  /* how many come before that */
} MsGap;

enum { MS_NOT_IN_LIST = -1 };

/*
 * These two take a lexer that ends with the row. A word is empty only at that end. In a list of
 * cells, a gap depends on how many quotes have come before it.
 */
MS_PRIVATE MsGap ms_read_gap(const MsLexer *lexer, const char *at, int quotes);
MS_PRIVATE MsText ms_read_word(const MsLexer *lexer, const char *at);

/* What a row is made of. Index 0 of a pair is for its left end, and 1 for its right. */
typedef struct MsShape {
  int words, marks, separators; /* marks are the bytes of the words; tabs count as separators */
  char separator;               /* between the first two words, or 0 */
  bool has_long_word;
  bool has_long_text; /* a long word that is not a small number, as -1 and 11 are */
  bool is_crowded;    /* two words have only spaces between them */
  MsGap ends[2];
  MsText outer_words[2][3]; /* from each end inwards */
} MsShape;

MS_PRIVATE MsShape ms_measure_row(const MsLexer *lexer, MsText row);

/* A body on its way in, and how its rows are split. */
typedef struct MsFields {
  MsBody body;
  char *to;
  const char *cells;   /* of a board, as errors list them */
  bool is_split;       /* each word is a field; else each symbol of a row's one word is */
  bool in_list;        /* the rows are lists of cells */
  bool words_are_rows; /* as in EEM EEE */
  bool keeps_ends;     /* the empty fields at a row's ends are cells */
  int ends[2];         /* but for this many. In a board, every row has just this many. */
} MsFields;

/* Makes room for the cells and a byte after each row. */
MS_PRIVATE bool ms_begin_fields(MsCall *call, MsFields *fields, size_t room);

/* Adds a row of a board's cells or, if the lexer has a legend, of their codes. */
MS_PRIVATE bool ms_split_row(const MsLexer *lexer, MsFields *fields, MsText row);

/* The two halves of that, for rows that are split in another way. */
MS_PRIVATE bool ms_add_field(const MsLexer *lexer, MsFields *fields, MsText field);
MS_PRIVATE bool ms_end_row(const MsLexer *lexer, MsFields *fields, const char *start);

/* How many fields a gap ends. */
MS_PRIVATE int ms_count_splits(const MsGap *gap, char separator);

/* rulers.c: the numbers or letters along the edges, and lines that give the size. */

/* How many columns a line counts, or 0. *is_sure tells whether cells could not count as it does. */
MS_PRIVATE int ms_count_ruler(const MsLexer *lexer, MsText line, bool *is_sure);

/* The rows' outer words so far, as labels. Rows may count down the page or up it. */
typedef struct MsLabels {
  int count, first, last;
  bool go_up, go_down;
} MsLabels;

/* Takes in the next row's word. False once the words do not count. */
MS_PRIVATE bool ms_add_label(const MsLexer *lexer, MsLabels *labels, MsText word);
MS_PRIVATE bool ms_are_labels(const MsLabels *labels);

/* Reads a line of up to three numbers. Returns how many it has, or 0 if it has anything else. */
MS_PRIVATE int ms_read_size_line(const MsLexer *lexer, MsText line, int *numbers);

/* If an edge of a board's cells is rather a header, words that say what it does. Else NULL. */
MS_PRIVATE const char *ms_find_header(const MsBody *body);

#endif
