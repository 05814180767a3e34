/* Rows in brackets, as JSON, Python, C and Java print them, with a label before and a click after.
 */
#include "core/board.h"
#include "text/pieces.h"
#include "text/reader.h"

MS_PRIVATE const char *ms_skip_comments(const MsLexer *lexer, const char *at, int kinds) {
  for (;;) {
    const MsToken token = ms_token(lexer, at = ms_skip(lexer, at, kinds));
    if (token.kind != MS_LINE_END) return at;
    at = ms_skip(lexer, token.next, MS_WHITE_SPACE);
    const char *comment = at < lexer->end && *at == '#' ? ms_skip_comment(lexer, at) : NULL;
    if (comment) at = comment;
  }
}

static const char *skip_blanks(const MsLexer *lexer, const char *at) {
  return ms_skip_comments(lexer, at, MS_WHITE_SPACE | MS_INVISIBLE);
}

static const char *skip_punctuation(const MsLexer *lexer, const char *at) {
  return ms_skip_comments(lexer, at, MS_FILLER & ~MS_QUOTE);
}

/* Whether a bracket opens the rows rather than a remark, as in "Level [1]" or "[Saturday]". */
static bool opens_rows(const MsLexer *lexer, const char *bracket, bool expected) {
  const char *inside = ms_skip(lexer, bracket + 1, MS_WHITE_SPACE);
  if (ms_kind_at(lexer, inside) & (MS_OPENER | MS_QUOTE)) return expected || *bracket != '(';
  if (!expected) return false;
  const MsText words = ms_span(inside, ms_skip(lexer, inside, MS_WORD | MS_WHITE_SPACE));
  const MsLexer part = ms_within(lexer, words);
  return ms_measure_line(&part, inside).prose < MS_TITLE_CHARACTERS ||
         ms_kind_at(lexer, part.end) != MS_CLOSER;
}

/* Whether a line is words and whole, flat brackets, with a row of bare cells below it. */
static bool is_title_over_rows(const MsLexer *lexer, const char *at) {
  int prose = 0, depth = 0;
  for (MsToken token; !((token = ms_token(lexer, at)).kind & (MS_LINE_END | MS_END));
       at = token.next) {
    prose += token.kind == MS_OTHER && prose < MS_TITLE_CHARACTERS;
    depth += (token.kind == MS_OPENER) - (token.kind == MS_CLOSER);
    if (depth < 0 || depth > 1) return false;
  }
  const char *below = depth == 0 && prose == MS_TITLE_CHARACTERS ? ms_next_line(lexer, at) : NULL;
  return below &&
         ms_kind_at(lexer, ms_skip(lexer, below, MS_CELL | MS_FILLER | MS_ROW_END | MS_FRAME)) &
             (MS_LINE_END | MS_END);
}

/* The bracket that opens the rows, or NULL. Only a title and lines that end as labels do come
 * before. */
static const char *find_bracket(const MsLexer *lexer, MsMargins *margins) {
  const char *at = margins->inside.bytes;
  if (!ms_has_any(margins->inside, "[{(")) return NULL;
  for (bool first_line = true; (at = ms_next_line(lexer, at)); first_line = false) {
    bool expected = true; /* at the start of the line, or after a label */
    bool has_cells = false;
    const char *line = at;
    size_t prose = 0;
    for (MsToken token; !((token = ms_token(lexer, at)).kind & (MS_LINE_END | MS_END));
         at = token.next) {
      if (token.kind == MS_OPENER && opens_rows(lexer, at, expected)) {
        if ((first_line && is_title_over_rows(lexer, line)) || (has_cells && !prose)) return NULL;
        margins->title = ms_span(margins->inside.bytes, line);
        return at;
      }
      if (!(token.kind & (MS_WHITE_SPACE | MS_QUOTE | MS_INVISIBLE)))
        expected = token.kind == MS_LABEL_END;
      has_cells |= token.kind == MS_CELL;
      prose += !(token.kind & (MS_CELL | MS_FILLER | MS_ROW_END));
    }
    if (!expected && !(first_line && prose >= MS_TITLE_CHARACTERS)) break;
  }
  return NULL;
}

/* Whether the list that a bracket opens ends at at. It is an error if the text ends there. */
static bool is_list_end(const MsLexer *lexer, const char *bracket, const char *at) {
  static const char openers[] = "[{(", closers[] = "]})";
  const char closer = closers[strchr(openers, *bracket) - openers];
  const int kind = ms_kind_at(lexer, at);
  if (kind == MS_END) ms_report_at(lexer, at, "the list is cut off (a '%c' is missing)", closer);
  if (kind == MS_CLOSER && *at != closer)
    ms_report_at(lexer, at, "'%c' stands where '%c' should close the list", *at, closer);
  return kind & (MS_END | MS_CLOSER);
}

