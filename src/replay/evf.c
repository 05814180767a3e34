/*
 * EVF, the replays of MetaSweeper, in versions 0 to 4: a header, a bit for each cell, and events.
 * Version 4 has another header, and gives each event as a step from the one before.
 */
#include "replay/reader.h"

enum { EVF_NEWEST = 4, EVF_LAST_MOUSE_CODE = 12 };

MS_PRIVATE MsSignature ms_evf_signature(MsText file) {
  return file.size > 0 && (uint8_t)*file.bytes <= EVF_NEWEST ? MS_WEAK_SIGNATURE : MS_NO_SIGNATURE;
}

static void skip_evf_strings(MsReader *reader, int count) {
  while (count-- && ms_is_reading(reader)) ms_take_until(reader, 0);
}

static void take_old_evf_names(MsReader *reader, int version) {
  MsReplay *replay = reader->replay;
  ms_take_bytes(reader, 3); /* the time */
  replay->program = ms_take_until(reader, 0);
  replay->player = ms_take_until(reader, 0);
  skip_evf_strings(reader, 2); /* the contest and the unique name */
  replay->recorded_at = ms_written_date(ms_take_until(reader, 0));
  skip_evf_strings(reader, version >= 2 ? 3 : 2); /* the end, the country and the device */
}

static void take_new_evf_names(MsReader *reader, bool is_converted) {
  MsReplay *replay = reader->replay;
  ms_take_bytes(reader, 4 + 2); /* the time and the country */
  replay->recorded_at = ms_counted_date(ms_take_wide(reader, 8));
  ms_take_bytes(reader, 8); /* the end */
  replay->program = ms_take_until(reader, 0);
  skip_evf_strings(reader, is_converted ? 2 : 0);
  replay->player = ms_take_until(reader, 0);
  skip_evf_strings(reader, 2); /* the contest and the unique name */
  ms_take_counted(reader, 2);  /* the device */
}

static bool take_evf_mines(MsReader *reader) {
  const int width = reader->replay->width, cells = reader->replay->height * width;
  reader->part = "board";
  const uint8_t *bits = (const uint8_t *)ms_take_bytes(reader, (size_t)(cells + 7) / 8).bytes;
  for (int cell = 0; cell < cells && ms_is_reading(reader); cell++) {
    if (bits[cell / 8] << cell % 8 & 0x80) ms_lay_mine(reader, bits, cell / width, cell % width);
  }
  return ms_is_reading(reader);
}

/* The last three codes change the left, right or middle button, so which are down is tracked. */
static MsEventKind evf_kind(int code, bool is_down[3]) {
  if (code > MS_BOTH_DOWN) {
    const int button = code - MS_BOTH_DOWN - 1;
    code = MS_LEFT_DOWN + 2 * button + is_down[button];
  }
  if (code >= MS_LEFT_DOWN && code <= MS_MIDDLE_UP)
    is_down[(code - MS_LEFT_DOWN) / 2] = (code - MS_LEFT_DOWN) % 2 == 0;
  if (code == MS_BOTH_DOWN) is_down[0] = is_down[1] = true;
  return (MsEventKind)code;
}

static bool take_old_evf_events(MsReader *reader) {
  enum { EVENT_SIZE = 8, END = 0, BARE_END = 255, CHECKSUM_SIZE = 32 };
  bool is_down[3] = {false};
  if (!ms_begin_events(reader, ms_bytes_left(reader) / EVENT_SIZE + 1)) return false;
  while (ms_is_reading(reader) && ms_work(reader->call, MS_COST_CELL)) {
    const int code = ms_take_unsigned(reader, 1);
    if (code == END || code == BARE_END) {
      reader->part = "checksum";
      ms_take_bytes(reader, code == END ? CHECKSUM_SIZE : 0);
      return true;
    }
    if (code > EVF_LAST_MOUSE_CODE) return ms_fail_event_code(reader, reader->at - 1, code);
    MsEvent event = {.kind = evf_kind(code, is_down), .time_ms = ms_take_unsigned(reader, 3)};
    event.x = ms_take_unsigned(reader, 2);
    event.y = ms_take_unsigned(reader, 2);
    ms_add_event(reader, event);
  }
  return false;
}

