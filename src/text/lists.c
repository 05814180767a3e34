/* Boards in brackets, as JSON, Python, C and Java print them, with a label before and a click
 * after. */
#include "text/grammar.h"

typedef struct List {
  const char *at; /* the current item, or past the closing bracket */
  char closer;
  int items;
} List;

/* Skips these kinds of token, line ends and comment lines. */
static const char *skip_comments(MsScanner *scanner, const char *at, int kinds) {
  for (bool line_start = false;;) {
    MsToken token = ms_token(scanner, at);
    if (token.kind == MS_HASH && line_start) {
      at = ms_skip(scanner, at, ~MS_LINE_END);
    } else if ((int)token.kind & (kinds | MS_LINE_END)) {
      line_start = token.kind == MS_LINE_END || (line_start && token.kind & MS_SPACE);
      at = token.next;
    } else {
      return at;
    }
  }
}

static MsKind kind_at(MsScanner *scanner, const char *at) {
  return ms_token(scanner, at).kind;
}

/* Whether a bracket opens a board rather than a remark, as in "Level [1]" or "[Saturday]". */
static bool opens_board(MsScanner *scanner, const char *bracket, bool expected) {
  const char *inside = ms_skip(scanner, bracket + 1, MS_SPACE);
  if (kind_at(scanner, inside) & (MS_OPENER | MS_QUOTE)) return expected || *bracket != '(';
  if (!expected) return false;
  int foreign = 0;
  for (MsToken token; (token = ms_token(scanner, inside)).kind & (MS_WORD | MS_SPACE);) {
    if (foreign < MS_TITLE_CHARACTERS) foreign += !(token.kind & (MS_CELLS | MS_SPACE));
    inside = token.next;
  }
  return foreign < MS_TITLE_CHARACTERS || kind_at(scanner, inside) != MS_CLOSER;
}

/* Whether a line is words and whole, flat brackets, with a row of bare cells below it. */
static bool is_title_over_rows(MsScanner *scanner, const char *at) {
  int foreign = 0, depth = 0;
  for (MsToken token; !((token = ms_token(scanner, at)).kind & (MS_LINE_END | MS_END));
       at = token.next) {
    foreign += token.kind == MS_OTHER && foreign < MS_TITLE_CHARACTERS;
    depth += (token.kind == MS_OPENER) - (token.kind == MS_CLOSER);
    if (depth < 0 || depth > 1) return false;
  }
  const char *below =
      depth == 0 && foreign == MS_TITLE_CHARACTERS ? ms_next_line(scanner, at) : NULL;
  return below && ms_measure_line(scanner, below).foreign == 0;
}

/* Only a title and lines that end as labels do are passed over: no row can be lost here. */
MS_PRIVATE const char *ms_find_lists(MsScanner *scanner, const char *at) {
  for (bool first_line = true; (at = ms_next_line(scanner, at)); first_line = false) {
    bool expected = true; /* at the start of the line, or after a label */
    bool has_cells = false;
    const char *line = at;
    size_t foreign = 0;
    for (MsToken token; !((token = ms_token(scanner, at)).kind & (MS_LINE_END | MS_END));) {
      if (token.kind == MS_OPENER && opens_board(scanner, at, expected)) {
        if (first_line && is_title_over_rows(scanner, line)) return NULL;
        return foreign || !has_cells ? at : NULL;
      }
      if (!(token.kind & (MS_SPACE | MS_QUOTE))) expected = token.kind == MS_LABEL_END;
      has_cells |= token.kind == MS_CELLS;
      foreign += !(token.kind & (MS_CELLS | MS_FILLER | MS_ROW_END));
      at = token.next;
    }
    if (!expected && !(first_line && foreign >= MS_TITLE_CHARACTERS)) break;
  }
  return NULL;
}

static List open_list(const char *bracket) {
  return (List){bracket + 1, (char)(*bracket == '(' ? ')' : *bracket + (']' - '[')), 0};
}

