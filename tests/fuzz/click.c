/* The readers and the click. The first two bytes choose the cell, and the rest is the board. */
#include "fuzz/fuzz.h"

static void compare_readers(MsText text) {
  for (int rank = 0; ms_kernels(rank); rank++) {
    MsCall call;
    begin_call(&call);
    MsSheet fast = {.board.kernels = ms_kernels(rank), .source = text}, general = fast;
    const bool takes_copy = ms_read_fast(&call, MS_READ_COPY, &fast);
    REQUIRE(takes_copy == ms_read_fast(&call, MS_READ_CELLS, &fast));
    if (takes_copy) {
      REQUIRE(ms_read_general(&call, MS_READ_CELLS, &general));
      REQUIRE(fast.board.height == general.board.height && fast.board.width == general.board.width);
      REQUIRE(memcmp(fast.cells, general.cells, (size_t)ms_end_place(&fast.board)) == 0);
    }
    ms_call_end(&call);
  }
}

static int count_differences(MsText input, const char *after) {
  REQUIRE(input.size == strlen(after));
  int count = 0;
  for (size_t at = 0; at < input.size; at++) count += input.bytes[at] != after[at];
  return count;
}

static bool has_false_digit(Grid grid) {
  for (int row = 0; row < grid.height; row++) {
    for (int col = 0; col < grid.width; col++) {
      int shown = ms_cell_number(CELL(grid, row, col));
      if (shown >= 0 && shown != reference_adjacent(grid, row, col)) return true;
    }
  }
  return false;
}

static bool blames_false_numbers(Answer answer) {
  return strstr(answer.text, "ms_update: with its false numbers") == answer.text;
}

static void check_click(MsText input, Grid grid, int row, int col) {
  Answer after = ask("SELECT ms_update(?1, ?2, ?3)", input, row, col);
  int changed = reference_click(grid, row, col, NULL);
  if (after.failed) {
    REQUIRE(blames_false_numbers(after) && has_false_digit(grid));
    free(after.text);
    return;
  }
  REQUIRE(count_differences(input, after.text) == changed);
  char *listed =
      format("SELECT count(*) = %d AND total(r.cell = c.cell) = %d FROM ms_revealed(?1, ?2, ?3) r "
             "JOIN ms_cells('%s') c USING (row, col)",
             changed, changed, grid.text);
  REQUIRE(is_true(listed, input, row, col));
  Answer again = ask("SELECT ms_export(?1, 'text')", text_of(after.text), 0, 0);
  REQUIRE(again.failed ? has_false_digit(grid) : strcmp(again.text, grid.text) == 0);
  free(listed);
  free(again.text);
  free(after.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 2) return 0;
  const MsText input = {(const char *)data + 2, size - 2};
  compare_readers(input);
  require_linear_work("SELECT length(ms_update(?1, 0, 0))", input);
  Answer corner = ask("SELECT ms_update(?1, 0, 0)", input, 0, 0);
  REQUIRE(is_true("SELECT ms_valid(?1)", input, 0, 0) ==
          (!corner.failed || blames_false_numbers(corner)));
  Answer clean = ask("SELECT ms_export(?1, 'text') WHERE ms_view(?1) NOTNULL", input, 0, 0);
  if (!corner.failed) {
    REQUIRE(!clean.failed);
    Grid grid = grid_from(clean.text);
    check_click(input, grid, data[0] % grid.height, data[1] % grid.width);
    free(grid.text);
  }
  free(corner.text);
  free(clean.text);
  return 0;
}
