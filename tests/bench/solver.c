/* How often and how fast the solver wins, and how fast it makes boards that need no guess. */
#include <math.h>

#include "bench/bench.h"
#include "support/levels.h"

/* Tuning uses seeds below this, so that the games reported are fresh ones. */
enum { FIRST_SEED = 10000001 };

static sqlite3 *open_with_seeds(int count) {
  sqlite3 *db = open_bench();
  run(db,
      "CREATE TABLE seeds AS WITH RECURSIVE n(seed) AS "
      "(SELECT %d UNION ALL SELECT seed + 1 FROM n LIMIT %d) SELECT seed FROM n",
      FIRST_SEED, count);
  return db;
}

/*
 * Plays the same games by ms_solve and ms_hint. The run ends if a position is past the budget, if
 * solving explodes a mine, or if a probability of 0 or 1 after some guess is wrong.
 */
static void check_certainty(sqlite3 *db) {
  double wrong = run(
      db,
      "WITH RECURSIVE play(guessed) AS ("
      "  SELECT board FROM boards"
      "  UNION ALL SELECT ms_update(h.arg_board, h.row, h.col) FROM play, "
      "ms_hint(ms_solve(guessed)) h)"
      "SELECT count(*) FROM play WHERE ms_status(guessed) = 'playing' AND ("
      "  ms_status(ms_solve(guessed)) = 'lost' OR EXISTS ("
      "    SELECT * FROM ms_probabilities(guessed) p WHERE probability IN (0, 1) AND probability <>"
      "      (substr(guessed, p.row * instr(guessed, x'0a') + p.col + 1, 1) = 'M')))");
  require(wrong == 0, "a certain cell was wrong");
}

/* The builds take turns, a batch of games at a time, so that both meet the same noise. */
static void play_boards(sqlite3 *db, int games, double *seconds) {
  enum { BATCH = 250 };
  run(db, "CREATE TABLE wins(build, game, PRIMARY KEY(build, game)) WITHOUT ROWID");
  for (int first = 1; first <= games; first += BATCH) {
    for (Build build = has_base() ? BASE : OURS; build <= OURS; build++) {
      use_build(db, build);
      double began = now();
      run(db,
          "INSERT INTO wins SELECT %d, rowid FROM boards "
          "WHERE rowid BETWEEN %d AND %d AND ms_status(ms_autoplay(board)) = 'won'",
          build, first, first + BATCH - 1);
      seconds[build] += now() - began;
    }
  }
}

static void play_level(const Level *level, int skipped, int games) {
  enum { CHECKED_SHARE = 20 };
  const int start = level->start;
  sqlite3 *db = open_with_seeds(games);
  run(db,
      "INSERT INTO boards(board) "
      "SELECT ms_update(ms_new(%d, %d, %d, seed + %d, %d, %d, '%s'), %d, %d) FROM seeds",
      level->height, level->width, level->mines, skipped, start, start, start ? "opening" : "safe",
      start, start);
  double seconds[2] = {0, 0};
  play_boards(db, games, seconds);
  const double wins = run(db, "SELECT count(*) FROM wins WHERE build = %d", OURS);
  const double base_wins = run(db, "SELECT count(*) FROM wins") - wins;
  const double differing = 2 * run(db, "SELECT count(DISTINCT game) FROM wins") - wins - base_wins;
  const double rate = wins / games, margin = 1.96 * sqrt(rate * (1 - rate) / games);
  printf("%-12s %6.3f%% won (within %.2f) of %d games, %.3f ms a game", level->name, 100 * rate,
         100 * margin, games, 1e3 * seconds[OURS] / games);
  if (has_base()) {
    printf(", %+.3f points on BASE (within %.3f)", 100 * (wins - base_wins) / games,
           196 * sqrt(differing) / games);
  }
  end_line(seconds[BASE] / seconds[OURS]);
  run(db, "DELETE FROM boards WHERE rowid > %d", games / CHECKED_SHARE);
  check_certainty(db);
  sqlite3_close(db);
}

static const char *setting(const char *name, const char *otherwise) {
  const char *text = getenv(name);
  return text && *text ? text : otherwise;
}

/* The last two levels are slow, and get a tenth of the games. */
void bench_wins(void) {
  enum { MOST_GAMES = 100000000 };
  const int games = whole_argument("GAMES", setting("MS_GAMES", "50000"), 1, MOST_GAMES),
            skipped = whole_argument("SKIP", setting("MS_SKIP", "0"), 0, MOST_GAMES);
  const char *wanted = setting("MS_LEVEL", NULL);
  for (int i = 0; i < LEVEL_COUNT; i++) {
    if (!wanted || level_named(wanted) == &LEVELS[i])
      play_level(&LEVELS[i], skipped, i < DENSE ? games : 1 + (games - 1) / 10);
  }
  puts("");
}

/* Seconds a board for Simon Tatham's Mines, less its start-up, or 0 if it is not installed. */
static double time_peer(int height, int width, int mines, int boards) {
  double seconds[2];
  for (int i = 0; i < 2; i++) {
    char *command = format("PATH=$PATH:/usr/games sgt-mines --generate %d %dx%dn%d >/dev/null 2>&1",
                           1 + i * boards, width, height, mines);
    double began = now();
    /* NOLINTNEXTLINE(cert-env33-c): running a command is the point. */
    int status = system(command);
    seconds[i] = now() - began;
    free(command);
    if (status != 0) return 0;
  }
  return (seconds[1] - seconds[0]) / boards;
}

static void lay_level(int height, int width, int mines, int boards, bool has_peer) {
  sqlite3 *db = open_with_seeds(boards);
  double began = now();
  /* Like the peer, it starts anywhere. */
  run(db,
      "INSERT INTO boards SELECT ms_new(%d, %d, %d, seed, r, c, 'noguess'), r, c FROM "
      "(SELECT seed, seed %% %d AS r, seed / 7 %% %d AS c FROM seeds)",
      height, width, mines, height, width);
  double ours = (now() - began) / boards,
         peer = has_peer ? time_peer(height, width, mines, boards) : 0;
  require_equal(db, "ms_status(ms_solve(ms_update(board, row, col)))", "'won'");
  printf("no guess, %3d x %3d, %4d mines: %8.3f ms", height, width, mines, 1e3 * ours);
  if (peer > 0) printf(", sgt-mines %7.2f ms, %.0f times as long", 1e3 * peer, peer / ours);
  if (has_peer && peer == 0) printf(" (install sgt-puzzles to compare)");
  char *again = format("ms_new(%d, %d, %d, rowid, row, col, 'noguess')", height, width, mines);
  end_line(gain_on_base(db, again));
  free(again);
  sqlite3_close(db);
}

void bench_noguess(void) {
  static const int presets[][3] = {{9, 9, 10},   {9, 9, 35},   {16, 16, 40},
                                   {16, 16, 99}, {16, 30, 99}, {16, 30, 170}};
  for (int i = 0; i < COUNT(presets); i++)
    lay_level(presets[i][0], presets[i][1], presets[i][2], 300, true);
  lay_level(30, 30, 240, 300, false);
  lay_level(100, 100, 2000, 30, false);
}
