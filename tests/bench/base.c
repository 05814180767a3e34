/*
 * Comparing with the build of another commit, which MS_BASE names. The two are loaded in turn into
 * one connection, so that they work on the same rows in the same memory.
 */
#include "bench/bench.h"

bool has_base(void) {
  const char *base = getenv("MS_BASE");
  return base && *base;
}

void use_build(sqlite3 *db, Build build) {
  char *error = NULL;
  sqlite3_load_extension(db, getenv(build == BASE ? "MS_BASE" : "MS_EXTENSION"), NULL, &error);
  require(!error, error);
}

static int compare_numbers(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count) {
  qsort(values, (size_t)count, sizeof *values, compare_numbers);
  return values[count / 2];
}

/* A shared machine changes speed from one second to the next, so each round gives its own ratio. */
double gain_on_base(sqlite3 *db, const char *expression) {
  if (!has_base()) return 0;
  double gains[301], start = now();
  int rounds = 0;
  while (rounds < 3 || (rounds < COUNT(gains) && now() - start < 2)) {
    use_build(db, BASE);
    const double base = time_once(db, expression);
    use_build(db, OURS);
    gains[rounds++] = base / time_once(db, expression);
  }
  return median(gains, rounds);
}

void end_line(double gain) {
  if (gain > 0) printf("   %5.2f times as fast as BASE", gain);
  puts("");
}
