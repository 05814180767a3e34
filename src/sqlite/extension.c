/* The entry point, which installs the registry's functions on a connection. */
#define MINESWEEPER_BUILDING
#include "minesweeper.h"
#include "sqlite/table.h"

enum { OLDEST_HOST = 3026000 };

/* These two flags are numbered here, so that a build against older headers still sets them. */
static int function_flags(const MsFunction *function) {
  enum { DIRECT_ONLY = 0x80000, INNOCUOUS = 0x200000 };
  const int version = sqlite3_libversion_number();
  if (function->has_side_effects) return SQLITE_UTF8 | (version >= 3030000 ? DIRECT_ONLY : 0);
  return SQLITE_UTF8 | SQLITE_DETERMINISTIC | (version >= 3031000 ? INNOCUOUS : 0);
}

/*
 * Registers a function, or removes it. SQLite refuses to replace a scalar while a statement runs,
 * and before 3.30 to replace a module at all. Both mean that the extension is already loaded.
 */
static int set_function(sqlite3 *db, const MsFunction *function, bool present) {
  void *data = (void *)function;
  void (*release)(void *) = present ? ms_release_api : NULL;
  if (function->table) {
    bool replaces = sqlite3_libversion_number() >= 3030000;
    if (!present && !replaces) return SQLITE_OK;
    if (present) ms_hold_api();
    int code = sqlite3_create_module_v2(db, function->name, present ? ms_table_module() : NULL,
                                        data, release);
    return code == SQLITE_MISUSE && !replaces ? SQLITE_OK : code;
  }
  const MsAggregate *aggregate = present && function->aggregate ? function->aggregate() : NULL;
  for (int count = function->required; count <= ms_parameter_count(function); count++) {
    if (present) ms_hold_api();
    int code =
        aggregate
            ? sqlite3_create_window_function(db, function->name, count, function_flags(function),
                                             data, aggregate->step, aggregate->final,
                                             aggregate->value, aggregate->inverse, release)
            : sqlite3_create_function_v2(db, function->name, count, function_flags(function), data,
                                         present ? ms_run_scalar : NULL, NULL, NULL, release);
    if (code != SQLITE_OK && code != SQLITE_BUSY) return code;
  }
  return SQLITE_OK;
}

static int install_functions(sqlite3 *db, char **error) {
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

int sqlite3_minesweeper_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
  int code = ms_claim_api(api, error);
  if (code != SQLITE_OK) return code;
  code = install_functions(db, error);
  ms_release_api(NULL);
  return code;
}
