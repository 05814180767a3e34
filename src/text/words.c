/*
 * A caption is a line with a word or a date. Any other line is a row, so that a typo in the first
 * row is an error and is never dropped. A caption that could be a row as well is an error too.
 */
#include "text/parser.h"

/* A word has three different letters, and is not made of symbols. */
static bool is_word(const MsAlphabet *alphabet, MsText letters) {
  if (!(ms_kinds_in(alphabet, letters) & MS_FOREIGN)) return false;
  for (int i = 0; i < alphabet->long_count; i++) {
    if (alphabet->cells[MS_FIRST_LONG_CODE + i] && ms_find_text(alphabet->long_symbols[i], letters))
      return false;
  }
  uint32_t code, known[2] = {0, 0};
  while (letters.size > 0) {
    ms_drop(&letters, (size_t)ms_decode(letters.bytes, ms_text_end(letters), &code));
    code |= code < 0x80 ? MS_LOWER_CASE_BIT : 0;
    if (code == known[0] || code == known[1]) continue;
    if (known[1]) return true;
    known[known[0] != 0] = code;
  }
  return false;
}

MS_PRIVATE bool ms_has_word(const MsAlphabet *alphabet, MsText text) {
  for (MsText letters; ms_take_run(alphabet, &text, ~(MS_LETTER | MS_FOREIGN), &letters);) {
    if (is_word(alphabet, letters)) return true;
  }
  return false;
}

/* It starts with 2026-01-05, 5.1.2026 or the like, perhaps after a #. */
MS_PRIVATE bool ms_has_date(MsText text) {
  enum { FIRST_YEAR = 1900, LAST_YEAR = 2199, LAST_DAY = 31 };
  while (text.size > 0 && strchr("#\" \t", *text.bytes)) ms_drop(&text, 1);
  const int first = ms_take_number(&text);
  if (first < 1 || text.size == 0 || !strchr("-/.", *text.bytes)) return false;
  const char joint[] = {*text.bytes, 0};
  const int middle = ms_take_prefix(&text, joint) ? ms_take_number(&text) : -1;
  const int last = ms_take_prefix(&text, joint) ? ms_take_number(&text) : -1;
  const int year = ms_max(first, last), day = ms_min(first, last);
  return year >= FIRST_YEAR && year <= LAST_YEAR && ms_min(day, middle) >= 1 &&
         ms_max(day, middle) <= LAST_DAY;
}

MS_PRIVATE int ms_read_numbers(const MsAlphabet *alphabet, MsText text, int numbers[3]) {
  for (int count = 0;; count++) {
    ms_take_before(alphabet, &text, ~MS_FILLER, NULL);
    if (text.size == 0) return count;
    if (count > 0 && (ms_take_prefix(&text, "x") || ms_take_prefix(&text, "X")))
      ms_take_before(alphabet, &text, ~MS_SPACE, NULL);
    if (count == 3 || (numbers[count] = ms_take_number(&text)) < 0) return 0;
  }
}

/* A bit for each number of mines that a cell could hold. Only a board's flags are surely mines. */
static unsigned possible_mines(const MsParser *parser, char code, bool is_board) {
  const char cell = parser->alphabet.cells[(uint8_t)code];
  if (!cell && code != MS_EMPTY_CODE && parser->alphabet.type == MS_BOARD_LETTERS) return 0;
  if (cell == MS_CELL_MINE || (is_board && ms_is_mine_cell(cell))) return 2;
  return !cell || cell == MS_CELL_HIDDEN || ms_is_mine_cell(cell) ? 3 : 1;
}

/* Goes along the columns. Bit 3a + b of a state says that the last two could hold a and b mines. */
MS_PRIVATE bool ms_could_be_true(const MsParser *parser, const char *row, const char *beside,
                                 int width) {
  const bool is_board = parser->alphabet.type == MS_BOARD_LETTERS &&
                        !(beside && ms_has_any((MsText){beside, (size_t)width}, "?!"));
  unsigned states = 1;
  for (int col = 0; col <= width && states; col++) {
    const unsigned own = col < width ? possible_mines(parser, row[col], is_board) : 1;
    const unsigned other =
        col < width && beside ? possible_mines(parser, beside[col], is_board) : 1;
    const unsigned column = (other & 1 ? own : 0) | (other & 2 ? own << 1 : 0);
    const int number = col ? ms_cell_number(parser->alphabet.cells[(uint8_t)row[col - 1]]) : -1;
    unsigned next = 0;
    for (int state = 0; state < 27; state++) {
      const int a = state / 9, b = state / 3 % 3, c = state % 3;
      if (states >> state / 3 & column >> c & (number < 0 || a + b + c == number))
        next |= 1U << (3 * b + c);
    }
    states = next;
  }
  return states != 0;
}

MS_PRIVATE bool ms_add_caption(MsRows *rows, MsText text) {
  MsCaption *caption = ms_allocate(rows->parser->call, 1, sizeof *caption);
  if (!caption) return false;
  *caption = (MsCaption){rows->captions, text};
  rows->captions = caption;

  return true;
}

