/* Laying mines so that no guess is needed. */
#ifndef MS_NOGUESS_H
#define MS_NOGUESS_H

#include "core/generate.h"

/* Gives a hidden board new mines, such that place is a blank and ms_solve() wins from there. */
MS_PRIVATE bool ms_lay_without_guesses(MsCall *call, MsBoard *board, int mines, int place,
                                       MsRandom *random);

#endif
