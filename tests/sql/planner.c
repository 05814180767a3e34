/*
 * Whatever plan SQLite picks, a table-valued function must give what a plain table of the same rows
 * gives. Each random query is run on both.
 *
 *     calls(c0, c1, ...)   sets of arguments, with repeats and a NULL
 *     plain                the function's rows for all of them, hidden columns included
 *     k(x, y, z, w)        values to join to, of every type, in columns of every affinity
 */
#include "sql/registry.h"

enum { QUERIES = 400, MOST_COLUMNS = 48 };

static const Samples CALLS[] = {{"'EEEE/EEEE/EEEM'", "4", "1", "'safe'", "'text'", "'text'"},
                                {"'E1E/E1M/EEE'", "4", "1.0", "'safe'", "'text'", "'text'"},
                                {"'E2M/EME'", "4", "2", "'safe'", "'text'", "'text'"}};

static const char *const VALUES[] = {"0",   "1",     "2",   "3",     "-1",  "1.0",  "1.5",
                                     "0.5", "1e300", "'1'", "'2e0'", "'a'", "NULL", "x'31'"};

#define ANY(array) ((array)[random_below(COUNT(array))])

/* A fault of the host's own. json_each has it too, so that the probe counts no row. */
typedef struct Fault {
  const char *name, *words, *probe;
  int first, last; /* the versions that the manual names */
} Fault;

static const Fault FAULTS[] = {
    {"a LEFT JOIN onto a table-valued function", "LEFT JOIN",
     "SELECT count(*) FROM (SELECT '[]' AS j) LEFT JOIN json_each(j)", 3026, 3030},
    {"a RIGHT JOIN onto a table-valued function", "k RIGHT JOIN",
     "SELECT count(x) FROM (SELECT 1 AS x) RIGHT JOIN json_each('[1]')", 3040, 3041},
};

typedef struct Trial {
  sqlite3 *db;
  const MsFunction *function;
  int parameters, columns;
  const char *names[MOST_COLUMNS]; /* the hidden ones come last */
} Trial;

static const char *join_with(const char *list, const char *joint, const char *item) {
  return kept(format("%s%s%s", list, *list ? joint : "", item));
}

/* The columns of calls as a list. With a prefix, each is compared with its hidden column. */
static const char *for_arguments(const Trial *trial, const char *before, const char *joint) {
  const char *list = "";
  for (int i = 0; i < trial->parameters; i++) {
    const char *hidden = trial->names[trial->columns - trial->parameters + i];
    list = join_with(list, joint,
                     kept(before ? format("%s%s = c.c%d", before, hidden, i) : format("c.c%d", i)));
  }
  return list;
}

static const char *arguments_of(const Trial *trial, const Samples *samples) {
  const char *call = sample_call(trial->function, trial->parameters, samples);
  return strchr(call, '(');
}

static void create_tables(Trial *trial) {
  sqlite3 *db = trial->db;
  const char *name = trial->function->name, *list = "", *parameters = "";
  char *names = kept(format("%s", query(db, "SELECT name FROM pragma_table_xinfo(%Q)", name)));
  for (char *word; (word = strsep(&names, "\n")); list = join_with(list, ", ", word))
    trial->names[trial->columns++] = word;
  for (int i = 0; i < trial->parameters; i++)
    parameters = join_with(parameters, ", ", kept(format("c%d", i)));
  const char *declared = kept(
      format("%s", query(db, "SELECT group_concat(name || ' ' || type) FROM pragma_table_xinfo(%Q)",
                         name)));
  query(db, "CREATE TABLE plain(%s); CREATE TABLE calls(%s)", declared, parameters);
  for (int i = 0; i < COUNT(CALLS); i++) {
    const char *arguments = arguments_of(trial, &CALLS[i]);
    CHECK_TEXT(query(db,
                     "CREATE TABLE plain%d(%s); INSERT INTO plain%d SELECT %s FROM %s%s;"
                     "INSERT INTO plain SELECT * FROM plain%d; INSERT INTO calls VALUES %s, %s",
                     i, declared, i, list, name, arguments, i, arguments, arguments),
               "");
  }
  CHECK_TEXT(query(db, "INSERT INTO calls DEFAULT VALUES; SELECT count(*) > 0 FROM plain"), "1");
  query(db, "CREATE TABLE k(x, y, z INTEGER, w TEXT)");
  for (int i = 0; i < 12; i++) {
    query(db, "INSERT INTO k VALUES (%s, %s, %s, %s)", i < 3 ? "0" : ANY(VALUES),
          i < 3 ? VALUES[i] : ANY(VALUES), ANY(VALUES), ANY(VALUES));
  }
  for (int i = 0; i < 6; i++) {
    const char *column = trial->names[i < 3 ? trial->columns - trial->parameters : i - 3];
    query(db, "INSERT INTO k SELECT %s, %s, %s, %s FROM plain%d LIMIT 1", column, trial->names[1],
          column, column, i % COUNT(CALLS));
  }
}

