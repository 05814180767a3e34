/* Stored games: refusals, processes that share a database or die, and the cost of a move. */
#include <sys/wait.h>
#include <unistd.h>

#include "sql/games.h"
#include "support/reference.h"

static const char *const REFUSALS[][3] = {
    {"INSERT", MOVE "(1, 'open', 0, 9)", "outside the board"},
    {"INSERT", MOVE "(1, 'flag', 0, 2), (1, 'chord', -1, 0)", "outside the board"},
    {"INSERT", MOVE "(1, 'open', 0.5, 0)", "must be an integer"},
    {"INSERT", MOVE "(1, 'dig', 0, 0)", "action must be"},
    {"INSERT", MOVE "(NULL, 'open', 0, 0)", "a move needs"},
    {"INSERT", MOVE "(1, NULL, 0, 0)", "a move needs"},
    {"INSERT", MOVE "(1, 'open', NULL, 0)", "a move needs"},
    {"INSERT", MOVE "(1, 'open', 0, NULL)", "a move needs"},
    {"INSERT", MOVE "(9, 'open', 0, 0)", "no such game"},
    {"INSERT", MOVE "(3, 'flag', 0, 0)", "first move"},
    {"INSERT", MOVE "(3, 'open', 9, 0)", "outside the board"},
    {"INSERT", "INTO ms_moves(game_id, seq, action, row, col) VALUES (1, 2, 'flag', 0, 0)", "seq"},
    {"INSERT", "INTO ms_moves(game_id, seq, action, row, col) VALUES (1, 4, 'flag', 0, 0)", "seq"},
    {"INSERT", "INTO ms_moves VALUES (1, 3, 'flag', 0, 0, 'noon')", "played_at"},
    {"UPDATE", "ms_moves SET row = 1", "cannot be edited"},
    {"UPDATE", "ms_moves SET seq = NULL", "cannot be edited"},
    {"DELETE", "FROM ms_moves WHERE game_id = 1", "only the last"},
    {"DELETE", "FROM ms_moves WHERE seq = 1", "only the last"},
    {"INSERT", "INTO ms_games(id, board) VALUES (1, 'E')", "taken"},
    {"UPDATE", "ms_moves SET rowid = 1 WHERE seq = 2", "cannot be edited"},
    {"UPDATE", "ms_games SET rules = 'lucky'", "only player"},
    {"UPDATE", "ms_results SET undos = NULL", "cannot be edited"},
    {"INSERT", "INTO ms_games(board, rules) VALUES ('E', 'nice')", "rules must"},
    {"INSERT", "INTO ms_games(board, rules) VALUES ('E', NULL)", "rules must"},
    {"INSERT", "INTO ms_games(board, rules) VALUES ('2ME', 'kind')", "disagrees"},
    {"INSERT", "INTO ms_games(height, width, mines, rules) VALUES (300, 300, 1, 'fair')", "65,536"},
    {"INSERT", "INTO ms_games(height, width, mines) VALUES (10000, 10000, 1)", "4,000,000"},
    {"INSERT", "INTO ms_games(board) VALUES (ms_new(1, 4000001, 0, 0))", "4,000,000"},
    {"INSERT", "INTO ms_games(height, width, mines, start) VALUES (9, 9, 78, 'noguess')",
     "at most 77"},
    {"INSERT", "INTO ms_games(id, board) VALUES (-1, 'E')", "1 or more"},
    {"INSERT", "INTO ms_games(height, width) VALUES (9, 9)", "needs height"},
    {"INSERT", "INTO ms_games(height, width, mines) VALUES (9, 9, 81)", "at most 80"},
    {"INSERT", "INTO ms_games(height, width, mines) VALUES (9, 9.5, 1)", "integer"},
    {"INSERT", "INTO ms_games(height, width, mines, start) VALUES (300, 300, 1, 'noguess')",
     "65,536"},
    {"INSERT", "INTO ms_games(board, seed) VALUES ('E', NULL)", "seed"},
    {"INSERT", "INTO ms_games(board, start) VALUES ('E', NULL)", "start must"},
    {"INSERT", "INTO ms_games(board, created_at) VALUES ('E', '2026-01-01')", "created_at"},
    {"INSERT", "INTO ms_games(board, start_row) VALUES ('E', 0)", "both"},
    {"INSERT", "INTO ms_games(board, start_row, start_col) VALUES ('E', 0, 1)", "outside"},
    {"INSERT", "INTO ms_games(board, width) VALUES ('EM', 3)", "disagrees"},
    {"INSERT", "INTO ms_games(board) VALUES ('E'), ('1?')", "view"},
    {"UPDATE", "ms_games SET mines = 0", "only player"},
    {"UPDATE", "ms_games SET rowid = 2 WHERE id = 1", "only player"},
    {"UPDATE", "ms_games SET player = 'b', board = NULL", "only player"},
};

