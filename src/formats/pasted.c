/*
 * A position as people paste it. Some symbols, such as the dot, are blank in one drawing and hidden
 * in the next, so each way to read them is tried against the numbers. If that does not tell, it is
 * an error.
 */
#include "formats/drawing.h"

/* One symbol means blank and one hidden. Either is 0 if the position has no such cell. */
typedef struct Meaning {
  char blank, hidden;
} Meaning;

static MsRole role_in_grid(char symbol) {
  return symbol == ' ' ? MS_ROLE_EITHER : ms_role_of(symbol);
}

/* Lists the one or two meanings that the grid's symbols allow, and returns how many, or 0 on an
 * error. */
static int list_meanings(MsCall *call, const MsGrid *symbols, Meaning *meanings) {
  char found[MS_ROLE_EITHER + 2] = {
      0}; /* the symbol of each role, and a second that could be either */
  for (int place = 0; place < ms_grid_size(symbols); place++) {
    const char symbol = symbols->cells[place];
    int role = (int)role_in_grid(symbol);
    if (role < MS_ROLE_BLANK || found[role] == symbol || found[MS_ROLE_EITHER + 1] == symbol)
      continue;
    const bool is_third = !!found[MS_ROLE_BLANK] + !!found[MS_ROLE_HIDDEN] +
                              !!found[MS_ROLE_EITHER] + !!found[MS_ROLE_EITHER + 1] ==
                          2;
    if (role == MS_ROLE_EITHER && found[role]) role++;
    if (is_third || found[role]) {
      char other = found[role];
      for (int i = MS_ROLE_BLANK; !other; i++) other = found[i];
      return MS_FAIL(call,
                     "%s and %s are too many symbols: one means blank and one hidden (say what it "
                     "is, as with replace(data, %s, '?'), '0' or 'F')",
                     ms_name_symbol(other).text, ms_name_symbol(symbol).text,
                     ms_name_symbol((char)(symbol == MS_CELL_HIDDEN ? other : symbol)).text);
    }
    found[role] = symbol;
  }
  const char first = found[MS_ROLE_EITHER], second = found[MS_ROLE_EITHER + 1];
  meanings[0] = (Meaning){found[MS_ROLE_BLANK], found[MS_ROLE_HIDDEN]};
  if (second) {
    meanings[0] = (Meaning){first, second};
    meanings[1] = (Meaning){second, first};
  } else if (first) {
    *(meanings[0].hidden ? &meanings[0].blank : &meanings[0].hidden) = first;
  }
  return second ? 2 : 1;
}

static void apply_meaning(const MsGrid *symbols, Meaning meaning, char *cells) {
  for (int place = 0; place < ms_grid_size(symbols); place++) {
    const char symbol = symbols->cells[place];
    cells[place] = symbol;
    if (symbol == meaning.blank) cells[place] = MS_CELL_BLANK;
    if (symbol == meaning.hidden) cells[place] = MS_CELL_HIDDEN;
    if (ms_role_of(symbol) == MS_ROLE_FLAG) cells[place] = MS_CELL_FLAG;
  }
}

static bool may_hide_mine(char cell) {
  return cell == MS_CELL_HIDDEN || cell == MS_CELL_FLAG;
}

/* How well a meaning suits a position. A flood never leaves a blank beside a hidden cell. */
typedef enum Fit { FIT_NONE, FIT_WITH_UNFLOODED_BLANK, FIT_WHOLE } Fit;

/* *unmet is the place of a number with too few hidden or flagged neighbours, if there is one. */
static Fit judge_fit(MsCall *call, const MsGrid *view, int *unmet) {
  Fit fit = FIT_WHOLE;
  for (int place = 0; place < ms_grid_size(view) && ms_work(call, MS_COST_CELL); place++) {
    const int number = ms_cell_number(view->cells[place]);
    const int beside = number < 0 ? 0 : ms_count_beside(view, place, may_hide_mine);
    if (number == 0 && beside > 0) fit = FIT_WITH_UNFLOODED_BLANK;
    if (number <= beside) continue;
    *unmet = place;
    return FIT_NONE;
  }
  return fit;
}

