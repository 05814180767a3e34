/* Boards in other forms. Each writer makes the call's result; a sheet must have its cells. */
#ifndef MS_FORMATS_H
#define MS_FORMATS_H

#include "text/sheet.h"

/* export.c */
MS_PRIVATE bool ms_write_clean(MsCall *call, const MsSheet *sheet);
MS_PRIVATE bool ms_write_view(MsCall *call, const MsSheet *sheet);
MS_PRIVATE bool ms_write_json(MsCall *call, const MsSheet *sheet);

/* Rows on lines, with one character for the mines and one for all other cells. */
MS_PRIVATE bool ms_write_layout(MsCall *call, const MsBoard *board, char mine, char safe);

/* stars.c. The text is valid UTF-8. */
MS_PRIVATE bool ms_read_stars(MsCall *call, MsText text, MsBoard *board);

/* mbf.c */
MS_PRIVATE bool ms_write_mbf(MsCall *call, const MsBoard *board);
MS_PRIVATE bool ms_read_mbf(MsCall *call, MsText data, MsBoard *board);

/* Whether data is as long as its MBF header says. */
MS_PRIVATE bool ms_has_mbf_length(MsText data);

/* The bytes that hexadecimal text stands for. The text is valid UTF-8. */
MS_PRIVATE bool ms_decode_hex(MsCall *call, MsText text, MsText *bytes);

/* import.c */
typedef enum MsFormat { MS_TEXT, MS_JSON, MS_STARS, MS_MBF, MS_ANY_FORMAT } MsFormat;
#define MS_FORMAT_NAMES "'text', 'json', 'stars' or 'mbf'"

/* Reads data, and writes the board in the clean spelling. */
MS_PRIVATE bool ms_import(MsCall *call, MsText data, bool is_blob, MsFormat format);

/* picture.c */
typedef enum MsStyle { MS_PLAIN, MS_EMOJI, MS_SVG } MsStyle;
#define MS_STYLE_NAMES "'text', 'emoji' or 'svg'"

MS_PRIVATE bool ms_write_picture(MsCall *call, const MsSheet *sheet, MsStyle style,
                                 bool show_mines);

#endif
