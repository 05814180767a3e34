/*
 * A position is a view in somebody's own symbols. Some have a fixed meaning. Each of the others may
 * be the blank or the hidden cell, and * the hidden cell or the flag. Every way is tried, and just
 * one must fit.
 */
#include "formats/format.h"

/* The roles, and the weights of a hidden and a flagged neighbour, so that one sum counts both. */
enum { BLANK, HIDDEN, FLAG, ROLES, ONE_HIDDEN = 1, ONE_FLAG = 16 };
static const char role_cells[] = "B?F";

typedef struct Reading {
  int codes[ROLES]; /* 0 for a role that no symbol has */
  bool is_guessed[ROLES];
} Reading;

typedef enum Fit { NO_FIT, FITS_WITH_WRONG_FLAGS, FITS } Fit;

/* A bit of *doubts is left if all numbers are true with hidden cells as mines, or as a margin. */
static Fit try_reading(MsCall *call, const MsGrid *grid, const Reading *reading, int *doubts) {
  uint8_t weights[256] = {0};
  weights[reading->codes[HIDDEN]] = ONE_HIDDEN;
  weights[reading->codes[FLAG]] = ONE_FLAG;
  const int blank = reading->is_guessed[BLANK] ? reading->codes[BLANK] : -1;
  Fit fit = FITS;
  for (; grid; grid = grid->next) {
    const int size = (int)ms_grid_text(grid).size;
    for (int place = 0; place < size && ms_work(call, MS_COST_BYTE); place++) {
      const int code = (uint8_t)grid->cells[place], number = code - '0';
      if (code != blank && (number < 1 || number > 8)) continue;
      const int sum = ms_sum_beside(grid, place, weights), flags = sum / ONE_FLAG;
      const int most = sum % ONE_FLAG + flags, least = reading->is_guessed[FLAG] ? flags : 0;
      if (code == blank ? most > flags : number < least || number > most) return NO_FIT;
      if (code == blank && flags > 0) fit = FITS_WITH_WRONG_FLAGS;
      if (code != blank) *doubts &= (number == most) | (number == flags) << 1;
    }
  }
  return fit;
}

/*
 * Gives each symbol a role. Each bit of way picks one of the two for a symbol that is not fixed.
 * A board's own letters would be misread, and a row of + or = would have been taken for a rule.
 */
static bool give_roles(const MsParser *parser, int way, Reading *reading) {
  /* Beside # and numbers, a dot is how ms_render draws a blank. */
  const char *fixed = ms_seen(parser, "#") && ms_seen(parser, "12345678") ? "0B?#F!." : "0B?#F!";
  for (int code = 0; code < 256; code++) {
    const MsText symbol = parser->seen[code];
    if (!symbol.bytes || (code >= '1' && code <= '8')) continue;
    const char cell = (char)(code == '.' ? MS_CELL_BLANK : parser->cells[code]);
    if (ms_is_in(cell, "EM") || ms_is_in((char)code, "+=")) return false;
    if (symbol.size == 1 && *symbol.bytes < ' ') return false;
    const bool is_fixed = code >= MS_FIRST_LONG_CODE ? cell : ms_is_in((char)code, fixed);
    const int guess = way & 1 ? HIDDEN : code == '*' ? FLAG : BLANK;
    const int role = is_fixed ? (int)(strchr(role_cells, cell) - role_cells) : guess;
    if (reading->codes[role]) return false;
    reading->codes[role] = code;
    reading->is_guessed[role] = !is_fixed;
    way >>= !is_fixed;
  }
  return way == 0;
}

/* Fills in what the symbols mean. Returns NULL, or why it cannot. */
MS_PRIVATE const char *ms_fit_position(const MsParser *parser, char *cells) {
  const char *cause = "no alphabet has all of these symbols";
  Fit best = NO_FIT;
  for (int way = 0; way < 1 << ROLES; way++) {
    Reading reading = {{0}, {false}};
    if (!give_roles(parser, way, &reading)) continue;
    int doubts = reading.codes[HIDDEN] == MS_EMPTY_CODE ? 3 : reading.is_guessed[HIDDEN];
    const Fit fit = try_reading(parser->call, parser->grids, &reading, &doubts);
    if (best == NO_FIT && ms_seen(parser, "12345678"))
      cause = "in no reading of this can every number be met, with no blank beside a hidden cell";
    if (fit == NO_FIT || fit < best) continue;
    cause = fit > best && !doubts ? NULL : MS_TWO_WAYS;
    best = fit;
    for (int role = 0; role < ROLES; role++) cells[reading.codes[role]] = role_cells[role];
  }
  return cause;
}
