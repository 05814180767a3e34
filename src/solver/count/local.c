/*
 * Counting only what has changed.
 *
 * A component that no new decision touches has the layouts that it had, and so no new certain cell,
 * unless the total of mines now rules some of them out. The components that were touched are
 * counted here, each alone and for any total. That leaves a whole count for when this finds
 * nothing.
 */
#include "solver/clue_list.h"
#include "solver/count/count.h"

/* Gives part the clues of every component that is on or beside the trail from since on. */
static void list_changed_clues(MsPosition *position, int since, MsPosition *part) {
  MsClueList list = {position, part->clues, 0};
  for (int i = since; i < position->decided; i++) {
    ms_list_clue(&list, position->trail[i]);
    ms_list_clues_beside(&list, position->trail[i]);
  }
  ms_list_components(&list);
  ms_close_clue_list(&list);
  part->clue_count = list.count;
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
