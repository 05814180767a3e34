/* Calls for every registered function, made up from the names of its parameters. */
#ifndef TEST_REGISTRY_H
#define TEST_REGISTRY_H

#include "sql/db.h"
#include "sqlite/function.h"

/* The SQL for each kind of argument. */
typedef struct Samples {
  const char *board, *side, *mines, *start, *style, *format;
} Samples;

/* "ms_update(board, 0, 0)" with the first count arguments, kept until the test ends. */
const char *sample_call(const MsFunction *function, int count, const Samples *samples);

#endif
