/*
 * ZiNi chords wherever that saves the most clicks, until no chord is worth its cost. What a chord
 * at a cell would save is its premium:
 *
 *       the hidden lone cells in and beside it, and the unopened openings that it is in or beside
 *     - the mines beside it that still need a flag
 *     - 1 for the chord, and 1 more if the cell has to be opened first
 *
 * A click changes only the premiums near the cells that it opens, so they are kept up to date in an
 * ordered set, and the time is linear. Ties go to the first cell column by column, so the cells are
 * numbered that way here, with a guard below each column.
 */
#include "stats/zini.h"

#include "base/set.h"

enum { HIGHEST_PREMIUM = 7 };
_Static_assert((HIGHEST_PREMIUM + 1LL) * 2 * MS_MAX_CELLS <= INT32_MAX, "a rank fits in an int");

typedef enum ZiniKind { ZINI_GUARD, ZINI_MINE, ZINI_BLANK, ZINI_EDGE, ZINI_LONE } ZiniKind;

typedef struct ZiniCell {
  uint8_t kind; /* an edge is a number beside a blank */
  int8_t premium;
  bool is_done; /* open or, if a mine, flagged */
  bool is_listed;
} ZiniCell;

typedef struct Zini {
  MsCall *call;
  MsZiniMethod method;
  ZiniCell *cells;
  int count, stride, clicks;
  int *opening;     /* room to list the cells of one */
  MsSet candidates; /* the cells that are worth a chord, by rank */
} Zini;

/* The neighbour in a direction, or a guard if there is none. */
static int zini_neighbour(const Zini *zini, int cell, int direction) {
  const int neighbour = cell + ms_neighbour(zini->stride, direction);
  return neighbour >= 0 && neighbour < zini->count ? neighbour : zini->count - 1;
}

/* Puts a cell among the candidates or takes it out, if it is one. */
static void flip_candidate(Zini *zini, int cell) {
  const ZiniCell *state = &zini->cells[cell];
  if (state->premium < 0 || state->kind < ZINI_EDGE) return;
  if (zini->method == MS_HUMAN_ZINI && !state->is_done) return;
  MS_ASSERT(state->premium <= HIGHEST_PREMIUM);
  ms_set_flip(&zini->candidates, (HIGHEST_PREMIUM - state->premium) * zini->count + cell);
}

static void change_premium(Zini *zini, int cell, int change, bool is_done) {
  ZiniCell *state = &zini->cells[cell];
  if (state->kind == ZINI_GUARD) return;
  flip_candidate(zini, cell);
  state->premium = (int8_t)(state->premium + change + (is_done && !state->is_done));
  state->is_done |= is_done;
  flip_candidate(zini, cell);
}

static void change_premiums_beside(Zini *zini, int cell, int change) {
  for (int direction = 0; direction < 8; direction++)
    change_premium(zini, zini_neighbour(zini, cell, direction), change, false);
}

/* Lists the blanks of an opening and its edge, and returns how many. It is 0 on an interrupt. */
static int list_opening(Zini *zini, int blank) {
  int count = 1;
  zini->opening[0] = blank;
  zini->cells[blank].is_listed = true;
  for (int i = 0; i < count; i++) {
    if (zini->cells[zini->opening[i]].kind != ZINI_BLANK) continue;
    for (int direction = 0; direction < 8; direction++) {
      const int neighbour = zini_neighbour(zini, zini->opening[i], direction);
      if (zini->cells[neighbour].is_listed || zini->cells[neighbour].kind == ZINI_GUARD) continue;
      zini->cells[neighbour].is_listed = true;
      zini->opening[count++] = neighbour;
    }
    if (!ms_work(zini->call, MS_COST_CELL)) return 0;
  }
  for (int i = 0; i < count; i++) zini->cells[zini->opening[i]].is_listed = false;
  return count;
}

static void open_zini_cell(Zini *zini, int cell) {
  const ZiniCell state = zini->cells[cell];
  if (state.is_done || state.kind < ZINI_BLANK) return;
  if (state.kind == ZINI_BLANK) {
    for (int i = list_opening(zini, cell) - 1; i >= 0; i--)
      change_premium(zini, zini->opening[i], -1, true);
  } else {
    change_premium(zini, cell, -(state.kind == ZINI_LONE), true);
    if (state.kind == ZINI_LONE) change_premiums_beside(zini, cell, -1);
  }
}

