/*
 * The scaffold of every table-valued function: an eponymous virtual table whose arguments are
 * hidden columns. They are named arg_board and so on, because a plain "board" would make
 * "FROM games, ms_revealed(board, 0, 0)" ambiguous.
 *
 * The table is WITHOUT ROWID, with the arguments in its key. A rowid would start again for each
 * set of arguments, and SQLite would drop the rows of an OR's second half as duplicates.
 */
#include "sqlite/table.h"

#include <stdio.h>

#include "sqlite/arguments.h"

typedef struct FunctionTable {
  sqlite3_vtab base;
  sqlite3 *db;
  const MsFunction *function;
  const MsTable *definition;
  const struct FunctionCursor *latest; /* the open cursor that loaded its arguments last, or NULL */
} FunctionTable;

typedef struct FunctionCursor {
  sqlite3_vtab_cursor base;
  const MsTable *definition;
  sqlite3_value *arguments[MS_MAX_PARAMETERS]; /* copies: xFilter's own do not last */
  bool loaded;                                 /* the table has loaded them */
  MsScan scan;
} FunctionCursor;

/*
 * A plan's idxNum is how many arguments xFilter gets. The values after them are bounds, and idxStr
 * has two characters for each: r or c for the row or col, and one of = < >.
 */

/*
 * A scan with bounds is said to cost a little less than a whole one, so that SQLite passes them on.
 * It must cost more than half, or SQLite would run an OR as two scans, and copy the board into
 * every row's key to find the duplicates.
 */
#define BOUNDED_COST 0.8
#define COST_SAVED_PER_BOUND 0.05
#define BOUNDS_THAT_COUNT 4

/*
 * A query that mentions an optional argument without giving it may give it on each side of an OR.
 * These costs make SQLite prefer that plan to one without the argument. A side does not show which
 * tables the other arguments come from, so it claims many rows, which puts it last in a join.
 */
#define COST_OF_LOADING 100.0
#define COST_OF_OR_SIDE 10.0
#define ROWS_OF_OR_SIDE 20000
#define COST_WITHOUT_OPTIONAL 1e7
#define COST_OF_NO_PLAN 1e50

/* The others' columns are declared BLOB, or SQLite would make the number 10 of the board '1E1'. */
static bool is_number_parameter(const char *name) {
  return strcmp(name, "row") == 0 || strcmp(name, "col") == 0 || strcmp(name, "mines") == 0;
}

static int table_connect(sqlite3 *db, void *client_data, int argc, const char *const *argv,
                         sqlite3_vtab **vtab, char **error) {
  (void)argc, (void)argv, (void)error;
  const MsFunction *function = client_data;
  const MsTable *definition = function->table();
  char hidden[256] = "", key[128] = "", sql[1024];
  for (const char *const *name = function->parameters; *name; name++) {
    (void)snprintf(hidden + strlen(hidden), sizeof hidden - strlen(hidden), ", arg_%s %s HIDDEN",
                   *name, is_number_parameter(*name) ? "NUMERIC" : "BLOB");
    (void)snprintf(key + strlen(key), sizeof key - strlen(key), ", arg_%s", *name);
  }
  (void)snprintf(sql, sizeof sql, "CREATE TABLE x(%s%s, PRIMARY KEY(%s%s)) WITHOUT ROWID",
                 definition->columns, hidden, definition->key, key);
  const int code = sqlite3_declare_vtab(db, sql);
  if (code != SQLITE_OK) return code;
  enum { VTAB_INNOCUOUS = 2 }; /* a header may be older than the host */
  if (sqlite3_libversion_number() >= 3031000) sqlite3_vtab_config(db, VTAB_INNOCUOUS);

  FunctionTable *table = sqlite3_malloc(sizeof *table);
  if (!table) return SQLITE_NOMEM;
  *table = (FunctionTable){.db = db, .function = function, .definition = definition};
  *vtab = &table->base;
  ms_hold_api(); /* a closing connection drops its modules before their tables */
  return SQLITE_OK;
}

static int table_disconnect(sqlite3_vtab *vtab) {
  sqlite3_free(vtab);
  ms_release_api(NULL);
  return SQLITE_OK;
}

enum { ABSENT = -1, UNUSABLE = -2 };

