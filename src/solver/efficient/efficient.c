/*
 * Efficient play.
 *
 *     SELECT * FROM ms_efficient_hint('BBBB1?/12111F/?2??1?', 3);   -- chord|1|4|0.0
 *
 * An option is to open a safe cell, or to chord a number whose hidden neighbours are all certain.
 * Each is tried in every sample, and scored by the clicks that it saves now and those that it lets
 * the next chord save. src/docs/efficient-play.md explains each term.
 */
#include "solver/efficient/efficient.h"

#include "solver/efficient/samples.h"
#include "solver/hint.h"
#include "solver/layouts.h"

/* The weights of the terms, in hundredths of a click. */
enum {
  GAIN = 100,
  OPENING = 100,
  CHORD = -5,
  NEW_FLAG = -5,
  NOW = 50,
  LATER = 35,
  FREED = 25,
  SPILL = 15,
  RIVAL = -20
};

typedef struct Judge {
  const MsView *view;
  const MsPosition *position;
  const double *probabilities;
  const MsSampledCell *cells;
} Judge;

typedef struct Option {
  int place;
  bool is_chord;
  int touched[8], count; /* the cells that it opens or flags */
  int new_flags;
} Option;

/* What follows an option, in each sample. */
typedef struct Sequel {
  MsSampled opens_blank;
  MsSampled now, later, freed;
  int spill;
} Sequel;

static int total_of(MsSampled values) {
  int16_t total = 0;
  MS_FOR_SAMPLES(s) total = (int16_t)(total + values.in[s]);
  return total;
}

MS_INLINE int8_t larger(int8_t a, int8_t b) {
  return (int8_t)(a > b ? a : b);
}

static bool is_near(const MsPosition *position, int a, int b) {
  const int apart = ms_max(a - b, b - a);
  return apart <= 1 || (apart >= position->stride - 1 && apart <= position->stride + 1);
}

/* A cell's premium after an option, where that is positive and the cell could be chorded. */
static MsSampled premium_after(const Judge *judge, const Option *option, MsSampled opens_blank,
                               int place) {
  const MsSampledCell *cell = &judge->cells[place];
  MsSampled premium = cell->premium;
  for (int i = 0; i < option->count; i++) {
    if (!is_near(judge->position, place, option->touched[i])) continue;
    const MsSampled worth = judge->cells[option->touched[i]].worth;
    MS_FOR_SAMPLES(s) premium.in[s] = (int8_t)(premium.in[s] - worth.in[s]);
  }
  MS_FOR_SAMPLES(s) {
    const int8_t left =
        (int8_t)(premium.in[s] + (opens_blank.in[s] & cell->touches_hidden_blank.in[s]));
    premium.in[s] = (int8_t)(larger(left, 0) & cell->is_number.in[s]);
  }
  return premium;
}

/* The number that an opened cell shows allows a chord at once if no uncertain neighbour is a mine.
 */
static void weigh_opened(const Judge *judge, int place, MsSampled premium, Sequel *sequel) {
  MsSampled is_ready = judge->cells[place].is_number;
  int8_t uncertain = 0;
  for (int i = 0; i < 8; i++) {
    const int beside = place + judge->position->around[i];
    if (!ms_is_unknown(judge->position, beside) || ms_is_certain(judge->probabilities[beside]))
      continue;
    const MsSampled is_mine = judge->cells[beside].is_mine;
    MS_FOR_SAMPLES(s) is_ready.in[s] = (int8_t)(is_ready.in[s] & ~is_mine.in[s]);
    uncertain++;
  }
  MS_FOR_SAMPLES(s) {
    sequel->now.in[s] = larger(sequel->now.in[s], (int8_t)(premium.in[s] & is_ready.in[s]));
    sequel->later.in[s] = larger(sequel->later.in[s], premium.in[s]);
    sequel->freed.in[s] = larger(sequel->freed.in[s], (int8_t)(uncertain & is_ready.in[s]));
  }
}

static void weigh_cell(const Judge *judge, const Option *option, int place, Sequel *sequel) {
  const MsSampledCell *cell = &judge->cells[place];
  MsSampled premium = premium_after(judge, option, sequel->opens_blank, place);
  for (int i = 0; i < option->count; i++) {
    if (option->touched[i] != place) continue;
    if (judge->probabilities[place] == 0) weigh_opened(judge, place, premium, sequel);
    return;
  }
  MS_FOR_SAMPLES(s)
  premium.in[s] =
      (int8_t)(premium.in[s] - (larger(cell->premium.in[s], 0) & cell->is_number.in[s]));
  sequel->spill += total_of(premium);
}

