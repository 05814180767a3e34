/*
 * RMV, the replays of Vienna Minesweeper, in versions 1 and 2. The header gives the length of each
 * section, and the sections follow in the same order.
 */
#include "replay/reader.h"
#include "text/pieces.h"

typedef enum RmvSection {
  RMV_RESULT, /* version 1 only */
  RMV_PROGRAM,
  RMV_PLAYER,
  RMV_BOARD,
  RMV_FLAGS,
  RMV_PROPERTIES,
  RMV_EXTENSIONS, /* version 2 only */
  RMV_EVENTS,
  RMV_CHECKSUM,
  RMV_SECTIONS
} RmvSection;

static const char *const rmv_section_names[RMV_SECTIONS] = {
    "result",     "program",    "player", "board",   "early flags",
    "properties", "extensions", "events", "checksum"};

typedef struct RmvFile {
  int version;
  MsText sections[RMV_SECTIONS];
} RmvFile;

MS_PRIVATE MsSignature ms_rmv_signature(MsText file) {
  return ms_take_prefix(&file, "*rmv") ? MS_SURE_SIGNATURE : MS_NO_SIGNATURE;
}

static bool take_rmv_sections(MsReader *reader, RmvFile *file) {
  ms_take_bytes(reader, 4);
  const int version = file->version = ms_take_unsigned(reader, 2);
  if (version != 1 && version != 2)
    return MS_FAIL_KIND(reader, "version %d of RMV is not known (1 and 2 are)", version);
  if (version == 2) ms_take_bytes(reader, 2); /* the program's number and version */
  const uint64_t file_size = ms_take_wide(reader, 4);
  size_t sizes[RMV_SECTIONS] = {0};
  for (int i = 0; i < RMV_SECTIONS; i++) {
    if (i != (version == 1 ? RMV_EXTENSIONS : RMV_RESULT))
      sizes[i] = (size_t)ms_take_wide(reader, i == RMV_EVENTS ? 4 : 2);
  }
  for (int i = 0; i < RMV_SECTIONS; i++) {
    reader->part = rmv_section_names[i];
    file->sections[i] = ms_take_bytes(reader, sizes[i]);
  }
  /* Version 2 states two bytes too few, so only too many are an error. */
  if (file_size > (size_t)(reader->end - reader->start)) return ms_fail_cut_off(reader);
  return ms_is_reading(reader);
}

/* From here on the reader sees that section alone. */
static void enter_rmv_section(MsReader *reader, const RmvFile *file, RmvSection section) {
  reader->part = rmv_section_names[section];
  reader->at = (const uint8_t *)file->sections[section].bytes;
  reader->end = reader->at + file->sections[section].size;
}

static bool take_rmv_properties(MsReader *reader, int version) {
  reader->replay->has_marks = ms_take_unsigned(reader, 1) != 0;
  ms_take_bytes(reader, 1); /* whether no flag was used */
  if (!ms_take_mode(reader, 1)) return false;
  if (version == 1) return true;
  ms_take_bytes(reader, 3); /* the level and the 3BV */
  return ms_take_cell_size(reader);
}

static void take_rmv_flags(MsReader *reader) {
  const int size = reader->replay->cell_size;
  for (int count = ms_bytes_left(reader) ? ms_take_unsigned(reader, 2) : 0; count > 0; count--) {
    const int col = ms_take_unsigned(reader, 1), row = ms_take_unsigned(reader, 1);
    if (!ms_is_reading(reader)) return;
    ms_add_event(reader, (MsEvent){MS_EARLY_FLAG, 0, col * size + size / 2, row * size + size / 2});
  }
}

static MsEvent take_rmv_mouse(MsReader *reader, int version, MsEventKind kind) {
  enum { WINDOW_LEFT = 12, WINDOW_TOP = 56 }; /* version 1 counts from the window's corner */
  MsEvent event = {.kind = kind, .time_ms = ms_take_unsigned(reader, 3)};
  ms_take_bytes(reader, 1);
  event.x = ms_signed(ms_take_unsigned(reader, 2), 16) - (version == 1 ? WINDOW_LEFT : 0);
  event.y = ms_signed(ms_take_unsigned(reader, 2), 16) - (version == 1 ? WINDOW_TOP : 0);
  return event;
}

static bool take_rmv_events(MsReader *reader, int version) {
  enum { FIRST_LOOK = 9, FIRST_END = 15, LAST_END = 17, LAST_LOOK = 27, SHORT_MOVE = 28 };
  MsEvent event = {MS_NO_EVENT, 0, 0, 0};
  while (ms_is_reading(reader) && ms_work(reader->call, MS_COST_CELL)) {
    const uint8_t *at = reader->at;
    const int code = ms_take_unsigned(reader, 1);
    const bool is_first = event.kind == MS_NO_EVENT;
    if (code >= MS_MOUSE_MOVE && code <= MS_MIDDLE_UP) {
      event = take_rmv_mouse(reader, version, (MsEventKind)code);
    } else if (code == SHORT_MOVE && version == 2) {
      const int ms = ms_take_unsigned(reader, 1), step = ms_take_unsigned(reader, 1);
      event.kind = MS_MOUSE_MOVE;
      ms_step_event(reader, &event, ms, ms_signed(step >> 4, 4), ms_signed(step & 15, 4));
    } else if (code >= FIRST_END && code <= LAST_END) {
      return ms_take_bytes(reader, 3).size > 0;
    } else if ((code >= FIRST_LOOK && code <= LAST_LOOK) || (code == 0 && version == 1)) {
      ms_take_bytes(reader, code ? 2 : 4);
      continue;
    } else {
      return ms_fail_event_code(reader, at, code);
    }
    /* The recording starts with the button already down. */
    if (is_first) ms_add_event(reader, (MsEvent){MS_LEFT_DOWN, event.time_ms, event.x, event.y});
    ms_add_event(reader, event);
  }
  return false;
}

MS_PRIVATE bool ms_read_rmv(MsReader *reader) {
  MsReplay *replay = reader->replay;
  RmvFile file;
  if (!take_rmv_sections(reader, &file)) return false;
  replay->program = file.sections[RMV_PROGRAM];
  enter_rmv_section(reader, &file, RMV_PLAYER);
  if (ms_take_unsigned(reader, 2) > 0) replay->player = ms_take_counted(reader, 1);
  enter_rmv_section(reader, &file, RMV_BOARD);
  replay->recorded_at = ms_unix_date(ms_take_wide(reader, 4));
  if (!ms_take_board(reader, 0)) return false;
  enter_rmv_section(reader, &file, RMV_PROPERTIES);
  /* A flag takes 2 bytes and an event 3 or more. The first press and a cut-off event are extra. */
  const size_t most = file.sections[RMV_FLAGS].size / 2 + file.sections[RMV_EVENTS].size / 3 + 2;
  if (!take_rmv_properties(reader, file.version) || !ms_begin_events(reader, most)) return false;
  enter_rmv_section(reader, &file, RMV_FLAGS);
  take_rmv_flags(reader);
  enter_rmv_section(reader, &file, RMV_EVENTS);
  return take_rmv_events(reader, file.version);
}
