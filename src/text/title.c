/* Titles that may hold a row. */
#include "text/heading.h"

#include "base/cell.h"

/* A run of split digits is tried as a row at this many places. If it has more, it is refused. */
enum { MOST_SHIFTS = 16 };

/* Whether a character could be a cell of this board. Without letters, it could have either case. */
static bool fits_body(char c, const MsBody *body) {
  if (!ms_is_cell_character(c)) return false;
  if (c == MS_CELL_HIDDEN) return body->is_view;
  if (ms_is_lower_case(c)) return body->has_lower_case || !body->has_upper_case;
  return ms_is_digit(c) || body->has_upper_case || !body->has_lower_case;
}

/* Words of one cell each, with the board's separator between them. */
typedef struct Run {
  const char *start, *end;
  size_t size;
  bool has_letter;
  char *cells; /* the first width + MOST_SHIFTS of them */
} Run;

static bool run_could_be_row(const Run *run, const MsBody *body) {
  const size_t width = (size_t)body->width;
  if (run->size < width) return false;
  return run->has_letter || run->size > width + MOST_SHIFTS ||
         ms_could_be_true(run->cells + (run->size - width), body->cells, body);
}

static bool is_separated(const char *at, const char *word, char separator) {
  bool found = separator == ' ';
  for (; at < word; at++) {
    if (!((int)ms_kind_of_byte(*at) & MS_FILLER) && (uint8_t)*at < 0x80) return false;
    found |= *at == separator;
  }
  return found;
}

/* Takes in a word of a title. Returns where something starts that could be a row, or NULL. */
static const char *find_row_with(MsText word, const MsBody *body, Run *run) {
  bool has_letter = false;
  for (size_t i = 0; i < word.size; i++) {
    if (!fits_body(word.bytes[i], body)) return NULL;
    has_letter |= !ms_is_digit(word.bytes[i]);
  }
  if (word.size > 1) {
    bool is_row = word.size == (size_t)body->width &&
                  (has_letter || ms_could_be_true(word.bytes, body->cells, body));
    return is_row ? word.bytes : NULL;
  }
  if (run->size == 0 || !is_separated(run->end, word.bytes, body->separator)) {
    *run = (Run){.start = word.bytes, .cells = run->cells};
  }
  if (run->size < (size_t)body->width + MOST_SHIFTS) run->cells[run->size] = *word.bytes;
  run->size++;
  run->end = ms_text_end(word);
  run->has_letter |= has_letter;
  return run_could_be_row(run, body) ? run->start : NULL;
}

/* A word is letters and digits, and also ? where that could be a cell. */
static const char *find_row(MsLexer *lexer, const char *at, const char *end, const MsBody *body,
                            Run *run) {
  run->size = 0;
  while (at < end && ms_work(lexer->call, MS_COST_BYTE)) {
    const char *word = at;
    while (at < end && (ms_is_alphanumeric(*at) || fits_body(*at, body))) at++;
    if (at == word) {
      at = *at == '\\' && at + 1 < end && (at[1] == 'n' || at[1] == 'r') ? at + 2 : at + 1;
      continue;
    }
    const char *row = find_row_with(ms_span(word, at), body, run);
    if (row) return row;
  }
  return NULL;
}

/* What programs write for a value that they do not have. */
static bool is_missing_value(MsText field) {
  static const char *const words[] = {"null", "none", "nil", "nan", "na", "n/a", "undefined"};
  for (int i = 0; i < MS_LENGTH(words); i++) {
    size_t same = 0;
    while (same < field.size && (field.bytes[same] | MS_LOWER_CASE_BIT) == words[i][same]) same++;
    if (same == field.size && !words[i][same]) return true;
  }
  return false;
}

/* Whether a line is split as the rows are, and most of its fields are cells: E,NULL,M. */
static bool is_damaged_row(const char *at, const char *end, const MsBody *body) {
  int fields = 0, cells = 0;
  bool has_letter = false;
  while (body->separator && at < end && fields <= body->width) {
    const char *start = at;
    while (at < end && *at != body->separator) at++;
    const char *stop = at;
    at += at < end;
    while (start < stop && (int)ms_kind_of_byte(*start) & MS_FILLER) start++;
    while (start < stop && (int)ms_kind_of_byte(stop[-1]) & MS_FILLER) stop--;
    if (start == stop) continue;
    fields++;
    if (stop - start == 1 ? !fits_body(*start, body) : !is_missing_value(ms_span(start, stop)))
      continue;
    cells++;
    has_letter |= !ms_is_digit(*start);
  }
  /* Words and numbers between spaces are rather a title, as in "Level 1 2". */
  return fields == body->width && fields > 1 && cells > fields / 2 &&
         (has_letter || body->separator != ' ');
}

/* The size of the markup that points out a cell, if any: **M**, <b>M</b>, (M), a colour. */
static size_t markup_size(const char *at, const char *end) {
  enum { LONGEST_TAG = 64 };
  const size_t left = (size_t)(end - at), reach = left < LONGEST_TAG ? left : LONGEST_TAG;
  if (*at == '<' || *at == '\033') {
    const char *last = memchr(at, *at == '<' ? '>' : 'm', reach);
    return last ? (size_t)(last + 1 - at) : 0;
  }
  if (left >= 3 && (memcmp(at, MS_EMOJI_STYLE, 3) == 0 || memcmp(at, MS_KEYCAP, 3) == 0)) return 3;
  return strchr("*_~`()[]", *at) ? 1 : 0;
}

/* Copies a line without its markup, and returns the end of the copy. */
static const char *strip_markup(const char *at, const char *end, char *to) {
  static const char space[] = "&nbsp;";
  while (at < end) {
    const bool is_space =
        (size_t)(end - at) >= sizeof space - 1 && memcmp(at, space, sizeof space - 1) == 0;
    const size_t markup = is_space ? sizeof space - 1 : markup_size(at, end);
    if (is_space || !markup) *to++ = (char)(is_space ? ' ' : *at);
    at += markup ? markup : 1;
  }
  return to;
}

MS_PRIVATE bool ms_check_title(MsLexer *lexer, MsText title, const MsBody *read) {
  if (title.size == 0) return true;
  /* Digits that lack their mines are a view's, whose only ? may be in the title. */
  MsBody below = *read;
  below.is_view |=
      !ms_could_be_true(read->cells, read->height > 1 ? read->cells + read->width + 1 : NULL, read);
  const MsBody *body = &below;
  Run run = {.cells = ms_allocate(lexer->call, body->width + MOST_SHIFTS, 1)};
  char *plain = ms_allocate(lexer->call, (int)title.size, 1);
  if (!run.cells || !plain) return false;
  lexer->end = ms_text_end(title);
  lexer->list_row = -1;
  for (const char *at = title.bytes; (at = ms_next_line(lexer, at));) {
    const char *end = ms_skip(lexer, at, ~MS_LINE_END), *row = find_row(lexer, at, end, body, &run);
    if (!row && find_row(lexer, plain, strip_markup(at, end, plain), body, &run)) row = at;
    if (row) {
      return MS_FAIL_AT(lexer, row,
                        "this could be a row, but its line has other text too (put a row "
                        "on a line of its own, and start a title with #)");
    }
    if (is_damaged_row(at, end, body)) {
      return MS_FAIL_AT(lexer, at,
                        "this could be a row, but not all of its fields are cells (mend it, or "
                        "start a title with #)");
    }
    at = end;
  }
  return lexer->call->error == MS_OK;
}