static int rival_of(const Judge *judge, int place) {
  MsSampled rival = {{0}};
  for (int i = 0; i < 8; i++) {
    const MsSampledCell *beside = &judge->cells[place + judge->position->around[i]];
    MS_FOR_SAMPLES(s)
    rival.in[s] =
        larger(rival.in[s], (int8_t)((beside->premium.in[s] + 1) & beside->is_number.in[s]));
  }
  return total_of(rival);
}

static int score_option(const Judge *judge, const Option *option) {
  Sequel sequel = {.spill = 0};
  int gain = -MS_SAMPLES;
  for (int i = 0; i < option->count; i++) {
    const MsSampledCell *cell = &judge->cells[option->touched[i]];
    gain += total_of(cell->worth);
    sequel.opens_blank = ms_either(sequel.opens_blank, cell->is_hidden_blank);
  }
  const int openings = -total_of(sequel.opens_blank);
  gain += openings;
  const int stride = judge->position->stride, reach = 1 + option->is_chord;
  const int row = option->place / stride, col = option->place % stride;
  for (int r = ms_max(row - reach, 0); r <= ms_min(row + reach, judge->view->height - 1); r++) {
    for (int c = ms_max(col - reach, 0); c <= ms_min(col + reach, judge->view->width - 1); c++)
      weigh_cell(judge, option, r * stride + c, &sequel);
  }
  return GAIN * gain + OPENING * openings +
         MS_SAMPLES * (CHORD * option->is_chord + NEW_FLAG * option->new_flags) +
         NOW * total_of(sequel.now) + LATER * total_of(sequel.later) +
         FREED * total_of(sequel.freed) + SPILL * sequel.spill +
         RIVAL * rival_of(judge, option->place);
}

/* A chord must open two cells or more, since one is opened as cheaply on its own. */
static bool find_option(const Judge *judge, int place, Option *option) {
  const MsPosition *position = judge->position;
  if (position->cells[place] == MS_CELL_HIDDEN) {
    *option = (Option){place, false, {place}, 1, 0};
    return judge->probabilities[place] == 0;
  }
  if (!ms_is_clue(position, place)) return false;
  *option = (Option){.place = place, .is_chord = true};
  for (int i = 0; i < 8; i++) {
    const int beside = place + position->around[i];
    if (position->spots[beside].state == MS_OFF_BOARD || ms_is_clue(position, beside)) continue;
    const double risk = judge->probabilities[beside];
    if (!ms_is_certain(risk) || (risk == 0 && ms_has_flag(position, beside))) return false;
    if (ms_has_flag(position, beside)) continue;
    option->touched[option->count++] = beside;
    option->new_flags += risk == 1;
  }
  return option->count - option->new_flags >= 2;
}

/* A chord's missing flags come first. */
static MsEfficientHint first_click(const Judge *judge, const Option *option) {
  for (int i = 0; i < option->count; i++) {
    if (judge->probabilities[option->touched[i]] == 1)
      return (MsEfficientHint){MS_FLAG, option->touched[i], 0};
  }
  return (MsEfficientHint){option->is_chord ? MS_CHORD : MS_OPEN, option->place, 0};
}

/* Leaves the hint as it is if no cell without a flag is safe. */
static bool choose_option(MsCall *call, const MsView *view, MsEfficientHint *hint) {
  MsPosition position;
  MsCount count;
  Judge judge = {view, &position, ms_count_view(call, view, &position, &count), NULL};
  if (!judge.probabilities) return ms_recover(call, MS_OVER_BUDGET);
  int best = INT32_MIN;
  for (int place = 0; place < position.end; place++) {
    Option option;
    if (!find_option(&judge, place, &option)) continue;
    if ((!judge.cells && !(judge.cells = ms_sample_cells(call, &position, &count))) ||
        !ms_work(call, MS_COST_OPTION))
      return false;
    const int score = score_option(&judge, &option);
    if (score <= best) continue;
    best = score;
    *hint = first_click(&judge, &option);
  }
  return true;
}

MS_PRIVATE bool ms_efficient_hint(MsCall *call, const MsView *view, MsEfficientHint *hint) {
  const MsMark mark = call->mark;
  *hint = (MsEfficientHint){.place = -1};
  if (!ms_is_lost(view) && !choose_option(call, view, hint)) return false;
  if (hint->place >= 0) return true;
  ms_rewind(call, mark);
  MsHint plain;
  if (!ms_hint(call, view, &plain)) return false;
  const bool has_flag = plain.place >= 0 && view->cells[plain.place] == MS_CELL_FLAG;
  *hint = has_flag ? (MsEfficientHint){MS_FLAG, plain.place, 0}
                   : (MsEfficientHint){MS_OPEN, plain.place, plain.probability};
  return true;
}
