/* ms_setup() on a database whose views and triggers an earlier release of format 2 made. */
#include "sql/games.h"

#define IS_RENEWED "SELECT count(*) FROM sqlite_master WHERE name = 'ms_revision'"

static sqlite3 *open_released_games(const char *path) {
  sqlite3 *db = open_file(path);
  CHECK_TEXT(query(db, "%s", read_file("tests/sql/stored/version2.sql")), "");
  CHECK_TEXT(query(db, IS_RENEWED), "0");
  return db;
}

static const char *all_rows(sqlite3 *db) {
  const char *rows = public_rows(db);
  return kept(
      format("%s\n%s", rows, query(db, "SELECT * FROM ms_results; SELECT * FROM ms_game_review")));
}

TEST(a_renewal_keeps_the_rows_and_an_apps_own_schema) {
  sqlite3 *db = open_released_games(":memory:");
  CHECK_TEXT(
      query(db,
            "CREATE TABLE log(what); CREATE VIEW mine AS SELECT * FROM ms_game_review;"
            "CREATE TRIGGER a AFTER INSERT ON ms_results BEGIN INSERT INTO log VALUES ('a'); END;"
            "CREATE TRIGGER b AFTER INSERT ON ms_results BEGIN INSERT INTO log VALUES ('b'); END;"
            "CREATE TRIGGER c AFTER INSERT ON ms_moves BEGIN INSERT INTO log VALUES ('c'); END;"
            "CREATE TRIGGER d INSTEAD OF INSERT ON ms_game_review BEGIN INSERT INTO log VALUES "
            "('d'); END;"
            "CREATE TEMP TRIGGER e INSTEAD OF INSERT ON ms_game_history BEGIN INSERT INTO log "
            "VALUES ('e'); END"),
      "");
  const char *rows = all_rows(db);
  CHECK(!strstr(rows, "error"));
  CHECK_TEXT(query(db, "SELECT ms_setup();" IS_RENEWED), "2\n1");
  CHECK_TEXT(all_rows(db), rows);
  CHECK_TEXT(
      query(
          db,
          "INSERT INTO ms_games(id, board) VALUES (999, 'EM'); INSERT " MOVE "(999, 'open', 0, 0);"
          "INSERT INTO ms_game_review(seq) VALUES (1); INSERT INTO ms_game_history(seq) VALUES (1);"
          "SELECT group_concat(what, '') FROM log; SELECT verdict FROM mine WHERE game_id = 999"),
      "cbade\nguess");
  const char *version = kept(format("%s", query(db, "PRAGMA schema_version")));
  CHECK_TEXT(query(db, "SELECT 1 WHERE ms_setup() = 0; PRAGMA schema_version"), version);
  close_db(db);
}

TEST(a_renewal_that_cannot_be_made_is_left_for_next_time) {
  const char *path = scratch_path("renewal.db");
  sqlite3 *db = open_released_games(path), *other = open_file(path);
  static const char *const locks[] = {"BEGIN IMMEDIATE", "BEGIN; SELECT * FROM ms_games"};
  for (int i = 0; i < COUNT(locks); i++) {
    query(other, "%s", locks[i]);
    CHECK_TEXT(query(db, "SELECT ms_setup();" IS_RENEWED), "2\n0");
    CHECK(sqlite3_get_autocommit(db));
    query(other, "COMMIT");
  }
  CHECK_TEXT(run_shell(kept(format("-readonly %s", path)), "SELECT ms_setup();"), "2\n");
  CHECK_TEXT(
      query(db,
            "PRAGMA query_only = ON; BEGIN; SELECT ms_setup(); COMMIT; PRAGMA query_only = OFF"),
      "2");
  sqlite3_stmt *reader;
  sqlite3_prepare_v2(db, "SELECT * FROM ms_game_history", -1, &reader, NULL);
  CHECK_INT(sqlite3_step(reader), SQLITE_ROW);
  CHECK_TEXT(query(db, "SELECT ms_setup();" IS_RENEWED), "2\n0");
  CHECK_INT(sqlite3_step(reader), SQLITE_ROW);
  sqlite3_finalize(reader);
  CHECK_TEXT(query(db, "BEGIN; SELECT ms_setup();" IS_RENEWED "; ROLLBACK;" IS_RENEWED), "2\n1\n0");
  close_db(other);
  close_db(db);
}

TEST(a_changed_view_is_renewed_unless_a_later_release_made_it) {
  sqlite3 *db = open_games(":memory:", 2);
  const char *change = "DROP VIEW ms_game_review; CREATE VIEW ms_game_review AS SELECT 'other'";
  CHECK_TEXT(query(db, "%s; SELECT ms_setup(); SELECT * FROM ms_game_review", change), "2");
  CHECK_TEXT(query(db,
                   "DROP VIEW ms_revision; CREATE VIEW ms_revision AS SELECT 99 AS revision;"
                   "%s; SELECT ms_setup(); SELECT * FROM ms_game_review",
                   change),
             "2\nother");
  close_db(db);
}

TEST(the_schema_is_sent_without_comments) {
  enum { ENABLE_COMMENTS = 1022 }; /* a host before 3.49 refuses this, and has nothing to switch */
  sqlite3 *db = open_db();
  sqlite3_db_config(db, ENABLE_COMMENTS, 0, NULL);
  CHECK_TEXT(query(db, "SELECT ms_setup(); SELECT name FROM sqlite_master WHERE instr(sql, '--')"),
             "2");
  close_db(db);
}
