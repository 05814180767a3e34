/* The SQL functions, for the registry. Each one's signature and rule stand above its definition. */
#ifndef MS_FUNCTIONS_H
#define MS_FUNCTIONS_H

#include "sqlite/function.h"

/* click.c */
MS_PRIVATE bool ms_sql_update(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_valid(MsRequest *request, sqlite3_context *result);
MS_PRIVATE const MsTable *ms_sql_revealed(void);

#endif
