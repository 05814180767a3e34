/*
 * AVF, the replays of Minesweeper Arbiter. Its parts have filler of unknown length between them:
 *
 *     level, mines | [0|17.4.2018.19:45:57:5503|...] | events of 8 bytes | cs=, lines of text
 */
#include "replay/reader.h"
#include "text/pieces.h"

enum { AVF_LEVEL_AT = 5, AVF_BEGINNER = 3, AVF_CUSTOM = 6, AVF_EVENT_SIZE = 8 };

MS_PRIVATE MsSignature ms_avf_signature(MsText file) {
  const int level = file.size > AVF_LEVEL_AT ? file.bytes[AVF_LEVEL_AT] : 0;
  return level >= AVF_BEGINNER && level <= AVF_CUSTOM ? MS_WEAK_SIGNATURE : MS_NO_SIGNATURE;
}

static bool take_avf_board(MsReader *reader) {
  static const int levels[][3] = {{8, 8, 10}, {16, 16, 40}, {16, 30, 99}};
  ms_take_bytes(reader, AVF_LEVEL_AT);
  const int level = ms_take_unsigned(reader, 1);
  int height, width, mines;
  if (level == AVF_CUSTOM) {
    width = ms_take_unsigned(reader, 1) + 1;
    height = ms_take_unsigned(reader, 1) + 1;
    mines = ms_take_unsigned(reader, 2);
  } else {
    height = levels[level - AVF_BEGINNER][0];
    width = levels[level - AVF_BEGINNER][1];
    mines = levels[level - AVF_BEGINNER][2];
  }
  if (!ms_begin_layout(reader, reader->at, height, width)) return false;
  reader->part = "board";
  while (mines--) {
    const uint8_t *at = reader->at;
    const int row = ms_take_unsigned(reader, 1), col = ms_take_unsigned(reader, 1);
    if (!ms_lay_mine(reader, at, row - 1, col - 1)) return false;
  }
  return true;
}

/* Passes over filler until there are three bytes that start the next part. */
static bool skip_avf_filler(MsReader *reader, bool (*starts)(const uint8_t *at)) {
  for (; ms_bytes_left(reader) >= 3; reader->at++) {
    if (starts(reader->at)) return true;
    if (!ms_work(reader->call, MS_COST_BYTE)) return false;
  }
  return ms_fail_cut_off(reader);
}

static bool starts_avf_summary(const uint8_t *at) {
  return at[0] == '[' && at[1] >= '0' && at[1] <= '3' && at[2] == '|';
}

/* The first event is in the first 512 pixels and the first second, which is counted as 1. */
static bool starts_avf_events(const uint8_t *at) {
  return at[1] <= 1 && at[2] == 1;
}

static bool starts_avf_trailer(const uint8_t *at) {
  return memcmp(at, "cs=", 3) == 0;
}

static bool take_avf_summary(MsReader *reader) {
  enum { MARKS_ON = 17 };
  reader->part = "summary";
  if (!skip_avf_filler(reader, starts_avf_summary)) return false;
  reader->replay->has_marks = reader->at[-2] == MARKS_ON;
  ms_take_bytes(reader, 3);
  MsText summary = ms_take_until(reader, ']');
  const char *bar = memchr(summary.bytes, '|', summary.size);
  if (bar && *summary.bytes == 'W') summary = ms_span(bar + 1, ms_text_end(summary)); /* a size */
  reader->replay->recorded_at = ms_written_date(summary);
  return ms_is_reading(reader);
}

static bool take_avf_events(MsReader *reader) {
  static const uint8_t kinds[256] = {
      [1] = MS_MOUSE_MOVE, [3] = MS_LEFT_DOWN,        [5] = MS_LEFT_UP,    [21] = MS_LEFT_UP,
      [9] = MS_RIGHT_DOWN, [17] = MS_RIGHT_UP,        [145] = MS_RIGHT_UP, [33] = MS_MIDDLE_DOWN,
      [65] = MS_MIDDLE_UP, [11] = MS_SHIFT_LEFT_DOWN, [193] = MS_MIDDLE_UP};
  if (!ms_begin_events(reader, ms_bytes_left(reader) / AVF_EVENT_SIZE) ||
      !skip_avf_filler(reader, starts_avf_events))
    return false;
  /* This loop keeps its places in variables of its own, which saves a quarter of its time. */
  MsEvent *event = reader->replay->events;
  for (const uint8_t *at = reader->at, *end = reader->end; end - at >= AVF_EVENT_SIZE;
       at += AVF_EVENT_SIZE) {
    const int seconds = at[6] << 8 | at[2];
    if (seconds == 0) {
      reader->at = at;
      reader->replay->event_count = (int)(event - reader->replay->events);
      return ms_work(reader->call, (int64_t)reader->replay->event_count * MS_COST_BYTE);
    }
    if (kinds[at[0]] == MS_NO_EVENT) return ms_fail_event_code(reader, at, at[0]);
    *event++ = (MsEvent){kinds[at[0]], 1000 * (seconds - 1) + 10 * at[4], at[1] << 8 | at[3],
                         at[5] << 8 | at[7]};
  }
  return ms_fail_cut_off(reader);
}

/* The last two lines are the player and the program. Up to two lines with labels come first. */
static bool take_avf_trailer(MsReader *reader) {
  static const char usual_program[] = "Minesweeper Arbiter";
  static const char *const labels[] = {"RealTime:", "Skin:"};
  enum { CHECKSUM_SIZE = 3 + 17 };
  MsReplay *replay = reader->replay;
  reader->part = "trailer";
  if (!skip_avf_filler(reader, starts_avf_trailer)) return false;
  ms_take_bytes(reader, CHECKSUM_SIZE);
  MsText rest = ms_trim(ms_take_bytes(reader, ms_bytes_left(reader)));
  int lines = 0;
  for (MsText line; ms_take_line(reader->call, &rest, &line);) {
    MsText labelled = line;
    if (lines == 0 &&
        (ms_take_prefix(&labelled, labels[0]) || ms_take_prefix(&labelled, labels[1])))
      continue;
    replay->player = replay->program;
    replay->program = line;
    lines++;
  }
  const MsText program = replay->program;
  if (lines < 2 || (program.size < strlen(usual_program) &&
                    memcmp(program.bytes, usual_program, program.size) == 0))
    return ms_fail_cut_off(reader);
  return true;
}

MS_PRIVATE bool ms_read_avf(MsReader *reader) {
  return take_avf_board(reader) && take_avf_summary(reader) && take_avf_events(reader) &&
         take_avf_trailer(reader);
}
