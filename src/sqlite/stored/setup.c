/* ms_setup(): installs or upgrades stored games. The SQL is in sql/schema. */
#include "sqlite/stored/setup.h"

#include "generated/schema.h"
#include "sqlite/functions/registry.h"

#define STORED_FORMAT "2"
#define REVISION "1" /* as in ms_revision */

/* What the first release of format 2 did not have. A renewal makes these if they are missing. */
#define LATER_NAMES "('ms_revision'), ('ms_steps'), ('ms_checkpoints_steps')"

/* The files that make the views and triggers. */
static const char *const *const renewed_files[] = {schema_steps, schema_views, schema_games,
                                                   schema_moves};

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

/* Whether a view or a trigger differs from this release's, and is not from a later one. */
static bool find_if_stale(const MsSetup *setup, bool *is_stale) {
  const char *stored = ms_ask_sql(setup, "SELECT sql || ';' || char(10) FROM main.sqlite_master "
                                         "WHERE sql NOTNULL AND name IN " MS_OUR_NAMES);
  if (!stored) return false;
  *is_stale = false;
  for (int i = 0; i < MS_LENGTH(renewed_files); i++) {
    /* SQLite stores a statement's text from the name on, without the database. */
    for (const char *const *sql = renewed_files[i]; *sql; sql++)
      *is_stale |= **sql == 'C' && !strstr(stored, strstr(*sql, "main.") + strlen("main."));
  }
  if (!*is_stale || !strstr(stored, "VIEW ms_revision")) return true;
  const char *is_later =
      ms_ask_sql(setup, "SELECT 1 FROM main.ms_revision WHERE revision > " REVISION);
  *is_stale = is_later && !*is_later;
  return is_later != NULL;
}

static bool drop_views_and_triggers(const MsSetup *setup) {
  const char *drops = ms_ask_sql(
      setup, "SELECT printf('DROP %s IF EXISTS main.%s;', type, name) FROM "
             "main.sqlite_master WHERE type IN ('view', 'trigger') AND name IN " MS_OUR_NAMES);
  return drops && ms_run_sql(setup, drops);
}

static bool make_tables(const MsSetup *setup, Found found) {
  return ms_run_paragraphs(setup, schema_tables) &&
         (!found.is_format1 || ms_run_paragraphs(setup, schema_from_format1)) &&
         ms_run_sql(setup, "UPDATE main.ms_format SET version = " STORED_FORMAT ";"
                           "INSERT INTO main.ms_format SELECT " STORED_FORMAT
                           " WHERE NOT EXISTS (SELECT * FROM main.ms_format)");
}

/* The first statement is a write, so that it can wait for a lock as the busy handler says. */
static bool install_schema(MsSetup *setup, Found found) {
  if (!found.has_version &&
      !ms_run_sql(setup, "CREATE TABLE IF NOT EXISTS main.ms_format(version INTEGER NOT NULL)"))
    return false;
  /* Another connection may have done the work before this one had the lock. */
  bool is_stale = true;
  if (!ms_run_sql(setup, "DELETE FROM main.ms_format WHERE 0") ||
      !inspect_database(setup, &found) || (found.is_current && !find_if_stale(setup, &is_stale)))
    return false;
  if (!is_stale) return true;
  const char *triggers = "", *temporary = "";
  if (((found.is_current || found.is_format1) &&
       !ms_lift_app_triggers(setup, &triggers, &temporary)) ||
      !(found.is_current ? drop_views_and_triggers(setup) : make_tables(setup, found)))
    return false;
  for (int i = 0; i < MS_LENGTH(renewed_files); i++) {
    if (!ms_run_paragraphs(setup, renewed_files[i])) return false;
  }
  /* The games that ended in format 1 get their results before an app's triggers could see that. */
  return (!found.is_format1 ||
          ms_run_sql(setup, "INSERT INTO main.ms_results SELECT * FROM main.ms_outcomes")) &&
         ms_run_sql(setup, triggers) && ms_run_sql(setup, temporary);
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
  const char *missing =
      ms_ask_sql(setup, "SELECT column1 FROM " MS_OUR_NAMES " EXCEPT VALUES " LATER_NAMES " "
                        "EXCEPT SELECT name FROM main.sqlite_master LIMIT 1");
  return missing &&
         (!*missing ||
          MS_FAIL(&setup->request->call,
                  "%s has been dropped (to start afresh, drop every table and view named ms_*)",
                  missing));
}

static bool install_all_or_nothing(MsSetup *setup, Found found) {
  const sqlite3_int64 last_rowid = sqlite3_last_insert_rowid(setup->db);
  if (!ms_succeeded(
          setup, sqlite3_prepare_v2(setup->db, "BEGIN IMMEDIATE", -1, &setup->doomed_write, NULL)))
    return false;
  const bool done = ms_run_sql(setup, "SAVEPOINT ms_setup") && install_schema(setup, found) &&
                    ms_run_sql(setup, "RELEASE ms_setup");
  if (!done) take_back(setup);
  sqlite3_finalize(setup->doomed_write);
  sqlite3_set_last_insert_rowid(setup->db, last_rowid);
  return done;
}

static bool is_another_statement_running(sqlite3 *db) {
  int running = 0;
  for (sqlite3_stmt *statement = NULL; (statement = sqlite3_next_stmt(db, statement));)
    running += sqlite3_stmt_busy(statement) != 0;
  return running > 1;
}

/* The old views still work, so a renewal that cannot be made now is left for next time. */
static bool renew_if_possible(MsSetup *setup, Found found) {
  MsCall *call = &setup->request->call;
  bool is_stale;
  if (!find_if_stale(setup, &is_stale)) return false;
  if (!is_stale || is_another_statement_running(setup->db) || install_all_or_nothing(setup, found))
    return true;
  const bool has_lost_transaction = !setup->owns_transaction && sqlite3_get_autocommit(setup->db);
  if (has_lost_transaction || call->error == MS_INTERRUPTED || call->error == MS_NO_MEMORY)
    return false;
  return ms_recover(call, call->error);
}

MS_PRIVATE bool ms_sql_setup(MsRequest *request, sqlite3_context *result) {
  sqlite3 *db = sqlite3_context_db_handle(result);
  MsSetup setup = {.db = db, .request = request, .owns_transaction = sqlite3_get_autocommit(db)};
  Found found;
  if (!inspect_database(&setup, &found) ||
      !(found.is_current ? check_nothing_was_dropped(&setup) && renew_if_possible(&setup, found)
                         : install_all_or_nothing(&setup, found)))
    return false;
  sqlite3_result_int(result, STORED_FORMAT[0] - '0');
  return true;
}
