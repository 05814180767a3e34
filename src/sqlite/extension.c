/* The registry of SQL functions, and the entry point that installs them on a connection. */
#define MINESWEEPER_BUILDING
#include "minesweeper.h"
#include "sqlite/functions.h"

#if !defined(SQLITE_CORE) && !defined(MS_AMALGAMATION)
SQLITE_EXTENSION_INIT1
#endif

enum { OLDEST_HOST = 3026000 };

/* ms_version(): the release. */
static bool sql_version(MsRequest *request, sqlite3_context *result) {
  (void)request;
  sqlite3_result_text(result, MINESWEEPER_VERSION, -1, SQLITE_STATIC);
  return true;
}

static const MsFunction registry[] = {
    {"ms_version", 0, {NULL}, .scalar = sql_version},
    {"ms_valid", 1, {"board"}, .scalar = ms_sql_valid},
    {"ms_update", 3, {"board", "row", "col"}, .scalar = ms_sql_update},
    {"ms_revealed", 3, {"board", "row", "col"}, .table = ms_sql_revealed},

    {"ms_new",
     4,
     {"height", "width", "mines", "seed", "row", "col", "start"},
     .scalar = ms_sql_new},
    {"ms_flag", 3, {"board", "row", "col", "flagged"}, .scalar = ms_sql_flag},
    {"ms_chord", 3, {"board", "row", "col"}, .scalar = ms_sql_chord},
    {"ms_status", 1, {"board"}, .scalar = ms_sql_status},
    {"ms_view", 1, {"board"}, .scalar = ms_sql_view},
    {"ms_render", 1, {"board", "style", "show_mines"}, .scalar = ms_sql_render},
    {"ms_export", 2, {"board", "format"}, .scalar = ms_sql_export},
    {"ms_import", 1, {"data", "format"}, .scalar = ms_sql_import},
    {"ms_cells", 1, {"board"}, .table = ms_sql_cells},
    {"ms_diff", 2, {"before", "after"}, .table = ms_sql_diff},
    {"ms_3bv", 1, {"board"}, .scalar = ms_sql_3bv},
    {"ms_stats", 1, {"board"}, .table = ms_sql_stats},

    {"ms_probabilities", 1, {"board", "mines"}, .table = ms_sql_probabilities},
    {"ms_hint", 1, {"board", "mines"}, .table = ms_sql_hint},
    {"ms_solve", 1, {"board"}, .scalar = ms_sql_solve},
    {"ms_autoplay", 1, {"board"}, .scalar = ms_sql_autoplay},
};

MS_PRIVATE const MsFunction *ms_function(int index) {
  return index < MS_COUNT(registry) ? &registry[index] : NULL;
}

/*
 * Registers a function, or removes it. SQLite refuses to replace a scalar while a statement runs,
 * and before 3.30 to replace a module at all. Both mean that the extension is already loaded.
 */
static int set_function(sqlite3 *db, const MsFunction *function, bool present) {
  void *data = (void *)function;
  if (function->table) {
    bool replaces = sqlite3_libversion_number() >= 3030000;
    if (!present && !replaces) return SQLITE_OK;
    int code = sqlite3_create_module(db, function->name, present ? ms_table_module() : NULL, data);
    return code == SQLITE_MISUSE && !replaces ? SQLITE_OK : code;
  }
  int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC;
#ifdef SQLITE_INNOCUOUS
  if (sqlite3_libversion_number() >= 3031000) flags |= SQLITE_INNOCUOUS;
#endif
  for (int count = function->required; count <= ms_parameter_count(function); count++) {
    int code = sqlite3_create_function(db, function->name, count, flags, data,
                                       present ? ms_run_scalar : NULL, NULL, NULL);
    if (code != SQLITE_OK && code != SQLITE_BUSY) return code;
  }
  return SQLITE_OK;
}

/* Only the first load writes the pointer, since other threads may be reading it by the second. */
static void remember_api(const sqlite3_api_routines *api) {
#if defined(SQLITE_CORE)
  (void)api;
#elif defined(__GNUC__)
  const sqlite3_api_routines *known = __atomic_load_n(&sqlite3_api, __ATOMIC_ACQUIRE);
  if (known != api) {
    __atomic_compare_exchange_n(&sqlite3_api, &known, api, false, __ATOMIC_ACQ_REL,
                                __ATOMIC_ACQUIRE);
  }
#else
  SQLITE_EXTENSION_INIT2(api)
#endif
}

int sqlite3_minesweeper_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
#ifndef SQLITE_CORE
  if (!api) return SQLITE_MISUSE;
#endif
  remember_api(api);
  if (sqlite3_libversion_number() < OLDEST_HOST) {
    if (error) {
      *error = sqlite3_mprintf("minesweeper needs SQLite 3.26.0 or later, but this is %s",
                               sqlite3_libversion());
    }
    return SQLITE_ERROR;
  }
  for (int i = 0; ms_function(i); i++) {
    int code = set_function(db, ms_function(i), true);
    if (code == SQLITE_OK) continue;
    /* SQLite now unloads the library, but would keep calling what was registered. */
    for (; i >= 0; i--) set_function(db, ms_function(i), false);
    if (error) *error = sqlite3_mprintf("minesweeper: %s", sqlite3_errstr(code));
    return code;
  }
  return SQLITE_OK;
}
