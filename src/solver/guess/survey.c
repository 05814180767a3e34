/*
 * A survey estimates how play would go on from a position: what its safe cells may tell, how good
 * the next guess would be, and how many 50/50s lie ahead. The lookahead takes one of each position
 * that a guess could lead to. survey.h defines the terms.
 *
 * Take this view, with one mine. The letters name its hidden cells.
 *
 *     B a c e      a and b are safe. The mine is in c, d, e or f,
 *     B b d f      so each of those is doubtful, with a risk of 1/4.
 *
 * The news of a are c and d. Its number decides both if it is 0 or 2, and the survey puts that at
 * 3/4 * 3/4 + 1/4 * 1/4 = 10/16. The same goes for b. So there are two telling cells, and play
 * stalls, with neither of them deciding its news, with a probability of 6/16 * 6/16.
 *
 * Those figures treat the cells as independent, which they are not: one mine cannot make a 2. But
 * exact figures would take a count for each number of each cell, and these take none. The model is
 * fitted to the figures as they are.
 *
 * There are three steps:
 *
 * 1. risk_map.c lays out every cell's risk, and lists the cells that are worth a look.
 * 2. This file works out what each listed cell would tell, and keeps the best.
 * 3. future_fifty_fifties.c adds up the probabilities that listed cells end in a 50/50.
 */
#include "solver/guess/survey.h"

#include "solver/guess/future_fifty_fifties.h"
#include "solver/guess/risk_map.h"

/* Sets all but the merit. */
MS_INLINE MsSurveyedCell survey_cell(const MsRiskMap *map, int place) {
  const unsigned known_sum = map->notes[place].known_sum;
  MsSurveyedCell cell = {place, map->risks[place], .all_safe = 1, .all_mined = 1};
  for (int i = 0; i < 8; i++) {
    const float risk = map->risks[place + map->position->around[i]];
    const bool is_news = ms_is_doubtful(risk) & !(known_sum & ms_neighbour_bit(i));
    /* A neighbour that is no news adds 0 and multiplies by 1, which is faster than a branch. */
    const float news_risk = risk * (float)is_news;
    cell.news_count += is_news;
    cell.all_safe *= 1 - news_risk;
    cell.all_mined *= news_risk + (float)!is_news;
    cell.variance += news_risk * (1 - news_risk);
  }
  return cell;
}

/* A safe cell has merit if its number is hard to foresee, or is likely to clear all its news. */
static void survey_safe_cell(const MsRiskMap *map, int place, MsSurvey *survey) {
  MsSurveyedCell cell = survey_cell(map, place);
  survey->safe_cells++;
  if (cell.news_count == 0) return;
  survey->telling_cells++;
  survey->stall_probability *= 1 - cell.all_safe - cell.all_mined;
  cell.merit = cell.variance + cell.all_safe;
  if (cell.merit > survey->best_safe.merit) survey->best_safe = cell;
}

/* Puts a doubtful cell among the best guesses, if it belongs there. */
static void survey_guess(const MsRiskMap *map, int place, MsSurvey *survey) {
  MsSurveyedCell *guesses = survey->guesses;
  const float safety = 1 - map->risks[place];
  int at = MS_SURVEYED_GUESSES - 1;
  /* Most cells would fall short even with the whole bonus, and need no closer look. */
  if (safety * (1 + MS_DECIDING_BONUS) <= guesses[at].merit) return;
  MsSurveyedCell cell = survey_cell(map, place);
  cell.merit = safety * (1 + MS_DECIDING_BONUS * (cell.all_safe + cell.all_mined));
  if (cell.news_count == 0 || cell.merit <= guesses[at].merit) return;
  for (; at > 0 && cell.merit > guesses[at - 1].merit; at--) guesses[at] = guesses[at - 1];
  guesses[at] = cell;
}

MS_PRIVATE bool ms_survey(MsCall *call, MsPosition *position, const MsCount *count,
                          MsSurvey *survey) {
  MsRiskMap map;
  if (!ms_map_risks(call, position, count, &map)) return false;
  *survey = (MsSurvey){.doubtful_cells = map.doubtful_cells,
                       .nearly_safe_cells = map.nearly_safe_cells,
                       .expected_mines = map.expected_mines,
                       .stall_probability = 1};
  for (int i = 0; i < map.safe.count; i++) survey_safe_cell(&map, map.safe.places[i], survey);
  for (int i = 0; i < map.doubtful.count; i++) survey_guess(&map, map.doubtful.places[i], survey);
  const MsFutureFiftyFifties expected = ms_expect_fifty_fifties(position, &map);
  survey->pairs = expected.pairs;
  survey->boxes = expected.boxes;
  return ms_work(call, (int64_t)position->end * MS_COST_SURVEY_PLACE);
}
