/* What the parts of ms_setup() share. */
#ifndef MS_SETUP_H
#define MS_SETUP_H

#include "sqlite/request.h"

typedef struct MsSetup {
  sqlite3 *db;
  MsRequest *request;
  bool owns_transaction;
  sqlite3_stmt *doomed_write; /* see take_back() in setup.c */
} MsSetup;

/* Takes the error of a failed call to SQLite as the request's own. */
MS_PRIVATE bool ms_succeeded(const MsSetup *setup, int code);

MS_PRIVATE bool ms_run_sql(const MsSetup *setup, const char *sql);

/* Runs a file of sql/schema, which the build has cut into strings. A NULL ends the list. */
MS_PRIVATE bool ms_run_paragraphs(const MsSetup *setup, const char *const *paragraphs);

/* Runs a query, and gives its rows' first values end to end, in the call's memory. */
MS_PRIVATE const char *ms_ask_sql(const MsSetup *setup, const char *sql);

/* Drops the app's triggers, and gives the SQL that makes the stored and the temporary ones again.
 */
MS_PRIVATE bool ms_lift_app_triggers(const MsSetup *setup, const char **to_restore,
                                     const char **temporary);

/* app_checks.c: the first comes before an upgrade, and gives what the second takes after it. */
MS_PRIVATE const char *ms_probe_app_schema(const MsSetup *setup);
MS_PRIVATE bool ms_check_app_schema(const MsSetup *setup, const char *probes);

#endif
