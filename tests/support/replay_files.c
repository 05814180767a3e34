#include "support/replay_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNIX_TIME 1709251198LL

/* Up to 8 bytes of a number, the high one first. */
static void put(File *file, int size, long long value) {
  if (file->size + 8 > file->room) {
    unsigned char *bytes = must_allocate(file->room = 2 * file->room + 64);
    if (file->size) memcpy(bytes, file->bytes, file->size);
    free(file->bytes);
    file->bytes = bytes;
  }
  while (size--) file->bytes[file->size++] = (unsigned char)((unsigned long long)value >> 8 * size);
}

static void put_text(File *file, const char *text) {
  while (*text) put(file, 1, *text++);
}

static void put_made(File *file, char *text) {
  put_text(file, text);
  free(text);
}

static void put_filler(File *file, int count, int byte) {
  while (count--) put(file, 1, byte);
}

static void put_counted(File *file, const char *text) {
  put(file, 1, (long long)strlen(text));
  put_text(file, text);
}

/* Strings that each end in a NUL, given with a bar after each. */
static void put_strings(File *file, const char *strings) {
  for (; *strings; strings++) put(file, 1, *strings == '|' ? 0 : *strings);
}

static int mines_of(const Recording *game) {
  return reference_statistics(game->layout).mines;
}

static void put_mines(File *file, const Recording *game, int first, bool row_is_first) {
  for (int col = 0; col < game->layout.width; col++) {
    for (int row = 0; row < game->layout.height; row++) {
      if (CELL(game->layout, row, col) != 'M') continue;
      put(file, 1, first + (row_is_first ? row : col));
      put(file, 1, first + (row_is_first ? col : row));
    }
  }
}

static void put_board(File *file, const Recording *game, int first) {
  put(file, 1, game->layout.width);
  put(file, 1, game->layout.height);
  put(file, 2, mines_of(game));
  put_mines(file, game, first, false);
}

/* From 1 for mv to 7 for mr. */
static int code_of(Mouse event) {
  static const char kinds[] = "mv lc lr rc rr mc mr";
  return (int)(strstr(kinds, event.kind) - kinds) / 3 + 1;
}

static void write_avf(File *file, const Recording *game, int version) {
  static const int codes[2][8] = {{0, 1, 3, 21, 9, 145, 33, 193}, {0, 1, 3, 5, 9, 17, 33, 65}};
  const int height = game->layout.height, width = game->layout.width, mines = mines_of(game);
  int level = 3;
  if (height == 8 && width == 8 && mines == 10) level = 0;
  if (height == 16 && width == 16 && mines == 40) level = 1;
  if (height == 16 && width == 30 && mines == 99) level = 2;
  put(file, 6, (long long)version << 40 | 0x1102030400 | (level + 3));
  if (level == 3) put(file, 4, (long long)(width - 1) << 24 | (height - 1) << 16 | mines);
  put_mines(file, game, 1, true);
  put_made(file, format("\5[\7%c8[%d|", game->has_marks ? 17 : 127, level));
  if (level == 3) put_made(file, format("W%dH%dM%d|", width, height, mines));
  put_text(file, "29.2.2024.23:59:58:1107|1.00:00:09:3332|HS|B1T1,00]\7\7\7\7\7");
  for (int i = 0; i < game->count; i++) {
    const Mouse event = game->events[i];
    const int seconds = event.time_ms / 1000 + 1;
    const int bytes[] = {codes[version > 46][code_of(event)], event.x >> 8, seconds,      event.x,
                         event.time_ms % 1000 / 10,           event.y >> 8, seconds >> 8, event.y};
    for (int k = 0; k < 8; k++) put(file, 1, bytes[k]);
  }
  put(file, 8, 1LL << 56);
  put_text(file, "cs cs=\r\n\r3456789abcdef\r");
  if (version > 46) put_text(file, "RealTime: 1.00\rSkin: 3.1\r");
  put_text(file, REPLAY_PLAYER "\rMinesweeper Arbiter 0.52. Copyright \xa9 2005");
}

