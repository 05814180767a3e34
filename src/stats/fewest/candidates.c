/*
 * Dropping the numbers that are never worth a chord. One goes if any game that chords it does as
 * well without it, or with one of its neighbours in its place. Each that goes leaves a shortest
 * game among the rest, and may let others go.
 *
 * A set of a number's neighbours has a bit for each direction.
 */
#include "base/cell.h"
#include "stats/fewest/ground.h"

enum { COST_OF_CANDIDATE = 400, COST_OF_SUBSET = 32 };

typedef struct Surroundings {
  const MsPlot *plot, *neighbours[8];
  unsigned mines, blanks, lone_cells, candidates;
  unsigned own_mines; /* that no candidate is beside, except this number and its neighbours */
  unsigned links[8];  /* for each neighbour, those that it would be in a chain with */
  int prices[8]; /* for each neighbour, the most that a chord on it adds to a game with this one */
} Surroundings;

/* These neighbours, and those that touch one of them. A side also touches the next two sides. */
static unsigned spread(unsigned set) {
  const unsigned sides = set & 0x55, wide = set << 1 | set >> 7 | set >> 1 | set << 7;
  return (set | wide | sides << 2 | sides >> 6 | sides >> 2 | sides << 6) & 0xff;
}

/* The neighbours of a plot that are of a kind. */
static unsigned find_beside(const MsGround *ground, const MsPlot *plot, int kind) {
  unsigned set = 0;
  for (int direction = 0; direction < 8; direction++)
    set |= (unsigned)(plot[ground->around[direction]].kind == kind) << direction;
  return set;
}

static void find_surroundings(const MsGround *ground, const MsPlot *plot, Surroundings *around) {
  *around = (Surroundings){plot, .mines = find_beside(ground, plot, MS_PLOT_MINE),
                           .blanks = find_beside(ground, plot, MS_PLOT_BLANK),
                           .lone_cells = find_beside(ground, plot, MS_PLOT_LONE)};
  for (int direction = 0; direction < 8; direction++) {
    const MsPlot *neighbour = around->neighbours[direction] = plot + ground->around[direction];
    around->candidates |= (unsigned)neighbour->is_candidate << direction;
    around->links[direction] = spread(1U << direction);
    for (int other = 0; other < direction && neighbour->openings[0]; other++) {
      if (!ms_share_an_opening(neighbour, around->neighbours[other])) continue;
      around->links[direction] |= 1U << other;
      around->links[other] |= 1U << direction;
    }
    if (neighbour->is_candidate) {
      around->prices[direction] = 1 + ms_popcount(find_beside(ground, neighbour, MS_PLOT_MINE)) -
                                  ms_popcount(around->mines & spread(1U << direction));
    }
    if (neighbour->kind != MS_PLOT_MINE) continue;
    bool is_shared = false; /* with a candidate two cells from the number */
    for (int onward = 0; onward < 8; onward++) {
      const int down = ms_down(direction) + ms_down(onward),
                right = ms_right(direction) + ms_right(onward);
      is_shared |=
          down * down + right * right > 2 && neighbour[ground->around[onward]].is_candidate;
    }
    around->own_mines |= (unsigned)!is_shared << direction;
  }
}

static int count_chains(const Surroundings *around, unsigned set) {
  int chains = 0;
  for (; set; chains++) {
    for (unsigned found = set & -set; found; found &= set) {
      const int direction = ms_lowest_bit(found);
      set ^= 1U << direction;
      found |= around->links[direction];
    }
  }
  return chains;
}

/* The most clicks that the chord can save, in a game that also chords these neighbours. */
static int find_saving(const Surroundings *around, unsigned chorded) {
  const unsigned served = spread(chorded);
  const int lone_cells =
      ms_popcount(around->lone_cells & ~served) + (around->plot->kind == MS_PLOT_LONE && !chorded);
  const int joined = count_chains(around, chorded | around->blanks) - 1;
  return lone_cells + joined - 1 - ms_popcount(around->own_mines & ~served);
}

/* Whether such a game needs the chord, even if it may take one more neighbour in its place. */
static bool is_needed(const Surroundings *around, unsigned chorded) {
  if (find_saving(around, chorded) <= 0) return false;
  for (unsigned others = around->candidates & ~chorded; others; others &= others - 1) {
    const int direction = ms_lowest_bit(others);
    if (find_saving(around, chorded | 1U << direction) + around->prices[direction] <= 0)
      return false;
  }
  return true;
}

static bool is_needless(MsCall *call, const MsGround *ground, const MsPlot *plot) {
  Surroundings around;
  find_surroundings(ground, plot, &around);
  unsigned chorded = 0;
  do { /* through every subset of the candidates beside it */
    if (is_needed(&around, chorded) || !ms_work(call, COST_OF_SUBSET)) return false;
    chorded = (chorded - around.candidates) & around.candidates;
  } while (chorded);
  return true;
}

MS_PRIVATE bool ms_drop_candidates(MsCall *call, MsGround *ground) {
  enum { PASSES = 3 }; /* further ones find next to nothing */
  for (int pass = 0; pass < PASSES; pass++) {
    for (MsPlot *plot = ground->plots; plot < ground->plots + ground->size; plot++) {
      if (!plot->is_candidate) continue;
      plot->is_candidate = !is_needless(call, ground, plot);
      if (!ms_work(call, COST_OF_CANDIDATE)) return false;
    }
  }
  return call->error == MS_OK;
}
