/*
 * The formats that have no signature. The grammar reads their text once, and then each alphabet is
 * asked in turn whether the symbols are its own: a board's letters, a mask, stars, a position.
 */
#include "formats/format.h"

/* Whether there are no symbols but empty ones, these, and long ones for these cells. */
static bool has_only_symbols(const MsParser *parser, const char *symbols, const char *long_cells) {
  for (int code = MS_EMPTY_CODE + 1; code < 256; code++) {
    const bool is_long = code >= MS_FIRST_LONG_CODE;
    const char symbol = (char)(is_long ? parser->cells[code] : code);
    if (parser->seen[code].bytes && !ms_is_in(symbol, is_long ? long_cells : symbols)) return false;
  }
  return true;
}

/* If false numbers are why one of these three says no, that is left as the call's error. */
static bool are_letters(MsParser *parser) {
  if (!has_only_symbols(parser, MS_BOARD_SYMBOLS, "")) return false;
  if (ms_seen(parser, "EWew")) return true;
  const char sign_of_view = ms_seen(parser, "?!");
  /* Without a B, the empty cells could be the blanks, or all the safe cells. */
  if (ms_seen(parser, " ") && (!ms_seen(parser, "Bb") || sign_of_view == '!')) return false;
  /* Beside a !, an x is rather a hidden cell, unless ms_view could have written the text. */
  if (sign_of_view) return sign_of_view == '?' || !ms_seen(parser, "Xx") || parser->is_clean;
  if (!ms_seen(parser, "Mm12345678Bb")) return false;
  return (ms_seen(parser, "Mm") || ms_check_numbers(parser, parser->cells)) && ms_crop_all(parser);
}

/* Empty cells could be a mask's 0 or its 1, unless it has both. */
static bool is_mask(MsParser *parser, char *cells) {
  if (!has_only_symbols(parser, "01", "") && !has_only_symbols(parser, "", "EM")) return false;
  const bool has_one_digit = !ms_seen(parser, "0") != !ms_seen(parser, "1");
  if ((has_one_digit && ms_seen(parser, " ")) || !ms_crop_all(parser)) return false;
  cells['0'] = MS_CELL_SAFE;
  cells['1'] = MS_CELL_MINE;
  return true;
}

/* With numbers, there is one symbol for the rest, and that is a 0. Anything else is a position. */
static bool are_stars(MsParser *parser, char *cells) {
  if (!has_only_symbols(parser, "*M.012345678", "")) return false;
  const bool is_solved = ms_seen(parser, "12345678"), has_safe = ms_seen(parser, ".0");
  if (is_solved && ms_seen(parser, ".") && ms_seen(parser, "0")) return false;
  cells['*'] = MS_CELL_MINE;
  cells['.'] = MS_CELL_BLANK;
  cells[MS_EMPTY_CODE] = has_safe ? MS_CELL_SAFE : MS_CELL_BLANK;
  if (is_solved && !ms_check_numbers(parser, cells)) return false;
  ms_hide_numbers(cells);
  return !has_safe || ms_crop_all(parser) || !is_solved;
}

/* One symbol alone, such as only dots, could be a layout, an unopened game or a cleared one. */
static bool is_one_symbol(const MsParser *parser) {
  int count = 0;
  for (int code = 0; code < 256; code++) count += parser->seen[code].bytes != NULL;
  if (count > 1 || parser->grids->has_size) return false;
  if (has_only_symbols(parser, "EMem?#", "?") && !ms_seen(parser, " ")) return false;
  /* The spaces that were passed over could be the safe cells. */
  const bool has_spaces = !parser->is_list && ms_has_byte(parser->text, ' ');
  return !parser->is_named || (has_spaces && ms_seen(parser, "*"));
}

/* Whether no format is named, or one of these. */
static bool allows(const MsParser *parser, const char *formats) {
  return !parser->is_named || strstr(formats, parser->format);
}

static bool read_letters(MsParser *parser) {
  parser->format = parser->is_list ? "json" : "text";
  for (MsGrid *grid = parser->grids; grid; grid = grid->next) {
    if (!ms_read_letters(parser, grid, true)) return false;
    if (grid->is_view) ms_mark_as_view(grid->cells, ms_grid_text(grid).size);
    if (!ms_finish_grid(parser->call, grid)) return false;
  }
  return true;
}

