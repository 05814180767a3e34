/* What the readers of pasted text share: symbols, titles, links and digits. */
#ifndef MS_PASTED_H
#define MS_PASTED_H

#include "formats/format.h"
#include "text/lexer.h"
#include "text/pieces.h"

/* Reports bad input at a place in the data's text, and is false. */
#define MS_FAIL_IN(call, data, at, ...)                                                            \
  MS_FAIL_AT(&(MsLexer){call, (data)->text, .list_row = -1}, at, __VA_ARGS__)

/* symbols.c: the characters that people draw grids with, a byte for each. */

/* ASCII stands for itself, but for these and for the kinds after them. */
enum {
  MS_WHITE_EMOJI = 1,
  MS_BLUE_EMOJI,
  MS_BLACK_EMOJI,
  MS_FLAG_EMOJI,
  MS_WHITE_SQUARE,
  MS_BLACK_SQUARE,
  MS_SYMBOL_SEPARATOR = ',',
  MS_SYMBOL_BAR = '|',
  MS_SYMBOL_FRAME = '+',
  MS_SYMBOL_OTHER = '@'
};

/* What a symbol may stand for in a position. */
typedef enum MsRole {
  MS_NO_CELL,
  MS_ROLE_NUMBER,
  MS_ROLE_FLAG,
  MS_ROLE_BLANK,
  MS_ROLE_HIDDEN,
  MS_ROLE_EITHER
} MsRole;

/* A space has no role here, since only its column tells whether it is a cell. */
MS_PRIVATE MsRole ms_role_of(char symbol);

/* Takes a character off some text. It is 0 for one that draws nothing, such as a quote. */
MS_PRIVATE char ms_take_symbol(MsText *rest);

/* A symbol as people type it. */
MS_PRIVATE MsPhrase ms_name_symbol(char symbol);

/* titles.c: a line of prose above such a grid. */

/* Whether a symbol belongs in no grid, as most letters do not. */
MS_PRIVATE bool ms_is_prose_symbol(char symbol);

/* How many such symbols a line has, up to MS_TITLE_CHARACTERS. */
MS_PRIVATE int ms_count_prose(MsText line);

/* Takes a first line of prose off a body that has more lines, and returns it. Else it is empty. */
MS_PRIVATE MsText ms_take_title(MsCall *call, MsText *body);

/* Fails if a title could be, or hold, a row above a grid that is drawn with symbols. */
MS_PRIVATE bool ms_check_drawn_title(MsCall *call, const MsData *data, MsText title,
                                     const MsGrid *grid);

/* links.c: formats in which a board is one word, bare or in a link. */

typedef struct MsLinks {
  const char *noun; /* for messages */
  bool (*is_link)(MsText word);
  bool (*read)(MsCall *call, const MsData *data, MsText word, MsGrids *grids);
} MsLinks;

MS_PRIVATE MsLikeness ms_recognise_links(MsCall *call, const MsData *data, const MsLinks *links);
MS_PRIVATE bool ms_read_links(MsCall *call, const MsData *data, const MsLinks *links,
                              MsGrids *grids);

/* digits.c: a layout as a bit a cell, row by row and high bit first, in digits of 0-9a-v. */

/* Writes a layout after a prefix, with this many bits to a digit. */
MS_PRIVATE bool ms_write_digits(MsCall *call, const MsBoard *board, const char *before, int bits);

/* Such digits as their values. It is an error unless they are as many as the size needs. */
MS_PRIVATE uint8_t *ms_read_digits(MsCall *call, const MsData *data, MsText digits, int height,
                                   int width, int bits);

/* Adds a layout from those values. It is an error if a bit is set past the last cell. */
MS_PRIVATE MsGrid *ms_add_layout(MsCall *call, MsGrids *grids, const uint8_t *values, int height,
                                 int width, int bits);

#endif
