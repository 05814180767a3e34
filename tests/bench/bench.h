/* What the benchmarks share. Any error or disagreement ends the run. */
#ifndef TEST_BENCH_H
#define TEST_BENCH_H

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/boards.h"

double now(void);

/* Ends the run with a message unless the condition holds. */
void require(bool holds, const char *what);

/* A database in memory with the extension, the textbook functions and boards(board, row, col). */
sqlite3 *open_bench(void);

/* Runs SQL and returns the last row's first column. */
double run(sqlite3 *db, const char *pattern, ...) __attribute__((format(printf, 2, 3)));

/* Adds a row to boards, and frees the grid. */
void add_board(sqlite3 *db, Grid grid, const Spelling *spelling, int row, int col);

/* Ends the run unless two expressions agree on every row of boards. */
void require_equal(sqlite3 *db, const char *a, const char *b);

/* The seconds a row of SELECT count(expression) FROM boards. */
double time_once(sqlite3 *db, const char *expression);

/* Times the expressions in turn for about a second each, and keeps the best time of each. */
void race(sqlite3 *db, int count, const char *const *expressions, double *seconds);

/* The most that SQLite's heap grows while a statement runs. */
double peak_bytes(sqlite3 *db, const char *sql);

/* Sorts the values, and returns the middle one. */
double median(double *values, int count);

typedef enum Build { BASE, OURS } Build;

bool has_base(void);
void use_build(sqlite3 *db, Build build);

/* How many times as fast as the base an expression on boards is, or 0 if there is no base. */
double gain_on_base(sqlite3 *db, const char *expression);

/* Ends a line of the report, with such a gain if there is one. */
void end_line(double gain);

void register_textbook(sqlite3 *db);

void bench_click(void);
void bench_game(void);
void bench_rules(void);
void bench_fewest(void);
void bench_import(void);
void bench_stored(void);
void bench_replay(void);
void bench_growth(void);
void bench_wins(void);
void bench_noguess(void);
void bench_explain(void);
void bench_efficient(void);
void bench_worth(void);

#endif
