#include "support/mouse.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_playing(const Recording *game) {
  return strcmp(reference_status(game->board), "playing") == 0;
}

static bool is_open(char cell) {
  return !strchr("EMFW", cell);
}

static void click_right(Recording *game, int row, int col) {
  char *note = &CELL(game->notes, row, col), *credited = &CELL(game->credited, row, col);
  const char cell = CELL(game->board, row, col);
  if (*note == '?') {
    *note = ' ';
    return;
  }
  if (game->has_marks && strchr("FW", cell)) *note = '?';
  if (cell == 'M' && *credited == ' ') game->effective++;
  *credited = 'x';
  reference_flag(game->board, row, col);
  game->changes++;
}

static void click_left(Recording *game, Mouse event, int row, int col) {
  if (reference_click(game->board, row, col, NULL) == 0) return;
  game->changes++;
  game->effective += CELL(game->board, row, col) != 'X';
  if (game->started) return;
  game->started = true;
  game->start_ms = event.time_ms;
  game->start_row = row;
  game->start_col = col;
  game->last_on_board = event;
}

static void chord(Recording *game, int row, int col) {
  char *before = format("%s", game->board.text);
  reference_chord(game->board, row, col);
  const bool opened = strcmp(before, game->board.text) != 0;
  game->chords++;
  game->changes += opened;
  game->effective += opened;
  free(before);
}

static void play_buttons(Recording *game, Mouse event, bool on_board, int row, int col) {
  const char button = event.kind[0];
  const bool both = game->left_down && game->right_down;
  if (event.kind[1] == 'c') {
    if (button == 'l') game->left_down = true, game->spent = false;
    if (button == 'r') game->right_down = true;
    if (button != 'r' || game->left_down) return;
    game->right++;
    game->idle = !on_board || is_open(CELL(game->board, row, col));
    if (!game->idle) click_right(game, row, col);
    return;
  }
  if (button == 'm' || both) {
    if (button != 'm' && game->idle) game->right--, game->idle = false;
    if (on_board) chord(game, row, col);
  } else if (button == 'l' && !game->spent) {
    game->left++;
    if (on_board) click_left(game, event, row, col);
  }
  if (button == 'l') game->left_down = false;
  if (button == 'r') game->spent |= both, game->right_down = game->idle = false;
}

static void add(Recording *game, const char *kind, int x, int y) {
  if (!is_playing(game)) return;
  const int before = game->count ? game->events[game->count - 1].time_ms : 0;
  const Mouse event = {kind, before + (game->count > 1 && random_below(4) == 0 ? 10 : 0), x, y};
  if (game->count % 256 == 255) {
    Mouse *events = must_allocate(sizeof *events * (game->count + 257));
    memcpy(events, game->events, sizeof *events * game->count);
    free(game->events);
    game->events = events;
  }
  game->events[game->count++] = event;
  const int row = y / game->cell_size, col = x / game->cell_size;
  const bool on_board = row < game->board.height && col < game->board.width;
  if (strcmp(kind, "mv") != 0) play_buttons(game, event, on_board, row, col);
  if (game->started) game->time_ms = event.time_ms - game->start_ms;
  if (game->started && on_board) {
    game->path +=
        hypot(x - game->last_on_board.x, y - game->last_on_board.y) * 16 / game->cell_size;
    game->last_on_board = event;
  }
  if (!game->started && !strpbrk(game->board.text, "FW")) {
    game->left = game->right = game->chords = game->effective = 0;
    game->idle = false;
    memset(game->credited.text, ' ', strlen(game->credited.text));
  }
}

/* Some kinds, split by spaces, where the mouse is. */
static void press(Recording *game, const char *kinds) {
  static const char *const names[] = {"lc", "lr", "rc", "rr", "mc", "mr"};
  for (; *kinds; kinds += kinds[2] ? 3 : 2) {
    const Mouse last = game->events[game->count - 1];
    int i = 0;
    while (i < 5 && strncmp(names[i], kinds, 2) != 0) i++;
    add(game, names[i], last.x, last.y);
  }
}

static void go_to(Recording *game, int row, int col, int steps) {
  const int size = game->cell_size;
  const int x = col * size + random_below(size), y = row * size + random_below(size);
  for (; steps > 0; steps--) {
    const Mouse last = game->events[game->count - 1];
    const int right = (x - last.x) / steps, down = (y - last.y) / steps;
    if (right || down) add(game, "mv", last.x + right, last.y + down);
  }
}

/* Does what a player might do at a cell. Only a careless one flags wrongly or opens a mine. */
static void visit(Recording *game, int row, int col, Habits habits) {
  static const char *const chords[] = {"lc rc lr rr", "rc lc rr lr", "rc lc lr rr", "lc rc rr lr",
                                       "mc mr",       "rc rr",       "lc lr"};
  const char cell = CELL(game->board, row, col);
  const bool errs = habits.ending == LOST && random_below(8) == 0;
  go_to(game, row, col, habits.steps);
  if (is_open(cell) || random_below(20) == 0) {
    press(game, chords[random_below(is_open(cell) ? 7 : 5)]);
  } else if ((cell == 'E') != errs) {
    if (random_below(10) == 0 && cell == 'E')
      press(game, game->has_marks ? "rc rr rc rr rc rr" : "rc rr rc rr");
    press(game, "lc lr");
  } else if (random_below(4) > 0) {
    press(game, "rc rr");
  } else { /* the 1.5-click */
    press(game, "rc");
    go_to(game, row, col ? col - 1 : col + 1, habits.steps);
    press(game, "lc lr rr");
  }
}

Recording record_game(Grid layout, Habits habits) {
  const int height = layout.height, width = layout.width, size = habits.cell_size;
  Recording game = {layout,
                    grid_from(layout.text),
                    grid_filled(height, width, ' '),
                    grid_filled(height, width, ' '),
                    .cell_size = size,
                    .has_marks = habits.has_marks};
  game.events = must_allocate(256 * sizeof *game.events);
  /* A chord on the untouched board, which counts for nothing. */
  add(&game, "lc", 1, 1);
  press(&game, "rc rr lr");
  int row = 0, col = 0;
  for (int turn = 0; is_playing(&game); turn++) {
    if (habits.ending == UNFINISHED && turn == height * width / 8) break;
    if (random_below(30) == 0) {
      const Mouse last = game.events[game.count - 1];
      if (last.x != width * size) add(&game, "mv", width * size, height * size);
      press(&game, random_below(2) ? "lc lr" : "rc lc rr lr");
    }
    /* Mostly the next hidden cell along, and now and then the one beside it. */
    do {
      col = (col + 1) % width;
      row = (row + (col == 0)) % height;
    } while (!strchr("EMW", CELL(game.board, row, col)) && random_below(8) > 0);
    visit(&game, row, col, habits);
  }
  return game;
}

void free_recording(Recording *recording) {
  free(recording->layout.text);
  free(recording->board.text);
  free(recording->notes.text);
  free(recording->credited.text);
  free(recording->events);
}
