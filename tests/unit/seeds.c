/* A stored seed gives the same board on every platform and in every release. */
#include "autoplay/noguess.h"
#include "autoplay/playout.h"
#include "core/generate.h"
#include "support/check.h"
#include "support/host.h"

/* These may never change. */
TEST(seeds_are_pinned) {
  static const struct {
    int height, width, mines, radius; /* around the centre; none if negative */
    int64_t seed;
    const char *hash;
  } pins[] = {
      {9, 9, 10, -1, 0, "aa592e26396ccb3d"},
      {16, 30, 99, 1, 1, "34e3a7c9f6be6c8a"},
      {16, 30, 99, 0, -1, "7ffbca2d5aca971a"},
      {7, 5, 25, 1, INT64_MIN, "a9180bd29ac1a2cf"},
      {200, 1, 100, -1, INT64_MAX, "fceca8986996a3aa"},
      {1000, 1000, 200000, 1, 20261225, "95ead0c21943de82"},
  };
  for (int i = 0; i < COUNT(pins); i++) {
    MsCall call;
    begin_call(&call);
    MsBoard board;
    MsRandom random = ms_random(pins[i].seed);
    CHECK(ms_board_empty(&call, &board, pins[i].height, pins[i].width));
    MsArea clear = {0, 0, 0, 0};
    int centre = ms_place(&board, board.height / 2, board.width / 2);
    if (pins[i].radius >= 0) clear = ms_area_around(&board, centre, pins[i].radius);
    CHECK(ms_lay_mines(&call, &board, pins[i].mines, clear, &random) &&
          ms_write_layout(&call, &board, 'M', 'E'));
    CHECK_TEXT(kept(format("%016llx", (unsigned long long)hash_of(result_of(&call)))),
               pins[i].hash);
    ms_call_end(&call);
  }
}

/* sql/pins.c has many more of these, but only this test runs on other processors. */
TEST(guesses_and_no_guess_boards_are_repeatable) {
  uint64_t hash = 0;
  for (int seed = 0; seed < 40; seed++) {
    Grid grid = grid_random(16, 30, 99);
    MsCall call;
    begin_call(&call);
    MsSheet sheet;
    MsView view;
    MsPlayout game;
    MsRandom random = ms_random(seed);
    bool done = ms_read(&call, text_of(kept(grid.text)), MS_READ_CELLS, &sheet) &&
                ms_view_of(&call, &sheet.board, sheet.cells, &view) &&
                ms_playout_begin(&call, &game, &sheet.board, &view) && ms_autoplay(&call, &game);
    if (done) hash = hash * 31 + hash_of(kept(format("%.495s", view.cells)));
    CHECK(done && ms_lay_without_guesses(&call, &sheet.board, 150, 0, MS_ANY_LEVEL, &random) &&
          ms_write_layout(&call, &sheet.board, 'M', 'E'));
    hash = hash * 31 + hash_of(result_of(&call));
    ms_call_end(&call);
  }
  CHECK_TEXT(kept(format("%016llx", (unsigned long long)hash)), "84e76e6cc71738ad");
}
