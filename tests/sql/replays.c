/* Seeded games, written in every format and version, against the naive rules of the mouse. */
#include <math.h>

#include "sql/db.h"
#include "support/replay_files.h"

/* Makes the first bytes of a file the one row of f(data). */
static void store_file(sqlite3 *db, File file, size_t size) {
  sqlite3_stmt *statement;
  query(db, "CREATE TABLE IF NOT EXISTS f(id INTEGER PRIMARY KEY, data)");
  sqlite3_prepare_v2(db, "REPLACE INTO f VALUES (1, ?)", -1, &statement, NULL);
  sqlite3_bind_blob(statement, 1, file.bytes, (int)size, SQLITE_STATIC);
  CHECK_INT(sqlite3_step(statement), SQLITE_DONE);
  sqlite3_finalize(statement);
}

static void check_summary(sqlite3 *db, const Dialect *dialect, const Recording *game) {
  const Statistics statistics = reference_statistics(game->board);
  CHECK_TEXT(
      query(db, "SELECT format, ms_detect(data), program, player, recorded_at, is_standard,"
                "  height, width, mines, board, status, time_ms, bbbv, left_clicks, "
                "  right_clicks, chords, effective_clicks, flags FROM f, ms_replay(data)"),
      kept(format("%s|%s|%s|%s|%s|%d|%d|%d|%d|%s|%s|%d|%d|%d|%d|%d|%d|%d", dialect->format,
                  dialect->format, dialect->program, dialect->has_player ? REPLAY_PLAYER : "",
                  dialect->has_date ? REPLAY_DATE : "", !strstr(dialect->name, "Funny Mode"),
                  game->board.height, game->board.width, statistics.mines, game->layout.text,
                  reference_status(game->board), game->time_ms, statistics.bbbv, game->left,
                  game->right, game->chords, game->effective, statistics.flags)));
  CHECK(fabs(strtod(query(db, "SELECT path FROM f, ms_replay(data)"), NULL) - game->path) < 1e-6);
  CHECK_TEXT(
      query(db, "SELECT bbbv_solved = ms_3bv_solved(%Q) FROM f, ms_replay(data)", game->board.text),
      "1");
  const char *start = game->started ? kept(format("%d|%d", game->start_row, game->start_col)) : "|";
  CHECK_TEXT(query(db, "SELECT board, start_row, start_col FROM f, ms_boards(data)"),
             kept(format("%s|%s", game->layout.text, start)));
}

static void check_moves(sqlite3 *db, const Recording *game) {
  CHECK_TEXT(query(db,
                   "SELECT count(*), ms_play(%Q, seq, action, row, col) "
                   "FROM f LEFT JOIN (SELECT m.* FROM f, ms_replay_moves(data) m) "
                   "WHERE seq NOTNULL OR %d",
                   game->layout.text, game->changes == 0),
             kept(format("%d|%s", game->changes ? game->changes : 1, game->board.text)));
  CHECK_TEXT(query(db,
                   "SELECT seq FROM (SELECT m.*, lag(new_board, 1, %Q) OVER w AS previous,"
                   "    ms_play(%Q, seq, action, row, col) OVER w AS played"
                   "  FROM f, ms_replay_moves(data) m WINDOW w AS (ORDER BY seq)) m "
                   "WHERE old_board <> previous OR new_board <> played OR row <> CAST(y AS INT) OR"
                   "  col <> CAST(x AS INT) OR opened <> "
                   "  (SELECT count(*) FROM ms_diff(old_board, new_board)) - (action = 'flag')",
                   game->layout.text, game->layout.text),
             "");
}

static void check_clicks(sqlite3 *db, const Recording *game) {
  CHECK_TEXT(
      query(
          db,
          "SELECT printf('%%d %%d %%d %%d', total(kind = 'left'), total(kind = 'right'), "
          "total(kind = 'chord'),"
          "  total(is_effective)), ifnull(max(seq), 0) = count(*) FROM f, ms_replay_clicks(data)"),
      kept(format("%d %d %d %d|1", game->left, game->right, game->chords, game->effective)));
  /* From the first click that counts on, the moves are the clicks that changed something. */
  const char *moves = kept(
      format("%s", query(db, "SELECT seq, time_ms, row, col, action FROM f, ms_replay_moves(data)"
                             "  WHERE seq >= (SELECT min(move) FROM f, ms_replay_clicks(data))")));
  CHECK_TEXT(
      query(db, "SELECT move, time_ms, row, col, CASE kind WHEN 'left' THEN 'open' WHEN 'right' "
                "THEN 'flag' ELSE kind END"
                "  FROM f, ms_replay_clicks(data) WHERE move NOTNULL OR is_effective ORDER BY seq"),
      moves);
}

static void check_events(sqlite3 *db, const Recording *game) {
  sqlite3_str *expected = sqlite3_str_new(NULL);
  for (int i = 0; i < game->count; i++) {
    const Mouse event = game->events[i];
    const bool is_move = event.kind[1] == 'v';
    sqlite3_str_appendf(expected, "%s%d|%d|%c|%s|%d|%d", i ? "\n" : "", i + 1,
                        event.time_ms - game->start_ms, event.kind[0],
                        is_move                ? "ve"
                        : event.kind[1] == 'c' ? "wn"
                                               : "up",
                        event.x, event.y);
  }
  CHECK_TEXT(query(db,
                   "SELECT seq, time_ms, substr(event, 1, 1), substr(event, -2),"
                   "  CAST(round(x * %d) AS INT), CAST(round(y * %d) AS INT) "
                   "FROM f, ms_replay_events(data)",
                   game->cell_size, game->cell_size),
             sqlite3_str_value(expected));
  sqlite3_free(sqlite3_str_finish(expected));
}

