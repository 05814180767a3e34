#include "support/boards.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/reference.h"

void *must_allocate(size_t size) {
  void *memory = calloc(size + 1, 1);
  if (!memory) abort();
  return memory;
}

char *format(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
  va_end(arguments);
  char *text = must_allocate(size);
  va_start(arguments, pattern);
  vsnprintf(text, size, pattern, arguments);
  va_end(arguments);
  return text;
}

static uint64_t random_state;

uint64_t hash_of(const char *text) {
  uint64_t hash = 0;
  for (; *text; text++) hash = hash * 1000003 + (uint8_t)*text;
  return hash;
}

void seed_random(uint64_t seed) {
  random_state = seed;
}

int random_below(int bound) {
  random_state = random_state * 6364136223846793005U + 1442695040888963407U;
  return (int)((random_state >> 32) * (uint64_t)bound >> 32);
}

Grid grid_filled(int height, int width, char cell) {
  size_t size = (size_t)height * (width + 1) - 1;
  Grid grid = {height, width, memset(must_allocate(size), cell, size)};
  for (int row = 0; row < height - 1; row++) CELL(grid, row, width) = '\n';
  return grid;
}

Grid grid_from(const char *clean) {
  int width = (int)strcspn(clean, "\n");
  return (Grid){(int)(strlen(clean) + 1) / (width + 1), width, format("%s", clean)};
}

Grid grid_random(int height, int width, int mines) {
  Grid grid = grid_filled(height, width, 'E');
  while (mines > 0) {
    int row = random_below(height), col = random_below(width);
    bool near_centre = abs(row - height / 2) <= 1 && abs(col - width / 2) <= 1;
    if (near_centre || CELL(grid, row, col) == 'M') continue;
    CELL(grid, row, col) = 'M';
    mines--;
  }
  return grid;
}

Grid grid_scattered(int height, int width, int per_mille) {
  Grid grid = grid_filled(height, width, 'E');
  for (char *cell = grid.text; *cell; cell++) {
    if (*cell == 'E' && random_below(1000) < per_mille) *cell = 'M';
  }
  return grid;
}

Grid grid_maze(int height, int width) {
  Grid grid = grid_filled(height, width, 'E');
  for (int col = 3; col < width; col += 4) {
    int first = col % 8 == 3 ? 0 : 3;
    for (int row = first; row < first + height - 3; row++) CELL(grid, row, col) = 'M';
  }
  return grid;
}

void play_randomly(Grid grid, int moves, bool careless) {
  while (moves-- > 0) {
    int row = random_below(grid.height), col = random_below(grid.width);
    if (random_below(2)) {
      reference_flag(grid, row, col);
    } else if (careless || CELL(grid, row, col) != 'M') {
      reference_click(grid, row, col, NULL);
    }
  }
}

Grid grid_lattice(int side) {
  Grid grid = grid_scattered(side, side, 400);
  for (int pass = 0; pass < 2; pass++) {
    for (int row = 1; row < side; row += 2) {
      for (int col = 1; col < side; col += 2) {
        if (pass == 0) CELL(grid, row, col) = 'E';
        int mines = reference_adjacent(grid, row, col);
        if (pass == 1 && mines >= 2 && mines <= 6) reference_click(grid, row, col, NULL);
      }
    }
  }
  return grid;
}

const Spelling CLEAN = {"", "", "", "", "\n", "", false};
const Spelling CRLF = {"", "", "", "", "\r\n", "\r\n", false};
const Spelling CSV = {"", "", ",", "", "\n", "\n", false};
const Spelling JSON = {"[", "[\"", "\",\"", "\"]", ",", "]", false};
const Spelling SPACED_JSON = {"[", "[\"", "\", \"", "\"]", ", ", "]", false};
const Spelling LOWER_CASE = {"", "", "", "", "\n", "", true};
const Spelling INDENTED = {"\n", "    ", "", "", "\n", "\n  ", false};
const Spelling SLASHED = {"", "", "", "", "/", "", false};
const Spelling INDENTED_JSON = {"[\n", "  [\n    \"", "\",\n    \"", "\"\n  ]",
                                ",\n", "\n]",         false};
const Spelling PROBLEM_STATEMENT = {"board = [",        "[\"", "\",\"", "\"]", ",",
                                    "], click = [3,0]", false};
const Spelling UNTIDY = {"# a remark\r\n", "  ", "; ", ";", "\r\n\r\n", "\r\n# the end", true};

char *spell(Grid grid, const Spelling *spelling) {
  size_t row_size = strlen(spelling->row_start) + strlen(spelling->row_end) +
                    strlen(spelling->row_gap) + grid.width * (1 + strlen(spelling->cell_gap));
  char *text =
      must_allocate(strlen(spelling->before) + grid.height * row_size + strlen(spelling->after));
  char *end = stpcpy(text, spelling->before);
  for (int row = 0; row < grid.height; row++) {
    end = stpcpy(stpcpy(end, row ? spelling->row_gap : ""), spelling->row_start);
    for (int col = 0; col < grid.width; col++) {
      char cell = CELL(grid, row, col);
      if (col && *spelling->cell_gap) end = stpcpy(end, spelling->cell_gap);
      *end++ = (char)(spelling->lower_case ? tolower(cell) : cell);
    }
    end = stpcpy(end, spelling->row_end);
  }
  stpcpy(end, spelling->after);
  return text;
}
