/* Whether a title, or other text that is to be skipped, may hold a row. */
#include "text/pieces.h"
#include "text/reader.h"

/* A run of split digits is tried as a row at this many places. If it has more, it is refused. */
enum { MOST_SHIFTS = 16 };

/* A line is judged by a sketch of it, in which anything but a cell or a separator is one of these.
 */
enum { SKETCH_LETTER = 'o', SKETCH_OTHER = '.' };

MS_PRIVATE bool ms_could_be_true(const char *row, const char *below, const MsBody *body) {
  for (int col = 0; col < body->width; col++) {
    int number = row[col] == '0' ? 0 : ms_cell_number(row[col]), fewest = 0, most = 0;
    for (int i = 0; i < 6 && number >= 0; i++) {
      const char *cells = i < 3 ? row : below;
      int beside = col + i % 3 - 1;
      if (!cells || beside < 0 || beside >= body->width) continue;
      char cell = cells[beside];
      bool in_doubt = cell == MS_CELL_HIDDEN || (cell == MS_CELL_FLAG && body->is_view);
      bool is_mine = ms_is_mine_cell(cell);
      fewest += is_mine && !in_doubt;
      most += is_mine || in_doubt;
    }
    if (number >= 0 && (number < fewest || number > most)) return false;
  }
  return true;
}

/* A symbol's digit if it stands for that number, E if it could be any other cell, and else 0. */
static char sketch_cell(const MsLexer *lexer, MsText symbol, const MsBody *body) {
  const char c = *symbol.bytes;
  if (ms_kind_at(lexer, symbol.bytes) != MS_CELL) return 0;
  if (lexer->legend) {
    const MsSymbol *known = ms_find_symbol(lexer, symbol);
    const char cell = (char)(known ? known->cell : 0);
    if (c == '9' && !cell) return 0;
    return (char)(ms_is_digit(c) && (!cell || ms_cell_number(cell) == c - '0') ? c : MS_CELL_SAFE);
  }
  if (ms_is_digit(c)) return c;
  /* A board without letters could have either case. */
  const bool fits = c == MS_CELL_HIDDEN   ? body->is_view
                    : ms_is_lower_case(c) ? body->has_lower_case || !body->has_upper_case
                                          : body->has_upper_case || !body->has_lower_case;
  return fits ? MS_CELL_SAFE : 0;
}

/* The size of the markup that points out a cell, if any: **M**, <b>M</b>, (M), a colour. */
static size_t markup_size(const char *at, const char *end) {
  enum { LONGEST_TAG = 64 };
  MsText rest = ms_span(at, end);
  if (*at == '<' || *at == '\033') {
    const char *last =
        memchr(at, *at == '<' ? '>' : 'm', rest.size < LONGEST_TAG ? rest.size : LONGEST_TAG);
    return last ? (size_t)(last + 1 - at) : 0;
  }
  if (ms_take_prefix(&rest, MS_EMOJI_STYLE) || ms_take_prefix(&rest, MS_KEYCAP)) return 3;
  return strchr("*_~`()[]", *at) ? 1 : 0;
}

static MsText sketch_line(const MsLexer *whole, MsText line, const MsBody *body, bool strips,
                          char *to) {
  const MsLexer lexer = ms_within(whole, line);
  const char *const sketch = to;
  for (const char *at = line.bytes, *next; ms_kind_at(&lexer, at) != MS_END; at = next) {
    next = ms_end_of_symbol(&lexer, at);
    MsText rest = ms_span(at, lexer.end);
    const char cell = sketch_cell(&lexer, ms_span(at, next), body);
    const bool is_decimal_point = *at == '.' && at > line.bytes && ms_is_digit(at[-1]) &&
                                  next < lexer.end && ms_is_digit(*next);
    if (cell) {
      *to++ = cell;
    } else if (strips && markup_size(at, lexer.end)) {
      next = at + markup_size(at, lexer.end);
    } else if (strips && ms_take_prefix(&rest, "&nbsp;")) {
      next = rest.bytes;
      *to++ = ' ';
    } else if (ms_kind_at(&lexer, at) & MS_FILLER || (uint8_t)*at >= 0x80) {
      *to++ = (char)((uint8_t)*at < 0x80 ? *at : ' ');
    } else {
      *to++ = ms_is_alphanumeric(*at) || is_decimal_point ? SKETCH_LETTER : SKETCH_OTHER;
    }
  }
  return ms_span(sketch, to);
}

/* Digits alone are a row only if they would be true there, or are the zeros of a layout. */
static bool could_be_row(const char *cells, const MsBody *body) {
  int zeros = 0;
  for (int col = 0; col < body->width; col++) zeros += cells[col] == '0';
  return memchr(cells, MS_CELL_SAFE, (size_t)body->width) || zeros == body->width ||
         ms_could_be_true(cells, body->cells, body);
}

/* Looks for a word that could be a row, or a run of single cells with separators between them. */
static bool holds_row(MsText sketch, const MsBody *body, char *run) {
  int count = 0;
  bool is_separated = false;
  for (const char *at = sketch.bytes, *end = ms_text_end(sketch); at < end;) {
    const MsText rest = ms_span(at, end);
    while (at < end && ms_is_alphanumeric(*at)) at++;
    const MsText word = ms_span(rest.bytes, at);
    if (word.size == 0) {
      is_separated |= body->separator == ' ' || *at == body->separator;
      if (*at++ == SKETCH_OTHER) count = 0;
    } else if (ms_has_byte(word, SKETCH_LETTER)) {
      count = 0;
    } else if (word.size > 1) {
      if (word.size == (size_t)body->width && could_be_row(word.bytes, body)) return true;
      count = 0;
    } else {
      if (!is_separated) count = 0;
      is_separated = false;
      run[count++] = *word.bytes;
      if (count > body->width + MOST_SHIFTS ||
          (count >= body->width && could_be_row(run + count - body->width, body)))
        return true;
    }
  }
  return false;
}

