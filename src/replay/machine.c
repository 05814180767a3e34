/* From the mouse to moves. sql/docs/replay-rules.md has these rules in prose. */
#include "replay/machine.h"

enum { OFF_BOARD = -1 };

MS_PRIVATE bool ms_machine_begin(MsCall *call, MsMachine *machine, const MsReplay *replay) {
  *machine = (MsMachine){.replay = replay,
                         .safe_left = replay->height * replay->width - replay->mines,
                         .next = replay->events,
                         .has_marks = replay->has_marks,
                         .round = 1};
  machine->status = machine->safe_left > 0 ? MS_PLAYING : MS_WON;
  if (!ms_read(call, replay->layout, MS_READ_PLANES, &machine->sheet)) return false;
  machine->marked = ms_zeroed_plane(call, &machine->sheet.board);
  machine->credited = ms_allocate_zeroed(call, (int)replay->layout.size, sizeof(int));
  machine->before_move = call->mark;
  return machine->marked && machine->credited;
}

static int place_of_event(const MsMachine *machine, const MsEvent *event) {
  const int size = machine->replay->cell_size;
  if (!ms_is_on_board(machine->replay, event)) return OFF_BOARD;
  return ms_place(&machine->sheet.board, event->y / size, event->x / size);
}

/* Makes a move with the core, and records it if it changed the board. */
static bool try_move(MsCall *call, MsMachine *machine, const MsEvent *event, MsAction action,
                     int place) {
  MsBoard *board = &machine->sheet.board;
  const int number = action == MS_CHORD ? ms_adjacent_mines(board, place) : -1;
  MsChange change;
  ms_rewind(call, machine->before_move);
  if (!ms_move(call, board, action, place, number, &change)) return false;
  int changed = 0, mines = 0;
  for (int word = change.first; word < change.end; word++) {
    if (!change.cells[word]) continue;
    changed += ms_popcount(change.cells[word]);
    mines += ms_popcount(change.cells[word] & board->mine[word]);
  }
  if (changed > 0) {
    machine->move = (MsReplayMove){event, action, place, action == MS_FLAG ? 0 : changed, change};
    machine->click.move = ++machine->moves;
  }
  if (changed > 0 && action != MS_FLAG) {
    if (!machine->start) machine->start = event;
    machine->click.is_effective = action == MS_CHORD || mines == 0;
    machine->safe_left -= changed - mines;
    if (machine->safe_left == 0) machine->status = MS_WON;
    if (mines > 0) machine->status = MS_LOST;
  }
  return ms_work(call, (int64_t)board->words * MS_COST_WORD);
}

static bool click_chord(MsCall *call, MsMachine *machine, const MsEvent *event) {
  const int place = place_of_event(machine, event);
  if (place == OFF_BOARD) return true;
  machine->click = (MsClick){MS_CHORD_CLICK, .place = place};
  return !ms_test(machine->sheet.board.open, place) ||
         try_move(call, machine, event, MS_CHORD, place);
}

static bool click_left(MsCall *call, MsMachine *machine, const MsEvent *event) {
  const int place = place_of_event(machine, event);
  const bool is_open = place != OFF_BOARD && ms_test(machine->sheet.board.open, place);
  if (is_open && machine->replay->left_click_chords) return click_chord(call, machine, event);
  machine->click = (MsClick){MS_LEFT_CLICK, .place = place};
  return place == OFF_BOARD || is_open || try_move(call, machine, event, MS_OPEN, place);
}

/* A question mark is the machine's alone: to the board it is a hidden cell. */
static bool click_right(MsCall *call, MsMachine *machine, const MsEvent *event) {
  const MsBoard *board = &machine->sheet.board;
  const int place = place_of_event(machine, event);
  const bool is_idle = place == OFF_BOARD || ms_test(board->open, place);
  machine->click = (MsClick){MS_RIGHT_CLICK, .place = place};
  if (event->kind == MS_RIGHT_DOWN) machine->idle_right = is_idle ? machine->clicks.total + 1 : 0;
  if (is_idle) return true;
  if (ms_test(machine->marked, place)) {
    ms_flip(machine->marked, place);
    return true;
  }
  if (ms_test(board->flag, place)) {
    machine->flags--;
    if (machine->has_marks) ms_flip(machine->marked, place);
  } else {
    machine->flags++;
    machine->click.is_effective =
        ms_test(board->mine, place) && machine->credited[place] != machine->round;
    machine->credited[place] = machine->round;
  }
  return try_move(call, machine, event, MS_FLAG, place);
}

/* An idle press of the right button turns out to have been half of this chord, and no click. */
static bool release_both(MsCall *call, MsMachine *machine, const MsEvent *event) {
  const int idle = machine->idle_right;
  if (idle) {
    const size_t later = (size_t)(machine->clicks.total-- - idle);
    if (machine->log)
      memmove(machine->log + idle - 1, machine->log + idle, later * sizeof *machine->log);
    machine->clicks.by_kind[MS_RIGHT_CLICK]--;
    machine->idle_right = 0;
  }
  return click_chord(call, machine, event);
}

