/* ms_setup(): on a new database, on one that has lost its rows, and on those of earlier formats. */
#include <sys/wait.h>
#include <unistd.h>

#include "sql/games.h"

/* Databases that releases wrote. Their own triggers still play games. */
static const struct {
  const char *path, *format;
} FIXTURES[] = {{"tests/sql/stored/version1.sql", "1"},
                {"tests/sql/stored/version2.sql", "2"},
                {"tests/sql/stored/version2_renewed.sql", "2"}};

/* A test whose body runs as one case for each of them. */
#define TEST_EACH_FIXTURE(name)                                                                    \
  static void name##_on(int fixture);                                                              \
  TEST(name) {                                                                                     \
    for (int i = 0; i < COUNT(FIXTURES); i++) {                                                    \
      begin_case(kept(format(__FILE__ ": " #name ", %s", strrchr(FIXTURES[i].path, '/') + 1)));    \
      name##_on(i);                                                                                \
    }                                                                                              \
  }                                                                                                \
  static void name##_on(int fixture)

#define SCHEMA "SELECT name, sql FROM sqlite_master; SELECT * FROM ms_format"

static const char *schema(sqlite3 *db) {
  return kept(format("%s", query(db, SCHEMA)));
}

TEST(a_newer_format_is_refused_and_left_alone) {
  sqlite3 *db = open_db();
  query(db, "CREATE TABLE ms_format(version); INSERT INTO ms_format VALUES (4)");
  const char *before = schema(db);
  CHECK_HAS(query(db, "SELECT ms_setup()"), "newer format");
  CHECK(sqlite3_get_autocommit(db));
  CHECK_TEXT(schema(db), before);
  close_db(db);
}

TEST(a_lock_leaves_no_transaction_and_stops_only_a_real_change) {
  const char *path = scratch_path("locked.db");
  sqlite3 *db = open_file(path), *writer = open_file(path);
  query(writer, "CREATE TABLE other(a); BEGIN IMMEDIATE");
  CHECK_HAS(query(db, "SELECT ms_setup()"), "locked");
  CHECK_INT(query_code(), SQLITE_BUSY);
  CHECK(sqlite3_get_autocommit(db));
  query(writer, "COMMIT");
  CHECK_HAS(query(db, "INSERT INTO other SELECT ms_setup()"), "another statement");
  CHECK_TEXT(query(db, "SELECT ms_setup()"), "3");
  CHECK_TEXT(query(writer, "BEGIN IMMEDIATE"), "");
  CHECK_TEXT(query(db, "SELECT ms_setup()"), "3");
  CHECK(sqlite3_get_autocommit(db));
  close_db(writer);
  close_db(db);
  CHECK_TEXT(run_shell(kept(format("-readonly %s", path)), "SELECT ms_setup();"), "3\n");
}

TEST(the_schema_is_sent_without_comments) {
  enum { ENABLE_COMMENTS = 1022 }; /* a host before 3.49 refuses this, and has nothing to switch */
  sqlite3 *db = open_db();
  sqlite3_db_config(db, ENABLE_COMMENTS, 0, NULL);
  CHECK_TEXT(query(db, "SELECT ms_setup(); SELECT name FROM sqlite_master WHERE instr(sql, '--')"),
             "3");
  close_db(db);
}

/* Plays a new game past a checkpoint, and takes a move back. */
static void check_plays(sqlite3 *db) {
  CHECK_TEXT(query(db,
                   "INSERT INTO ms_games(player, board) VALUES ('new', 'EME');" COUNT_TO
                   "INSERT INTO ms_moves(game_id, action, row, col) SELECT id, 'flag', 0, 1 FROM "
                   "n, ms_games WHERE player = 'new';"
                   "DELETE FROM ms_moves WHERE seq = 30; SELECT view, undos, "
                   "(SELECT count(*) FROM ms_game_history WHERE game_id = id) FROM ms_game_state "
                   "WHERE player = 'new'",
                   30),
             "?F?|1|30");
}

TEST(the_schema_needs_no_rows) {
  static const char *const orders[] = {"name", "rowid",
                                       "name <> 'ms_deleted_games', name <> 'ms_games'"};
  for (int i = 0; i < 2 * COUNT(orders); i++) {
    sqlite3 *db = open_games(":memory:"), *copy = open_db();
    trying("by %s", orders[i / 2]);
    check_plays(db);
    CHECK_TEXT(query(copy, "%s",
                     kept(format("%s", query(db, "SELECT sql || ';' FROM sqlite_master WHERE name "
                                                 "LIKE 'ms%%' ORDER BY rowid")))),
               "");
    const char *deletes = kept(format(
        "%s", query(db,
                    "SELECT 'DELETE FROM ' || name || ';' FROM sqlite_master WHERE type = 'table' "
                    "ORDER BY name = 'sqlite_sequence', %s",
                    orders[i / 2])));
    CHECK_TEXT(query(db, "%s", deletes), "");
    for (int k = 0; k < 2; k++) {
      sqlite3 *empty = k ? db : copy;
      if (i % 2) CHECK_TEXT(query(empty, "SELECT ms_setup(); SELECT * FROM ms_format"), "3\n3");
      check_plays(empty);
      CHECK_TEXT(query(empty, "DELETE FROM ms_games; SELECT ms_setup()"), "3");
      close_db(empty);
    }
  }
}

/* More games of every kind, some longer than the way between two checkpoints. */
static sqlite3 *open_old_games(const char *path, int fixture, int games) {
  sqlite3 *db = open_file(path);
  CHECK_TEXT(query(db, "PRAGMA synchronous = OFF; %s", read_file(FIXTURES[fixture].path)), "");
  CHECK_TEXT(
      query(db,
            "BEGIN;" COUNT_TO
            "INSERT INTO ms_games(id, height, width, mines, seed, start_row, start_col, board)"
            "SELECT 100 + i, 9, 9, 10, i, nullif(i %% 2, 0), nullif(i %% 2, 0),"
            "  CASE i %% 3 WHEN 0 THEN ms_new(9, 9, 10, i) END FROM n",
            games),
      "");
  for (int id = 1; id <= games; id++) {
    /* Moves after the end are refused, which does no harm. */
    for (int move = 0, moves = id % 7 * 20; move < moves; move++) {
      query(db, "INSERT " MOVE "(%d, %Q, %d, %d)", 100 + id,
            move % 16 == 0 ? "open"
            : move % 3     ? "flag"
                           : "chord",
            random_below(9), random_below(9));
    }
  }
  CHECK_TEXT(query(db, "COMMIT"), "");
  return db;
}

#define SHAPE                                                                                      \
  "SELECT m.type, m.name, CASE m.type WHEN 'table' THEN c.name || c.type || c.pk || "              \
  "(c.dflt_value IS NULL) ELSE sql END "                                                           \
  "FROM sqlite_master m LEFT JOIN pragma_table_info(CASE m.type WHEN 'table' THEN m.name ELSE '' " \
  "END) c "                                                                                        \
  "WHERE m.name <> 'ms_format' ORDER BY m.name, c.cid"

TEST_EACH_FIXTURE(an_upgrade_changes_no_public_row_and_gives_the_schema_of_a_new_database) {
  sqlite3 *db = open_old_games(":memory:", fixture, 60), *fresh = open_games(":memory:");
  const char *before = public_rows(db);
  const char *finished = kept(format(
      "%s",
      query(db,
            "SELECT id, finished_at, ifnull(finished_at - started_at, 0), moves, ms_3bv(solution), "
            "ms_3bv_solved(solution), 'classic', NULL, NULL FROM ms_game_state WHERE status <> "
            "'playing'")));
  CHECK_TEXT(query(db, "SELECT max(moves) > 48, sum(status = 'lost') > 9 FROM ms_game_state"),
             "1|1");
  CHECK_TEXT(query(db, "SELECT ms_setup(); SELECT * FROM ms_format"), "3\n3");
  CHECK_TEXT(public_rows(db), before);
  CHECK_TEXT(query(db, "SELECT game_id, finished_at, duration_ms, moves, bbbv, bbbv_solved, rules, "
                       "undos, bbbv_given FROM ms_results"),
             finished);
  CHECK_TEXT(query(db, "SELECT DISTINCT rules, undos FROM ms_game_state"), "classic|0");
  const char *shape = kept(format("%s", query(fresh, SHAPE)));
  CHECK_HAS(shape, "bbbv_givenINTEGER");
  CHECK_TEXT(query(db, SHAPE), shape);
  close_db(fresh);
  close_db(db);
}

TEST_EACH_FIXTURE(an_upgrade_keeps_an_apps_own_schema) {
  sqlite3 *db = open_old_games(":memory:", fixture, 1);
  CHECK_TEXT(
      query(db,
            "ALTER TABLE ms_games ADD note DEFAULT 'kept'; ALTER TABLE ms_moves ADD device; CREATE "
            "INDEX by_note ON ms_games(note);"
            "CREATE TABLE log(what); CREATE VIEW mine AS SELECT * FROM ms_game_state;"
            "CREATE TRIGGER a AFTER INSERT ON ms_moves BEGIN INSERT INTO log VALUES ('a'); END;"
            "CREATE TRIGGER b AFTER INSERT ON ms_moves BEGIN INSERT INTO log SELECT moves FROM "
            "mine WHERE id = 999; END;"
            "CREATE TRIGGER c INSTEAD OF INSERT ON ms_game_state BEGIN INSERT INTO log VALUES "
            "('c'); END;"
            "CREATE TEMP TRIGGER d INSTEAD OF INSERT ON ms_game_history BEGIN INSERT INTO log "
            "VALUES ('d'); END;"
            "SELECT ms_setup(); INSERT INTO ms_games(id, board) VALUES (999, 'EM'); INSERT " MOVE
            "(999, 'open', 0, 0);"
            "INSERT INTO ms_game_state(id) VALUES (1); INSERT INTO ms_game_history(seq) VALUES (1);"
            "SELECT group_concat(what, '') FROM log; SELECT DISTINCT note, rules FROM ms_games "
            "INDEXED BY by_note WHERE note > ''"),
      "3\n0acd\nkept|classic");
  close_db(db);
}

static void check_still_old(sqlite3 *db, const char *old_schema, const char *old_rows) {
  CHECK(sqlite3_get_autocommit(db));
  CHECK_TEXT(schema(db), old_schema);
  CHECK_TEXT(public_rows(db), old_rows);
}

static int interrupt(void *db) {
  sqlite3_interrupt(db);
  return 0;
}

TEST_EACH_FIXTURE(an_upgrade_that_meets_a_name_of_the_apps_says_so_and_changes_nothing) {
  const char *const clashes[][2] = {
      {"ALTER TABLE ms_games ADD Rules", "rules"},
      {fixture ? "ALTER TABLE ms_results ADD undos" : "CREATE TABLE ms_results(a)",
       fixture ? "undos" : "ms_results"},
      {fixture < 2 ? "CREATE TABLE ms_steps(game_id, seq)"
                   : "ALTER TABLE ms_results ADD bbbv_given",
       fixture < 2 ? "ms_steps" : "bbbv_given"}};
  for (int i = 0; i < COUNT(clashes); i++) {
    sqlite3 *db = open_old_games(":memory:", fixture, 1);
    CHECK_TEXT(query(db, "%s", clashes[i][0]), "");
    const char *old_schema = schema(db), *old_rows = public_rows(db);
    const char *message = query(db, "SELECT ms_setup()");
    CHECK_HAS(message, "your own schema");
    CHECK_HAS(message, clashes[i][1]);
    check_still_old(db, old_schema, old_rows);
    close_db(db);
  }
}

TEST_EACH_FIXTURE(an_upgrade_that_would_break_a_view_or_a_trigger_changes_nothing) {
  static const char *const fragile[][2] = {
      {"CREATE TABLE t(game, rules); CREATE VIEW v AS SELECT rules FROM t JOIN ms_games ON id = "
       "game",
       "ambiguous"},
      {"CREATE TABLE t AS SELECT * FROM ms_games; CREATE TRIGGER v BEFORE DELETE ON ms_games BEGIN "
       "INSERT INTO t SELECT * FROM ms_games WHERE id = OLD.id; END",
       "values"}};
  for (int i = 0; i < COUNT(fragile); i++) {
    sqlite3 *db = open_old_games(":memory:", fixture, 1);
    CHECK_TEXT(query(db, "CREATE VIEW broken AS SELECT no_such_function(); %s", fragile[i][0]), "");
    const char *old_schema = schema(db), *old_rows = public_rows(db);
    CHECK_HAS(query(db, "SELECT ms_setup()"), fragile[i][1]);
    check_still_old(db, old_schema, old_rows);
    CHECK_TEXT(query(db, "DROP %s v; SELECT ms_setup()", i ? "TRIGGER" : "VIEW"), "3");
    close_db(db);
  }
}

TEST_EACH_FIXTURE(an_upgrade_that_cannot_be_made_now_gives_the_old_number) {
  const char *path = scratch_path("blocked.db"), *old = FIXTURES[fixture].format;
  sqlite3 *db = open_old_games(path, fixture, 6), *other = open_file(path);
  const char *old_schema = schema(db), *old_rows = public_rows(db);
  static const char *const locks[] = {"BEGIN IMMEDIATE", "BEGIN; SELECT * FROM ms_games"};
  for (int i = 0; i < COUNT(locks); i++) {
    query(other, "%s", locks[i]);
    CHECK_TEXT(query(db, "SELECT ms_setup()"), old);
    query(other, "COMMIT");
    check_still_old(db, old_schema, old_rows);
  }
  CHECK_TEXT(run_shell(kept(format("-readonly %s", path)), "SELECT ms_setup();"),
             kept(format("%s\n", old)));
  CHECK_TEXT(
      query(db,
            "PRAGMA query_only = ON; BEGIN; SELECT ms_setup(); COMMIT; PRAGMA query_only = OFF"),
      old);
  CHECK_TEXT(query(db, "SELECT ms_setup() FROM ms_games LIMIT 1"), old);
  sqlite3_stmt *reader;
  sqlite3_prepare_v2(db, "SELECT * FROM ms_game_history", -1, &reader, NULL);
  CHECK_INT(sqlite3_step(reader), SQLITE_ROW);
  CHECK_TEXT(query(db, "SELECT ms_setup()"), old);
  CHECK_INT(sqlite3_step(reader), SQLITE_ROW);
  sqlite3_finalize(reader);
  CHECK_TEXT(query(db, "BEGIN; SELECT ms_setup(); ROLLBACK"), "3");
  check_still_old(db, old_schema, old_rows);
  close_db(other);
  close_db(db);
}

TEST_EACH_FIXTURE(an_upgrade_that_is_interrupted_or_finds_the_disk_full_changes_nothing) {
  sqlite3 *db = open_old_games(scratch_path("interrupted.db"), fixture, 6);
  const char *old_schema = schema(db), *old_rows = public_rows(db);
  for (int steps = 50; steps < 5000; steps += steps / 8) {
    trying("an interrupt after %d steps", steps);
    sqlite3_progress_handler(db, steps, interrupt, db);
    query(db, "SELECT ms_setup()");
    sqlite3_progress_handler(db, 0, NULL, NULL);
    if (steps > 200 && query_code() == SQLITE_OK) break;
    CHECK_INT(query_code(), SQLITE_INTERRUPT);
    check_still_old(db, old_schema, old_rows);
  }
  close_db(db);

  if (fixture == 2) return; /* its upgrade takes no more room than it frees */
  db = open_old_games(":memory:", fixture, 40);
  old_rows = public_rows(db);
  query(db, "PRAGMA max_page_count = 1");
  CHECK_HAS(query(db, "SELECT ms_setup()"), "full");
  check_still_old(db, old_schema, old_rows);
  close_db(db);
}

static sqlite3 *open_old_game_with_a_trigger(int fixture) {
  sqlite3 *db = open_old_games(":memory:", fixture, 1);
  query(db, "CREATE TRIGGER mine INSTEAD OF DELETE ON ms_game_state BEGIN SELECT 1; END");
  return db;
}

/* There are too many allocations to try each. */
TEST_EACH_FIXTURE(an_upgrade_is_all_or_nothing_at_each_allocation) {
  if (!host_has(3040000, "a statement that runs after a failed allocation")) return;
  const int stride = getenv("MS_THOROUGH") ? 5 : 97;
  sqlite3 *db = open_old_game_with_a_trigger(fixture);
  const char *old_schema = schema(db), *old_rows = public_rows(db);
  int n = 1;
  for (bool has_failed = true; has_failed; n += stride) {
    trying("allocation %d", n);
    fail_allocation(n);
    query(db, "SELECT ms_setup()");
    const int code = query_code();
    has_failed = fail_allocation(0);
    if (!CHECK(sqlite3_get_autocommit(db))) break;
    /* SQLite can do without some allocations, and makes some after the commit. */
    if (strcmp(query(db, "SELECT version FROM ms_format"), "3") == 0) {
      CHECK_TEXT(public_rows(db), old_rows);
      CHECK_TEXT(query(db, "SELECT type FROM sqlite_master WHERE name = 'mine'"), "trigger");
      close_db(db);
      db = open_old_game_with_a_trigger(fixture);
      old_rows = public_rows(db);
    } else if (!CHECK(code != SQLITE_OK) || !CHECK_TEXT(query(db, SCHEMA), old_schema)) {
      break;
    }
  }
  CHECK(n > 1000);
  CHECK_TEXT(public_rows(db), old_rows);
  close_db(db);
}

TEST_EACH_FIXTURE(an_upgrade_that_is_killed_changes_nothing) {
  const char *path = scratch_path("killed-upgrade.db");
  sqlite3 *db = open_old_games(path, fixture, 20);
  const char *old_schema = schema(db), *old_rows = public_rows(db);
  close_db(db);
  for (int writes = 1; writes < (fixture ? 60 : 200); writes *= 3) {
    pid_t child = fork();
    if (child == 0) {
      db = open_file(path);
      die_at_write(db, &writes);
      query(db, "PRAGMA synchronous = OFF; PRAGMA cache_size = 1; SELECT ms_setup()");
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK(WIFSIGNALED(status));
    db = open_file(path);
    check_still_old(db, old_schema, old_rows);
    close_db(db);
  }
}