static bool fail_meanings(MsCall *call, const MsGrid *symbols, const Meaning *meanings, int count,
                          int unmet) {
  const MsPhrase hidden = ms_name_symbol(meanings[0].hidden);
  if (count == 2) {
    const MsPhrase other = ms_name_symbol(meanings[1].hidden);
    return MS_FAIL(call,
                   "%s and %s: the numbers fit %s of them as the hidden one (say which, with "
                   "replace(data, %s, '?') or replace(data, %s, '?'))",
                   other.text, hidden.text, unmet < 0 ? "either" : "neither", other.text,
                   hidden.text);
  }
  return MS_FAIL(call,
                 "the %c at row %d, col %d has too few hidden or flagged neighbours if %s is "
                 "hidden (mend it, or name the hidden symbol with replace(data, symbol, '?'))",
                 symbols->cells[unmet], unmet / (symbols->width + 1), unmet % (symbols->width + 1),
                 hidden.text);
}

/* Turns a grid of symbols into a view. */
static bool settle_symbols(MsCall *call, MsGrid *grid) {
  Meaning meanings[2];
  const int count = list_meanings(call, grid, meanings);
  if (count == 0) return false;
  if (!meanings[0].hidden)
    return MS_FAIL(
        call, "the position has no hidden cell (name its symbol with replace(data, symbol, '?'))");
  MsGrid view = *grid;
  if (!(view.cells = ms_allocate(call, ms_grid_size(grid), 1))) return false;
  Fit fits[2] = {FIT_NONE, FIT_NONE};
  int unmet = -1;
  for (int i = 0; i < count; i++) {
    apply_meaning(grid, meanings[i], view.cells);
    fits[i] = judge_fit(call, &view, &unmet);
  }
  if (call->error != MS_OK) return false;
  if (fits[0] == fits[1]) return fail_meanings(call, grid, meanings, count, unmet);
  apply_meaning(grid, meanings[fits[1] > fits[0]], grid->cells);
  grid->is_view = true;
  return true;
}

/* A line of letters that count the columns has much prose in it, but is no title. */
static bool starts_with_letters_of_columns(MsCall *call, MsText body) {
  MsText line;
  char symbols[128];
  MsDrawnRow row = {.symbols = symbols};
  if (!ms_take_content(call, &body, &line) || line.size > sizeof symbols) return false;
  for (; line.size > 0; row.size += symbols[row.size] != 0)
    symbols[row.size] = ms_take_symbol(&line);
  return ms_is_ruler(&row);
}

static bool read_position(MsCall *call, const MsData *data, MsGrids *grids) {
  MsText body = data->body, title = {body.bytes, 0};
  if (!starts_with_letters_of_columns(call, body)) title = ms_take_title(call, &body);
  MsGrid *grid = ms_read_drawing(call, data, body, grids);
  return grid && settle_symbols(call, grid) && ms_check_drawn_title(call, data, title, grid);
}

/* Stars that have been refused must not pass for flags, nor the line with their size for a row. */
static bool is_like_stars(MsCall *call, MsText body) {
  MsText rest = body, first, second;
  if (!ms_has_only(call, body, "*.0123456789 \t\r\n")) return false;
  if (!ms_has_any(body, "12345678") || !ms_take_content(call, &rest, &first)) return true;
  return ms_take_number(&first) > 0 && ms_take_prefix(&first, " ") && ms_take_number(&first) > 0 &&
         first.size == 0 && ms_take_content(call, &rest, &second) &&
         ms_has_only(call, second, "*.");
}

static MsLikeness recognise_position(MsCall *call, const MsData *data) {
  MsText body = data->body;
  ms_take_title(call, &body);
  if (ms_has_string(body, "||") || ms_has_byte(body, '[') || is_like_stars(call, body))
    return MS_UNLIKE;
  if ((ms_has_any(body, "EM") && !starts_with_letters_of_columns(call, body)) ||
      ms_is_like_hex(call, body))
    return MS_POSSIBLE;
  /* It has x or a symbol that no board has, and is mostly cells up to there. */
  size_t telling = 0, drawn = 0, prose = 0;
  MsText line;
  for (int lines = 0; (lines < 2 || !telling) && ms_take_content(call, &body, &line); lines++) {
    while (line.size > 0) {
      const char symbol = ms_take_symbol(&line);
      drawn += ms_role_of(symbol) != MS_NO_CELL;
      telling += ms_role_of(symbol) &&
                 (!ms_is_cell_character(symbol) || ms_upper_case(symbol) == MS_CELL_EXPLODED);
      prose += ms_is_prose_symbol(symbol);
    }
  }
  return telling > 0 && prose < drawn ? MS_LIKELY : MS_POSSIBLE;
}

MS_PRIVATE const MsFormat *ms_position_format(void) {
  static const MsFormat format = {
      .name = "position", .recognise = recognise_position, .read = read_position};
  return &format;
}
