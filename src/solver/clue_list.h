/* Lists of unfinished clues. Each is marked in the position until its list is closed. */
#ifndef MS_CLUE_LIST_H
#define MS_CLUE_LIST_H

#include "solver/position.h"

typedef struct MsClueList {
  MsPosition *position;
  int *places, count;
} MsClueList;

/* Adds a cell if it is an unfinished clue that is not listed yet. */
MS_INLINE void ms_list_clue(MsClueList *list, int place) {
  MsSpot *spot = &list->position->spots[place];
  if (!ms_is_unfinished_clue(list->position, place) || spot->is_listed) return;
  spot->is_listed = true;
  list->places[list->count++] = place;
}

MS_INLINE void ms_list_clues_beside(MsClueList *list, int place) {
  for (int i = 0; i < 8; i++) ms_list_clue(list, place + list->position->around[i]);
}

/* Adds the rest of the listed clues' components, the nearest first. */
MS_INLINE void ms_list_components(MsClueList *list) {
  for (int next = 0; next < list->count; next++) {
    for (int i = 0; i < 8; i++) {
      const int cell = list->places[next] + list->position->around[i];
      if (ms_is_unknown(list->position, cell)) ms_list_clues_beside(list, cell);
    }
  }
}

MS_INLINE void ms_close_clue_list(const MsClueList *list) {
  for (int i = 0; i < list->count; i++) list->position->spots[list->places[i]].is_listed = false;
}

#endif
