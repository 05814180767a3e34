/* Only cells near a clue or with few unknown neighbours are looked at. */
#include "solver/guess/survey.h"

/* A set of a cell's neighbours has a bit for each of the 3 by 3 cells, row by row. */
enum { TOP_ROW = 0007, MIDDLE_ROW = 0070, LEFT_COLUMN = 0111, MIDDLE_COLUMN = 0222 };

typedef struct Note {
  uint16_t settled; /* the neighbours whose sum of mines is known */
  bool is_frontier, is_listed;
} Note;

typedef struct Surveyor {
  MsPosition *position;
  MsSurvey *survey;
  float *mine; /* by place, with a margin: the probability of a mine, and 1 off the board */
  Note *notes;
  int *places, place_count; /* those to look at */
} Surveyor;

/* 1 or 0, so that tests can be joined without a branch. */
MS_INLINE int is_doubtful(float mine) {
  return (mine > 0) & (mine < 1);
}

MS_INLINE unsigned neighbour_bit(int i) {
  return 1U << (i + i / 4);
}

MS_INLINE void list_if(Surveyor *surveyor, int place, bool is_wanted) {
  Note *note = &surveyor->notes[place];
  surveyor->places[surveyor->place_count] = place;
  surveyor->place_count += is_wanted & !note->is_listed;
  note->is_listed |= is_wanted;
}

/* Each cell that is beside all of a clue's doubtful cells already knows their sum. */
static void note_settled(Surveyor *surveyor, int clue) {
  const MsPosition *position = surveyor->position;
  unsigned cells = 0;
  for (int i = 0; i < 8; i++)
    cells |= is_doubtful(surveyor->mine[clue + position->around[i]]) ? neighbour_bit(i) : 0;
  if (!cells) return;
  const int top = cells & TOP_ROW << 6 ? 0
                  : cells & MIDDLE_ROW ? -1
                                       : -2,
            bottom = cells & TOP_ROW      ? 0
                     : cells & MIDDLE_ROW ? 1
                                          : 2,
            left = cells & LEFT_COLUMN << 2 ? 0
                   : cells & MIDDLE_COLUMN  ? -1
                                            : -2,
            right = cells & LEFT_COLUMN     ? 0
                    : cells & MIDDLE_COLUMN ? 1
                                            : 2;
  for (int row = top; row <= bottom; row++) {
    for (int col = left; col <= right; col++) {
      Note *note = &surveyor->notes[clue + row * position->stride + col];
      const unsigned seen = cells << 8 >> (8 + 3 * row + col);
      note->settled |= (uint16_t)(note->settled & seen ? 0 : seen);
    }
  }
}

MS_INLINE MsSight look_from(const Surveyor *surveyor, int place) {
  const unsigned settled = surveyor->notes[place].settled;
  MsSight sight = {place, surveyor->mine[place], .all_safe = 1, .all_mined = 1};
  for (int i = 0; i < 8; i++) {
    const float mine = surveyor->mine[place + surveyor->position->around[i]];
    const bool is_news = is_doubtful(mine) & !(settled & neighbour_bit(i));
    const float news = mine * (float)is_news;
    sight.news += is_news;
    sight.all_safe *= 1 - news;
    sight.all_mined *= news + (float)!is_news;
    sight.variance += news * (1 - news);
  }
  return sight;
}

static void survey_safe_cell(const Surveyor *surveyor, int place) {
  MsSurvey *survey = surveyor->survey;
  MsSight sight = look_from(surveyor, place);
  survey->safe++;
  if (sight.news == 0) return;
  survey->telling++;
  survey->stall *= 1 - sight.all_safe - sight.all_mined;
  sight.merit = sight.variance + sight.all_safe;
  if (sight.merit > survey->best_safe.merit) survey->best_safe = sight;
}

static void survey_guess(const Surveyor *surveyor, int place) {
  MsSight *guesses = surveyor->survey->guesses;
  const float safety = 1 - surveyor->mine[place];
  int at = MS_SURVEYED_GUESSES - 1;
  if (safety * (1 + MS_DECIDING_BONUS) <= guesses[at].merit) return;
  MsSight sight = look_from(surveyor, place);
  sight.merit = safety * (1 + MS_DECIDING_BONUS * (sight.all_safe + sight.all_mined));
  if (sight.news == 0 || sight.merit <= guesses[at].merit) return;
  for (; at > 0 && sight.merit > guesses[at - 1].merit; at--) guesses[at] = guesses[at - 1];
  guesses[at] = sight;
}

/* The probability that the first cell is safe and the others are mines, as single clues see it. */
static float suppose_mines(const Surveyor *surveyor, int place, const int *offsets, int count) {
  MsPosition *position = surveyor->position;
  const MsCheckpoint before = ms_checkpoint(position);
  float probability = 1;
  for (int i = 0; i < count && probability > 0; i++) {
    const int cell = place + offsets[i];
    const float chance = i == 0 ? 1 - surveyor->mine[cell] : surveyor->mine[cell];
    if (chance == 1) continue;
    if (ms_is_unknown(position, cell)) {
      probability *= chance;
      ms_decide(position, cell, i == 0 ? MS_SAFE : MS_MINE);
      ms_propagate(position);
    }
    if (position->impossible || (position->spots[cell].state == MS_SAFE) != (i == 0))
      probability = 0;
  }
  ms_restore(position, before);
  return probability;
}

/* Below this, a 50/50 is not worth a supposition. */
#define UNLIKELY 0.02F

