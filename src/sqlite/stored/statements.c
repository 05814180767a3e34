/* Running SQL from within ms_setup(), with its errors as those of the request. */
#include "sqlite/stored/setup.h"

MS_PRIVATE bool ms_succeeded(const MsSetup *setup, int code) {
  MsCall *call = &setup->request->call;
  if (code == SQLITE_OK || call->error != MS_OK) return call->error == MS_OK;
  const char *message = sqlite3_errmsg(setup->db);
  setup->request->error_code = code;
  if (strstr(message, "already") || strstr(message, "duplicate column")) {
    ms_report(call, MS_INVALID, "your own schema has a name that stored games need (rename it): %s",
              message);
  } else if ((code & 0xff) == SQLITE_LOCKED || strstr(message, "in progress")) {
    ms_report(call, MS_INVALID,
              "another statement on this connection is in the way (finish it first, and "
              "call this as SELECT ms_setup() alone): %s",
              message);
  } else {
    ms_report(call, ms_error_of_code(code), "%s", message);
  }
  return false;
}

MS_PRIVATE bool ms_run_sql(const MsSetup *setup, const char *sql) {
  return ms_succeeded(setup, sqlite3_exec(setup->db, sql, NULL, NULL, NULL));
}

MS_PRIVATE bool ms_run_paragraphs(const MsSetup *setup, const char *const *paragraphs) {
  while (*paragraphs && ms_run_sql(setup, *paragraphs)) paragraphs++;
  return !*paragraphs;
}

MS_PRIVATE const char *ms_ask_sql(const MsSetup *setup, const char *sql) {
  sqlite3_stmt *query;
  if (!ms_succeeded(setup, sqlite3_prepare_v2(setup->db, sql, -1, &query, NULL))) return NULL;
  char *text = "";
  size_t size = 0, room = 0;
  while (sqlite3_step(query) == SQLITE_ROW) {
    const char *value = (const char *)sqlite3_column_text(query, 0), *before = text;
    if (!ms_succeeded(setup, value ? SQLITE_OK : SQLITE_NOMEM) || !value) break;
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
  return ms_succeeded(setup, sqlite3_finalize(query)) ? text : NULL;
}
