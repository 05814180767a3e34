/* The click against the textbook, the copy, other spellings, generate_series and plain SQL. */
#include "bench/bench.h"
#include "support/reference.h"

#define CLICK "ms_update(board, row, col)"

typedef struct Work {
  const char *name;
  int height, width, mines; /* a maze if mines is negative */
  int boards;
} Work;

/* Each of these boards is played to its end, and gives a row for every click. */
static const Work GAMES[] = {{"9 x 9, 10 mines", 9, 9, 10, 1000},
                             {"16 x 16, 40 mines", 16, 16, 40, 200},
                             {"16 x 30, 99 mines", 16, 30, 99, 60},
                             {"100 x 100, 1800", 100, 100, 1800, 1}};

/* Each of these boards gets one click, which is on an opening. */
static const Work OPENINGS[] = {
    {"9 x 9, 10 mines", 9, 9, 10, 20000},        {"16 x 30, 99 mines", 16, 30, 99, 10000},
    {"50 x 50, 125 mines", 50, 50, 125, 2000},   {"1000 x 1000, 0.1%", 1000, 1000, 1000, 8},
    {"1000 x 1000, 5%", 1000, 1000, 50000, 8},   {"1000 x 1000, 9%", 1000, 1000, 90000, 8},
    {"1000 x 1000, 20%", 1000, 1000, 200000, 8}, {"1000 x 1000, maze", 1000, 1000, -1, 4},
    {"1 x 1,000,000", 1, 1000000, 0, 4},         {"1,000,000 x 1", 1000000, 1, 0, 4},
};

/* Clears a random board by clicking its hidden safe cells in random order. */
static void add_game(sqlite3 *db, const Work *work) {
  Grid grid = grid_random(work->height, work->width, work->mines);
  while (strchr(grid.text, 'E')) {
    const int row = random_below(grid.height), col = random_below(grid.width);
    if (CELL(grid, row, col) != 'E') continue;
    add_board(db, grid_from(grid.text), &CLEAN, row, col);
    reference_click(grid, row, col, NULL);
  }
  free(grid.text);
}

static void add_opening(sqlite3 *db, const Work *work) {
  if (work->mines < 0) {
    add_board(db, grid_maze(work->height, work->width), &CLEAN, 0, 0);
  } else {
    add_board(db, grid_random(work->height, work->width, work->mines), &CLEAN, work->height / 2,
              work->width / 2);
  }
}

static void against_textbook(const Work *work, void (*add)(sqlite3 *db, const Work *work)) {
  static const char *const contestants[] = {"textbook(board, row, col)", "copy(board, row, col)",
                                            CLICK};
  sqlite3 *db = open_bench();
  for (int i = 0; i < work->boards; i++) add(db, work);
  require_equal(db, contestants[0], CLICK);
  double time[3];
  race(db, 3, contestants, time);
  printf("%-20s %11.3f %9.3f %10.3f %13.2f %12.2f", work->name, 1e6 * time[0], 1e6 * time[1],
         1e6 * time[2], time[0] / time[2], time[2] / time[1]);
  end_line(gain_on_base(db, CLICK));
  sqlite3_close(db);
}

static void other_spellings(void) {
  static const char *const names[] = {"clean",         "CRLF",     "CSV",     "compact JSON",
                                      "lower case",    "indented", "slashes", "indented JSON",
                                      "labelled JSON", "untidy"};
  const Spelling *spellings[] = {&CLEAN,   &CRLF,          &CSV,
                                 &JSON,    &LOWER_CASE,    &INDENTED,
                                 &SLASHED, &INDENTED_JSON, &PROBLEM_STATEMENT,
                                 &UNTIDY};
  sqlite3 *dbs[COUNT(names)];
  double best[COUNT(names)];
  for (int i = 0; i < COUNT(names); i++) {
    dbs[i] = open_bench();
    seed_random(2);
    for (int n = 0; n < 500; n++) add_board(dbs[i], grid_random(50, 50, 125), spellings[i], 25, 25);
    require_equal(dbs[i], "ms_export(" CLICK ", 'text')",
                  "textbook(ms_export(board, 'text'), row, col)");
  }
  for (int round = 0; round < 25; round++) {
    for (int i = 0; i < COUNT(names); i++) {
      double each = time_once(dbs[i], CLICK);
      if (round == 0 || each < best[i]) best[i] = each;
    }
  }
  for (int i = 0; i < COUNT(names); i++) {
    printf("50 x 50, %-13s %8.2f us, %4.1f times the clean spelling", names[i], 1e6 * best[i],
           best[i] / best[0]);
    end_line(gain_on_base(dbs[i], CLICK));
    sqlite3_close(dbs[i]);
  }
}

