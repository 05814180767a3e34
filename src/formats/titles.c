/* Telling a title from a row, above a grid that is drawn with symbols. */
#include "formats/pasted.h"
#include "text/heading.h"

MS_PRIVATE bool ms_is_prose_symbol(char symbol) {
  return symbol && ms_role_of(symbol) == MS_NO_CELL && !strchr(" ,|+9/[]", symbol);
}

MS_PRIVATE int ms_count_prose(MsText line) {
  int count = 0;
  while (line.size > 0 && count < MS_TITLE_CHARACTERS)
    count += ms_is_prose_symbol(ms_take_symbol(&line));
  return count;
}

MS_PRIVATE MsText ms_take_title(MsCall *call, MsText *body) {
  MsText rest = *body, title, next;
  if (!ms_take_content(call, &rest, &title) || ms_count_prose(title) < MS_TITLE_CHARACTERS)
    return (MsText){body->bytes, 0};
  const MsText below = rest;
  if (!ms_take_content(call, &rest, &next)) return (MsText){body->bytes, 0};
  *body = below;
  return title;
}

/* Whether a line is as wide as the grid and has few different letters, as a row of other symbols
 * has. */
static bool is_like_foreign_row(MsText title, int width) {
  bool seen[128] = {false};
  int kinds = 0;
  size_t size = 0;
  while (title.size > 0) {
    const bool is_ascii = (uint8_t)*title.bytes < 0x80;
    const char symbol = ms_take_symbol(&title);
    size += symbol && !strchr(" ,|", symbol);
    kinds += ms_is_prose_symbol(symbol) && is_ascii && !seen[(int)symbol];
    seen[(int)symbol] = true;
  }
  return size == (size_t)width && kinds < MS_TITLE_CHARACTERS;
}

/* Numbers alone are a row only if they would be true there, or are the zeros of a layout. */
static bool could_be_row(char *symbols, const MsGrid *grid) {
  bool all_zero = true;
  for (int i = 0; i < grid->width; i++) {
    if (!ms_is_digit(symbols[i]) && symbols[i] != MS_CELL_BLANK) return true;
    if (symbols[i] == '0') symbols[i] = MS_CELL_BLANK;
    all_zero &= symbols[i] == MS_CELL_BLANK;
  }
  return all_zero || ms_could_be_true(symbols, grid->cells,
                                      &(MsBody){.width = grid->width, .is_view = grid->is_view});
}

/* Looks at each word of symbols, and at the end of each run of single ones. row has room for them
 * all. */
static bool holds_row(const char *at, const char *end, char *row, const MsGrid *grid) {
  for (int singles = 0; at < end;) {
    const char *word = at;
    bool is_drawn = true;
    for (; at < end && (ms_role_of(*at) || ms_is_alphanumeric(*at)); at++)
      is_drawn &= ms_role_of(*at) != MS_NO_CELL;
    const ptrdiff_t size = at - word;
    if (is_drawn && size == 1) {
      row[singles++] = *word;
      if (singles >= grid->width && could_be_row(row + singles - grid->width, grid)) return true;
      if (singles > grid->width + MS_TITLE_CHARACTERS) return true;
    } else if (size > 0 || !strchr(" ,|", *at)) {
      singles = 0;
      if (is_drawn && size == grid->width && could_be_row(memcpy(row, word, (size_t)size), grid))
        return true;
    }
    at += size == 0;
  }
  return false;
}

MS_PRIVATE bool ms_check_drawn_title(MsCall *call, const MsData *data, MsText title,
                                     const MsGrid *grid) {
  if (title.size == 0) return true;
  char *symbols = ms_allocate(call, (int)title.size, 2), *end = symbols;
  if (!symbols) return false;
  for (MsText rest = title; rest.size > 0; end += *end != 0) *end = ms_take_symbol(&rest);
  if (!is_like_foreign_row(title, grid->width) && !holds_row(symbols, end, end, grid)) return true;
  return MS_FAIL_IN(call, data, title.bytes,
                    "this line could be a title or hold a row (remove the title, or put the row on "
                    "a line of its own)");
}
