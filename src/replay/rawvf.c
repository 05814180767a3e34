/*
 * RAWVF, the replay format in text:
 *
 *     Width: 2
 *     Height: 1
 *     Mines: 1
 *     Board:
 *     0*
 *     Events:
 *     0.00 lc 1 1 (8 8)
 *     0.05 lr 1 1 (8 8)
 */
#include "replay/reader.h"
#include "text/pieces.h"

/* Splits "Key: value". A line without a colon has no key. */
static MsText take_rawvf_key(MsText *line) {
  const char *start = line->bytes, *colon = memchr(start, ':', line->size);
  if (!colon) return (MsText){start, 0};
  *line = ms_trim(ms_span(colon + 1, ms_text_end(*line)));
  return ms_trim(ms_span(start, colon));
}

/* Going from colon to colon passes over a large board in one step, and a NUL ends the search. */
MS_PRIVATE MsSignature ms_rawvf_signature(MsText file) {
  bool has_width = false;
  ms_take_prefix(&file, MS_BYTE_ORDER_MARK);
  const char *at = file.bytes, *end = memchr(file.bytes, 0, file.size);
  if (!end) end = ms_text_end(file);
  for (const char *colon; (colon = memchr(at, ':', (size_t)(end - at)));) {
    const char *start = colon;
    while (start > at && !ms_is_in(start[-1], "\r\n")) start--;
    for (at = colon; at < end && !ms_is_in(*at, "\r\n");) at++;
    MsText value = ms_span(start, at);
    const MsText key = take_rawvf_key(&value);
    has_width |= ms_is_word(key, "WIDTH");
    if (has_width && ms_is_word(key, "BOARD") && value.size == 0) return MS_SURE_SIGNATURE;
  }
  return MS_NO_SIGNATURE;
}

static bool read_rawvf_number(const MsReader *reader, MsText text, int least, int *number) {
  MsText rest = text;
  *number = ms_take_number(&rest);
  return (*number >= least && rest.size == 0) ||
         MS_FAIL_READING(reader, text.bytes, "%s is not a whole number of at least %d",
                         ms_quote(text).text, least);
}

static bool is_switched_on(MsText value) {
  return ms_is_word(value, "ON") || ms_is_word(value, "TRUE") || ms_is_word(value, "1");
}

/* Whether a setting makes a click do something else than the machine knows. */
static bool changes_rawvf_rules(MsText key, MsText value) {
  static const char *const cheats[] = {"AUTOFLAG", "LAWNMOWER", "ELMARTECHNIQUE", "NONOMOUSE",
                                       "SUPERFLAG"};
  for (int i = 0; i < MS_LENGTH(cheats); i++) {
    if (ms_is_word(key, cheats[i])) return is_switched_on(value);
  }
  return ms_is_word(key, "LIVES") && ms_take_number(&value) > 1;
}

static bool read_rawvf_setting(MsReader *reader, MsText key, MsText value, int *mines) {
  MsReplay *replay = reader->replay;
  if (ms_is_word(key, "WIDTH")) return read_rawvf_number(reader, value, 1, &replay->width);
  if (ms_is_word(key, "HEIGHT")) return read_rawvf_number(reader, value, 1, &replay->height);
  if (ms_is_word(key, "MINES")) return read_rawvf_number(reader, value, 0, mines);
  if (ms_is_word(key, "SQUARESIZE")) return read_rawvf_number(reader, value, 1, &replay->cell_size);
  if (ms_is_word(key, "PROGRAM")) replay->program = value;
  if (ms_is_word(key, "PLAYER")) replay->player = value;
  if (ms_is_word(key, "TIMESTAMP")) replay->recorded_at = ms_written_date(value);
  if (ms_is_word(key, "MARKS") || ms_is_word(key, "QUESTIONMARKS"))
    replay->has_marks = is_switched_on(value);
  if (ms_is_word(key, "SUPERCLICK")) replay->left_click_chords = is_switched_on(value);
  if (ms_is_word(key, "MODE")) {
    replay->is_standard = value.size == 0 || ms_is_word(value, "CLASSIC") ||
                          ms_is_word(value, "STANDARD") || ms_is_word(value, "NORMAL");
  }
  return !changes_rawvf_rules(key, value) ||
         MS_FAIL_KIND(reader, "%s has other rules for its clicks", ms_quote(key).text);
}

