/*
 * The machine that plays a replay: it follows the buttons, turns presses and releases into clicks
 * and chords, counts them as players do, and makes them with the core's moves.
 */
#ifndef MS_MACHINE_H
#define MS_MACHINE_H

#include "core/moves.h"
#include "replay/replay.h"
#include "stats/measure.h"
#include "text/spelling/sheet.h"

typedef struct MsClicks {
  int left, right, chords, effective;
} MsClicks;

/* A click that changed the board. */
typedef struct MsReplayMove {
  const MsEvent *event; /* NULL once there is no further move */
  MsAction action;
  int place, opened;
  MsChange change;
} MsReplayMove;

typedef struct MsMachine {
  const MsReplay *replay;
  MsSheet sheet; /* the layout's text, and the board as it now stands */
  MsStatus status;
  int flags, safe_left;
  MsClicks clicks;
  MsReplayMove move;    /* the latest */
  const MsEvent *start; /* the event that opened the first cell, or NULL */
  const MsEvent *next;  /* the first event that has not been played */

  bool left_is_down, right_is_down;
  bool left_is_spent;  /* it has ended a chord, so its release is no click */
  bool left_chords;    /* it was pressed with Shift */
  bool right_was_idle; /* its press did nothing, and so may have been the start of a chord */
  bool has_marks;
  uint64_t *marked; /* the question marks */
  int round;        /* counting starts afresh whenever the board is untouched again */
  int *credited;    /* for each mine, the round in which flagging it was counted as effective */
  MsMark before_move;
} MsMachine;

/* After this the call's memory is the machine's: each move frees what was allocated since. */
MS_PRIVATE bool ms_machine_begin(MsCall *call, MsMachine *machine, const MsReplay *replay);

/* Plays on until the board has changed, the game is over or the events have run out. */
MS_PRIVATE bool ms_machine_move(MsCall *call, MsMachine *machine);

/* The same until the first cell has been opened. */
MS_PRIVATE bool ms_machine_start(MsCall *call, MsMachine *machine);

/* The time of an event, from that at which the first cell was opened. */
MS_INLINE int64_t ms_game_time(const MsMachine *machine, const MsEvent *event) {
  return (int64_t)event->time_ms - (machine->start ? machine->start->time_ms : 0);
}

/* Makes the call's result: the board after the latest move, or before it. */
MS_PRIVATE bool ms_write_machine(MsCall *call, MsMachine *machine, bool before_move);

MS_INLINE bool ms_is_on_board(const MsReplay *replay, const MsEvent *event) {
  return (uint64_t)event->x < (uint64_t)replay->width * (uint64_t)replay->cell_size &&
         (uint64_t)event->y < (uint64_t)replay->height * (uint64_t)replay->cell_size;
}

#endif
