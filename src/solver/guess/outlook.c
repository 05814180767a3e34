/*
 * Many positions that the lookahead supposes come up more than once: at each depth, and when two
 * cells are opened in either order. So they are kept, by a 64-bit hash of what has been supposed.
 */
#include "solver/guess/outlook.h"

#include "base/random.h"

enum { KEPT_POSITIONS = 1024, KEPT_GROUPS = 4096 };

typedef struct Kept {
  MsCount count;
  MsSurvey survey;
  bool is_surveyed;
} Kept;

typedef struct MsMemo {
  int64_t deadline; /* the call's work at which counting gives up */
  int decided;      /* how much of the trail no supposition can change */
  int group_count;
  uint64_t hashes[KEPT_POSITIONS];
  Kept kept[KEPT_POSITIONS];
  MsGroup groups[KEPT_GROUPS];
} MsMemo;

MS_PRIVATE bool ms_outlook_begin(MsCall *call, MsOutlook *outlook, MsPosition *position,
                                 const MsCount *count) {
  MsMemo *memo = ms_allocate(call, 1, sizeof *memo);
  if (!memo) return false;
  memo->decided = 0;
  while (memo->decided < position->decided &&
         position->spots[position->trail[memo->decided]].state != MS_SAFE)
    memo->decided++;
  memo->group_count = 0;
  memset(memo->hashes, 0, sizeof memo->hashes);
  *outlook = (MsOutlook){call, position, memo, .count = *count, .probability = 1};
  ms_budget_outlook(outlook, MS_LOOKAHEAD_BUDGET);
  return true;
}

MS_PRIVATE void ms_budget_outlook(const MsOutlook *outlook, int64_t budget) {
  outlook->memo->deadline = outlook->call->work + budget;
}

/*
 * The hash is a sum over the cells, so the order in which they were decided does not matter. Its
 * top bit is set, so that it never matches an empty slot.
 */
static uint64_t hash_supposed(const MsPosition *position, int since) {
  uint64_t hash = 0;
  for (int i = since; i < position->decided; i++) {
    const int place = position->trail[i];
    hash += ms_scramble((uint64_t)(place + 1) << 8 | position->spots[place].state);
  }
  return hash | ms_bit(63);
}

static bool count_or_recall(MsOutlook *next) {
  MsMemo *memo = next->memo;
  MsCount *count = &next->count;
  next->hash = hash_supposed(next->position, memo->decided);
  const uint64_t slot = next->hash % KEPT_POSITIONS;
  if (memo->hashes[slot] == next->hash) {
    *count = memo->kept[slot].count;
    return true;
  }
  if (!ms_count_layouts(next->call, next->position, memo->deadline - next->call->work, count))
    return false;
  if (count->group_count > KEPT_GROUPS - memo->group_count) return true;
  MsGroup *groups = memo->groups + memo->group_count;
  memo->group_count += count->group_count;
  count->groups = memcpy(groups, count->groups, (size_t)count->group_count * sizeof *groups);
  memo->hashes[slot] = next->hash;
  memo->kept[slot].count = *count;
  memo->kept[slot].is_surveyed = false;
  return true;
}

MS_PRIVATE bool ms_count_supposition(const MsOutlook *outlook, MsOutlook *next) {
  ms_propagate(next->position);
  if (next->position->impossible) return true;
  if (!count_or_recall(next)) return false;
  if (next->count.layouts.digits > 0)
    next->probability = ms_share(next->count.layouts, outlook->count.layouts);
  return true;
}

MS_PRIVATE bool ms_suppose_number(const MsOutlook *outlook, int place, int mines, MsOutlook *next) {
  *next = ms_suppose(outlook);
  ms_reveal(next->position, place, next->position->spots[place].mines_near + mines);
  return ms_count_supposition(outlook, next);
}

MS_PRIVATE MsNextMove ms_next_move(const MsOutlook *next) {
  const MsPosition *position = next->position;
  const MsCount *count = &next->count;
  int safe = 0;
  for (int i = next->before.decided; i < position->decided; i++)
    safe += position->spots[position->trail[i]].state == MS_SAFE;
  for (int i = 0; i < count->group_count; i++)
    safe += count->groups[i].probability == 0 ? count->groups[i].size : 0;
  if (safe > 0) return (MsNextMove){.safe_cells = safe};

  double least = count->interior ? count->interior_probability : 1,
         second = count->interior > 1 ? least : 1;
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    for (int i = 0; i < ms_min(group->size, 2) && group->probability < second; i++) {
      second = group->probability < least ? least : group->probability;
      if (group->probability < least) least = group->probability;
    }
  }
  return (MsNextMove){0, least == 1 ? 0 : least, second};
}

MS_PRIVATE bool ms_survey_outlook(const MsOutlook *outlook, MsSurvey *survey) {
  const uint64_t slot = outlook->hash % KEPT_POSITIONS;
  Kept *kept = &outlook->memo->kept[slot];
  if (outlook->memo->hashes[slot] != outlook->hash)
    return ms_survey(outlook->call, outlook->position, &outlook->count, survey);
  if (!kept->is_surveyed &&
      !ms_survey(outlook->call, outlook->position, &outlook->count, &kept->survey))
    return false;
  kept->is_surveyed = true;
  *survey = kept->survey;
  return true;
}