/*
 * The constraint that gives a hidden column its value, or else why there is none. One with a
 * collation may hold for other values than its own, so it serves only if there is no other. Of
 * equals the last is taken, since SQLite lists the call's own arguments after the WHERE clause.
 */
static int find_argument(sqlite3_index_info *info, int column) {
  int exact = ABSENT, collated = ABSENT;
  for (int i = 0; i < info->nConstraint; i++) {
    const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
    if (constraint->iColumn != column || constraint->op != SQLITE_INDEX_CONSTRAINT_EQ) continue;
    int *found =
        sqlite3_stricmp(sqlite3_vtab_collation(info, i), "BINARY") == 0 ? &exact : &collated;
    if (constraint->usable) *found = i;
    if (*found == ABSENT) *found = UNUSABLE;
  }
  return exact == ABSENT ? collated : exact;
}

static char bound_symbol(int operation) {
  switch (operation) {
  case SQLITE_INDEX_CONSTRAINT_EQ: return '=';
  case SQLITE_INDEX_CONSTRAINT_LT:
  case SQLITE_INDEX_CONSTRAINT_LE: return '<';
  case SQLITE_INDEX_CONSTRAINT_GT:
  case SQLITE_INDEX_CONSTRAINT_GE: return '>';
  default: return 0;
  }
}

/*
 * SQLite checks each row against a < or a >, so those may be taken for <= and >=. An = is ours
 * alone to check: for (row, col) IN (...), hosts up to 3.37 either refuse to do so or forget it.
 */
static int plan_bounds(sqlite3_index_info *info) {
  char *plan = info->idxStr = sqlite3_malloc(2 * info->nConstraint + 1);
  if (!plan) return SQLITE_NOMEM;
  info->needToFreeIdxStr = 1;
  int bounds = 0;
  for (int i = 0; i < info->nConstraint; i++) {
    const struct sqlite3_index_constraint *constraint = &info->aConstraint[i];
    char symbol = bound_symbol(constraint->op);
    if (!constraint->usable || !symbol || constraint->iColumn < 0 || constraint->iColumn > 1)
      continue;
    *plan++ = "rc"[constraint->iColumn];
    *plan++ = symbol;
    info->aConstraintUsage[i].argvIndex = info->idxNum + ++bounds;
    info->aConstraintUsage[i].omit = symbol == '=';
  }
  *plan = 0;
  if (bounds == 0) return SQLITE_OK;
  bounds = ms_min(bounds, BOUNDS_THAT_COUNT);
  info->estimatedCost *= BOUNDED_COST - COST_SAVED_PER_BOUND * bounds;
  /* One bound is taken to leave an eighth of the rows, and each further one half of those. */
  info->estimatedRows = info->estimatedRows / (8 << (bounds - 1)) + 1;
  return SQLITE_OK;
}

static bool is_in_key_order(const sqlite3_index_info *info, const MsTable *definition) {
  for (int i = 0; i < info->nOrderBy; i++) {
    if (info->aOrderBy[i].iColumn != definition->key_first + i || info->aOrderBy[i].desc)
      return false;
  }
  return info->nOrderBy > 0 && info->nOrderBy <= definition->key_count;
}

static int table_best_index(sqlite3_vtab *vtab, sqlite3_index_info *info) {
  const FunctionTable *table = (FunctionTable *)vtab;
  const MsTable *definition = table->definition;
  const int required = table->function->required;
  int given = 0, optional = ABSENT;
  bool lacks_optional = false;
  for (int i = 0; table->function->parameters[i]; i++) {
    const int column = definition->column_count + i, constraint = find_argument(info, column);
    if (constraint == UNUSABLE) return SQLITE_CONSTRAINT; /* so that the join is turned around */
    if (i >= required && constraint != ABSENT) optional = constraint;
    lacks_optional |= i >= required && constraint == ABSENT && info->colUsed >> column & 1;
    if (constraint == ABSENT || given < i) continue;
    info->aConstraintUsage[constraint].argvIndex = ++given;
    info->aConstraintUsage[constraint].omit = 1;
  }
  info->idxNum = given;
  if (given < required) {
    /* No error yet: SQLite asks about each side of an OR without the arguments outside it. */
    info->estimatedCost = COST_OF_NO_PLAN;
    if (optional != ABSENT) {
      info->aConstraintUsage[optional].argvIndex = given + 1; /* a side must use some constraint */
      info->estimatedCost = COST_OF_OR_SIDE;
      info->estimatedRows = ROWS_OF_OR_SIDE;
    }
    return SQLITE_OK;
  }
  info->estimatedRows = definition->rows;
  info->estimatedCost = lacks_optional ? COST_WITHOUT_OPTIONAL : COST_OF_LOADING + definition->rows;
  info->orderByConsumed = is_in_key_order(info, definition);
  return definition->narrows ? plan_bounds(info) : SQLITE_OK;
}