TEST(replays_give_the_games_that_were_recorded) {
  sqlite3 *db = open_db();
  for (int i = 0; dialect(i); i++) {
    begin_case(kept(format("replays in %s", dialect(i)->name)));
    const char *statuses = "";
    for (int seed = 0; seed < 15; seed++) {
      seed_random(100 * i + seed);
      trying("seed %d", seed);
      Recording game = record_for(dialect(i), (Ending)(seed % ENDINGS));
      const File file = write_replay(dialect(i), &game);
      store_file(db, file, file.size);
      check_summary(db, dialect(i), &game);
      check_moves(db, &game);
      check_clicks(db, &game);
      /* Old MVF ends by releasing every button, also those that the game ended without. */
      if (!dialect(i)->needs_level || !(game.left_down || game.right_down)) check_events(db, &game);
      statuses = kept(format("%s %s", statuses, reference_status(game.board)));
      free(file.bytes);
      free_recording(&game);
    }
    CHECK(strstr(statuses, "won") && strstr(statuses, "lost") && strstr(statuses, "playing"));
  }
  close_db(db);
}

TEST(the_ratios_follow_their_formulas_on_the_three_levels) {
  static const int levels[][4] = {{8, 8, 10, 36}, {16, 16, 40, 162}, {16, 30, 99, 435}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(levels); i++) {
    Recording game = record_game(grid_random(levels[i][0], levels[i][1], levels[i][2]),
                                 (Habits){i ? UNFINISHED : WON, 16, false, 5});
    const File file = write_replay(dialect(0), &game);
    store_file(db, file, file.size);
    char *at = kept(format(
        "%s", query(db, "SELECT bbbv_solved, bbbv_per_s, ioe, stnb FROM f, ms_replay(data)")));
    const double solved = strtod(at, &at), seconds = game.time_ms / 1000.0;
    const double expected[] = {solved / seconds, solved / (game.left + game.right + game.chords),
                               levels[i][3] *
                                   sqrt(solved / reference_statistics(game.layout).bbbv) /
                                   (pow(seconds, 1.7) / solved)};
    for (int k = 0; k < COUNT(expected); k++)
      CHECK(fabs(strtod(at + 1, &at) / expected[k] - 1) < 1e-12);
    free(file.bytes);
    free_recording(&game);
  }
  close_db(db);
}

/* Where the bytes of a file start that can be missing without a reader's noticing. */
static size_t first_unchecked_byte(const Dialect *dialect, File file) {
  if (dialect->lacks_end_mark) return 0;
  const bool is_avf = strcmp(dialect->format, "avf") == 0;
  return file.size - (is_avf ? strlen(" 0.52. Copyright . 2005") : 0);
}

TEST(a_replay_that_is_cut_off_is_an_error_or_a_shorter_game) {
  sqlite3 *db = open_db();
  for (int i = 0; dialect(i); i++) {
    begin_case(kept(format("cutting off %s", dialect(i)->name)));
    seed_random(i);
    Recording game = record_for(dialect(i), UNFINISHED);
    const File file = write_replay(dialect(i), &game);
    const char *start =
        kept(format("%s", query(db, "SELECT 'this is a damaged ' || upper(%Q) || ' replay'",
                                dialect(i)->format)));
    bool is_recognised = false;
    for (size_t size = 0; size < file.size; size++) {
      trying("%d of %d bytes", (int)size, (int)file.size);
      store_file(db, file, size);
      const char *output = query(db, "SELECT board = %Q AND time_ms <= %d FROM f, ms_replay(data)",
                                 game.layout.text, dialect(i)->needs_level ? 255990 : game.time_ms);
      if (query_code() == SQLITE_OK) {
        CHECK(size >= first_unchecked_byte(dialect(i), file));
        CHECK_TEXT(output, "1");
        continue;
      }
      is_recognised |= !strstr(output, "is not the start of a replay");
      if (is_recognised) CHECK_HAS(output, start);
      CHECK_TEXT(query(db, "SELECT ms_detect(data) IS %Q FROM f", dialect(i)->format), "0");
    }
    CHECK(is_recognised);
    free(file.bytes);
    free_recording(&game);
  }
  close_db(db);
}

TEST(a_spoilt_byte_never_takes_much_memory_or_hides_from_ms_detect) {
  sqlite3 *db = open_db();
  for (int i = 0; dialect(i); i++) {
    seed_random(i);
    Recording game = record_for(dialect(i), UNFINISHED);
    const File file = write_replay(dialect(i), &game);
    for (size_t at = 0; at < file.size && at < 220; at++) {
      const unsigned char byte = file.bytes[at];
      file.bytes[at] = random_below(2) ? 255 : 0;
      trying("byte %d of %s", (int)at, dialect(i)->name);
      store_file(db, file, file.size);
      const sqlite3_int64 before = sqlite3_memory_used();
      sqlite3_memory_highwater(1);
      const char *read = kept(format("%s", query(db, "SELECT format FROM f, ms_replay(data)")));
      const bool failed = query_code() != SQLITE_OK;
      CHECK(sqlite3_memory_highwater(0) - before < 500000);
      CHECK_TEXT(query(db, "SELECT nullif(ms_detect(data), 'mbf') FROM f"), failed ? "" : read);
      file.bytes[at] = byte;
    }
    free(file.bytes);
    free_recording(&game);
  }
  close_db(db);
}
