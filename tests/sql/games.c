#include "sql/games.h"

#include <signal.h>

void set_up_games(sqlite3 *db, int games_format) {
  if (games_format == 1) {
    CHECK_TEXT(query(db, "%s", read_file("sql/game.sql")), "");
  } else {
    CHECK_TEXT(query(db, "SELECT ms_setup()"), "2");
  }
  CHECK_INT(*query(db, "SELECT version FROM ms_format") - '0', games_format);
}

sqlite3 *open_games(const char *path, int games_format) {
  sqlite3 *db = open_file(path);
  set_up_games(db, games_format);
  return db;
}

const char *public_rows(sqlite3 *db) {
  const char *rows =
      query(db, "SELECT * FROM ms_games; SELECT rowid, * FROM ms_moves;"
                "SELECT * FROM ms_game_state; SELECT * FROM ms_game_history ORDER BY 1, 2");
  CHECK_INT(query_code(), SQLITE_OK);
  return kept(format("%s", rows));
}

static void die(void *countdown, int operation, const char *database, const char *table,
                sqlite3_int64 row) {
  (void)operation, (void)database, (void)table, (void)row;
  if (--*(int *)countdown == 0) raise(SIGKILL);
}

void die_at_write(sqlite3 *db, int *countdown) {
  sqlite3_update_hook(db, die, countdown);
}
