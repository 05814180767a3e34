/*
 * A position is a view in somebody's own symbols. Some have a fixed meaning. Each of the others may
 * be the blank or the hidden cell, and * the hidden cell or the flag. Every way is tried, and just
 * one must fit.
 */
#include "formats/format.h"

enum { BLANK, HIDDEN, FLAG, ROLES };

/* The weights of a hidden and a flagged neighbour, so that one sum counts both. */
enum { ONE_HIDDEN = 1, ONE_FLAG = 16 };

typedef struct Reading {
  int codes[ROLES]; /* 0 for a role that no symbol has */
  bool is_guessed[ROLES];
} Reading;

typedef enum Fit { NO_FIT, FITS_WITH_WRONG_FLAGS, FITS } Fit;

/* *is_solved says whether every number would be true if the hidden cells were mines. */
static Fit try_reading(MsCall *call, const MsGrid *grid, const Reading *reading, bool *is_solved) {
  uint8_t weights[256] = {0};
  weights[reading->codes[HIDDEN]] = ONE_HIDDEN;
  weights[reading->codes[FLAG]] = ONE_FLAG;
  const int blank = reading->is_guessed[BLANK] ? reading->codes[BLANK] : -1;
  Fit fit = FITS;
  for (*is_solved = true; grid && ms_work(call, (int64_t)ms_grid_text(grid).size * MS_COST_BYTE);
       grid = grid->next) {
    for (int place = 0, size = (int)ms_grid_text(grid).size; place < size; place++) {
      const int code = (uint8_t)grid->cells[place], number = code - '0';
      if (code != blank && (number < 1 || number > 8)) continue;
      const int sum = ms_sum_beside(grid, place, weights), hidden = sum % ONE_FLAG,
                flags = sum / ONE_FLAG;
      if (code == blank ? hidden > 0
                        : hidden + flags < number || (reading->is_guessed[FLAG] && flags > number))
        return NO_FIT;
      if (code == blank && flags > 0) fit = FITS_WITH_WRONG_FLAGS;
      *is_solved &= code == blank || hidden + flags == number;
    }
  }
  return fit;
}

/* A symbol's role, or -1 if that must be guessed. ms_render draws a blank as . beside # and
 * numbers. */
static int fixed_role(const MsParser *parser, int code) {
  if (code == '.' && parser->seen['#'] && ms_find_symbol(parser, "12345678")) return BLANK;
  if (code < MS_FIRST_LONG_CODE && !strchr("0B?#F!", code)) return -1;
  const char cell = parser->alphabet.cells[code];
  return cell == MS_CELL_BLANK    ? BLANK
         : cell == MS_CELL_HIDDEN ? HIDDEN
         : cell == MS_CELL_FLAG   ? FLAG
                                  : -1;
}

static bool give_role(Reading *reading, int role, int code, bool is_guess) {
  if (reading->codes[role]) return false;
  reading->codes[role] = code;
  reading->is_guessed[role] = is_guess;
  return true;
}

/* A board's own letters would be misread, and a row of + or = would have been taken for a rule. */
static bool may_be_guessed(const MsParser *parser, int code) {
  const char cell = parser->alphabet.cells[code];
  return code >= ' ' && code != '+' && code != '=' && cell != MS_CELL_SAFE && cell != MS_CELL_MINE;
}

MS_PRIVATE const char *ms_find_position(const MsParser *parser, const MsGrids *grids, char *cells) {
  Reading fixed = {{0}, {false}}, best = fixed;
  int others[ROLES], count = 0;
  for (int code = 1; code < 256; code++) {
    if (!parser->seen[code] || (code >= '1' && code <= '8')) continue;
    const int role = fixed_role(parser, code);
    if (role >= 0 ? !give_role(&fixed, role, code, false)
                  : count == ROLES || !may_be_guessed(parser, code))
      return "no alphabet has all of these symbols";
    if (role < 0) others[count++] = code;
  }
  Fit best_fit = NO_FIT;
  bool is_sure = false;
  /* Each bit of a way picks one of the two roles that a symbol could have. */
  for (int way = 0; way < 1 << count; way++) {
    Reading reading = fixed;
    bool is_whole = true, is_solved;
    for (int i = 0; i < count; i++)
      is_whole &= give_role(&reading,
                            way >> i & 1       ? HIDDEN
                            : others[i] == '*' ? FLAG
                                               : BLANK,
                            others[i], true);
    const Fit fit =
        is_whole ? try_reading(parser->call, grids->first, &reading, &is_solved) : NO_FIT;
    if (fit == NO_FIT || fit < best_fit) continue;
    is_sure = fit > best_fit && !(reading.is_guessed[HIDDEN] && is_solved);
    best_fit = fit;
    best = reading;
  }
  for (int role = 0; role < ROLES; role++) cells[best.codes[role]] = "B?F"[role];
  if (best_fit == NO_FIT && !ms_find_symbol(parser, "12345678"))
    return "no alphabet has all of these symbols";
  if (best_fit == NO_FIT)
    return "in no reading of this can every number be met, with no blank beside a hidden cell";
  return is_sure ? NULL : "this could be read in two ways";
}
