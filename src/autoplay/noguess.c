/*
 * Boards that need no guess.
 *
 * A random layout is played, and where the solver sticks, mines are moved so that it can go on.
 * That may spoil what it deduced earlier, so the board is played again from the first click, until
 * a whole pass moves nothing. That last pass is the proof.
 */
#include "autoplay/noguess.h"

#include "autoplay/playout.h"
#include "autoplay/single_clues.h"

/* A few seconds of work at most. A small board runs out of things to try much sooner. */
enum { NOGUESS_WORK_PER_CELL = 3000000, NOGUESS_CELLS_PAID = 1000 };
enum { PROBES = 16 };

/*
 * From this density on, mending would push mines ahead of the play and into the far corner, so it
 * holds them back. On the very densest boards it cannot, and stops trying after this share of the
 * work.
 */
#define LEAST_DRIFTING_DENSITY 0.25
enum { EVEN_SHARE = 16 };

typedef struct Mender {
  MsCall *call;
  MsRandom *random;
  MsArea clear;
  int64_t deadline;
  int most_mendings;
  double density;     /* of the mines outside clear */
  int64_t even_until; /* the call's work at which it stops keeping the mines evenly spread */
  int level;
  MsLevel needed; /* by the pass so far */
  MsPlayout playout;
  bool spoiled; /* a known cell has changed, so the position must be read from the view again */
} Mender;

/* How little it disturbs the play so far to change a cell. */
enum { UNSUITABLE, KNOWN_CELL, FRONTIER_CELL, INTERIOR_CELL };
static int suitability(const Mender *mender, int place, int avoid, bool is_mine) {
  const MsPosition *position = &mender->playout.position;
  if (position->spots[place].state == MS_OFF_BOARD ||
      ms_test(mender->playout.board->mine, place) != is_mine)
    return UNSUITABLE;
  if (!ms_is_unknown(position, place)) {
    bool kept_clear =
        ms_area_holds(mender->clear, place / position->stride, place % position->stride);
    return kept_clear ? UNSUITABLE : KNOWN_CELL;
  }
  for (int i = 0; i < 8; i++) {
    if (place == avoid + position->around[i]) return UNSUITABLE;
  }
  return ms_is_interior(position, place) ? INTERIOR_CELL : FRONTIER_CELL;
}

/* A random one of the most suitable mines or safe cells, or -1. None is an unknown beside avoid. */
static int pick_partner(Mender *mender, int avoid, bool is_mine) {
  const int end = mender->playout.position.end;
  for (int probe = 0; probe < PROBES; probe++) {
    int place = ms_random_below(mender->random, end);
    if (suitability(mender, place, avoid, is_mine) == INTERIOR_CELL) return place;
  }
  int chosen = -1, best = KNOWN_CELL, equals = 0;
  for (int place = 0; place < end; place++) {
    int rank = suitability(mender, place, avoid, is_mine);
    if (rank < best) continue;
    equals = rank > best ? 1 : equals + 1;
    best = rank;
    if (ms_random_below(mender->random, equals) == 0) chosen = place;
  }
  mender->call->work += (int64_t)end * MS_COST_RANK_PLACE;
  return chosen;
}

static void toggle_mine(Mender *mender, int place) {
  MsPlayout *playout = &mender->playout;
  ms_flip(playout->board->mine, place);
  mender->spoiled |= !ms_is_unknown(&playout->position, place);
  playout->view.cells[place] = MS_CELL_HIDDEN;
  for (int i = 0; i < 8; i++) {
    int beside = place + playout->position.around[i];
    if (!ms_is_clue(&playout->position, beside) || playout->view.cells[beside] == MS_CELL_HIDDEN)
      continue;
    int number = ms_adjacent_mines(playout->board, beside);
    playout->position.spots[beside].state = (uint8_t)number;
    playout->view.cells[beside] = ms_number_cell(number);
  }
}

static void swap_with_partner(Mender *mender, int place, int avoid) {
  int partner = pick_partner(mender, avoid, !ms_test(mender->playout.board->mine, place));
  if (partner < 0) return;
  toggle_mine(mender, place);
  toggle_mine(mender, partner);
}

/* Whether the unknown cells have their share of the mines already, or nearly. */
static bool is_crowded_ahead(const Mender *mender) {
  const MsPosition *position = &mender->playout.position;
  return mender->call->work < mender->even_until &&
         position->mines_left + 0.5 > position->unknown * mender->density;
}

/* Makes the unknown neighbours of some clue all safe or all mines. */
static void settle_a_clue(Mender *mender) {
  MsPosition *position = &mender->playout.position;
  int clue = position->clues[ms_random_below(mender->random, position->clue_count)];
  int mines = ms_need(position, clue), safe = position->spots[clue].unknown_near - mines;
  bool can_fill = position->mines_left - mines >= safe;
  bool can_clear = position->unknown - position->mines_left - safe >= mines;
  /* With this probability as many mines are brought in as are sent on, so none pile up at the far
   * end. */
  bool fill =
      can_fill == can_clear ? ms_random_below(mender->random, mines + safe) < mines : can_fill;
  fill |= can_fill && is_crowded_ahead(mender);
  for (int i = 0; i < 8; i++) {
    int beside = clue + position->around[i];
    if (ms_is_unknown(position, beside) && ms_test(mender->playout.board->mine, beside) != fill) {
      swap_with_partner(mender, beside, clue);
    }
  }
  for (int i = 0; i < position->clue_count && !mender->spoiled; i++)
    ms_check_clue(position, position->clues[i]);
}