/* A damaged row: it has a row's worth of fields, and they are much like symbols. */
static bool has_fields_of_row(MsParser *parser, MsText caption, int width, int separator) {
  MsAlphabet *alphabet = &parser->alphabet;
  const bool is_split_alike = !(separator & MS_SPACE) && ms_kinds_in(alphabet, caption) & separator;
  int fields = 0, symbols = 0, characters = 0;
  for (MsText field, last = {"", 0};
       ms_take_run(alphabet, &caption, is_split_alike ? separator : MS_FILLER, &field);) {
    if ((field = ms_strip(alphabet, field, MS_FILLER)).size == 0) continue;
    fields++;
    symbols +=
        alphabet->cells[ms_symbol_code(alphabet, field, false)] || ms_is_same_text(field, last);
    for (last = field; field.size > 0; characters++) ms_take_character(alphabet, &field);
  }
  if (!separator) return fields == 1 && characters == width;
  return fields >= width && fields > 1 && (is_split_alike ? symbols > 0 : 2 * symbols > fields);
}

/* Digits are a row only if they could be true, unless they are like those of a mask. */
static bool could_be_row(const MsParser *parser, const char *row, const MsGrid *grid) {
  bool is_mask = parser->alphabet.type != MS_BOARD_LETTERS;
  for (int col = 0; col < grid->width; col++) {
    if (ms_is_alphanumeric(row[col]) && !ms_is_digit(row[col])) return true;
    is_mask &= row[col] == '0' || row[col] == '1';
  }
  return is_mask || ms_could_be_true(parser, row, grid->cells, grid->width) ||
         ms_could_be_true(parser, row, ms_grid_cell(grid, grid->height - 1, 0), grid->width);
}

/*
 * A row with a label or a remark: it has a row's worth of symbols with no word between them but
 * markup. A word that is mostly symbols is a row with a typo. In the other letter case, or beside a
 * grid of digits, a letter is no symbol.
 */
static bool holds_row(MsParser *parser, MsText caption, const MsGrid *grid, char *codes) {
  MsAlphabet *alphabet = &parser->alphabet;
  const bool is_legend = alphabet->type == MS_LEGEND, has_upper = ms_find_symbol(parser, "EMBXFW");
  const bool has_lower = ms_find_symbol(parser, "embxfw"), is_mask = parser->seen['0'];
  const bool lacks_lower = !has_lower && (has_upper || is_mask),
             lacks_upper = !has_upper && (has_lower || is_mask);
  const char *start = caption.bytes;
  for (int count = 0;;) {
    MsText piece = ms_take_before(alphabet, &caption, ~(MS_LETTER | MS_FOREIGN), NULL);
    bool is_break =
        is_word(alphabet, piece) && (piece.bytes == start || !strchr("&</", piece.bytes[-1]));
    if (piece.size == 0 && caption.size > 0) {
      ms_take_character(alphabet, &caption);
      piece = ms_span(piece.bytes, caption.bytes);
    }
    int taken = 0, letters = 0;
    for (MsText rest = piece; rest.size > 0; letters++) {
      const char *at = rest.bytes;
      ms_take_character(alphabet, &rest);
      const int code = ms_symbol_code(alphabet, ms_span(at, rest.bytes), false);
      const bool is_other_case =
          ms_is_lower_case((char)code) ? lacks_lower : ms_is_upper_case((char)code) && lacks_upper;
      if (code != MS_EMPTY_CODE &&
          (parser->seen[code] || (alphabet->cells[code] && (is_legend || !is_other_case))))
        codes[count + taken++] = (char)code;
    }
    if (is_break && 2 * taken > letters) {
      while (taken < letters) codes[count + taken++] = MS_CELL_SAFE;
      is_break = false;
    }
    if (!is_break) count += taken;
    if (!is_break && piece.size > 0) continue;
    if (count >= grid->width && (could_be_row(parser, codes, grid) ||
                                 could_be_row(parser, codes + count - grid->width, grid)))
      return true;
    if (piece.size == 0) return false;
    count = 0;
  }
}

MS_PRIVATE bool ms_check_captions(MsRows *rows, MsGrid *grid, const MsShape *shape) {
  MsParser *parser = rows->parser;
  /* Among a board's letters, empty edge columns are no part of a row's worth. */
  if (rows->captions && parser->seen[MS_EMPTY_CODE] && parser->alphabet.type != MS_LEGEND &&
      (parser->alphabet.type == MS_BOARD_LETTERS || ms_find_symbol(parser, "EWew")))
    ms_crop(grid);
  for (; rows->captions; rows->captions = rows->captions->previous) {
    const MsText caption = rows->captions->text;
    const MsMark mark = parser->call->mark;
    char *codes = ms_allocate(parser->call, (int)caption.size, 1);
    if (!codes || !ms_work(parser->call, (int64_t)caption.size * MS_COST_CELL)) return false;
    if (has_fields_of_row(parser, caption, grid->width, shape->separator) ||
        holds_row(parser, caption, grid, codes)) {
      return MS_REFUSE(parser, caption.bytes,
                       "%s could be a caption or a row (reword the caption, or leave only the "
                       "row's cells; words for cells need ms_import with a legend)",
                       ms_quote(caption).text);
    }
    ms_rewind(parser->call, mark);
  }
  return true;
}