static bool release_left(MsCall *call, MsMachine *machine, const MsEvent *event) {
  const bool was_down = machine->left_is_down, chords = machine->left_chords;
  machine->left_is_down = machine->left_chords = false;
  if (was_down && machine->right_is_down) return release_both(call, machine, event);
  if (chords) return click_chord(call, machine, event);
  return !was_down || machine->left_is_spent || click_left(call, machine, event);
}

static bool release_right(MsCall *call, MsMachine *machine, const MsEvent *event) {
  const bool chords = machine->left_is_down && machine->right_is_down;
  if (chords && !release_both(call, machine, event)) return false;
  machine->left_is_spent |= chords;
  machine->right_is_down = false;
  machine->idle_right = 0;
  return true;
}

static bool play_event(MsCall *call, MsMachine *machine, const MsEvent *event) {
  switch (event->kind) {
  case MS_SHIFT_LEFT_DOWN:
  case MS_LEFT_DOWN:
    machine->left_chords |= event->kind == MS_SHIFT_LEFT_DOWN;
    machine->left_is_spent &= machine->left_is_down;
    machine->left_is_down = true;
    return true;
  case MS_RIGHT_DOWN:
    if (machine->right_is_down) return true;
    machine->right_is_down = true;
    return machine->left_is_down || click_right(call, machine, event);
  case MS_LEFT_UP: return release_left(call, machine, event);
  case MS_RIGHT_UP: return release_right(call, machine, event);
  case MS_MIDDLE_UP: return click_chord(call, machine, event);
  case MS_EARLY_FLAG: return click_right(call, machine, event);
  case MS_BOTH_DOWN: machine->left_is_down = machine->right_is_down = true; return true;
  case MS_SWITCH_MARKS: machine->has_marks = !machine->has_marks; return true;
  default: return true;
  }
}

static void count_click(MsMachine *machine, const MsEvent *event) {
  MsClick *click = &machine->click;
  click->time_ms = ms_move_time(machine, event);
  if (machine->log) machine->log[machine->clicks.total] = *click;
  machine->clicks.total++;
  machine->clicks.by_kind[click->kind]++;
  machine->clicks.effective += click->is_effective;
}

MS_PRIVATE bool ms_machine_move(MsCall *call, MsMachine *machine) {
  const MsEvent *end = machine->replay->events + machine->replay->event_count;
  machine->move.event = NULL;
  while (!machine->move.event && machine->status == MS_PLAYING) {
    const MsEvent *event = machine->next;
    while (event < end && event->kind == MS_MOUSE_MOVE) event++;
    machine->next = event + (event < end);
    if (event == end) break;
    machine->click.kind = MS_CLICK_KINDS;
    if (!play_event(call, machine, event) || !ms_work(call, MS_COST_CELL)) return false;
    if (machine->click.kind != MS_CLICK_KINDS) count_click(machine, event);
    if (!machine->start && machine->flags == 0) {
      machine->clicks = (MsClicks){0};
      machine->idle_right = 0;
      machine->round++;
    }
  }
  return true;
}

MS_PRIVATE bool ms_machine_start(MsCall *call, MsMachine *machine) {
  do {
    if (!ms_machine_move(call, machine)) return false;
  } while (machine->move.event && !machine->start);
  return true;
}

MS_PRIVATE bool ms_machine_finish(MsCall *call, MsMachine *machine) {
  do {
    if (!ms_machine_move(call, machine)) return false;
  } while (machine->move.event);
  return true;
}

/* Takes the latest move back or, the second time, makes it again. */
static void flip_latest_move(MsMachine *machine) {
  const MsChange *change = &machine->move.change;
  MsBoard *board = &machine->sheet.board;
  uint64_t *plane = machine->move.action == MS_FLAG ? board->flag : board->open;
  for (int word = change->first; word < change->end; word++) plane[word] ^= change->cells[word];
}

MS_PRIVATE bool ms_write_machine(MsCall *call, MsMachine *machine, bool before_move) {
  const MsBoard *board = &machine->sheet.board;
  const MsMark mark = call->mark;
  const MsChange played = {ms_allocate(call, board->words, sizeof *played.cells), 0, board->words};
  if (!played.cells) return false;
  if (before_move) flip_latest_move(machine);
  /* A guard is both open and flagged, and a cell never is. */
  for (int word = 0; word < board->words; word++)
    played.cells[word] = board->open[word] ^ board->flag[word];
  const bool is_written = ms_write(call, &machine->sheet, &played);
  if (before_move) flip_latest_move(machine);
  ms_rewind(call, mark);
  return is_written;
}
