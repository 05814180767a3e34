#include "support/small_views.h"

#include <stdlib.h>

#include "solver/layouts.h"
#include "support/check.h"
#include "support/host.h"
#include "support/reference.h"

int size_of(uint32_t cells) {
  return __builtin_popcount(cells);
}

uint32_t neighbours_of(const SmallView *view, int place) {
  const int stride = view->width + 1;
  uint32_t cells = 0;
  for (int row = place / stride - 1; row <= place / stride + 1; row++) {
    for (int col = place % stride - 1; col <= place % stride + 1; col++) {
      if (row >= 0 && row < view->height && col >= 0 && col < view->width)
        cells |= 1U << (row * stride + col);
    }
  }
  return cells & ~(1U << place);
}

static bool meets_the_clues(const SmallView *view, uint32_t layout) {
  FOR_CELLS(clue, view->open) {
    if (view->text[clue] != "B12345678"[size_of(layout & neighbours_of(view, clue))]) return false;
  }
  return true;
}

SmallView small_view(const char *text, int mines) {
  if (strlen(text) >= SMALL_PLACES) abort();
  SmallView view = {.height = 1, .width = (int)strcspn(text, "\n"), .mines = mines};
  for (int place = 0; text[place]; place++) {
    view.text[place] = text[place];
    view.height += text[place] == '\n';
    if (text[place] != '\n') *(text[place] == '?' ? &view.hidden : &view.open) |= 1U << place;
  }
  uint32_t layout = 0;
  do { /* through every subset of the hidden cells */
    if (size_of(layout) == mines && meets_the_clues(&view, layout)) {
      if (view.layout_count == SMALL_LAYOUTS) abort();
      view.layouts[view.layout_count++] = layout;
    }
    layout = (layout - view.hidden) & view.hidden;
  } while (layout);
  return view;
}

SmallView random_small_view(bool allows_safe_cells) {
  enum { MOST_HIDDEN = 12 }; /* which have at most 924 layouts */
  for (;;) {
    const int height = 2 + random_below(3), width = 3 + random_below(3);
    const int most_hidden = MOST_HIDDEN - random_below(6);
    Grid board = grid_scattered(height, width, 300), shown = grid_filled(height, width, '?');
    int hidden = height * width;
    for (int tries = 0; tries < 100 && hidden > most_hidden; tries++) {
      const int row = random_below(height), col = random_below(width);
      if (CELL(board, row, col) != 'E' || CELL(shown, row, col) != '?') continue;
      CELL(shown, row, col) = "B12345678"[reference_adjacent(board, row, col)];
      hidden--;
    }
    SmallView view = {0};
    if (hidden <= most_hidden) view = small_view(shown.text, reference_statistics(board).mines);
    free(board.text);
    free(shown.text);
    if (view.layout_count > 1 && (allows_safe_cells || !safe_cells_of(&view))) return view;
  }
}

SmallView small_view_after(const SmallView *view, int place, int number) {
  SmallView after = *view;
  after.text[place] = "B12345678"[number];
  after.hidden ^= 1U << place;
  after.open ^= 1U << place;
  after.layout_count = 0;
  const uint32_t neighbours = neighbours_of(view, place);
  for (int i = 0; i < view->layout_count; i++) {
    const uint32_t layout = view->layouts[i];
    if (!(layout >> place & 1) && size_of(layout & neighbours) == number)
      after.layouts[after.layout_count++] = layout;
  }
  return after;
}

double share_with(const SmallView *view, uint32_t mined, uint32_t safe) {
  int count = 0;
  for (int i = 0; i < view->layout_count; i++)
    count += (view->layouts[i] & (mined | safe)) == mined;
  return (double)count / view->layout_count;
}

double risk_at(const SmallView *view, int place) {
  return share_with(view, 1U << place, 0);
}

uint32_t safe_cells_of(const SmallView *view) {
  uint32_t cells = view->hidden;
  for (int i = 0; i < view->layout_count; i++) cells &= ~view->layouts[i];
  return cells;
}

uint32_t mined_cells_of(const SmallView *view) {
  uint32_t cells = view->hidden;
  for (int i = 0; i < view->layout_count; i++) cells &= view->layouts[i];
  return cells;
}

uint32_t doubtful_cells_of(const SmallView *view) {
  return view->hidden & ~safe_cells_of(view) & ~mined_cells_of(view);
}

uint32_t frontier_of(const SmallView *view) {
  uint32_t cells = 0;
  FOR_CELLS(clue, view->open) cells |= neighbours_of(view, clue);
  return cells & view->hidden;
}

bool is_near(double a, double b, double tolerance) {
  return a >= b - tolerance && a <= b + tolerance;
}

void begin_solver(Solver *solver, const char *text, int mines) {
  MsCall *call = &solver->call;
  MsPosition *position = &solver->position;
  Grid view = grid_from(text);
  kept(view.text);
  begin_call(call);
  if (!ms_position_begin(call, position, &(MsView){view.height, view.width, mines, view.text}) ||
      !ms_require_layouts(call, position, &solver->count))
    abort();
  ms_decide_certain(position, &solver->count);
  ms_propagate(position);
  if (!ms_require_layouts(call, position, &solver->count) ||
      !ms_outlook_begin(call, &solver->outlook, position, &solver->count))
    abort();
  solver->probabilities = ms_cell_probabilities(call, position, &solver->count);
  if (!solver->probabilities) abort();
}
