/* An interrupt at any point ends the work as an interrupt: no other error, no wrong result. */
#include "autoplay/noguess.h"
#include "autoplay/playout.h"
#include "core/moves.h"
#include "formats/format.h"
#include "render/picture.h"
#include "replay/score.h"
#include "solver/explain/explain.h"
#include "solver/layouts.h"
#include "solver/ranking.h"
#include "stats/fewest/fewest.h"
#include "stats/measure.h"
#include "stats/zini.h"
#include "support/check.h"
#include "support/host.h"
#include "support/replay_files.h"

typedef bool Job(MsCall *call, const char *text);

static bool click(MsCall *call, const char *text) {
  MsSheet sheet;
  MsChange change;
  return ms_read(call, text_of(text), MS_READ_CELLS, &sheet) &&
         ms_chord(call, &sheet.board, 0, 0, &change) && ms_click(call, &sheet.board, 0, &change) &&
         ms_write(call, &sheet, &change);
}

static bool update(MsCall *call, const char *text) {
  MsSheet sheet;
  return ms_read(call, text_of(text), MS_READ_COPY, &sheet) &&
         ms_write_click(call, &sheet, (MsPoint){0, 0});
}

static bool describe(MsCall *call, const char *text) {
  MsSheet sheet;
  MsLayoutStats stats;
  return ms_read(call, text_of(text), MS_READ_CELLS, &sheet) &&
         ms_layout_stats(call, &sheet.board, true, &stats) && ms_write_json(call, &sheet);
}

static bool draw(MsCall *call, const char *text) {
  MsSheet sheet;
  return ms_read(call, text_of(text), MS_READ_VIEW, &sheet) &&
         ms_write_picture(call, &sheet, (MsStyle)(sheet.board.height - 1), true);
}

static bool import(MsCall *call, const char *text) {
  MsParser parser;
  return ms_import(&parser, call, text_of(text), NULL);
}

static bool count_zini(MsCall *call, const char *text) {
  MsSheet sheet;
  int clicks;
  return ms_read(call, text_of(text), MS_READ_PLANES, &sheet) &&
         ms_solved_3bv(call, &sheet.board, &clicks) &&
         ms_zini(call, &sheet.board, MS_HUMAN_ZINI, NULL, &clicks);
}

/* The board's height chooses between the whole budget and none. */
static bool find_shortest_game(MsCall *call, const char *text) {
  MsSheet sheet;
  MsShortestGame game;
  return ms_read(call, text_of(text), MS_READ_PLANES, &sheet) &&
         ms_shortest_game(call, &sheet.board, sheet.board.height % 2 ? 0 : MS_FEWEST_BUDGET, &game);
}

static File replay_file;

static bool score(MsCall *call, const char *name) {
  (void)name;
  const MsText file = {(const char *)replay_file.bytes, replay_file.size};
  MsReplay replay;
  MsMachine machine;
  MsScore result;
  return ms_read_replay(call, file, MS_NO_REPLAY, &replay) &&
         ms_machine_begin(call, &machine, &replay) && ms_machine_start(call, &machine) &&
         ms_score(call, &machine, &result);
}

static bool autoplay(MsCall *call, const char *text) {
  MsSheet sheet;
  MsView view;
  MsPlayout game;
  return ms_read(call, text_of(text), MS_READ_CELLS, &sheet) &&
         ms_view_of(call, &sheet.board, sheet.cells, &view) &&
         ms_playout_begin(call, &game, &sheet.board, &view) && ms_autoplay(call, &game) &&
         ms_write(call, &sheet, &(MsChange){game.changed, 0, sheet.board.words});
}

static bool explain(MsCall *call, const char *text) {
  MsSheet sheet;
  MsView view;
  MsExplanation explanation;
  if (!ms_read(call, text_of(text), MS_READ_CELLS, &sheet) ||
      !ms_view_of(call, &sheet.board, sheet.cells, &view) ||
      !ms_explanation_begin(call, &explanation, &view))
    return false;
  do {
    if (!ms_explain_next(call, &explanation)) return false;
  } while (ms_has_cells(&explanation.step));
  MsPlayout game;
  MsLevel level;
  return ms_playout_begin(call, &game, &sheet.board, &view) && ms_difficulty(call, &game, &level);
}

static bool weigh(MsCall *call, const char *text) {
  MsSheet sheet;
  MsView view;
  MsRanking ranking;
  MsRandom random = ms_random(1);
  if (!ms_read(call, text_of(text), MS_READ_CELLS, &sheet) ||
      !ms_view_of(call, &sheet.board, sheet.cells, &view) || !ms_rank_cells(call, &view, &ranking))
    return false;
  for (MsRankedCell *cell = ranking.cells; cell < ranking.cells + ranking.count; cell++) {
    if (!ms_find_kind(&ranking, cell) || !ms_find_prospect(&ranking, cell) ||
        !ms_find_win_chance(&ranking, cell))
      return false;
  }
  return ms_sample(call, &view, &random);
}

