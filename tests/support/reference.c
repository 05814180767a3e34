#include "support/reference.h"

#include <stdlib.h>
#include <string.h>

/* Clockwise, starting to the right. */
static const int DOWN[8] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int RIGHT[8] = {1, 1, 0, -1, -1, -1, 0, 1};

static bool is_one_of(Grid grid, int row, int col, const char *cells) {
  return row >= 0 && row < grid.height && col >= 0 && col < grid.width &&
         strchr(cells, CELL(grid, row, col));
}

static int count_around(Grid grid, int row, int col, const char *cells) {
  int count = 0;
  for (int i = 0; i < 8; i++) count += is_one_of(grid, row + DOWN[i], col + RIGHT[i], cells);
  return count;
}

static int count_cells(Grid grid, const char *cells) {
  int count = 0;
  for (const char *cell = grid.text; *cell; cell++) count += strchr(cells, *cell) != NULL;
  return count;
}

bool reference_is_mine(Grid grid, int row, int col) {
  return is_one_of(grid, row, col, "MFX");
}

int reference_adjacent(Grid grid, int row, int col) {
  return count_around(grid, row, col, "MFX");
}

static void open_cell(Grid grid, int row, int col) {
  int mines = reference_adjacent(grid, row, col);
  CELL(grid, row, col) = (char)(CELL(grid, row, col) == 'M' ? 'X' : mines ? '0' + mines : 'B');
}

int reference_click(Grid grid, int row, int col, Revealed *order) {
  if (!is_one_of(grid, row, col, "EM")) return 0;
  Revealed *queue = order ? order : must_allocate(sizeof *queue * grid.height * grid.width);
  int count = 0;
  open_cell(grid, row, col);
  queue[count++] = (Revealed){row, col, 0};
  for (int next = 0; next < count; next++) {
    Revealed from = queue[next];
    for (int i = 0; i < 8 && CELL(grid, from.row, from.col) == 'B'; i++) {
      Revealed to = {from.row + DOWN[i], from.col + RIGHT[i], from.depth + 1};
      if (!is_one_of(grid, to.row, to.col, "E")) continue;
      open_cell(grid, to.row, to.col);
      queue[count++] = to;
    }
  }
  if (!order) free(queue);
  return count;
}

void reference_flag(Grid grid, int row, int col) {
  static const char before[] = "EWMF", after[] = "WEFM";
  const char *found = strchr(before, CELL(grid, row, col));
  if (found) CELL(grid, row, col) = after[found - before];
}

void reference_chord(Grid grid, int row, int col) {
  if (CELL(grid, row, col) != "B12345678"[count_around(grid, row, col, "FW")]) return;
  for (int i = 0; i < 8; i++) reference_click(grid, row + DOWN[i], col + RIGHT[i], NULL);
}

const char *reference_status(Grid grid) {
  if (count_cells(grid, "X")) return "lost";
  return count_cells(grid, "EW") ? "playing" : "won";
}

Grid reference_view(Grid grid) {
  Grid view = grid_from(grid.text);
  const char flag = strchr(grid.text, 'W') && !strpbrk(grid.text, "EM") ? '!' : 'F';
  for (char *cell = view.text; *cell; cell++) {
    if (*cell == 'E' || *cell == 'M') *cell = '?';
    if (*cell == 'W' || *cell == 'F') *cell = flag;
  }
  return view;
}

/* Clicks every blank cell of a hidden board, and returns how many clicks changed it. */
static int click_blanks(Grid grid) {
  int clicks = 0;
  for (int row = 0; row < grid.height; row++) {
    for (int col = 0; col < grid.width; col++) {
      if (CELL(grid, row, col) != 'E' || reference_adjacent(grid, row, col)) continue;
      clicks += reference_click(grid, row, col, NULL) > 0;
    }
  }
  return clicks;
}

Statistics reference_statistics(Grid grid) {
  Statistics found = {.mines = count_cells(grid, "MFX"),
                      .flags = count_cells(grid, "FW"),
                      .safe_left = count_cells(grid, "EW")};
  Grid layout = grid_from(grid.text);
  for (char *cell = layout.text; *cell; cell++) {
    if (*cell != '\n') *cell = strchr("MFX", *cell) ? 'M' : 'E';
  }
  found.openings = click_blanks(layout);
  found.bbbv = found.openings + count_cells(layout, "E");
  /* With the mines gone, one click clears an island. */
  for (char *cell = layout.text; *cell; cell++) {
    if (*cell == 'M') *cell = 'B';
  }
  found.islands = click_blanks(layout);
  free(layout.text);
  return found;
}

static bool digits_fit(Grid grid) {
  for (int row = 0; row < grid.height; row++) {
    for (int col = 0; col < grid.width; col++) {
      if (!is_one_of(grid, row, col, "B12345678")) continue;
      if (CELL(grid, row, col) != "B12345678"[reference_adjacent(grid, row, col)]) return false;
    }
  }
  return true;
}

long reference_layouts(Grid view, int mines, long *mined) {
  int hidden[32], count = 0;
  for (int at = 0; view.text[at]; at++) {
    mined[at] = 0;
    if (!strchr("?F!", view.text[at])) continue;
    if (count == 24) abort();
    hidden[count++] = at;
  }
  mines -= count_cells(view, "X");
  Grid grid = grid_from(view.text);
  long layouts = 0;
  for (unsigned layout = 0; layout < 1U << count; layout++) {
    if (__builtin_popcount(layout) != mines) continue;
    for (int i = 0; i < count; i++) grid.text[hidden[i]] = layout >> i & 1 ? 'M' : 'E';
    if (!digits_fit(grid)) continue;
    layouts++;
    for (int i = 0; i < count; i++) mined[hidden[i]] += layout >> i & 1;
  }
  free(grid.text);
  return layouts;
}
