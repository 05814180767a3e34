/*
 * MVF, the replays of Minesweeper Clone. It holds samples of the mouse's state, and an event is a
 * difference between two. From version 0.97 on there is a header, and a key shuffles the bits of
 * each sample. Before that, the samples are plain and the time and the player come last.
 */
#include <stdio.h>

#include "base/maths.h"
#include "replay/reader.h"
#include "text/pieces.h"

enum { MVF_RIGHT = 1, MVF_MIDDLE = 2, MVF_LEFT = 4, MVF_EVENTS_A_SAMPLE = 4 };

typedef struct MvfSample {
  int buttons, time_ms, x, y;
} MvfSample;

static bool has_mvf_header(MsText file) {
  return ms_take_prefix(&file, "\x11M");
}

MS_PRIVATE MsSignature ms_mvf_signature(MsText file) {
  static const uint8_t old_boards[][4] = {{8, 8, 0, 10}, {16, 16, 0, 40}, {30, 16, 0, 99}};
  if (has_mvf_header(file)) return MS_SURE_SIGNATURE;
  for (int i = 0; i < MS_LENGTH(old_boards) && file.size >= 4; i++) {
    if (memcmp(file.bytes, old_boards[i], 4) == 0) return MS_WEAK_SIGNATURE;
  }
  return MS_NO_SIGNATURE;
}

/* Adds the events that lead from the last sample, if there is one, to the next. */
static void add_mvf_sample(MsReader *reader, MvfSample *last, MvfSample next) {
  static const int buttons[] = {MVF_LEFT, MVF_RIGHT, MVF_MIDDLE};
  MsEvent event = {MS_MOUSE_MOVE, next.time_ms, next.x, next.y};
  if (reader->replay->event_count == 0) {
    for (int i = 0; i < 3; i++) {
      if (next.buttons & buttons[i]) event.kind = (MsEventKind)(MS_LEFT_DOWN + 2 * i);
    }
    ms_add_event(reader, event);
  } else {
    if (next.x != last->x || next.y != last->y) ms_add_event(reader, event);
    const int changes[] = {next.buttons & ~last->buttons, last->buttons & ~next.buttons};
    for (int is_release = 0; is_release < 2; is_release++) {
      for (int i = 0; i < 3; i++) {
        event.kind = (MsEventKind)(MS_LEFT_DOWN + 2 * i + is_release);
        if (changes[is_release] & buttons[i]) ms_add_event(reader, event);
      }
    }
  }
  *last = next;
}

MS_PRIVATE MsKeyDigits ms_mvf_key_digits(int key) {
  enum { DIGITS = 8, SCALE = 100000000 };
  const double a = ms_square_root(key), b = ms_square_root(key + 1000);
  const double c = ms_square_root(a + 1000), d = ms_square_root(b + 1000);
  const double values[] = {ms_cosine(c + 1000), ms_sine(ms_square_root(b)),
                           ms_cosine(c),        ms_sine(ms_square_root(a) + 1000),
                           ms_cosine(d),        ms_sine(d)};
  MsKeyDigits result;
  for (int i = 0; i < MS_LENGTH(values); i++) {
    const double size = (values[i] < 0 ? -values[i] : values[i]) * SCALE;
    int rounded = (int)size + (size - (int)size >= 0.5);
    if (rounded == SCALE) rounded /= 10; /* of nine digits, the first eight count */
    (void)snprintf(result.digits + DIGITS * i, DIGITS + 1, "%08u", (unsigned)rounded % SCALE);
  }
  return result;
}

static int mvf_field(uint64_t bits, int first, int last) {
  return (int)(bits >> first & ((1U << (last + 1 - first)) - 1));
}

static MvfSample unpack_mvf_sample(uint64_t bits, bool is_0_97) {
  enum { MARGIN = 32 };
  if (is_0_97) {
    return (MvfSample){mvf_field(bits, 0, 2),
                       10 * mvf_field(bits, 21, 27) + 1000 * mvf_field(bits, 28, 37),
                       mvf_field(bits, 12, 20), mvf_field(bits, 3, 11)};
  }
  return (MvfSample){mvf_field(bits, 0, 2), mvf_field(bits, 25, 46),
                     mvf_field(bits, 14, 24) - MARGIN, mvf_field(bits, 3, 13) - MARGIN};
}

static bool take_shuffled_mvf_samples(MsReader *reader, bool is_0_97) {
  const int size = is_0_97 ? 5 : 6;
  const MsKeyDigits key = ms_mvf_key_digits(ms_take_unsigned(reader, 2));
  /* Plain bit i is at the position that comes i-th when they are sorted by their digits. */
  int source[sizeof key.digits], bit_count = 0;
  for (int digit = '0'; digit <= '9'; digit++) {
    for (int position = 0; position < 8 * size; position++) {
      if (key.digits[position] == digit) source[bit_count++] = position;
    }
  }
  const size_t count = (size_t)ms_take_unsigned(reader, 3);
  reader->part = "samples";
  const uint8_t *at = (const uint8_t *)ms_take_bytes(reader, count * (size_t)size).bytes;
  if (!ms_begin_events(reader, count * MVF_EVENTS_A_SAMPLE)) return false;
  for (MvfSample last = {0, 0, 0, 0}; at < reader->at; at += size) {
    uint64_t bits = 0;
    for (int i = 0; i < bit_count; i++)
      bits |= (uint64_t)(at[source[i] / 8] >> source[i] % 8 & 1) << i;
    add_mvf_sample(reader, &last, unpack_mvf_sample(bits, is_0_97));
    if (!ms_work(reader->call, MS_COST_CELL)) return false;
  }
  return true;
}

