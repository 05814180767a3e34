/* The loop of deducing and opening. A blank cell needs no flood: it is a clue that needs 0. */
#include "autoplay/playout.h"

#include "solver/guess/guess.h"
#include "solver/hint.h"
#include "solver/layouts.h"
#include "stats/measure.h"

/* Where a whole count takes more work than this, the parts that have changed are counted first. */
enum { COSTLY_COUNT = 1000000 };

/* Past the deadline, the rough probability that a guess may have rises in this many steps. */
enum { ROUGH_PASSES = 32 };

MS_PRIVATE bool ms_view_of(MsCall *call, const MsBoard *board, const char *cells, MsView *view) {
  const int end = ms_end_place(board);
  *view = (MsView){board->height, board->width, ms_tally(board).mines, ms_allocate(call, end, 1)};
  if (!view->cells) return false;
  for (int place = 0; place < end; place++) {
    view->cells[place] = ms_conceal(cells[place]);
    int number = ms_cell_number(cells[place]);
    if (number < 0 || number == ms_adjacent_mines(board, place)) continue;
    return MS_FAIL(call, "the '%c' at row %d, col %d disagrees with the mines beside it (%d)",
                   cells[place], place / board->stride, place % board->stride,
                   ms_adjacent_mines(board, place));
  }
  return true;
}

MS_PRIVATE bool ms_playout_begin(MsCall *call, MsPlayout *playout, MsBoard *board,
                                 const MsView *view) {
  *playout = (MsPlayout){.board = board,
                         .view = *view,
                         .changed = ms_zeroed_plane(call, board),
                         .deadline = call->work + MS_GAME_BUDGET};
  return playout->changed && ms_position_begin(call, &playout->position, view);
}

static void uncover(MsPlayout *playout, int place) {
  playout->board->flag[place >> 6] &= ~ms_bit(place);
  playout->board->open[place >> 6] |= ms_bit(place);
  playout->changed[place >> 6] |= ms_bit(place);
}

MS_PRIVATE void ms_playout_open(MsPlayout *playout, int place) {
  MS_ASSERT(!ms_test(playout->board->mine, place));
  int number = ms_adjacent_mines(playout->board, place);
  uncover(playout, place);
  playout->view.cells[place] = ms_number_cell(number);
  ms_reveal(&playout->position, place, number);
}

/* Opens the cells that are known to be safe, and those that single clues then show to be. */
static bool open_evident(MsCall *call, MsPlayout *playout, int *opened) {
  MsPosition *position = &playout->position;
  *opened = 0;
  for (ms_propagate(position); playout->opened < position->decided; ms_propagate(position)) {
    int place = position->trail[playout->opened++];
    if (position->spots[place].state != MS_SAFE) continue;
    ms_playout_open(playout, place);
    ++*opened;
  }
  return ms_work(call, (int64_t)*opened * MS_COST_OPEN_CELL);
}

/* Decides the certain cells: all of them, or with since >= 0 those near the trail from there on. */
static bool decide_by_counting(MsCall *call, MsPlayout *playout, int since) {
  if (call->work > playout->deadline) return ms_give_up(call);
  const MsMark mark = call->mark;
  MsCount count;
  bool counted = since >= 0 ? ms_decide_locally(call, &playout->position, since)
                            : ms_require_layouts(call, &playout->position, &count);
  if (counted && since < 0) ms_decide_certain(&playout->position, &count);
  ms_rewind(call, mark);
  return counted;
}

/* Opens what local counts prove, for as long as they prove something. */
static bool solve_locally(MsCall *call, MsPlayout *playout, int since) {
  for (int opened = 1; opened > 0;) {
    const int decided = playout->position.decided;
    /* A part that is too hard is left to the whole count, which has the last word. */
    if (!decide_by_counting(call, playout, since)) return ms_recover(call, MS_OVER_BUDGET);
    if (!open_evident(call, playout, &opened)) return false;
    since = decided;
  }
  return true;
}

