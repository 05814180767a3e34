/* Pictures: their exact bytes, and the host's length limit. */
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

/* An index may hold a picture, so these may never change. A new look takes a new style. */
TEST(pictures_are_pinned) {
  static const char *const pins[][2] = {
      {"text", "664c476d0ea0b5cb"}, {"emoji", "6f90e466c867ef17"}, {"svg", "fed6eadf6078afba"}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(pins); i++) {
    const char *pictures =
        query(db,
              "SELECT ms_render(column1, %Q), ms_render(column1, %Q, 0), ms_render(column1, %Q, 1) "
              "FROM (VALUES ('B12345678/EMFWXEMFW'), ('EMFW'), ('1M'), ('?F1X'), (ms_new(101, 12, "
              "99, 1)), (ms_new(2, 101, 9, 1)))",
              pins[i][0], pins[i][0], pins[i][0]);
    uint64_t hash = 0;
    for (; *pictures; pictures++) hash = hash * 1000003 + (uint8_t)*pictures;
    CHECK_TEXT(kept(format("%016llx", (unsigned long long)hash)), pins[i][1]);
  }
  close_db(db);
}
