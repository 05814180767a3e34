/* The loop of deducing and opening. A blank cell needs no flood: it is a clue that needs 0. */
#include "play/game.h"

#include "core/measure.h"
#include "solver/count.h"
#include "solver/hint.h"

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

MS_PRIVATE bool ms_game_begin(MsCall *call, MsGame *game, MsBoard *board, const MsView *view) {
  *game = (MsGame){.board = board, .view = *view, .changed = ms_plane(call, board)};
  return game->changed && ms_position_begin(call, &game->position, view);
}

static void uncover(MsGame *game, int place) {
  game->board->flag[place >> 6] &= ~ms_bit(place);
  game->board->open[place >> 6] |= ms_bit(place);
  game->changed[place >> 6] |= ms_bit(place);
}

MS_PRIVATE void ms_game_open(MsGame *game, int place) {
  MS_ASSERT(!ms_test(game->board->mine, place));
  int number = ms_adjacent_mines(game->board, place);
  uncover(game, place);
  game->view.cells[place] = ms_number_cell(number);
  ms_reveal(&game->position, place, number);
}

/* Opens what single clues show to be safe, and returns how many cells that was. */
static int open_evident(MsGame *game) {
  MsPosition *position = &game->position;
  int count = 0;
  for (ms_propagate(position); game->opened < position->decided; ms_propagate(position)) {
    int place = position->trail[game->opened++];
    if (position->spots[place].state != MS_SAFE) continue;
    ms_game_open(game, place);
    count++;
  }
  return count;
}

static bool decide_by_counting(MsCall *call, MsPosition *position) {
  const MsMark mark = call->mark;
  MsCount count;
  const bool counted = ms_require_layouts(call, position, &count);
  if (counted) ms_decide_certain(position, &count);
  ms_rewind(call, mark);
  return counted;
}

MS_PRIVATE bool ms_solve(MsCall *call, MsGame *game) {
  MsPosition *position = &game->position;
  for (bool first_round = true;; first_round = false) {
    int opened = open_evident(game);
    if (!ms_work(call, (int64_t)opened * MS_COST_OPEN_CELL)) return false;
    ms_drop_finished_clues(position);
    bool stuck = opened == 0 && !first_round;
    if (stuck || position->unknown == 0) return true;
    if (!decide_by_counting(call, position)) return false;
  }
}

MS_PRIVATE bool ms_autoplay(MsCall *call, MsGame *game) {
  for (;;) {
    if (!ms_solve(call, game) && !ms_recover(call, MS_OVER_BUDGET)) return false;
    if (game->position.unknown == 0) return true;
    const MsMark mark = call->mark;
    MsHint hint;
    if (!ms_hint(call, &game->view, &hint)) return false;
    ms_rewind(call, mark);
    if (hint.place < 0) return true;
    if (ms_test(game->board->mine, hint.place)) {
      uncover(game, hint.place);
      return true;
    }
    ms_game_open(game, hint.place);
  }
}
