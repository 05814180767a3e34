/*
 * Rows in brackets, in one of three forms:
 *
 *     [[E, M], [E, E]]      [E, M] [E, E]      ["EM", "EE"]
 *
 * Each bracket becomes the end of a line. What stands outside the lists is passed over, such as
 * "board =" and ", click = [3, 0]".
 */
#include "text/parser.h"

#define NO_OBJECTS " (for a JSON object, use json_extract)"

/* Makes a row of each item, with some bytes between them. */
MS_PRIVATE void ms_end_items(MsText items, const char *between) {
  bool is_quoted = false, has_item = false;
  for (char *at = (char *)items.bytes; at < ms_text_end(items); at++) {
    is_quoted ^= *at == '"';
    const bool splits = !is_quoted && ms_is_in(*at, between);
    if (splits) *at = (char)(has_item ? MS_ROW : *MS_UNSEEN);
    has_item = !splits && (has_item || !ms_is_in(*at, MS_UNSEEN));
  }
  MS_END_LINE(items, has_item ? MS_ROW : MS_RULE);
}

/* Two bare numbers are a click after a label, or if the first row is not two cells as well. */
static bool is_click(const MsParser *parser, MsText first, MsText label, MsText list) {
  int numbers[3], cells = 0;
  if (ms_read_numbers(parser, list, numbers) != 2 || ms_has_byte(list, '"')) return false;
  const bool has_quotes = ms_has_byte(first, '"');
  for (MsText item; cells <= 2 && ms_take_run(&first, MS_FILLER, &item);)
    cells += has_quotes ? (int)item.size : 1;
  if (parser->is_one_list || cells > 2 || ms_find_text(label, "click")) return true;
  if (!has_quotes || ms_has_byte(list, '0')) return has_quotes;
  return MS_REFUSE(parser, list, "could be a row or a click (write click = before a click)");
}

/* Between the inner lists there may be a comment, or a prefix such as vec! */
static bool check_between(const MsParser *parser, MsText text) {
  if ((text = ms_strip(text, MS_WHITE ",")).size == 0) return true;
  const bool is_marked = ms_is_in(*text.bytes, "#/") || ms_text_end(text)[-1] == '!';
  if (is_marked && ms_find_word(parser, text).size > 0) return true;
  return MS_REFUSE(parser, text, "stands between the lists" NO_OBJECTS);
}

/* An opener that touches a name, as in array( or board[2][2], opens no list. */
static MsText take_label(MsText *rest) {
  const char *start = rest->bytes;
  for (bool is_name = false;; ms_drop(rest, 1)) {
    const MsText piece = ms_take_before(rest, MS_OPENERS);
    const char last = (char)(piece.size ? ms_text_end(piece)[-1] : ' ');
    is_name = ms_is_alphanumeric(last) || (is_name && last == ']' && *rest->bytes == '[');
    if (!is_name || rest->size == 0) return ms_span(start, rest->bytes);
  }
}

/* Beside flat lists, a label may be a row that lacks a bracket. Its whole lines may end a board. */
static MsLine kind_of_label(const MsParser *parser, MsText label) {
  if (parser->is_one_list) return MS_LABEL;
  if (ms_has_byte(label, ']') && !ms_has_byte(label, '['))
    (void)MS_REFUSE(parser, label, "lacks a '['");
  ms_take_before(&label, "\n");
  if (!ms_take_prefix(&label, "\n") || !ms_has_byte(label, '\n')) return MS_COMMENT;
  label = ms_strip(label, MS_FILLER);
  return label.size == 0 ? MS_GAP : ms_is_in(*label.bytes, "#/") ? MS_COMMENT : MS_CAPTION;
}

/* Takes a list. If it holds others, they become rows, and its own inside is NULL. */
static bool take_list(const MsParser *parser, MsText *rest, MsText *inside) {
  char closers[3] = {0, 0, 0};
  for (int depth = 0, count = 0; depth > 0 || count == 0; count++, ms_drop(rest, 1)) {
    const MsText piece = ms_take_before(rest, MS_BRACKETS), place = {rest->bytes, 0};
    const bool opens = ms_is_in(*rest->bytes, MS_OPENERS);
    if (opens && depth == 2) return MS_REFUSE(parser, *rest, "nests too deep" NO_OBJECTS);
    if (!opens && *rest->bytes != closers[depth])
      return MS_REFUSE(parser, place, "a list is cut off before its '%c'", closers[depth]);
    if (opens) closers[depth + 1] = strchr(MS_BRACKETS, *rest->bytes)[3];
    if (depth == 1 && closers[2] && !check_between(parser, piece)) return false;
    if (closers[2]) MS_END_LINE(piece, depth == 2 ? MS_ROW : opens ? MS_RULE : MS_LABEL);
    *inside = closers[2] ? (MsText){NULL, 0} : piece;
    depth += opens ? 1 : -1;
  }
  return ms_work(parser->call, MS_COST_CELL);
}

MS_PRIVATE bool ms_end_lists(MsParser *parser) {
  MsText rest = parser->plain, first = {rest.bytes, 0}, label = take_label(&rest), list;
  int rows = 0;
  for (MsText after; rest.size > 0 && parser->call->error == MS_OK; label = after) {
    if (!take_list(parser, &rest, &list)) return false;
    after = take_label(&rest);
    parser->is_one_list |= !list.bytes;
    MS_END_LINE(label, kind_of_label(parser, label));
    if (!list.bytes) continue;
    MsLine kind = ms_find_word(parser, list).size > 0 ? MS_CAPTION : MS_ROW;
    if ((rows == 0 || rest.size == 0) && is_click(parser, first, label, list)) kind = MS_LABEL;
    MS_END_LINE(list, kind);
    if (kind != MS_ROW) continue;
    const MsText whole = {list.bytes - 1, list.size + 2};
    if (parser->is_one_list) return MS_REFUSE(parser, whole, "stands outside the list of rows");
    if (rows > 0 && ms_has_only(label, " ") && ms_strip(list, MS_FILLER).size <= 1)
      return MS_REFUSE(parser, whole, "is a cell in brackets of its own (remove them)");
    if (rows++ == 0) first = list;
  }
  MS_END_LINE(label, kind_of_label(parser, label));
  if (rows == 1) ms_end_items(first, " \t\n,");
  parser->is_one_list |= rows == 1;
  return parser->call->error == MS_OK;
}
