/* A survey: a quick estimate of how play would go on from a position. survey.c has an example. */
#ifndef MS_SURVEY_H
#define MS_SURVEY_H

#include "solver/count/count.h"

/*
 * What opening a cell would tell. A cell is doubtful if it may be a mine and may be safe. The news
 * of a cell are its doubtful neighbours, less those whose sum of mines a clue already gives. A cell
 * without news can show only one number, and so tells nothing.
 */
typedef struct MsSurveyedCell {
  int place;
  float risk; /* the probability that it is a mine */
  int news_count;
  float all_safe, all_mined; /* the probabilities that its news are all safe, and all mines */
  float variance;            /* of the number that it would show */
  float merit;               /* what it is ranked by; 0 marks an empty entry in a survey */
} MsSurveyedCell;

/* A guess's merit is its safety, raised by up to this share if its number may decide its news. */
#define MS_DECIDING_BONUS 0.12F

enum { MS_SURVEYED_GUESSES = 3 };

typedef struct MsSurvey {
  int doubtful_cells;
  int nearly_safe_cells;    /* doubtful cells of the frontier whose risk is below 5% */
  float expected_mines;     /* among the doubtful cells */
  float pairs, boxes;       /* the 50/50s to be expected, of two cells and of four */
  int safe_cells;           /* that are not yet open */
  int telling_cells;        /* safe cells that have news */
  float stall_probability;  /* that no telling cell shows a number that decides all its news */
  MsSurveyedCell best_safe; /* the telling cell of the highest merit */
  MsSurveyedCell guesses[MS_SURVEYED_GUESSES]; /* doubtful cells with news, the best first */
} MsSurvey;

/* The count must have layouts. The position is changed along the way, but left as it was. */
MS_PRIVATE bool ms_survey(MsCall *call, MsPosition *position, const MsCount *count,
                          MsSurvey *survey);

#endif