MS_PRIVATE bool ms_solve(MsCall *call, MsPlayout *playout) {
  MsPosition *position = &playout->position;
  int opened;
  if (!open_evident(call, playout, &opened)) return false;
  for (ms_drop_finished_clues(position); position->unknown > 0; ms_drop_finished_clues(position)) {
    const int64_t work = call->work;
    const int decided = position->decided;
    if (!decide_by_counting(call, playout, -1)) return false;
    const bool was_costly = call->work - work > COSTLY_COUNT;
    if (!open_evident(call, playout, &opened)) return false;
    if (opened == 0) break;
    if (was_costly && !solve_locally(call, playout, decided)) return false;
  }
  ms_drop_finished_clues(position);
  return true;
}

/* Takes easy steps and, only when they run out, those up to a level. */
static bool take_steps(MsCall *call, MsPlayout *playout, MsLevel most, MsLevel *needed) {
  MsStepper stepper;
  MsStep step;
  int opened;
  if (!open_evident(call, playout, &opened)) return false;
  ms_drop_finished_clues(&playout->position);
  if (!ms_stepper_begin(call, &stepper, &playout->position, true)) return false;
  do {
    if (!ms_take_step(call, &stepper, most, &step) || !open_evident(call, playout, &opened))
      return false;
    if (ms_has_cells(&step) && step.level > *needed) *needed = step.level;
  } while (ms_has_cells(&step));
  ms_drop_finished_clues(&playout->position);
  return true;
}

MS_PRIVATE bool ms_solve_within(MsCall *call, MsPlayout *playout, MsLevel most, MsLevel *needed) {
  if (*needed == MS_HARD) return ms_solve(call, playout);
  const MsMark mark = call->mark;
  if (!take_steps(call, playout, most, needed)) return false;
  ms_rewind(call, mark);
  if (most < MS_HARD) return true;
  const int unknown = playout->position.unknown;
  const bool solved = ms_solve(call, playout);
  if (playout->position.unknown < unknown) *needed = MS_HARD;
  return solved;
}

MS_PRIVATE bool ms_difficulty(MsCall *call, MsPlayout *playout, MsLevel *level) {
  *level = MS_EASY;
  if (!ms_solve_within(call, playout, MS_HARD, level)) return false;
  if (playout->position.unknown > 0) *level = MS_GUESS;
  return true;
}

/* Opens a cell, and says whether the game goes on. */
static bool survives(MsPlayout *playout, int place) {
  if (ms_test(playout->board->mine, place)) {
    uncover(playout, place);
    return false;
  }
  ms_playout_open(playout, place);
  return true;
}

/* Passes over the board, each time guessing the cells that look a little worse. It never counts. */
static bool finish_roughly(MsCall *call, MsPlayout *playout) {
  MsPosition *position = &playout->position;
  int opened;
  if (!open_evident(call, playout, &opened)) return false;
  for (int pass = 1; pass <= ROUGH_PASSES; pass++) {
    for (int place = 0; place < position->end && position->unknown > position->mines_left;
         place++) {
      if (!ms_is_unknown(position, place) ||
          ms_rough_probability(position, place) * ROUGH_PASSES > pass)
        continue;
      if (!survives(playout, place)) return true;
      if (!open_evident(call, playout, &opened)) return false;
    }
    if (!ms_work(call, (int64_t)position->end * MS_COST_READ_PLACE)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_autoplay(MsCall *call, MsPlayout *playout) {
  for (;;) {
    if (!ms_solve(call, playout) && !ms_recover(call, MS_OVER_BUDGET)) return false;
    if (playout->position.unknown == 0) return true;
    if (call->work > playout->deadline) return finish_roughly(call, playout);
    const MsMark mark = call->mark;
    MsHint hint;
    if (!ms_hint(call, &playout->view, &hint)) return false;
    ms_rewind(call, mark);
    if (hint.place < 0 || !survives(playout, hint.place)) return true;
  }
}
