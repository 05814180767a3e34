/*
 * What a SQL function is made of. A scalar is one C function, and a table is described in table.h.
 * Neither deals with NULL arguments (unless it asks for them), frees memory or returns an error
 * code: request.c and table.c do that for all of them.
 */
#ifndef MS_FUNCTION_H
#define MS_FUNCTION_H

#include "sqlite/api.h"

enum { MS_MAX_PARAMETERS = 7 };

typedef struct MsRequest MsRequest;
typedef struct MsTable MsTable;

/* An aggregate that is a window function too, as SQLite calls it. */
typedef struct MsAggregate {
  void (*step)(sqlite3_context *context, int count, sqlite3_value **arguments);
  void (*final)(sqlite3_context *context);
  void (*value)(sqlite3_context *context);
  void (*inverse)(sqlite3_context *context, int count, sqlite3_value **arguments);
} MsAggregate;

/* The fields are in the order in which the registry reads best. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding) */
typedef struct MsFunction {
  const char *name;
  int required; /* the other parameters are optional */
  const char *parameters[MS_MAX_PARAMETERS + 1];
  bool (*scalar)(MsRequest *request, sqlite3_context *result);
  const MsTable *(*table)(void);
  const MsAggregate *(*aggregate)(void);
  bool has_side_effects; /* so it is neither deterministic nor allowed in a schema */
  bool is_private;       /* to the schema of stored games; these come last */
  bool takes_null;       /* for an optional argument, as if that were left out */
} MsFunction;

/* The registry: every SQL function, from index 0 until the result is NULL. */
MS_PRIVATE const MsFunction *ms_function(int index);

MS_INLINE int ms_parameter_count(const MsFunction *function) {
  int count = function->required;
  while (function->parameters[count]) count++;
  return count;
}

#endif
