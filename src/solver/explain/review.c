/* The risk of a move, and how it compares with the best one. */
#include "solver/explain/review.h"

#include "solver/guess/fifty_fifty.h"
#include "solver/layouts.h"

MS_PRIVATE MsClicked ms_clicked_cells(const MsView *view, int place, bool is_chord) {
  if (!is_chord) return (MsClicked){{place}, view->cells[place] == MS_CELL_HIDDEN};
  const int stride = view->width + 1, end = view->height * stride - 1;
  MsClicked clicked = {.count = 0};
  int flags = 0;
  for (int direction = 0; direction < 8; direction++) {
    const int beside = place + ms_neighbour(stride, direction);
    if (beside < 0 || beside >= end) continue;
    flags += view->cells[beside] == MS_CELL_FLAG;
    if (view->cells[beside] == MS_CELL_HIDDEN) clicked.places[clicked.count++] = beside;
  }
  if (flags != ms_cell_number(view->cells[place])) clicked.count = 0;
  return clicked;
}

/* The share of the layouts that have a mine in some of these unknown cells. */
static bool find_joint_risk(MsCall *call, MsPosition *position, MsWeight layouts, const int *cells,
                            int count, double *risk) {
  for (int i = 0; i < count; i++) ms_decide(position, cells[i], MS_SAFE);
  ms_propagate(position);
  MsCount safe;
  if (!ms_count_layouts(call, position, MS_COUNT_BUDGET, &safe)) return false;
  /* Rounding may neither make it certain, nor lower than that of one cell. */
  const double joint = safe.layouts.digits > 0 ? 1 - ms_share(safe.layouts, layouts) : 1;
  if (joint > *risk)
    *risk = safe.layouts.digits > 0 && joint > MS_ALMOST_ONE ? MS_ALMOST_ONE : joint;
  return true;
}

MS_PRIVATE bool ms_review(MsCall *call, const MsView *view, const MsClicked *clicked,
                          MsReview *review) {
  *review = (MsReview){MS_NO_VERDICT, 0, 1};
  if (clicked->count == 0 || ms_is_lost(view)) return true;
  MsPosition position;
  MsCount count;
  const double *probabilities = ms_count_view(call, view, &position, &count);
  if (!probabilities) return false;
  for (int at = 0; at < position.end; at++) {
    const bool is_hidden = view->cells[at] == MS_CELL_HIDDEN || view->cells[at] == MS_CELL_FLAG;
    if (is_hidden && probabilities[at] < review->least_risk) review->least_risk = probabilities[at];
  }
  if (review->least_risk == 1) return true; /* only mines are hidden, so the game is won */
  int cells[8] = {0}, risky = 0;
  for (const int *place = clicked->places; place < clicked->places + clicked->count; place++) {
    if (probabilities[*place] > review->risk) review->risk = probabilities[*place];
    if (probabilities[*place] > 0) cells[risky++] = *place;
  }
  bool is_needed = review->least_risk > 0;
  if (!ms_is_certain(review->risk)) {
    ms_decide_certain(&position, &count);
    ms_propagate(&position);
    if (risky > 1 ? !find_joint_risk(call, &position, count.layouts, cells, risky, &review->risk)
                  : !is_needed &&
                        !ms_check_unavoidable(call, &position, cells[0], review->risk, &is_needed))
      return false;
  }
  if (ms_is_certain(review->risk)) {
    review->verdict = review->risk == 0 ? MS_SAFE_MOVE : MS_BLUNDER;
  } else {
    review->verdict = is_needed ? MS_NEEDED_GUESS : MS_NEEDLESS_GUESS;
  }
  return true;
}
