/* A replay file as tables: its one row of figures, its moves, its clicks and its mouse events. */
#include "replay/score.h"
#include "sqlite/functions/registry.h"
#include "text/pieces.h"

/* What all the tables start from. */
typedef struct Playback {
  MsReplay replay;
  MsMachine machine;
  MsRequest *request;
} Playback;

static bool load_playback(MsScan *scan, bool logs_clicks) {
  Playback *playback = scan->state;
  MsCall *call = &scan->request.call;
  MsText file;
  playback->request = &scan->request;
  if (!ms_bytes_argument(&scan->request, 0, &file) ||
      !ms_read_replay(call, file, MS_NO_REPLAY, &playback->replay))
    return false;
  MsClick *log = logs_clicks ? ms_allocate(call, playback->replay.event_count, sizeof *log) : NULL;
  if (call->error != MS_OK || !ms_machine_begin(call, &playback->machine, &playback->replay))
    return false;
  playback->machine.log = log;
  return true;
}

static void result_position(sqlite3_context *result, const Playback *playback, int pixels) {
  sqlite3_result_double(result, (double)pixels / playback->replay.cell_size);
}

/* ms_replay(data): one row of figures. */
typedef struct Summary {
  Playback playback;
  MsScore score;
  MsText program;
  bool player_is_text;
} Summary;

enum {
  SUMMARY_FORMAT,
  SUMMARY_PROGRAM,
  SUMMARY_PLAYER,
  SUMMARY_RECORDED_AT,
  SUMMARY_IS_STANDARD,
  SUMMARY_HEIGHT,
  SUMMARY_WIDTH,
  SUMMARY_MINES,
  SUMMARY_BOARD,
  SUMMARY_STATUS,
  SUMMARY_TIME_MS,
  SUMMARY_BBBV,
  SUMMARY_BBBV_SOLVED,
  SUMMARY_LEFT_CLICKS,
  SUMMARY_RIGHT_CLICKS,
  SUMMARY_CHORDS,
  SUMMARY_EFFECTIVE_CLICKS,
  SUMMARY_FLAGS,
  SUMMARY_PATH,
  SUMMARY_BBBV_PER_S,
  SUMMARY_IOE,
  SUMMARY_STNB,
  SUMMARY_COLUMNS
};

/* How many bytes at the start of some text are UTF-8 without a NUL. */
static size_t count_text_bytes(MsText text) {
  size_t size = 0;
  for (uint32_t code; size < text.size;) {
    const int length = ms_decode(text.bytes + size, ms_text_end(text), &code);
    if (length == 0 || code == 0) break;
    size += (size_t)length;
  }
  return size;
}

/* The name of a program is what comes before its copyright notice, as far as that is text. */
static MsText name_program(MsText program) {
  static const char notice[] = " Copyright";
  program.size = count_text_bytes(program);
  for (size_t size = 0; size + strlen(notice) <= program.size; size++) {
    if (memcmp(program.bytes + size, notice, strlen(notice)) == 0)
      program.size = size - (size > 0 && program.bytes[size - 1] == '.');
  }
  return program;
}

static bool summary_load(MsScan *scan) {
  Summary *summary = scan->state;
  const MsReplay *replay = &summary->playback.replay;
  if (!load_playback(scan, false)) return false;
  summary->program = name_program(replay->program);
  summary->player_is_text = count_text_bytes(replay->player) == replay->player.size;
  return ms_score(&scan->request.call, &summary->playback.machine, &summary->score);
}

static void result_bytes(sqlite3_context *result, MsText bytes, bool is_text) {
  if (bytes.size == 0) return;
  if (is_text) {
    sqlite3_result_text(result, bytes.bytes, (int)bytes.size, SQLITE_TRANSIENT);
  } else {
    sqlite3_result_blob(result, bytes.bytes, (int)bytes.size, SQLITE_TRANSIENT);
  }
}

static void result_string(sqlite3_context *result, const char *string) {
  result_bytes(result, (MsText){string, strlen(string)}, true);
}

