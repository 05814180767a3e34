/*
 * Making the map that a survey reads.
 *
 * Most of a large interior is alike and of no interest, so only these cells are listed for a look:
 *
 * - the frontier, and the unknown cells beside its doubtful ones;
 * - the cells that have been decided to be safe;
 * - interior cells with at most five unknown neighbours, as in a corner or on an edge. They are the
 *   likeliest to decide all their neighbours, and to end in a 50/50.
 *
 * This runs for every supposed position, so its loops avoid branches that are hard to predict.
 */
#include "solver/guess/risk_map.h"

#define NEARLY_SAFE_RISK 0.05F

enum { NEIGHBOURS_ON_AN_EDGE = 5 };

/* Parts of a set of neighbours. Each octal digit is a row, and the last digit is the top one. */
enum { TOP_ROW = 0007, MIDDLE_ROW = 0070, BOTTOM_ROW = 0700 };
enum { LEFT_COLUMN = 0111, MIDDLE_COLUMN = 0222, RIGHT_COLUMN = 0444 };

/* The place is always written, and is kept only if the count moves past it. */
MS_INLINE void append_place_if(MsPlaceList *list, int place, bool is_wanted) {
  list->places[list->count] = place;
  list->count += is_wanted;
}

MS_INLINE void list_once_if(MsRiskMap *map, MsPlaceList *listed, int place, bool is_wanted) {
  MsCellNote *note = &map->notes[place];
  append_place_if(listed, place, is_wanted & !note->is_listed);
  note->is_listed |= is_wanted;
}

static void map_frontier(MsRiskMap *map, const MsCount *count, MsPlaceList *listed) {
  const MsPosition *position = map->position;
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    const float risk = (float)group->probability;
    for (int i = 0; i < group->size; i++) {
      const int place = group->cells[i];
      map->risks[place] = risk;
      map->notes[place].is_frontier = true;
      list_once_if(map, listed, place, true);
      if (!ms_is_doubtful(risk)) continue;
      map->doubtful_cells++;
      map->nearly_safe_cells += risk < NEARLY_SAFE_RISK;
      map->expected_mines += risk;
      for (int k = 0; k < 8; k++) {
        const int beside = place + position->around[k];
        list_once_if(map, listed, beside, ms_is_unknown(position, beside));
      }
    }
  }
}

/*
 * Maps every place that is not on the frontier. Far from the clues, the cells along an edge are all
 * alike, so only the first is listed. If the interior is safe they all are, as each is a move.
 */
static void map_other_places(MsRiskMap *map, const MsCount *count, MsPlaceList *listed) {
  const MsPosition *position = map->position;
  const int end = position->end;
  const float risk = map->interior_risk;
  const float risk_by_state[] = {[MS_UNKNOWN] = risk, [MS_MINE] = 1, [MS_OFF_BOARD] = 1};
  int edge_cells = 0;
  for (int place = 0; place < end; place++) {
    const MsSpot spot = position->spots[place];
    const MsCellNote note = map->notes[place];
    if (note.is_frontier) continue;
    map->risks[place] = risk_by_state[spot.state];
    const bool has_few_neighbours =
        (spot.state == MS_UNKNOWN) & (spot.unknown_near <= NEIGHBOURS_ON_AN_EDGE) & !note.is_listed;
    if (!(has_few_neighbours | (spot.state == MS_SAFE))) continue;
    const bool is_plain_edge =
        spot.state != MS_SAFE && spot.unknown_near == NEIGHBOURS_ON_AN_EDGE && risk != 0;
    if (is_plain_edge && ++edge_cells > 1) continue;
    listed->places[listed->count++] = place;
  }
  if (!ms_is_doubtful(risk) || count->interior == 0) return;
  map->unlisted_edge_cells = ms_max(edge_cells - 1, 0);
  map->doubtful_cells += count->interior;
  map->expected_mines += risk * (float)count->interior;
}

/*
 * How far to one side of a clue a cell can lie, and still be beside all of a set of the clue's
 * neighbours. The two lines are rows or columns: the one on the other side, and the clue's own.
 */
MS_INLINE int reach_from_clue(unsigned cells, unsigned far_line, unsigned middle_line) {
  return cells & far_line ? 0 : cells & middle_line ? 1 : 2;
}

/*
 * A clue gives the sum of the mines in its doubtful neighbours. A cell that is beside all of those
 * would only repeat that sum in its own number, so they are no news to it. This notes them at each
 * such cell.
 */
static void note_known_sums(MsRiskMap *map, int clue) {
  const MsPosition *position = map->position;
  unsigned cells = 0;
  for (int i = 0; i < 8; i++)
    cells |= ms_is_doubtful(map->risks[clue + position->around[i]]) ? ms_neighbour_bit(i) : 0;
  if (!cells) return;
  const int top = -reach_from_clue(cells, BOTTOM_ROW, MIDDLE_ROW);
  const int bottom = reach_from_clue(cells, TOP_ROW, MIDDLE_ROW);
  const int left = -reach_from_clue(cells, RIGHT_COLUMN, MIDDLE_COLUMN);
  const int right = reach_from_clue(cells, LEFT_COLUMN, MIDDLE_COLUMN);
  for (int row = top; row <= bottom; row++) {
    for (int col = left; col <= right; col++) {
      MsCellNote *note = &map->notes[clue + row * position->stride + col];
      /* The same cells as seen from there. The 8s keep the shift from being negative. */
      const unsigned seen = cells << 8 >> (8 + 3 * row + col);
      /* Two sums that share a cell do not give the sum of all their cells, so the first stays. */
      note->known_sum |= (uint16_t)(note->known_sum & seen ? 0 : seen);
    }
  }
}

/* Sorts the listed cells into safe and doubtful ones, in the same order. Mines drop out. */
static void split_listed_cells(MsRiskMap *map, MsPlaceList listed, int *room) {
  MsPlaceList safe = {0, room}, doubtful = {0, listed.places};
  for (int i = 0; i < listed.count; i++) {
    const int place = listed.places[i];
    append_place_if(&safe, place, map->risks[place] == 0);
    append_place_if(&doubtful, place, ms_is_doubtful(map->risks[place]));
  }
  map->safe = safe;
  map->doubtful = doubtful;
}

MS_PRIVATE bool ms_map_risks(MsCall *call, const MsPosition *position, const MsCount *count,
                             MsRiskMap *map) {
  const int margin = 2 * position->stride + 2, size = position->end + 2 * margin;
  float *risks = ms_allocate(call, size, sizeof *risks);
  MsCellNote *notes = ms_allocate_zeroed(call, size, sizeof *notes);
  int *places = ms_allocate(call, 2 * size, sizeof *places); /* for two lists */
  if (!risks || !notes || !places) return false;
  for (int i = 0; i < margin; i++) risks[i] = risks[size - 1 - i] = 1;
  *map = (MsRiskMap){position, risks + margin, notes + margin,
                     .interior_risk = (float)count->interior_probability};
  MsPlaceList listed = {0, places};
  map_frontier(map, count, &listed);
  map_other_places(map, count, &listed);
  split_listed_cells(map, listed, places + size);
  for (int i = 0; i < position->clue_count; i++) {
    if (position->spots[position->clues[i]].unknown_near) note_known_sums(map, position->clues[i]);
  }
  return true;
}