/* Takes what is inside the brackets of a list that holds no other. */
static bool take_flat_list(const MsLexer *lexer, const char **at, MsText *inside) {
  const char *end = ms_skip_comments(lexer, *at + 1, ~(MS_OPENER | MS_CLOSER | MS_LINE_END));
  if (!is_list_end(lexer, *at, end))
    return MS_FAIL_AT(lexer, end, "lists are nested too deep (a board is a list of rows)");
  if (skip_blanks(lexer, *at + 1) == end)
    return MS_FAIL_AT(lexer, *at, "the list is empty (a row needs a cell)");
  *inside = ms_span(*at + 1, end);
  *at = end + 1;
  return lexer->call->error == MS_OK;
}

/* Takes a string, or a bare word. */
static bool take_item(const MsLexer *lexer, const char **at, MsText *item) {
  const MsToken token = ms_token(lexer, *at);
  const bool is_quoted = token.kind == MS_QUOTE;
  const char *start = is_quoted ? token.next : *at;
  const char *end = ms_skip(lexer, start, is_quoted ? ~MS_QUOTE : MS_WORD);
  *at = is_quoted ? ms_token(lexer, end).next : end;
  if (is_quoted && end == start)
    return MS_FAIL_AT(lexer, start, "the row is empty (it needs a cell)");
  if (end == start || (!is_quoted && end == start + 1 && ms_kind_at(lexer, end) == MS_QUOTE)) {
    return MS_FAIL_AT(lexer, start, "%s stands where a row belongs%s",
                      ms_name_character(lexer->text, start).text,
                      *start == 'b' ? " (decode Python's bytes to strings first)" : "");
  }
  /* A line that a program read from a file may still have its line end. */
  const char *row_end =
      is_quoted ? ms_skip(lexer, start, ~(MS_QUOTE | MS_LINE_END | MS_ROW_END)) : end;
  *item = ms_span(start, ms_skip(lexer, row_end, MS_BREAKS | MS_ROW_END) == end ? row_end : end);
  return true;
}

/* Whether a bracketed pair of numbers, and nothing more, is all that is left. */
static bool is_last_pair(const MsLexer *lexer, const char *at) {
  if (ms_kind_at(lexer, at++) != MS_OPENER) return false;
  for (int i = 0; i < 2; i++) {
    MsText rest = ms_span(ms_skip(lexer, at, MS_BREAKS | MS_SEPARATOR | MS_BAR), lexer->end);
    if (ms_take_number(&rest) < 0) return false;
    at = rest.bytes;
  }
  at = ms_skip(lexer, at, MS_BREAKS);
  return ms_kind_at(lexer, at) == MS_CLOSER &&
         ms_kind_at(lexer, skip_punctuation(lexer, at + 1)) == MS_END;
}

/*
 * Whether a further list of cells is at next. Below a board, a last pair of numbers is the click
 * instead, unless it could be a row that was played, as [2, 2] below [M, M] is. Below ["M", "M"] it
 * could be either, which is an error.
 */
static bool is_further_row(MsLexer *lexer, const MsRows *rows, const char *next) {
  if (ms_kind_at(lexer, next) != MS_OPENER) return false;
  const char *end = ms_skip(lexer, next + 1, MS_CELL | MS_BREAKS | MS_SEPARATOR | MS_BAR);
  const bool could_be_row = rows->first_items > 0 && ms_kind_at(lexer, end) == MS_CLOSER;
  if (lexer->legend || (could_be_row && !rows->has_quoted_cells)) return true;
  if (could_be_row && rows->first_items == 2) {
    lexer->list_row = -1;
    return MS_FAIL_AT(
        lexer, next,
        "this list could be a row or a click (quote its cells, or write click = before it)");
  }
  return !is_last_pair(lexer, next);
}

/* Whether a drawing starts as [1][?] does, where brackets hold cells and not rows. */
static bool has_cell_in_brackets(const MsLexer *lexer, const char *at) {
  if (!lexer->legend || *at != '[') return false;
  at = ms_skip(lexer, at + 1, MS_SPACE);
  if (ms_kind_at(lexer, at) & (MS_CELL | MS_OTHER))
    at = ms_skip(lexer, ms_end_of_symbol(lexer, at), MS_SPACE);
  if (at == lexer->end || *at != ']') return false;
  at = ms_skip(lexer, at + 1, MS_SPACE);
  return at < lexer->end && *at == '[';
}

