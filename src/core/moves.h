/* The moves. Each updates the board's planes and says which cells changed. */
#ifndef MS_MOVES_H
#define MS_MOVES_H

#include "core/board.h"

MS_PRIVATE bool ms_click(MsCall *call, MsBoard *board, int place, MsChange *change);

#endif
