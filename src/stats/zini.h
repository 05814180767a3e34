/* ZiNi: about how few clicks clear a layout, for a player who knows it and may flag and chord. */
#ifndef MS_ZINI_H
#define MS_ZINI_H

#include "core/board.h"

typedef enum MsZiniMethod { MS_GREEDY_ZINI, MS_HUMAN_ZINI } MsZiniMethod;

/* chorded is NULL, or a plane of zeros that gets the cells which the game chords. */
MS_PRIVATE bool ms_zini(MsCall *call, const MsBoard *board, MsZiniMethod method, uint64_t *chorded,
                        int *clicks);

#endif
