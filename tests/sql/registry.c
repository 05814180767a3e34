#include "sql/registry.h"

/* A replay needs a board that can be exported, so any other sample is passed on as it is. */
static const char *sample_replay(const char *board) {
  return kept(format("(SELECT CASE WHEN NOT ms_valid(b) THEN b ELSE ("
                     "  SELECT printf(replace('Width: %%d/Height: %%d/Mines: %%d/Board:/%%s/"
                     "0 lc (0 0)/0 lr (0 0)/1 rc (16 16)', '/', char(10)),"
                     "    width, height, mines, ms_export(b, 'stars')) FROM ms_stats(b)"
                     ") END FROM (SELECT %s AS b))",
                     board));
}

static const char *sample_argument(const MsFunction *function, int index, int count,
                                   const Samples *samples) {
  const char *name = function->parameters[index];
  if (strstr(function->name, "replay")) return sample_replay(samples->board);
  /* Only one format takes the arguments that come after it. */
  if (strcmp(name, "format") == 0 && count > 2)
    return strstr(function->name, "export") ? "'tatham'" : "'grid'";
  const char *const pairs[][2] = {{"legend", "'E=E M=M *=M .=E'"},
                                  {"board", samples->board},
                                  {"before", samples->board},
                                  {"after", kept(format("replace(%s, 'E', 'W')", samples->board))},
                                  {"data", samples->board},
                                  {"height", samples->side},
                                  {"width", samples->side},
                                  {"mines", samples->mines},
                                  {"start", samples->start},
                                  {"style", samples->style},
                                  {"format", samples->format},
                                  {"action", "'open'"},
                                  {"rules", "'fair'"},
                                  {"method", "'human'"}};
  for (int i = 0; i < COUNT(pairs); i++) {
    if (strcmp(name, pairs[i][0]) == 0) return pairs[i][1];
  }
  return "0";
}

/* A sample call in which the argument at index odd, if there is one, is odd_value instead. */
static const char *call_with(const MsFunction *function, int count, const Samples *samples, int odd,
                             const char *odd_value) {
  const char *arguments = "";
  for (int i = 0; i < count; i++) {
    const char *value = i == odd ? odd_value : sample_argument(function, i, count, samples);
    arguments = kept(format("%s%s%s", arguments, i ? ", " : "", value));
  }
  return kept(
      format(function->aggregate ? "(SELECT %s(%s))" : "%s(%s)", function->name, arguments));
}

const char *sample_call(const MsFunction *function, int count, const Samples *samples) {
  return call_with(function, count, samples, -1, NULL);
}

static const Samples SMALL = {"'EEE/EEM'", "4", "1", "'safe'", "'text'", "'text'"};

TEST(every_function_gives_nothing_for_null) {
  sqlite3 *db = open_db();
  for (int i = 0; ms_function(i) && !ms_function(i)->is_private; i++) {
    const MsFunction *function = ms_function(i);
    int count = ms_parameter_count(function),
        strict = function->takes_null ? function->required : count;
    if (function->aggregate) strict = 1; /* any other NULL makes the row no move */
    for (int null = 0; null < strict; null++) {
      const char *call = call_with(function, count, &SMALL, null, "NULL");
      trying("%s", call);
      CHECK_TEXT(query(db, function->table ? "SELECT count(*) FROM %s" : "SELECT count(%s)", call),
                 "0");
    }
  }
  close_db(db);
}

TEST(every_function_names_itself_when_an_argument_is_wrong) {
  sqlite3 *db = open_db();
  for (int i = 0; ms_function(i) && !ms_function(i)->is_private; i++) {
    const MsFunction *function = ms_function(i);
    int count = ms_parameter_count(function);
    const bool never_fails =
        strcmp(function->name, "ms_valid") == 0 || strcmp(function->name, "ms_detect") == 0;
    for (int wrong = 0; wrong < count && !never_fails; wrong++) {
      const char *call = call_with(function, count, &SMALL, wrong, "'Q'");
      trying("%s", call);
      const char *error = query(db, function->table ? "SELECT * FROM %s" : "SELECT %s", call);
      CHECK_HAS(error, kept(format("error: %s: ", function->name)));
      CHECK_HAS(error, "'Q'");
    }
  }
  close_db(db);
}

TEST(every_function_works_in_an_untrusted_schema) {
  if (!host_has(3031000, "trusted_schema")) return;
  for (int i = 0; ms_function(i) && !ms_function(i)->is_private; i++) {
    const MsFunction *function = ms_function(i);
    if (function->has_side_effects) continue;
    const char *call = sample_call(function, ms_parameter_count(function), &SMALL);
    const char *value = function->table ? kept(format("(SELECT count(*) FROM %s)", call)) : call;
    sqlite3 *db = open_db();
    trying("%s", call);
    CHECK_TEXT(
        query(db,
              "PRAGMA trusted_schema = OFF; CREATE TABLE t(x); CREATE VIEW v(x) AS SELECT %s;"
              "CREATE TRIGGER r AFTER INSERT ON t BEGIN UPDATE t SET x = %s; END;"
              "INSERT INTO t VALUES (NULL); SELECT t.x = v.x FROM t, v",
              value, value),
        "1");
    if (function->scalar) {
      CHECK_TEXT(
          query(db,
                "CREATE TABLE u(x CHECK (%s NOTNULL), y AS (%s)); CREATE INDEX i ON u(x || %s);"
                "INSERT INTO u VALUES (1); SELECT y = v.x FROM u, v",
                call, call, call),
          "1");
    }
    close_db(db);
  }
}