static void summary_column(const MsScan *scan, int column, sqlite3_context *result) {
  const Summary *summary = scan->state;
  const MsReplay *replay = &summary->playback.replay;
  const MsMachine *machine = &summary->playback.machine;
  const MsScore *score = &summary->score;
  switch (column) {
  case SUMMARY_FORMAT: result_string(result, replay->format); break;
  case SUMMARY_PROGRAM: result_bytes(result, summary->program, true); break;
  case SUMMARY_PLAYER: result_bytes(result, replay->player, summary->player_is_text); break;
  case SUMMARY_RECORDED_AT: result_string(result, replay->recorded_at.text); break;
  case SUMMARY_IS_STANDARD: sqlite3_result_int(result, replay->is_standard); break;
  case SUMMARY_HEIGHT: sqlite3_result_int(result, replay->height); break;
  case SUMMARY_WIDTH: sqlite3_result_int(result, replay->width); break;
  case SUMMARY_MINES: sqlite3_result_int(result, replay->mines); break;
  case SUMMARY_BOARD: result_bytes(result, replay->layout, true); break;
  case SUMMARY_STATUS: result_string(result, ms_status_name(machine->status)); break;
  case SUMMARY_TIME_MS: sqlite3_result_int64(result, score->time_ms); break;
  case SUMMARY_BBBV: sqlite3_result_int(result, score->bbbv); break;
  case SUMMARY_BBBV_SOLVED: sqlite3_result_int(result, score->bbbv_solved); break;
  case SUMMARY_LEFT_CLICKS:
  case SUMMARY_RIGHT_CLICKS:
  case SUMMARY_CHORDS:
    sqlite3_result_int(result, machine->clicks.by_kind[column - SUMMARY_LEFT_CLICKS]);
    break;
  case SUMMARY_EFFECTIVE_CLICKS: sqlite3_result_int(result, machine->clicks.effective); break;
  case SUMMARY_FLAGS: sqlite3_result_int(result, machine->flags); break;
  case SUMMARY_PATH: sqlite3_result_double(result, score->path); break;
  case SUMMARY_BBBV_PER_S: ms_result_if_known(result, score->bbbv_per_s); break;
  case SUMMARY_IOE: ms_result_if_known(result, score->ioe); break;
  default: ms_result_if_known(result, score->stnb);
  }
}

MS_PRIVATE const MsTable *ms_sql_replay(void) {
  static const MsTable table = {
      .columns = "format TEXT, program TEXT, player, recorded_at TEXT, is_standard INTEGER, "
                 "height INTEGER, width INTEGER, mines INTEGER, board TEXT, status TEXT, "
                 "time_ms INTEGER, bbbv INTEGER, bbbv_solved INTEGER, left_clicks INTEGER, "
                 "right_clicks INTEGER, chords INTEGER, effective_clicks INTEGER, flags INTEGER, "
                 "path REAL, bbbv_per_s REAL, ioe REAL, stnb REAL",
      .column_count = SUMMARY_COLUMNS,
      .key = "format",
      .key_count = 1,
      .rows = 1,
      .state_size = sizeof(Summary),
      .load = summary_load,
      .next = ms_no_next_row,
      .column = summary_column,
  };
  return &table;
}

/* ms_replay_moves(data): the clicks that changed the board. They are played as they are read. */
enum {
  MOVES_SEQ,
  MOVES_TIME_MS,
  MOVES_ACTION,
  MOVES_ROW,
  MOVES_COL,
  MOVES_X,
  MOVES_Y,
  MOVES_OPENED,
  MOVES_OLD_BOARD,
  MOVES_NEW_BOARD,
  MOVES_COLUMNS
};

static bool moves_next(MsScan *scan) {
  Playback *playback = scan->state;
  if (!ms_machine_move(&scan->request.call, &playback->machine)) return false;
  scan->done = !playback->machine.move.event;
  return true;
}

