#include "bench/bench.h"

#include <stdarg.h>
#include <time.h>

double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

void require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "the benchmark failed: %s\n", what);
  exit(1);
}

static int keep_number(void *number, int columns, char **values, char **names) {
  (void)columns, (void)names;
  *(double *)number = values[0] ? strtod(values[0], NULL) : 0;
  return 0;
}

double run(sqlite3 *db, const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char *sql = sqlite3_vmprintf(pattern, arguments), *error = NULL;
  va_end(arguments);
  double number = 0;
  sqlite3_exec(db, sql, keep_number, &number, &error);
  require(!error, error);
  sqlite3_free(sql);
  return number;
}

sqlite3 *open_bench(void) {
  sqlite3 *db;
  sqlite3_open(":memory:", &db);
  sqlite3_enable_load_extension(db, 1);
  use_build(db, OURS);
  register_textbook(db);
  run(db, "CREATE TABLE boards(board, row, col)");
  return db;
}

void add_board(sqlite3 *db, Grid grid, const Spelling *spelling, int row, int col) {
  char *text = spell(grid, spelling);
  run(db, "INSERT INTO boards VALUES ('%s', %d, %d)", text, row, col);
  free(text);
  free(grid.text);
}

void require_equal(sqlite3 *db, const char *a, const char *b) {
  require(run(db, "SELECT min((%s) IS (%s)) FROM boards", a, b) == 1, "the results disagree");
}

double time_once(sqlite3 *db, const char *expression) {
  double rows = run(db, "SELECT count(*) FROM boards"), start = now();
  run(db, "SELECT count(%s) FROM boards", expression);
  return (now() - start) / rows;
}

void race(sqlite3 *db, int count, const char *const *expressions, double *seconds) {
  double start = now(), allowed = count;
  for (int round = 0; round < 3 || (round < 50 && now() - start < allowed); round++) {
    for (int i = 0; i < count; i++) {
      double each = time_once(db, expressions[i]);
      if (round == 0 || each < seconds[i]) seconds[i] = each;
    }
  }
}

double peak_bytes(sqlite3 *db, const char *sql) {
  sqlite3_int64 before = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  run(db, "%s", sql);
  return (double)(sqlite3_memory_highwater(0) - before);
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } parts[] = {{"click", bench_click},        {"game", bench_game},       {"rules", bench_rules},
               {"stored", bench_stored},      {"growth", bench_growth},   {"wins", bench_wins},
               {"noguess", bench_noguess},    {"explain", bench_explain}, {"replay", bench_replay},
               {"import", bench_import},      {"worth", bench_worth},     {"fewest", bench_fewest},
               {"efficient", bench_efficient}};
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (int i = 1; i < argc; i++) {
    int part = 0;
    while (part < COUNT(parts) && strcmp(parts[part].name, argv[i]) != 0) part++;
    require(part < COUNT(parts), "no part has that name");
    seed_random(1);
    parts[part].run();
  }
  return 0;
}
