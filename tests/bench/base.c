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

double gain_on_base(sqlite3 *db, const char *expression) {
  if (!has_base()) return 0;
  double best[2] = {1e9, 1e9}, start = now();
  for (int round = 0; round < 3 || (round < 100 && now() - start < 2); round++) {
    for (Build build = BASE; build <= OURS; build++) {
      use_build(db, build);
      double each = time_once(db, expression);
      if (each < best[build]) best[build] = each;
    }
  }
  return best[BASE] / best[OURS];
}

void end_line(double gain) {
  if (gain > 0) printf("   %5.2f times as fast as BASE", gain);
  puts("");
}