static bool read_new_mvf(MsReader *reader) {
  static const char *const programs[] = {"Minesweeper Clone 0.97", "Minesweeper Clone 2006",
                                         "Minesweeper Clone 2007", "Minesweeper Clone 0.97"};
  enum { VERSION_AT = 27, BODY_AT = 71, BODY_AT_IN_0_97 = 74, STANDARD_MODE = 1, FUNNY_MODE = '8' };
  MsReplay *replay = reader->replay;
  ms_take_bytes(reader, VERSION_AT);
  const int version = ms_take_unsigned(reader, 1);
  if (version < '5' || version > '8')
    return MS_FAIL_KIND(reader, "its version of MVF is not known");
  const bool is_0_97 = version == '5' || version == '8';
  replay->program = (MsText){programs[version - '5'], strlen(programs[version - '5'])};
  ms_take_bytes(reader, (is_0_97 ? BODY_AT_IN_0_97 : BODY_AT) - VERSION_AT - 1);
  int date[6]; /* month, day, year and the time of day */
  for (int i = 0; i < MS_LENGTH(date); i++) date[i] = ms_take_unsigned(reader, i == 2 ? 2 : 1);
  replay->recorded_at = ms_date(date[2], date[0], date[1], date[3], date[4], date[5]);
  ms_take_bytes(reader, 1); /* the level */
  replay->is_standard = ms_take_unsigned(reader, 1) == STANDARD_MODE && version != FUNNY_MODE;
  ms_take_bytes(reader, is_0_97 ? 3 + 10 : 3); /* the time, and five counts */
  replay->has_marks = ms_take_unsigned(reader, 1) != 0;
  if (!ms_take_board(reader, 1)) return false;
  reader->part = "player";
  replay->player = ms_take_counted(reader, 1);
  return take_shuffled_mvf_samples(reader, is_0_97);
}

/* Takes the player and the time of the game off the end of the file. */
static bool take_old_mvf_ending(MsReader *reader, int *time_ms) {
  enum { NAME_SIZE = 100, USUAL_ENDING = 125, SHORTER_ENDING = 113, NAMELESS_ENDING = 13 };
  const char *end = (const char *)reader->end; /* the board before it is longer than 22 bytes */
  size_t size = USUAL_ENDING;
  if (ms_is_digit(end[-1]) || ms_is_digit(end[-22]))
    size = memcmp(end - 13, "   ", 3) == 0 ? SHORTER_ENDING : NAMELESS_ENDING;
  reader->part = "ending";
  if (size > ms_bytes_left(reader)) return ms_fail_cut_off(reader);
  const uint8_t *time = reader->end - size;
  MsText name = {(const char *)time + 3, size == NAMELESS_ENDING ? 0 : NAME_SIZE};
  /* In a file that is cut off, samples lie where the ending should. */
  const int seconds = time[0] << 8 | time[1];
  if (seconds > 999 || time[2] > 99 || ms_has_byte(name, 0)) return ms_fail_cut_off(reader);
  while (name.size > 0 && name.bytes[name.size - 1] == ' ') name.size--;
  reader->replay->player = name;
  reader->end = time;
  *time_ms = 1000 * seconds + 10 * time[2];
  return true;
}

static bool read_old_mvf(MsReader *reader) {
  static const char program[] = "Minesweeper Clone";
  enum { SAMPLE_SIZE = 8, LONGEST_PRESS_MS = 10000 };
  reader->replay->program = (MsText){program, sizeof program - 1};
  if (!ms_take_board(reader, 0)) return false;
  reader->replay->has_marks = ms_take_unsigned(reader, 1) != 0;
  ms_take_bytes(reader, 1);
  int stated_ms = 0;
  if (!take_old_mvf_ending(reader, &stated_ms) ||
      !ms_begin_events(reader, (ms_bytes_left(reader) / SAMPLE_SIZE + 1) * MVF_EVENTS_A_SAMPLE))
    return false;
  MvfSample last = {0, 0, 0, 0};
  for (; ms_bytes_left(reader) >= SAMPLE_SIZE; reader->at += SAMPLE_SIZE) {
    const uint8_t *at = reader->at;
    const int buttons =
        (at[2] & 1 ? MVF_LEFT : 0) | (at[2] & 2 ? MVF_MIDDLE : 0) | (at[2] & 4 ? MVF_RIGHT : 0);
    const MvfSample next = {buttons, 1000 * at[0] + 10 * at[1], at[3] << 8 | at[4],
                            at[5] << 8 | at[6]};
    if (next.time_ms < last.time_ms || next.time_ms > stated_ms) break;
    add_mvf_sample(reader, &last, next);
    if (!ms_work(reader->call, MS_COST_CELL)) return false;
  }
  /* The release that ends the game is not recorded. A time long after the samples is not theirs. */
  if (stated_ms - last.time_ms > LONGEST_PRESS_MS) return ms_fail_cut_off(reader);
  add_mvf_sample(reader, &last, (MvfSample){0, stated_ms, last.x, last.y});
  return true;
}

MS_PRIVATE bool ms_read_mvf(MsReader *reader) {
  const MsText file = {(const char *)reader->at, ms_bytes_left(reader)};
  return has_mvf_header(file) ? read_new_mvf(reader) : read_old_mvf(reader);
}
