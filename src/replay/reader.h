/*
 * What the readers of replays share: a place in the file, and the replay that they fill.
 *
 * Taking more than is left reports an error and gives zeros, and only the first error is kept. So a
 * reader may take a run of fields and ask ms_is_reading() once, but every loop must ask.
 */
#ifndef MS_READER_H
#define MS_READER_H

#include "replay/replay.h"

typedef struct MsReader {
  MsCall *call;
  MsReplay *replay;
  const uint8_t *start, *at, *end;
  const char *part; /* of the file, for messages */
  char *layout;
  int event_room;
} MsReader;

/* Reports bad input with the format and the offset of a byte. The macro is false. */
MS_PRIVATE void ms_report_reading(const MsReader *reader, const void *at, const char *format, ...)
    MS_PRINTF(3);
#define MS_FAIL_READING(reader, at, ...) (ms_report_reading(reader, at, __VA_ARGS__), false)

/* The same for a replay that may be sound, but is of a kind that we do not play. */
#define MS_FAIL_KIND(reader, ...)                                                                  \
  MS_FAIL((reader)->call, "this kind of replay is not read: " __VA_ARGS__)

/* Reports that the current part is cut off, and is false. */
MS_PRIVATE bool ms_fail_cut_off(MsReader *reader);

MS_INLINE bool ms_is_reading(const MsReader *reader) {
  return reader->call->error == MS_OK;
}

MS_INLINE size_t ms_bytes_left(const MsReader *reader) {
  return (size_t)(reader->end - reader->at);
}

MS_INLINE MsText ms_take_bytes(MsReader *reader, size_t size) {
  const MsText bytes = {(const char *)reader->at,
                        size <= ms_bytes_left(reader) || ms_fail_cut_off(reader) ? size : 0};
  reader->at += bytes.size;
  return bytes;
}

/* An integer of 1 to 8 bytes, the high one first. */
MS_INLINE uint64_t ms_take_wide(MsReader *reader, size_t size) {
  if (size > ms_bytes_left(reader)) return ms_fail_cut_off(reader);
  uint64_t value = 0;
  while (size--) value = value << 8 | *reader->at++;
  return value;
}

/* The same for up to 3 bytes. */
MS_INLINE int ms_take_unsigned(MsReader *reader, size_t size) {
  MS_ASSERT(size <= 3);
  return (int)ms_take_wide(reader, size);
}

/* The value of some bits in two's complement. */
MS_INLINE int ms_signed(int value, int bits) {
  return value - (value >> (bits - 1) << bits);
}

/* Bytes after a count of them, which itself has count_size bytes. */
MS_INLINE MsText ms_take_counted(MsReader *reader, size_t count_size) {
  return ms_take_bytes(reader, (size_t)ms_take_unsigned(reader, count_size));
}

/* The bytes before the next of this value, which is taken too. */
MS_PRIVATE MsText ms_take_until(MsReader *reader, char last);

/* Makes a layout without mines. The file says at this byte what size it has. */
MS_PRIVATE bool ms_begin_layout(MsReader *reader, const void *at, int height, int width);

MS_PRIVATE bool ms_lay_mine(MsReader *reader, const void *at, int row, int col);

/* Fails unless as many mines are laid as the file says at this byte. */
MS_PRIVATE bool ms_check_mines(const MsReader *reader, const void *at, int mines);

/* Takes a width, a height, a count, and each mine's column and row, numbered from first. */
MS_PRIVATE bool ms_take_board(MsReader *reader, int first);

MS_PRIVATE bool ms_take_cell_size(MsReader *reader);

/* Takes the number that RMV and EVF give to the rules of a game. */
MS_PRIVATE bool ms_take_mode(MsReader *reader, size_t size);

/* Makes room for events. The count comes from the bytes that are there, never from a claim. */
MS_PRIVATE bool ms_begin_events(MsReader *reader, size_t most);

MS_INLINE void ms_add_event(MsReader *reader, MsEvent event) {
  MS_ASSERT(reader->replay->event_count < reader->event_room);
  reader->replay->events[reader->replay->event_count++] = event;
}

/* Adds steps to an event's time and position, unless that would pass what an int holds. */
MS_PRIVATE bool ms_step_event(const MsReader *reader, MsEvent *event, int ms, int right, int down);

MS_PRIVATE bool ms_fail_event_code(const MsReader *reader, const void *at, int code);

/* date.c: each gives an empty date for what is none. */

MS_PRIVATE MsDate ms_date(int year, int month, int day, int hour, int minute, int second);
MS_PRIVATE MsDate ms_unix_date(uint64_t seconds);

/* From a Unix time whose unit is not known. */
MS_PRIVATE MsDate ms_counted_date(uint64_t count);

/* From day.month.year or year-month-day and a time, or from such a count. */
MS_PRIVATE MsDate ms_written_date(MsText text);

/* The readers, each in its own file. */

MS_PRIVATE MsSignature ms_avf_signature(MsText file);
MS_PRIVATE MsSignature ms_evf_signature(MsText file);
MS_PRIVATE MsSignature ms_mvf_signature(MsText file);
MS_PRIVATE MsSignature ms_rawvf_signature(MsText file);
MS_PRIVATE MsSignature ms_rmv_signature(MsText file);
MS_PRIVATE bool ms_read_avf(MsReader *reader);
MS_PRIVATE bool ms_read_evf(MsReader *reader);
MS_PRIVATE bool ms_read_mvf(MsReader *reader);
MS_PRIVATE bool ms_read_rawvf(MsReader *reader);
MS_PRIVATE bool ms_read_rmv(MsReader *reader);

/* The digits by which MVF shuffles the bits of its samples. */
typedef struct MsKeyDigits {
  char digits[48 + 1];
} MsKeyDigits;

MS_PRIVATE MsKeyDigits ms_mvf_key_digits(int key);

#endif
