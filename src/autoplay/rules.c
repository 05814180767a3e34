/*
 * Moving the mines, so that a guess which was needed is safe, or one which was not is punished.
 *
 *     SELECT ms_move('1M/1E', 'open', 0, 1, 'kind');   -- 11/1M
 *
 * The review gives the move its verdict, from the view alone, and the rules say how a move with
 * that verdict ends. If the mines lie otherwise, the clicked cells are supposed to be as the rules
 * want, and a layout is drawn evenly from those that are left.
 */
#include "autoplay/rules.h"

#include "solver/explain/review.h"
#include "solver/layouts.h"

typedef enum Outcome { AS_THEY_LIE, IS_SAFE, HITS_A_MINE } Outcome;

static const struct {
  Outcome guess, needless;
} outcomes[] = {[MS_CLASSIC] = {AS_THEY_LIE, AS_THEY_LIE},
                [MS_KIND] = {IS_SAFE, AS_THEY_LIE},
                [MS_FAIR] = {IS_SAFE, HITS_A_MINE},
                [MS_STRICT] = {HITS_A_MINE, HITS_A_MINE},
                [MS_LUCKY] = {IS_SAFE, IS_SAFE}};

static bool has_open_cells(const MsBoard *board) {
  uint64_t open = 0;
  for (int word = 0; word < board->words; word++) open |= board->open[word] & ~board->flag[word];
  return open != 0;
}

/* The view does not tell the seed, and so does not tell the new layout. */
static MsRandom random_from_mines(const MsBoard *board) {
  uint64_t hash = (uint64_t)board->stride;
  for (int word = 0; 64 * word < ms_end_place(board); word++)
    hash = ms_scramble(hash + 1) ^ board->mine[word];
  return ms_random((int64_t)hash);
}

static void suppose(MsPosition *position, int place, int state) {
  if (ms_is_unknown(position, place)) ms_decide(position, place, state);
}

/* Picks the first of a chord's cells that is a mine, each as often as it is in all layouts. */
static bool draw_first_mine(MsCall *call, const MsView *view, const MsClicked *clicked,
                            MsRandom *random, int *first) {
  MsPosition position;
  if (!ms_position_begin(call, &position, view)) return false;
  double none_so_far = 1, offered = 0;
  for (int i = 0; i < clicked->count && none_so_far > 0; i++) {
    const MsMark mark = call->mark;
    MsCount count;
    const double *probabilities = ms_require_layouts(call, &position, &count)
                                      ? ms_cell_probabilities(call, &position, &count)
                                      : NULL;
    if (!probabilities) return false;
    const double risk = probabilities[clicked->places[i]], share = none_so_far * risk;
    offered += share;
    if (share > 0 && ms_random_fraction(random) * offered < share) *first = i;
    none_so_far *= 1 - risk;
    suppose(&position, clicked->places[i], MS_SAFE);
    ms_propagate(&position);
    ms_rewind(call, mark);
  }
  return true;
}

static bool lay_again(MsCall *call, MsBoard *board, const MsView *view, const MsClicked *clicked,
                      Outcome outcome, MsChange *moved) {
  MsRandom random = random_from_mines(board);
  int first_mine = outcome == IS_SAFE ? clicked->count : 0;
  if (outcome == HITS_A_MINE && clicked->count > 1 &&
      !draw_first_mine(call, view, clicked, &random, &first_mine))
    return false;
  MsPosition position;
  MsCount count;
  if (!ms_position_begin(call, &position, view)) return false;
  for (int i = 0; i < clicked->count && i <= first_mine; i++)
    suppose(&position, clicked->places[i], i < first_mine ? MS_SAFE : MS_MINE);
  ms_propagate(&position);
  if (!ms_require_layouts(call, &position, &count) ||
      !ms_draw_layout(call, &position, &count, &random))
    return false;
  *moved = (MsChange){ms_zeroed_plane(call, board), 0, board->words};
  for (int i = 0; moved->cells && i < position.decided; i++) {
    const int place = position.trail[i];
    if ((position.spots[place].state == MS_MINE) == ms_test(board->mine, place)) continue;
    ms_flip(board->mine, place);
    ms_flip(moved->cells, place);
  }
  return moved->cells != NULL;
}

/* Says whether the rules want the other outcome. A count is made only if they could. */
static bool wants_outcome(MsCall *call, const MsBoard *board, const MsView *view, MsRules rules,
                          const MsClicked *clicked, Outcome other) {
  if (!has_open_cells(board)) return other == IS_SAFE;
  if (outcomes[rules].guess != other && outcomes[rules].needless != other) return false;
  const MsMark mark = call->mark;
  MsReview review;
  if (!ms_review(call, view, clicked, &review)) return false;
  ms_rewind(call, mark);
  return (review.verdict == MS_NEEDED_GUESS && outcomes[rules].guess == other) ||
         (review.verdict == MS_NEEDLESS_GUESS && outcomes[rules].needless == other);
}

MS_PRIVATE bool ms_apply_rules(MsCall *call, MsBoard *board, const MsView *view, MsRules rules,
                               int place, bool is_chord, MsChange *moved) {
  *moved = (MsChange){NULL, 0, 0};
  const MsClicked clicked = ms_clicked_cells(view, place, is_chord);
  Outcome other = HITS_A_MINE; /* than the one that the move has as the mines lie */
  for (int i = 0; i < clicked.count; i++) {
    if (ms_test(board->mine, clicked.places[i])) other = IS_SAFE;
  }
  if (rules != MS_CLASSIC && wants_outcome(call, board, view, rules, &clicked, other))
    lay_again(call, board, view, &clicked, other, moved);
  /* Where the position is too hard to count, the mines stay. */
  return call->error == MS_OK || ms_recover(call, MS_OVER_BUDGET);
}
