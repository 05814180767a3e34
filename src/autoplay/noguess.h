/* Laying mines so that no guess is needed. */
#ifndef MS_NOGUESS_H
#define MS_NOGUESS_H

#include "core/generate.h"
#include "solver/explain/steps.h"

enum { MS_ANY_LEVEL = -1 };

/*
 * Gives a hidden board new mines, such that place is a blank and ms_solve() wins from there. The
 * difficulty is then exactly a level, or with MS_ANY_LEVEL whatever it happens to be.
 */
MS_PRIVATE bool ms_lay_without_guesses(MsCall *call, MsBoard *board, int mines, int place,
                                       int level, MsRandom *random);

#endif
