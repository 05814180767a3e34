/*
 * What a SQL function is made of. A scalar is one C function; a table is a schema and a few.
 * The scaffolds deal with NULL arguments (unless a function asks for them), memory and errors.
 */
#ifndef MS_SCAFFOLD_H
#define MS_SCAFFOLD_H

#include "core/moves.h"
#include "sqlite3ext.h"
#include "text/sheet.h"

#ifndef SQLITE_CORE
#ifdef MS_AMALGAMATION
static const sqlite3_api_routines *sqlite3_api;
#else
extern const sqlite3_api_routines *sqlite3_api;
#endif
#endif

enum { MS_MAX_PARAMETERS = 7 };

typedef struct MsFunction MsFunction;

/* One call of a function with one set of arguments. */
typedef struct MsRequest {
  const MsFunction *function;
  sqlite3_value **arguments;
  int count;
  int types[MS_MAX_PARAMETERS]; /* of the arguments */
  int error_code;               /* SQLite's, for bad input */
  bool hides_errors;            /* so that none needs to be explained */
  MsCall call;
} MsRequest;

typedef struct MsRange {
  int64_t first, last;
} MsRange;

/* A table's scan. */
typedef struct MsScan {
  void *state;              /* MsTable.state_size bytes for the table's own use */
  bool done;                /* the table sets it when it has no further row */
  int omitted;              /* the value in effect for an optional argument that was not given */
  const char *omitted_word; /* the same, if that argument is a word */
  MsRange rows, cols;       /* rows outside these are of no interest, if the table narrows */
  int row, col;             /* and the cell that it is at */
  MsRequest request;
} MsScan;

typedef struct MsTable {
  const char *columns; /* as in CREATE TABLE */
  int column_count;
  const char *key;          /* the columns that tell rows apart */
  int key_first, key_count; /* those of them by which the rows come sorted */
  bool narrows;             /* it starts with row and col, and heeds MsScan.rows and .cols */
  int rows;                 /* how many to tell the planner to expect */
  size_t state_size;
  /* Reads the arguments, once for all scans that share them. It may be NULL. */
  bool (*load)(MsScan *scan);
  /* Goes to the first row. It may be NULL if there is always one row. */
  bool (*start)(MsScan *scan);
  bool (*next)(MsScan *scan);
  void (*column)(const MsScan *scan, int column, sqlite3_context *result);
} MsTable;

/* An aggregate that is a window function too, as SQLite calls it. */
typedef struct MsAggregate {
  void (*step)(sqlite3_context *context, int count, sqlite3_value **arguments);
  void (*final)(sqlite3_context *context);
  void (*value)(sqlite3_context *context);
  void (*inverse)(sqlite3_context *context, int count, sqlite3_value **arguments);
} MsAggregate;

/* The fields are in the order in which the registry reads best. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding) */
struct MsFunction {
  const char *name;
  int required; /* the other parameters are optional */
  const char *parameters[MS_MAX_PARAMETERS + 1];
  bool (*scalar)(MsRequest *request, sqlite3_context *result);
  const MsTable *(*table)(void);
  const MsAggregate *(*aggregate)(void);
  bool has_side_effects; /* so it is neither deterministic nor allowed in a schema */
  bool takes_null;       /* for an optional argument, as if that were left out */
};

/* The registry: every SQL function, from index 0 until the result is NULL. */
MS_PRIVATE const MsFunction *ms_function(int index);

MS_INLINE int ms_parameter_count(const MsFunction *function) {
  int count = function->required;
  while (function->parameters[count]) count++;
  return count;
}

/* api.c: each claim and each hold keeps other copies of SQLite out until it is released. */
MS_PRIVATE int ms_claim_api(const sqlite3_api_routines *api, char **error);
MS_PRIVATE void ms_hold_api(void);
MS_PRIVATE void ms_release_api(void *unused);

/* host.c: SQLite as the host of a call. */

/* False if an argument is NULL. Either way the request's call must be ended. */
MS_PRIVATE bool ms_request_begin(MsRequest *request, const MsFunction *function, sqlite3 *db,
                                 int count, sqlite3_value **arguments);

/* The result code of a failed request. *message is NULL, or one to free with sqlite3_free(). */
MS_PRIVATE int ms_request_error(const MsRequest *request, char **message);

/* Makes that the error of a scalar or an aggregate. */
MS_PRIVATE void ms_return_error(const MsRequest *request, sqlite3_context *context);

/* Runs the scalar whose MsFunction is the user data. */
MS_PRIVATE void ms_run_scalar(sqlite3_context *context, int count, sqlite3_value **arguments);

/* These hand the call's result over to SQLite, and are true. */
MS_PRIVATE bool ms_return_text(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_return_blob(MsRequest *request, sqlite3_context *result);

/* table.c: the module behind every table, whose MsFunction is the module's client data. */
MS_PRIVATE const sqlite3_module *ms_table_module(void);

/* arguments.c: each of these fails with a message that names the parameter. */

/* Whether a value is an integer, or text or a real that is exactly one. */
MS_PRIVATE bool ms_exact_integer(sqlite3_value *value, int64_t *integer);

MS_PRIVATE bool ms_integer_argument(MsRequest *request, int index, int64_t *value);

/* An integer from 0 to last. */
MS_PRIVATE bool ms_range_argument(MsRequest *request, int index, int last, int *value);

/* Which of some words the argument is, in either letter case. A NULL ends the list. */
MS_PRIVATE bool ms_word_argument(MsRequest *request, int index, const char *const *words,
                                 int *choice);

/* The bytes of a BLOB, or any other value as UTF-8. */
MS_PRIVATE bool ms_bytes_argument(MsRequest *request, int index, MsText *bytes);

MS_PRIVATE bool ms_sheet_argument(MsRequest *request, int index, MsReading reading, MsSheet *sheet);

/* The place on the board of the row at index and the column after it. */
MS_PRIVATE bool ms_cell_argument(MsRequest *request, int index, int height, int width, int *place);

MS_INLINE bool ms_place_argument(MsRequest *request, int index, const MsBoard *board, int *place) {
  return ms_cell_argument(request, index, board->height, board->width, place);
}

/* The same for a row and a column that were read earlier. */
MS_PRIVATE bool ms_check_cell(MsCall *call, int64_t row, int64_t col, int height, int width,
                              int *place);

MS_PRIVATE bool ms_action_argument(MsRequest *request, int index, MsAction *action);

/* For a table that narrows: these go to the first or the next cell within the scan's ranges. */
MS_PRIVATE void ms_scan_first_cell(MsScan *scan, int height, int width);
MS_PRIVATE bool ms_scan_next_cell(MsScan *scan);

/* MsTable.next for a table of one row. */
MS_INLINE bool ms_no_next_row(MsScan *scan) {
  scan->done = true;
  return true;
}

/* What SQL calls each action. A NULL ends the list. */
MS_INLINE const char *const *ms_action_names(void) {
  static const char *const names[] = {
      [MS_OPEN] = "open", [MS_FLAG] = "flag", [MS_CHORD] = "chord", NULL};
  return names;
}

/* A cell as a column's value. */
MS_INLINE void ms_result_cell(sqlite3_context *result, char cell) {
  char text[2] = {cell, 0};
  sqlite3_result_text(result, text, -1, SQLITE_TRANSIENT);
}

/* Column 0 or 1 of a table that starts with row and col. */
MS_INLINE void ms_result_place(sqlite3_context *result, int column, int stride, int place) {
  sqlite3_result_int(result, column == 0 ? place / stride : place % stride);
}

#endif
