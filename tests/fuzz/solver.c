/* The solver. The first two bytes give the width and the mines, and each further one a cell. */
#include "fuzz/fuzz.h"

static void check_view(Grid view, int mines, int hidden) {
  const MsText text = text_of(view.text);
  Answer sum =
      ask("SELECT abs(total(probability) - ?2 + length(?1) - length(replace(?1, 'X', ''))) < 1e-9 "
          "FROM ms_probabilities(?1, ?2)",
          text, mines, 0);
  REQUIRE(sum.failed || strcmp(sum.text, "1") == 0);
  if (hidden <= 10) {
    long *mined = must_allocate(text.size * sizeof *mined);
    REQUIRE(sum.failed == (reference_layouts(view, mines, mined) == 0));
    free(mined);
  }
  if (!sum.failed) {
    REQUIRE(is_true(
        "SELECT ifnull(min(abs(h.probability - p.probability) < 1e-9 AND h.probability < 1), 1) "
        "FROM ms_hint(?1, ?2) h JOIN ms_probabilities(?1, ?2) p USING (row, col)",
        text, mines, 0));
    REQUIRE(is_true("SELECT replace(ms_view(s), '!', 'F') = replace(ms_view(?1), '!', 'F') AND "
                    "(SELECT count(*) FROM ms_probabilities(s)) >= 0 "
                    "FROM (SELECT ms_sample(?1, ?2, 1) AS s)",
                    text, mines, 0));
  }
  if (!sum.failed && hidden <= 12) {
    REQUIRE(is_true(
        "SELECT ifnull(min(progress < next_safety + 1e-9 AND win_chance < next_safety + 1e-9 "
        "AND (kind = 'safe') = (probability = 0)), 1) FROM ms_guesses(?1, ?2)",
        text, mines, 0));
  }
  free(sum.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 3 || size > 80) return 0;
  const int width = 1 + data[0] % 9, height = (int)(size - 2) / width;
  if (height == 0) return 0;
  Grid view = grid_filled(height, width, '?'), board = grid_filled(height, width, 'E');
  int hidden = 0;
  for (int i = 0; i < height * width; i++) {
    char cell = "????????FXB11122334567"[data[2 + i] % 22];
    hidden += cell == '?' || cell == 'F';
    CELL(view, i / width, i % width) = cell;
    CELL(board, i / width, i % width) = "EEEEEWMF"[data[2 + i] % 8];
  }
  check_view(view, data[1] % (height * width + 1), hidden);
  for (int i = 0; i < height * width; i++) {
    if (data[2 + i] % 8 == 0) reference_click(board, i / width, i % width, NULL);
  }
  REQUIRE(is_true(
      "SELECT ms_status(ms_solve(?1)) <> 'lost' AND ms_status(ms_autoplay(?1)) <> 'playing'",
      text_of(board.text), 0, 0));
  REQUIRE(is_true("SELECT count(*) = ms_fewest_clicks(?1) AND count(*) <= ms_zini(?1) FROM "
                  "ms_shortest_game(?1)",
                  text_of(board.text), 0, 0));
  free(view.text);
  free(board.text);
  return 0;
}