/* Mostly one of the first two, which bounds and orders are about. None is hidden. */
static const char *any_column(const Trial *trial) {
  return trial->names[random_below(random_below(3) ? 2 : trial->columns - trial->parameters)];
}

static const char *any_operand(bool has_k) {
  static const char *const columns[] = {"k.x", "k.y", "k.z", "k.w"};
  return has_k && random_below(3) ? ANY(columns) : ANY(VALUES);
}

static const char *any_test(const Trial *trial, bool has_k) {
  static const char *const operators[] = {"=", "=", "=", "<", "<=", ">", ">=", "IS", "<>"};
  const char *a = any_column(trial), *x = any_operand(has_k), *y = any_operand(has_k);
  const char *first = random_below(4) ? trial->names[0] : a;
  const char *second = random_below(4) ? trial->names[1] : any_column(trial);
  /* Before 3.32, an order of pairs beside an IN of pairs is the error "row value misused". */
  const char *order = sqlite3_libversion_number() < 3032000 ? "=" : ANY(operators);
  switch (random_below(10)) {
  case 0: return kept(format("t.%s IN (%s, %s, 1)", a, x, y));
  case 1: return kept(format("t.%s IN (SELECT %c FROM k)", a, "xyzw"[random_below(4)]));
  case 2: return kept(format("(t.%s, t.%s) IN (SELECT x, y FROM k)", first, second));
  case 3: return kept(format("(t.%s, t.%s) %s (%s, %s)", first, second, order, x, y));
  case 4: return kept(format("t.%s BETWEEN %s AND %s", a, x, y));
  case 5: return kept(format("t.%s = %s AND t.%s = %s", first, x, second, y));
  default: return kept(format("t.%s %s %s", a, ANY(operators), x));
  }
}

static const char *any_condition(const Trial *trial, bool has_k) {
  const char *condition = any_test(trial, has_k);
  for (int more = random_below(4) - 1; more > 0; more--) {
    const char *joint = random_below(2) ? "AND" : "OR";
    condition = kept(format("(%s %s %s)", condition, joint, any_test(trial, has_k)));
  }
  return condition;
}

static const char *any_join(bool may_turn) {
  static const char *const joins[] = {"JOIN",      "JOIN",       "CROSS JOIN",
                                      "LEFT JOIN", "RIGHT JOIN", "FULL JOIN"};
  return joins[random_below(may_turn && sqlite3_libversion_number() >= 3039000 ? 6 : 4)];
}

