/* The entry point, which installs the registry's functions on a connection. */
#define MINESWEEPER_BUILDING
#include "minesweeper.h"
#include "sqlite/scaffold.h"

#if !defined(SQLITE_CORE) && !defined(MS_AMALGAMATION)
SQLITE_EXTENSION_INIT1
#endif

enum { OLDEST_HOST = 3026000 };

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
