/* Time, path and the ratios, from a machine that has played a whole game. */
#include "replay/score.h"

#include "base/maths.h"

/* The way that the mouse went on the board, from the start to the last event that was played. */
static bool measure_path(MsCall *call, const MsMachine *machine, double *path) {
  /* Nearly all steps are short, so they are counted by squared length and share their roots. */
  enum { SHORT_STEPS = 256 };
  int steps[SHORT_STEPS] = {0};
  const MsReplay replay = *machine->replay;
  double pixels = 0;
  for (const MsEvent *last = machine->start, *event = last; event < machine->next; event++) {
    if (!ms_is_on_board(&replay, event)) continue;
    const int64_t right = event->x - last->x, down = event->y - last->y;
    const int64_t square = right * right + down * down;
    last = event;
    if (square < SHORT_STEPS) {
      steps[square]++;
    } else {
      pixels += ms_square_root((double)square);
      if (!ms_work(call, MS_COST_CELL)) return false;
    }
  }
  for (int square = 1; square < SHORT_STEPS; square++) {
    if (steps[square]) pixels += steps[square] * ms_square_root(square);
  }
  *path = pixels * MS_USUAL_CELL_SIZE / replay.cell_size;
  return true;
}

/* What STNB multiplies by so that the three levels compare, or 0 on another board. */
static int stnb_factor(const MsReplay *replay) {
  static const struct {
    int height, width, mines, factor;
  } levels[] = {{8, 8, 10, 36}, {16, 16, 40, 162}, {16, 30, 99, 435}};
  for (int i = 0; i < MS_LENGTH(levels); i++) {
    if (replay->height == levels[i].height && replay->width == levels[i].width &&
        replay->mines == levels[i].mines)
      return levels[i].factor;
  }
  return 0;
}

MS_PRIVATE bool ms_score(MsCall *call, MsMachine *machine, MsScore *score) {
  if (!ms_machine_finish(call, machine)) return false;
  *score = (MsScore){.bbbv_per_s = -1, .ioe = -1, .stnb = -1};
  MsLayoutStats stats;
  if (!ms_layout_stats(call, &machine->sheet.board, false, &stats) ||
      !ms_solved_3bv(call, &machine->sheet.board, &score->bbbv_solved) ||
      (machine->start && !measure_path(call, machine, &score->path)))
    return false;
  score->bbbv = stats.bbbv;
  if (machine->start) score->time_ms = ms_move_time(machine, machine->next - 1);

  const double solved = score->bbbv_solved, seconds = (double)score->time_ms / 1000;
  const int clicks = machine->clicks.total;
  const int factor = stnb_factor(machine->replay);
  if (clicks > 0) score->ioe = solved / clicks;
  if (seconds > 0) score->bbbv_per_s = solved / seconds;
  if (seconds > 0 && solved > 0 && factor > 0)
    score->stnb = factor * ms_square_root(solved / score->bbbv) * solved / ms_power(seconds, 1.7);
  return true;
}
