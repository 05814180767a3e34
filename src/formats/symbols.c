/* Giving a drawing's symbols their meaning, and saying how to when that is not known. */
#include "formats/symbols.h"

#include <stdarg.h>
#include <stdio.h>

static char own_number(const MsSymbol *symbol) {
  const bool is_number =
      symbol->text.size && !symbol->is_long && ms_digit_value(*symbol->text.bytes, 9) >= 0;
  return (char)(is_number ? ms_number_cell(*symbol->text.bytes - '0') : 0);
}

MS_PRIVATE MsMeaning ms_meaning_of_legend(const MsLegend *legend) {
  MsMeaning meaning = {{['\n'] = '\n'}};
  for (int i = 0; i < legend->count; i++) {
    const MsSymbol *symbol = &legend->symbols[i];
    if (symbol->first)
      meaning.cells[MS_FIRST_CODE + i] = (char)(symbol->cell ? symbol->cell : own_number(symbol));
  }
  return meaning;
}

MS_PRIVATE const MsSymbol *ms_first_unknown(const MsDrawing *drawing, const MsMeaning *meaning) {
  const MsLegend *legend = drawing->lexer.legend;
  const MsSymbol *found = NULL;
  for (int i = 0; i < legend->count; i++) {
    const MsSymbol *symbol = &legend->symbols[i];
    if (symbol->first && !meaning->cells[MS_FIRST_CODE + i] &&
        (!found || symbol->first < found->first) &&
        (i > 0 || ms_has_empty_cell(&drawing->body, (MsEdges){{0}})))
      found = symbol;
  }
  return found;
}

MS_PRIVATE MsFindings ms_examine(const MsDrawing *drawing, const MsMeaning *meaning,
                                 MsEdges edges) {
  const MsBody *body = &drawing->body;
  const int height = body->height - edges.at[MS_TOP] - edges.at[MS_BOTTOM],
            stride = body->width + 1;
  const int width = body->width - edges.at[MS_LEFT] - edges.at[MS_RIGHT];
  const uint8_t *codes = (uint8_t *)body->cells + edges.at[MS_TOP] * stride + edges.at[MS_LEFT];
  MsFindings found = {.unmet.row = -1};
  for (int row = 0; row < height && ms_work(drawing->lexer.call, (int64_t)width * MS_COST_CELL);
       row++) {
    for (int col = 0; col < width; col++) {
      const int number = ms_cell_number(meaning->cells[codes[row * stride + col]]);
      int hidden = 0, flags = 0;
      for (int direction = 0; number >= 0 && direction < 8; direction++) {
        const int r = row + ms_down(direction), c = col + ms_right(direction);
        if (r < 0 || r >= height || c < 0 || c >= width) continue;
        const char seen = ms_conceal(meaning->cells[codes[r * stride + c]]);
        hidden += seen == MS_CELL_HIDDEN;
        flags += seen == MS_CELL_FLAG;
      }
      if (number > hidden + flags && found.unmet.row < 0) found.unmet = (MsPoint){row, col};
      found.has_excess |= number > 0 && flags > number;
      found.blank_by_hidden |= number == 0 && hidden > 0;
      found.blank_by_flag |= number == 0 && flags > 0;
    }
  }
  return found;
}

MS_PRIVATE void ms_settle_edges(MsDrawing *drawing, const MsMeaning *meaning) {
  MsEdges margin = drawing->doubtful;
  if (margin.at[MS_LEFT] + margin.at[MS_RIGHT] == 0 ||
      ms_examine(drawing, meaning, margin).blank_by_hidden)
    return;
  for (int side = MS_LEFT; side <= MS_RIGHT; side++) {
    MsEdges wider = margin;
    wider.at[side] = 0;
    if (!ms_examine(drawing, meaning, wider).blank_by_hidden) margin = wider;
  }
  ms_crop(&drawing->body, margin);
}

/* Symbols such as 1. and 1.0 are numbers that were printed as floats. */
static void guess_decimals(const MsLegend *legend, MsMeaning *meaning) {
  for (int i = legend->given; i < legend->count; i++) {
    MsText rest = legend->symbols[i].text;
    const int number = ms_take_number(&rest);
    if (number >= 0 && number <= 8 && ms_take_prefix(&rest, ".") && ms_take_number(&rest) <= 0 &&
        rest.size == 0)
      meaning->cells[MS_FIRST_CODE + i] = ms_number_cell(number);
  }
}

