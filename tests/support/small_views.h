/* Seeded small views, and all their layouts. The listing shares no code with the extension. */
#ifndef TEST_SMALL_VIEWS_H
#define TEST_SMALL_VIEWS_H

#include "solver/guess/outlook.h"
#include "support/boards.h"

enum { SMALL_PLACES = 32, SMALL_LAYOUTS = 1000 };

/* A set of cells is a word with a bit for each place, and a layout is the set of its mines. */
typedef struct SmallView {
  int height, width, mines;
  char text[SMALL_PLACES];
  uint32_t hidden, open;
  int layout_count;
  uint32_t layouts[SMALL_LAYOUTS];
} SmallView;

/* A loop over the places in a set. */
/* NOLINTBEGIN(bugprone-macro-parentheses): place is a name that it declares. */
#define FOR_CELLS(place, cells)                                                                    \
  for (int place = 0; (place) < SMALL_PLACES; (place)++)                                           \
    if ((cells) >> (place)&1)
/* NOLINTEND(bugprone-macro-parentheses) */

int size_of(uint32_t cells);
uint32_t neighbours_of(const SmallView *view, int place);

SmallView small_view(const char *text, int mines);

/* It has several layouts. Unless safe cells are allowed, it has none of those. */
SmallView random_small_view(bool allows_safe_cells);

/* The view after a hidden cell has shown a number. It may have no layouts. */
SmallView small_view_after(const SmallView *view, int place, int number);

/* The share of the layouts that have a mine in all of some cells, and in none of some others. */
double share_with(const SmallView *view, uint32_t mined, uint32_t safe);

double risk_at(const SmallView *view, int place);

/* The hidden cells that are a mine in no layout, in some, and in all. */
uint32_t safe_cells_of(const SmallView *view);
uint32_t doubtful_cells_of(const SmallView *view);
uint32_t mined_cells_of(const SmallView *view);

/* The hidden cells beside an open one. */
uint32_t frontier_of(const SmallView *view);

bool is_near(double a, double b, double tolerance);

/* The solver's side of a view. Whoever begins one ends its call. */
typedef struct Solver {
  MsCall call;
  MsPosition position;
  MsCount count;
  MsOutlook outlook;
  const double *probabilities;
} Solver;

/* Reads and counts the view, and decides what is certain, as the solver does before it guesses. */
void begin_solver(Solver *solver, const char *text, int mines);

#endif
