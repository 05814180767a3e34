/*
 * A survey of a position: what its safe cells may yet tell, how good the next guess would be, and
 * how many 50/50s lie ahead. It mostly treats the cells as independent, which is wrong but cheap.
 */
#ifndef MS_SURVEY_H
#define MS_SURVEY_H

#include "solver/count/count.h"

/*
 * What opening a cell would tell. A neighbour is doubtful if it may be a mine and may be safe. It
 * is news unless it belongs to a clue whose doubtful cells are all beside this one.
 */
typedef struct MsSight {
  int place;
  float mine;                /* its own probability */
  int news;                  /* a cell with none tells nothing */
  float all_safe, all_mined; /* the probabilities of the two numbers that decide all its news */
  float variance;            /* of the number that it would show */
  float merit;               /* among the safe cells, or among the guesses; 0 if there is no cell */
} MsSight;

/* A guess's merit is its safety, and up to this much more if its number may decide its news. */
#define MS_DECIDING_BONUS 0.12F

enum { MS_SURVEYED_GUESSES = 3 };

typedef struct MsSurvey {
  int doubtful, nearly_safe; /* of those, the frontier cells with a probability below 5% */
  float mines;               /* expected among the doubtful cells */
  float pairs, boxes;        /* the 50/50s to be expected, of two cells and of four */
  int safe, telling;         /* the safe cells, and those of them that have news */
  float stall;               /* the probability that none of those decides all its news */
  MsSight best_safe, guesses[MS_SURVEYED_GUESSES]; /* of the cells with news; the best first */
} MsSurvey;

/* The count must have layouts. The cells that are safe but not yet open are part of the picture. */
MS_PRIVATE bool ms_survey(MsCall *call, MsPosition *position, const MsCount *count,
                          MsSurvey *survey);

#endif
