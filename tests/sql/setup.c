/* Setting stored games up, by game.sql or ms_setup(), and the upgrade from format 1. */
#include <sys/wait.h>
#include <unistd.h>

#include "sql/games.h"

static const char *set_up_sql(int games_format) {
  return games_format == 1 ? read_file("sql/game.sql") : "SELECT ms_setup()";
}

#define SCHEMA "SELECT name, sql FROM sqlite_master; SELECT * FROM ms_format"

static const char *schema(sqlite3 *db) {
  return kept(format("%s", query(db, SCHEMA)));
}

TEST_IN_BOTH_FORMATS(a_newer_format_is_refused_and_left_alone) {
  sqlite3 *db = open_db();
  query(db, "CREATE TABLE ms_format(version); INSERT INTO ms_format VALUES (%d)", games_format + 1);
  const char *before = schema(db);
  CHECK_HAS(query(db, "%s", set_up_sql(games_format)), "newer format");
  CHECK(sqlite3_get_autocommit(db));
  CHECK_TEXT(schema(db), before);
  close_db(db);
}

TEST(a_shell_that_runs_on_after_the_refusal_changes_nothing) {
  const char *path = scratch_path("refused.db");
  sqlite3 *db = open_games(path, 2);
  const char *before = schema(db);
  CHECK_HAS(run_shell(path, ".read sql/game.sql\n"), "newer format");
  CHECK_TEXT(schema(db), before);
  close_db(db);
}

TEST_IN_BOTH_FORMATS(a_lock_leaves_no_transaction_and_stops_only_a_real_change) {
  const char *path = scratch_path("locked.db"), *sql = set_up_sql(games_format);
  sqlite3 *db = open_file(path), *writer = open_file(path);
  query(writer, "CREATE TABLE other(a); BEGIN IMMEDIATE");
  CHECK_HAS(query(db, "%s", sql), "locked");
  CHECK_INT(query_code(), SQLITE_BUSY);
  CHECK(sqlite3_get_autocommit(db));
  query(writer, "COMMIT");
  set_up_games(db, games_format);
  CHECK_TEXT(query(writer, "BEGIN IMMEDIATE"), "");
  set_up_games(db, games_format);
  CHECK(sqlite3_get_autocommit(db));
  close_db(writer);
  close_db(db);
}

TEST_IN_BOTH_FORMATS(a_read_only_database_that_is_set_up_needs_nothing) {
  const char *path = scratch_path("read-only.db");
  close_db(open_games(path, games_format));
  const char *script =
      kept(format("%s;\nSELECT count(*) FROM ms_game_state;", set_up_sql(games_format)));
  CHECK_TEXT(run_shell(kept(format("-readonly %s", path)), script),
             games_format == 1 ? "0\n" : "2\n0\n");
}

/* Games of every kind in format 1, some longer than the way between two checkpoints. */
static sqlite3 *open_old_games(const char *path, int games) {
  sqlite3 *db = open_games(path, 1);
  CHECK_TEXT(query(db,
                   "PRAGMA synchronous = OFF; BEGIN;" COUNT_TO
                   "INSERT INTO ms_games(height, width, mines, seed, start_row, start_col, board)"
                   "SELECT 9, 9, 10, i, nullif(i %% 2, 0), nullif(i %% 2, 0),"
                   "  CASE i %% 3 WHEN 0 THEN ms_new(9, 9, 10, i) END FROM n",
                   games),
             "");
  for (int id = 1; id <= games; id++) {
    /* Moves after the end are refused, which does no harm. */
    for (int move = 0, moves = id % 7 * 20; move < moves; move++) {
      query(db, "INSERT " MOVE "(%d, %Q, %d, %d)", id,
            move % 16 == 0 ? "open"
            : move % 3     ? "flag"
                           : "chord",
            random_below(9), random_below(9));
    }
  }
  CHECK_TEXT(query(db, "COMMIT"), "");
  return db;
}

