/* ms_setup(): installs or upgrades stored games. The SQL is in sql/schema. */
#include "sqlite/stored/setup.h"

#include "generated/schema.h"
#include "sqlite/functions/registry.h"

#define STORED_FORMAT "2"

/* What the database has of stored games. */
typedef struct Found {
  bool has_version, is_current, is_format1;
} Found;

static bool inspect_database(const MsSetup *setup, Found *found) {
  const char *tables =
      ms_ask_sql(setup, "SELECT lower(name) FROM main.sqlite_master WHERE type = "
                        "'table' AND lower(name) IN ('ms_format', 'ms_positions')");
  if (!tables) return false;
  *found = (Found){.has_version = strstr(tables, "ms_format"),
                   .is_format1 = strstr(tables, "ms_positions")};
  const char *version =
      found->has_version ? ms_ask_sql(setup, "SELECT ifnull(max(version), 1) FROM main.ms_format")
                         : "1";
  if (!version) return false;
  found->is_current = strcmp(version, STORED_FORMAT) == 0;
  return found->is_current || strcmp(version, "1") == 0 ||
         MS_FAIL(&setup->request->call,
                 "these games are in a newer format (%.20s) than this release knows (" STORED_FORMAT
                 ")",
                 version);
}

/* The first statement is a write, so that it can wait for a lock as the busy handler says. */
static bool install_schema(MsSetup *setup, Found found) {
  if (!found.has_version &&
      !ms_run_sql(setup, "CREATE TABLE IF NOT EXISTS main.ms_format(version INTEGER NOT NULL)"))
    return false;
  /* Another connection may have done the work before this one had the lock. */
  if (!ms_run_sql(setup, "DELETE FROM main.ms_format WHERE 0") || !inspect_database(setup, &found))
    return false;
  const char *triggers = "", *temporary = "";
  return found.is_current ||
         ((!found.is_format1 || ms_lift_app_triggers(setup, &triggers, &temporary)) &&
          ms_run_paragraphs(setup, schema_tables) &&
          (!found.is_format1 || ms_run_paragraphs(setup, schema_from_format1)) &&
          ms_run_paragraphs(setup, schema_views) && ms_run_paragraphs(setup, schema_games) &&
          ms_run_paragraphs(setup, schema_moves) && ms_run_sql(setup, triggers) &&
          ms_run_sql(setup, temporary) &&
          ms_run_sql(setup, "UPDATE main.ms_format SET version = " STORED_FORMAT ";"
                            "INSERT INTO main.ms_format SELECT " STORED_FORMAT
                            " WHERE NOT EXISTS (SELECT * FROM "
                            "main.ms_format)"));
}

/*
 * After an interrupt, or once SQLite itself has run out of memory, no statement can be prepared or
 * run until the caller's has ended. But a write that fails for either reason rolls the transaction
 * back, so one is prepared in advance. CREATE INDEX would expire it, and the schema has none.
 */
static void take_back(const MsSetup *setup) {
  const char *sql = setup->owns_transaction ? "ROLLBACK" : "ROLLBACK TO ms_setup; RELEASE ms_setup";
  if (sqlite3_get_autocommit(setup->db)) return; /* SQLite has rolled back by itself */
  if (sqlite3_exec(setup->db, sql, NULL, NULL, NULL) != SQLITE_OK)
    sqlite3_step(setup->doomed_write);
}

static bool check_nothing_was_dropped(const MsSetup *setup) {
  const char *missing = ms_ask_sql(setup, "SELECT column1 FROM (VALUES " MS_SCHEMA_NAMES ") "
                                          "EXCEPT SELECT name FROM main.sqlite_master LIMIT 1");
  return missing &&
         (!*missing ||
          MS_FAIL(&setup->request->call,
                  "%s has been dropped (to start afresh, drop every table and view named ms_*)",
                  missing));
}

MS_PRIVATE bool ms_sql_setup(MsRequest *request, sqlite3_context *result) {
  MsSetup setup = {.db = sqlite3_context_db_handle(result), .request = request};
  Found found;
  if (!inspect_database(&setup, &found)) return false;
  if (found.is_current && !check_nothing_was_dropped(&setup)) return false;
  if (!found.is_current) {
    const sqlite3_int64 last_rowid = sqlite3_last_insert_rowid(setup.db);
    setup.owns_transaction = sqlite3_get_autocommit(setup.db);
    if (!ms_succeeded(
            &setup, sqlite3_prepare_v2(setup.db, "BEGIN IMMEDIATE", -1, &setup.doomed_write, NULL)))
      return false;
    const bool done = ms_run_sql(&setup, "SAVEPOINT ms_setup") && install_schema(&setup, found) &&
                      ms_run_sql(&setup, "RELEASE ms_setup");
    if (!done) take_back(&setup);
    sqlite3_finalize(setup.doomed_write);
    sqlite3_set_last_insert_rowid(setup.db, last_rowid);
    if (!done) return false;
  }
  sqlite3_result_int(result, STORED_FORMAT[0] - '0');
  return true;
}