/* Two neighbours are a 50/50 if one is a mine, and so are the cells at both ends of the pair. */
MS_INLINE void survey_pair(const Surveyor *surveyor, int place, int along, int across) {
  const float *mine = surveyor->mine + place;
  const float walled = mine[-along - across] * mine[-along] * mine[-along + across] *
                       mine[2 * along - across] * mine[2 * along] * mine[2 * along + across];
  float probability = 2 * walled * (1 - mine[0]) * mine[along] * (float)(mine[along] < 1);
  if (probability > UNLIKELY) {
    const int cells[] = {0,
                         along,
                         -along - across,
                         -along,
                         -along + across,
                         2 * along - across,
                         2 * along,
                         2 * along + across};
    probability = 2 * suppose_mines(surveyor, place, cells, MS_LENGTH(cells));
  }
  surveyor->survey->pairs += probability < 1 ? probability : 1;
}

/* So is a square of four with mines on a diagonal, if the cells off its corners are mines. */
MS_INLINE void survey_box(const Surveyor *surveyor, int place, int stride) {
  const float *mine = surveyor->mine + place;
  const float walled =
      mine[-stride - 1] * mine[-stride + 2] * mine[2 * stride - 1] * mine[2 * stride + 2];
  if (walled == 0 ||
      !(is_doubtful(mine[1]) & is_doubtful(mine[stride]) & is_doubtful(mine[stride + 1])))
    return;
  float probability = 2 * walled * (1 - mine[0]) * mine[1] * mine[stride] * (1 - mine[stride + 1]);
  if (probability > UNLIKELY / 2) {
    const int cells[] = {0, 1, stride, -stride - 1, -stride + 2, 2 * stride - 1, 2 * stride + 2};
    probability = 2 * suppose_mines(surveyor, place, cells, MS_LENGTH(cells));
  }
  surveyor->survey->boxes += probability < 1 ? probability : 1;
}

#define NEARLY_SAFE 0.05F

/* Lists the frontier and the unknown cells beside it. */
static void note_groups(Surveyor *surveyor, const MsCount *count) {
  const MsPosition *position = surveyor->position;
  for (const MsGroup *group = count->groups; group < count->groups + count->group_count; group++) {
    const float mine = (float)group->probability;
    for (int i = 0; i < group->size; i++) {
      const int place = group->cells[i];
      surveyor->mine[place] = mine;
      surveyor->notes[place].is_frontier = true;
      list_if(surveyor, place, true);
      if (!is_doubtful(mine)) continue;
      surveyor->survey->doubtful++;
      surveyor->survey->nearly_safe += mine < NEARLY_SAFE;
      surveyor->survey->mines += mine;
      for (int k = 0; k < 8; k++) {
        const int beside = place + position->around[k];
        list_if(surveyor, beside, ms_is_unknown(position, beside));
      }
    }
  }
}

/*
 * Notes the cells off the frontier, and lists those that matter. Far from the clues, one along an
 * edge stands for the rest.
 */
static void note_others(Surveyor *surveyor, const MsCount *count) {
  const MsPosition *position = surveyor->position;
  const float mine = (float)count->interior_probability;
  const float by_state[] = {[MS_UNKNOWN] = mine, [MS_MINE] = 1, [MS_OFF_BOARD] = 1};
  int edges = 0;
  for (int place = 0; place < position->end; place++) {
    const MsSpot spot = position->spots[place];
    const Note note = surveyor->notes[place];
    if (note.is_frontier) continue;
    surveyor->mine[place] = by_state[spot.state];
    const bool is_nook = (spot.state == MS_UNKNOWN) & (spot.unknown_near <= 5) & !note.is_listed;
    if (!(is_nook | (spot.state == MS_SAFE))) continue;
    if (spot.state == MS_SAFE || spot.unknown_near < 5 || mine == 0 || edges++ == 0)
      surveyor->places[surveyor->place_count++] = place;
  }
  if (!is_doubtful(mine) || count->interior == 0) return;
  MsSurvey *survey = surveyor->survey;
  survey->pairs = (float)ms_max(edges - 1, 0) * 2 * (1 - mine) * mine * mine * mine * mine * mine;
  survey->doubtful += count->interior;
  survey->mines += mine * (float)count->interior;
}

MS_PRIVATE bool ms_survey(MsCall *call, MsPosition *position, const MsCount *count,
                          MsSurvey *survey) {
  const int stride = position->stride, margin = 2 * stride + 2, size = position->end + 2 * margin;
  float *mine = ms_allocate(call, size, sizeof *mine);
  Note *notes = ms_allocate_zeroed(call, size, sizeof *notes);
  int *places = ms_allocate(call, size, sizeof *places);
  if (!mine || !notes || !places) return false;
  Surveyor surveyor = {position, survey, mine + margin, notes + margin, places, 0};
  *survey = (MsSurvey){.stall = 1};
  for (int i = 0; i < margin; i++) mine[i] = mine[size - 1 - i] = 1;
  note_groups(&surveyor, count);
  note_others(&surveyor, count);
  for (int i = 0; i < position->clue_count; i++) {
    if (position->spots[position->clues[i]].unknown_near)
      note_settled(&surveyor, position->clues[i]);
  }
  for (const int *place = places; place < places + surveyor.place_count; place++) {
    if (surveyor.mine[*place] == 0) survey_safe_cell(&surveyor, *place);
    if (!is_doubtful(surveyor.mine[*place])) continue;
    survey_guess(&surveyor, *place);
    survey_pair(&surveyor, *place, 1, stride);
    survey_pair(&surveyor, *place, stride, 1);
    survey_box(&surveyor, *place, stride);
  }
  return ms_work(call, (int64_t)position->end * MS_COST_SURVEY_PLACE);
}
