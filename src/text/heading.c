/* Titles that may hold a row, and rows that may be a size. */
#include "text/heading.h"

#include "base/cell.h"

/* A run of split digits is tried as a row at this many places. If it has more, it is refused. */
enum { MOST_SHIFTS = 16 };
enum { LONGEST_SIZE_LINE = 32 };

/* Whether the digits of a row could be true above another, which is NULL if there is none. */
static bool could_be_true(const char *row, const char *below, const MsBody *body) {
  for (int col = 0; col < body->width; col++) {
    int number = ms_cell_number(row[col]), fewest = 0, most = 0;
    for (int i = 0; i < 6 && number >= 0; i++) {
      const char *cells = i < 3 ? row : below;
      int beside = col + i % 3 - 1;
      if (!cells || beside < 0 || beside >= body->width) continue;
      char cell = cells[beside];
      bool in_doubt = cell == MS_CELL_HIDDEN || (cell == MS_CELL_FLAG && body->is_view);
      bool is_mine = cell == MS_CELL_MINE || cell == MS_CELL_FLAG || cell == MS_CELL_EXPLODED;
      fewest += is_mine && !in_doubt;
      most += is_mine || in_doubt;
    }
    if (number >= 0 && (number < fewest || number > most)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_is_first_row_false(const MsBody *body) {
  return !could_be_true(body->cells, body->height > 1 ? body->cells + body->width + 1 : NULL, body);
}

MS_PRIVATE bool ms_is_size_line(const MsBody *body) {
  if (body->width > LONGEST_SIZE_LINE) return false;
  int64_t numbers[LONGEST_SIZE_LINE + 1] = {0};
  int count = 0;
  for (int col = 0; col < body->width; col++) {
    const char cell = body->cells[col];
    if (ms_is_digit(cell)) {
      if (col == 0 || body->separator || !ms_is_digit(body->cells[col - 1])) count++;
      if (numbers[count - 1] <= INT32_MAX)
        numbers[count - 1] = 10 * numbers[count - 1] + (cell - '0');
    } else if (cell != MS_CELL_EXPLODED || col == 0 || col == body->width - 1) {
      return false; /* the x between two numbers has been read as an exploded mine */
    }
  }
  const int height = body->height - 1, width = body->width;
  bool gives_size = (numbers[0] == height && numbers[1] == width) ||
                    (numbers[0] == width && numbers[1] == height);
  return count >= 2 && gives_size && ms_is_first_row_false(body);
}

/* Whether a character could be a cell of this board. Without letters, it could have either case. */
static bool fits_body(char c, const MsBody *body) {
  if (!ms_is_cell_character(c)) return false;
  if (c == MS_CELL_HIDDEN) return !body->has_secrets;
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
         could_be_true(run->cells + (run->size - width), body->cells, body);
}

static bool is_separated(MsLexer *lexer, const char *at, const char *word, char separator) {
  return separator && ms_skip(lexer, at, MS_FILLER) == word &&
         (separator == ' ' || memchr(at, separator, (size_t)(word - at)));
}

/* Takes in a word of a title. Returns where something starts that could be a row, or NULL. */
static const char *find_row_with(MsLexer *lexer, MsText word, const MsBody *body, Run *run) {
  bool has_letter = false;
  for (size_t i = 0; i < word.size; i++) {
    if (!fits_body(word.bytes[i], body)) return NULL;
    has_letter |= !ms_is_digit(word.bytes[i]);
  }
  if (word.size > 1) {
    bool is_row = word.size == (size_t)body->width &&
                  (has_letter || could_be_true(word.bytes, body->cells, body));
    return is_row ? word.bytes : NULL;
  }
  if (run->size == 0 || !is_separated(lexer, run->end, word.bytes, body->separator)) {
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
    const char *row = find_row_with(lexer, ms_span(word, at), body, run);
    if (row) return row;
  }
  return NULL;
}

MS_PRIVATE bool ms_check_title(MsLexer *lexer, MsText title, const MsBody *body) {
  if (title.size == 0) return true;
  Run run = {.cells = ms_allocate(lexer->call, body->width + MOST_SHIFTS, 1)};
  if (!run.cells) return false;
  lexer->end = ms_text_end(title);
  lexer->list_row = -1;
  for (const char *at = title.bytes; (at = ms_next_line(lexer, at));) {
    const char *end = ms_skip(lexer, at, ~MS_LINE_END), *row = find_row(lexer, at, end, body, &run);
    if (row) {
      return MS_FAIL_AT(lexer, row,
                        "this could be a row, but its line has other text too (put a row "
                        "on a line of its own, and start a title with #)");
    }
    at = end;
  }
  return lexer->call->error == MS_OK;
}
