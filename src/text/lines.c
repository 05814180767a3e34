/* Saying what each line is, and going from row to row. */
#include "text/parser.h"

static MsText take_part(MsText *rest, char end) {
  const char *found = memchr(rest->bytes, end, rest->size);
  const MsText part = ms_span(rest->bytes, found ? found : ms_text_end(*rest));
  ms_drop(rest, part.size + (found != NULL));
  return part;
}

/* A caption may have brackets or a sad face, so the first row decides, unless a list is open. */
static bool has_lists(const MsParser *parser) {
  char last = 0;
  for (MsText rest = parser->plain; rest.size > 0 && !ms_is_in(last, MS_OPENERS);) {
    const MsText line = take_part(&rest, '\n');
    const bool is_row = !ms_has_only(line, MS_FILLER) && !ms_is_caption(parser, line);
    if (is_row) return ms_has_any(line, MS_OPENERS);
    for (size_t i = 0; i < line.size; i += memcmp(line.bytes + i, ":(", 2) == 0 ? 2U : 1U)
      if (ms_is_in(line.bytes[i], last ? MS_BRACKETS : MS_OPENERS)) last = line.bytes[i];
  }
  return last != 0;
}

static MsLine kind_of_line(const MsParser *parser, MsText line) {
  if (ms_strip(line, "+=-:" MS_FILLER).size > 0) return MS_ROW;
  if (ms_has_any(line, "+=-:")) return ms_has_any(line, "+=") ? MS_RULE : MS_DASHES;
  const char *nothing = parser->cells[MS_EMPTY_CODE] ? MS_UNSEEN : " " MS_UNSEEN;
  return ms_has_only(line, nothing) ? MS_GAP : MS_EMPTY_FIELDS;
}

/* The only row may be words of a board's letters, such as EEM EEE, each of which is a row. */
static void end_words(MsParser *parser) {
  MsRows rows = {parser, .next = parser->plain.bytes};
  ms_next_row(&rows);
  MsText row = rows.row, rest = row, word;
  if (ms_next_row(&rows) || !ms_take_run(&rest, " \t,;|\"", &word)) return;
  if (ms_strip(word, MS_UNSEEN).size < 2 || !ms_has_only(word, MS_BOARD_SYMBOLS MS_UNSEEN)) return;
  if (parser->alphabet == MS_ANY_SYMBOLS && !ms_has_any(row, "EMBFWembfw?")) return;
  if (parser->alphabet != MS_LEGEND && !ms_has_only(rest, MS_FILLER)) ms_end_items(row, " \t,;|");
}

MS_PRIVATE bool ms_end_lines(MsParser *parser) {
  if ((parser->is_list = has_lists(parser))) return ms_end_lists(parser);
  for (MsText rest = parser->plain; rest.size > 0;) {
    MsText line = take_part(&rest, '\n');
    if (!ms_work(parser->call, MS_COST_CELL + (int64_t)line.size * MS_COST_BYTE)) return false;
    if (ms_is_caption(parser, line)) {
      MS_END_LINE(line, *ms_strip(line, MS_FILLER).bytes == '#' ? MS_COMMENT : MS_CAPTION);
      continue;
    }
    MS_END_LINE(line, MS_RULE); /* for the nothing that may follow a last slash */
    do {
      const MsText row = take_part(&line, '/');
      MS_END_LINE(row, kind_of_line(parser, row));
    } while (line.size > 0);
  }
  end_words(parser);
  return true;
}

/* Goes to the next line of any kind. There is none after an interrupt. */
MS_PRIVATE MsLine ms_next_line(MsRows *rows) {
  const char *start = rows->next;
  while (ms_is_in(*start, MS_UNSEEN)) start++;
  const char *end = start;
  while ((uint8_t)*end > MS_LABEL) end++;
  rows->row = ms_span(start, end);
  rows->captions += *end == MS_COMMENT || *end == MS_CAPTION;
  rows->next = end + (*end != MS_NO_LINE);
  const bool goes_on = ms_work(rows->parser->call, MS_COST_CELL + (end - start));
  return rows->kind = goes_on ? (MsLine)*end : MS_NO_LINE;
}

MS_PRIVATE bool ms_next_row(MsRows *rows) {
  rows->follows_gap = rows->follows_break = false;
  rows->rules = 0;
  for (MsLine kind; (kind = ms_next_line(rows)) >= MS_GAP;) {
    if (kind == MS_GAP && rows->row.size > rows->longest_gap) rows->longest_gap = rows->row.size;
    rows->follows_gap |= kind == MS_GAP;
    rows->follows_break |= kind >= MS_CAPTION;
    rows->rules += kind == MS_RULE;
  }
  return rows->kind != MS_NO_LINE;
}

/* The board's first row from here on that is not faint, or this one if there is none. */
MS_PRIVATE MsRows ms_skip_faint_rows(MsRows rows) {
  MsRows ahead = rows;
  while (ahead.kind != MS_ROW) {
    if (!ms_next_row(&ahead) || ahead.follows_break) return rows;
  }
  return ahead;
}
