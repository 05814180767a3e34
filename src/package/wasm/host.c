/*
 * The functions of SQLite that its WebAssembly build does not export, and the way in.
 * It lacks sqlite3_str too, which is why the extension builds its strings with snprintf().
 */
#include <stdarg.h>
#include <stdio.h>

#include "minesweeper.h"

/* The extension passes it only the conversions that vsnprintf() has too. */
__attribute__((format(printf, 1, 2))) char *sqlite3_mprintf(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int size = vsnprintf(NULL, 0, format, arguments) + 1;
  va_end(arguments);
  char *text = sqlite3_malloc(size);
  va_start(arguments, format);
  if (text) vsnprintf(text, (size_t)size, format, arguments);
  va_end(arguments);
  return text;
}

void sqlite3_result_value(sqlite3_context *result, sqlite3_value *value) {
  const int type = sqlite3_value_type(value);
  if (type == SQLITE_INTEGER) sqlite3_result_int64(result, sqlite3_value_int64(value));
  if (type == SQLITE_FLOAT) sqlite3_result_double(result, sqlite3_value_double(value));
  if (type != SQLITE_TEXT && type != SQLITE_BLOB) return;
  const void *bytes = type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
  const int size = sqlite3_value_bytes(value);
  if (type == SQLITE_BLOB) {
    sqlite3_result_blob(result, size ? bytes : "", size, SQLITE_TRANSIENT);
  } else if (bytes) {
    sqlite3_result_text(result, bytes, size, SQLITE_TRANSIENT);
  } else {
    sqlite3_result_error_nomem(result);
  }
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the host's own name. */
int sqlite3__wasm_vtab_config(sqlite3 *db, int operation, int argument);

int sqlite3_vtab_config(sqlite3 *db, int operation, ...) {
  return sqlite3__wasm_vtab_config(db, operation, 0);
}

/* The loader calls this, once. */
__attribute__((visibility("default"))) int register_minesweeper(void);

int register_minesweeper(void) {
  return sqlite3_auto_extension((void (*)(void))sqlite3_minesweeper_init);
}
