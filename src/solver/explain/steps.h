/*
 * Deductions a step at a time. A step is some clues and the cells that they decide, given the
 * earlier steps. The total of mines counts as a clue over all unknown cells.
 */
#ifndef MS_STEPS_H
#define MS_STEPS_H

#include "base/queue.h"
#include "solver/position.h"

/* A step is easy with one clue, medium with two and hard with more. A board may need a guess. */
typedef enum MsLevel { MS_EASY, MS_MEDIUM, MS_HARD, MS_GUESS } MsLevel;

MS_INLINE const char *ms_level_name(MsLevel level) {
  static const char *const names[] = {"easy", "medium", "hard", "guess"};
  return names[level];
}

typedef struct MsStep {
  MsLevel level;
  const int *clues; /* the places of its numbers */
  int clue_count;
  bool uses_total;
  int first,
      end;      /* its cells are these of the position's trail; there are none if no step is left */
  int needs[2]; /* what its one or two numbers needed before it, unless it is hard */
} MsStep;

/* Finds the easy and medium steps. It looks again only at the clues beside a decided cell. */
typedef struct MsStepper {
  MsPosition *position;
  bool has_total;
  int noticed; /* how much of the trail the queues have taken in */
  MsQueue alone,
      pairs;    /* the clues that may make an easy step, and those that may make a medium one */
  int clues[2]; /* of the last step */
} MsStepper;

MS_PRIVATE bool ms_stepper_begin(MsCall *call, MsStepper *stepper, MsPosition *position,
                                 bool has_total);

/*
 * Takes a step of the easiest level left, up to a level, and decides its cells. It is an error if a
 * clue cannot be met. A safe cell that is opened must be opened before the next step.
 */
MS_PRIVATE bool ms_take_step(MsCall *call, MsStepper *stepper, MsLevel most, MsStep *step);

MS_INLINE bool ms_has_cells(const MsStep *step) {
  return step->end > step->first;
}

#endif
