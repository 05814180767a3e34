/* A board or a view as a picture. */
#ifndef MS_PICTURE_H
#define MS_PICTURE_H

#include "text/sheet.h"

typedef enum MsStyle { MS_PLAIN, MS_EMOJI, MS_SVG } MsStyle;

/* Makes the call's result. The sheet must have its cells. */
MS_PRIVATE bool ms_write_picture(MsCall *call, const MsSheet *sheet, MsStyle style,
                                 bool show_mines);

#endif