static bool take_rawvf_board(MsReader *reader, MsText *rest, int mines) {
  const char *at = rest->bytes;
  const int height = reader->replay->height, width = reader->replay->width;
  reader->part = "board";
  if (height == 0)
    return MS_FAIL_READING(reader, at, "Width and Height must come before the board");
  if ((uint64_t)height * (uint64_t)width > rest->size) return ms_fail_cut_off(reader);
  if (!ms_begin_layout(reader, at, height, width)) return false;
  MsText line;
  for (int row = 0; row < height; row++) {
    if (!ms_take_content(reader->call, rest, &line)) return ms_fail_cut_off(reader);
    if (line.size != (size_t)width || ms_has_byte(line, ':'))
      return MS_FAIL_READING(reader, line.bytes, "row %d does not have %d cells", row, width);
    for (int col = 0; col < width; col++) {
      if (line.bytes[col] == '*') ms_lay_mine(reader, line.bytes, row, col);
    }
  }
  /* Some programs leave out the line "Events:", so it is passed over like any other. */
  MsText below = *rest;
  if (ms_take_content(reader->call, &below, &line) && line.size == (size_t)width &&
      ms_has_only(line, "0*"))
    return MS_FAIL_READING(reader, line.bytes, "the board has more than %d rows", height);
  return mines < 0 || ms_check_mines(reader, at, mines);
}

/* Takes decimal seconds, to the nearest millisecond. False if there are none. */
static bool take_rawvf_time(MsText *line, int64_t *ms) {
  const bool is_negative = ms_take_prefix(line, "-");
  const int seconds = ms_take_number(line);
  int64_t tenths_of_ms = (int64_t)ms_max(seconds, 0) * 10000;
  const bool has_fraction = ms_take_prefix(line, ".") || ms_take_prefix(line, ",");
  const char *digit = line->bytes;
  if (ms_take_number(line) < 0 && seconds < 0) return false;
  for (int worth = 1000; has_fraction && worth > 0 && digit < line->bytes; worth /= 10)
    tenths_of_ms += worth * (*digit++ - '0');
  *ms = (tenths_of_ms + 5) / 10 * (is_negative ? -1 : 1);
  return true;
}

static MsEventKind take_rawvf_kind(MsText *line) {
  static const char names[][3] = {"",   "MV", "LC", "LR", "RC", "RR",
                                  "MC", "MR", "PF", "CC", "SC", "MT"};
  *line = ms_trim(*line);
  if (line->size < 2 || (line->size > 2 && ms_is_alphanumeric(line->bytes[2]))) return MS_NO_EVENT;
  MsEventKind kind = MS_SWITCH_MARKS;
  while (kind != MS_NO_EVENT && !ms_is_word((MsText){line->bytes, 2}, names[kind])) kind--;
  return kind;
}

static bool take_rawvf_pixels(MsText *line, int *pixels) {
  *line = ms_trim(*line);
  const bool is_negative = ms_take_prefix(line, "-");
  const int distance = ms_take_number(line);
  *pixels = is_negative ? -distance : distance;
  return distance >= 0 && distance < INT32_MAX;
}

static bool read_rawvf_position(MsText line, MsEvent *event) {
  const char *bracket = memchr(line.bytes, '(', line.size);
  if (!bracket) return false;
  line = ms_span(bracket + 1, ms_text_end(line));
  if (!take_rawvf_pixels(&line, &event->x) || !take_rawvf_pixels(&line, &event->y)) return false;
  line = ms_trim(line);
  return ms_take_prefix(&line, ")");
}

static bool read_rawvf_events(MsReader *reader, MsText rest) {
  enum { SHORTEST_LINE = sizeof "0mt" };
  if (!ms_begin_events(reader, rest.size / SHORTEST_LINE + 1)) return false;
  for (MsText line; ms_take_content(reader->call, &rest, &line);) {
    const char *at = line.bytes;
    int64_t ms;
    if (!take_rawvf_time(&line, &ms)) continue;
    MsEvent event = {take_rawvf_kind(&line), (int)ms, -1, -1};
    if (event.kind == MS_NO_EVENT) continue;
    if (event.time_ms != ms) return MS_FAIL_READING(reader, at, "the time is out of range");
    if (event.kind != MS_SWITCH_MARKS && !read_rawvf_position(line, &event))
      return MS_FAIL_READING(reader, at, "the event has no position such as (24 8)");
    ms_add_event(reader, event);
  }
  return true;
}

MS_PRIVATE bool ms_read_rawvf(MsReader *reader) {
  MsText rest = ms_take_bytes(reader, ms_bytes_left(reader));
  ms_take_prefix(&rest, MS_BYTE_ORDER_MARK);
  int mines = -1;
  for (MsText value; ms_take_content(reader->call, &rest, &value);) {
    const MsText key = take_rawvf_key(&value);
    if (ms_is_word(key, "BOARD") && value.size == 0 && reader->replay->width > 0)
      return take_rawvf_board(reader, &rest, mines) && read_rawvf_events(reader, rest);
    if (!read_rawvf_setting(reader, key, value, &mines)) return false;
  }
  return ms_fail_cut_off(reader);
}
