/* The loop of deducing and opening. A blank cell needs no flood: it is a clue that needs 0. */
#include "solver/play.h"

#include "core/measure.h"
#include "solver/hint.h"
#include "solver/odds.h"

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

MS_PRIVATE bool ms_play_begin(MsCall *call, MsPlay *play, MsBoard *board, const MsView *view) {
  *play = (MsPlay){.board = board, .view = *view, .changed = ms_plane(call, board)};
  return play->changed && ms_position_begin(call, &play->position, view);
}

static void uncover(MsPlay *play, int place) {
  play->board->flag[place >> 6] &= ~ms_bit(place);
  play->board->open[place >> 6] |= ms_bit(place);
  play->changed[place >> 6] |= ms_bit(place);
}

MS_PRIVATE void ms_play_open(MsPlay *play, int place) {
  int number = ms_adjacent_mines(play->board, place);
  uncover(play, place);
  play->view.cells[place] = ms_number_cell(number);
  ms_reveal(&play->position, place, number);
}

/* Opens what single clues show to be safe, and returns how many cells that was. */
static int open_evident(MsPlay *play) {
  MsPosition *position = &play->position;
  int count = 0;
  for (ms_propagate(position); play->opened < position->decided; ms_propagate(position)) {
    int place = position->trail[play->opened++];
    if (position->spots[place].state != MS_SAFE) continue;
    ms_play_open(play, place);
    count++;
  }
  return count;
}

MS_PRIVATE bool ms_play_safely(MsCall *call, MsPlay *play) {
  MsPosition *position = &play->position;
  for (bool counted = false;; counted = true) {
    int opened = open_evident(play);
    if (!ms_work(call, (int64_t)opened * 128)) return false;
    ms_drop_finished_clues(position);
    if (position->unknown == 0 || (counted && opened == 0)) return true;
    const MsMark mark = call->mark;
    MsOdds odds;
    counted = ms_require_odds(call, position, &odds);
    if (counted) ms_decide_certain(position, &odds);
    ms_rewind(call, mark);
    if (!counted) return false;
  }
}

MS_PRIVATE bool ms_play_out(MsCall *call, MsPlay *play) {
  for (;;) {
    if (!ms_play_safely(call, play) && !ms_recover(call, MS_OVER_BUDGET)) return false;
    if (play->position.unknown == 0) return true;
    const MsMark mark = call->mark;
    MsHint hint;
    if (!ms_hint(call, &play->view, &hint)) return false;
    ms_rewind(call, mark);
    if (hint.place < 0) return true;
    if (ms_test(play->board->mine, hint.place)) {
      uncover(play, hint.place);
      return true;
    }
    ms_play_open(play, hint.place);
  }
}
