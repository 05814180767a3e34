#include "support/proofs.h"

#include <stdlib.h>
#include <string.h>

#include "support/reference.h"

const char *const LEVEL_NAMES[4] = {"easy", "medium", "hard", "guess"};

enum { MOST_TRIED_CELLS = 26, SEEN_SAFE = 1, SEEN_MINE = 2 };

/* Each bit of a layout is an undecided cell beside a clue. The others are "far". */
typedef struct Search {
  int cell_count, places[MOST_TRIED_CELLS];
  int clue_count, needed[MOST_PLACES];
  unsigned beside[MOST_PLACES];
  bool total;
  int mines_left, far_cells, far_seen;
  bool fits;
  unsigned ever_mine, ever_safe;
} Search;

Facts facts_of(Grid view, int mines) {
  Facts facts = {.height = view.height, .width = view.width, .mines = mines};
  if (strlen(view.text) >= MOST_PLACES) abort();
  for (int at = 0; view.text[at]; at++) {
    char cell = view.text[at];
    facts.cells[at] = (char)(cell == 'F' || cell == '!' ? UNDECIDED
                             : cell == 'X'              ? KNOWN_MINE
                                                        : cell);
  }
  return facts;
}

/* Lists the places around one that hold this kind of cell. */
static int around(const Facts *facts, int place, char kind, int *found) {
  int stride = facts->width + 1, count = 0;
  for (int row = place / stride - 1; row <= place / stride + 1; row++) {
    for (int col = place % stride - 1; col <= place % stride + 1; col++) {
      if (row < 0 || row >= facts->height || col < 0 || col >= facts->width) continue;
      if (facts->cells[row * stride + col] == kind) found[count++] = row * stride + col;
    }
  }
  return count;
}

static bool add_clue(Search *search, const Facts *facts, int place) {
  int found[9], clue = search->clue_count++;
  int shown = facts->cells[place] == 'B' ? 0 : facts->cells[place] - '0';
  search->needed[clue] = shown - around(facts, place, KNOWN_MINE, found);
  for (int i = around(facts, place, UNDECIDED, found) - 1; i >= 0; i--) {
    int bit = 0;
    while (bit < search->cell_count && search->places[bit] != found[i]) bit++;
    if (bit == MOST_TRIED_CELLS) return false;
    if (bit == search->cell_count) search->places[search->cell_count++] = found[i];
    search->beside[clue] |= 1U << bit;
  }
  return true;
}

