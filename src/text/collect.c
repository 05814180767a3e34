/* Picking out cells: by arithmetic if they turn out to be evenly spaced, else by a walk. */
#include "text/collect.h"

#include "text/spacing.h"

/* Where the first ? and the first cell that no view has are. */
typedef struct Telltales {
  const char *hidden, *secret;
} Telltales;

enum { CELLS_PER_POLL = 4096 };

/* Takes note of the first cell that is written with some character. */
static void note_first(const char *at, MsBody *body, Telltales *found) {
  const char cell = ms_upper_case(*at);
  body->has_lower_case |= ms_is_lower_case(*at);
  body->has_upper_case |= ms_is_upper_case(*at);
  if (cell == MS_CELL_HIDDEN) found->hidden = at;
  if (!found->secret && ms_is_secret_cell(cell)) found->secret = at;
}

static bool walk_over_cells(MsLexer *lexer, const char *at, MsBody *body, Telltales *found) {
  const int width = body->width;
  char *cells = ms_allocate(lexer->call, body->height * (width + 1), 1), *to = cells;
  if (!cells) return false;
  bool seen[256] = {false};
  for (int row = 0; row < body->height; row++) {
    for (int col = 0; col < width; col++, at++) {
      at = ms_next_cell(lexer, at);
      if (!at || (col % CELLS_PER_POLL == 0 &&
                  !ms_work(lexer->call, (int64_t)ms_min(width, CELLS_PER_POLL) * MS_COST_BYTE)))
        return false;
      if (!seen[(uint8_t)*at]) note_first(at, body, found);
      seen[(uint8_t)*at] = true;
      *to++ = ms_upper_case(*at);
    }
    *to++ = '\n';
  }
  body->cells = cells;
  body->is_view = found->hidden != NULL;
  return true;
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

/* Takes the spacing of the first row for all. False if the text is too short for that. */
static bool measure_first_row(MsLexer *lexer, const char *origin, MsSheet *sheet, MsText *row_gap) {
  const MsBoard *board = &sheet->board;
  const char *first = ms_next_cell(lexer, origin);
  const char *second = first && board->width > 1 ? ms_next_cell(lexer, first + 1) : NULL;
  const int64_t step = second ? second - first : 1, span = (board->width - 1) * step + 1;
  if (!first || span > lexer->end - first) return false;
  const char *below = first + span;
  while (board->height > 1 && below < lexer->end && *below != '#' && !ms_is_cell_character(*below))
    below++;
  *row_gap = ms_span(first + span, below);
  const int64_t row_step = below - first + (board->height == 1);
  if ((board->height - 1) * row_step + span > lexer->end - first || row_step == span) return false;
  sheet->spacing = (MsSpacing){.origin = (size_t)(first - sheet->source.bytes),
                               .step = (int)step,
                               .row_step = (size_t)row_step,
                               .gap = first + 1,
                               .is_lower_case = ms_starts_in_lower_case(first, lexer->end)};
  return true;
}

/* Titles, labels and comments seldom make the rows uneven. A click then takes a third less time. */
static bool collect_even_cells(MsLexer *lexer, const char *origin, MsSheet *sheet, MsBody *body) {
  MsText row_gap;
  if (!measure_first_row(lexer, origin, sheet, &row_gap)) return false;
  body->cells = ms_read_even_cells(lexer->call, sheet, row_gap, MS_READ_CELLS);
  if (!body->cells) return false;
  const int size = ms_end_place(&sheet->board);
  bool has_letter = false;
  for (int place = 0; place < size && !has_letter; place++)
    has_letter = ms_is_upper_case(body->cells[place]);
  body->has_lower_case = has_letter && sheet->spacing.is_lower_case;
  body->has_upper_case = has_letter && !sheet->spacing.is_lower_case;
  return true;
}

MS_PRIVATE bool ms_collect_cells(MsLexer *lexer, const char *origin, MsReading reading,
                                 MsSheet *sheet, MsBody *body) {
  MsCall *call = lexer->call;
  const MsMark mark = call->mark;
  if (collect_even_cells(lexer, origin, sheet, body)) return true;
  if (call->error != MS_OK) return false;
  ms_rewind(call, mark);
  sheet->spacing = (MsSpacing){.origin = (size_t)(origin - sheet->source.bytes),
                               .typed_lines = lexer->typed_lines};
  Telltales found = {NULL, NULL};
  return walk_over_cells(lexer, origin, body, &found) && check_view(lexer, reading, &found) &&
         ms_classify(call, sheet, body->cells, NULL) >= 0;
}
