/* What the extension is measured against: cell-by-cell C on the clean spelling, and a mere copy. */
#include "bench/bench.h"

typedef struct Point {
  int row, col;
} Point;

static Grid copy_argument(sqlite3_value *value) {
  const char *text = (const char *)sqlite3_value_text(value);
  int size = sqlite3_value_bytes(value);
  const char *line_feed = memchr(text, '\n', size);
  int width = line_feed ? (int)(line_feed - text) : size;
  return (Grid){(size + 1) / (width + 1), width, memcpy(sqlite3_malloc(size + 1), text, size + 1)};
}

static void copy(sqlite3_context *context, int count, sqlite3_value **arguments) {
  (void)count;
  const unsigned char *text = sqlite3_value_text(arguments[0]);
  int size = sqlite3_value_bytes(arguments[0]);
  sqlite3_result_text(context, memcpy(sqlite3_malloc(size + 1), text, size + 1), size,
                      sqlite3_free);
}

static inline bool holds(Grid grid, int row, int col, char cell) {
  return row >= 0 && row < grid.height && col >= 0 && col < grid.width &&
         CELL(grid, row, col) == cell;
}

static inline int count_mines(Grid grid, Point at) {
  int mines = 0;
  for (int down = -1; down <= 1; down++) {
    for (int right = -1; right <= 1; right++) {
      if (down || right) mines += holds(grid, at.row + down, at.col + right, 'M');
    }
  }
  return mines;
}

static void search(Grid grid, Point start, Point *queue) {
  int head = 0, tail = 0;
  queue[tail++] = start;
  CELL(grid, start.row, start.col) = 'B';
  while (head < tail) {
    Point at = queue[head++];
    int mines = count_mines(grid, at);
    if (mines) {
      CELL(grid, at.row, at.col) = (char)('0' + mines);
      continue;
    }
    for (int down = -1; down <= 1; down++) {
      for (int right = -1; right <= 1; right++) {
        if (!holds(grid, at.row + down, at.col + right, 'E')) continue;
        CELL(grid, at.row + down, at.col + right) = 'B';
        queue[tail++] = (Point){at.row + down, at.col + right};
      }
    }
  }
}

static void textbook_update(sqlite3_context *context, int count, sqlite3_value **arguments) {
  (void)count;
  Grid grid = copy_argument(arguments[0]);
  Point click = {sqlite3_value_int(arguments[1]), sqlite3_value_int(arguments[2])};
  if (CELL(grid, click.row, click.col) == 'M') {
    CELL(grid, click.row, click.col) = 'X';
  } else if (CELL(grid, click.row, click.col) == 'E') {
    Point *queue = malloc(sizeof *queue * grid.height * grid.width);
    search(grid, click, queue);
    free(queue);
  }
  sqlite3_result_text(context, grid.text, sqlite3_value_bytes(arguments[0]), sqlite3_free);
}

/* Clicks each opening of a hidden board, then counts the safe cells that are left. */
static void textbook_3bv(sqlite3_context *context, int count, sqlite3_value **arguments) {
  (void)count;
  Grid grid = copy_argument(arguments[0]);
  Point *queue = malloc(sizeof *queue * grid.height * grid.width);
  int clicks = 0;
  for (Point at = {0, 0}; at.row < grid.height; at.row++) {
    for (at.col = 0; at.col < grid.width; at.col++) {
      if (CELL(grid, at.row, at.col) != 'E' || count_mines(grid, at)) continue;
      search(grid, at, queue);
      clicks++;
    }
  }
  for (const char *cell = grid.text; *cell; cell++) clicks += *cell == 'E';
  free(queue);
  sqlite3_free(grid.text);
  sqlite3_result_int(context, clicks);
}

void register_textbook(sqlite3 *db) {
  sqlite3_create_function(db, "copy", -1, SQLITE_UTF8, NULL, copy, NULL, NULL);
  sqlite3_create_function(db, "textbook", 3, SQLITE_UTF8, NULL, textbook_update, NULL, NULL);
  sqlite3_create_function(db, "textbook_3bv", 1, SQLITE_UTF8, NULL, textbook_3bv, NULL, NULL);
}