/* Asks the other alphabets that the format allows. */
static bool read_other_symbols(MsParser *parser) {
  MsCall *call = parser->call;
  char cells[sizeof parser->cells], false_number[MS_MESSAGE_SIZE] = "";
  memcpy(cells, parser->cells, sizeof cells);
  const bool is_layout = (allows(parser, "grid") && is_mask(parser, cells)) ||
                         (allows(parser, "grid stars") && are_stars(parser, cells));
  if (ms_recover(call, MS_INVALID)) memcpy(false_number, call->message, sizeof false_number);
  if (is_layout) {
    if (!parser->is_named) parser->format = ms_seen(parser, "*.") ? "stars" : "grid";
    return ms_give_meaning(parser, cells, false);
  }
  const char *cause = "the format has other symbols";
  if (allows(parser, "position")) {
    parser->format = "position";
    cause = ms_fit_position(parser, memcpy(cells, parser->cells, sizeof cells));
    /* Empty rows and edge columns are margins only if no reading has a use for them. */
    if (cause && strcmp(cause, MS_TWO_WAYS) != 0 && ms_seen(parser, " ") && ms_crop_all(parser))
      cause = ms_fit_position(parser, cells);
    if (!cause) return ms_give_meaning(parser, cells, true);
  }
  if (parser->source.size > 7 && ms_seen(parser, "0") &&
      ms_has_only(parser->source, MS_DIGITS "ABCDEFabcdef "))
    return MS_FAIL(call, "this is no board (for MBF in hex, give the format 'mbf')");

  return ms_fail_symbols(parser, *false_number ? false_number : cause);
}

MS_PRIVATE bool ms_read_symbols(MsParser *parser) {
  /* Until a reading is chosen, ? stands for any cell that is not a number. */
  static const char *const known[] = {
      "Mtrue", "MTrue", "MTRUE",          "Efalse",          "EFalse",        "EFALSE", "?*",
      "?.",    "?#",    "?" MS_BLUE_TILE, "B" MS_WHITE_TILE, "F" MS_RED_FLAG, NULL};
  if (parser->is_named && allows(parser, "text json")) {
    ms_use_alphabet(parser, MS_BOARD_LETTERS, NULL);
    return ms_read_grids(parser) && read_letters(parser);
  }
  ms_use_alphabet(parser, MS_ANY_SYMBOLS, known);
  if (!ms_read_grids(parser)) return false;
  const MsGrid *grid = parser->grids; /* spaces may all have been gaps between the columns */
  while (grid && !ms_has_byte(ms_grid_text(grid), MS_EMPTY_CODE)) grid = grid->next;
  if (!grid) parser->seen[MS_EMPTY_CODE].bytes = NULL;
  if (is_one_symbol(parser)) return ms_fail_symbols(parser, "one symbol alone could mean anything");

  return (!parser->is_named && are_letters(parser) ? read_letters : read_other_symbols)(parser);
}

MS_PRIVATE bool ms_write_text(MsCall *call, const MsSheet *sheet) {
  if (!ms_allocate_result(call, (size_t)ms_end_place(&sheet->board))) return false;
  memcpy(call->result, sheet->cells, call->result_size);
  if (sheet->is_view) ms_mark_as_view(call->result, call->result_size);
  return true;
}

/* As compact JSON: [["E","M"],["E","E"]]. */
MS_PRIVATE bool ms_write_json(MsCall *call, const MsSheet *sheet) {
  const MsBoard *board = &sheet->board;
  char *to = ms_allocate_result(call, (uint64_t)((4LL * board->width + 2) * board->height + 1));
  if (!to) return false;
  for (int row = 0; row < board->height; row++, *to++ = ']') {
    *to++ = row ? ',' : '[';
    for (int col = 0; col < board->width; col++, to += 4)
      memcpy(to, (char[]){col ? ',' : '[', '"', sheet->cells[ms_place(board, row, col)], '"'}, 4);
    if (!ms_work(call, (int64_t)board->width * MS_COST_BYTE)) return false;
  }
  *to = ']';
  if (sheet->is_view) ms_mark_as_view(call->result, call->result_size);
  return true;
}

MS_PRIVATE bool ms_write_stars(MsCall *call, const MsSheet *sheet) {
  return ms_write_layout(call, &sheet->board, '*', '.');
}
