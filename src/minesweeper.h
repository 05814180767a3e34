/*
 * Minesweeper for SQLite: the public interface.
 *
 * Everything else is reached through SQL. A program that links the extension in, rather than
 * loading it, registers it on each connection, and checks that the result is SQLITE_OK:
 *
 *     int code = sqlite3_minesweeper_init(db, NULL, NULL);
 *
 * sqlite3_auto_extension() can do that for all later connections, but fails on Apple's SQLite.
 */
#ifndef MINESWEEPER_H
#define MINESWEEPER_H

#ifndef SQLITE3_H
#include "sqlite3.h"
#endif

#define MINESWEEPER_VERSION "0.4.0"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Registers the ms_ functions on db and returns an SQLite result code. On failure *error, unless
 * error is NULL, may be set to a message to free with sqlite3_free(). api may be NULL when the
 * extension was compiled with SQLITE_CORE, as the static library is.
 */
#if defined(_WIN32) && defined(MINESWEEPER_BUILDING) && !defined(SQLITE_CORE)
__declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
__attribute__((visibility("default")))
#endif
    int sqlite3_minesweeper_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
