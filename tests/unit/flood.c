/* The search and the flood against the reference, on every set of kernels, and the flood's growth.
 */
#include "core/moves.h"
#include "stats/measure.h"
#include "support/check.h"
#include "support/host.h"
#include "support/reference.h"
#include "support/walks.h"

static void check_walks_agree(Grid grid, int row, int col) {
  trying("%d, %d on %d by %d", row, col, grid.height, grid.width);
  const char *stray = kernels_that_stray(grid, row, col);
  CHECK_TEXT(stray ? stray : "none", "none");
  free(grid.text);
}

/* Widths around each limit of the layout: narrow or wide, and one to five words in a pair. */
static int telling_width(int i) {
  static const int limits[] = {2, 31, 63, 126, 189, 252, 315};
  return i % 3 ? limits[i / 3 % COUNT(limits)] - 1 + random_below(3) : 1 + random_below(400);
}

TEST(the_flood_reaches_what_the_search_does) {
  for (int i = 0; i < 300; i++) {
    int height = 1 + random_below(i % 5 ? 300 : 6), width = telling_width(i);
    int row = random_below(height), col = random_below(width);
    Grid grid = grid_scattered(height, width, random_below(110));
    for (int flags = random_below(2) * height * width / 8; flags > 0; flags--) {
      reference_flag(grid, random_below(height), flags % width);
    }
    check_walks_agree(grid, row, col);
    if (i % 2)
      check_walks_agree(grid_maze(height + 3, width), row, ms_min(col / 4 * 4 + 1, width - 1));
  }
}

/* A corridor between flags, of every length up to well past where the flood takes over. */
TEST(the_search_hands_over_at_any_step) {
  for (int length = 1; length <= 120; length++) {
    Grid grid = grid_filled(length % 2 ? 100 : 150, 150, 'W');
    for (int i = 0; i < length; i++) CELL(grid, 40 + i % 2, 10 + i) = 'E';
    check_walks_agree(grid, 40, 10);
  }
}

typedef enum Direction { UPRIGHT, LEVEL, SLANTED, SPIRAL, DIRECTIONS } Direction;

/* Walls of flags, with one winding way from the top left corner. */
static Grid winding(Direction direction, int side) {
  Grid grid = grid_filled(side, side, 'E');
  for (int row = 0; row < side; row++) {
    for (int col = 0; col < side; col++) {
      const int ring = ms_min(ms_min(row, col), side - 1 - ms_max(row, col)), diagonal = row + col;
      const bool is_wall[] = {
          [UPRIGHT] = col % 2 && row != (col % 4 == 1 ? side - 1 : 0),
          [LEVEL] = row % 2 && col != (row % 4 == 1 ? side - 1 : 0),
          [SLANTED] = diagonal % 3 &&
                      (diagonal / 3 % 2 ? row > 0 && col < side - 1 : col > 0 && row < side - 1),
          [SPIRAL] = (ring % 2 == 1) != (row == col + 1 && col == ring)};
      if (is_wall[direction]) CELL(grid, row, col) = 'W';
    }
  }
  return grid;
}

static double work_for_each_cell(Grid grid) {
  MsCall call;
  begin_call(&call);
  MsSheet sheet;
  CHECK(ms_read(&call, text_of(grid.text), MS_READ_COPY, &sheet) &&
        ms_write_click(&call, &sheet, (MsPoint){0, 0}) && !strchr(result_of(&call), 'E'));
  ms_call_end(&call);
  free(grid.text);
  return (double)call.work / grid.height / grid.width;
}

TEST(mazes_of_every_direction_take_linear_work) {
  for (Direction direction = UPRIGHT; direction < DIRECTIONS; direction++) {
    check_walks_agree(winding(direction, 301), 0, 0);
    trying("direction %d", direction);
    CHECK(work_for_each_cell(winding(direction, 1201)) <
          1.5 * work_for_each_cell(winding(direction, 301)));
  }
}

TEST(groups_on_wide_boards_are_those_of_the_reference) {
  for (int i = 0; i < 60; i++) {
    Grid grid = grid_scattered(1 + random_below(120), telling_width(i), 40 + random_below(200));
    const Statistics expected = reference_statistics(grid);
    for (int rank = 0; ms_kernels(rank); rank++) {
      MsCall call;
      begin_call(&call);
      MsSheet sheet = {.board.kernels = ms_kernels(rank), .source = text_of(grid.text)};
      MsLayoutStats stats = {0};
      trying("%s on %d by %d", ms_kernels(rank)->name, grid.height, grid.width);
      CHECK(ms_read_fast(&call, MS_READ_PLANES, &sheet) &&
            ms_layout_stats(&call, &sheet.board, true, &stats));
      CHECK(stats.openings == expected.openings && stats.islands == expected.islands &&
            stats.bbbv == expected.bbbv);
      ms_call_end(&call);
    }
    free(grid.text);
  }
}
