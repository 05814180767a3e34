/* Reading a board: the fast path if it applies, else the grammar and a walk over the cells. */
#include "text/grammar.h"
#include "text/sheet.h"

static bool is_one_line(const char *start, const char *end) {
  while (start < end && (uint8_t)*start <= ' ') start++;
  while (start < end && (uint8_t)end[-1] <= ' ') end--;
  return !memchr(start, '\n', (size_t)(end - start)) && !memchr(start, '\r', (size_t)(end - start));
}

/* Where the first ? and the first cell that no view has are. */
typedef struct Telltales {
  const char *hidden, *secret;
} Telltales;

static const char *collect_cells(MsLexer *lexer, const MsShape *shape, Telltales *found) {
  const int width = shape->first.cells;
  char *cells = ms_allocate(lexer->call, shape->height * (width + 1), 1), *to = cells;
  if (!cells) return NULL;
  const char *at = shape->origin;
  for (int row = 0; row < shape->height; row++) {
    for (int col = 0; col < width; col++, at++) {
      at = ms_next_cell(lexer, at);
      if (!at) return NULL;
      char cell = (char)(*at >= 'a' ? *at - MS_LOWER_CASE_BIT : *at);
      if (!found->hidden && cell == MS_CELL_HIDDEN) found->hidden = at;
      if (!found->secret && ms_is_secret_cell(cell)) found->secret = at;
      *to++ = cell;
    }
    *to++ = '\n';
  }
  return cells;
}

static bool check_view(MsLexer *lexer, MsReading reading, const Telltales *found) {
  if (!found->hidden) return true;
  if (reading != MS_READ_VIEW) {
    return MS_FAIL_AT(lexer, found->hidden,
                      "'?' makes this a view, which hides the mines (a whole board is needed)");
  }
  return !found->secret ||
         MS_FAIL_AT(lexer, found->secret,
                    "'%c' cannot stand in a view (its cells are " MS_VIEW_CELLS ")",
                    *found->secret);
}

MS_PRIVATE bool ms_read_general(MsCall *call, MsReading reading, MsSheet *sheet) {
  const MsText source = sheet->source;
  if (!ms_check_encoding(call, source)) return false;
  const char *start = source.bytes + ms_byte_order_mark(source);
  MsLexer lexer = ms_lexer(call, source, is_one_line(start, source.bytes + source.size));
  MsShape shape = {0};
  const char *lists = ms_find_lists(&lexer, start);
  bool read = lists ? ms_read_lists(&lexer, lists, &shape) : ms_read_lines(&lexer, start, &shape);
  if (!read || call->error != MS_OK) return false;

  sheet->spacing = (MsSpacing){.origin = (size_t)(shape.origin - source.bytes),
                               .typed_lines = lexer.typed_lines};
  if (!ms_board_allocate(call, &sheet->board, shape.height, shape.first.cells)) return false;
  MsMark planes_only = call->mark;
  Telltales found = {NULL, NULL};
  const char *cells = collect_cells(&lexer, &shape, &found);
  if (!cells || !check_view(&lexer, reading, &found) || ms_classify(call, sheet, cells) < 0) {
    return false;
  }
  sheet->is_view = found.hidden != NULL;
  sheet->cells = reading == MS_READ_PLANES ? NULL : cells;
  if (!sheet->cells) ms_rewind(call, planes_only);
  return true;
}

MS_PRIVATE bool ms_read(MsCall *call, MsText source, MsReading reading, MsSheet *sheet) {
  sheet->kernels = ms_kernels(0);
  sheet->source = source;
  MsMark before = call->mark;
  if (ms_read_fast(call, reading, sheet)) return true;
  if (call->error != MS_OK) return false;
  ms_rewind(call, before);
  return ms_read_general(call, reading, sheet);
}
