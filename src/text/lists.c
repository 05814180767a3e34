/*
 * Rows in brackets, in one of three forms:
 *
 *     [[E, M], [E, E]]      [E, M] [E, E]      ["EM", "EE"]
 *
 * What stands outside the lists is passed over, such as "board =" and ", click = [3, 0]".
 */
#include "text/parser.h"

enum { BRACKET = MS_OPENER | MS_CLOSER };

#define USE_JSON_EXTRACT "for a JSON object, take the board out with json_extract"

/* Goes to the next opener. One that touches a name, as in array( or board[2][2], opens no list. */
static bool find_list(MsRows *rows, MsText *before) {
  const char *start = rows->rest.bytes;
  for (bool was_name = false;; ms_drop(&rows->rest, 1)) {
    const MsText piece = ms_take_before(&rows->parser->alphabet, &rows->rest, MS_OPENER, NULL);
    *before = ms_span(start, rows->rest.bytes);
    if (rows->rest.size == 0) return false;
    const char last = (char)(piece.size ? ms_text_end(piece)[-1] : ' ');
    const bool is_line_start = piece.size > 1 && ms_text_end(piece)[-2] == '\\';
    was_name = (ms_is_alphanumeric(last) && !is_line_start) ||
               (was_name && last == ']' && *rows->rest.bytes == '[');
    if (!was_name) return true;
  }
}

static bool take_closer(MsRows *rows, const char *opener) {
  const char closer = (char)(*opener == '(' ? ')' : *opener == '[' ? ']' : '}');
  if (rows->rest.size == 0)
    return MS_REFUSE(rows->parser, opener, "this list is cut off (it lacks its '%c')", closer);
  if (ms_take_prefix(&rows->rest, (char[]){closer, 0})) return true;
  return MS_REFUSE(rows->parser, rows->rest.bytes,
                   "'%c' should stand here (lists nest only two deep; " USE_JSON_EXTRACT ")",
                   closer);
}

/* From an opener to the next bracket. True if that opens another list. */
static bool take_inside(MsRows *rows, MsText *inside) {
  ms_drop(&rows->rest, 1);
  *inside = ms_take_before(&rows->parser->alphabet, &rows->rest, BRACKET, NULL);
  return rows->rest.size > 0 && strchr("[{(", *rows->rest.bytes);
}

/* Between the inner lists there may be a comment, or a prefix such as vec! */
static bool check_between(const MsRows *rows, MsText between) {
  const MsAlphabet *alphabet = &rows->parser->alphabet;
  const MsText text = ms_strip(alphabet, between, MS_WHITE | MS_COMMA);
  if (text.size == 0 ||
      (ms_has_word(alphabet, text) && (strchr("#/", *text.bytes) || ms_text_end(text)[-1] == '!')))
    return true;
  return MS_REFUSE(rows->parser, text.bytes,
                   "%s stands between the rows' lists (" USE_JSON_EXTRACT ")", ms_quote(text).text);
}

static bool next_inner_list(MsRows *rows) {
  const MsText between = ms_take_before(&rows->parser->alphabet, &rows->rest, BRACKET, NULL);
  if (!check_between(rows, between)) return false;
  const char *bracket = rows->rest.bytes;
  if (rows->rest.size > 0 && strchr("[{(", *bracket)) {
    take_inside(rows, &rows->row);
    return take_closer(rows, bracket);
  }
  take_closer(rows, rows->outer);
  rows->outer = NULL;
  rows->follows_break = true;
  return false;
}

/* The last list is a click if it is two numbers, unless it could be a row and has no label. */
static bool is_click(const MsRows *rows, MsText before, MsText inside) {
  const MsAlphabet *alphabet = &rows->parser->alphabet;
  int numbers[3];
  /* A word on an earlier line is a remark on the row before. */
  for (const char *end; (end = memchr(before.bytes, '\n', before.size));)
    before = ms_span(end + 1, ms_text_end(before));
  return ms_read_numbers(alphabet, inside, numbers) == 2 &&
         !(ms_kinds_in(alphabet, inside) & MS_QUOTE) &&
         (!rows->has_pairs || ms_has_word(alphabet, before) ||
          (alphabet->type == MS_BOARD_LETTERS && ms_has_byte(inside, '0'))) &&
         !ms_has_any(rows->rest, "[{(");
}

