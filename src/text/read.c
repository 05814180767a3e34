/* The general reader: the grammar, a walk over the cells, and a check of what was skipped. */
#include "text/collect.h"
#include "text/fence.h"
#include "text/grammar.h"
#include "text/sheet.h"

static bool is_one_line(const char *start, const char *end) {
  while (start < end && (uint8_t)*start <= ' ') start++;
  while (start < end && (uint8_t)end[-1] <= ' ') end--;
  return !memchr(start, '\n', (size_t)(end - start)) && !memchr(start, '\r', (size_t)(end - start));
}

/* A table's first row is its header, which is a row only if it does not number the columns. */
static bool numbers_the_columns(const MsBody *body) {
  return body->width <= 2 && memcmp(body->cells, "12", (size_t)body->width) == 0 &&
         !ms_could_be_true(body->cells, body->height > 1 ? body->cells + body->width + 1 : NULL,
                           body);
}

static bool check_edges(MsLexer *lexer, const MsShape *shape, const MsBody *body) {
  if (shape->has_rule && numbers_the_columns(body))
    return ms_fail_header(lexer, shape->origin, "numbers the columns");
  /* The extension writes the clean spelling itself, so that is a board whatever its digits say. */
  const size_t size = (size_t)ms_clean_size(body->height, body->width);
  bool is_clean = lexer->text.size == size && memcmp(lexer->text.bytes, body->cells, size) == 0;
  const char *header = is_clean || shape->has_quoted_cells ? NULL : ms_find_header(body);
  return !header || MS_FAIL_AT(lexer, shape->origin,
                               "an edge of the board looks like a header that %s (remove it: a "
                               "board is only its cells)",
                               header);
}

/* A list that is alone is a column, but it would be a row if the title held another like it. */
static bool check_title_of_list(MsLexer *lexer, MsText title, const MsBody *body) {
  if (title.size == 0 || body->width > 1) return true;
  MsBody row = *body;
  char *cells = ms_allocate(lexer->call, body->height, 1);
  if (!cells) return false;
  for (int i = 0; i < body->height; i++) cells[i] = body->cells[2 * i];
  row.cells = cells;
  row.height = 1;
  row.width = body->height;
  row.separator = ' ';
  return ms_check_title(lexer, title, &row);
}

/* Prose may stand outside code fences, but nothing that could belong to a board. */
static bool check_outside_fences(MsLexer *lexer, MsText outside, const MsBody *body) {
  lexer->end = ms_text_end(outside);
  for (const char *at = outside.bytes; (at = ms_next_line(lexer, at));) {
    const MsLine line = ms_measure_line(lexer, at);
    const char first = *ms_skip(lexer, at, MS_FILLER | MS_ROW_END);
    if (line.foreign == 0 || first == '`' || first == '~') {
      return MS_FAIL_AT(lexer, at, "there is more than prose outside the board's code fences");
    }
    at = line.end;
  }
  return lexer->call->error == MS_OK && ms_check_title(lexer, outside, body);
}

MS_PRIVATE bool ms_read_general(MsCall *call, MsReading reading, MsSheet *sheet) {
  const MsText source = sheet->source;
  if (!ms_check_encoding(call, source)) return false;
  const char *start = source.bytes + ms_byte_order_mark(source);
  MsLexer lexer = ms_lexer(call, source, is_one_line(start, ms_text_end(source)));
  if (reading == MS_READ_VIEW) lexer.cells = MS_BOARD_CELLS " ?";
  MsFenced fenced;
  const bool is_fenced = ms_find_fences(source, &fenced);
  if (is_fenced) {
    start = fenced.inside.bytes;
    lexer.end = ms_text_end(fenced.inside);
  }
  MsShape shape = {0};
  const char *lists = ms_find_lists(&lexer, start, &shape.title);
  bool read = lists ? ms_read_lists(&lexer, lists, &shape) : ms_read_lines(&lexer, start, &shape);
  if (!read || call->error != MS_OK) return false;

  ms_size_board(&sheet->board, shape.height, shape.first.cells);
  if (!ms_allocate_planes(call, &sheet->board)) return false;
  const MsMark planes_only = call->mark;
  MsBody body = {
      .height = shape.height, .width = shape.first.cells, .separator = shape.first.separator};
  if (!ms_collect_cells(&lexer, shape.origin, reading, sheet, &body) ||
      !check_edges(&lexer, &shape, &body) || !ms_check_title(&lexer, shape.title, &body) ||
      (lists && !check_title_of_list(&lexer, shape.title, &body))) {
    return false;
  }
  if (is_fenced && !(check_outside_fences(&lexer, fenced.before, &body) &&
                     ms_check_title(&lexer, fenced.language, &body) &&
                     check_outside_fences(&lexer, fenced.after, &body))) {
    return false;
  }
  sheet->is_view = body.is_view;
  sheet->is_list = lists != NULL;
  sheet->cells = ms_wants_cells(reading) ? body.cells : NULL;
  if (!sheet->cells) ms_rewind(call, planes_only);
  return true;
}