static bool moves_start(MsScan *scan) {
  return load_playback(scan, false) && moves_next(scan);
}

static void moves_column(const MsScan *scan, int column, sqlite3_context *result) {
  Playback *playback = scan->state;
  MsMachine *machine = &playback->machine;
  const MsReplayMove *move = &machine->move;
  switch (column) {
  case MOVES_SEQ: sqlite3_result_int(result, machine->moves); break;
  case MOVES_TIME_MS: sqlite3_result_int64(result, ms_move_time(machine, move->event)); break;
  case MOVES_ACTION: result_string(result, ms_action_names()[move->action]); break;
  case MOVES_ROW:
  case MOVES_COL:
    ms_result_place(result, column - MOVES_ROW, machine->sheet.board.stride, move->place);
    break;
  case MOVES_X: result_position(result, playback, move->event->x); break;
  case MOVES_Y: result_position(result, playback, move->event->y); break;
  case MOVES_OPENED: sqlite3_result_int(result, move->opened); break;
  default:
    if (ms_write_machine(&playback->request->call, machine, column == MOVES_OLD_BOARD)) {
      ms_return_text(playback->request, result);
    } else {
      ms_return_error(playback->request, result);
    }
  }
}

MS_PRIVATE const MsTable *ms_sql_replay_moves(void) {
  static const MsTable table = {
      .columns = "seq INTEGER, time_ms INTEGER, action TEXT, row INTEGER, col INTEGER, x REAL, "
                 "y REAL, opened INTEGER, old_board TEXT, new_board TEXT",
      .column_count = MOVES_COLUMNS,
      .key = "seq",
      .key_count = 1,
      .rows = 200,
      .state_size = sizeof(Playback),
      .start = moves_start,
      .next = moves_next,
      .column = moves_column,
  };
  return &table;
}

/* ms_replay_clicks(data): the clicks that count. A later event may undo one, so all are played
 * first. */
enum {
  CLICKS_SEQ,
  CLICKS_TIME_MS,
  CLICKS_KIND,
  CLICKS_ROW,
  CLICKS_COL,
  CLICKS_IS_EFFECTIVE,
  CLICKS_MOVE,
  CLICKS_COLUMNS
};

static bool clicks_load(MsScan *scan) {
  MsMachine *machine = &((Playback *)scan->state)->machine;
  if (!load_playback(scan, true) || !ms_machine_finish(&scan->request.call, machine)) return false;
  scan->count = machine->clicks.total;
  return true;
}

static void clicks_column(const MsScan *scan, int column, sqlite3_context *result) {
  static const char *const kinds[] = {
      [MS_LEFT_CLICK] = "left", [MS_RIGHT_CLICK] = "right", [MS_CHORD_CLICK] = "chord"};
  const MsMachine *machine = &((const Playback *)scan->state)->machine;
  const MsClick *click = &machine->log[scan->index];
  switch (column) {
  case CLICKS_SEQ: sqlite3_result_int(result, scan->index + 1); break;
  case CLICKS_TIME_MS: sqlite3_result_int64(result, click->time_ms); break;
  case CLICKS_KIND: result_string(result, kinds[click->kind]); break;
  case CLICKS_IS_EFFECTIVE: sqlite3_result_int(result, click->is_effective); break;
  case CLICKS_MOVE:
    if (click->move) sqlite3_result_int(result, click->move);
    break;
  default:
    if (click->place >= 0)
      ms_result_place(result, column - CLICKS_ROW, machine->sheet.board.stride, click->place);
  }
}

MS_PRIVATE const MsTable *ms_sql_replay_clicks(void) {
  static const MsTable table = {
      .columns = "seq INTEGER, time_ms INTEGER, kind TEXT, row INTEGER, col INTEGER, is_effective "
                 "INTEGER, move INTEGER",
      .column_count = CLICKS_COLUMNS,
      .key = "seq",
      .key_count = 1,
      .rows = 250,
      .state_size = sizeof(Playback),
      .load = clicks_load,
      .start = ms_scan_first_index,
      .next = ms_scan_next_index,
      .column = clicks_column,
  };
  return &table;
}

