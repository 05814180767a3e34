/* The fields that several formats have, and the errors that all report. */
#include "replay/reader.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/board.h"
#include "text/pieces.h"

MS_PRIVATE void ms_report_reading(const MsReader *reader, const void *at, const char *format, ...) {
  char problem[MS_MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(problem, sizeof problem, format, arguments);
  va_end(arguments);
  char name[8] = "";
  for (int i = 0; reader->replay->format[i]; i++)
    name[i] = ms_upper_case(reader->replay->format[i]);
  ms_report(reader->call, MS_INVALID, "this is a damaged %s replay, at byte %d: %s", name,
            (int)((const uint8_t *)at - reader->start), problem);
}

MS_PRIVATE bool ms_fail_cut_off(MsReader *reader) {
  reader->at = reader->end;
  return MS_FAIL_READING(reader, reader->end, "it is cut off in its %s", reader->part);
}

MS_PRIVATE MsText ms_take_until(MsReader *reader, char last) {
  const uint8_t *found = memchr(reader->at, last, ms_bytes_left(reader));
  const MsText bytes = ms_take_bytes(reader, (size_t)((found ? found : reader->end) - reader->at));
  ms_take_bytes(reader, 1);
  return bytes;
}

MS_PRIVATE bool ms_begin_layout(MsReader *reader, const void *at, int height, int width) {
  if (!ms_is_reading(reader)) return false;
  if (height < 1 || width < 1) return MS_FAIL_READING(reader, at, MS_EMPTY_BOARD);
  if (height > MS_MAX_CELLS / width) return MS_FAIL_READING(reader, at, MS_TOO_MANY_CELLS);
  const int size = ms_clean_size(height, width);
  if (!ms_check_result_size(reader->call, (size_t)size)) return false;
  char *layout = reader->layout = ms_allocate(reader->call, size, 1);
  if (!layout) return false;
  ms_fill_cells(layout, height, width, MS_CELL_SAFE);
  reader->replay->height = height;
  reader->replay->width = width;
  reader->replay->layout = (MsText){layout, (size_t)size};
  return true;
}

MS_PRIVATE bool ms_lay_mine(MsReader *reader, const void *at, int row, int col) {
  MsReplay *replay = reader->replay;
  if (row < 0 || row >= replay->height || col < 0 || col >= replay->width) {
    return MS_FAIL_READING(reader, at, MS_MINE_OUTSIDE, row, col, replay->height, replay->width);
  }
  char *cell = &reader->layout[row * (replay->width + 1) + col];
  if (*cell == MS_CELL_MINE) return MS_FAIL_READING(reader, at, MS_MINE_TWICE, row, col);
  *cell = MS_CELL_MINE;
  replay->mines++;
  return ms_is_reading(reader);
}

MS_PRIVATE bool ms_check_mines(const MsReader *reader, const void *at, int mines) {
  return mines == reader->replay->mines ||
         MS_FAIL_READING(reader, at, "it states %d mines, but its board has %d", mines,
                         reader->replay->mines);
}

MS_PRIVATE bool ms_take_board(MsReader *reader, int first) {
  reader->part = "board";
  const uint8_t *at = reader->at;
  const int width = ms_take_unsigned(reader, 1), height = ms_take_unsigned(reader, 1);
  int mines = ms_take_unsigned(reader, 2);
  if (!ms_begin_layout(reader, at, height, width)) return false;
  while (mines--) {
    at = reader->at;
    const int col = ms_take_unsigned(reader, 1), row = ms_take_unsigned(reader, 1);
    if (!ms_lay_mine(reader, at, row - first, col - first)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_take_cell_size(MsReader *reader) {
  const uint8_t *at = reader->at;
  reader->replay->cell_size = ms_take_unsigned(reader, 1);
  return reader->replay->cell_size > 0 || MS_FAIL_READING(reader, at, "a cell is 0 pixels wide");
}

/* Modes 1 to 10 change how the board is laid or what the player knows, not what a click does. */
MS_PRIVATE bool ms_take_mode(MsReader *reader, size_t size) {
  const int mode = ms_take_unsigned(reader, size);
  reader->replay->is_standard = mode == 0;
  return mode <= 10 || MS_FAIL_KIND(reader, "mode %d has other rules for its clicks", mode);
}

MS_PRIVATE bool ms_begin_events(MsReader *reader, size_t most) {
  reader->part = "events";
  reader->event_room = most < INT32_MAX ? (int)most : INT32_MAX;
  if (!ms_is_reading(reader)) return false;
  reader->replay->events = ms_allocate(reader->call, reader->event_room, sizeof(MsEvent));
  return reader->replay->events != NULL;
}

MS_PRIVATE bool ms_step_event(const MsReader *reader, MsEvent *event, int ms, int right, int down) {
  enum { FARTHEST = 1 << 30 }; /* which one step cannot take past INT32_MAX */
  event->time_ms += ms;
  event->x += right;
  event->y += down;
  return (event->time_ms < FARTHEST && ms_max(event->x, -event->x) < FARTHEST &&
          ms_max(event->y, -event->y) < FARTHEST) ||
         MS_FAIL_READING(reader, reader->at, "the time or the position has run out of range");
}

MS_PRIVATE bool ms_fail_event_code(const MsReader *reader, const void *at, int code) {
  return MS_FAIL_READING(reader, at, "%d is not the code of an event", code);
}
