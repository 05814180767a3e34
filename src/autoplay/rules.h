/* Rules under which the hidden mines move, so that luck does not decide a game. */
#ifndef MS_RULES_H
#define MS_RULES_H

#include "core/board.h"
#include "solver/position.h"

typedef enum MsRules { MS_CLASSIC, MS_KIND, MS_FAIR, MS_STRICT, MS_LUCKY } MsRules;

/*
 * Comes before a move that opens the cell at a place, or is a chord on it. If the move would not
 * end as the rules want, this lays the board's hidden mines again. *moved gets the cells that
 * gained or lost a mine, and its cells are NULL if the mines stay.
 */
MS_PRIVATE bool ms_apply_rules(MsCall *call, MsBoard *board, const MsView *view, MsRules rules,
                               int place, bool is_chord, MsChange *moved);

#endif