/* Takes an event that is not the mouse's, and returns the time that it adds. */
static int skip_evf_event(MsReader *reader, int code) {
  enum { RESTART = 81, LOST = 83, FAULT = 99, FIRST_LOOK = 100, LAST_LOOK = 121 };
  enum { NUMBER_METRIC = 200, TEXT_METRIC = 201, PAUSE = 255 };
  const uint8_t *at = reader->at - 1;
  const int ms = ms_take_unsigned(reader, code == PAUSE ? 2 : 1);
  if (code >= FIRST_LOOK && code <= LAST_LOOK) {
    ms_take_bytes(reader, 2);
  } else if (code == NUMBER_METRIC) {
    ms_take_bytes(reader, 2 + 8);
  } else if (code == TEXT_METRIC) {
    ms_take_bytes(reader, 2);
    ms_take_until(reader, 0);
  } else if (code != PAUSE && code != FAULT && (code < RESTART || code > LOST)) {
    ms_fail_event_code(reader, at, code);
  }
  return ms;
}

static bool take_new_evf_events(MsReader *reader) {
  enum { EVENT_SIZE = 6, END = 0 };
  bool is_down[3] = {false};
  MsEvent event = {MS_NO_EVENT, 0, 0, 0};
  skip_evf_strings(reader, ms_take_unsigned(reader, 2)); /* the names of the metrics */
  if (!ms_begin_events(reader, ms_bytes_left(reader) / EVENT_SIZE + 1)) return false;
  while (ms_is_reading(reader) && ms_work(reader->call, MS_COST_CELL)) {
    const int code = ms_take_unsigned(reader, 1);
    if (code == END) {
      reader->part = "checksum";
      ms_take_counted(reader, 2);
      return true;
    }
    if (code > EVF_LAST_MOUSE_CODE) {
      ms_step_event(reader, &event, skip_evf_event(reader, code), 0, 0);
      continue;
    }
    const int ms = ms_take_unsigned(reader, 1);
    const int right = ms_signed(ms_take_unsigned(reader, 2), 16);
    const int down = ms_signed(ms_take_unsigned(reader, 2), 16);
    event.kind = evf_kind(code, is_down);
    if (ms_step_event(reader, &event, ms, right, down)) ms_add_event(reader, event);
  }
  return false;
}

/* Programs give the bit for question marks opposite senses, so a game is played without them. */
MS_PRIVATE bool ms_read_evf(MsReader *reader) {
  enum { WON_BIT = 128, FAIR_BIT = 32, CONVERTED_BIT = 8 };
  const int version = ms_take_unsigned(reader, 1), summary = ms_take_unsigned(reader, 1);
  if (version >= 3) ms_take_bytes(reader, 1); /* the settings */
  const uint8_t *size_at = reader->at;
  const int height = ms_take_unsigned(reader, 1), width = ms_take_unsigned(reader, 1);
  const int mines = ms_take_unsigned(reader, 2);
  if (!ms_begin_layout(reader, size_at, height, width) || !ms_take_cell_size(reader) ||
      !ms_take_mode(reader, 2))
    return false;
  reader->replay->is_standard &= !(summary & WON_BIT) || summary & FAIR_BIT;
  ms_take_bytes(reader, 2); /* the 3BV */
  if (version == EVF_NEWEST) {
    take_new_evf_names(reader, summary & CONVERTED_BIT);
  } else {
    take_old_evf_names(reader, version);
  }
  return take_evf_mines(reader) && ms_check_mines(reader, size_at + 2, mines) &&
         (version == EVF_NEWEST ? take_new_evf_events : take_old_evf_events)(reader);
}
