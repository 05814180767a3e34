/*
 * A caption is a line with a word or a date. Any other line is a row, so that a typo in the first
 * row is an error and is never dropped. A caption that could be a row as well is an error too.
 */
#include "text/parser.h"

/* A word has three different letters, and is not made of symbols. Without one, this is the end. */
MS_PRIVATE MsText ms_find_word(const MsParser *parser, MsText text) {
  const char *end = ms_text_end(text);
  for (const char *at = text.bytes; at < end; at++) {
    if (parser->cells[(uint8_t)*at] || !(ms_is_letter(*at) || *at == MS_OTHER_LETTER)) continue;
    while (at > text.bytes && ms_is_letter(at[-1])) at--;
    const char *start = at;
    uint32_t code, known[3] = {0, 0, 0};
    for (; at < end && (ms_is_letter(*at) || *at == MS_OTHER_LETTER || *at == *MS_TAIL); at++) {
      const char *letter = ms_source(parser, ms_span(at, at)).bytes;
      if (!ms_decode(letter, ms_text_end(parser->source), &code)) continue;
      code |= code < 0x80 ? MS_LOWER_CASE_BIT : 0;
      if (code != known[0] && code != known[1]) known[(known[0] != 0) + (known[1] != 0)] = code;
    }
    if (known[2]) return ms_span(start, at);
  }
  return ms_span(end, end);
}

/* A date is 2026-01-05, 5.1.2026 or the like at the start of the line, perhaps after a #. */
MS_PRIVATE bool ms_is_caption(const MsParser *parser, MsText line) {
  enum { FIRST_YEAR = 1900, LAST_YEAR = 2199, LAST_DAY = 31 };
  if (ms_find_word(parser, line).size > 0) return true;
  line = ms_strip(line, MS_FILLER);
  ms_take_prefix(&line, "#");
  MsText rest = ms_source(parser, ms_strip(line, " "));
  const int first = ms_take_number(&rest);
  if (rest.size == 0 || !ms_is_in(*rest.bytes, "-/.")) return false;
  const char joint[] = {*rest.bytes, 0};
  const int middle = ms_take_prefix(&rest, joint) ? ms_take_number(&rest) : -1;
  const int last = ms_take_prefix(&rest, joint) ? ms_take_number(&rest) : -1;
  const int year = ms_max(first, last), day = ms_max(ms_min(first, last), middle);
  return year >= FIRST_YEAR && year <= LAST_YEAR && ms_min(first, last) > 0 && day <= LAST_DAY;
}

/* How many numbers some text is made of, up to three, or else 0. A mask's row may start with 0. */
MS_PRIVATE int ms_read_numbers(const MsParser *parser, MsText text, int numbers[3]) {
  int count = 0;
  for (; (text = ms_strip(text, MS_FILLER)).size > 0; count++) {
    if (count > 0 && ms_is_in(*text.bytes, "xX")) ms_take_while(&text, "xX ");
    MsText source = ms_source(parser, text); /* a legend's symbol may look like a number */
    const char *start = source.bytes;
    if (count == 3 || (numbers[count] = ms_take_number(&source)) < 0) return 0;
    if (count == 0 && *start == '0' && text.size > 1 && source.size == 0) return 0;
    ms_drop(&text, (size_t)ms_min((int)(source.bytes - start), (int)text.size));
  }
  return count;
}

/* A bit for each number of mines that a cell could hold. Only a board's flags are surely mines. */
static unsigned possible_mines(const MsParser *parser, const char *row, int col, bool is_board) {
  const char cell = (char)(row ? parser->cells[(uint8_t)row[col]] : MS_CELL_SAFE);
  if (!cell && row[col] == MS_EMPTY_CODE && parser->alphabet != MS_ANY_SYMBOLS) return 1;
  if (cell == MS_CELL_MINE || (is_board && ms_is_mine_cell(cell))) return 2;
  return !cell || cell == MS_CELL_HIDDEN || ms_is_mine_cell(cell) ? 3 : 1;
}

/*
 * Whether the numbers in a row of codes could be true at a board's edge. beside may be NULL. It
 * goes along the columns. Bit 3a + b of a state says that the last two could hold a and b mines.
 */