static void put_rmv_events(File *file, const Recording *game, int version) {
  for (int i = 1; i < game->count; i++) {
    const Mouse event = game->events[i], last = game->events[i - 1];
    const int right = event.x - last.x, down = event.y - last.y;
    if (version == 2 && i > 1 && code_of(event) == 1 && abs(right) < 8 && abs(down) < 8) {
      put(file, 3,
          28 << 16 | (event.time_ms - last.time_ms) << 8 | (right & 15) << 4 | (down & 15));
      continue;
    }
    put(file, 5, (long long)code_of(event) << 32 | (long long)event.time_ms << 8);
    put(file, 2, event.x + (version == 1 ? 12 : 0));
    put(file, 2, event.y + (version == 1 ? 56 : 0));
    if (i % 5 == 0) put(file, 3, (i % 2 ? 9 + i % 6 : 18 + i % 10) << 16); /* a cell's look */
    if (i % 7 == 0 && version == 1) put(file, 5, 0x0102);
  }
  put(file, 4, (long long)(15 + game->count % 3) << 24);
}

static void write_rmv(File *file, const Recording *game, int version) {
  File sections[9] = {{0}};
  put_text(sections + 0, "\nLEVEL:Custom#3BV:0#\n");
  put_text(sections + 1, "Vienna Minesweeper 5 Copyright (C) 2008");
  put(sections + 2, 2, 2);
  put_counted(sections + 2, REPLAY_PLAYER);
  put_counted(sections + 2, "a nickname");
  put(sections + 3, 4, UNIX_TIME);
  put_board(sections + 3, game, 0);
  if (version == 2) put(sections + 4, 2, 0);
  put(sections + 5, 4, game->has_marks << 24 | 3);
  if (version == 2) put(sections + 5, 4, game->cell_size << 8 | 7);
  put(sections + 6, 6, 0x000101410142);
  put_rmv_events(sections + 7, game, version);
  put_filler(sections + 8, 18, 0xff);
  const int absent = version == 1 ? 6 : 0;
  size_t size = 28;
  for (int i = 0; i < 9; i++) size += i == absent ? 0 : sections[i].size;
  put_text(file, "*rmv");
  put(file, 2, version);
  if (version == 2) put(file, 2, 0x0105);
  put(file, 4, (long long)size);
  for (int i = 0; i < 9; i++)
    put(file, i == absent ? 0 : 2 + 2 * (i == 7), (long long)sections[i].size);
  for (int i = 0; i < 9; i++) {
    for (size_t k = 0; i != absent && k < sections[i].size; k++) put(file, 1, sections[i].bytes[k]);
    free(sections[i].bytes);
  }
}

static void put_evf_events(File *file, const Recording *game, int version) {
  Mouse last = {"mv", 0, 0, 0};
  for (int i = 0; i < game->count; last = game->events[i++]) {
    const Mouse event = game->events[i];
    int code = code_of(event), ms = event.time_ms - last.time_ms;
    if (code > 1 && i % 3 == 2) code = 9 + code / 2; /* the button, without which way it goes */
    if (version < 4) {
      put(file, 4, code << 24 | event.time_ms);
      put(file, 4, event.x << 16 | event.y);
      continue;
    }
    const int other = ms > 0 ? i % 8 : -1; /* something else takes up the time */
    if (other == 0) put(file, 3, 255 << 16 | ms);
    if (other == 1) put(file, 2, (i % 3 ? 99 : 82) << 8 | ms);
    if (other == 2) put(file, 4, (long long)(100 + i % 22) << 24 | ms << 16);
    if (other == 3) put(file, 4, 200LL << 24 | ms << 16), put(file, 8, 0);
    if (other == 4) put(file, 4, 201LL << 24 | ms << 16), put_strings(file, "text|");
    put(file, 2, code << 8 | (other > 4 ? ms : 0));
    put(file, 2, event.x - last.x);
    put(file, 2, event.y - last.y);
  }
  put(file, 1, version == 1 ? 255 : 0);
  if (version == 4) put(file, 2, 32);
  if (version != 1) put_filler(file, 32, 7);
}

static void write_evf(File *file, const Recording *game, int version) {
  const Grid layout = game->layout;
  const bool is_converted = game->count % 2;
  put(file, 2, version << 8 | (is_converted ? 8 : 0));
  if (version >= 3) put(file, 1, 128);
  put(file, 4, layout.height << 24 | layout.width << 16 | mines_of(game));
  put(file, 5, (long long)game->cell_size << 32 | 1);
  if (version < 4) {
    put(file, 3, 1);
    put_strings(file, "Meta|" REPLAY_PLAYER "|a contest||1709251198999999|1709251209000000|CN|");
    if (version >= 2) put_strings(file, "a device|");
  } else {
    put(file, 6, 0x434e);
    put(file, 8, UNIX_TIME * 1000000 + 999999);
    put(file, 8, 0);
    put_strings(file, is_converted ? "Meta|a converter|gbk|" : "Meta|");
    put_strings(file, REPLAY_PLAYER "|a contest||");
    put(file, 5, 3 << 24 | 0x410042);
  }
  for (int cell = 0; cell < layout.height * layout.width; cell++) {
    if (cell % 8 == 0) put(file, 1, 0);
    if (CELL(layout, cell / layout.width, cell % layout.width) == 'M')
      file->bytes[file->size - 1] |= 128 >> cell % 8;
  }
  if (version == 4) put(file, 2, 2), put_strings(file, "a metric|another|");
  put_evf_events(file, game, version);
}

