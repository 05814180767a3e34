/* What the tests of stored games share. */
#ifndef TEST_GAMES_H
#define TEST_GAMES_H

#include "sql/db.h"

#define MOVE "INTO ms_moves(game_id, action, row, col) VALUES "

/* A test whose body runs as one case for each format. */
#define TEST_IN_BOTH_FORMATS(name)                                                                 \
  static void name##_in(int games_format);                                                         \
  TEST(name) {                                                                                     \
    begin_case(__FILE__ ": " #name " (format 1)");                                                 \
    name##_in(1);                                                                                  \
    begin_case(__FILE__ ": " #name " (format 2)");                                                 \
    name##_in(2);                                                                                  \
  }                                                                                                \
  static void name##_in(int games_format)

void set_up_games(sqlite3 *db, int games_format);
sqlite3 *open_games(const char *path, int games_format);

/* The rows of the tables and views that both formats have. */
const char *public_rows(sqlite3 *db);

/* Makes the process kill itself as the connection writes its nth row. */
void die_at_write(sqlite3 *db, int *countdown);

#endif
