/*
 * A replay: the layout of a game, and what the mouse did on it.
 *
 * A reader turns the bytes of one format into this and no more. What the events mean is decided in
 * one place for all formats, by the machine in machine.h.
 */
#ifndef MS_REPLAY_H
#define MS_REPLAY_H

#include "base/call.h"

/* EVF numbers its events 1 to 9 as here, and RMV its 1 to 7. */
typedef enum MsEventKind {
  MS_NO_EVENT,
  MS_MOUSE_MOVE,
  MS_LEFT_DOWN,
  MS_LEFT_UP,
  MS_RIGHT_DOWN,
  MS_RIGHT_UP,
  MS_MIDDLE_DOWN,
  MS_MIDDLE_UP,
  MS_EARLY_FLAG,      /* a right click from before the recording */
  MS_BOTH_DOWN,       /* left and right */
  MS_SHIFT_LEFT_DOWN, /* its release is a chord */
  MS_SWITCH_MARKS     /* question marks on or off; it has no position */
} MsEventKind;

/* Times may step backwards. x and y are pixels from the top left corner, and may be outside. */
typedef struct MsEvent {
  MsEventKind kind;
  int time_ms, x, y;
} MsEvent;

typedef struct MsDate {
  char text[20]; /* YYYY-MM-DD HH:MM:SS, or empty */
} MsDate;

typedef struct MsReplay {
  const char *format;
  MsText program, player; /* bytes as they are in the file */
  MsDate recorded_at;
  bool is_standard;       /* the board was not known, helped or laid by other rules */
  bool has_marks;         /* a right click turns a flag into a question mark */
  bool left_click_chords; /* if it is on an open cell */
  int height, width, mines;
  int cell_size; /* in pixels */
  MsText layout; /* in the clean spelling */
  MsEvent *events;
  int event_count;
} MsReplay;

enum { MS_USUAL_CELL_SIZE = 16 };

/* In the order in which a file is recognised. */
typedef enum MsReplayFormat {
  MS_RMV,
  MS_MVF,
  MS_EVF,
  MS_RAWVF,
  MS_AVF,
  MS_NO_REPLAY
} MsReplayFormat;

/* How a file shows its format. Some formats have only a byte or two that many other files have. */
typedef enum MsSignature { MS_NO_SIGNATURE, MS_WEAK_SIGNATURE, MS_SURE_SIGNATURE } MsSignature;

/* It is MS_NO_SIGNATURE too if the file has the signature of an earlier format. */
MS_PRIVATE MsSignature ms_replay_signature(MsReplayFormat format, MsText file);

/* Reads a file in a format or, with MS_NO_REPLAY, in the first whose signature it has. */
MS_PRIVATE bool ms_read_replay(MsCall *call, MsText file, MsReplayFormat format, MsReplay *replay);

#endif
