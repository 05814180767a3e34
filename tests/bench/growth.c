/* Time and peak memory for each cell, at 1 and 10 million cells. Linear growth keeps both level. */
#include "bench/bench.h"

typedef enum Shape { SQUARE, ROW, COLUMN, MAZE, SOWN } Shape;

static sqlite3 *open_shape(Shape shape, int side, const Spelling *spelling) {
  sqlite3 *db = open_bench();
  int height = shape == ROW ? 1 : side, width = shape == COLUMN ? 1 : side;
  if (shape == ROW) width *= side;
  if (shape == COLUMN) height *= side;
  Grid grid = shape == MAZE ? grid_maze(height, width)
                            : grid_random(height, width, shape == SOWN ? side * side / 8 : 0);
  add_board(db, grid, spelling, 0, 0);
  return db;
}

static void report(const char *name, sqlite3 *const *dbs, const char *expression) {
  static const double cells[] = {1000.0 * 1000, 3162.0 * 3162};
  double time[2], bytes[2];
  char *sql = format("SELECT count(%s) FROM boards", expression);
  for (int i = 0; i < 2; i++) {
    race(dbs[i], 1, &expression, &time[i]);
    bytes[i] = peak_bytes(dbs[i], sql);
  }
  printf("%-28s %8.2f %8.2f %8.2f %8.2f", name, 1e9 * time[0] / cells[0], 1e9 * time[1] / cells[1],
         bytes[0] / cells[0], bytes[1] / cells[1]);
  end_line(strstr(expression, "ms_") ? gain_on_base(dbs[0], expression) : 0);
  free(sql);
}

static void report_clicks(const char *name, Shape shape, const Spelling *spelling) {
  sqlite3 *dbs[] = {open_shape(shape, 1000, spelling), open_shape(shape, 3162, spelling)};
  if (shape == SQUARE && spelling == &CLEAN) report("copy", dbs, "copy(board)");
  report(name, dbs, "ms_update(board, row, col)");
  sqlite3_close(dbs[0]);
  sqlite3_close(dbs[1]);
}

void bench_growth(void) {
  static const char *const calls[][2] = {
      {"ms_new", "ms_new(instr(board, x'0a') - 1, instr(board, x'0a') - 1, length(board) / 8, 1)"},
      {"ms_valid", "ms_valid(board)"},
      {"ms_flag", "ms_flag(board, 0, 0)"},
      {"ms_chord", "ms_chord(board, 0, 0)"},
      {"ms_status", "ms_status(board)"},
      {"ms_view", "ms_view(board)"},
      {"ms_render", "ms_render(board, 'emoji')"},
      {"ms_3bv", "ms_3bv(board)"},
      {"ms_stats", "(SELECT islands FROM ms_stats(board))"},
      {"ms_export", "ms_export(board, 'json')"},
      {"ms_import of an export", "ms_import(ms_export(board, 'stars'))"},
      {"ms_cells", "(SELECT sum(adjacent) FROM ms_cells(board))"},
      {"ms_diff with the view", "(SELECT count(*) FROM ms_diff(board, ms_view(board)))"},
      {"ms_revealed, without mines",
       "(SELECT count(*) FROM ms_revealed(replace(board, 'M', 'E'), 0, 0))"}};
  printf("%-28s %17s %17s\n%-28s %8s %8s %8s %8s\n", "", "ns a cell", "peak bytes a cell",
         "million cells", "1", "10", "1", "10");
  report_clicks("ms_update, square", SQUARE, &CLEAN);
  report_clicks("ms_update, single row", ROW, &CLEAN);
  report_clicks("ms_update, single column", COLUMN, &CLEAN);
  report_clicks("ms_update, maze", MAZE, &CLEAN);
  report_clicks("ms_update, untidy square", SQUARE, &UNTIDY);
  sqlite3 *dbs[] = {open_shape(SOWN, 1000, &CLEAN), open_shape(SOWN, 3162, &CLEAN)};
  for (int i = 0; i < COUNT(calls); i++) report(calls[i][0], dbs, calls[i][1]);
  sqlite3_close(dbs[0]);
  sqlite3_close(dbs[1]);
}
