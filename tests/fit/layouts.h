/* Changing a layout behind the player's back, so that a guess turns out safe. */
#ifndef TEST_FIT_LAYOUTS_H
#define TEST_FIT_LAYOUTS_H

#include "autoplay/playout.h"
#include "base/random.h"

/*
 * Takes the mine off a cell. If the layout was uniform among those that fit with a mine there, it
 * becomes uniform among those that fit with none. Few other cells change.
 */
bool move_mine(MsCall *call, MsPlayout *game, int place, MsRandom *random);

#endif