const MvfKey MVF_KEYS[MVF_KEY_COUNT] = {
    {0, "380567696129367697868270826879547629329264647766"},
    {777, "047280992079343579936494029993176475046576206150"},
    {31415, "747179267523287096976078988827099789009420433537"},
    {65535, "281429393454003663518867953761496137582778949400"}};

/* The buttons that are down after an event, given the bit of the left and of the right. */
static int buttons_after(int buttons, Mouse event, int left, int right) {
  const int bits[] = {0, left, right, 2}, bit = bits[code_of(event) / 2];
  return event.kind[1] == 'c' ? buttons | bit : buttons & ~bit;
}

static void write_mvf(File *file, const Recording *game, int version) {
  const bool is_0_97 = version == '5' || version == '8';
  const int size = is_0_97 ? 5 : 6;
  const MvfKey key = MVF_KEYS[random_below(MVF_KEY_COUNT)];
  put_made(file, format("\x11Minesweeper Clone\t2004-200%c", version));
  put_filler(file, (is_0_97 ? 74 : 71) - 28, '.');
  put(file, 7, 0x021d07e8173b3a);
  put(file, 2, 0x0401);
  put_filler(file, is_0_97 ? 13 : 3, 1);
  put(file, 1, game->has_marks);
  put_board(file, game, 1);
  put_counted(file, REPLAY_PLAYER);
  put(file, 5, (long long)key.number << 24 | game->count);
  for (int i = 0, buttons = 0; i < game->count; i++) {
    const Mouse event = game->events[i];
    const long long time = event.time_ms, x = event.x, y = event.y;
    buttons = buttons_after(buttons, event, 4, 1);
    const long long plain =
        is_0_97 ? buttons | y << 3 | x << 12 | time % 1000 / 10 << 21 | time / 1000 << 28
                : buttons | (y + 32) << 3 | (x + 32) << 14 | time << 25;
    put(file, size, 0);
    for (int j = 0; j < 8 * size; j++) {
      int rank = 0;
      for (int k = 0; k < 8 * size; k++) rank += key.digits[k] < key.digits[j] + (k < j);
      file->bytes[file->size - size + j / 8] |= (plain >> rank & 1) << j % 8;
    }
  }
}

/* The version is how far from the end the time lies. A last release is left out. */
static void write_old_mvf(File *file, const Recording *game, int version) {
  const Mouse last = game->events[game->count - 1];
  put_board(file, game, 0);
  put(file, 2, game->has_marks << 8);
  for (int i = 0, buttons = 0; i < game->count; i++) {
    const Mouse event = game->events[i];
    buttons = buttons_after(buttons, event, 1, 4);
    if (i == game->count - 1 && buttons == 0 && last.kind[1] == 'r') break;
    put(file, 3, event.time_ms / 1000 << 16 | event.time_ms % 1000 / 10 << 8 | buttons);
    put(file, 5, (long long)event.x << 24 | event.y << 8);
  }
  put(file, 8, game->count % 2 ? -1 : 0); /* a sample whose time is too late, or falls */
  put(file, 3, last.time_ms / 1000 << 8 | last.time_ms % 1000 / 10);
  if (version > 13) put_made(file, format("%-100s", REPLAY_PLAYER));
  put_filler(file, version == 125 ? 22 : 10, version == 125 ? 0 : '7');
}