/* Goes to the next item. False means the end of the list or an error: see the call's status. */
static bool next_item(MsScanner *scanner, List *list) {
  const char *at = skip_comments(scanner, list->at, MS_SPACE);
  if (list->items > 0 && at < scanner->end && *at == ',') {
    at = skip_comments(scanner, at + 1, MS_SPACE);
  }
  MsKind kind = kind_at(scanner, at);
  if (kind == MS_END) {
    return MS_FAIL_AT(scanner, at, "the list is cut off (a '%c' is missing)", list->closer);
  }
  if (kind == MS_CLOSER) {
    list->at = at + 1;
    if (*at == list->closer) return false;
    return MS_FAIL_AT(scanner, at, "'%c' stands where '%c' should close the list", *at,
                      list->closer);
  }
  if (*at == ',') return MS_FAIL_AT(scanner, at, MS_EMPTY_CELL);
  list->at = at;
  list->items++;
  return true;
}

/* Reads the current item, a string or a bare word, as a row, and moves past it. */
static bool read_item(MsScanner *scanner, List *list, MsRow *row) {
  const char *start = list->at, *stop;
  MsToken token = ms_token(scanner, start);
  if (token.kind == MS_OPENER) {
    return MS_FAIL_AT(scanner, start, "lists are nested too deep (a board is a list of rows)");
  }
  if (token.kind == MS_QUOTE) {
    start = token.next;
    stop = ms_skip(scanner, start, ~MS_QUOTE);
    list->at = ms_token(scanner, stop).next;
    if (list->at == stop) {
      return MS_FAIL_AT(scanner, start, "the list is cut off (a quote and a '%c' are missing)",
                        list->closer);
    }
  } else {
    list->at = stop = ms_skip(scanner, start, MS_WORD);
    if (stop == start) return ms_fail_foreign(scanner, start);
  }
  if (!ms_read_row(scanner, start, stop, row)) return false;
  /* A line that a program read from a file may still have its line end. */
  if (row->end < stop && ms_skip(scanner, row->end, MS_BREAKS | MS_ROW_END) < stop) {
    return ms_fail_foreign(scanner, row->end);
  }
  return row->cells > 0 || MS_FAIL_AT(scanner, start, MS_EMPTY_CELL);
}

/* These three read a list and move *at from its opening bracket to past its closing one. */
static bool read_list_of_cells(MsScanner *scanner, const char **at, MsShape *shape) {
  List list = open_list(*at);
  scanner->list_row = shape->height;
  while (next_item(scanner, &list)) {
    MsRow cell = {0};
    if (!read_item(scanner, &list, &cell)) return false;
    if (cell.cells > 1) return ms_fail_long_word(scanner, cell.start, cell.end);
    if (list.items > MS_MAX_CELLS) return MS_FAIL(scanner->call, MS_TOO_MANY_CELLS);
  }
  if (scanner->call->status != MS_OK) return false;
  if (list.items == 0) return MS_FAIL_AT(scanner, *at, "the list is empty (a row needs a cell)");
  *at = list.at;
  return ms_add_row(scanner, shape, &(MsRow){.cells = list.items});
}

static bool read_list_of_lists(MsScanner *scanner, const char **at, MsShape *shape) {
  List list = open_list(*at);
  while (next_item(scanner, &list)) {
    scanner->list_row = shape->height;
    if (kind_at(scanner, list.at) != MS_OPENER) {
      return MS_FAIL_AT(scanner, list.at, "%s stands where the row's list should open",
                        ms_name_character(scanner->text, list.at).text);
    }
    if (!read_list_of_cells(scanner, &list.at, shape)) return false;
  }
  *at = list.at;
  return scanner->call->status == MS_OK;
}

static bool read_list_of_rows(MsScanner *scanner, const char **at, MsShape *shape) {
  List list = open_list(*at);
  for (scanner->list_row = 0; next_item(scanner, &list); scanner->list_row++) {
    MsRow row;
    if (!read_item(scanner, &list, &row) || !ms_add_row(scanner, shape, &row)) return false;
  }
  *at = list.at;
  return scanner->call->status == MS_OK && (list.items || MS_FAIL(scanner->call, MS_EMPTY_BOARD));
}

