/* Boards in brackets, as JSON, Python, C and Java print them, with a label before and a click
 * after. */
#include "text/grammar.h"

typedef struct List {
  const char *at; /* the current item, or past the closing bracket */
  char closer;
  int items;
} List;

/* Skips these kinds of token, line ends and comment lines. */
static const char *skip_comments(MsLexer *lexer, const char *at, int kinds) {
  for (bool line_start = false;;) {
    MsToken token = ms_token(lexer, at);
    if (token.kind == MS_HASH && line_start) {
      at = ms_skip(lexer, at, ~MS_LINE_END);
    } else if ((int)token.kind & (kinds | MS_LINE_END)) {
      line_start = token.kind == MS_LINE_END || (line_start && token.kind & MS_WHITE_SPACE);
      at = token.next;
    } else {
      return at;
    }
  }
}

static MsKind kind_at(MsLexer *lexer, const char *at) {
  return ms_token(lexer, at).kind;
}

/* Whether a bracket opens a board rather than a remark, as in "Level [1]" or "[Saturday]". */
static bool opens_board(MsLexer *lexer, const char *bracket, bool expected) {
  const char *inside = ms_skip(lexer, bracket + 1, MS_WHITE_SPACE);
  if (kind_at(lexer, inside) & (MS_OPENER | MS_QUOTE)) return expected || *bracket != '(';
  if (!expected) return false;
  int foreign = 0;
  for (MsToken token; (token = ms_token(lexer, inside)).kind & (MS_WORD | MS_WHITE_SPACE);) {
    if (foreign < MS_TITLE_CHARACTERS) foreign += !(token.kind & (MS_CELLS | MS_WHITE_SPACE));
    inside = token.next;
  }
  return foreign < MS_TITLE_CHARACTERS || kind_at(lexer, inside) != MS_CLOSER;
}

/* Whether a line is words and whole, flat brackets, with a row of bare cells below it. */
static bool is_title_over_rows(MsLexer *lexer, const char *at) {
  int foreign = 0, depth = 0;
  for (MsToken token; !((token = ms_token(lexer, at)).kind & (MS_LINE_END | MS_END));
       at = token.next) {
    foreign += token.kind == MS_OTHER && foreign < MS_TITLE_CHARACTERS;
    depth += (token.kind == MS_OPENER) - (token.kind == MS_CLOSER);
    if (depth < 0 || depth > 1) return false;
  }
  const char *below = depth == 0 && foreign == MS_TITLE_CHARACTERS ? ms_next_line(lexer, at) : NULL;
  return below && ms_measure_line(lexer, below).foreign == 0;
}

/* Only a title and lines that end as labels do are passed over. */
MS_PRIVATE const char *ms_find_lists(MsLexer *lexer, const char *at, MsText *title) {
  const char *start = at;
  for (bool first_line = true; (at = ms_next_line(lexer, at)); first_line = false) {
    bool expected = true; /* at the start of the line, or after a label */
    bool has_cells = false;
    const char *line = at;
    size_t foreign = 0;
    for (MsToken token; !((token = ms_token(lexer, at)).kind & (MS_LINE_END | MS_END));) {
      if (token.kind == MS_OPENER && opens_board(lexer, at, expected)) {
        if (first_line && is_title_over_rows(lexer, line)) return NULL;
        if (has_cells && !foreign) return NULL;
        *title = ms_span(start, line);
        return at;
      }
      if (!(token.kind & (MS_WHITE_SPACE | MS_QUOTE))) expected = token.kind == MS_LABEL_END;
      has_cells |= token.kind == MS_CELLS;
      foreign += !(token.kind & (MS_CELLS | MS_FILLER | MS_ROW_END));
      at = token.next;
    }
    if (!expected && !(first_line && foreign >= MS_TITLE_CHARACTERS)) break;
  }
  return NULL;
}

static List open_list(const char *bracket) {
  static const char openers[] = "[{(", closers[] = "]})";
  return (List){bracket + 1, closers[strchr(openers, *bracket) - openers], 0};
}

/* Goes to the next item. False means the end of the list or an error: see the call's error. */
static bool next_item(MsLexer *lexer, List *list) {
  const char *at = skip_comments(lexer, list->at, MS_WHITE_SPACE);
  if (list->items > 0 && at < lexer->end && *at == ',') {
    at = skip_comments(lexer, at + 1, MS_WHITE_SPACE);
  }
  MsKind kind = kind_at(lexer, at);
  if (kind == MS_END) {
    return MS_FAIL_AT(lexer, at, "the list is cut off (a '%c' is missing)", list->closer);
  }
  if (kind == MS_CLOSER) {
    list->at = at + 1;
    if (*at == list->closer) return false;
    return MS_FAIL_AT(lexer, at, "'%c' stands where '%c' should close the list", *at, list->closer);
  }
  if (*at == ',') return MS_FAIL_AT(lexer, at, MS_EMPTY_CELL(lexer));
  list->at = at;
  list->items++;
  return true;
}

