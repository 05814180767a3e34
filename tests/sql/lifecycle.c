/* Interrupts, threads, and loading and closing in awkward orders. */
#include <pthread.h>

#include "sql/registry.h"

static void interrupt_and_pass(sqlite3_context *context, int count, sqlite3_value **values) {
  (void)count;
  sqlite3_interrupt(sqlite3_context_db_handle(context));
  sqlite3_result_value(context, values[0]);
}

/* SQLite notices an interrupt too, but not between a function and the one around it. */
static void witness(sqlite3_context *context, int count, sqlite3_value **values) {
  (void)count, (void)values;
  *(bool *)sqlite3_user_data(context) = true;
}

static const char *interrupted_call(sqlite3 *db, const MsFunction *function, const char *board,
                                    const char *mines) {
  const Samples samples = {kept(format("interrupt((SELECT %s FROM t))", board)),
                           "interrupt(3000)",
                           mines,
                           "'safe'",
                           "'text'",
                           "'text'"};
  return query(db, function->table ? "SELECT witness() FROM %s" : "SELECT witness(%s)",
               sample_call(function, function->required, &samples));
}

TEST(every_function_stops_on_an_interrupt) {
  bool finished = false;
  sqlite3 *db = open_db();
  sqlite3_create_function(db, "interrupt", 1, SQLITE_UTF8, NULL, interrupt_and_pass, NULL, NULL);
  sqlite3_create_function(db, "witness", -1, SQLITE_UTF8, &finished, witness, NULL, NULL);
  query(db,
        "CREATE TABLE t AS SELECT 'E' || substr(%Q, 2) AS large, %Q AS hard, ms_new(30, 30, 186, "
        "1) AS mined",
        kept(grid_filled(1500, 1500, 'e').text), kept(grid_lattice(61).text));
  for (int i = 0; ms_function(i); i++) {
    const MsFunction *function = ms_function(i);
    if (function->required == 0 || function->is_private) continue;
    begin_case(kept(format("an interrupt stops %s", function->name)));
    finished = false;
    interrupted_call(db, function, "large", "4000000");
    CHECK_INT(query_code(), SQLITE_INTERRUPT);
    CHECK(!finished);
    CHECK_TEXT(query(db, "SELECT ms_valid(large) FROM t"), "1");
  }
  begin_case("an interrupt stops the solver at work");
  int solvers = 0; /* known by their limit */
  for (int i = 0; ms_function(i); i++) {
    const MsFunction *function = ms_function(i);
    const Samples too_large = {"ms_new(300, 300, 0, 0)", "1", "0", "", "", "'text'"};
    const char *call = sample_call(function, function->required, &too_large);
    if (!strstr(query(db, function->table ? "SELECT count(*) FROM %s" : "SELECT typeof(%s)", call),
                "65,536")) {
      continue;
    }
    solvers++;
    finished = false;
    const bool counts_clicks = strstr("ms_fewest_clicks ms_shortest_game", function->name);
    interrupted_call(db, function, counts_clicks ? "mined" : "hard",
                     "(SELECT mines FROM t, ms_stats(hard))");
    CHECK_INT(query_code(), SQLITE_INTERRUPT);
    CHECK(!finished);
  }
  CHECK(solvers >= 4);
  close_db(db);
}

static int keep_text(void *text, int columns, char **values, char **names) {
  (void)columns, (void)names;
  snprintf(text, 100, "%s", values[0]);
  return 0;
}

static void *play_on_own_connections(void *answer) {
  for (int round = 0; round < 10; round++) {
    sqlite3 *db = open_db();
    sqlite3_exec(db,
                 "SELECT count(*) || ' ' || ms_3bv(b) || ' ' || ms_status(ms_autoplay(b)) || ' ' ||"
                 "  length(ms_render(ms_update(b, 3, 3)))"
                 "FROM (SELECT ms_new(16, 16, 40, 7, 3, 3) AS b), ms_revealed(lower(b), 3, 3)",
                 keep_text, answer, NULL);
    close_db(db);
  }
  return NULL;
}

TEST(many_connections_on_many_threads) {
  pthread_t threads[8];
  char answers[COUNT(threads)][100] = {{0}}, alone[100] = "";
  for (int i = 0; i < COUNT(threads); i++) {
    pthread_create(&threads[i], NULL, play_on_own_connections, answers[i]);
  }
  for (int i = 0; i < COUNT(threads); i++) pthread_join(threads[i], NULL);
  play_on_own_connections(alone);
  CHECK(*alone != 0);
  for (int i = 0; i < COUNT(threads); i++) CHECK_TEXT(answers[i], alone);
}

TEST(loading_twice) {
  sqlite3 *db = open_db();
  const char *sql = "SELECT ms_update('EM', 0, 0), cell FROM ms_revealed('EM', 0, 0)";
  CHECK_TEXT(query(db, sql), "1M|1");
  CHECK_INT(load_extension(db), SQLITE_OK);
  CHECK_TEXT(query(db, "SELECT col, load_extension(%Q) FROM ms_revealed('EE', 0, 0)",
                   getenv("MS_EXTENSION")),
             "0|\n1|");
  CHECK_TEXT(query(db, sql), "1M|1");
  close_db(db);
}

TEST(closing_one_of_two_connections) {
  sqlite3 *first = open_db(), *second = open_db();
  CHECK_TEXT(query(first, "SELECT count(*) FROM ms_revealed('EE', 0, 0)"), "2");
  close_db(first);
  CHECK_TEXT(query(second, "SELECT count(*) FROM ms_revealed('EE', 0, 0)"), "2");
  close_db(second);
}

TEST(abandoning_a_cursor_halfway) {
  sqlite3_int64 before = sqlite3_memory_used();
  sqlite3 *db = open_db();
  sqlite3_stmt *scan;
  sqlite3_prepare_v2(db, "SELECT step FROM ms_revealed(ms_new(300, 300, 0, 0), 150, 150)", -1,
                     &scan, NULL);
  for (int round = 0; round < 2; round++) {
    sqlite3_reset(scan);
    for (int i = 0; i < 5000; i++) sqlite3_step(scan);
    CHECK_INT(sqlite3_column_int(scan, 0), 4999);
  }
  sqlite3_close_v2(db);
  sqlite3_finalize(scan);
  CHECK_INT(sqlite3_memory_used(), before);
}
