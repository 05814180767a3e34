/*
 * An upgrade adds columns. That can break an app's view, in which a name becomes ambiguous, or its
 * trigger that copies a whole row. So what compiled before the upgrade must compile after it.
 */
#include "sqlite/stored/setup.h"

/* A statement for each view, and two that reach the triggers of each table. Each ends in the byte
 * 1, and none is run. */
#define PROBES                                                                                     \
  "SELECT DISTINCT printf(column2, tbl_name) || char(1) FROM main.sqlite_master JOIN (VALUES "     \
  "('view', 'SELECT * FROM main.\"%w\"'), ('trigger', 'DELETE FROM main.\"%w\"'), "                \
  "('trigger', 'INSERT INTO main.\"%w\" DEFAULT VALUES')) ON type = column1 "                      \
  "WHERE substr(tbl_name, 1, 3) <> 'ms_' OR tbl_name IN ('ms_games', 'ms_moves', 'ms_results')"

static size_t size_of_probe(const char *probe) {
  return (size_t)(strchr(probe, 1) - probe);
}

static int compile_probe(const MsSetup *setup, const char *probe) {
  sqlite3_stmt *statement = NULL;
  const int code =
      sqlite3_prepare_v2(setup->db, probe, (int)size_of_probe(probe), &statement, NULL);
  sqlite3_finalize(statement);
  return code;
}

/* One that does not compile even now is blanked. */
MS_PRIVATE const char *ms_probe_app_schema(const MsSetup *setup) {
  char *probes = (char *)ms_ask_sql(setup, PROBES);
  for (char *probe = probes; probe && *probe; probe += size_of_probe(probe) + 1) {
    const int code = compile_probe(setup, probe);
    if (code == SQLITE_ERROR) memset(probe, ' ', size_of_probe(probe));
    if (code != SQLITE_ERROR && !ms_succeeded(setup, code)) return NULL;
  }
  return probes;
}

MS_PRIVATE bool ms_check_app_schema(const MsSetup *setup, const char *probes) {
  for (const char *probe = probes; *probe; probe += size_of_probe(probe) + 1) {
    const int code = compile_probe(setup, probe);
    if (code == SQLITE_ERROR) {
      return MS_FAIL(
          &setup->request->call,
          "the new columns would break a view or a trigger of your own (mend it first): %.*s: %s",
          (int)size_of_probe(probe), probe, sqlite3_errmsg(setup->db));
    }
    if (!ms_succeeded(setup, code)) return false;
  }
  return true;
}
