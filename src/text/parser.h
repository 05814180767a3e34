/*
 * The one grammar by which text becomes grids. To use it, begin a parser, give it an alphabet, and
 * read the grids. Its steps are declared here in order, and each calls only those before it.
 */
#ifndef MS_PARSER_H
#define MS_PARSER_H

#include "text/pieces.h"
#include "text/sheet.h"

/* Sets of bytes in plain text. */
#define MS_TAIL "\20" /* the further bytes of a character or a symbol */
#define MS_UNSEEN "\21" MS_TAIL
#define MS_WHITE " \t\n" MS_UNSEEN
#define MS_PADDING ",;|" MS_WHITE
#define MS_FILLER "\"" MS_PADDING /* what may stand between two cells */
#define MS_OPENERS "[{("
#define MS_BRACKETS MS_OPENERS "]})"
#define MS_BOARD_SYMBOLS "EMBXFWembxfw12345678?!"

/* Each of these stands for many characters, which only the source tells apart. */
enum { MS_OTHER_LETTER = '\22', MS_OTHER_SIGN = '\23' };

/* Each line of plain text ends in a byte that says what it is. */
typedef enum MsLine {
  MS_NO_LINE,
  MS_ROW,
  MS_DASHES,       /* this and the next are faint: */
  MS_EMPTY_FIELDS, /* they are rows only if they are shaped like the others */
  MS_GAP,          /* an empty line */
  MS_RULE,
  MS_COMMENT, /* a caption that does not end a board */
  MS_CAPTION,
  MS_LABEL /* what stands outside a list of lists */
} MsLine;

/* Each symbol is kept as one byte, its code. Most ASCII characters are their own. */
enum { MS_EMPTY_CODE = ' ', MS_FIRST_LONG_CODE = 128, MS_LONG_CODES = 128 };

/* A rectangle of symbols that has been read, and in the end a board or a view. */
typedef struct MsGrid {
  char *cells; /* laid out as the clean spelling is */
  int height, width;
  int mines;     /* the total that its text states, or -1 */
  MsPoint start; /* the first click, or -1 and -1 */
  bool is_view;
  bool has_size;                     /* a size line stood above it */
  bool is_measured;                  /* that, a ruler or its lists give its extent */
  bool may_lack_rows, may_lack_cols; /* empty margins were passed over, which could be cells */
  struct MsGrid *next;
} MsGrid;

/* Which symbols are known before the text is read. Only the first allows no others. */
typedef enum MsAlphabet { MS_BOARD_LETTERS, MS_ANY_SYMBOLS, MS_LEGEND } MsAlphabet;

typedef struct MsParser {
  MsCall *call;
  MsText text;
  MsText source;      /* the inside of its code fence, or all of it; NULL unless it is UTF-8 */
  const char *format; /* that it is being read in, or NULL */
  bool is_named;      /* the caller gave that, so it needs no signature */
  bool is_sure;       /* the signature leaves no doubt, so no other format is tried */
  MsAlphabet alphabet;
  char cells[256];  /* by code: what a symbol stands for, or 0 if that is not known */
  MsText seen[256]; /* by code: where a row had the symbol first */
  MsText long_symbols[MS_LONG_CODES];
  int long_count, grid_count;
  MsText plain;
  bool is_clean;             /* it has only the bytes of the clean spelling */
  bool is_list, is_one_list; /* the rows stand in brackets, and all in one pair of them */
  char *to;                  /* where the next row's codes go, with room to try any line */
  MsGrid *grids, *last_grid;
} MsParser;

/* How the rows of one board are split. */
typedef struct MsShape {
  char separator;    /* 0 if the cells are adjacent */
  char first_label;  /* 0 if the rows have no labels */
  bool is_framed;    /* bars stand at both ends */
  bool keeps_spaces; /* they are cells, or the gaps between columns of cells */
  bool is_padded;    /* spaces are passed over that could be cells */
  int index;         /* of the next row */
} MsShape;

/* A place in the text, at a row. To look ahead is to move a copy. */
typedef struct MsRows {
  MsParser *parser;
  MsText row;
  MsLine kind;
  bool follows_gap, follows_break; /* an empty line, and what ends a board */
  int rules;                       /* on the way to this row */
  size_t captions, longest_gap;    /* so far; the second is the size of a line of spaces */
  const char *next;
} MsRows;

