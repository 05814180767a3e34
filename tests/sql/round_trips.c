/* Every export comes back and is known for what it is; drawn positions come back too; the real
 * peer. */
#include "formats/format.h"
#include "sql/db.h"
#include "support/reference.h"

/* What a format keeps of a board. */
static const char *kept_by(const char *name, Grid grid) {
  const char *from = "WFXB12345678", *to = "EMMEEEEEEEEE";
  if (strstr("text json", name)) to = from;
  if (strcmp(name, "discord") == 0) from = "WFX", to = "EMM";
  if (strcmp(name, "mine") == 0) from = "EMWX", to = "??FF";
  if (strcmp(name, "mine") == 0 && strchr(grid.text, 'W') && !strpbrk(grid.text, "EM"))
    from = "FWX", to = "!!!";
  char *text = kept(format("%s", grid.text));
  for (char *cell = text; *cell; cell++) {
    const char *found = strchr(from, *cell);
    if (found) *cell = to[found - from];
  }
  return text;
}

TEST(every_format_round_trips_and_is_detected) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 600; i++) {
    const int height = 1 + random_below(i % 3 ? 4 : 40),
              width = 1 + (i % 2 ? i / 2 % 130 : random_below(6));
    Grid grid = grid_scattered(height, width, random_below(5) * 250);
    play_randomly(grid, random_below(12), true);
    const int mines = reference_statistics(grid).mines;
    for (int k = 0; ms_format(k); k++) {
      const char *name = ms_format(k)->name, *expected = kept_by(name, grid);
      if (!ms_format(k)->write) continue;
      trying("%s of\n%s", name, grid.text);
      CHECK_TEXT(query(db, "SELECT ms_import(ms_export(%Q, %Q), %Q)", grid.text, name, name),
                 expected);
      /* One symbol alone needs its format named. */
      if (mines == 0 || mines == height * width) continue;
      CHECK_TEXT(query(db,
                       "SELECT ms_import(data), ms_detect(data), b.format, b.mines "
                       "FROM (SELECT ms_export(%Q, %Q) AS data), ms_boards(data) b",
                       grid.text, name),
                 kept(format("%s|%s|%s|%d", expected, name, name, mines)));
    }
    CHECK_TEXT(query(db, "SELECT ms_import(hex(ms_export(%Q, 'mbf')), 'mbf')", grid.text),
               kept_by("mbf", grid));
    free(grid.text);
  }
  close_db(db);
}

/* A game in play, with a hidden cell and perhaps flags. */
static Grid game_in_play(int i, bool may_flag_wrongly) {
  for (;;) {
    Grid grid =
        grid_scattered(1 + random_below(i % 8 ? 6 : 14), 1 + random_below(i % 8 ? 6 : 14), 180);
    play_randomly(grid, 1 + random_below(6), false);
    if (strchr(grid.text, 'E') && (may_flag_wrongly || !strchr(grid.text, 'W'))) return grid;
    free(grid.text);
  }
}

TEST(pictures_of_a_game_in_play_read_back) {
  sqlite3 *db = open_db();
  for (int i = 0; i < 3000; i++) {
    Grid grid = i ? game_in_play(i, true) : grid_filled(120, 120, 'E'), view = reference_view(grid);
    trying("%s", grid.text);
    const char *found =
        query(db, "SELECT ms_import(ms_render(%Q, %Q))", grid.text, i % 2 ? "emoji" : "text");
    /* Only beside a number is a dot surely blank. */
    if (query_code() == SQLITE_OK || i % 2 || strpbrk(grid.text, "12345678") ||
        !strchr(grid.text, 'B'))
      CHECK_TEXT(found, view.text);
    free(grid.text);
    free(view.text);
  }
  close_db(db);
}

static const char *draw(Grid view, const char *blank, const char *hidden, const char *flag) {
  static const char *const gaps[] = {"", " ", ",", " | ", "\t"};
  const char *gap = gaps[random_below(COUNT(gaps))], *text = "";
  for (int row = 0; row < view.height; row++) {
    for (int col = 0; col < view.width; col++) {
      const char cell = CELL(view, row, col), digit[] = {cell, 0};
      const char *symbol = cell == 'B' ? blank : cell == '?' ? hidden : cell == 'F' ? flag : digit;
      text = kept(format("%s%s%s", text, col ? gap : row ? "\n" : "", symbol));
    }
  }
  return text;
}

TEST(a_drawn_position_is_that_view_or_says_what_would_settle_it) {
  static const char *const blanks[] = {"0", "B", "\u2b1c", ".", "-", "\u25a1"};
  static const char *const hiddens[] = {"?", "#", "H", "x", "X", "\u2b1b", "_", "\u25a0"};
  static const char *const flags[] = {"F", "*", "!", "\U0001f6a9"};
  sqlite3 *db = open_db();
  int unsettled = 0;
  for (int i = 0; i < 6000; i++) {
    Grid grid = game_in_play(i, false), view = reference_view(grid);
    const char *text = draw(view, blanks[i % 6], hiddens[i / 6 % 8], flags[random_below(4)]);
    trying("%s", text);
    const char *found = query(db, "SELECT ms_import(%Q, 'position')", text);
    if (query_code() == SQLITE_OK) {
      CHECK_TEXT(found, view.text);
    } else {
      /* In a single column, a number on top may be the size. */
      unsettled +=
          (view.width == 1 && strstr(found, "size line")) || CHECK_HAS(found, "in a legend");
    }
    free(grid.text);
    free(view.text);
  }
  CHECK(unsettled > 0 && unsettled < 2000);
  close_db(db);
}

/* What Simon Tatham's Mines prints, or NULL if it fails or is not installed. */
static const char *run_mines(const char *arguments) {
  const char *path = scratch_path("mines.out");
  /* NOLINTNEXTLINE(cert-env33-c): running a command is the point. */
  const int status = system(
      kept(format("PATH=$PATH:/usr/games sgt-mines --generate %s >%s 2>&1", arguments, path)));
  return status == 0 ? read_file(path) : NULL;
}

TEST(game_ids_are_exchanged_with_the_real_mines) {
  if (!run_mines("1")) {
    skip("sgt-mines is not installed (the package is sgt-puzzles)");
    return;
  }
  static const int levels[][3] = {{9, 9, 10}, {30, 16, 99}, {7, 11, 12}, {5, 5, 3}, {41, 33, 150}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(levels); i++) {
    const int *level = levels[i];
    const char *ids = run_mines(kept(format("10 '%dx%dn%d#1'", level[0], level[1], level[2])));
    trying("%s", ids);
    CHECK_TEXT(query(db,
                     "SELECT count(*) FROM ms_boards(%Q) WHERE mines = %d AND "
                     "ms_status(ms_solve(ms_update(board, start_row, start_col))) = 'won'",
                     ids, level[2]),
               "10");
    const char *id = kept(format(
        "%s", query(db, "SELECT ms_export(board, 'tatham') FROM ms_boards(%Q) LIMIT 1", ids)));
    CHECK(run_mines(kept(format("1 %s", id))) != NULL);
    CHECK(run_mines(kept(format("1 %s0", id))) == NULL);
  }
  close_db(db);
}
