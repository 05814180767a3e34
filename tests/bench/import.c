/* Reading stars and positions: a million cells, and expert games as people paste them. */
#include "bench/bench.h"
#include "support/reference.h"

#define POSITION(board) "replace(replace(ms_view(" board "), 'B', '.'), '?', '#')"

static void time_import(const char *name, const char *drawing, int side, int boards) {
  static const char *const contestants[] = {"copy(board)", "ms_import(board)"};
  sqlite3 *db = open_bench();
  for (int i = 0; i < boards; i++) {
    const Grid grid = side ? grid_random(side, side, side * side / 10) : grid_random(16, 30, 99);
    reference_click(grid, grid.height / 2, grid.width / 2, NULL);
    add_board(db, grid, &CLEAN, 0, 0);
  }
  run(db, "UPDATE boards SET board = %s", drawing);
  double time[2];
  race(db, 2, contestants, time);
  printf("%-34s %10.1f us, %5.1f ns a cell", name, 1e6 * time[1],
         1e9 * time[1] / (side ? side * side : 480));
  /* The first release read stars, but no positions. */
  if (has_base()) use_build(db, BASE);
  const bool base_reads = sqlite3_exec(db, "SELECT ms_import(board) FROM boards LIMIT 1", NULL,
                                       NULL, NULL) == SQLITE_OK;
  end_line(base_reads ? gain_on_base(db, contestants[1]) : 0);
  sqlite3_close(db);
}

void bench_import(void) {
  time_import("stars, 1000 x 1000", "ms_export(board, 'stars')", 1000, 4);
  time_import("stars, 16 x 30", "ms_export(board, 'stars')", 0, 2000);
  time_import("a position, 1000 x 1000", POSITION("board"), 1000, 2);
  time_import("a position, 16 x 30", POSITION("board"), 0, 1000);
  time_import("a position with rulers, 16 x 30", "ms_render(board)", 0, 500);
  puts("");
}
