/*
 * The pointer through which a loaded extension calls SQLite.
 *
 * A process may hold two copies of SQLite, but a library is loaded only once and has one such
 * pointer. A callback cannot find out which copy called it without calling that copy. So the
 * pointer belongs to one copy for as long as anything is registered there, and another copy is
 * refused.
 */
#include "sqlite/api.h"

#ifdef SQLITE_CORE

/* Linked in, the extension calls SQLite directly. */
MS_PRIVATE int ms_claim_api(const sqlite3_api_routines *api, char **error) {
  (void)api, (void)error;
  return SQLITE_OK;
}

MS_PRIVATE void ms_hold_api(void) {
}

MS_PRIVATE void ms_release_api(void *unused) {
  (void)unused;
}

#else

#include <stdatomic.h>

#ifndef MS_AMALGAMATION
SQLITE_EXTENSION_INIT1
#endif

/* SQLite's own mutexes lie behind the pointer. This lock is held for a few instructions. */
static atomic_flag api_lock = ATOMIC_FLAG_INIT;
static atomic_long api_holds;

MS_PRIVATE int ms_claim_api(const sqlite3_api_routines *api, char **error) {
  if (!api) return SQLITE_MISUSE;
  while (atomic_flag_test_and_set(&api_lock)) continue;
  if (sqlite3_api != api && api_holds == 0) sqlite3_api = api;
  const bool is_ours = sqlite3_api == api;
  if (is_ours) api_holds++;
  atomic_flag_clear(&api_lock);
  if (!is_ours && error) {
    *error = api->mprintf(
        "minesweeper is in use by another copy of SQLite in this process: close that "
        "copy's connections first, or copy the library to another folder and load it from there");
  }
  return is_ours ? SQLITE_OK : SQLITE_ERROR;
}

MS_PRIVATE void ms_hold_api(void) {
  MS_ASSERT(api_holds > 0);
  api_holds++;
}

MS_PRIVATE void ms_release_api(void *unused) {
  (void)unused;
  MS_ASSERT(api_holds > 0);
  api_holds--;
}

#endif
