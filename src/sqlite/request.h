/* A request is one call of a SQL function: its arguments, and the way back for its result. */
#ifndef MS_REQUEST_H
#define MS_REQUEST_H

#include "base/call.h"
#include "sqlite/function.h"

struct MsRequest {
  const MsFunction *function;
  sqlite3_value **arguments;
  int count;
  int types[MS_MAX_PARAMETERS]; /* of the arguments */
  int error_code;               /* SQLite's, for bad input */
  bool hides_errors;            /* so that none needs to be explained */
  MsCall call;
};

/* False if an argument is NULL. Either way the request's call must be ended. */
MS_PRIVATE bool ms_request_begin(MsRequest *request, const MsFunction *function, sqlite3 *db,
                                 int count, sqlite3_value **arguments);

/* The kind of error that a failed call to SQLite is. */
MS_INLINE MsError ms_error_of_code(int code) {
  switch (code & 0xff) {
  case SQLITE_NOMEM: return MS_NO_MEMORY;
  case SQLITE_INTERRUPT: return MS_INTERRUPTED;
  case SQLITE_TOOBIG: return MS_TOO_LONG;
  default: return MS_INVALID;
  }
}

/* The result code of a failed request. *message is NULL, or one to free with sqlite3_free(). */
MS_PRIVATE int ms_request_error(const MsRequest *request, char **message);

/* Makes that the error of a scalar or an aggregate. */
MS_PRIVATE void ms_return_error(const MsRequest *request, sqlite3_context *context);

/* Runs the scalar whose MsFunction is the user data. */
MS_PRIVATE void ms_run_scalar(sqlite3_context *context, int count, sqlite3_value **arguments);

/* These hand the call's result over to SQLite, and are true. */
MS_PRIVATE bool ms_return_text(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_return_blob(MsRequest *request, sqlite3_context *result);

#endif