TEST(refusals_change_nothing_under_any_or_clause) {
  static const char *const clauses[] = {"", "OR IGNORE", "OR REPLACE", "OR FAIL", "OR ROLLBACK"};
  for (int mode = 0; mode < 4; mode++) {
    sqlite3 *db = open_games(":memory:");
    CHECK_TEXT(query(db,
                     "PRAGMA foreign_keys = %d; PRAGMA recursive_triggers = %d; %s;"
                     "INSERT INTO ms_games(board) VALUES ('EMEME'), ('1M');"
                     "INSERT INTO ms_games(height, width, mines) VALUES (3, 3, 5);"
                     "INSERT " MOVE "(1, 'open', 0, 0), (1, 'flag', 0, 1)",
                     mode % 2, mode % 2, mode / 2 ? "BEGIN" : ""),
               "");
    const char *before = public_rows(db);
    for (int i = 0; i < COUNT(REFUSALS); i++) {
      for (int k = 0; k < (*REFUSALS[i][0] == 'D' ? 1 : COUNT(clauses)); k++) {
        trying("%s %s %s", REFUSALS[i][0], clauses[k], REFUSALS[i][1]);
        CHECK_HAS(query(db, "%s %s %s", REFUSALS[i][0], clauses[k], REFUSALS[i][1]),
                  REFUSALS[i][2]);
        CHECK_TEXT(public_rows(db), before);
      }
    }
    close_db(db);
  }
}

TEST(a_move_is_never_replaced) {
  static const char *const inserts[] = {
      "INTO ms_moves(rowid, game_id, action, row, col) VALUES (1, 1, 'flag', 0, 0)",
      "INTO ms_moves(rowid, game_id, action, row, col) VALUES (2, 1, 'flag', 0, 0)"};
  for (int mode = 0; mode < 2; mode++) {
    sqlite3 *db = open_games(":memory:");
    query(db,
          "PRAGMA recursive_triggers = %d; INSERT INTO ms_games(board) VALUES ('EME'), ('EME');"
          "INSERT " MOVE "(1, 'flag', 0, 1), (2, 'flag', 0, 1)",
          mode);
    const char *before = public_rows(db);
    for (int i = 0; i < COUNT(inserts); i++) {
      trying("%s", inserts[i]);
      CHECK_HAS(query(db, "REPLACE %s", inserts[i]), "error: ms_");
      CHECK_HAS(query(db, "INSERT %s", inserts[i]), "UNIQUE");
      CHECK_TEXT(query(db, "INSERT OR IGNORE %s; SELECT changes()", inserts[i]), "0");
      CHECK_TEXT(public_rows(db), before);
    }
    /* The rowid that was refused last is free again, and the next move gets it. */
    CHECK_TEXT(
        query(db, "DELETE FROM ms_moves WHERE game_id = 2; INSERT " MOVE "(1, 'flag', 0, 0)"), "");
    close_db(db);
  }
}

