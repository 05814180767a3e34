/* SQLite's interface, and the pointer through which a loaded extension reaches it. */
#ifndef MS_API_H
#define MS_API_H

#include "base/base.h"

/*
 * Apple's sqlite3.h defines SQLITE_OMIT_LOAD_EXTENSION, with which sqlite3ext.h would let a
 * loadable build call the system's SQLite, and not the one that loaded it.
 */
#ifndef SQLITE_CORE
#include "sqlite3.h"
#undef SQLITE_OMIT_LOAD_EXTENSION
#endif
#include "sqlite3ext.h"

#ifndef SQLITE_CORE
#ifdef MS_AMALGAMATION
static const sqlite3_api_routines *sqlite3_api;
#else
extern const sqlite3_api_routines *sqlite3_api;
#endif
#endif

/* Each claim and each hold keeps other copies of SQLite out until it is released. */
MS_PRIVATE int ms_claim_api(const sqlite3_api_routines *api, char **error);
MS_PRIVATE void ms_hold_api(void);
MS_PRIVATE void ms_release_api(void *unused);

#endif