/* generate_series is part of the shell, so both are timed there. */
static void against_series(void) {
  char *command = format(
      "(echo \"CREATE TABLE t AS SELECT ms_new(1000, 1000, 0, 0) AS board;\"; echo .timer on;"
      " for i in 1 2 3 4 5 6 7 8 9; do"
      "   echo 'SELECT count(value) FROM generate_series(1, 1000000);';"
      "   echo 'SELECT count(row) FROM t, ms_revealed(board, 500, 500);';"
      " done) | %s -bail -init /dev/null -cmd '.load %s' :memory:",
      getenv("MS_SHELL"), getenv("MS_EXTENSION"));
  /* NOLINTNEXTLINE(cert-env33-c): running a command is the point. */
  FILE *shell = popen(command, "r");
  char line[200];
  double best[2] = {1e9, 1e9};
  int timings = 0, millions = 0;
  while (fgets(line, sizeof line, shell)) {
    millions += strcmp(line, "1000000\n") == 0;
    const char *real = strstr(line, "real ");
    if (!real) continue;
    double seconds = strtod(real + 5, NULL), *slot = &best[timings++ % 2];
    if (seconds < *slot) *slot = seconds;
  }
  require(pclose(shell) == 0 && timings == 18 && millions == 18,
          "the shell did not count a million rows");
  printf("a row of ms_revealed: %.0f ns, %.1f times a row of generate_series\n", 1e3 * best[1],
         best[1] / best[0]);
  free(command);
}

/* The opened cells by recursion, and then the board put together again. ?2 and ?3 are the click. */
static const char RECURSIVE_CLICK[] =
    "WITH RECURSIVE"
    "  size(stride) AS (SELECT instr(?1, char(10))),"
    "  side(d) AS (VALUES (-1), (0), (1)),"
    "  near(d) AS (SELECT a.d * stride + b.d FROM side a, side b, size WHERE a.d OR b.d),"
    "  opened(at) AS ("
    "    SELECT ?2 * stride + ?3 + 1 FROM size"
    "    UNION SELECT at + d FROM opened, near"
    "    WHERE NOT EXISTS (SELECT 1 FROM near n WHERE at + n.d > 0 AND substr(?1, at + n.d, 1) = "
    "'M')"
    "      AND at + d > 0 AND substr(?1, at + d, 1) = 'E'),"
    "  place(at) AS (SELECT 1 UNION ALL SELECT at + 1 FROM place WHERE at < length(?1)) "
    "SELECT group_concat(CASE WHEN at IN opened THEN substr('B12345678', 1 +"
    "    (SELECT count(*) FROM near WHERE at + d > 0 AND substr(?1, at + d, 1) = 'M'), 1)"
    "  ELSE substr(?1, at, 1) END, '') FROM place";

/* As a statement of its own, for as a correlated subquery it would be far slower. */
static void recursive_click(sqlite3_context *context, int count, sqlite3_value **arguments) {
  sqlite3_stmt *click = sqlite3_user_data(context);
  for (int i = 0; i < count; i++) sqlite3_bind_value(click, i + 1, arguments[i]);
  sqlite3_step(click);
  sqlite3_result_value(context, sqlite3_column_value(click, 0));
  sqlite3_reset(click);
}

static void against_plain_sql(const Work *work) {
  static const char *const contestants[] = {"plain_sql(board, row, col)", CLICK};
  sqlite3 *db = open_bench();
  sqlite3_stmt *click;
  sqlite3_prepare_v2(db, RECURSIVE_CLICK, -1, &click, NULL);
  sqlite3_create_function(db, "plain_sql", 3, SQLITE_UTF8, click, recursive_click, NULL, NULL);
  for (int i = 0; i < work->boards / 200; i++) add_opening(db, work);
  require_equal(db, contestants[0], CLICK);
  double time[2];
  race(db, 2, contestants, time);
  printf("%s as a recursive CTE: %.0f us, %.0f times ms_update\n", work->name, 1e6 * time[0],
         time[0] / time[1]);
  sqlite3_finalize(click);
  sqlite3_close(db);
}

static void memory_beyond_result(const char *name, const Spelling *spelling) {
  sqlite3 *db = open_bench();
  add_board(db, grid_random(3000, 3000, 9000), spelling, 1500, 1500);
  double beyond = peak_bytes(db, "SELECT count(" CLICK ") FROM boards") -
                  peak_bytes(db, "SELECT count(copy(board)) FROM boards");
  printf("3000 x 3000, %s: %.2f bytes a cell beyond the result\n", name, beyond / 9e6);
  sqlite3_close(db);
}

void bench_click(void) {
  printf("%-20s %11s %9s %10s %13s %12s\n", "microseconds a click", "textbook", "copy", "ms_update",
         "textbook/ours", "ours/copy");
  puts("the clicks of whole games");
  for (int i = 0; i < COUNT(GAMES); i++) against_textbook(&GAMES[i], add_game);
  puts("one click on an opening");
  for (int i = 0; i < COUNT(OPENINGS); i++) against_textbook(&OPENINGS[i], add_opening);
  puts("");
  other_spellings();
  against_series();
  for (int i = 0; i < 3; i++) against_plain_sql(&OPENINGS[i]);
  memory_beyond_result("clean", &CLEAN);
  memory_beyond_result("compact JSON", &JSON);
  puts("");
}
