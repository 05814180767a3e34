/* The moves. Each updates the board's planes and says which cells changed. */
#ifndef MS_MOVES_H
#define MS_MOVES_H

#include "core/board.h"

MS_PRIVATE bool ms_click(MsCall *call, MsBoard *board, int place, MsChange *change);

/* Clicks all neighbours if number, which the cell shows or is -1, is how many have a flag. */
MS_PRIVATE bool ms_chord(MsCall *call, MsBoard *board, int place, int number, MsChange *change);

MS_PRIVATE bool ms_set_flag(MsCall *call, MsBoard *board, int place, bool flagged,
                            MsChange *change);

/* Any of the three, where a flag is toggled. number is as for a chord. */
MS_PRIVATE bool ms_move(MsCall *call, MsBoard *board, MsAction action, int place, int number,
                        MsChange *change);

#endif
