/*
 * The frontier of each sample is drawn evenly. The interior only needs the right density, so it is
 * filled from noise. Flags play no part in the draw, so a flag does not change the plan behind it.
 */
#include "solver/efficient/samples.h"

enum { NOISE_LEVELS = 127 };

/* *density gets each sample's share of mines in the interior, in noise levels. */
static bool draw_frontiers(MsCall *call, MsPosition *position, const MsCount *count,
                           MsRandom *random, MsSampledCell *cells, MsSampled *density) {
  MS_FOR_SAMPLES(s) {
    const MsMark mark = call->mark;
    const MsCheckpoint before = ms_checkpoint(position);
    if (!ms_draw_frontier(call, position, count, random) ||
        !ms_work(call, (int64_t)position->end * MS_COST_CELL))
      return false;
    for (int i = before.decided; i < position->decided; i++) {
      const int place = position->trail[i];
      cells[place].is_mine.in[s] = (int8_t) - (position->spots[place].state == MS_MINE);
    }
    density->in[s] =
        (int8_t)((NOISE_LEVELS + 1) * position->mines_left / ms_max(position->unknown, 1) - 1);
    ms_restore(position, before);
    ms_rewind(call, mark);
  }
  return true;
}

static MsSampled draw_noise(MsRandom *random, MsSampled density) {
  MsSampled noise;
  for (int first = 0; first < MS_SAMPLES; first += 8) {
    const uint64_t bits = ms_random_bits(random);
    for (int i = 0; i < 8; i++) noise.in[first + i] = (int8_t)(bits >> 8 * i & NOISE_LEVELS);
  }
  MS_FOR_SAMPLES(s) noise.in[s] = (int8_t) - (noise.in[s] <= density.in[s]);
  return noise;
}

static bool is_hidden(const MsPosition *position, int place) {
  return position->cells[place] == MS_CELL_HIDDEN || ms_has_flag(position, place);
}

static void find_numbers(const MsPosition *position, MsSampledCell *cells, int place) {
  MsSampled mined = {{0}};
  for (int i = 0; i < 8; i++) mined = ms_either(mined, cells[place + position->around[i]].is_mine);
  MsSampledCell *cell = &cells[place];
  const int8_t hidden = (int8_t)-is_hidden(position, place);
  MS_FOR_SAMPLES(s) {
    cell->is_number.in[s] = (int8_t)(mined.in[s] & ~cell->is_mine.in[s]);
    cell->is_hidden_blank.in[s] = (int8_t)(hidden & ~(mined.in[s] | cell->is_mine.in[s]));
  }
}

static void find_worth(const MsPosition *position, MsSampledCell *cells, int place) {
  MsSampled touches = {{0}};
  for (int i = 0; i < 8; i++)
    touches = ms_either(touches, cells[place + position->around[i]].is_hidden_blank);
  MsSampledCell *cell = &cells[place];
  cell->touches_hidden_blank = touches;
  if (!is_hidden(position, place)) return;
  const int8_t lacks_flag = (int8_t) - !ms_has_flag(position, place);
  MS_FOR_SAMPLES(s) {
    cell->worth.in[s] =
        (int8_t)((cell->is_number.in[s] & ~touches.in[s] & 1) | (cell->is_mine.in[s] & lacks_flag));
  }
}

static void find_premium(const MsPosition *position, MsSampledCell *cells, int place) {
  MsSampled sum = cells[place].worth;
  for (int i = 0; i < 8; i++) {
    const MsSampled beside = cells[place + position->around[i]].worth;
    MS_FOR_SAMPLES(s) sum.in[s] = (int8_t)(sum.in[s] + beside.in[s]);
  }
  MS_FOR_SAMPLES(s) sum.in[s] = (int8_t)(sum.in[s] - cells[place].touches_hidden_blank.in[s] - 1);
  cells[place].premium = sum;
}

MS_PRIVATE MsSampledCell *ms_sample_cells(MsCall *call, MsPosition *position,
                                          const MsCount *count) {
  const int margin = position->stride + 1;
  MsSampledCell *cells = ms_allocate_zeroed(call, position->end + 2 * margin, sizeof *cells);
  MsRandom random = ms_random(0);
  MsSampled density;
  if (!cells || !draw_frontiers(call, position, count, &random, cells += margin, &density))
    return NULL;
  for (int place = 0; place < position->end; place++) {
    if (position->spots[place].state == MS_MINE)
      memset(&cells[place].is_mine, -1, sizeof(MsSampled));
    if (ms_is_unknown(position, place) && ms_is_interior(position, place))
      cells[place].is_mine = draw_noise(&random, density);
  }
  for (int place = 0; place < position->end; place++) {
    if (position->spots[place].state != MS_OFF_BOARD) find_numbers(position, cells, place);
  }
  for (int place = 0; place < position->end; place++) {
    if (position->spots[place].state != MS_OFF_BOARD) find_worth(position, cells, place);
  }
  for (int place = 0; place < position->end; place++) find_premium(position, cells, place);
  return cells;
}