/* A board while it is read, with what stands above it. */
typedef struct MsDraft {
  MsText size_line, ruler_line; /* empty if it has none */
  int numbers[3], number_count; /* of the size line */
  int above;                    /* a single number above that, or 0 */
  int ruler, rules;             /* how many columns the ruler counts, and how many rules it has */
  MsText first_row;             /* that is not faint */
  MsShape shape;
  MsGrid grid;
} MsDraft;

/* grid.c makes grids, and trims them. */
MS_PRIVATE bool ms_check_size(MsCall *call, int height, int width);
MS_PRIVATE MsGrid *ms_add_grid(MsParser *parser, int height, int width, char *cells);
MS_PRIVATE bool ms_crop(MsGrid *grid);
MS_PRIVATE bool ms_translate(MsCall *call, MsGrid *grid, const char *cells);

MS_INLINE char *ms_grid_cell(const MsGrid *grid, int row, int col) {
  return &grid->cells[row * (grid->width + 1) + col];
}

MS_INLINE MsText ms_grid_text(const MsGrid *grid) {
  return (MsText){grid->cells, (size_t)ms_clean_size(grid->height, grid->width)};
}

/* plain.c makes a copy of the source with one byte for each character. */
MS_PRIVATE bool ms_parser_begin(MsParser *parser, MsCall *call, MsText text);
MS_PRIVATE void ms_use_alphabet(MsParser *parser, MsAlphabet alphabet, const char *const *more);
MS_PRIVATE int ms_symbol_code(MsParser *parser, MsText symbol, bool adds);
MS_PRIVATE char ms_seen(const MsParser *parser, const char *symbols);
MS_PRIVATE bool ms_make_plain(MsParser *parser);
MS_PRIVATE MsText ms_source(const MsParser *parser, MsText plain);

/* These fail, and say what is wrong with a piece of the source or of the plain text. */
#define MS_FAIL_IN(parser, piece, ...)                                                             \
  MS_FAIL_AT((parser)->call, (parser)->text, piece, __VA_ARGS__)
#define MS_REFUSE(parser, piece, ...) MS_FAIL_IN(parser, ms_source(parser, piece), __VA_ARGS__)

/* Plain text is the parser's own, and may be written to. */
#define MS_END_LINE(line, kind) (*(char *)ms_text_end(line) = (char)(kind))

/* fields.c splits a row into symbols. */
MS_PRIVATE bool ms_take_label(const MsParser *parser, MsText *rest, char first, int index);
MS_PRIVATE char ms_take_row_label(const MsParser *parser, MsText *row, char first, int index);
MS_PRIVATE MsShape ms_shape_of(const MsParser *parser, MsText row, char first_label);
MS_PRIVATE int ms_try_row(MsParser *parser, MsShape shape, MsText row, char *to);
MS_PRIVATE bool ms_split_row(MsParser *parser, MsText row, MsDraft *draft);

/* captions.c tells a caption from a row. */
MS_PRIVATE MsText ms_find_word(const MsParser *parser, MsText text);
MS_PRIVATE bool ms_is_caption(const MsParser *parser, MsText line);
MS_PRIVATE int ms_read_numbers(const MsParser *parser, MsText text, int numbers[3]);
MS_PRIVATE bool ms_could_be_true(const MsParser *parser, MsText row, const char *beside);
MS_PRIVATE bool ms_check_caption(MsParser *parser, MsText caption, MsGrid *grid, char separator);

/* lists.c makes lines of the rows in brackets. lines.c says what each other line is. */
MS_PRIVATE void ms_end_items(MsText items, const char *between);
MS_PRIVATE bool ms_end_lists(MsParser *parser);
MS_PRIVATE bool ms_end_lines(MsParser *parser);
MS_PRIVATE MsLine ms_next_line(MsRows *rows);
MS_PRIVATE bool ms_next_row(MsRows *rows);
MS_PRIVATE MsRows ms_skip_faint_rows(MsRows rows);

/* margins.c tells rulers and size lines from rows. */
MS_PRIVATE int ms_count_ruler(const MsParser *parser, MsText line);
MS_PRIVATE bool ms_read_top(MsRows *rows, bool size_is_due, MsDraft *draft);
MS_PRIVATE bool ms_check_top(MsRows *below, const MsDraft *draft, MsGrid *grid, int *count);
MS_PRIVATE bool ms_check_edges(const MsParser *parser, const MsGrid *grid);

/* grammar.c puts the rows together, and sheet.c makes boards or views of them. */
MS_PRIVATE bool ms_read_grids(MsParser *parser);
MS_PRIVATE bool ms_read_letters(const MsParser *parser, MsGrid *grid, bool may_be_view);

#endif
