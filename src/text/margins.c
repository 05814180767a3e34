/* What stands around the rows: Markdown's code fences and the prose outside them, a title,
 * comments. */
#include "text/pieces.h"
#include "text/reader.h"

MS_PRIVATE MsLine ms_measure_line(const MsLexer *lexer, const char *at) {
  const int prose = lexer->legend ? MS_OTHER : ~MS_CELL;
  MsLine line = {.start = at};
  uint64_t seen[2] = {0, 0};
  for (MsToken token; !((token = ms_token(lexer, at)).kind & (MS_LINE_END | MS_END));
       at = token.next) {
    if (token.kind & (MS_FILLER | MS_ROW_END)) continue;
    if (token.kind & prose && line.prose++ == 0) {
      line.first_prose = at;
      line.leading_cells = line.width;
    }
    if (token.kind & prose && (uint8_t)*at < 0x80) seen[*at / 64] |= ms_bit(*at);
    line.hashes += token.kind == MS_HASH;
    line.width++;
  }
  line.end = at;
  line.letters = ms_popcount(seen[0]) + ms_popcount(seen[1]);
  return line;
}

/*
 * In a drawing # may be a cell, so there it takes some prose to make a comment. Nor is it one if it
 * starts a field, as a spreadsheet's #DIV/0! does.
 */
MS_PRIVATE const char *ms_skip_comment(const MsLexer *lexer, const char *at) {
  at = ms_skip(lexer, at, MS_FILLER | MS_ROW_END);
  if (at == lexer->end || *at != '#') return NULL;
  const MsLine line = ms_measure_line(lexer, at);
  if (!lexer->legend) return line.end;
  const MsToken split = ms_token(lexer, ms_skip(lexer, at, ~(MS_FILLER | MS_LINE_END)));
  const bool is_field = split.kind & (MS_SEPARATOR | MS_TAB) && split.next > at + 2 &&
                        ms_kind_at(lexer, split.next) & ~(MS_SPACE | MS_OTHER);
  return line.prose >= MS_TITLE_CHARACTERS && !is_field ? line.end : NULL;
}

MS_PRIVATE const char *ms_next_line(const MsLexer *lexer, const char *at) {
  for (;;) {
    const MsToken token = ms_token(lexer, ms_skip(lexer, at, MS_FILLER | MS_ROW_END));
    if (token.kind == MS_END) return NULL;
    const char *next = token.kind == MS_LINE_END ? token.next : ms_skip_comment(lexer, at);
    if (!next) return at;
    at = next;
  }
}

/* Three or more of a mark from at on, at the start of a line or, if it may close, at the end of
 * one. */
static bool find_fence(const MsLexer *lexer, const char *start, const char *marks, bool closes,
                       MsText *fence) {
  for (const char *at = start; (at = memchr(at, *marks, (size_t)(lexer->end - at)));) {
    const char *before = at, *after = at;
    while (before > start && (before[-1] == ' ' || before[-1] == '\t')) before--;
    while (after < lexer->end && *after == *marks) after++;
    *fence = ms_span(before == start || ms_is_line_end(before[-1]) ? before : at, after);
    if (after - at >= 3 &&
        (closes ? ms_kind_at(lexer, ms_skip(lexer, after, MS_WHITE_SPACE)) & (MS_LINE_END | MS_END)
                : before == start || ms_is_line_end(before[-1])))
      return true;
    at = after;
  }
  return false;
}

/* Prose may stand outside the fences, but neither a row nor another fence. */
static bool check_only_prose(const MsLexer *whole, MsText outside) {
  const MsLexer lexer = ms_within(whole, outside);
  for (const char *at = outside.bytes; (at = ms_next_line(&lexer, at));) {
    const MsLine line = ms_measure_line(&lexer, at);
    MsText rest = ms_trim(ms_span(at, line.end));
    if (line.prose == 0 || ms_take_prefix(&rest, "```") || ms_take_prefix(&rest, "~~~"))
      return MS_FAIL_AT(&lexer, at, "there is more than prose outside the board's code fences");
    at = line.end;
  }
  return lexer.call->error == MS_OK;
}

MS_PRIVATE bool ms_find_fences(MsLexer *lexer, MsMargins *margins) {
  const MsText all = ms_span(lexer->text.bytes + ms_byte_order_mark(lexer->text), lexer->end),
               none = {all.bytes, 0};
  *margins = (MsMargins){none, none, none, all, none, all};
  for (const char *marks = "`~"; *marks; marks++) {
    MsText open, close;
    if (lexer->kinds[(uint8_t)*marks] == MS_CELL ||
        !find_fence(lexer, all.bytes, marks, false, &open) ||
        !find_fence(lexer, ms_text_end(open), marks, true, &close))
      continue;
    /* A word that is alone after the first fence names a language. Anything else is a row. */
    const char *start = ms_text_end(open), *word = ms_skip(lexer, start, MS_WHITE_SPACE),
               *end = word;
    while (end < close.bytes && (ms_is_alphanumeric(*end) || *end == '+' || *end == '-')) end++;
    const char *line_end = ms_skip(lexer, end, MS_WHITE_SPACE);
    if (line_end < close.bytes && ms_is_line_end(*line_end)) {
      margins->language = ms_span(word, end);
      start = line_end;
    }
    margins->before = ms_span(all.bytes, open.bytes);
    margins->after = ms_span(ms_text_end(close), lexer->end);
    margins->inside = margins->body = ms_span(start, close.bytes);
    lexer->end = close.bytes;
    return check_only_prose(lexer, margins->before) && check_only_prose(lexer, margins->after);
  }
  return lexer->call->error == MS_OK;
}

/* Numbers and letters may be a ruler or a size instead, and words a row that the legend lacks. */
static bool is_no_prose(const MsLexer *lexer, MsText line, MsText below) {
  int numbers[3];
  bool is_sure;
  if (ms_read_size_line(lexer, line, numbers) == 2) return true;
  if (ms_count_ruler(lexer, line, &is_sure) > 0 && is_sure &&
      (lexer->legend || *ms_skip(lexer, line.bytes, MS_FILLER) == '1'))
    return true;
  if (!lexer->legend) return false;
  const MsShape shape = ms_measure_row(lexer, below);
  const bool is_like_below = shape.words > 1 && ms_measure_row(lexer, line).words == shape.words &&
                             ms_measure_line(lexer, below.bytes).prose &&
                             !ms_count_ruler(lexer, below, &is_sure);
  return is_like_below ||
         ms_is_damaged_row(lexer, line,
                           &(MsBody){.width = shape.words, .separator = shape.separator});
}

MS_PRIVATE void ms_find_title(const MsLexer *lexer, MsMargins *margins) {
  const char *start = ms_next_line(lexer, margins->inside.bytes);
  const char *end = start ? ms_skip(lexer, start, ~MS_LINE_END) : NULL;
  const char *next = start ? ms_next_line(lexer, end) : NULL;
  if (!next || ms_skip(lexer, start, MS_CELL) == end) return;
  const MsLine first = ms_measure_line(lexer, start);
  if (first.prose < MS_TITLE_CHARACTERS) return;
  const MsLine second = ms_measure_line(lexer, next);
  if ((second.width == first.width &&
       (lexer->legend ? first.letters < MS_TITLE_CHARACTERS && first.letters > 0
                      : second.prose > 0)) ||
      is_no_prose(lexer, ms_span(start, end), ms_span(next, second.end)))
    return;
  margins->title = ms_span(start, end);
  margins->body = ms_span(end, lexer->end);
}
