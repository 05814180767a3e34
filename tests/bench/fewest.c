/* The fewest clicks, on random boards of the usual sizes and on the worst that are allowed. */
#include "bench/bench.h"

enum { BOARDS = 1000 };

/* Each board is timed together with a game of ms_autoplay on it, so that both meet the same noise.
 */
static void search_level(int height, int width, int mines) {
  static double seconds[BOARDS];
  sqlite3 *db = open_bench();
  double game = 0, slowest = 0;
  run(db, "CREATE TABLE found(board, fewest)");
  for (int i = 0; i < BOARDS; i++) {
    char *board = format("ms_new(%d, %d, %d, %d, 0, 0, 'safe')", height, width, mines, i);
    const double began = now();
    run(db, "INSERT INTO found SELECT %s, ms_fewest_clicks(%s)", board, board);
    const double between = now();
    run(db, "SELECT ms_autoplay(ms_update(%s, 0, 0))", board);
    game += (now() - between) / BOARDS;
    seconds[i] = between - began;
    if (seconds[i] > slowest) slowest = seconds[i];
    free(board);
  }
  const double exact = run(db, "SELECT count(fewest) FROM found");
  const double middle = median(seconds, BOARDS);
  printf("%2d x %2d, %3d mines: %4.0f of %d exact, a median of %5.2f ms (%4.1f games of "
         "ms_autoplay), at most %4.0f ms;"
         " ZiNi is %.2f and %.2f clicks more\n",
         height, width, mines, exact, BOARDS, 1e3 * middle, middle / game, 1e3 * slowest,
         run(db, "SELECT avg(ms_zini(board) - fewest) FROM found"),
         run(db, "SELECT avg(ms_zini(board, 'human') - fewest) FROM found"));
  sqlite3_close(db);
}

static void search_large(int height, int width, int mines) {
  sqlite3 *db = open_bench();
  run(db, "INSERT INTO boards(board) VALUES (ms_new(%d, %d, %d, 1))", height, width, mines);
  const double began = now();
  const double bytes =
      peak_bytes(db, "CREATE TABLE game AS SELECT count(*) AS clicks, min(is_exact) AS is_exact"
                     "  FROM boards, ms_shortest_game(board)");
  const double seconds = now() - began;
  const double saved =
      run(db, "SELECT min(ms_zini(board), ms_zini(board, 'human')) - clicks FROM boards, game");
  require(saved >= 0, "a game is longer than ZiNi");
  printf("%3d x %4d, %5d mines: ms_shortest_game takes %.2f s and %3.0f MB, is %s, and saves %.0f "
         "clicks on ZiNi\n",
         height, width, mines, seconds, bytes / 1e6,
         run(db, "SELECT is_exact FROM game") > 0 ? "exact" : "not exact", saved);
  sqlite3_close(db);
}

void bench_fewest(void) {
  static const int levels[][3] = {{9, 9, 10}, {16, 16, 40}, {16, 30, 99}, {20, 30, 124}};
  static const int large[][3] = {{30, 30, 186},     {40, 40, 320},     {100, 100, 1000},
                                 {16, 4096, 13500}, {32, 2048, 13500}, {256, 256, 3000},
                                 {256, 256, 13500}};
  for (int i = 0; i < COUNT(levels); i++) search_level(levels[i][0], levels[i][1], levels[i][2]);
  for (int i = 0; i < COUNT(large); i++) search_large(large[i][0], large[i][1], large[i][2]);
  puts("");
}
