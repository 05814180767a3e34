/* ms_setup(): installs or upgrades stored games. The SQL is in sql/schema. */
#include "sqlite/functions/registry.h"

#include "generated/schema.h"

#define STORED_FORMAT "2"

typedef struct Setup {
  sqlite3 *db;
  MsRequest *request;
  bool owns_transaction;
  sqlite3_stmt *doomed_write; /* see take_back() */
} Setup;

/* Takes the error of a failed call to SQLite as the request's own. */
static bool succeeded(const Setup *setup, int code) {
  MsCall *call = &setup->request->call;
  if (code == SQLITE_OK || call->error != MS_OK) return call->error == MS_OK;
  const char *message = sqlite3_errmsg(setup->db);
  const int kind = code & 0xff;
  setup->request->error_code = code;
  if (kind == SQLITE_NOMEM || kind == SQLITE_INTERRUPT) {
    ms_report(call, kind == SQLITE_NOMEM ? MS_NO_MEMORY : MS_INTERRUPTED, "%s", message);
  } else if (kind == SQLITE_LOCKED || strstr(message, "in progress")) {
    ms_report(call, MS_INVALID,
              "another statement on this connection blocks the upgrade (finish it first, and "
              "call this as SELECT ms_setup() alone): %s",
              message);
  } else {
    ms_report(call, MS_INVALID, "%s", message);
  }
  return false;
}

static bool run_sql(const Setup *setup, const char *sql) {
  return succeeded(setup, sqlite3_exec(setup->db, sql, NULL, NULL, NULL));
}

static bool run_paragraphs(const Setup *setup, const char *const *paragraphs) {
  while (*paragraphs && run_sql(setup, *paragraphs)) paragraphs++;
  return !*paragraphs;
}

/* Runs a query, and gives its rows' first values end to end, in the call's memory. */
static const char *ask_sql(const Setup *setup, const char *sql) {
  sqlite3_stmt *query;
  if (!succeeded(setup, sqlite3_prepare_v2(setup->db, sql, -1, &query, NULL))) return NULL;
  char *text = "";
  size_t size = 0, room = 0;
  while (sqlite3_step(query) == SQLITE_ROW) {
    const char *value = (const char *)sqlite3_column_text(query, 0), *before = text;
    if (!succeeded(setup, value ? SQLITE_OK : SQLITE_NOMEM) || !value) break;
    const size_t added = strlen(value);
    if (size + added >= room) {
      room = 2 * (size + added) + 1;
      text = ms_allocate_block(&setup->request->call, room);
      if (!text) break;
      memcpy(text, before, size);
    }
    memcpy(text + size, value, added + 1);
    size += added;
  }
  return succeeded(setup, sqlite3_finalize(query)) ? text : NULL;
}

/* What the database has of stored games. */
typedef struct Found {
  bool has_version, is_current, is_format1;
} Found;

static bool inspect_database(const Setup *setup, Found *found) {
  const char *tables = ask_sql(setup, "SELECT lower(name) FROM main.sqlite_master WHERE type = "
                                      "'table' AND lower(name) IN ('ms_format', 'ms_positions')");
  if (!tables) return false;
  *found = (Found){.has_version = strstr(tables, "ms_format"),
                   .is_format1 = strstr(tables, "ms_positions")};
  const char *version = found->has_version
                            ? ask_sql(setup, "SELECT ifnull(max(version), 1) FROM main.ms_format")
                            : "1";
  if (!version) return false;
  found->is_current = strcmp(version, STORED_FORMAT) == 0;
  return found->is_current || strcmp(version, "1") == 0 ||
         MS_FAIL(&setup->request->call,
                 "these games are in a newer format (%.20s) than this release knows (" STORED_FORMAT
                 ")",
                 version);
}

/*
 * An app's triggers run before ours because they are newer, and those on a view go when that is
 * dropped. So both kinds are made again after ours, in their old order. Those that are older than
 * ours stay.
 */
#define OUR_TRIGGERS                                                                               \
  "('ms_games_check', 'ms_games_begin', 'ms_games_fixed', 'ms_games_end', 'ms_moves_check', "      \
  "'ms_moves_play', 'ms_moves_fixed', 'ms_moves_undo')"
#define ON_OUR_VIEWS "lower(tbl_name) IN ('ms_game_state', 'ms_game_history')"
#define APP_TRIGGERS                                                                               \
  " FROM main.sqlite_master WHERE type = 'trigger' AND name NOT IN " OUR_TRIGGERS                  \
  " AND (" ON_OUR_VIEWS " OR lower(tbl_name) IN ('ms_games', 'ms_moves') AND rowid > (SELECT "     \
  "min(rowid) FROM main.sqlite_master WHERE name IN " OUR_TRIGGERS ")) ORDER BY rowid"