static int table_open(sqlite3_vtab *vtab, sqlite3_vtab_cursor **opened) {
  const FunctionTable *table = (FunctionTable *)vtab;
  FunctionCursor *cursor = sqlite3_malloc(sizeof *cursor);
  if (!cursor) return SQLITE_NOMEM;
  cursor->definition = table->definition;
  cursor->loaded = false;
  cursor->scan.done = true;
  cursor->scan.omitted_word = NULL;
  ms_request_begin(&cursor->scan.request, table->function, table->db, 0, cursor->arguments);
  *opened = &cursor->base;
  return SQLITE_OK;
}

static void end_scan(FunctionCursor *cursor) {
  MsRequest *request = &cursor->scan.request;
  ms_call_end(&request->call);
  while (request->count > 0) sqlite3_value_free(cursor->arguments[--request->count]);
  cursor->loaded = false;
  cursor->scan.done = true;
}

static int table_close(sqlite3_vtab_cursor *base) {
  FunctionTable *table = (FunctionTable *)base->pVtab;
  if (table->latest == (FunctionCursor *)base) table->latest = NULL;
  end_scan((FunctionCursor *)base);
  sqlite3_free(base);
  return SQLITE_OK;
}

static int fail_scan(FunctionCursor *cursor) {
  sqlite3_vtab *vtab = cursor->base.pVtab;
  cursor->scan.done = true;
  sqlite3_free(vtab->zErrMsg);
  return ms_request_error(&cursor->scan.request, &vtab->zErrMsg);
}

/* A bound as it compares with an INTEGER column. Text and BLOBs lie above every number. */
static double value_of_bound(sqlite3_value *value) {
  const int type = sqlite3_value_numeric_type(value);
  if (type == SQLITE_TEXT || type == SQLITE_BLOB) return MS_MAX_CELLS;
  const double bound = sqlite3_value_double(value);
  return bound < -1 ? -1 : bound > MS_MAX_CELLS ? MS_MAX_CELLS : bound;
}

static void apply_bounds(MsScan *scan, const char *plan, sqlite3_value **values) {
  scan->rows = scan->cols = (MsRange){0, MS_MAX_CELLS};
  for (; plan && *plan; plan += 2, values++) {
    MsRange *range = plan[0] == 'r' ? &scan->rows : &scan->cols;
    const double bound = value_of_bound(*values);
    const int whole = (int)bound;
    if (plan[1] != '<') range->first = ms_max(range->first, whole + (whole < bound));
    if (plan[1] != '>') range->last = ms_min(range->last, whole - (whole > bound));
    if (sqlite3_value_type(*values) == SQLITE_NULL) range->last = -1;
  }
}

MS_PRIVATE void ms_scan_first_cell(MsScan *scan, int height, int width) {
  if (scan->rows.last >= height) scan->rows.last = height - 1;
  if (scan->cols.last >= width) scan->cols.last = width - 1;
  scan->done = scan->rows.first > scan->rows.last || scan->cols.first > scan->cols.last;
  scan->row = scan->rows.first;
  scan->col = scan->cols.first;
}

MS_PRIVATE bool ms_scan_next_cell(MsScan *scan) {
  if (++scan->col > scan->cols.last) {
    scan->col = scan->cols.first;
    scan->done = ++scan->row > scan->rows.last;
  }
  return true;
}

MS_PRIVATE bool ms_scan_first_index(MsScan *scan) {
  scan->index = -1;
  return ms_scan_next_index(scan);
}

MS_PRIVATE bool ms_scan_next_index(MsScan *scan) {
  scan->done = ++scan->index == scan->count;
  return true;
}

/* The inner table of a join is scanned many times, and should solve its board only once. */
static bool is_loaded(const FunctionCursor *cursor, int given, sqlite3_value **values) {
  if (!cursor->loaded || given != cursor->scan.request.count) return false;
  for (int i = 0; i < given; i++) {
    if (!ms_is_same_value(cursor->arguments[i], values[i])) return false;
  }
  return true;
}