/* A client sends a move and then a bad one, to learn of a mine by an error that takes both back. */
TEST(no_error_after_a_move_takes_its_loss_back) {
  static const char *const bad_moves[] = {"NULL, 'open', 0, 9, 1",     "NULL, 'dig', 0, 0, 1",
                                          "NULL, NULL, NULL, NULL, 1", "7, 'open', 0, 0, 1",
                                          "1, 'open', 0, 0, 1",        "NULL, 'resign', 0, 0, 1",
                                          "NULL, 'flag', 0, 0, 'noon'"};
  for (int i = 0; i < COUNT(bad_moves); i++) {
    sqlite3 *db = open_games(":memory:");
    trying("%s", bad_moves[i]);
    CHECK_TEXT(
        query(db,
              "INSERT INTO ms_games(board) VALUES ('EME');"
              "INSERT INTO ms_moves VALUES (1, NULL, 'open', 0, 1, 1), (1, %s); SELECT changes();"
              "INSERT INTO ms_moves VALUES (1, %s); SELECT changes();"
              "SELECT outcome, moves, (SELECT count(*) FROM ms_moves) FROM ms_results",
              bad_moves[i], bad_moves[i]),
        "1\n0\nlost|1|1");
    close_db(db);
  }
}

/* ms_move is held to brute force in rules.c. Here its boards must come back, through any undos. */
TEST(under_all_rules_history_and_undo_follow_the_mines) {
  static const char *const rules[] = {"classic", "kind", "fair", "strict", "lucky"};
  static const char *const actions[] = {"open", "flag", "chord"};
  enum { STEPS = 200 };
  for (int k = 0; k < 2 * COUNT(rules); k++) {
    char *boards[STEPS + 1] = {kept(grid_scattered(9, 11, 300).text)};
    sqlite3 *db = open_games(":memory:");
    query(db, "INSERT INTO ms_games(board, rules) VALUES (%Q, upper(%Q))", boards[0], rules[k % 5]);
    for (int step = 0, moves = 0, undos = 0; step < STEPS; step++) {
      trying("step %d by '%s'", step, rules[k % 5]);
      if (moves > 0 && (random_below(5) == 0 ||
                        strcmp(reference_status((Grid){9, 11, boards[moves]}), "playing") != 0)) {
        CHECK_TEXT(query(db, "DELETE FROM ms_moves WHERE seq = %d", moves--), "");
        undos++;
      } else {
        const char *move = kept(
            format("'%s', %d, %d", actions[random_below(3)], random_below(9), random_below(11)));
        boards[moves + 1] = kept(format(
            "%s", query(db, "SELECT ms_move(%Q, %s, %Q)", boards[moves], move, rules[k % 5])));
        CHECK_TEXT(query(db, "INSERT " MOVE "(1, %s)", move), "");
        moves++;
      }
      const int earlier = random_below(moves + 1);
      CHECK_TEXT(
          query(
              db,
              "SELECT board FROM ms_current; SELECT rules, moves, undos FROM ms_game_state;"
              "SELECT count(*) FROM ms_game_history; SELECT board FROM ms_positions WHERE seq = %d",
              earlier),
          kept(format("%s\n%s|%d|%d\n%d\n%s", boards[moves], rules[k % 5], moves, undos, moves + 1,
                      boards[earlier])));
    }
    close_db(db);
  }
}

/* Flags cells of game 1 in a process of its own. */
static pid_t start_player(const char *path, int row, int moves) {
  pid_t child = fork();
  if (child != 0) return child;
  sqlite3 *db = open_file(path);
  sqlite3_busy_timeout(db, 60000);
  query(db, "PRAGMA synchronous = OFF");
  for (int move = 0; move < moves; move++) {
    query(db, "INSERT " MOVE "(1, 'flag', %d, %d)", row, move % 29);
    if (query_code() != SQLITE_OK) _exit(1);
  }
  _exit(0);
}

static const char *create_shared_game(const char *name, Grid grid) {
  const char *path = scratch_path(name);
  sqlite3 *db = open_games(path);
  CHECK_TEXT(
      query(db, "PRAGMA journal_mode = WAL; INSERT INTO ms_games(board) VALUES (%Q)", grid.text),
      "wal");
  close_db(db);
  return path;
}

