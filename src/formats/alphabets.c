/*
 * The formats that have no signature. The grammar reads their text once, and then each alphabet is
 * asked in turn whether the symbols are its own: a board's letters, a mask, stars, a position.
 */
#include "formats/format.h"

/* The alphabets that a format allows. */
enum { LETTERS = 1, MASK = 2, STARS = 4, POSITION = 8, ALL_ALPHABETS = 15 };

typedef struct Symbols {
  MsParser parser;
  MsData *data;
  char cause[MS_MESSAGE_SIZE]; /* why the likeliest alphabet did not fit */
} Symbols;

/* Whether there are no symbols but digits and empty ones, these, and long ones for these cells. */
static bool has_only_symbols(const MsParser *parser, const char *symbols, const char *long_cells) {
  for (int code = 1; code < 256; code++) {
    if (!parser->seen[code] || code == MS_EMPTY_CODE || (code >= '1' && code <= '8')) continue;
    const char cell = parser->alphabet.cells[code];
    if (code < MS_FIRST_LONG_CODE ? !strchr(symbols, code) : !cell || !strchr(long_cells, cell))
      return false;
  }
  return true;
}

static bool has_true_numbers(Symbols *symbols, const char *cells) {
  MsCall *call = symbols->parser.call;
  const MsGrid *grid = symbols->data->grids.first;
  while (grid && ms_check_numbers(call, grid, cells)) grid = grid->next;
  if (ms_recover(call, MS_INVALID)) memcpy(symbols->cause, call->message, sizeof symbols->cause);
  return !grid;
}

/* Says whether that leaves no cell empty. */
static bool crop_all(Symbols *symbols) {
  for (MsGrid *grid = symbols->data->grids.first; grid && symbols->parser.seen[MS_EMPTY_CODE];
       grid = grid->next) {
    if (!ms_crop(grid)) return false;
  }
  symbols->parser.seen[MS_EMPTY_CODE] = 0;
  return true;
}

static bool translate_all(MsCall *call, MsData *data, const char *cells, bool is_view,
                          const MsFormat *format) {
  data->format = format;
  for (MsGrid *grid = data->grids.first; grid; grid = grid->next) {
    ms_translate(grid, cells);
    grid->is_view = is_view;
    if (!ms_check_margins(call, grid) || !ms_work(call, (int64_t)ms_grid_text(grid).size))
      return false;
  }
  return true;
}

/* A solved grid shows its mines and its numbers, and is read as its layout. */
static void hide_numbers(char *cells) {
  for (int code = 0; code < 256; code++) {
    if (cells[code]) cells[code] = ms_is_mine_cell(cells[code]) ? MS_CELL_MINE : MS_CELL_SAFE;
  }
}

static bool finish_letters(const MsParser *parser, MsData *data) {
  data->format = parser->is_list ? ms_json_format() : ms_text_format();
  for (MsGrid *grid = data->grids.first; grid; grid = grid->next) {
    grid->may_lack_cols = false; /* a board's indentation is never its cells */
    if (!ms_read_letters(parser, grid, true) || !ms_check_margins(parser->call, grid)) return false;
    if (grid->is_view) ms_mark_as_view(grid->cells, ms_grid_text(grid).size);
  }
  return true;
}

static bool are_letters(Symbols *symbols) {
  const MsParser *parser = &symbols->parser;
  const bool has_empty = parser->seen[MS_EMPTY_CODE];
  if (!has_only_symbols(parser, "EMBXFWembxfw?!", "")) return false;
  if (ms_find_symbol(parser, "EWew")) return true;
  /* Without a B or a ?, the empty cells could be the blanks, or all the safe cells. */
  if (has_empty && !ms_find_symbol(parser, "Bb?!")) return false;
  if (ms_find_symbol(parser, "Mm")) return crop_all(symbols);
  /* Beside a !, an x is rather a hidden cell, unless ms_view could have written the text. */
  if (!parser->seen['?'] && parser->seen['!'] && ms_find_symbol(parser, "Xx"))
    return !parser->seen['x'] && parser->text.size == ms_grid_text(symbols->data->grids.first).size;
  if (ms_find_symbol(parser, "?!"))
    return !has_empty || (parser->seen['?'] && ms_find_symbol(parser, "Bb"));
  return ms_find_symbol(parser, "12345678Bb") &&
         has_true_numbers(symbols, parser->alphabet.cells) && crop_all(symbols);
}

