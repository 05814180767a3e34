/* ms_zini against a version that works out every premium afresh for each click. */
#include "sql/db.h"
#include "support/reference.h"

static bool is_inside(Grid grid, int row, int col) {
  return row >= 0 && row < grid.height && col >= 0 && col < grid.width;
}

static bool is_zero(Grid grid, int row, int col) {
  return is_inside(grid, row, col) && !reference_is_mine(grid, row, col) &&
         reference_adjacent(grid, row, col) == 0;
}

static bool is_hidden_lone(Grid grid, int row, int col) {
  for (int i = 0; i < 9; i++) {
    if (is_zero(grid, row + i / 3 - 1, col + i % 3 - 1)) return false;
  }
  return CELL(grid, row, col) == 'E';
}

/* The openings are counted by opening them in a copy. */
static int premium(Grid grid, int row, int col) {
  const Grid copy = grid_from(grid.text);
  int value = -1 - (CELL(grid, row, col) == 'E');
  for (int i = 0; i < 9; i++) {
    const int r = row + i / 3 - 1, c = col + i % 3 - 1;
    if (!is_inside(grid, r, c)) continue;
    value += is_hidden_lone(grid, r, c) - (CELL(grid, r, c) == 'M');
    value += is_zero(grid, r, c) && reference_click(copy, r, c, NULL) > 0;
  }
  free(copy.text);
  return value;
}

static int chord_clicks(Grid grid, int row, int col) {
  int clicks = 1 + (reference_click(grid, row, col, NULL) > 0);
  for (int i = 0; i < 9; i++) {
    const int r = row + i / 3 - 1, c = col + i % 3 - 1;
    if (!is_inside(grid, r, c) || CELL(grid, r, c) != 'M') continue;
    reference_flag(grid, r, c);
    clicks++;
  }
  reference_chord(grid, row, col);
  return clicks;
}

static int naive_zini(Grid grid, bool is_human) {
  const int height = grid.height, cells = height * grid.width;
  int clicks = 0;
  for (int i = 0; is_human && i < cells; i++)
    clicks += is_zero(grid, i % height, i / height) &&
              reference_click(grid, i % height, i / height, NULL) > 0;
  while (strchr(grid.text, 'E')) {
    int best = -1, highest = -1, first = -1;
    for (int i = 0; i < cells; i++) {
      const int row = i % height, col = i / height;
      const bool is_hidden = CELL(grid, row, col) == 'E';
      if (first < 0 && is_hidden && (is_zero(grid, row, col) || is_hidden_lone(grid, row, col)))
        first = i;
      if (reference_is_mine(grid, row, col) || (is_human && is_hidden)) continue;
      const int value = premium(grid, row, col);
      if (value > highest) highest = value, best = i;
    }
    clicks += best >= 0 ? chord_clicks(grid, best % height, best / height)
                        : reference_click(grid, first % height, first / height, NULL) > 0;
  }
  free(grid.text);
  return clicks;
}

TEST(zini_agrees_with_the_naive_one_whatever_has_been_played) {
  sqlite3 *db = open_db();
  for (int seed = 0; seed < 250; seed++) {
    seed_random(seed);
    const int height = 1 + random_below(seed % 50 ? 10 : 20),
              width = 1 + random_below(seed % 50 ? 10 : 30);
    const Grid grid = grid_scattered(height, width, seed % 10 ? random_below(300) : 4 * seed);
    trying("%s", grid.text);
    const char *expected = kept(format("%d|%d", naive_zini(grid_from(grid.text), false),
                                       naive_zini(grid_from(grid.text), true)));
    if (seed % 2) play_randomly(grid, 5, true);
    CHECK_TEXT(query(db, "SELECT ms_zini(%Q), ms_zini(%Q, 'human')", grid.text, grid.text),
               expected);
    free(grid.text);
  }
  close_db(db);
}
