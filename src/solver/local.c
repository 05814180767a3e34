/*
 * Counting only what has changed.
 *
 * A component that no new decision touches has the layouts that it had, and so no new certain cell,
 * unless the total of mines now rules some of them out. The components that were touched are
 * counted here, each alone and for any total. That leaves a whole count for when this finds
 * nothing.
 */
#include "solver/count.h"

/* Lists a cell if it is an unfinished clue that is not listed yet. */
static void list_clue(MsPosition *position, int place, MsPosition *part) {
  MsSpot *spot = &position->spots[place];
  if (!ms_is_clue(position, place) || spot->unknown_near == 0 || spot->is_listed) return;
  spot->is_listed = true;
  part->clues[part->clue_count++] = place;
}

static void list_clues_beside(MsPosition *position, int place, MsPosition *part) {
  for (int i = 0; i < 8; i++) list_clue(position, place + position->around[i], part);
}

/* Gives part the clues of every component that is on or beside the trail from since on. */
static void list_changed_clues(MsPosition *position, int since, MsPosition *part) {
  part->clue_count = 0;
  for (int i = since; i < position->decided; i++) {
    list_clue(position, position->trail[i], part);
    list_clues_beside(position, position->trail[i], part);
  }
  for (int next = 0; next < part->clue_count; next++) {
    for (int i = 0; i < 8; i++) {
      int place = part->clues[next] + position->around[i];
      if (ms_is_unknown(position, place)) list_clues_beside(position, place, part);
    }
  }
  for (int i = 0; i < part->clue_count; i++) position->spots[part->clues[i]].is_listed = false;
}

MS_PRIVATE bool ms_decide_locally(MsCall *call, MsPosition *position, int since) {
  MsPosition part = *position; /* the same cells, with fewer clues */
  part.clues = ms_allocate(call, position->clue_count, sizeof *part.clues);
  if (!part.clues) return false;
  list_changed_clues(position, since, &part);

  MsCount count;
  if (!ms_work(call, position->clue_count) ||
      !ms_count_for_any_total(call, &part, MS_COUNT_BUDGET, &count))
    return false;
  if (count.layouts.digits == 0) return ms_fail_layouts(call, position, count.unmet);
  ms_decide_certain(position, &count);
  return true;
}
