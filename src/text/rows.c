/* Finding the rows of a text. Those that are not in lists end at a line end or a slash. */
#include "core/board.h"
#include "text/reader.h"

/* Splitting the rows would find this out too, but on text of this size it takes many seconds. */
static bool check_cell_count(const MsLexer *lexer, const MsRows *rows) {
  enum { BYTES_PER_POLL = 1 << 16, LONGEST_CLICK = 64 };
  const int most = MS_MAX_CELLS + (rows->form == MS_LINES ? 0 : LONGEST_CLICK);
  int cells = 0;
  for (const char *at = rows->start; cells <= most && lexer->end - at > most - cells;) {
    const char *stop = lexer->end - at > BYTES_PER_POLL ? at + BYTES_PER_POLL : lexer->end;
    for (; at < stop && lexer->kinds[(uint8_t)*at] != MS_HASH; at++)
      cells += lexer->kinds[(uint8_t)*at] == MS_CELL;
    if (at < stop) at = ms_skip(lexer, at, ~MS_LINE_END);
    if (!ms_work(lexer->call, BYTES_PER_POLL)) return false;
  }
  return cells <= most || MS_FAIL(lexer->call, MS_TOO_MANY_CELLS);
}

/* Whether every slash has a space on both sides, which are then no cells. */
static bool has_padded_slashes(MsText body) {
  const char *end = ms_text_end(body);
  for (const char *at = body.bytes; (at = memchr(at, '/', (size_t)(end - at))); at++) {
    if (at == body.bytes || at[-1] != ' ' || at + 1 == end || at[1] != ' ') return false;
  }
  return true;
}

MS_PRIVATE bool ms_find_rows(MsLexer *lexer, MsMargins *margins, MsRows *rows) {
  if (!ms_find_fences(lexer, margins)) return false;
  if (!ms_find_lists(lexer, margins, rows)) {
    /* There being no list, these two cannot end a label. In a drawing they are lines. */
    uint16_t *kinds = lexer->legend ? lexer->legend->kinds : NULL;
    if (kinds && kinds[':'] != MS_CELL) kinds[':'] = MS_BAR;
    if (kinds && kinds['='] != MS_CELL) kinds['='] = MS_FRAME;
    ms_find_title(lexer, margins);
    const MsText body = margins->body;
    *rows = (MsRows){MS_LINES, body.bytes, body.bytes,
                     .has_padded_slashes = kinds && has_padded_slashes(body)};
  }
  return lexer->call->error == MS_OK && check_cell_count(lexer, rows);
}

MS_PRIVATE bool ms_next_row(MsLexer *lexer, MsRows *rows, MsText *row) {
  if (rows->form != MS_LINES) return ms_next_list(lexer, rows, row);
  if (!rows->at) return false;
  const bool follows_slash = rows->follows_slash;
  const char *start = rows->at, *comment = follows_slash ? NULL : ms_skip_comment(lexer, start);
  const char *end =
      comment ? (start = comment) : ms_skip(lexer, start, ~(MS_LINE_END | MS_ROW_END));
  const MsToken token = ms_token(lexer, end);
  rows->follows_slash = token.kind == MS_ROW_END;
  rows->at = token.kind == MS_END ? NULL : token.next;
  if (rows->at && rows->at < lexer->end && *end == '\r' && *rows->at == '\n') rows->at++;
  if (rows->has_padded_slashes) {
    if (follows_slash && start[-1] == '/') start++;
    if (token.kind == MS_ROW_END && *end == '/' && end > start) end--;
  }
  *row = ms_span(start, end);
  return lexer->call->error == MS_OK;
}
