/* ms_setup(): installs or upgrades stored games. The SQL is in sql/schema. */
#include "sqlite/stored/setup.h"

#include "generated/schema.h"
#include "sqlite/functions/registry.h"

enum { NO_GAMES = 0, STORED_FORMAT = 3 };

#define HAS(type, name)                                                                            \
  "EXISTS (SELECT * FROM main.sqlite_master WHERE type = '" type "' AND name = '" name "')"

/* ms_format may have lost its row, as in a copy of the schema alone. Then the tables tell. */
#define FORMAT_OF_TABLES                                                                           \
  "CASE WHEN " HAS("table", "ms_positions") " THEN 1 WHEN NOT " HAS(                               \
      "table", "ms_current") " THEN 0 "                                                            \
                             "WHEN " HAS("view", "ms_numbers") " THEN 3 ELSE 2 END"

static bool find_format(const MsSetup *setup, int *format) {
  const char *found = ms_ask_sql(setup, "SELECT " HAS("table", "ms_format"));
  if (found && *found == '1')
    found =
        ms_ask_sql(setup, "SELECT ifnull(max(version), " FORMAT_OF_TABLES ") FROM main.ms_format");
  if (!found) return false;
  *format = *found - '0';
  return (*format >= NO_GAMES && *format <= STORED_FORMAT && !found[1]) ||
         MS_FAIL(&setup->request->call,
                 "these games are in a newer format (%.20s) than this release knows (%d)", found,
                 STORED_FORMAT);
}

/* Of our names, these may be an app's in format 2. Only 0.3.0 made ms_steps, and two more. */
#define NOT_IN_FORMAT2 "('ms_steps', 'ms_records', 'ms_records_apply', 'ms_moves_numbered')"
#define RENEWED_NAMES "('ms_steps', 'ms_checkpoints_steps', 'ms_revision')"

static bool drop_rules_of_format2(const MsSetup *setup) {
  const char *drops = ms_ask_sql(
      setup, "SELECT printf('DROP %s IF EXISTS main.%s;', type, name) FROM main.sqlite_master "
             "WHERE name = 'ms_numbers' OR type <> 'table' AND name IN " MS_OUR_NAMES
             " AND name NOT IN " NOT_IN_FORMAT2 " OR name IN " RENEWED_NAMES
             " AND " HAS("trigger", "ms_checkpoints_steps"));
  return drops && ms_run_sql(setup, drops);
}

static bool install_afresh(const MsSetup *setup) {
  return ms_run_paragraphs(setup, schema_tables) && ms_run_paragraphs(setup, schema_views) &&
         ms_run_paragraphs(setup, schema_games) && ms_run_paragraphs(setup, schema_moves);
}

/* Each migration leaves the next format's tables, and no views or triggers. */
static bool upgrade_from(const MsSetup *setup, int format) {
  const char *probes = ms_probe_app_schema(setup), *triggers, *temporary;
  return probes && ms_lift_app_triggers(setup, &triggers, &temporary) &&
         (format == 1 ? ms_run_paragraphs(setup, schema_from_format1)
                      : drop_rules_of_format2(setup)) &&
         ms_run_paragraphs(setup, schema_from_format2) && ms_run_paragraphs(setup, schema_views) &&
         ms_run_paragraphs(setup, schema_after_upgrade) && ms_run_paragraphs(setup, schema_games) &&
         ms_run_paragraphs(setup, schema_moves) && ms_run_sql(setup, triggers) &&
         ms_run_sql(setup, temporary) && ms_check_app_schema(setup, probes);
}

/* The first statement is a write, so that it can wait for a lock as the busy handler says. */
static bool install_schema(const MsSetup *setup, int format) {
  if (format == NO_GAMES &&
      !ms_run_sql(setup, "CREATE TABLE IF NOT EXISTS main.ms_format(version INTEGER NOT NULL)"))
    return false;
  /* Another connection may have done the work before this one had the lock. */
  if (!ms_run_sql(setup, "DELETE FROM main.ms_format WHERE 0") || !find_format(setup, &format))
    return false;
  return (format == STORED_FORMAT ||
          (format == NO_GAMES ? install_afresh(setup) : upgrade_from(setup, format))) &&
         ms_run_sql(setup, "DELETE FROM main.ms_format; INSERT INTO main.ms_format VALUES (3)");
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

static bool install_all_or_nothing(MsSetup *setup, int format) {
  const sqlite3_int64 last_rowid = sqlite3_last_insert_rowid(setup->db);
  if (!ms_succeeded(
          setup, sqlite3_prepare_v2(setup->db, "BEGIN IMMEDIATE", -1, &setup->doomed_write, NULL)))
    return false;
  const bool is_begun = ms_run_sql(setup, "SAVEPOINT ms_setup");
  const bool done =
      is_begun && install_schema(setup, format) && ms_run_sql(setup, "RELEASE ms_setup");
  if (is_begun && !done) take_back(setup);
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

/* Games that are there already still work, so a write that cannot be made now is left undone. */
static bool install_if_possible(MsSetup *setup, int *format) {
  if (*format != NO_GAMES && is_another_statement_running(setup->db)) return true;
  if (install_all_or_nothing(setup, *format)) {
    *format = STORED_FORMAT;
    return true;
  }
  const int code = setup->request->error_code & 0xff;
  const bool has_lost_transaction = !setup->owns_transaction && sqlite3_get_autocommit(setup->db);
  return *format != NO_GAMES && !has_lost_transaction &&
         (code == SQLITE_BUSY || code == SQLITE_LOCKED || code == SQLITE_READONLY ||
          code == SQLITE_CANTOPEN) &&
         ms_recover(&setup->request->call, MS_INVALID);
}

static bool check_schema(MsSetup *setup, int *format) {
  const char *missing = ms_ask_sql(setup, "SELECT column1 FROM " MS_OUR_NAMES
                                          " EXCEPT SELECT name FROM main.sqlite_master LIMIT 1");
  if (missing && *missing)
    return MS_FAIL(&setup->request->call,
                   "%s has been dropped (to start afresh, drop every table and view named ms_*)",
                   missing);
  const char *version = missing ? ms_ask_sql(setup, "SELECT version FROM main.ms_format") : NULL;
  return version && (*version || install_if_possible(setup, format));
}

MS_PRIVATE bool ms_sql_setup(MsRequest *request, sqlite3_context *result) {
  sqlite3 *db = sqlite3_context_db_handle(result);
  MsSetup setup = {.db = db, .request = request, .owns_transaction = sqlite3_get_autocommit(db)};
  int format;
  if (!find_format(&setup, &format) ||
      !(format == STORED_FORMAT ? check_schema(&setup, &format)
                                : install_if_possible(&setup, &format)))
    return false;
  sqlite3_result_int(result, format);
  return true;
}