TEST(an_upgrade_changes_no_public_row) {
  sqlite3 *db = open_old_games(":memory:", 60);
  const char *before = public_rows(db);
  const char *finished = kept(format(
      "%s", query(db, "SELECT id, status, finished_at, ifnull(finished_at - started_at, 0), moves, "
                      "ms_3bv(solution), "
                      "ms_3bv_solved(solution) FROM ms_game_state WHERE status <> 'playing'")));
  CHECK_HAS(finished, "lost");
  CHECK_TEXT(query(db, "SELECT max(moves) > 100 FROM ms_game_state"), "1");
  set_up_games(db, 2);
  CHECK_TEXT(public_rows(db), before);
  CHECK_TEXT(query(db, "SELECT game_id, outcome, finished_at, duration_ms, moves, bbbv, "
                       "bbbv_solved FROM ms_results"),
             finished);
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

TEST(an_upgrade_that_is_blocked_or_interrupted_or_finds_the_disk_full_changes_nothing) {
  const char *path = scratch_path("blocked.db");
  sqlite3 *db = open_old_games(path, 6), *other = open_file(path);
  const char *old_schema = schema(db), *old_rows = public_rows(db);
  static const char *const locks[] = {"BEGIN IMMEDIATE", "BEGIN; SELECT * FROM ms_games"};
  for (int i = 0; i < COUNT(locks); i++) {
    query(other, "%s", locks[i]);
    CHECK_HAS(query(db, "SELECT ms_setup()"), "locked");
    query(other, "COMMIT");
    check_still_old(db, old_schema, old_rows);
  }
  CHECK_HAS(query(db, "SELECT ms_setup() FROM ms_games"), "another statement");
  check_still_old(db, old_schema, old_rows);

  for (int steps = 50; steps < 5000; steps *= 2) {
    trying("an interrupt after %d steps", steps);
    sqlite3_progress_handler(db, steps, interrupt, db);
    query(db, "SELECT ms_setup()");
    sqlite3_progress_handler(db, 0, NULL, NULL);
    if (steps > 200 && query_code() == SQLITE_OK) break;
    CHECK_INT(query_code(), SQLITE_INTERRUPT);
    check_still_old(db, old_schema, old_rows);
  }
  close_db(other);
  close_db(db);

  db = open_old_games(":memory:", 6);
  old_rows = public_rows(db);
  query(db, "PRAGMA max_page_count = 1");
  CHECK_HAS(query(db, "SELECT ms_setup()"), "full");
  check_still_old(db, old_schema, old_rows);
  close_db(db);
}

static sqlite3 *open_old_game_with_a_trigger(void) {
  sqlite3 *db = open_old_games(":memory:", 1);
  query(db, "CREATE TRIGGER mine INSTEAD OF DELETE ON ms_game_state BEGIN SELECT 1; END");
  return db;
}

/* There are some 12,000 allocations, so a quick run tries only some. */
TEST(an_upgrade_is_all_or_nothing_at_each_allocation) {
  if (!host_has(3040000, "a statement that runs after a failed allocation")) return;
  const int stride = getenv("MS_THOROUGH") ? 1 : 37;
  sqlite3 *db = open_old_game_with_a_trigger();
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
    if (strcmp(query(db, "SELECT version FROM ms_format"), "2") == 0) {
      CHECK_TEXT(public_rows(db), old_rows);
      CHECK_TEXT(query(db, "SELECT type FROM sqlite_master WHERE name = 'mine'"), "trigger");
      close_db(db);
      db = open_old_game_with_a_trigger();
      old_rows = public_rows(db);
    } else if (!CHECK(code != SQLITE_OK) || !CHECK_TEXT(query(db, SCHEMA), old_schema)) {
      break;
    }
  }
  CHECK(n > 1000);
  CHECK_TEXT(public_rows(db), old_rows);
  close_db(db);
}

TEST(an_upgrade_that_is_killed_changes_nothing) {
  const char *path = scratch_path("killed-upgrade.db");
  sqlite3 *db = open_old_games(path, 20);
  const char *old_schema = schema(db), *old_rows = public_rows(db);
  close_db(db);
  for (int writes = 1; writes < 200; writes *= 3) {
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