static bool is_mask(Symbols *symbols, char *cells) {
  const MsParser *parser = &symbols->parser;
  const bool has_digits = has_only_symbols(parser, "0", "") && !ms_find_symbol(parser, "2345678");
  if (!has_digits && (!has_only_symbols(parser, "", "EM") || ms_find_symbol(parser, "12345678")))
    return false;
  if (parser->seen[MS_EMPTY_CODE] && has_digits && !(parser->seen['0'] && parser->seen['1']))
    return false;
  if (!crop_all(symbols)) return false;
  cells['0'] = MS_CELL_SAFE;
  cells['1'] = MS_CELL_MINE;
  return true;
}

/* With numbers, there is one symbol for the rest, and that is a 0. Anything else is a position. */
static bool are_stars(Symbols *symbols, char *cells) {
  const MsParser *parser = &symbols->parser;
  if (!has_only_symbols(parser, "*M.0", "")) return false;
  cells['*'] = MS_CELL_MINE;
  cells['.'] = cells[MS_EMPTY_CODE] = MS_CELL_BLANK;
  const bool is_solved = ms_find_symbol(parser, "12345678"),
             has_safe_symbol = ms_find_symbol(parser, ".0");
  if (has_safe_symbol) cells[MS_EMPTY_CODE] = MS_CELL_SAFE;
  if (is_solved && ((parser->seen['.'] && parser->seen['0']) || !has_true_numbers(symbols, cells)))
    return false;
  if (has_safe_symbol && !crop_all(symbols) && is_solved) return false;
  hide_numbers(cells);
  return true;
}

/* Empty rows and edge columns are margins only if no reading has a use for them. */
static bool is_position(Symbols *symbols, char *cells) {
  const MsParser *parser = &symbols->parser;
  const MsGrids *grids = &symbols->data->grids;
  const char *cause = ms_find_position(parser, grids, cells);
  if (cause && parser->seen[MS_EMPTY_CODE] && crop_all(symbols))
    cause = ms_find_position(parser, grids, cells);
  if (cause && !*symbols->cause) memcpy(symbols->cause, cause, strlen(cause) + 1);
  return !cause;
}

/* One symbol alone, such as only dots, could be a layout, an unopened game or a cleared one. */
static bool is_one_symbol(const Symbols *symbols) {
  const MsParser *parser = &symbols->parser;
  int count = 0, only = 0;
  for (int code = 1; code < 256; code++) {
    if (parser->seen[code]) count++, only = code;
  }
  if (count > 1 || ms_find_symbol(parser, "EMem?#") ||
      (only >= MS_FIRST_LONG_CODE && parser->alphabet.cells[only] == MS_CELL_HIDDEN))
    return false;
  /* The spaces that were passed over could be the safe cells. */
  return !symbols->data->grids.first->has_size &&
         (!symbols->data->format ||
          (only == '*' && !parser->is_list && ms_has_byte(parser->text, ' ')));
}

static bool read_symbols(MsCall *call, MsData *data, int allowed) {
  /* Until a reading is chosen, ? stands for any cell that is not a number. */
  static const char *const known[] = {
      "?*",    "?.",    "?#",    "?" MS_BLUE_TILE, "B" MS_WHITE_TILE, "F" MS_RED_FLAG,
      "Mtrue", "MTrue", "MTRUE", "Efalse",         "EFalse",          "EFALSE"};
  Symbols symbols;
  MsParser *parser = &symbols.parser;
  symbols.data = data;
  *symbols.cause = 0;
  if (!ms_parser_begin(parser, call, data->bytes, MS_ANY_SYMBOLS)) return false;
  for (int i = 0; i < MS_LENGTH(known); i++)
    ms_define_symbol(&parser->alphabet, ms_string(known[i] + 1), *known[i]);
  if (!ms_read_grids(parser, &data->grids)) return false;
  if (is_one_symbol(&symbols))
    return ms_fail_symbols(parser, "one symbol alone could mean anything");
  if (allowed & LETTERS && are_letters(&symbols)) return finish_letters(parser, data);
  char cells[256];
  memcpy(cells, parser->alphabet.cells, sizeof cells);
  const bool has_stars = ms_find_symbol(parser, "*.") || !ms_find_symbol(parser, "M1");
  if (allowed & MASK && is_mask(&symbols, cells))
    return translate_all(call, data, cells, false, ms_grid_format());
  if (allowed & STARS && are_stars(&symbols, cells))
    return translate_all(call, data, cells, false,
                         has_stars ? ms_stars_format() : ms_grid_format());
  if (allowed & POSITION && is_position(&symbols, cells))
    return translate_all(call, data, cells, true, ms_position_format());
  if (data->inside.size > 7 && ms_has_byte(data->inside, '0') &&
      !ms_has_any(data->inside, "\r\n") && ms_has_only(data->inside, "0123456789ABCDEFabcdef "))
    return MS_FAIL(call, "this is no board (for MBF in hex, give the format 'mbf')");
  return ms_fail_symbols(parser, *symbols.cause ? symbols.cause : "the format has other symbols");
}