/* Returns how many moves the game has. */
static int check_replay(const char *path, Grid start) {
  Grid grid = grid_from(start.text);
  sqlite3 *db = open_file(path);
  sqlite3_stmt *moves;
  sqlite3_prepare_v2(db, "SELECT seq, row, col FROM ms_moves ORDER BY seq", -1, &moves, NULL);
  int count = 0;
  while (sqlite3_step(moves) == SQLITE_ROW) {
    CHECK_INT(sqlite3_column_int(moves, 0), ++count);
    reference_flag(grid, sqlite3_column_int(moves, 1), sqlite3_column_int(moves, 2));
  }
  sqlite3_finalize(moves);
  CHECK_TEXT(query(db, "PRAGMA integrity_check; SELECT moves, view FROM ms_game_state"),
             kept(format("ok\n%d|%s", count, kept(reference_view(grid).text))));
  close_db(db);
  free(grid.text);
  return count;
}

TEST(two_processes_lose_no_move) {
  Grid grid = grid_random(16, 30, 99);
  const char *path = create_shared_game("shared.db", grid);
  pid_t players[] = {start_player(path, 0, 200), start_player(path, 1, 200)};
  for (int i = 0; i < COUNT(players); i++) {
    int status = -1;
    waitpid(players[i], &status, 0);
    CHECK_INT(status, 0);
  }
  CHECK_INT(check_replay(path, grid), 400);
  free(grid.text);
}

