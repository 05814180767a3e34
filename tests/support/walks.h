/* The flood held against the ripple, which defines the click. */
#ifndef TEST_WALKS_H
#define TEST_WALKS_H

#include "support/boards.h"

/* The name of a set of kernels whose click opens other cells than the ripple lists, or NULL. */
const char *kernels_that_stray(Grid grid, int row, int col);

#endif