MS_PRIVATE bool ms_find_lists(MsLexer *lexer, MsMargins *margins, MsRows *rows) {
  const char *start = find_bracket(lexer, margins);
  if (!start) return false;
  if (has_cell_in_brackets(lexer, start)) {
    lexer->legend->kinds['['] = MS_BAR;
    lexer->legend->kinds[']'] = MS_SPACE;
    margins->title.size = 0;
    return false;
  }
  const char *item = skip_blanks(lexer, start + 1), *next = start;
  const char *key_end = ms_skip(lexer, item, MS_CELL | MS_OTHER | MS_QUOTE | MS_WHITE_SPACE);
  if (*start == '{' && key_end < lexer->end && *key_end == ':')
    ms_report_at(lexer, start,
                 "this is an object, not a list (take the board out with json_extract)");
  const bool is_nested = ms_kind_at(lexer, item) == MS_OPENER;
  *rows = (MsRows){is_nested ? MS_NESTED_LISTS : MS_LIST_OF_ROWS, start, .at = start + 1};
  rows->has_quoted_cells =
      ms_kind_at(lexer, is_nested ? skip_blanks(lexer, item + 1) : item) == MS_QUOTE;
  margins->body = ms_span(start + 1, lexer->end);
  if (is_nested) margins->title.size = 0; /* the outer brackets show where the rows are */
  lexer->list_row = 0;
  MsText first;
  if (is_nested || !take_flat_list(lexer, &next, &first)) return true;

  /* A list that is alone holds the rows, and one with another after it is the first row. */
  const MsLexer part = ms_within(lexer, first);
  for (const char *at = ms_skip_comments(&part, item, MS_FILLER);
       ms_skip(&part, at, MS_WORD) == at + 1; at = ms_skip_comments(&part, at + 1, MS_FILLER))
    rows->first_items++;
  if (is_further_row(lexer, rows, skip_punctuation(lexer, next))) {
    rows->form = MS_LISTS_IN_TURN;
    rows->at = start;
  }
  return true;
}

/* Moves past the end of numpy's array([...], dtype='<U1'), if the list stands in such a call. */
static const char *skip_end_of_call(const MsLexer *lexer, const char *list, const char *at) {
  if (list == lexer->text.bytes || list[-1] != '(') return at;
  const char *end = skip_punctuation(lexer, at);
  if (ms_take_prefix((MsText[]){ms_span(end, lexer->end)}, "dtype=")) {
    end = ms_skip(lexer, end, MS_WORD | MS_QUOTE | MS_SEPARATOR | MS_BAR);
    if (ms_kind_at(lexer, end) == MS_OPENER)
      end = ms_token(lexer, ms_skip(lexer, end + 1, MS_WORD | MS_QUOTE)).next;
  }
  return end < lexer->end && *end == ')' ? end + 1 : at;
}

/* Checks what follows the last row, and is false. */
static bool end_lists(MsLexer *lexer, MsRows *rows, const char *at) {
  lexer->list_row = -1;
  rows->at = NULL;
  const char *rest = at = skip_punctuation(lexer, skip_end_of_call(lexer, rows->start, at));
  if (ms_kind_at(lexer, at) == MS_END) return false;
  const MsToken label_end =
      ms_token(lexer, ms_skip(lexer, at, MS_CELL | MS_OTHER | MS_WHITE_SPACE));
  if (label_end.kind == MS_LABEL_END) at = skip_blanks(lexer, label_end.next);
  if (!is_last_pair(lexer, at))
    ms_report_at(lexer, rest, "there is more text after the board (only a click may follow)");
  return false;
}

MS_PRIVATE bool ms_next_list(MsLexer *lexer, MsRows *rows, MsText *row) {
  if (!rows->at) return false;
  lexer->list_row = rows->count++;
  const bool is_first = rows->count == 1;
  if (rows->form == MS_LISTS_IN_TURN) {
    rows->at = skip_punctuation(lexer, rows->at);
    return is_first || is_further_row(lexer, rows, rows->at) ? take_flat_list(lexer, &rows->at, row)
                                                             : end_lists(lexer, rows, rows->at);
  }
  const char *at = skip_blanks(lexer, rows->at);
  if (!is_first && at < lexer->end && *at == ',') at = skip_blanks(lexer, at + 1);
  if (is_list_end(lexer, rows->start, at)) return at < lexer->end && end_lists(lexer, rows, at + 1);
  rows->at = at;
  if (rows->form == MS_LIST_OF_ROWS) return take_item(lexer, &rows->at, row);
  return ms_kind_at(lexer, at) == MS_OPENER
             ? take_flat_list(lexer, &rows->at, row)
             : MS_FAIL_AT(lexer, at, "%s stands where the row's list should open",
                          ms_name_character(lexer->text, at).text);
}
