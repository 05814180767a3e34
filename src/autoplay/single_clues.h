/* A quick look at whether a small layout is easy. */
#ifndef MS_SINGLE_CLUES_H
#define MS_SINGLE_CLUES_H

#include "core/board.h"

/* True only if single clues win a layout from a first click. Always false for a large board. */
MS_PRIVATE bool ms_is_won_by_single_clues(MsCall *call, const MsBoard *board, int place);

#endif
