/*
 * JSMinesweeper's .mine file: a line WIDTHxHEIGHTxMINES, then rows of 0 to 8, F for a flag, and H
 * or ? for a hidden cell. Lines after the last row are ignored. Its Java sibling writes whole
 * boards, with h for a hidden safe cell, m for a hidden mine and M for a flagged one.
 */
#include <stdio.h>

#include "formats/format.h"
#include "stats/measure.h"

/* In a whole board the mines are all m and M, so an F is a wrong flag. */
static bool read_mine_rows(MsParser *parser, MsText *rest, int height, int width, int mines) {
  static const char symbols[] = "012345678FH?hmM", cells[] = "B12345678WEEEMF";
  MsCall *call = parser->call;
  if (!ms_check_size(call, height, width)) return false;
  char *to = ms_allocate(call, ms_min((int)rest->size, height * (width + 1)) + 1, 1), *top = to;
  int shown = 0, hidden_safe = 0;
  MsText line;
  for (int row = 0; to && row < height; row++, *to++ = '\n') {
    if (!ms_take_content(call, rest, &line))
      return MS_FAIL(call, "the .mine header says %d rows, but there are %d", height, row);
    if (line.size != (size_t)width || !ms_has_only(line, symbols))
      return MS_FAIL_IN(parser, line, "is no .mine row of %d cells (those are %s)", width, symbols);
    for (const char *at = line.bytes; at < ms_text_end(line); at++) {
      *to++ = cells[strchr(symbols, *at) - symbols];
      shown += *at == 'm' || *at == 'M';
      hidden_safe += *at == 'h';
    }
  }
  MsGrid *grid = to ? ms_add_grid(parser, height, width, top) : NULL;
  if (!grid) return false;
  grid->mines = mines;
  grid->is_view = shown < mines || shown + hidden_safe == 0;
  for (char *cell = top; grid->is_view && cell < to; cell++) *cell = ms_conceal(*cell);
  return ms_finish_grid(call, grid);
}

/* A title may stand above the header. Files that have been joined are read one after another. */
MS_PRIVATE bool ms_read_mine(MsParser *parser) {
  MsText rest = parser->source, line;
  for (int others = 0;
       (others < 2 || parser->grid_count) && ms_take_content(parser->call, &rest, &line);) {
    others += *line.bytes != '#';
    const int width = ms_take_number(&line);
    const int height = ms_take_prefix(&line, "x") ? ms_take_number(&line) : -1;
    const int mines = ms_take_prefix(&line, "x") ? ms_take_number(&line) : -1;
    if (width < 0 || height < 0 || mines < 0 || line.size > 0) continue;
    if (!read_mine_rows(parser, &rest, height, width, mines)) return false;
  }
  return parser->grid_count > 0;
}

/* The file has no exploded mine, so that is written as a flag. */
MS_PRIVATE bool ms_write_mine(MsCall *call, const MsSheet *sheet) {
  static const char symbols[] = {['B'] = '0', ['E'] = 'H', ['M'] = 'H', ['W'] = 'F', ['X'] = 'F'};
  const MsBoard *board = &sheet->board;
  char head[48];
  const int mines = ms_tally(board).mines;
  const int size = snprintf(head, sizeof head, "%dx%dx%d\n", board->width, board->height, mines);
  char *text = ms_allocate_result(call, (uint64_t)size + (uint64_t)ms_end_place(board));
  if (!text) return false;
  memcpy(text, head, (size_t)size);
  for (int place = 0; place < ms_end_place(board) && ms_work(call, MS_COST_BYTE); place++) {
    const char cell = sheet->cells[place];
    text[size + place] = (char)(symbols[(int)cell] ? symbols[(int)cell] : cell);
  }
  return call->error == MS_OK;
}
