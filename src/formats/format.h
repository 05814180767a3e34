/*
 * The formats that boards are exchanged in. detect.c has the table of them. One that has a
 * signature has a file of its own. The others are alphabets over the one grammar.
 */
#ifndef MS_FORMAT_H
#define MS_FORMAT_H

#include "text/parser.h"

/* A reader adds grids. It declines, with false and no error, if the data lacks its signature. */
typedef bool MsRead(MsParser *parser);
typedef bool MsWrite(MsCall *call, const MsSheet *sheet); /* makes the call's result */

typedef struct MsFormat {
  const char *name;
  MsRead *read;
  MsWrite *write; /* NULL if it is only read */
  MsReading written_from;
  bool is_binary; /* it is written as a BLOB, and its reader also gets data that is not text */
} MsFormat;

enum { MS_FORMAT_COUNT = 15 };
#define MS_TWO_WAYS "this could be read in two ways"

/* detect.c */
MS_PRIVATE const MsFormat *ms_format(int index);
MS_PRIVATE bool ms_import(MsParser *parser, MsCall *call, MsText data, const MsFormat *format);
MS_PRIVATE void ms_suggest_import(MsCall *call, MsText data);

/* The formats' own files. */
MS_PRIVATE MsRead ms_read_symbols, ms_read_mbf, ms_read_replay_layout, ms_read_mine, ms_read_tatham,
    ms_read_pttacg, ms_read_discord;
MS_PRIVATE MsWrite ms_write_text, ms_write_json, ms_write_stars, ms_write_mbf, ms_write_mine,
    ms_write_tatham, ms_write_pttacg, ms_write_discord;
MS_PRIVATE bool ms_is_mbf(MsText data);
MS_PRIVATE bool ms_write_game_id(MsCall *call, const MsBoard *board, const MsPoint *click);
MS_PRIVATE const char *ms_fit_position(const MsParser *parser, char *cells);
MS_PRIVATE bool ms_read_by_legend(MsParser *parser, MsCall *call, MsText data, MsText legend);
MS_PRIVATE bool ms_fail_symbols(const MsParser *parser, const char *cause);

/* meaning.c. In these, cells says what each code stands for. */
MS_PRIVATE int ms_sum_beside(const MsGrid *grid, int place, const uint8_t *weights);
MS_PRIVATE bool ms_check_numbers(const MsParser *parser, const char *cells);
MS_PRIVATE void ms_hide_numbers(char *cells);
MS_PRIVATE bool ms_crop_all(MsParser *parser);
MS_PRIVATE bool ms_finish_grid(MsCall *call, MsGrid *grid);
MS_PRIVATE bool ms_give_meaning(const MsParser *parser, const char *cells, bool is_view);

/* links.c */
MS_PRIVATE bool ms_read_links(MsParser *parser, bool (*read_link)(MsParser *parser, MsText word));
MS_PRIVATE int ms_digit_value(char digit, int base);
MS_PRIVATE uint8_t *ms_read_bits(MsParser *parser, MsText digits, int height, int width, int bits);
MS_PRIVATE bool ms_add_layout(MsParser *parser, const uint8_t *bytes, int height, int width);
MS_PRIVATE bool ms_write_bits(MsCall *call, const MsBoard *board, const char *before, int bits);

#endif