/* No clue is beside an unknown cell, so mines wall them all in. Moves one of the wall away. */
static void breach_a_wall(Mender *mender) {
  const MsPosition *position = &mender->playout.position;
  int chosen = -1, count = 0;
  for (int place = 0; place < position->end; place++) {
    const MsSpot *spot = &position->spots[place];
    if (spot->state == MS_MINE && spot->unknown_near &&
        ms_random_below(mender->random, ++count) == 0)
      chosen = place;
  }
  swap_with_partner(mender, chosen, chosen);
}

/*
 * Plays from the first click to the end, and counts the mendings that it took. It stops short at
 * most_mendings, as mending can go round in circles.
 */
static bool play_a_pass(Mender *mender, MsBoard *board, MsView *view, int place, int *mendings) {
  MsCall *call = mender->call;
  const MsMark mark = call->mark;
  ms_fill_cells(view->cells, board->height, board->width, MS_CELL_HIDDEN);
  view->cells[place] = MS_CELL_BLANK;
  mender->spoiled = true;
  /* Saying that hard steps are needed already spares telling the levels apart. */
  mender->needed = mender->level == MS_ANY_LEVEL ? MS_HARD : MS_EASY;
  for (*mendings = 0; *mendings < mender->most_mendings; ++*mendings) {
    if (call->work > mender->deadline) {
      if (mender->level == MS_ANY_LEVEL)
        return MS_FAIL(
            call, "found no board that needs no guess (try fewer mines, or another first click)");
      return MS_FAIL(call, "found no %s board (try another number of mines, size or first click)",
                     ms_level_name((MsLevel)mender->level));
    }
    if (mender->spoiled) {
      ms_rewind(call, mark);
      if (!ms_playout_begin(call, &mender->playout, board, view)) return false;
      mender->playout.deadline = mender->deadline;
      mender->spoiled = false;
    }
    if (!ms_solve_within(call, &mender->playout,
                         mender->level == MS_ANY_LEVEL ? MS_HARD : (MsLevel)mender->level,
                         &mender->needed) &&
        !ms_recover(call, MS_OVER_BUDGET))
      return false;
    if (mender->playout.position.unknown == 0) break;
    if (mender->playout.position.clue_count > 0) {
      settle_a_clue(mender);
    } else {
      breach_a_wall(mender);
    }
  }
  ms_rewind(call, mark);
  return true;
}

/* Two in three beginner boards are easy. Dropping them unplayed takes a third off a hard one. */
static bool lay_afresh(const Mender *mender, MsBoard *board, int mines, int place) {
  do {
    if (!ms_lay_mines(mender->call, board, mines, mender->clear, mender->random)) return false;
  } while (mender->level > MS_EASY && mender->call->work < mender->deadline &&
           ms_is_won_by_single_clues(mender->call, board, place));
  return mender->call->error == MS_OK;
}

MS_PRIVATE bool ms_lay_without_guesses(MsCall *call, MsBoard *board, int mines, int place,
                                       int level, MsRandom *random) {
  const int cells = board->height * board->width;
  if (cells > MS_MAX_SOLVER_CELLS) return MS_FAIL(call, MS_TOO_LARGE_TO_SOLVE);
  Mender mender = {.call = call,
                   .random = random,
                   .clear = ms_area_around(board, place, 1),
                   .deadline = call->work +
                               (int64_t)ms_min(cells, NOGUESS_CELLS_PAID) * NOGUESS_WORK_PER_CELL,
                   .most_mendings = cells,
                   .level = level};
  mender.density = (double)mines / ms_max(cells - mender.clear.height * mender.clear.width, 1);
  if (mender.density >= LEAST_DRIFTING_DENSITY) {
    mender.even_until = call->work + (mender.deadline - call->work) / EVEN_SHARE;
    mender.deadline += mender.even_until - call->work;
  }
  MsView view = {board->height, board->width, mines, ms_allocate(call, ms_end_place(board), 1)};
  if (!view.cells) return false;
  if (!lay_afresh(&mender, board, mines, place)) return false;
  for (int mendings; play_a_pass(&mender, board, &view, place, &mendings);) {
    const bool is_too_easy = (int)mender.needed < level;
    if (mendings == 0 && !is_too_easy) return true;
    /* Mending makes a board easier, so a pass that was too easy is not worth another. */
    const bool starts_afresh = mendings == mender.most_mendings || is_too_easy;
    if (starts_afresh && !lay_afresh(&mender, board, mines, place)) return false;
  }
  return false;
}
