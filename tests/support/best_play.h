/* Perfect play, found by trying every order of clicks. It shares no code with the extension. */
#ifndef TEST_BEST_PLAY_H
#define TEST_BEST_PLAY_H

#include "support/boards.h"

/*
 * Returns how many of a view's layouts the best play wins. wins, with an entry for each byte of the
 * text, gets how many it wins if it must start at that cell. The view may have at most 16 hidden
 * cells, all of them '?', and 64 layouts.
 */
int best_play(Grid view, int mines, int *wins);

#endif
