/* The risk of a move, and how it compares with the best one. */
#include "solver/explain/review.h"

#include "solver/guess/fifty_fifty.h"
#include "solver/layouts.h"

/* Lists the cells that the move clicks, and returns how many. */
static int list_clicked(const MsView *view, int place, bool is_chord, int *cells) {
  const int stride = view->width + 1, end = view->height * stride - 1;
  cells[0] = place;
  if (!is_chord) return view->cells[place] == MS_CELL_HIDDEN ? 1 : 0;
  int count = 0, flags = 0;
  for (int direction = 0; direction < 8; direction++) {
    const int beside = place + ms_neighbour(stride, direction);
    if (beside < 0 || beside >= end) continue;
    flags += view->cells[beside] == MS_CELL_FLAG;
    if (view->cells[beside] == MS_CELL_HIDDEN) cells[count++] = beside;
  }
  return flags == ms_cell_number(view->cells[place]) ? count : 0;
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

MS_PRIVATE bool ms_review(MsCall *call, const MsView *view, int place, bool is_chord,
                          MsReview *review) {
  *review = (MsReview){NULL, 0, 1};
  int cells[8];
  const int clicked = list_clicked(view, place, is_chord, cells);
  if (clicked == 0 || ms_is_lost(view)) return true;
  MsPosition position;
  MsCount count;
  const double *probabilities = ms_count_view(call, view, &position, &count);
  if (!probabilities) return false;
  for (int at = 0; at < position.end; at++) {
    const bool is_hidden = view->cells[at] == MS_CELL_HIDDEN || view->cells[at] == MS_CELL_FLAG;
    if (is_hidden && probabilities[at] < review->least_risk) review->least_risk = probabilities[at];
  }
  if (review->least_risk == 1) return true; /* only mines are hidden, so the game is won */
  int risky = 0;
  for (int i = 0; i < clicked; i++) {
    if (probabilities[cells[i]] > review->risk) review->risk = probabilities[cells[i]];
    if (probabilities[cells[i]] > 0) cells[risky++] = cells[i];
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
    review->verdict = review->risk == 0 ? "safe" : "blunder";
  } else {
    review->verdict = is_needed ? "guess" : "needless";
  }
  return true;
}