/* What follows FROM, for the function and for the plain table. */
static void any_source(const Trial *trial, const char *sources[2]) {
  const int call = random_below(COUNT(CALLS)), shape = random_below(7);
  const char *name = trial->function->name, *join = any_join(shape == 1 || shape == 2);
  const char *on = any_condition(trial, shape == 1 || shape == 2 || shape == 3);
  const char *given = for_arguments(trial, "t.", " AND ");
  const char *hidden = trial->names[trial->columns - trial->parameters];
  for (int is_plain = 0; is_plain < 2; is_plain++) {
    const char *one = kept(is_plain ? format("plain%d t", call)
                                    : format("%s%s t", name, arguments_of(trial, &CALLS[call])));
    const char *all = is_plain ? "plain" : name;
    const char *each = is_plain
                           ? kept(format("plain t ON %s AND", given))
                           : kept(format("%s(%s) t ON", name, for_arguments(trial, NULL, ",")));
    char *source;
    switch (shape) {
    case 0: source = format("%s WHERE %s", one, on); break;
    case 1: source = format("k %s %s ON %s", join, one, on); break;
    case 2: source = format("%s %s k ON %s", one, join, on); break;
    case 3: source = format("k %s %s ON t.%s = k.x AND %s", join, one, hidden, on); break;
    case 4: source = format("calls c %s %s %s", join, each, on); break;
    case 5: source = format("calls c %s %s t ON %s AND %s", join, all, given, on); break;
    default:
      source = format("calls c JOIN %s 1 %s k ON k.x = t.%s WHERE %s", each, join, hidden, on);
    }
    sources[is_plain] = kept(source);
  }
}

static int compare_lines(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static const char *sorted_lines(const char *output) {
  char *text = kept(format("%s", output)), *sorted;
  char **lines = must_allocate((strlen(text) + 1) * sizeof *lines);
  size_t count = 0, size;
  while (text) lines[count++] = strsep(&text, "\n");
  qsort(lines, count, sizeof *lines, compare_lines);
  FILE *stream = open_memstream(&sorted, &size);
  for (size_t i = 0; i < count; i++) fprintf(stream, "%s\n", lines[i]);
  fclose(stream);
  free(lines);
  return kept(sorted);
}

static void compare_a_query(const Trial *trial, const bool *has_fault) {
  const char *sources[2], *results[2], *a = any_column(trial), *b = any_column(trial);
  any_source(trial, sources);
  for (int i = 0; i < COUNT(FAULTS); i++) {
    if (has_fault[i] && strstr(sources[0], FAULTS[i].words)) return;
  }
  const char *const endings[] = {"", "", kept(format("GROUP BY t.%s, t.%s", a, b)),
                                 kept(format("ORDER BY t.%s, t.%s", a, b)),
                                 kept(format("ORDER BY t.%s DESC, t.%s LIMIT 5 OFFSET 1", a, b))};
  const char *ending = ANY(endings), *distinct = random_below(4) ? "" : "DISTINCT";
  for (int i = 0; i < 2; i++) {
    const char *sql = kept(format("SELECT %s t.%s, t.%s%s FROM %s %s", distinct, a, b,
                                  *ending == 'G' ? ", count(*)" : "", sources[i], ending));
    if (i == 0) trying("%s", sql);
    results[i] = kept(format("%s", query(trial->db, "%s", sql)));
    if (*ending != 'O') results[i] = sorted_lines(results[i]);
  }
  CHECK_INT(query_code(), SQLITE_OK);
  CHECK_TEXT(results[0], results[1]);
}

TEST(every_table_gives_what_a_plain_table_gives) {
  bool has_fault[COUNT(FAULTS)];
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(FAULTS); i++) {
    const int version = sqlite3_libversion_number() / 1000;
    has_fault[i] = strcmp(query(db, "%s", FAULTS[i].probe), "0") == 0;
    trying("%s", FAULTS[i].name);
    CHECK(!has_fault[i] || (version >= FAULTS[i].first && version <= FAULTS[i].last));
  }
  close_db(db);
  for (int i = 0; ms_function(i); i++) {
    if (!ms_function(i)->table) continue;
    Trial trial = {open_db(), ms_function(i), .parameters = ms_parameter_count(ms_function(i))};
    begin_case(kept(format("the planner on %s", trial.function->name)));
    create_tables(&trial);
    for (int n = 0; n < QUERIES; n++) compare_a_query(&trial, has_fault);
    close_db(trial.db);
  }
  for (int i = 0; i < COUNT(FAULTS); i++) {
    if (!has_fault[i]) continue;
    begin_case(FAULTS[i].name);
    skip(kept(format("SQLite %s gets it wrong with json_each too", sqlite3_libversion())));
  }
}
