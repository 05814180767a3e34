/* A click as ms_update makes it. click.c says how. */
#ifndef MS_CLICK_H
#define MS_CLICK_H

#include "core/bfs.h"
#include "core/board.h"

/*
 * Clicks on letters. If the flood takes over, it leaves its cells in flooded for the caller to
 * write. A board that has no planes yet then gets them from cells, the text before the click.
 */
MS_PRIVATE bool ms_update(MsCall *call, const MsLetters *letters, MsBoard *board, const char *cells,
                          MsPoint click, MsChange *flooded);

#endif