/* Whether a list could be a row of two cells. Quotes round longer items make them rows. */
static bool is_pair(const MsAlphabet *alphabet, MsText inside) {
  const bool has_quotes = ms_kinds_in(alphabet, inside) & MS_QUOTE;
  int items = 0;
  for (MsText item; ms_take_run(alphabet, &inside, MS_FILLER, &item); items++) {
    if (has_quotes && item.size > 1 && ms_has_any(item, "EMem*.")) return false;
  }
  return items <= 2;
}

MS_PRIVATE bool ms_next_list(MsRows *rows) {
  MsParser *parser = rows->parser;
  for (MsText before, inside; parser->call->error == MS_OK;) {
    if (rows->outer) {
      if (next_inner_list(rows)) return true;
      continue;
    }
    const bool found = find_list(rows, &before);
    /* A row that lacks its brackets must not pass for a label. */
    const bool may_be_row =
        rows->form == MS_LIST_FOR_EACH_ROW && ms_kinds_in(&parser->alphabet, before) & ~MS_FILLER;
    if ((may_be_row && !ms_add_caption(rows, before)) || !found ||
        !ms_work(parser->call, MS_COST_CELL))
      return false;
    const char *opener = rows->rest.bytes;
    int numbers[3];
    if (take_inside(rows, &inside)) {
      rows->rest = ms_span(inside.bytes, ms_text_end(rows->rest));
      rows->outer = opener;
    } else if (!take_closer(rows, opener)) {
      return false;
    } else if (ms_has_word(&parser->alphabet, inside)) {
      if (rows->form != MS_LIST_OF_LISTS && !ms_add_caption(rows, inside)) return false;
      rows->follows_break = true;
    } else if (rows->form == MS_LIST_OF_LISTS) {
      if (ms_read_numbers(&parser->alphabet, inside, numbers) % 3 == 0)
        return MS_REFUSE(parser, opener, "this list stands outside the list of rows");
    } else if (before.size <= 1 && !ms_has_any(before, "\r\n,") && rows->row.bytes &&
               ms_strip(&parser->alphabet, inside, MS_FILLER).size <= 1) {
      return MS_REFUSE(parser, opener, "each cell has brackets of its own (remove them)");
    } else if (!rows->row.bytes || !is_click(rows, before, inside)) {
      rows->row = inside;
      return true;
    }
  }
  return false;
}

MS_PRIVATE void ms_find_list_form(MsRows *rows) {
  MsRows ahead = *rows;
  rows->form = ahead.form = MS_LIST_FOR_EACH_ROW;
  rows->has_pairs = true;
  int count = 0;
  while (ms_next_list(&ahead) && !ahead.outer) {
    if (count++ == 0)
      rows->has_pairs = ahead.has_pairs = is_pair(&rows->parser->alphabet, ahead.row);
    ahead.captions = NULL;
  }
  if (ahead.outer) rows->form = MS_LIST_OF_LISTS;
  if (!ahead.outer && count == 1) rows->form = MS_LIST_OF_ROWS;
}

MS_PRIVATE bool ms_next_item(MsRows *rows) {
  const MsAlphabet *alphabet = &rows->parser->alphabet;
  MsText *items = &rows->items;
  int kinds;
  const MsText gap = ms_take_before(alphabet, items, ~(MS_WHITE | MS_SEPARATOR), &kinds);
  if (rows->form != MS_LINES && kinds & (MS_SEMICOLON | MS_BAR))
    return MS_REFUSE(rows->parser, gap.bytes, "only commas or spaces may split a list of rows");
  const char *start = items->bytes;
  if (ms_take_kind(alphabet, items, MS_QUOTE)) {
    ms_take_before(alphabet, items, MS_QUOTE, NULL);
    if (!ms_take_kind(alphabet, items, MS_QUOTE))
      return MS_REFUSE(rows->parser, start, "this quote is not closed");
  } else {
    ms_take_before(alphabet, items, (MS_WHITE | MS_SEPARATOR) & ~MS_UNSEEN, NULL);
  }
  if (items->bytes > start) rows->row = ms_span(start, items->bytes);
  return items->bytes > start;
}
