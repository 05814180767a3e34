/* Boards whose rows stand on lines, and the title, comments and headers that may come too. */
#include "text/grammar.h"

enum { SHORTEST_COUNT = 3, LARGEST_CELL = 8 };

static bool row_ends_at(MsLexer *lexer, const char *at) {
  return ms_token(lexer, ms_skip(lexer, at, MS_FILLER)).kind & (MS_LINE_END | MS_ROW_END | MS_END);
}

/* The start of the next row after the one that ends at at, or NULL. */
static const char *next_row(MsLexer *lexer, const char *at) {
  for (;;) {
    MsToken end = ms_token(lexer, at);
    const char *start = end.kind == MS_ROW_END ? end.next : ms_next_line(lexer, at);
    if (!start || !row_ends_at(lexer, start)) return start;
    at = ms_skip(lexer, start, MS_FILLER);
  }
}

static const char *first_row(MsLexer *lexer, const char *line) {
  return row_ends_at(lexer, line) ? next_row(lexer, ms_skip(lexer, line, MS_FILLER)) : line;
}

MS_PRIVATE bool ms_fail_header(MsLexer *lexer, const char *at, const char *what) {
  return MS_FAIL_AT(lexer, ms_skip(lexer, at, MS_FILLER),
                    "this looks like a header that %s (remove it: a board is only its cells)",
                    what);
}

/*
 * The row after the one at at if that is a Markdown table's rule, such as |---|:-:|, or else at. A
 * single dash could be somebody's blank cell, so it makes no rule.
 */
static const char *skip_rule(MsLexer *lexer, const char *at) {
  const char *end = at;
  int marks = 0;
  bool has_field = false, has_bar = false;
  for (; end && end < lexer->end && strchr("|-: \t", *end); end++) {
    bool is_mark = *end == '-' || *end == ':';
    if (!is_mark && marks == 1) return at;
    marks = is_mark ? ms_min(marks + 1, 3) : 0;
    has_field |= marks == 2;
    has_bar |= *end == '|';
  }
  return has_field && has_bar && marks != 1 && row_ends_at(lexer, end)
             ? next_row(lexer, ms_skip(lexer, end, MS_FILLER))
             : at;
}

/* Whether the row at at is "height width", in a way that the row below shows is not two cells. */
static bool is_size_header(MsLexer *lexer, const char *at) {
  const char *end = at;
  int height = ms_read_number(lexer, &end), width = ms_read_number(lexer, &end);
  if (height < 1 || width < 1 || !row_ends_at(lexer, end)) return false;
  const char *below = skip_rule(lexer, next_row(lexer, ms_skip(lexer, end, MS_FILLER)));
  if (!below) return false;
  if (height > LARGEST_CELL || width > LARGEST_CELL) return true;
  MsRow first, second;
  return ms_read_row(lexer, at, lexer->end, &first) &&
         ms_read_row(lexer, below, lexer->end, &second) &&
         (second.cells != 2 || second.separator != first.separator);
}

static bool check_first_row(MsLexer *lexer, const char *at) {
  if (is_size_header(lexer, at)) return ms_fail_header(lexer, at, "gives the height and width");
  int count = 0;
  for (const char *next = at; ms_read_number(lexer, &next) == count + 1;) {
    if (++count >= SHORTEST_COUNT && row_ends_at(lexer, next)) {
      return ms_fail_header(lexer, at, "numbers the columns");
    }
  }
  return lexer->call->error == MS_OK;
}

/* A row that is alone and has words of several cells is a board with a row for each word. */
static bool take_words_as_rows(MsLexer *lexer, const MsRow *row, MsShape *shape) {
  shape->height = 1;
  shape->first.cells = row->word_size;
  if (!row->odd_word) {
    shape->height = row->words;
    return true;
  }
  int size = (int)(ms_skip(lexer, row->odd_word, MS_CELLS) - row->odd_word);
  return ms_add_row(lexer, shape, &(MsRow){.start = row->odd_word, .cells = size});
}

static bool read_rows(MsLexer *lexer, const char *at, MsShape *shape) {
  bool numbered = true; /* every row so far starts with its number and goes on */
  shape->origin = at;
  if (!ms_check_cell_count(lexer, at)) return false;
  while (at) {
    const char *rest = at;
    numbered =
        numbered && ms_read_number(lexer, &rest) == shape->height + 1 && !row_ends_at(lexer, rest);
    if (numbered && shape->height == LARGEST_CELL) break;
    MsRow row;
    if (!ms_read_row(lexer, at, lexer->end, &row)) return false;
    at = next_row(lexer, row.end);
    if (shape->height == 0 && at != skip_rule(lexer, at)) {
      at = skip_rule(lexer, at);
      shape->has_rule = true;
    }
    if (!at && shape->height == 0 && row.long_word) return take_words_as_rows(lexer, &row, shape);
    if (!ms_add_row(lexer, shape, &row)) return false;
  }
  if (numbered && shape->height >= SHORTEST_COUNT) {
    return ms_fail_header(lexer, shape->origin, "numbers the rows");
  }
  return true;
}

/* The line after the title, or NULL if the first line is no title. */
static const char *after_title(MsLexer *lexer, const MsLine *first) {
  const char *next = first->foreign >= MS_TITLE_CHARACTERS ? ms_next_line(lexer, first->end) : NULL;
  if (!next) return NULL;
  MsLine second = ms_measure_line(lexer, next);
  return second.foreign && second.width == first->width ? NULL : next;
}

MS_PRIVATE bool ms_read_lines(MsLexer *lexer, const char *at, MsShape *shape) {
  const char *line = ms_next_line(lexer, at), *row = line ? first_row(lexer, line) : NULL;
  if (!row) return MS_FAIL(lexer->call, MS_EMPTY_BOARD);
  if (!check_first_row(lexer, row)) return false;

  const MsLine title = ms_measure_line(lexer, line);
  const char *body = after_title(lexer, &title);
  if (body) {
    shape->title = ms_span(title.start, title.end);
    row = skip_rule(lexer, first_row(lexer, body));
  }
  if (!row) return MS_FAIL(lexer->call, MS_EMPTY_BOARD);
  if ((body && !check_first_row(lexer, row)) || !read_rows(lexer, row, shape)) {
    return false;
  }
  size_t width = (size_t)shape->first.cells;
  if (body && title.width == width) {
    return MS_FAIL_AT(lexer, title.first_foreign,
                      "%s is not a cell (cells are %s), and a line as wide as the board is no "
                      "title (start one with #)",
                      ms_name_character(lexer->text, title.first_foreign).text, lexer->cells);
  }
  if (body && *title.first_foreign == '#' && title.leading_cells == width) {
    return ms_fail_foreign(lexer, title.first_foreign); /* a row with a remark after it */
  }
  return ms_check_comments(lexer, at, line, width) &&
         ms_check_comments(lexer, title.end, lexer->end, width);
}
