/* Real SQLite with the built extension loaded, and an allocator that can be made to fail. */
#ifndef TEST_DB_H
#define TEST_DB_H

#include <sqlite3.h>

#include "support/check.h"

/* Without the extension. */
sqlite3 *open_plain(const char *path);
int load_extension(sqlite3 *db);

sqlite3 *open_file(const char *path);
sqlite3 *open_db(void);
void close_db(sqlite3 *db);

/*
 * Runs statements, made as by sqlite3_mprintf(), and returns what the shell would print: a line a
 * row, bars between columns, and then any "error: message". The text lasts until the next query.
 */
const char *query(sqlite3 *db, const char *pattern, ...);

/* The result code of the last query. */
int query_code(void);

/* Skips the test and returns false if the host is older than this, as in 3031000. */
bool host_has(int version, const char *feature);

/* Makes the nth allocation from now fail, or none if n is 0. Returns whether one had failed. */
bool fail_allocation(int n);

/* How many times SQLite and the extension have asked for new memory. */
long long allocations_so_far(void);

/* A path in the scratch folder, with no database left at it. */
const char *scratch_path(const char *name);

/* What the sqlite3 shell prints for a script, errors included. */
const char *run_shell(const char *options, const char *script);

#endif
