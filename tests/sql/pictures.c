/* Pictures at the host's length limit, which SQL alone cannot set. */
#include "sql/db.h"

/* Blank cells make the shortest pictures, so an early refusal by size would show on them first. */
TEST(a_picture_that_just_fits_the_length_limit_is_drawn) {
  static const char *const styles[] = {"text", "emoji", "svg"};
  const char *board = kept(grid_filled(40, 9, 'B').text);
  const char *sql = "SELECT length(CAST(ms_render(%Q, %Q) AS BLOB)) AS size";
  for (int i = 0; i < COUNT(styles); i++) {
    trying("%s", styles[i]);
    sqlite3 *db = open_db();
    const char *size = kept(format("%s", query(db, sql, board, styles[i])));
    const int limit = (int)strtol(size, NULL, 10);
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, limit);
    CHECK_TEXT(query(db, sql, board, styles[i]), size);
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, limit - 1);
    CHECK_HAS(query(db, sql, board, styles[i]), "SQLITE_LIMIT_LENGTH");
    close_db(db);
  }
}