MS_PRIVATE bool ms_could_be_true(const MsParser *parser, MsText row, const char *beside) {
  const bool is_view = beside && ms_has_any((MsText){beside, row.size}, "?!");
  const bool is_board = parser->alphabet == MS_BOARD_LETTERS && !is_view;
  unsigned states = 1;
  for (int col = 0, width = (int)row.size; col <= width && states; col++) {
    const unsigned own = possible_mines(parser, col < width ? row.bytes : NULL, col, is_board);
    const unsigned other = possible_mines(parser, col < width ? beside : NULL, col, is_board);
    const unsigned column = (other & 1 ? own : 0) | (other & 2 ? own << 1 : 0), before = states;
    const int number = col ? ms_cell_number(parser->cells[(uint8_t)row.bytes[col - 1]]) : -1;
    states = 0;
    for (int state = 0; state < 27; state++) {
      const bool is_met = number < 0 || state / 9 + state / 3 % 3 + state % 3 == number;
      states |= (before >> state / 3 & column >> state % 3 & is_met) << state % 9;
    }
  }
  return states != 0;
}

/* Digits are a row only if they could be true, unless they are like those of a mask. */
static bool could_be_row(const MsParser *parser, const char *codes, const MsGrid *grid) {
  const MsText row = {codes, (size_t)grid->width};
  if (parser->alphabet != MS_BOARD_LETTERS && ms_has_only(row, "01")) return true;
  return ms_has_any(row, "EMBXFWembxfw") || ms_could_be_true(parser, row, grid->cells) ||
         ms_could_be_true(parser, row, ms_grid_cell(grid, grid->height - 1, 0));
}

/* Copies the symbols in some text. A board's letters are none in a case that the rows lack. */
static int copy_symbols(MsParser *parser, MsText text, char *to) {
  const bool has_case[] = {ms_seen(parser, "EMBXFW"), ms_seen(parser, "embxfw")};
  const bool takes_any = parser->alphabet == MS_LEGEND || !ms_seen(parser, "EMBXFWembxfw0");
  int count = 0;
  for (const char *at = text.bytes; at < ms_text_end(text); at++) {
    int code = (uint8_t)*at;
    if (code >= MS_OTHER_LETTER && code <= MS_OTHER_SIGN)
      code = ms_symbol_code(parser, ms_source(parser, (MsText){at, 1}), false);
    const bool is_in_case = takes_any || !ms_is_letter(*at) || has_case[*at >= 'a'];
    if (code > ' ' && (parser->seen[code].bytes || (parser->cells[code] && is_in_case)))
      to[count++] = (char)code;
  }
  return count;
}

/*
 * A row with a label or a remark has a row's worth of symbols, with no word between them but
 * markup. A word that is mostly symbols is a row with a typo.
 */
static bool holds_row(MsParser *parser, MsText rest, const MsGrid *grid) {
  char *codes = parser->to;
  for (int count = 0, width = grid->width; count > 0 || rest.size > 0;) {
    const MsText word = ms_find_word(parser, rest), before = ms_span(rest.bytes, word.bytes);
    count += copy_symbols(parser, before, codes + count);
    ms_drop(&rest, before.size + word.size);
    if (2 * (size_t)copy_symbols(parser, word, codes + count) > word.size) {
      memset(codes + count, MS_CELL_SAFE, word.size);
      count += (int)word.size;
    } else if (!word.size || !before.size || !ms_is_in(word.bytes[-1], "&</")) {
      if (count >= width && could_be_row(parser, codes, grid)) return true;
      if (count > width && could_be_row(parser, codes + count - width, grid)) return true;
      count = 0;
    }
  }
  return false;
}

/* A damaged row splits into a row's worth of fields, of which some are symbols or repeat. */
static bool is_damaged_row(MsParser *parser, MsText text, int width, char separator) {
  const int fields = ms_try_row(parser, (MsShape){.separator = separator}, text, parser->to);
  if (fields < ms_max(width, 2) || (!separator && fields > width)) return false;
  const int symbols = copy_symbols(parser, (MsText){parser->to, (size_t)fields}, parser->to);
  const MsText word = ms_find_word(parser, text);
  const MsText next = ms_find_word(parser, ms_span(ms_text_end(word), ms_text_end(text)));
  const bool needs_most = separator == ' ' && (uint8_t)*parser->to < MS_FIRST_LONG_CODE;
  return (needs_most ? 2 * symbols > fields : symbols > 0) ||
         (word.size > 0 && ms_is_same_text(ms_source(parser, word), ms_source(parser, next)));
}

MS_PRIVATE bool ms_check_caption(MsParser *parser, MsText caption, MsGrid *grid, char separator) {
  caption = ms_strip(caption, MS_FILLER);
  if (is_damaged_row(parser, caption, grid->width, separator) || holds_row(parser, caption, grid))
    return MS_REFUSE(parser, caption, "could be a caption or a row (reword it, or keep its cells)");
  return ms_work(parser->call, (int64_t)caption.size * MS_COST_CELL);
}