/* ms_replay_events(data): what the mouse did, as moves, presses and releases alone. */
typedef struct Events {
  Playback playback;
  int64_t seq;
  const MsEvent *event, *next;
  MsEventKind kind, then; /* of this row, and of a further one for the same event */
  bool left_is_down, right_is_down;
} Events;

enum { EVENTS_SEQ, EVENTS_TIME_MS, EVENTS_EVENT, EVENTS_X, EVENTS_Y, EVENTS_COLUMNS };

static void spell_out_event(Events *events) {
  events->kind = events->event->kind;
  if (events->kind == MS_SWITCH_MARKS) {
    events->kind = MS_NO_EVENT;
  } else if (events->kind == MS_SHIFT_LEFT_DOWN) {
    events->kind = MS_LEFT_DOWN;
  } else if (events->kind == MS_EARLY_FLAG) {
    events->kind = MS_RIGHT_DOWN;
    events->then = MS_RIGHT_UP;
  } else if (events->kind == MS_BOTH_DOWN) {
    events->kind = events->left_is_down ? MS_NO_EVENT : MS_LEFT_DOWN;
    events->then = events->right_is_down ? MS_NO_EVENT : MS_RIGHT_DOWN;
  }
}

static bool events_next(MsScan *scan) {
  Events *events = scan->state;
  const MsReplay *replay = &events->playback.replay;
  do {
    events->kind = events->then;
    events->then = MS_NO_EVENT;
    if (events->kind != MS_NO_EVENT) break;
    if ((scan->done = events->next == replay->events + replay->event_count)) return true;
    events->event = events->next++;
    spell_out_event(events);
  } while (events->kind == MS_NO_EVENT);
  if (events->kind == MS_LEFT_DOWN || events->kind == MS_LEFT_UP)
    events->left_is_down = events->kind == MS_LEFT_DOWN;
  if (events->kind == MS_RIGHT_DOWN || events->kind == MS_RIGHT_UP)
    events->right_is_down = events->kind == MS_RIGHT_DOWN;
  events->seq++;
  return true;
}

static bool events_start(MsScan *scan) {
  Events *events = scan->state;
  if (!load_playback(scan, false) ||
      !ms_machine_start(&scan->request.call, &events->playback.machine))
    return false;
  events->next = events->playback.replay.events;
  return events_next(scan);
}

static void events_column(const MsScan *scan, int column, sqlite3_context *result) {
  static const char *const names[] = {[MS_MOUSE_MOVE] = "move",    [MS_LEFT_DOWN] = "left_down",
                                      [MS_LEFT_UP] = "left_up",    [MS_RIGHT_DOWN] = "right_down",
                                      [MS_RIGHT_UP] = "right_up",  [MS_MIDDLE_DOWN] = "middle_down",
                                      [MS_MIDDLE_UP] = "middle_up"};
  const Events *events = scan->state;
  const Playback *playback = &events->playback;
  switch (column) {
  case EVENTS_SEQ: sqlite3_result_int64(result, events->seq); break;
  case EVENTS_TIME_MS:
    sqlite3_result_int64(result, ms_game_time(&playback->machine, events->event));
    break;
  case EVENTS_EVENT: sqlite3_result_text(result, names[events->kind], -1, SQLITE_STATIC); break;
  default:
    result_position(result, playback, column == EVENTS_X ? events->event->x : events->event->y);
  }
}

MS_PRIVATE const MsTable *ms_sql_replay_events(void) {
  static const MsTable table = {
      .columns = "seq INTEGER, time_ms INTEGER, event TEXT, x REAL, y REAL",
      .column_count = EVENTS_COLUMNS,
      .key = "seq",
      .key_count = 1,
      .rows = 5000,
      .state_size = sizeof(Events),
      .start = events_start,
      .next = events_next,
      .column = events_column,
  };
  return &table;
}