static void click_zini_cell(Zini *zini, int cell) {
  zini->clicks += !zini->cells[cell].is_done;
  open_zini_cell(zini, cell);
}

static void chord_zini_cell(Zini *zini, int cell) {
  click_zini_cell(zini, cell);
  for (int direction = 0; direction < 8; direction++) {
    const int neighbour = zini_neighbour(zini, cell, direction);
    ZiniCell *state = &zini->cells[neighbour];
    if (state->kind == ZINI_MINE && !state->is_done) {
      state->is_done = true;
      zini->clicks++;
      change_premiums_beside(zini, neighbour, 1);
    }
    open_zini_cell(zini, neighbour);
  }
  zini->clicks++;
}

/* Numbers start as lone cells, and become edges when their opening is found. */
static bool copy_zini_layout(Zini *zini, const MsBoard *board) {
  for (int row = 0; row < board->height; row++) {
    for (int col = 0; col < board->width; col++) {
      const int place = ms_place(board, row, col), mines = ms_adjacent_mines(board, place);
      ZiniCell *state = &zini->cells[col * zini->stride + row];
      state->kind = mines ? ZINI_LONE : ZINI_BLANK;
      if (ms_test(board->mine, place)) state->kind = ZINI_MINE;
      state->premium = (int8_t)(-mines - 2);
      if (!ms_work(zini->call, MS_COST_CELL)) return false;
    }
  }
  return true;
}

static bool find_premiums(Zini *zini) {
  ZiniCell *cells = zini->cells;
  for (int cell = 0; cell < zini->count && zini->call->error == MS_OK; cell++) {
    /* A blank whose opening has not been counted yet still has its first premium. */
    if (cells[cell].kind != ZINI_BLANK || cells[cell].premium != -2) continue;
    for (int i = list_opening(zini, cell) - 1; i >= 0; i--) {
      if (cells[zini->opening[i]].kind == ZINI_LONE) cells[zini->opening[i]].kind = ZINI_EDGE;
      change_premium(zini, zini->opening[i], 1, false);
    }
  }
  for (int cell = 0; cell < zini->count && zini->call->error == MS_OK; cell++) {
    if (cells[cell].kind != ZINI_LONE) continue;
    change_premium(zini, cell, 1, false);
    change_premiums_beside(zini, cell, 1);
    ms_work(zini->call, MS_COST_CELL);
  }
  return zini->call->error == MS_OK;
}

MS_PRIVATE bool ms_zini(MsCall *call, const MsBoard *board, MsZiniMethod method, uint64_t *chorded,
                        int *clicks) {
  Zini zini = {call, method, .count = board->width * (board->height + 1),
               .stride = board->height + 1};
  zini.cells = ms_allocate_zeroed(call, zini.count, sizeof *zini.cells);
  zini.opening = ms_allocate(call, board->height * board->width, sizeof *zini.opening);
  if (!zini.cells || !zini.opening ||
      !ms_set_begin(call, &zini.candidates, (HIGHEST_PREMIUM + 1) * zini.count) ||
      !copy_zini_layout(&zini, board) || !find_premiums(&zini))
    return false;
  for (int cell = 0; method == MS_HUMAN_ZINI && cell < zini.count && call->error == MS_OK; cell++) {
    if (zini.cells[cell].kind == ZINI_BLANK) click_zini_cell(&zini, cell);
  }
  for (int cell = 0; cell < zini.count && call->error == MS_OK; ms_work(call, MS_COST_CELL)) {
    const int rank = ms_set_least(&zini.candidates);
    if (rank >= 0) {
      const int best = rank % zini.count;
      chord_zini_cell(&zini, best);
      if (chorded) ms_flip(chorded, ms_place(board, best % zini.stride, best / zini.stride));
    } else {
      const int kind = zini.cells[cell].kind;
      if (kind == ZINI_BLANK || kind == ZINI_LONE) click_zini_cell(&zini, cell);
      cell++;
    }
  }
  *clicks = zini.clicks;
  return call->error == MS_OK;
}