MS_PRIVATE bool ms_read_any_symbols(MsCall *call, MsData *data) {
  return read_symbols(call, data, ALL_ALPHABETS);
}

static bool read_stars(MsCall *call, MsData *data) {
  return read_symbols(call, data, STARS);
}

static bool read_position(MsCall *call, MsData *data) {
  return read_symbols(call, data, POSITION);
}

static bool read_letters(MsCall *call, MsData *data) {
  MsParser parser;
  return ms_parser_begin(&parser, call, data->bytes, MS_BOARD_LETTERS) &&
         ms_read_grids(&parser, &data->grids) && finish_letters(&parser, data);
}

static bool read_grid(MsCall *call, MsData *data) {
  if (!data->legend.bytes) return read_symbols(call, data, MASK | STARS);
  MsParser parser;
  char *cells = parser.alphabet.cells;
  if (!ms_parser_begin(&parser, call, data->bytes, MS_LEGEND) ||
      !ms_read_legend(&parser, data->legend) || !ms_read_grids(&parser, &data->grids))
    return false;
  bool has[128] = {false}, is_cropped = !cells[MS_EMPTY_CODE];
  for (MsGrid *grid = data->grids.first; grid && is_cropped; grid = grid->next)
    is_cropped = ms_crop(grid);
  if (is_cropped) parser.seen[MS_EMPTY_CODE] = 0;
  for (int code = 1; code < 256; code++) has[(int)cells[code]] |= parser.seen[code] > 0;
  if (has[0]) return ms_fail_symbols(&parser, "the legend lacks some symbols");
  const bool has_secrets = has[MS_CELL_SAFE] || has[MS_CELL_MINE] || has[MS_CELL_WRONG_FLAG];
  if (has[MS_CELL_HIDDEN] && has_secrets)
    return MS_FAIL(call, "the legend makes this a view, with ?, but a view has no E, M or W");
  if (has[MS_CELL_MINE] && !has[MS_CELL_SAFE]) {
    for (const MsGrid *grid = data->grids.first; grid; grid = grid->next) {
      if (!ms_check_numbers(call, grid, cells)) return false;
    }
    hide_numbers(cells);
  }
  return translate_all(call, data, cells, !has_secrets && memchr(cells, MS_CELL_HIDDEN, 256),
                       data->format);
}

static bool write_text(MsCall *call, const MsSheet *sheet) {
  if (!ms_allocate_result(call, (size_t)ms_end_place(&sheet->board))) return false;
  memcpy(call->result, sheet->cells, call->result_size);
  if (sheet->is_view) ms_mark_as_view(call->result, call->result_size);
  return true;
}

/* As compact JSON: [["E","M"],["E","E"]]. */
static bool write_json(MsCall *call, const MsSheet *sheet) {
  const MsBoard *board = &sheet->board;
  char *to =
      ms_allocate_result(call, (uint64_t)board->height * (4 * (uint64_t)board->width + 2) + 1);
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

static bool write_stars(MsCall *call, const MsSheet *sheet) {
  return ms_write_layout(call, &sheet->board, '*', '.');
}

MS_DEFINE_FORMAT(text, .read = read_letters, .written_from = MS_READ_VIEW, .write = write_text)
MS_DEFINE_FORMAT(json, .read = read_letters, .written_from = MS_READ_VIEW, .write = write_json)
MS_DEFINE_FORMAT(stars, .read = read_stars, .written_from = MS_READ_PLANES, .write = write_stars)
MS_DEFINE_FORMAT(position, .read = read_position)
MS_DEFINE_FORMAT(grid, .read = read_grid)
