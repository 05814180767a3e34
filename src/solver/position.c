/* Keeping a position's counts up to date as cells are decided, and undecided again. */
#include "solver/position.h"

/* Takes a cell out of the unknown ones with sign 1, or puts it back with -1. */
MS_INLINE void count_decision(MsPosition *position, int place, bool is_mine, int sign) {
  for (int i = 0; i < 8; i++) {
    MsSpot *beside = &position->spots[place + position->around[i]];
    beside->unknown_near = (uint8_t)(beside->unknown_near - sign);
    beside->mines_near = (uint8_t)(beside->mines_near + sign * is_mine);
  }
  position->unknown -= sign;
  position->mines_left -= sign * is_mine;
}

MS_PRIVATE void ms_decide(MsPosition *position, int place, int state) {
  MS_ASSERT(ms_is_unknown(position, place) && (state == MS_SAFE || state == MS_MINE));
  position->spots[place].state = (uint8_t)state;
  position->trail[position->decided++] = place;
  count_decision(position, place, state == MS_MINE, 1);
}

static void note_unmet(MsPosition *position, int place) {
  position->impossible = true;
  if (position->unmet < 0) position->unmet = place;
}

MS_PRIVATE void ms_check_clue(MsPosition *position, int place) {
  int need = ms_need(position, place), unknown = position->spots[place].unknown_near;
  if (need < 0 || need > unknown) note_unmet(position, place);
  if (unknown == 0 || (need != 0 && need != unknown)) return;
  for (int i = 0; i < 8; i++) {
    int beside = place + position->around[i];
    if (ms_is_unknown(position, beside)) ms_decide(position, beside, need ? MS_MINE : MS_SAFE);
  }
}

MS_PRIVATE void ms_reveal(MsPosition *position, int place, int number) {
  if (ms_is_unknown(position, place)) ms_decide(position, place, MS_SAFE);
  position->spots[place].state = (uint8_t)number;
  position->clues[position->clue_count++] = place;
  ms_check_clue(position, place);
}

MS_PRIVATE void ms_propagate(MsPosition *position) {
  while (position->propagated < position->decided && !position->impossible) {
    int place = position->trail[position->propagated++];
    for (int i = 0; i < 8; i++) {
      int beside = place + position->around[i];
      if (ms_is_clue(position, beside)) ms_check_clue(position, beside);
    }
  }
  if (position->mines_left < 0 || position->mines_left > position->unknown)
    position->impossible = true;
}

MS_PRIVATE void ms_drop_finished_clues(MsPosition *position) {
  MS_ASSERT(position->checkpoints == 0);
  int kept = 0;
  for (int i = 0; i < position->clue_count; i++) {
    position->clues[kept] = position->clues[i];
    kept += position->spots[position->clues[i]].unknown_near > 0;
  }
  position->clue_count = kept;
}

MS_PRIVATE void ms_restore(MsPosition *position, MsCheckpoint checkpoint) {
  MS_ASSERT(position->checkpoints > 0 && position->decided >= checkpoint.decided);
  position->checkpoints--;
  while (position->clue_count > checkpoint.clue_count) {
    position->spots[position->clues[--position->clue_count]].state = MS_SAFE;
  }
  while (position->decided > checkpoint.decided) {
    int place = position->trail[--position->decided];
    count_decision(position, place, position->spots[place].state == MS_MINE, -1);
    position->spots[place].state = MS_UNKNOWN;
  }
  position->propagated = position->decided;
  position->impossible = false;
  position->unmet = -1;
}

MS_PRIVATE bool ms_is_interior(const MsPosition *position, int place) {
  for (int i = 0; i < 8; i++) {
    if (ms_is_clue(position, place + position->around[i])) return false;
  }
  return true;
}

static int state_of_cell(char cell) {
  MS_ASSERT(!ms_is_secret_cell(cell));
  /* A flag is only the player's opinion. */
  if (cell == MS_CELL_HIDDEN || cell == MS_CELL_FLAG) return MS_UNKNOWN;
  if (cell == MS_CELL_EXPLODED) return MS_MINE;
  return cell == '\n' ? MS_OFF_BOARD : ms_cell_number(cell);
}

/* Unknown cells and mines are counted in one number, a column of three at a time. */
enum { MINE_UNIT = 16 };

MS_INLINE int count_spot(const MsSpot *spot) {
  return (spot->state == MS_UNKNOWN) + MINE_UNIT * (spot->state == MS_MINE);
}

MS_INLINE int count_column(const MsSpot *spot, int stride) {
  return count_spot(spot - stride) + count_spot(spot) + count_spot(spot + stride);
}

MS_PRIVATE bool ms_position_read(MsCall *call, MsPosition *position, const MsView *view) {
  const int stride = view->width + 1, end = ms_clean_size(view->height, view->width),
            margin = stride + 1;
  *position = (MsPosition){
      .stride = stride,
      .end = end,
      .around = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
      .cells = view->cells,
      .mines_left = view->mines,
      .unmet = -1};
  MsSpot *spots = ms_allocate(call, end + 2 * margin, sizeof *spots);
  position->trail = ms_allocate(call, end, sizeof *position->trail);
  position->clues = ms_allocate(call, end, sizeof *position->clues);
  if (!spots || !position->trail || !position->clues) return false;
  position->spots = spots += margin;

  for (int place = -margin; place < end + margin; place++) {
    bool inside = place >= 0 && place < end;
    spots[place] =
        (MsSpot){.state = (uint8_t)(inside ? state_of_cell(view->cells[place]) : MS_OFF_BOARD)};
  }
  int before, here = count_column(spots - 1, stride), after = count_column(spots, stride);
  for (int place = 0; place < end; place++) {
    before = here;
    here = after;
    after = count_column(spots + place + 1, stride);
    const int beside = before + here + after - count_spot(spots + place),
              unknown = beside % MINE_UNIT;
    spots[place].unknown_near = (uint8_t)unknown;
    spots[place].mines_near = (uint8_t)(beside / MINE_UNIT);
    position->unknown += ms_is_unknown(position, place);
    position->mines_left -= spots[place].state == MS_MINE;
    if (!ms_is_clue(position, place)) continue;
    position->clues[position->clue_count++] = place;
    /* A clue that is wrong on its own is a better one to blame than any that it leads astray. */
    if (ms_need(position, place) < 0 || ms_need(position, place) > unknown)
      note_unmet(position, place);
  }
  return ms_work(call, (int64_t)end * MS_COST_READ_PLACE);
}

MS_PRIVATE bool ms_position_begin(MsCall *call, MsPosition *position, const MsView *view) {
  if (!ms_position_read(call, position, view)) return false;
  for (int i = 0; i < position->clue_count; i++) ms_check_clue(position, position->clues[i]);
  ms_propagate(position);
  ms_drop_finished_clues(position);
  return true;
}
