#include "sql/games.h"

#include <signal.h>

sqlite3 *open_games(const char *path) {
  sqlite3 *db = open_file(path);
  CHECK_TEXT(query(db, "SELECT ms_setup(); SELECT version FROM ms_format"), "3\n3");
  return db;
}

const char *public_rows(sqlite3 *db) {
  const char *rows =
      query(db, "SELECT id, player, height, width, mines, seed, start, start_row, start_col, "
                "quote(board), created_at FROM ms_games;"
                "SELECT rowid, * FROM ms_moves; SELECT * FROM ms_game_history ORDER BY 1, 2;"
                "SELECT id, player, status, view, mines_left, moves, started_at, finished_at, "
                "solution FROM ms_game_state");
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
