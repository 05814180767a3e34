/* The inner table of a join reads its board again only when its arguments change. */
#include "sql/db.h"

enum { ROWS = 1000 };

/* Reading a board allocates at least once, so this bounds how often it was read. */
static long long allocations_of_join(sqlite3 *db, const char *table, const char *order) {
  query(db,
        "DELETE FROM games; INSERT INTO games "
        "SELECT CASE i %% 2 WHEN 0 THEN 'E1M' ELSE 'M1E' END FROM n ORDER BY %s",
        order);
  const long long before = allocations_so_far();
  CHECK_TEXT(query(db, "SELECT count(*) >= %d FROM games g CROSS JOIN %s", ROWS, table), "1");
  return allocations_so_far() - before;
}

TEST(a_join_reads_a_repeated_board_once) {
  static const char *const tables[] = {"ms_cells(g.board)",
                                       "ms_cells(CAST(g.board AS BLOB))",
                                       "ms_diff(g.board, 'EEE')",
                                       "ms_stats(g.board)",
                                       "ms_probabilities(g.board, 1)",
                                       "ms_hint(g.board)",
                                       "ms_probabilities(g.board, 1.0)"};
  sqlite3 *db = open_db();
  query(db,
        "CREATE TABLE games(board); CREATE TABLE n AS "
        "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < %d) "
        "SELECT i FROM c",
        ROWS);
  for (int i = 0; i < COUNT(tables); i++) {
    const long long alternating = allocations_of_join(db, tables[i], "i");
    const long long grouped = allocations_of_join(db, tables[i], "i % 2");
    trying("%s: %lld allocations against %lld", tables[i], grouped, alternating);
    CHECK(alternating - grouped > ROWS / 2);
  }
  close_db(db);
}