/* Reads the current item, a string or a bare word, as a row, and moves past it. */
static bool read_item(MsLexer *lexer, List *list, MsRow *row) {
  const char *start = list->at, *stop;
  MsToken token = ms_token(lexer, start);
  if (token.kind == MS_OPENER) {
    return MS_FAIL_AT(lexer, start, "lists are nested too deep (a board is a list of rows)");
  }
  if (token.kind == MS_QUOTE) {
    start = token.next;
    stop = ms_skip(lexer, start, ~MS_QUOTE);
    list->at = ms_token(lexer, stop).next;
    if (list->at == stop) {
      return MS_FAIL_AT(lexer, start, "the list is cut off (a quote and a '%c' are missing)",
                        list->closer);
    }
  } else {
    list->at = stop = ms_skip(lexer, start, MS_WORD);
    if (stop == start) return ms_fail_foreign(lexer, start);
    if (stop - start == 1 && kind_at(lexer, stop) == MS_QUOTE) return ms_fail_prefix(lexer, start);
  }
  if (!ms_read_row(lexer, start, stop, row)) return false;
  /* A line that a program read from a file may still have its line end. */
  if (row->end < stop && ms_skip(lexer, row->end, MS_BREAKS | MS_ROW_END) < stop) {
    return ms_fail_foreign(lexer, row->end);
  }
  return row->cells > 0 || MS_FAIL_AT(lexer, start, MS_EMPTY_CELL(lexer));
}

/* These three read a list and move *at from its opening bracket to past its closing one. */
static bool read_list_of_cells(MsLexer *lexer, const char **at, MsShape *shape) {
  List list = open_list(*at);
  lexer->list_row = shape->height;
  ptrdiff_t previous_rest = 0; /* from the cell of the item before to its end */
  for (const char *previous = NULL; next_item(lexer, &list);) {
    MsRow cell = {0};
    if (!read_item(lexer, &list, &cell)) return false;
    if (cell.cells > 1) return ms_fail_long_word(lexer, cell.start, cell.end);
    const ptrdiff_t rest = list.at - cell.start;
    /* Items that end alike have quotes alike, and so do those with the same gaps after them. */
    if (previous && rest == previous_rest &&
        !memchr(previous, '#', (size_t)(cell.start - previous))) {
      list.items += ms_skip_even_cells(lexer, previous, &cell.start, lexer->end);
      list.at = cell.start + rest;
    }
    previous = cell.start;
    previous_rest = rest;
    if (list.items > MS_MAX_CELLS) return MS_FAIL(lexer->call, MS_TOO_MANY_CELLS);
  }
  if (lexer->call->error != MS_OK) return false;
  if (list.items == 0) return MS_FAIL_AT(lexer, *at, "the list is empty (a row needs a cell)");
  *at = list.at;
  return ms_add_row(lexer, shape, &(MsRow){.cells = list.items, .separator = ' '});
}

static bool read_list_of_lists(MsLexer *lexer, const char **at, MsShape *shape) {
  List list = open_list(*at);
  while (next_item(lexer, &list)) {
    lexer->list_row = shape->height;
    if (kind_at(lexer, list.at) != MS_OPENER) {
      return MS_FAIL_AT(lexer, list.at, "%s stands where the row's list should open",
                        ms_name_character(lexer->text, list.at).text);
    }
    if (!read_list_of_cells(lexer, &list.at, shape)) return false;
  }
  *at = list.at;
  return lexer->call->error == MS_OK;
}

static bool read_list_of_rows(MsLexer *lexer, const char **at, MsShape *shape) {
  List list = open_list(*at);
  for (lexer->list_row = 0; next_item(lexer, &list); lexer->list_row++) {
    MsRow row;
    if (!read_item(lexer, &list, &row) || !ms_add_row(lexer, shape, &row)) return false;
  }
  *at = list.at;
  return lexer->call->error == MS_OK && (list.items || MS_FAIL(lexer->call, MS_EMPTY_BOARD));
}

static const char *skip_punctuation(MsLexer *lexer, const char *at) {
  return skip_comments(lexer, at, MS_WHITE_SPACE | MS_SEPARATOR);
}

/* Whether a bracketed pair of numbers, and nothing more, is all that is left. */
static bool is_last_pair(MsLexer *lexer, const char *at) {
  if (kind_at(lexer, at++) != MS_OPENER) return false;
  for (int i = 0; i < 2; i++) {
    const char *digits = at = ms_skip(lexer, at, MS_BREAKS | MS_SEPARATOR);
    while (at < lexer->end && at - digits < 10 && ms_is_digit(*at)) at++;
    if (at == digits) return false;
  }
  at = ms_skip(lexer, at, MS_BREAKS);
  return kind_at(lexer, at) == MS_CLOSER &&
         kind_at(lexer, skip_punctuation(lexer, at + 1)) == MS_END;
}

