/* Seeded boards for tests and benchmarks, and the spellings to write them in. */
#ifndef TEST_BOARDS_H
#define TEST_BOARDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Starts a query with the table n(i) of the numbers from 1 to a %d. */
#define COUNT_TO "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT %d) "

/* A board in the clean spelling. Whoever gets one frees its text. */
typedef struct Grid {
  int height, width;
  char *text;
} Grid;

#define CELL(grid, row, col) ((grid).text[(size_t)(row) * ((grid).width + 1) + (col)])

/* Zeroed memory, or the end of the program. */
void *must_allocate(size_t size);

/* printf into memory that the caller frees. */
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

uint64_t hash_of(const char *text);

void seed_random(uint64_t seed);
int random_below(int bound);

Grid grid_filled(int height, int width, char cell);
Grid grid_from(const char *clean);

/* No mine is on or beside the centre, so they must fit elsewhere. */
Grid grid_random(int height, int width, int mines);

/* Each cell is a mine with this chance in 1000. */
Grid grid_scattered(int height, int width, int per_mille);

/* One winding way through upright corridors three cells wide, from the top left corner. */
Grid grid_maze(int height, int width);

/* Random clicks and flags on a board. With careless, the clicks hit mines too. */
void play_randomly(Grid grid, int moves, bool careless);

/* Open cells two apart on a random board, none beside another: too much for the solver. */
Grid grid_lattice(int side);

typedef struct Spelling {
  const char *before, *row_start, *cell_gap, *row_end, *row_gap, *after;
  bool lower_case;
} Spelling;

extern const Spelling CLEAN, CRLF, CSV, JSON, SPACED_JSON, UNTIDY;
extern const Spelling LOWER_CASE, INDENTED, SLASHED, INDENTED_JSON, PROBLEM_STATEMENT;

char *spell(Grid grid, const Spelling *spelling);

#endif
