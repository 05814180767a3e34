/* From text to its rows. Captions, rules and empty lines are noted on the way. */
#include "text/parser.h"

/* A fence's first line may name a language, such as json. A board's own letters are a row. */
static void drop_language(MsText *inside) {
  size_t size = 0;
  while (size < inside->size &&
         (ms_is_lower_case(inside->bytes[size]) || strchr(" +-", inside->bytes[size])))
    size++;
  if (size < inside->size && ms_is_line_end(inside->bytes[size]) &&
      !ms_has_only((MsText){inside->bytes, size}, "embxfw -"))
    ms_drop(inside, size);
}

MS_PRIVATE bool ms_inside_fence(MsCall *call, MsText text, MsText *inside) {
  *inside = ms_span(text.bytes + ms_byte_order_mark(text), ms_text_end(text));
  const char *end = ms_text_end(text), *open = ms_find_text(text, ms_string("```"));
  if (!open && !(open = ms_find_text(text, ms_string("~~~")))) return true;
  const MsText fence = {open, 3};
  MsText rest = ms_span(ms_text_end(fence), end);
  const char *close = ms_find_text(rest, fence);
  const MsText after = ms_span(close ? close + fence.size : end, end);
  /* A tilde may be a cell, too. */
  if (*open == '~' &&
      (!close || memchr(rest.bytes, '~', rest.size) != close || ms_has_byte(after, '~')))
    return true;
  if (!close) return MS_FAIL_AT(call, text, open, "this code fence is not closed");
  const char *second = ms_find_text(after, fence);
  if (second)
    return MS_FAIL_AT(call, text, second, "there is a second code fence (give one at a time)");
  *inside = ms_span(rest.bytes, close);
  drop_language(inside);
  return true;
}

static bool is_caption(const MsAlphabet *alphabet, MsText line, int kinds) {
  return (kinds & MS_FOREIGN && ms_has_word(alphabet, line)) || ms_has_date(line);
}

static MsText take_line(const MsAlphabet *alphabet, MsText *rest, int ends, int *kinds) {
  const MsText line = ms_take_before(alphabet, rest, ends, kinds);
  ms_take_kind(alphabet, rest, ends);
  return line;
}

static bool next_line(MsRows *rows) {
  const MsAlphabet *alphabet = &rows->parser->alphabet;
  while (rows->line.size > 0 || rows->rest.size > 0) {
    const bool is_piece = rows->line.size > 0;
    int kinds;
    const MsText line = is_piece ? take_line(alphabet, &rows->line, MS_SLASH, &kinds)
                                 : take_line(alphabet, &rows->rest, MS_LINE_END, &kinds);
    if (!ms_work(rows->parser->call, MS_COST_CELL + (int64_t)line.size * MS_COST_BYTE))
      return false;
    if (!is_piece && is_caption(alphabet, line, kinds)) {
      if (!ms_add_caption(rows, line)) return false;
      rows->follows_break |= *ms_strip(alphabet, line, MS_FILLER).bytes != '#';
    } else if (kinds & MS_SLASH) {
      rows->line = line;
    } else if (!(kinds & ~(MS_SPACE | MS_UNSEEN)) &&
               !(kinds & MS_SPACE && alphabet->cells[MS_EMPTY_CODE])) {
      rows->follows_gap = true;
      if (line.size > rows->longest_gap) rows->longest_gap = line.size;
    } else if (kinds & MS_FRAME && !(kinds & ~(MS_FILLER | MS_DASH | MS_FRAME))) {
      rows->rules++;
    } else {
      rows->row = line;
      rows->kinds = kinds;
      return true;
    }
  }
  return false;
}

MS_PRIVATE bool ms_next_row(MsRows *rows) {
  rows->follows_gap = rows->follows_break = false;
  rows->rules = 0;
  bool found = rows->items.size > 0 && ms_next_item(rows);
  if (!found && rows->form == MS_LINES) found = next_line(rows);
  if (!found && rows->form != MS_LINES && (found = ms_next_list(rows)) &&
      rows->form == MS_LIST_OF_ROWS) {
    rows->items = rows->row;
    found = ms_next_item(rows);
  }
  if (found && rows->parser->call->error == MS_OK) return true;
  rows->row = (MsText){NULL, 0};
  return false;
}

MS_PRIVATE void ms_skip_faint_rows(MsRows *rows) {
  MsRows ahead = *rows;
  while (ms_is_faint(&ahead)) {
    if (!ms_next_row(&ahead) || ahead.follows_break) return;
  }
  *rows = ahead;
}

/* A caption may have brackets. So the rows are lists unless a line outside all brackets is a row.
 */
static bool has_lists(const MsAlphabet *alphabet, MsText rest) {
  bool has_brackets = false;
  for (int kinds; rest.size > 0;) {
    const MsText line = take_line(alphabet, &rest, MS_LINE_END, &kinds);
    if (kinds & ~MS_FILLER && !is_caption(alphabet, line, kinds)) return kinds & MS_OPENER;
    int depth = 0;
    for (MsText left = line; kinds & MS_OPENER && left.size > 0;) {
      const int kind = ms_take_character(alphabet, &left);
      depth += (kind == MS_OPENER) - (kind == MS_CLOSER && depth > 0);
    }
    if (depth > 0) return true;
    has_brackets |= kinds & MS_OPENER;
  }
  return has_brackets;
}

/* The only line may be words of a board's letters, such as EEM EEE, each of which is a row. */
static bool is_line_of_words(MsRows rows) {
  const MsAlphabet *alphabet = &rows.parser->alphabet;
  if (alphabet->type == MS_LEGEND || !(rows.kinds & MS_FILLER)) return false;
  MsText rest = rows.row, word;
  return ms_take_run(alphabet, &rest, MS_FILLER & ~MS_UNSEEN, &word) && word.size > 1 &&
         ms_has_only(word, "EMBXFWembxfw12345678?!") && ms_kinds_in(alphabet, rest) & ~MS_FILLER &&
         (alphabet->type == MS_BOARD_LETTERS || ms_has_any(rows.row, "EMBFWembfw?")) &&
         !ms_next_row(&rows);
}

MS_PRIVATE bool ms_first_row(MsParser *parser, MsRows *rows) {
  *rows = (MsRows){parser, .rest = parser->text};
  if (!parser->alphabet.cells['~'] && !ms_inside_fence(parser->call, parser->text, &rows->rest))
    return false;
  parser->is_list = has_lists(&parser->alphabet, rows->rest);
  if (parser->is_list) ms_find_list_form(rows);
  if (!ms_next_row(rows)) return false;
  if (parser->is_list || !is_line_of_words(*rows)) return true;
  rows->items = rows->row;
  return ms_next_item(rows);
}