/*
 * Whether a further row is at next, given the first list as it reads alone. A last pair of numbers
 * is the click instead, unless it could be a row that was played, as [2, 2] below [M, M] is. Below
 * ["M", "M"] it could be either, which is an error.
 */
static bool is_further_row(MsLexer *lexer, const MsShape *alone, const char *next) {
  if (kind_at(lexer, next) != MS_OPENER) return false;
  const char *end = ms_skip(lexer, next + 1, MS_CELLS | MS_BREAKS | MS_SEPARATOR);
  bool could_be_row = alone->first.cells == 1 && kind_at(lexer, end) == MS_CLOSER;
  const bool quoted = alone->has_quoted_cells;
  if (could_be_row && quoted && alone->height == 2) {
    lexer->list_row = -1;
    return MS_FAIL_AT(
        lexer, next,
        "this list could be a row or a click (quote its cells, or write click = before it)");
  }
  return (could_be_row && !quoted) || !is_last_pair(lexer, next);
}

/* Moves past the end of numpy's array([...], dtype='<U1'), if the list stands in such a call. */
static const char *skip_end_of_call(MsLexer *lexer, const char *list, const char *at) {
  static const char keyword[] = "dtype=";
  if (list == lexer->text.bytes || list[-1] != '(') return at;
  const char *end = skip_punctuation(lexer, at);
  if (lexer->end - end >= (ptrdiff_t)sizeof keyword &&
      memcmp(end, keyword, sizeof keyword - 1) == 0) {
    end = ms_skip(lexer, end, MS_WORD | MS_QUOTE | MS_SEPARATOR);
    if (kind_at(lexer, end) == MS_OPENER)
      end = ms_token(lexer, ms_skip(lexer, end + 1, MS_WORD | MS_QUOTE)).next;
  }
  return end < lexer->end && *end == ')' ? end + 1 : at;
}

static bool check_rest(MsLexer *lexer, const MsShape *shape, const char *at) {
  lexer->list_row = -1;
  if (!ms_check_comments(lexer, shape->origin, lexer->end, (size_t)shape->first.cells))
    return false;
  const char *rest = at = skip_punctuation(lexer, skip_end_of_call(lexer, shape->origin, at));
  if (kind_at(lexer, at) == MS_END) return true;
  const char *label_end = ms_skip(lexer, at, MS_CELLS | MS_OTHER | MS_WHITE_SPACE);
  MsToken token = ms_token(lexer, label_end);
  if (token.kind == MS_LABEL_END) at = skip_comments(lexer, token.next, MS_WHITE_SPACE);
  return is_last_pair(lexer, at) ||
         MS_FAIL_AT(lexer, rest, "there is more text after the board (only a click may follow)");
}

/* Whether the first item is a key with a colon after it. */
static bool is_object(MsLexer *lexer, const char *bracket, const char *item) {
  const char *end = ms_skip(lexer, item, MS_CELLS | MS_OTHER | MS_QUOTE | MS_WHITE_SPACE);
  return *bracket == '{' && end < lexer->end && *end == ':';
}

MS_PRIVATE bool ms_read_lists(MsLexer *lexer, const char *at, MsShape *shape) {
  const char *first = shape->origin = at, *item = skip_comments(lexer, first + 1, MS_WHITE_SPACE);
  if (is_object(lexer, first, item)) {
    return MS_FAIL_AT(lexer, first,
                      "this is an object, not a list (take the board out with json_extract)");
  }
  const bool is_nested = kind_at(lexer, item) == MS_OPENER;
  shape->has_quoted_cells =
      kind_at(lexer, is_nested ? skip_comments(lexer, item + 1, MS_WHITE_SPACE) : item) == MS_QUOTE;
  if (is_nested) shape->title.size = 0; /* the outer brackets show where the rows are */
  lexer->list_row = 0;
  /* A click's digits are no cells, but text that ends in two brackets has no click. */
  bool ends_nested = lexer->end - at > 2 && memcmp(lexer->end - 2, "]]", 2) == 0;
  if (ends_nested && !ms_check_cell_count(lexer, at)) return false;
  if (is_nested) {
    return read_list_of_lists(lexer, &at, shape) && check_rest(lexer, shape, at);
  }
  if (!read_list_of_rows(lexer, &at, shape)) return false;
  if (!is_further_row(lexer, shape, skip_punctuation(lexer, at)))
    return check_rest(lexer, shape, at);

  /* The list was not alone, so it was the first row. */
  const MsShape alone = *shape;
  shape->height = 0;
  for (at = first; at == first || is_further_row(lexer, &alone, at);) {
    if (!read_list_of_cells(lexer, &at, shape)) return false;
    at = skip_punctuation(lexer, at);
  }
  return check_rest(lexer, shape, at);
}