/* Version 5 has cells and CRLF. Version 3 has other lines among the events, and no "Events:". */
static void write_rawvf(File *file, const Recording *game, int version) {
  const char *end = version == 5 ? "\r\n" : "\n";
  char *header =
      format("Program: Sweeper\nPlayer: " REPLAY_PLAYER "\nTimestamp: %s\nwidth: %d\nHEIGHT: %d\n"
             "Mines: %d\nSquareSize: %d\nMode: Classic\n%s: %s\nBoard:\n%s\n%s\n",
             version == 5 ? "29.2.2024.23:59:58:1107" : "2024-02-29T23:59:58", game->layout.width,
             game->layout.height, mines_of(game), game->cell_size,
             version == 5 ? "Marks" : "QuestionMarks", game->has_marks ? "On" : "off",
             game->layout.text, version == 5 ? "Events:" : "0.000 start");
  const char *rows = strstr(header, "Board:") + 7, *rows_end = rows + strlen(game->layout.text);
  for (const char *at = header; *at; at++) {
    if (*at == '\n') {
      put_text(file, end);
    } else {
      put(file, 1, at < rows || at > rows_end ? *at : "0*"[*at == 'M']);
    }
  }
  free(header);
  for (int i = 0; i < game->count; i++) {
    const Mouse event = game->events[i];
    put_made(file, format("%.*f %s ", version == 5 ? 2 : 3, event.time_ms / 1000.0, event.kind));
    if (version == 5) put_made(file, format("%d %d ", event.x / 16 + 1, event.y / 16 + 1));
    put_made(file, format("(%d %d)%s%s", event.x, event.y, i % 2 ? " (l)" : "", end));
    if (version == 3 && i % 4 == 0) put_text(file, "number3 4 2\n");
  }
}

#define FULL .has_marks = true, .has_date = true, .has_player = true
#define EVF .has_cell_size = true, .has_date = true, .has_player = true
#define OLD_MVF .has_marks = true, .needs_level = true, .lacks_end_mark = true

const Dialect *dialect(int index) {
  static const Dialect dialects[] = {
      {"AVF 0.52", "avf", "Minesweeper Arbiter 0.52", write_avf, 52, FULL},
      {"AVF 0.46", "avf", "Minesweeper Arbiter 0.52", write_avf, 46, FULL},
      {"RMV 1", "rmv", "Vienna Minesweeper 5", write_rmv, 1, FULL},
      {"RMV 2", "rmv", "Vienna Minesweeper 5", write_rmv, 2, FULL, .has_cell_size = true},
      {"EVF 0", "evf", "Meta", write_evf, 0, EVF},
      {"EVF 1", "evf", "Meta", write_evf, 1, EVF},
      {"EVF 2", "evf", "Meta", write_evf, 2, EVF},
      {"EVF 3", "evf", "Meta", write_evf, 3, EVF},
      {"EVF 4", "evf", "Meta", write_evf, 4, EVF},
      {"MVF 0.97", "mvf", "Minesweeper Clone 0.97", write_mvf, '5', FULL},
      {"MVF 0.97, Funny Mode", "mvf", "Minesweeper Clone 0.97", write_mvf, '8', FULL},
      {"MVF 2006", "mvf", "Minesweeper Clone 2006", write_mvf, '6', FULL},
      {"MVF 2007", "mvf", "Minesweeper Clone 2007", write_mvf, '7', FULL},
      {"old MVF", "mvf", "Minesweeper Clone", write_old_mvf, 125, OLD_MVF, .has_player = true},
      {"older MVF", "mvf", "Minesweeper Clone", write_old_mvf, 113, OLD_MVF, .has_player = true},
      {"nameless MVF", "mvf", "Minesweeper Clone", write_old_mvf, 13, OLD_MVF},
      {"RAWVF 3", "rawvf", "Sweeper", write_rawvf, 3, FULL, .has_cell_size = true,
       .lacks_end_mark = true},
      {"RAWVF 5", "rawvf", "Sweeper", write_rawvf, 5, FULL, .lacks_end_mark = true}};
  return index < (int)(sizeof dialects / sizeof *dialects) ? &dialects[index] : NULL;
}

File write_replay(const Dialect *dialect, const Recording *game) {
  File file = {0};
  dialect->write(&file, game, dialect->version);
  return file;
}

Recording record_for(const Dialect *dialect, Ending ending) {
  const int height = 4 + random_below(6), width = 4 + random_below(6);
  const Grid layout = dialect->needs_level || random_below(4) == 0
                          ? grid_random(8, 8, 10)
                          : grid_random(height, width, 1 + height * width / 7);
  const int cell_size = dialect->has_cell_size ? 12 + random_below(20) : 16;
  return record_game(layout, (Habits){ending, cell_size, dialect->has_marks && random_below(2),
                                      1 + random_below(3)});
}