static void note_layout(Search *search, unsigned layout) {
  if (search->total) {
    int far_mines = search->mines_left - __builtin_popcount(layout);
    if (far_mines < 0 || far_mines > search->far_cells) return;
    if (far_mines > 0) search->far_seen |= SEEN_MINE;
    if (far_mines < search->far_cells) search->far_seen |= SEEN_SAFE;
  }
  search->fits = true;
  search->ever_mine |= layout;
  search->ever_safe |= ~layout;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes one call deeper for each cell. */
static void try_layouts(Search *search, unsigned layout, int placed) {
  for (int clue = 0; clue < search->clue_count; clue++) {
    int missing = search->needed[clue] - __builtin_popcount(layout & search->beside[clue]);
    if (missing < 0 || missing > __builtin_popcount(search->beside[clue] >> placed)) return;
  }
  if (placed == search->cell_count) {
    note_layout(search, layout);
    return;
  }
  try_layouts(search, layout, placed + 1);
  try_layouts(search, layout | 1U << placed, placed + 1);
}

static int record_certain_cells(Facts *facts, const Search *search) {
  int decided = 0;
  if (search->far_seen == SEEN_SAFE || search->far_seen == SEEN_MINE) {
    for (char *cell = facts->cells; *cell; cell++) {
      if (*cell == UNDECIDED) *cell = search->far_seen == SEEN_MINE ? KNOWN_MINE : KNOWN_SAFE;
    }
    decided = search->far_cells;
  }
  for (int bit = 0; bit < search->cell_count; bit++) {
    bool mine = search->ever_mine >> bit & 1, safe = search->ever_safe >> bit & 1;
    facts->cells[search->places[bit]] = (char)(!mine ? KNOWN_SAFE : !safe ? KNOWN_MINE : UNDECIDED);
    decided += mine != safe;
  }
  return decided;
}

int deduce(Facts *facts, const Clues *clues) {
  Search search = {.total = clues->total, .mines_left = facts->mines};
  for (int i = 0; i < clues->count; i++) {
    if (!add_clue(&search, facts, clues->places[i])) return TOO_LARGE;
  }
  for (const char *cell = facts->cells; clues->total && *cell; cell++) {
    search.mines_left -= *cell == KNOWN_MINE;
    search.far_cells += *cell == UNDECIDED;
  }
  search.far_cells -= search.cell_count;
  try_layouts(&search, 0, 0);
  return search.fits ? record_certain_cells(facts, &search) : CONTRADICTION;
}

static Clues all_clues(const Facts *facts, bool unfinished_only) {
  Clues all = {.total = facts->mines != NO_TOTAL};
  for (int at = 0, found[9]; facts->cells[at]; at++) {
    if (!strchr("B12345678", facts->cells[at])) continue;
    if (!unfinished_only || around(facts, at, UNDECIDED, found)) all.places[all.count++] = at;
  }
  return all;
}

static bool can_share_a_cell(const Facts *facts, int a, int b) {
  int stride = facts->width + 1;
  return abs(a / stride - b / stride) <= 2 && abs(a % stride - b % stride) <= 2;
}

static int deduce_from_each_clue(Facts *facts, bool with_total) {
  Clues all = all_clues(facts, true), one = {.count = 1, .total = with_total};
  int decided = 0;
  for (int i = 0; i < all.count; i++) {
    one.places[0] = all.places[i];
    decided += deduce(facts, &one) > 0;
  }
  return decided;
}

static int deduce_from_each_pair(Facts *facts) {
  Clues all = all_clues(facts, true), pair = {.count = 2};
  int decided = all.total ? deduce_from_each_clue(facts, true) : 0;
  for (int i = 0; i < all.count; i++) {
    for (int j = 0; j < i; j++) {
      pair.places[0] = all.places[i];
      pair.places[1] = all.places[j];
      if (can_share_a_cell(facts, all.places[i], all.places[j]))
        decided += deduce(facts, &pair) > 0;
    }
  }
  return decided;
}

static int count_undecided(const Facts *facts) {
  int count = 0;
  for (const char *cell = facts->cells; *cell; cell++) count += *cell == UNDECIDED;
  return count;
}

int deduce_up_to(Facts *facts, Level level) {
  if (level == HARD) {
    Clues all = all_clues(facts, false);
    return deduce(facts, &all);
  }
  static const Clues total_alone = {.total = true};
  int before = count_undecided(facts);
  for (bool progress = true; progress;) {
    progress = deduce_from_each_clue(facts, false) ||
               (facts->mines != NO_TOTAL && deduce(facts, &total_alone) > 0) ||
               (level == MEDIUM && deduce_from_each_pair(facts));
  }
  return before - count_undecided(facts);
}

Grid grid_tangled(int most_hidden, bool may_explode) {
  int height = 1 + random_below(5), width = 3 + random_below(4);
  Grid grid = grid_scattered(height, width, 100 + random_below(300));
  int hidden = height * width, wanted = 2 + random_below(most_hidden - 1);
  if (wanted > hidden * 3 / 4) wanted = hidden * 3 / 4;
  for (int tries = 0; hidden > wanted; tries++) {
    int row = random_below(height), col = random_below(width);
    char *cell = &CELL(grid, row, col);
    if (*cell == 'E') {
      *cell = "B12345678"[reference_adjacent(grid, row, col)];
      hidden--;
    } else if (*cell == 'M' && may_explode && !random_below(10)) {
      *cell = 'X';
      hidden--;
    } else if (tries > 200) {
      free(grid.text);
      grid = grid_scattered(height, width, 100);
      hidden = height * width;
      tries = 0;
    }
  }
  for (int flags = random_below(8); flags > 0; flags--) {
    int row = random_below(height);
    reference_flag(grid, row, random_below(width));
  }
  return grid;
}
