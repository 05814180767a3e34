/*
 * The machine that plays a replay: it follows the buttons, turns presses and releases into clicks
 * and chords, counts them as players do, and makes them with the core's moves.
 */
#ifndef MS_MACHINE_H
#define MS_MACHINE_H

#include "core/moves.h"
#include "replay/replay.h"
#include "stats/measure.h"
#include "text/sheet.h"

typedef enum MsClickKind {
  MS_LEFT_CLICK,
  MS_RIGHT_CLICK,
  MS_CHORD_CLICK,
  MS_CLICK_KINDS
} MsClickKind;

typedef struct MsClick {
  MsClickKind kind;
  int place; /* or -1 off the board */
  int move;  /* its number among the moves, or 0 if it changed nothing */
  bool is_effective;
  int64_t time_ms;
} MsClick;

typedef struct MsClicks {
  int total, by_kind[MS_CLICK_KINDS], effective;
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
  MsClick click; /* of the event that is being played; its kind is MS_CLICK_KINDS if that is none */
  MsClick *log;  /* NULL, or the clicks that count, with room for one an event */
  int moves;
  MsReplayMove move;    /* the latest */
  const MsEvent *start; /* the event that opened the first cell, or NULL */
  const MsEvent *next;  /* the first event that has not been played */

  bool left_is_down, right_is_down;
  bool left_is_spent; /* it has ended a chord, so its release is no click */
  bool left_chords;   /* it was pressed with Shift */
  int idle_right;     /* 0, or the number of its click if that did nothing, and so may have begun a
                         chord */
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

/* The same until the end. */
MS_PRIVATE bool ms_machine_finish(MsCall *call, MsMachine *machine);

/* The time of an event, from that at which the first cell was opened. */
MS_INLINE int64_t ms_game_time(const MsMachine *machine, const MsEvent *event) {
  return (int64_t)event->time_ms - (machine->start ? machine->start->time_ms : 0);
}

/* The same for a move or a click, which is never below 0. It is 0 until a cell has been opened. */
MS_INLINE int64_t ms_move_time(const MsMachine *machine, const MsEvent *event) {
  return machine->start && event->time_ms > machine->start->time_ms ? ms_game_time(machine, event)
                                                                    : 0;
}

/* Makes the call's result: the board after the latest move, or before it. */
MS_PRIVATE bool ms_write_machine(MsCall *call, MsMachine *machine, bool before_move);

MS_INLINE bool ms_is_on_board(const MsReplay *replay, const MsEvent *event) {
  return (uint64_t)event->x < (uint64_t)replay->width * (uint64_t)replay->cell_size &&
         (uint64_t)event->y < (uint64_t)replay->height * (uint64_t)replay->cell_size;
}

#endif