static const char *skip_punctuation(MsScanner *scanner, const char *at) {
  return skip_comments(scanner, at, MS_SPACE | MS_SEPARATOR);
}

/* Whether a bracketed pair of numbers, and nothing more, is all that is left. */
static bool is_last_pair(MsScanner *scanner, const char *at) {
  if (kind_at(scanner, at++) != MS_OPENER) return false;
  for (int i = 0; i < 2; i++) {
    const char *digits = at = ms_skip(scanner, at, MS_BREAKS | MS_SEPARATOR);
    while (at < scanner->end && at - digits < 10 && *at >= '0' && *at <= '9') at++;
    if (at == digits) return false;
  }
  at = ms_skip(scanner, at, MS_BREAKS);
  return kind_at(scanner, at) == MS_CLOSER &&
         kind_at(scanner, skip_punctuation(scanner, at + 1)) == MS_END;
}

/*
 * Whether a further row is at next, given the first list as it reads alone. A last pair of numbers
 * is the click instead, unless it could be a row that was played, as [2, 2] below [M, M] is. Below
 * ["M", "M"] it could be either, which is an error.
 */
static bool is_further_row(MsScanner *scanner, const MsShape *alone, const char *next) {
  if (kind_at(scanner, next) != MS_OPENER) return false;
  const char *end = ms_skip(scanner, next + 1, MS_CELLS | MS_BREAKS | MS_SEPARATOR);
  bool could_be_row = alone->first.cells == 1 && kind_at(scanner, end) == MS_CLOSER;
  bool quoted = kind_at(scanner, skip_comments(scanner, alone->origin + 1, MS_SPACE)) == MS_QUOTE;
  if (could_be_row && quoted && alone->height == 2) {
    scanner->list_row = -1;
    return MS_FAIL_AT(
        scanner, next,
        "this list could be a row or a click (quote its cells, or write click = before it)");
  }
  return (could_be_row && !quoted) || !is_last_pair(scanner, next);
}

static bool check_rest(MsScanner *scanner, const MsShape *shape, const char *at) {
  scanner->list_row = -1;
  if (!ms_check_comments(scanner, shape->origin, scanner->end, (size_t)shape->first.cells))
    return false;
  const char *rest = at = skip_punctuation(scanner, at);
  if (kind_at(scanner, at) == MS_END) return true;
  const char *label_end = ms_skip(scanner, at, MS_CELLS | MS_OTHER | MS_SPACE);
  MsToken token = ms_token(scanner, label_end);
  if (token.kind == MS_LABEL_END) at = skip_comments(scanner, token.next, MS_SPACE);
  return is_last_pair(scanner, at) ||
         MS_FAIL_AT(scanner, rest, "there is more text after the board (only a click may follow)");
}

MS_PRIVATE bool ms_read_lists(MsScanner *scanner, const char *at, MsShape *shape) {
  const char *first = shape->origin = at;
  scanner->list_row = 0;
  /* A click's digits are no cells, but text that ends in two brackets has no click. */
  bool ends_nested = scanner->end - at > 2 && memcmp(scanner->end - 2, "]]", 2) == 0;
  if (ends_nested && !ms_check_cell_count(scanner, at)) return false;
  if (kind_at(scanner, skip_comments(scanner, first + 1, MS_SPACE)) == MS_OPENER) {
    return read_list_of_lists(scanner, &at, shape) && check_rest(scanner, shape, at);
  }
  if (!read_list_of_rows(scanner, &at, shape)) return false;
  if (!is_further_row(scanner, shape, skip_punctuation(scanner, at)))
    return check_rest(scanner, shape, at);

  /* The list was not alone, so it was the first row. */
  const MsShape alone = *shape;
  shape->height = 0;
  for (at = first; at == first || is_further_row(scanner, &alone, at);) {
    if (!read_list_of_cells(scanner, &at, shape)) return false;
    at = skip_punctuation(scanner, at);
  }
  return check_rest(scanner, shape, at);
}