/* Of the symbols without a cell, the commonest is taken to be hidden and the others to be flags. */
static void guess_the_rest(const size_t *counts, MsMeaning *meaning) {
  const bool is_board = ms_has_cell(meaning, MS_CELL_MINE) || ms_has_cell(meaning, MS_CELL_SAFE);
  int commonest = '\n';
  for (int code = MS_FIRST_CODE; code < 256; code++) {
    if (counts[code] && !meaning->cells[code] &&
        (commonest == '\n' || counts[code] > counts[commonest]))
      commonest = code;
  }
  if (ms_has_cell(meaning, MS_CELL_HIDDEN)) commonest = '\n';
  for (int code = MS_FIRST_CODE; code < 256; code++) {
    if (meaning->cells[code]) continue;
    const int cell = code == MS_EMPTY_CODE ? MS_CELL_BLANK : MS_CELL_FLAG;
    meaning->cells[code] = (char)(is_board            ? MS_CELL_SAFE
                                  : code == commonest ? MS_CELL_HIDDEN
                                                      : cell);
  }
}

MS_PRIVATE bool ms_fail_symbols(const MsDrawing *drawing, MsMeaning meaning, const char *cause,
                                ...) {
  const MsLegend *legend = drawing->lexer.legend;
  size_t counts[256] = {0};
  for (int place = 0; place < ms_clean_size(drawing->body.height, drawing->body.width); place++)
    counts[(uint8_t)drawing->body.cells[place]]++;
  guess_decimals(legend, &meaning);
  guess_the_rest(counts, &meaning);
  char words[MS_MESSAGE_SIZE / 2], pairs[MS_MESSAGE_SIZE / 2 - 80] = "";
  for (int i = 0, size = 0; i < legend->count; i++) {
    const MsSymbol *symbol = &legend->symbols[i];
    const char cell = meaning.cells[MS_FIRST_CODE + i];
    if (!counts[MS_FIRST_CODE + i] || cell == own_number(symbol) ||
        (size_t)size + symbol->text.size + 4 > sizeof pairs)
      continue;
    size += snprintf(pairs + size, sizeof pairs - (size_t)size, "%s%.*s=%c", size ? " " : "",
                     (int)symbol->text.size, symbol->text.bytes, cell);
  }
  va_list arguments;
  va_start(arguments, cause);
  (void)vsnprintf(words, sizeof words, cause, arguments);
  va_end(arguments);
  if (!*pairs) return MS_FAIL(drawing->lexer.call, "%s", words);
  return MS_FAIL(drawing->lexer.call, "%s (say what the symbols mean, as in " MS_GRID_CALL "%s'))",
                 words, pairs);
}

MS_PRIVATE bool ms_fail_unknown(const MsDrawing *drawing, const MsMeaning *meaning,
                                const MsSymbol *symbol, const char *what) {
  const MsText text = drawing->lexer.text;
  const MsPhrase name = symbol->text.size == 0 ? (MsPhrase){"an empty field or a space"}
                        : symbol->is_long      ? ms_quote(symbol->text)
                                               : ms_name_character(text, symbol->first);
  return ms_fail_symbols(drawing, *meaning, "%s: %s is not %s",
                         ms_name_line_and_column(text, symbol->first).text, name.text, what);
}

MS_PRIVATE MsGrid *ms_add_drawing(MsDrawing *drawing, const MsMeaning *meaning, MsGrids *grids) {
  MsCall *call = drawing->lexer.call;
  MsBody *body = &drawing->body;
  const int size = ms_clean_size(body->height, body->width);
  char *const cells = body->cells;
  for (int place = 0; place < size; place++) cells[place] = meaning->cells[(uint8_t)cells[place]];
  body->is_view = memchr(cells, MS_CELL_HIDDEN, (size_t)size) != NULL;
  body->separator = ' ';
  if (!ms_work(call, size) ||
      (grids->count == 0 && !ms_check_margins(&drawing->lexer, &drawing->margins, body)))
    return NULL;
  MsGrid *grid = ms_append_grid(call, grids, body->height, body->width, cells);
  if (grid) grid->is_view = body->is_view;
  return grid;
}

MS_PRIVATE bool ms_hide_solution(MsCall *call, const MsGrid *grid) {
  if (!ms_check_numbers(call, grid)) return false;
  for (char *cell = grid->cells; cell < grid->cells + ms_grid_size(grid); cell++) {
    if (*cell != '\n') *cell = ms_is_mine_cell(*cell) ? MS_CELL_MINE : MS_CELL_SAFE;
  }
  return true;
}
