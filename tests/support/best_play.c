#include "support/best_play.h"

#include <stdlib.h>
#include <string.h>

#include "support/reference.h"

enum { MOST_HIDDEN = 16, MOST_LAYOUTS = 64, MINE = 9 };

/* A set of layouts is a word with a bit for each. */
typedef struct Layouts {
  int count, hidden_count, hidden[MOST_HIDDEN];
  uint64_t all, showing[MOST_HIDDEN][MINE + 1]; /* those in which a cell shows a number or a mine */
} Layouts;

static int shown_at(Grid grid, int at) {
  int row = at / (grid.width + 1), col = at % (grid.width + 1);
  return reference_is_mine(grid, row, col) ? MINE : reference_adjacent(grid, row, col);
}

static void add_if_it_fits(Layouts *layouts, Grid grid) {
  for (int at = 0; grid.text[at]; at++) {
    if (strchr("EM\n", grid.text[at])) continue;
    if (grid.text[at] != "B12345678X"[shown_at(grid, at)]) return;
  }
  if (layouts->count == MOST_LAYOUTS) abort();
  const uint64_t layout = (uint64_t)1 << layouts->count++;
  layouts->all |= layout;
  for (int cell = 0; cell < layouts->hidden_count; cell++)
    layouts->showing[cell][shown_at(grid, layouts->hidden[cell])] |= layout;
}

static Layouts list_layouts(Grid view, int mines) {
  Layouts layouts = {0};
  for (int at = 0; view.text[at]; at++) {
    if (view.text[at] != '?') continue;
    if (layouts.hidden_count == MOST_HIDDEN) abort();
    layouts.hidden[layouts.hidden_count++] = at;
  }
  Grid grid = grid_from(view.text);
  for (unsigned mined = 0; mined < 1U << layouts.hidden_count; mined++) {
    if (__builtin_popcount(mined) != mines) continue;
    for (int cell = 0; cell < layouts.hidden_count; cell++)
      grid.text[layouts.hidden[cell]] = mined >> cell & 1 ? 'M' : 'E';
    add_if_it_fits(&layouts, grid);
  }
  free(grid.text);
  return layouts;
}

static bool is_same_in_all(const Layouts *layouts, uint64_t possible, int cell) {
  for (int shown = 0; shown <= MINE; shown++) {
    if (!(possible & ~layouts->showing[cell][shown])) return true;
  }
  return false;
}

/* NOLINTBEGIN(misc-no-recursion): one level for each click. */

static int most_wins(const Layouts *layouts, uint64_t possible);

static int wins_by_opening(const Layouts *layouts, uint64_t possible, int cell) {
  int wins = 0;
  for (int shown = 0; shown < MINE; shown++)
    wins += most_wins(layouts, possible & layouts->showing[cell][shown]);
  return wins;
}

static int most_wins(const Layouts *layouts, uint64_t possible) {
  const int count = __builtin_popcountll(possible);
  if (count < 2) return count;
  int most = 0;
  for (int cell = 0; cell < layouts->hidden_count && most < count; cell++) {
    if (is_same_in_all(layouts, possible, cell)) continue;
    int wins = wins_by_opening(layouts, possible, cell);
    if (wins > most) most = wins;
  }
  return most;
}

/* NOLINTEND(misc-no-recursion) */

int best_play(Grid view, int mines, int *wins) {
  const Layouts layouts = list_layouts(view, mines);
  memset(wins, 0, strlen(view.text) * sizeof *wins);
  int most = 0;
  for (int cell = 0; cell < layouts.hidden_count; cell++) {
    const int at = layouts.hidden[cell];
    wins[at] = wins_by_opening(&layouts, layouts.all, cell);
    if (wins[at] > most) most = wins[at];
  }
  return most;
}