#define APP_TEMP_TRIGGERS                                                                          \
  " FROM temp.sqlite_master WHERE type = 'trigger' AND " ON_OUR_VIEWS " ORDER BY rowid"

/* SQLite stores a trigger as CREATE TRIGGER and its bare name, which starts at character 16. */
static bool lift_app_triggers(const Setup *setup, const char **to_restore, const char **temporary) {
  const char *drops = ask_sql(
      setup,
      "SELECT * FROM (SELECT printf('DROP TRIGGER main.\"%w\";', name)" APP_TRIGGERS ") UNION ALL "
      "SELECT * FROM (SELECT printf('DROP TRIGGER temp.\"%w\";', name)" APP_TEMP_TRIGGERS ")");
  return drops &&
         (*to_restore = ask_sql(
              setup, "SELECT 'CREATE TRIGGER main.' || substr(sql, 16) || ';'" APP_TRIGGERS)) &&
         (*temporary = ask_sql(
              setup,
              "SELECT 'CREATE TEMP TRIGGER ' || substr(sql, 16) || ';'" APP_TEMP_TRIGGERS)) &&
         run_sql(setup, drops);
}

/* The first statement is a write, so that it can wait for a lock as the busy handler says. */
static bool install_schema(Setup *setup, Found found) {
  if (!found.has_version &&
      !run_sql(setup, "CREATE TABLE IF NOT EXISTS main.ms_format(version INTEGER NOT NULL)"))
    return false;
  /* Another connection may have done the work before this one had the lock. */
  if (!run_sql(setup, "DELETE FROM main.ms_format WHERE 0") || !inspect_database(setup, &found))
    return false;
  const char *triggers = "", *temporary = "";
  return found.is_current ||
         ((!found.is_format1 || lift_app_triggers(setup, &triggers, &temporary)) &&
          run_paragraphs(setup, schema_tables) &&
          (!found.is_format1 || run_paragraphs(setup, schema_from_format1)) &&
          run_paragraphs(setup, schema_views) && run_paragraphs(setup, schema_games) &&
          run_paragraphs(setup, schema_moves) && run_sql(setup, triggers) &&
          run_sql(setup, temporary) &&
          run_sql(setup, "UPDATE main.ms_format SET version = " STORED_FORMAT ";"
                         "INSERT INTO main.ms_format SELECT " STORED_FORMAT
                         " WHERE NOT EXISTS (SELECT * FROM "
                         "main.ms_format)"));
}

/*
 * After an interrupt, or once SQLite itself has run out of memory, no statement can be prepared or
 * run until the caller's has ended. But a write that fails for either reason rolls the transaction
 * back, so one is prepared in advance. CREATE INDEX would expire it, and the schema has none.
 */
static void take_back(const Setup *setup) {
  const char *sql = setup->owns_transaction ? "ROLLBACK" : "ROLLBACK TO ms_setup; RELEASE ms_setup";
  if (sqlite3_get_autocommit(setup->db)) return; /* SQLite has rolled back by itself */
  if (sqlite3_exec(setup->db, sql, NULL, NULL, NULL) != SQLITE_OK)
    sqlite3_step(setup->doomed_write);
}

static bool check_nothing_was_dropped(const Setup *setup) {
  const char *missing = ask_sql(setup, "SELECT column1 FROM (VALUES " MS_SCHEMA_NAMES ") "
                                       "EXCEPT SELECT name FROM main.sqlite_master LIMIT 1");
  return missing &&
         (!*missing ||
          MS_FAIL(&setup->request->call,
                  "%s has been dropped (to start afresh, drop every table and view named ms_*)",
                  missing));
}

MS_PRIVATE bool ms_sql_setup(MsRequest *request, sqlite3_context *result) {
  Setup setup = {.db = sqlite3_context_db_handle(result), .request = request};
  Found found;
  if (!inspect_database(&setup, &found)) return false;
  if (found.is_current && !check_nothing_was_dropped(&setup)) return false;
  if (!found.is_current) {
    const sqlite3_int64 last_rowid = sqlite3_last_insert_rowid(setup.db);
    setup.owns_transaction = sqlite3_get_autocommit(setup.db);
    if (!succeeded(&setup,
                   sqlite3_prepare_v2(setup.db, "BEGIN IMMEDIATE", -1, &setup.doomed_write, NULL)))
      return false;
    const bool done = run_sql(&setup, "SAVEPOINT ms_setup") && install_schema(&setup, found) &&
                      run_sql(&setup, "RELEASE ms_setup");
    if (!done) take_back(&setup);
    sqlite3_finalize(setup.doomed_write);
    sqlite3_set_last_insert_rowid(setup.db, last_rowid);
    if (!done) return false;
  }
  sqlite3_result_int(result, STORED_FORMAT[0] - '0');
  return true;
}