/* What programs write for a value that they do not have. */
static bool is_missing_value(MsText field) {
  static const char *const words[] = {"NULL", "NONE", "NIL", "NAN", "NA", "N/A", "UNDEFINED"};
  for (int i = 0; i < MS_LENGTH(words); i++) {
    if (ms_is_word(field, words[i])) return true;
  }
  return false;
}

MS_PRIVATE bool ms_is_damaged_row(const MsLexer *whole, MsText line, const MsBody *body) {
  const MsLexer lexer = ms_within(whole, line);
  int fields = 0, cells = 0;
  bool has_letter = lexer.legend != NULL;
  MsText before = {line.bytes, 0};
  for (MsGap gap = ms_read_gap(&lexer, line.bytes, MS_NOT_IN_LIST);
       body->separator && fields <= body->width && ms_kind_at(&lexer, gap.end) != MS_END;
       fields++) {
    const char *start = gap.end;
    do gap = ms_read_gap(&lexer, ms_text_end(ms_read_word(&lexer, gap.end)), MS_NOT_IN_LIST);
    while (ms_kind_at(&lexer, gap.end) != MS_END && body->separator != ' ' &&
           gap.separator != body->separator);
    const MsText field = ms_span(start, gap.start);
    /* In a drawing, a word that repeats is rather a symbol than prose. */
    const bool repeats =
        lexer.legend && field.size == before.size && !memcmp(start, before.bytes, field.size);
    const bool is_cell = ms_end_of_symbol(&lexer, start) == gap.start
                             ? sketch_cell(&lexer, field, body) != 0
                             : is_missing_value(field);
    cells += is_cell ? 1 : 2 * repeats;
    has_letter |= is_cell && !ms_is_digit(*start);
    before = field;
  }
  /* Above a board, words and numbers between spaces are rather a title, as in "Level 1 2". */
  return fields == body->width && fields > 1 && cells > fields / 2 &&
         (has_letter || body->separator != ' ');
}

static bool check_margin(const MsLexer *whole, MsText margin, const MsBody *body) {
  if (margin.size == 0) return true;
  const MsLexer lexer = ms_within(whole, margin);
  char *run = ms_allocate(lexer.call, body->width + MOST_SHIFTS + 1, 1);
  char *sketch = ms_allocate(lexer.call, (int)margin.size, 1);
  for (const char *at = margin.bytes; run && sketch && (at = ms_next_line(&lexer, at));) {
    const MsText line = ms_span(at, ms_skip(&lexer, at, ~MS_LINE_END));
    if (holds_row(sketch_line(&lexer, line, body, false, sketch), body, run) ||
        holds_row(sketch_line(&lexer, line, body, true, sketch), body, run)) {
      return MS_FAIL_AT(&lexer, at,
                        "this could be a row, but its line has other text too (put a row on a "
                        "line of its own, and start a title with #)");
    }
    if (!lexer.legend && ms_is_damaged_row(&lexer, line, body)) {
      return MS_FAIL_AT(&lexer, at,
                        "this could be a row, but not all of its fields are cells (mend it, or "
                        "start a title with #)");
    }
    at = ms_text_end(line);
  }
  return lexer.call->error == MS_OK;
}

/* A title as wide as the rows could be a row of other symbols. In a drawing those would be few. */
static bool check_title_width(const MsLexer *whole, MsText title, int width) {
  const MsLexer lexer = ms_within(whole, title);
  const MsLine line = ms_measure_line(&lexer, title.bytes);
  if (line.prose == 0) return true;
  const bool has_few_letters = !lexer.legend || line.letters < MS_TITLE_CHARACTERS;
  const bool is_row_with_remark = *line.first_prose == '#' && line.leading_cells == (size_t)width;
  return !(is_row_with_remark || (line.width == (size_t)width && has_few_letters)) ||
         MS_FAIL_AT(
             &lexer, line.first_prose,
             "%s is not a cell, and a line as wide as the board is no title (start one with #)",
             ms_name_character(lexer.text, line.first_prose).text);
}

MS_PRIVATE bool ms_check_margins(const MsLexer *whole, const MsMargins *margins,
                                 const MsBody *read) {
  MsLexer lexer = *whole;
  lexer.list_row = -1;
  /* Digits that lack their mines are a view's, whose only ? may be in the title. */
  MsBody body = *read;
  body.is_view |=
      !ms_could_be_true(body.cells, body.height > 1 ? body.cells + body.width + 1 : NULL, read);
  const bool is_over_lines = margins->body.bytes == ms_text_end(margins->title);
  return (!is_over_lines || check_title_width(&lexer, margins->title, body.width)) &&
         check_margin(&lexer, margins->title, &body) &&
         check_margin(&lexer, margins->before, &body) &&
         check_margin(&lexer, margins->language, &body) &&
         check_margin(&lexer, margins->after, &body);
}