static bool lay(MsCall *call, const char *text) {
  MsBoard board;
  MsRandom random = ms_random(*text);
  return ms_board_empty(call, &board, 6, 6) &&
         ms_lay_without_guesses(call, &board, 14, 0, MS_ANY_LEVEL, &random) &&
         ms_write_layout(call, &board, 'M', 'E');
}

static void check_interrupts(Job *job, const char *text) {
  MsCall call;
  begin_call(&call);
  trying("%.100s", text);
  CHECK(job(&call, text));
  const int64_t work = call.work;
  ms_call_end(&call);
  for (int64_t at = 1; at <= work; at += 1 + work / 1500) {
    begin_interrupted_call(&call, at);
    trying("after %d of %d on %.100s", (int)at, (int)work, text);
    CHECK(!job(&call, text));
    CHECK_INT(call.error, MS_INTERRUPTED);
    ms_call_end(&call);
  }
}

TEST(interrupts_end_reading_and_writing) {
  const char *texts[] = {"EEE\nEEM",
                         "E,E\r\nE,M",
                         "A title\n# remark\n1, e\n2, m\n# end",
                         "ee em",
                         "x = [\n# remark\n['e', 'e'], ['e', 'm']], y = [1, 1]",
                         "[e, m]\n[1, 1]",
                         "['ee', 'em']",
                         "E  e E\n e E  M"};
  for (int i = 0; i < COUNT(texts); i++) check_interrupts(click, texts[i]);
  check_interrupts(click, kept(grid_filled(20000, 3, 'E').text));
  check_interrupts(click, kept(grid_filled(200, 260, 'E').text));
  for (int i = 0; i < COUNT(texts); i++) check_interrupts(update, texts[i]);
  check_interrupts(update, kept(grid_filled(50, 50, 'E').text));
  check_interrupts(update, kept(grid_filled(200, 260, 'E').text));
  check_interrupts(describe, kept(grid_scattered(9, 70, 150).text));
  check_interrupts(describe, "EEMEE\nEEEEM\nMEEME");
  check_interrupts(count_zini, "BEEME\nEEEEE\nEEEEM\nMEEEE");
  check_interrupts(find_shortest_game, "EEEME\nEEEEE\nEEEEM\nMEEEE");
  check_interrupts(find_shortest_game, "EEEME\nEEEEE\nMEEEE");
  check_interrupts(draw, "EM");
  check_interrupts(draw, "E\nM");
  check_interrupts(draw, "E\nM\nE");
  const char *imports[] = {"2 2\n*.\n..",
                           "[\"*.\", \"..\"]",
                           "e m",
                           "Title\n. *\n. .",
                           "1\n2\n*1\n11",
                           "```\n2x1x1\n1H\n```",
                           "4x3:0,0,m08a",
                           "?b=43&m=420",
                           "Hello\n:one:||:bomb:||",
                           "1xx\nxxx",
                           "Title\n  0 1\n0 | 1 1\n1 | ? ?",
                           "11\n#*",
                           "2 4 1\n- 1 - -\n- - 1 0",
                           "+-+-+\n|1|1|\n+-+-+\n|#|#|",
                           "[[0, 1], [0, 0]]",
                           "1 1\n*\n1 2\n.*\n",
                           "  0 1 2\n0 1 # #\n1 1 # #",
                           "Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0 lc (0 0)\n0 lr (0 0)"};
  for (int i = 0; i < COUNT(imports); i++) check_interrupts(import, imports[i]);
}

TEST(interrupts_end_the_solver) {
  check_interrupts(autoplay, "1EEE\nMEEM\nEEEE\nMEME");
  check_interrupts(autoplay,
                   "1EEEEEE\nMEEMEEM\nEEEEEEE\nMEMEEEE\nEEEEEME\nEMEEEEE\nEEEMEE1\nEEEEEEM");
  check_interrupts(explain, "1EEE\nMEEM\nEEEE\nMEME");
  check_interrupts(explain, "1M2E\nEEME\n1EEE\nME1M");
  check_interrupts(explain, "BB1EE\n112ME\nEMEEE");
  check_interrupts(weigh, "1EEE\nMEEM\nEEEE");
  check_interrupts(weigh, "EM2M2M2MM");
  check_interrupts(lay, "seed");
}

TEST(interrupts_end_replays) {
  for (int i = 0; dialect(i); i++) {
    Recording game = record_for(dialect(i), UNFINISHED);
    replay_file = write_replay(dialect(i), &game);
    check_interrupts(score, dialect(i)->name);
    free(replay_file.bytes);
    free_recording(&game);
  }
}
