/* Every way to make a click, held against the reference. */
#ifndef TEST_WALKS_H
#define TEST_WALKS_H

#include "support/boards.h"

/*
 * Clicks by the search alone, by the flood alone and as ms_update does, on each set of kernels.
 * Returns the name of a set on which one of them differs from the reference, or NULL.
 */
const char *kernels_that_stray(Grid grid, int row, int col);

#endif
