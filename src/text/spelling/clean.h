/* Writing a board afresh, as the call's result. Nothing of the source but its cells gets in. */
#ifndef MS_CLEAN_H
#define MS_CLEAN_H

#include "text/spelling/sheet.h"

/* These two need the sheet's cells. */
MS_PRIVATE bool ms_write_clean(MsCall *call, const MsSheet *sheet);
MS_PRIVATE bool ms_write_view(MsCall *call, const MsSheet *sheet);

/* Rows on lines, with one character for the mines and one for all other cells. */
MS_PRIVATE bool ms_write_layout(MsCall *call, const MsBoard *board, char mine, char safe);

#endif
