/* SQLite as the host of a call: its allocator, its interrupt, its limit, its results and errors. */
#include "sqlite/request.h"

static void *host_allocate(size_t size) {
  return sqlite3_malloc64(size);
}

static void host_release(void *memory) {
  sqlite3_free(memory);
}

static MsError host_poll(void *db) {
#if SQLITE_VERSION_NUMBER >= 3041000
  if (sqlite3_libversion_number() >= 3041000) {
    return sqlite3_is_interrupted(db) ? MS_INTERRUPTED : MS_OK;
  }
#endif
  /* An older host tells of a pending interrupt only by failing a statement. */
  sqlite3_stmt *probe = NULL;
  int code = sqlite3_prepare_v2(db, "SELECT 1", -1, &probe, NULL);
  if (code == SQLITE_OK) code = sqlite3_step(probe);
  sqlite3_finalize(probe);
  if (code == SQLITE_NOMEM) return MS_NO_MEMORY;
  return code == SQLITE_INTERRUPT ? MS_INTERRUPTED : MS_OK;
}

static size_t host_longest_result(void *db) {
  return (size_t)sqlite3_limit(db, SQLITE_LIMIT_LENGTH, -1);
}

/* Every scalar starts here, so it has a copy of this inlined. */
MS_INLINE bool begin_request(MsRequest *request, const MsFunction *function, sqlite3 *db, int count,
                             sqlite3_value **arguments) {
  static const MsHost host = {host_allocate, host_release, host_poll, host_longest_result};
  request->function = function;
  request->arguments = arguments;
  request->count = count;
  request->hides_errors = false;
  request->error_code = SQLITE_ERROR;
  ms_call_begin(&request->call, &host, db);
  for (int i = 0; i < count; i++) {
    request->types[i] = sqlite3_value_type(arguments[i]);
    if (request->types[i] == SQLITE_NULL && !(function->takes_null && i >= function->required))
      return false;
  }
  return true;
}

MS_PRIVATE bool ms_request_begin(MsRequest *request, const MsFunction *function, sqlite3 *db,
                                 int count, sqlite3_value **arguments) {
  return begin_request(request, function, db, count, arguments);
}

MS_PRIVATE int ms_request_error(const MsRequest *request, char **message) {
  MsError error = request->call.error;
  MS_ASSERT(error != MS_OK);
  *message = NULL;
  if (error == MS_NO_MEMORY) return SQLITE_NOMEM;
  if (error == MS_INTERRUPTED) return SQLITE_INTERRUPT;
  *message = sqlite3_mprintf("%s: %s", request->function->name, request->call.message);
  if (!*message) return SQLITE_NOMEM;
  return error == MS_TOO_LONG ? SQLITE_TOOBIG : request->error_code;
}

MS_PRIVATE void ms_return_error(const MsRequest *request, sqlite3_context *context) {
  char *message;
  int code = ms_request_error(request, &message);
  if (message) sqlite3_result_error(context, message, -1);
  sqlite3_free(message);
  if (code == SQLITE_NOMEM) {
    sqlite3_result_error_nomem(context);
  } else {
    sqlite3_result_error_code(context, code);
  }
}

MS_PRIVATE void ms_run_scalar(sqlite3_context *context, int count, sqlite3_value **arguments) {
  const MsFunction *function = sqlite3_user_data(context);
  MsRequest request;
  if (begin_request(&request, function, sqlite3_context_db_handle(context), count, arguments) &&
      !function->scalar(&request, context)) {
    ms_return_error(&request, context);
  }
  ms_call_end(&request.call);
}

MS_PRIVATE bool ms_return_text(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  MS_ASSERT(call->error == MS_OK && !memchr(call->result, 0, call->result_size));
  call->result[call->result_size] = 0;
  /* Given a length, SQLite would copy the text to terminate it when it is next read. */
  sqlite3_result_text(result, call->result, -1, sqlite3_free);
  call->result = NULL;
  return true;
}

MS_PRIVATE bool ms_return_blob(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  sqlite3_result_blob(result, call->result, (int)call->result_size, sqlite3_free);
  call->result = NULL;
  return true;
}