/* A move writes three rows. A small cache makes it spill them to the log before it commits. */
TEST(a_process_killed_in_mid_move_leaves_a_whole_game) {
  Grid grid = grid_random(200, 300, 9900);
  const char *path = create_shared_game("killed.db", grid);
  for (int writes = 4; writes <= 6; writes++) {
    pid_t child = fork();
    if (child == 0) {
      sqlite3 *db = open_file(path);
      die_at_write(db, &writes);
      query(db,
            "PRAGMA cache_size = 1; INSERT " MOVE "(1, 'flag', 0, %d); INSERT " MOVE
            "(1, 'flag', 1, 1)",
            writes);
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK(WIFSIGNALED(status));
    CHECK_INT(check_replay(path, grid), writes - 3);
  }
  free(grid.text);
}

/* The history is played on from checkpoints, so the game passes several. */
TEST(history_and_undo_agree_with_the_reference) {
  static const char *const actions[] = {"open", "flag", "chord"};
  enum { MOVES = 230 };
  const char *views[MOVES + 1];
  Grid grid = grid_random(16, 30, 99);
  sqlite3 *db = open_games(":memory:");
  query(db, "INSERT INTO ms_games(board) VALUES (%Q)", grid.text);
  views[0] = kept(reference_view(grid).text);
  for (int seq = 1; seq <= MOVES; seq++) {
    const int row = random_below(16), col = random_below(30);
    const int action = reference_is_mine(grid, row, col) ? 1 : 2 * random_below(2);
    if (action == 0) reference_click(grid, row, col, NULL);
    if (action == 1) reference_flag(grid, row, col);
    if (action == 2) reference_chord(grid, row, col);
    CHECK_TEXT(query(db, "INSERT " MOVE "(1, %Q, %d, %d)", actions[action], row, col), "");
    views[seq] = kept(reference_view(grid).text);
  }
  for (int seq = MOVES; seq >= 0; seq--) {
    trying("move %d", seq);
    CHECK_TEXT(query(db, "SELECT view FROM ms_game_state"), views[seq]);
    CHECK_TEXT(query(db, "SELECT view FROM ms_game_history WHERE seq = %d", seq / 2),
               views[seq / 2]);
    CHECK_TEXT(query(db, "DELETE FROM ms_moves WHERE seq = %d", seq), "");
  }
  close_db(db);
  free(grid.text);
}

static int count_step(void *steps) {
  ++*(int *)steps;
  return 0;
}

/* The cost is counted in SQLite's own steps, which unlike time never vary. */
static int steps_of(sqlite3 *db, const char *sql) {
  int steps = 0;
  sqlite3_progress_handler(db, 1, count_step, &steps);
  query(db, "%s", sql);
  CHECK_INT(query_code(), SQLITE_OK);
  sqlite3_progress_handler(db, 0, NULL, NULL);
  return steps;
}

TEST(the_thousandth_move_costs_what_the_tenth_does) {
  const char *move =
      "INSERT " MOVE "(1, 'flag', 0, 0); SELECT status FROM ms_game_state WHERE id = 1";
  const char *moves =
      "INSERT INTO ms_moves(game_id, action, row, col) SELECT 1, 'flag', 0, 0 FROM n";
  sqlite3 *db = open_games(":memory:");
  CHECK_TEXT(query(db, "INSERT INTO ms_games(board) VALUES ('EM');" COUNT_TO "%s", 9, moves), "");
  int tenth = steps_of(db, move);
  CHECK_TEXT(query(db, COUNT_TO "INSERT INTO ms_games(board) SELECT 'EM' FROM n;" COUNT_TO "%s",
                   5000, 989, moves),
             "");
  CHECK(steps_of(db, move) <= tenth + 10);
  close_db(db);
}

TEST(a_join_to_one_game_costs_one_game) {
  static const char *const views[] = {"ms_game_review", "ms_game_history"};
  static const char *const joins[] = {
      "SELECT v.* FROM ms_games g LEFT JOIN v ON v.game_id = g.id WHERE g.id = 1",
      "SELECT v.* FROM ms_games g JOIN v ON v.game_id = g.id WHERE g.id = 1",
      "SELECT v.* FROM v JOIN ms_game_state s ON s.id = v.game_id WHERE s.id = 1",
      "SELECT v.* FROM ms_game_state LEFT JOIN v ON game_id = id AND seq = moves WHERE id = 1",
      "SELECT v.* FROM ms_games g LEFT JOIN v ON game_id = id WHERE id = 1 GROUP BY seq",
      "SELECT * FROM v WHERE game_id IN (SELECT min(id) FROM ms_games)"};
  sqlite3 *db[2];
  for (int i = 0; i < 2; i++) {
    db[i] = open_games(":memory:");
    /* The other games have a false digit, on which a review fails. */
    CHECK_TEXT(
        query(
            db[i],
            COUNT_TO
            "INSERT INTO ms_games(board) SELECT CASE i WHEN 1 THEN 'EMEE' ELSE '8MEE' END FROM n;"
            "INSERT INTO ms_moves(game_id, action, row, col) SELECT id, 'open', 0, 2 FROM ms_games",
            i ? 200 : 2),
        "");
  }
  for (int i = 0; i < COUNT(views) * COUNT(joins); i++) {
    const char *sql = kept(format("WITH v AS (SELECT * FROM %s) %s", views[i % 2], joins[i / 2]));
    trying("%s", sql);
    CHECK(steps_of(db[1], sql) <= steps_of(db[0], sql) + 10);
    CHECK_HAS(query(db[1], "%s", sql), "1|1|open|0|2|");
  }
  close_db(db[0]);
  close_db(db[1]);
}

TEST(statistics_from_a_young_database_cause_no_scan) {
  static const char *const statements[] = {
      "INSERT INTO ms_games(board) VALUES ('EM')",
      "INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 1)",
      "SELECT * FROM ms_game_state WHERE id = 1",
      "SELECT * FROM ms_game_history WHERE game_id = 1",
      "SELECT * FROM ms_game_review WHERE game_id = 1",
      "DELETE FROM ms_moves WHERE game_id = 1 AND seq = 2"};
  sqlite3 *db[2];
  for (int i = 0; i < 2; i++) {
    db[i] = open_games(":memory:");
    CHECK_TEXT(query(db[i],
                     "INSERT INTO ms_games(board) VALUES ('EMEE'); INSERT " MOVE
                     "(1, 'flag', 0, 0); ANALYZE;" COUNT_TO
                     "INSERT INTO ms_games(board) SELECT 'EMEE' FROM n;"
                     "INSERT INTO ms_moves(game_id, action, row, col) SELECT id, 'open', 0, 1 FROM "
                     "ms_games WHERE id > 1",
                     i ? 500 : 2),
               "");
  }
  for (int i = 0; i < COUNT(statements); i++) {
    trying("%s", statements[i]);
    CHECK(steps_of(db[1], statements[i]) <= steps_of(db[0], statements[i]) + 10);
  }
  close_db(db[0]);
  close_db(db[1]);
}
