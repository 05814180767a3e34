/* What the tests of stored games share. */
#ifndef TEST_GAMES_H
#define TEST_GAMES_H

#include "sql/db.h"

#define MOVE "INTO ms_moves(game_id, action, row, col) VALUES "

sqlite3 *open_games(const char *path);

/* The rows of the tables and views, in the columns that every format has. */
const char *public_rows(sqlite3 *db);

/* Makes the process kill itself as the connection writes its nth row. */
void die_at_write(sqlite3 *db, int *countdown);

#endif
