/*
 * The one grammar by which text becomes grids. Each step calls only those before it:
 *
 *     words.c     tells a caption from a row
 *     lists.c     finds the rows in brackets
 *     rows.c      finds the rows in lines, and passes over captions, rules and empty lines
 *     fields.c    splits a row into symbols
 *     margins.c   tells rulers and size lines from rows
 *     grammar.c   puts the rows together
 */
#ifndef MS_PARSER_H
#define MS_PARSER_H

#include "text/alphabet.h"
#include "text/grid.h"

typedef struct MsParser {
  MsCall *call;
  MsText text;
  MsAlphabet alphabet;
  bool is_list;       /* the rows stood in brackets */
  uint64_t *marks;    /* unless it is NULL, it gets a bit for each byte at which a cell starts */
  char *to;           /* where the next row's codes go */
  uint32_t seen[256]; /* by code: 1 more than the offset at which the symbol came first, or 0 */
} MsParser;

/* Fails, unless the text is UTF-8. Symbols may be added to the alphabet before it is read. */
MS_PRIVATE bool ms_parser_begin(MsParser *parser, MsCall *call, MsText text, MsAlphabetType type);

/* Reads one grid or more, whose cells are codes. */
MS_PRIVATE bool ms_read_grids(MsParser *parser, MsGrids *grids);

/* sheet.c: makes a board or a view of a grid whose symbols are a board's letters. */
MS_PRIVATE bool ms_read_letters(const MsParser *parser, MsGrid *grid, bool may_be_view);

/* Which of some ASCII symbols the grids have, or 0 if they have none. */
MS_INLINE char ms_find_symbol(const MsParser *parser, const char *symbols) {
  while (*symbols && !parser->seen[(uint8_t)*symbols]) symbols++;
  return *symbols;
}

#define MS_REFUSE(parser, at, ...) MS_FAIL_AT((parser)->call, (parser)->text, at, __VA_ARGS__)

/* The rest is for the steps. */

typedef struct MsCaption {
  const struct MsCaption *previous;
  MsText text;
} MsCaption;

typedef enum MsForm { MS_LINES, MS_LIST_OF_LISTS, MS_LIST_FOR_EACH_ROW, MS_LIST_OF_ROWS } MsForm;

/* A place in the text, at a row. To look ahead is to move a copy. */
typedef struct MsRows {
  MsParser *parser;
  MsText row; /* its bytes are NULL after the last */
  int kinds;  /* of its characters; only lines have them */

  /* What was passed over. The first three are about the way to this row. */
  bool follows_gap;   /* an empty line */
  bool follows_break; /* what ends a board, such as a caption */
  int rules;
  size_t longest_gap; /* a line of spaces, in bytes */
  const MsCaption *captions;

  MsForm form;
  MsText rest;
  MsText line, items; /* what is left of a line with slashes, and of a list or line of rows */
  const char *outer;  /* the bracket of the list of lists that is open */
  bool has_pairs;     /* a list of two numbers could be a row */
} MsRows;

/* How the rows of one board are split. */
typedef struct MsShape {
  int separator;     /* its kinds, or 0 if the cells are adjacent */
  bool is_framed;    /* bars stand at both ends */
  bool keeps_spaces; /* they are cells, or the gaps between columns of cells */
  bool is_padded;    /* spaces are passed over that could be cells */
  char first_label;  /* 0 if the rows have no labels */
} MsShape;

/* words.c */
MS_PRIVATE bool ms_has_word(const MsAlphabet *alphabet, MsText text);
MS_PRIVATE bool ms_has_date(MsText text);
MS_PRIVATE bool ms_add_caption(MsRows *rows, MsText text);
MS_PRIVATE bool ms_check_captions(MsRows *rows, MsGrid *grid, const MsShape *shape);

/* Whether the numbers in a row could be true at the edge of a board. beside may be NULL. */
MS_PRIVATE bool ms_could_be_true(const MsParser *parser, const char *row, const char *beside,
                                 int width);

/* How many numbers some text is made of, up to three, or else 0. */
MS_PRIVATE int ms_read_numbers(const MsAlphabet *alphabet, MsText text, int numbers[3]);

/* lists.c. These and ms_next_row() are false at the end, and after an error. */
MS_PRIVATE void ms_find_list_form(MsRows *rows);
MS_PRIVATE bool ms_next_list(MsRows *rows);
MS_PRIVATE bool ms_next_item(MsRows *rows);

/* rows.c */
MS_PRIVATE bool ms_first_row(MsParser *parser, MsRows *rows);
MS_PRIVATE bool ms_next_row(MsRows *rows);

/* A line of dashes or of empty fields is a row only if it is shaped like the others. */
MS_INLINE bool ms_is_faint(const MsRows *rows) {
  return rows->form == MS_LINES && !(rows->kinds & ~(MS_FILLER | MS_DASH));
}

/* Goes on to the board's first row that is not faint, or stays if there is none. */
MS_PRIVATE void ms_skip_faint_rows(MsRows *rows);

/* The inside of the text's code fence, or else all of it. */
MS_PRIVATE bool ms_inside_fence(MsCall *call, MsText text, MsText *inside);

/* fields.c */
MS_PRIVATE MsShape ms_shape_of(MsParser *parser, MsText row, char first_label);

/* Takes a label such as 12 or AB, where the labels count from first: 0, 1, A or a. */
MS_PRIVATE bool ms_take_label(MsText *rest, char first, int index);

/* The same for a row's label, with what splits it from the cells. Returns the kind of that, or 0.
 */
MS_PRIVATE int ms_take_row_label(const MsAlphabet *alphabet, MsText *row, char first, int index);

/* Writes the codes of a row to parser->to, and returns how many, or -1 after an error. */
MS_PRIVATE int ms_split_row(MsParser *parser, const MsShape *shape, MsText row, int index);

/* The same to any place, and without consequences: -1 means that the row has another shape. */
MS_PRIVATE int ms_try_row(MsParser *parser, const MsShape *shape, MsText row, int index, char *to);

/* Where spaces were kept, removes those columns of them that only split the cells. */
MS_PRIVATE bool ms_drop_gaps(MsParser *parser, MsGrid *grid);

/* margins.c: what stands above a board. */
typedef struct MsTop {
  const char *size_at, *ruler_at; /* NULL if there is no such line */
  int singles[3], single_count;   /* the lines of one number */
  int sides[2], mines;            /* of a longer line; 0 and -1 without one */
  int ruler;                      /* how many columns that counts */
  MsShape shape;
} MsTop;

/* Moves past them to the board's first row. With size_is_due, any numbers are its size. */
MS_PRIVATE bool ms_read_top(MsRows *rows, bool size_is_due, MsTop *top);

/* How many columns a line counts, or 0 if it is no ruler. */
MS_PRIVATE int ms_count_ruler(const MsAlphabet *alphabet, MsText line);

/* Holds a grid to what stood above it. *count gets the number of boards, if that stood there. */
MS_PRIVATE bool ms_check_top(const MsParser *parser, const MsTop *top, MsGrid *grid, int *count);

/* Fails if an edge counts, as a ruler on the right or below does. */
MS_PRIVATE bool ms_check_edges(const MsParser *parser, const MsGrid *grid);

#endif