/* Leaves the scan done if an argument is NULL. */
static int load_arguments(FunctionCursor *cursor, int given, sqlite3_value **values) {
  FunctionTable *table = (FunctionTable *)cursor->base.pVtab;
  const MsTable *definition = cursor->definition;
  MsScan *scan = &cursor->scan;
  MsRequest *request = &scan->request;
  MS_ASSERT(given <= ms_parameter_count(table->function) && given <= MS_MAX_PARAMETERS);
  end_scan(cursor);
  for (; request->count < given; request->count++) {
    cursor->arguments[request->count] = sqlite3_value_dup(values[request->count]);
    if (!cursor->arguments[request->count]) return SQLITE_NOMEM;
  }
  bool has_null = !ms_request_begin(request, table->function, table->db, given, cursor->arguments);
  if (given < table->function->required) {
    const char *name = table->function->parameters[given];
    ms_report(&request->call, MS_INVALID,
              "the %s argument is missing (if it is another table's column, qualify it: t.%s)",
              name, name);
    return fail_scan(cursor);
  }
  if (has_null) return SQLITE_OK;
  scan->state = ms_allocate_zeroed(&request->call, 1, definition->state_size);
  if (!scan->state) return fail_scan(cursor);
  if (definition->has_plain_state && table->latest && is_loaded(table->latest, given, values)) {
    memcpy(scan->state, table->latest->scan.state, definition->state_size);
    scan->omitted = table->latest->scan.omitted;
  } else if (definition->load && !definition->load(scan)) {
    return fail_scan(cursor);
  }
  table->latest = cursor;
  cursor->loaded = definition->load != NULL;
  scan->done = false;
  return SQLITE_OK;
}

static int table_filter(sqlite3_vtab_cursor *base, int given, const char *plan, int count,
                        sqlite3_value **values) {
  (void)count;
  FunctionCursor *cursor = (FunctionCursor *)base;
  cursor->scan.done = false;
  int code = is_loaded(cursor, given, values) ? SQLITE_OK : load_arguments(cursor, given, values);
  if (cursor->scan.done) return code;
  apply_bounds(&cursor->scan, plan, values + given);
  const MsTable *definition = cursor->definition;
  return !definition->start || definition->start(&cursor->scan) ? SQLITE_OK : fail_scan(cursor);
}

static int table_next(sqlite3_vtab_cursor *base) {
  FunctionCursor *cursor = (FunctionCursor *)base;
  MS_ASSERT(!cursor->scan.done);
  return cursor->definition->next(&cursor->scan) ? SQLITE_OK : fail_scan(cursor);
}

static int table_eof(sqlite3_vtab_cursor *base) {
  return ((FunctionCursor *)base)->scan.done;
}

static int table_column(sqlite3_vtab_cursor *base, sqlite3_context *result, int column) {
  FunctionCursor *cursor = (FunctionCursor *)base;
  const MsTable *definition = cursor->definition;
  int argument = column - definition->column_count;
  if (argument < 0) {
    if (definition->prepare && !definition->prepare(&cursor->scan, column))
      return fail_scan(cursor);
    definition->column(&cursor->scan, column, result);
  } else if (argument < cursor->scan.request.count &&
             cursor->scan.request.types[argument] != SQLITE_NULL) {
    sqlite3_result_value(result, cursor->arguments[argument]);
  } else if (cursor->scan.omitted_word) {
    const bool is_first = argument == cursor->scan.request.function->required;
    sqlite3_result_text(result, is_first ? cursor->scan.omitted_word : "", -1, SQLITE_STATIC);
  } else {
    sqlite3_result_int(result, cursor->scan.omitted); /* a key column may not be NULL */
  }
  return SQLITE_OK;
}

MS_PRIVATE const sqlite3_module *ms_table_module(void) {
  static const sqlite3_module module = {
      .xConnect = table_connect,
      .xBestIndex = table_best_index,
      .xDisconnect = table_disconnect,
      .xOpen = table_open,
      .xClose = table_close,
      .xFilter = table_filter,
      .xNext = table_next,
      .xEof = table_eof,
      .xColumn = table_column,
  };
  return &module;
}
