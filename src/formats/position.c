/* A position as people paste it: a drawing of a view, whose symbols are told by meaning.c. */
#include "formats/meaning.h"

typedef struct Pasted {
  MsDrawing drawing;
  MsVerdict verdict;
  int mines; /* that a line above it gives, or -1 */
} Pasted;

/* Words such as ## are symbols of their own, unless their characters make a position in play. */
static bool read_and_judge(MsCall *call, MsText text, const char *start, Pasted *pasted) {
  static const char legend[] = MS_POSITION_LEGEND;
  MsDrawing *drawing = &pasted->drawing;
  for (bool takes_words = false;; takes_words = true) {
    const MsMark mark = call->mark;
    if (!ms_open_drawing(call, text, (MsText){legend, sizeof legend - 1}, MS_POSITION_CELLS,
                         drawing))
      return false;
    if (start) ms_narrow_drawing(drawing, ms_span(start, drawing->lexer.end));
    drawing->takes_words = takes_words;
    drawing->takes_numbers = true;
    const bool is_read = ms_read_drawing(drawing);
    if (is_read) pasted->verdict = ms_judge_position(drawing);
    const bool is_in_play = is_read && pasted->verdict.fit == MS_FITS_PLAY;
    if (takes_words || !drawing->may_be_words || is_in_play ||
        (call->error != MS_OK && !ms_recover(call, MS_INVALID)))
      return is_read && call->error == MS_OK;
    ms_rewind(call, mark);
  }
}

static int height_of(const Pasted *pasted) {
  return pasted->drawing.body.height - pasted->verdict.margin.at[MS_TOP] -
         pasted->verdict.margin.at[MS_BOTTOM];
}

static int width_of(const Pasted *pasted) {
  return pasted->drawing.body.width - pasted->verdict.margin.at[MS_LEFT] -
         pasted->verdict.margin.at[MS_RIGHT];
}

/* A first line "height width total" gives the size, unless it fits as the first row. */
static bool read_pasted(MsCall *call, const MsData *data, Pasted *pasted) {
  MsText rest = data->margins.body, line;
  int size[3];
  pasted->mines = -1;
  const bool is_read = read_and_judge(call, data->text, NULL, pasted);
  if (is_read && pasted->verdict.fit) return true;
  const MsMark mark = call->mark;
  if (!is_read && !ms_recover(call, MS_INVALID)) return false;
  if (ms_take_content(call, &rest, &line) && ms_read_size_line(&data->lexer, line, size) == 3 &&
      read_and_judge(call, data->text, rest.bytes, pasted) && height_of(pasted) == size[0] &&
      width_of(pasted) == size[1]) {
    pasted->mines = size[2];
    return size[2] <= size[0] * size[1] ||
           MS_FAIL_AT(&data->lexer, line.bytes,
                      "the header says %d mines, but the rows have fewer cells", size[2]);
  }
  ms_recover(call, MS_INVALID);
  ms_rewind(call, mark);
  return read_and_judge(call, data->text, NULL, pasted);
}

/* What to suggest for symbols that no position has: a board's own letters, or the mines of a solved
 * grid. */
static MsMeaning guess_unknown(const MsDrawing *drawing, MsMeaning meaning) {
  const MsLegend *legend = drawing->lexer.legend;
  MsMeaning board = meaning, solved = meaning;
  bool is_board = false;
  for (int i = legend->given; i < legend->count; i++) {
    const MsSymbol *symbol = &legend->symbols[i];
    const char letter = ms_upper_case(*symbol->text.bytes);
    if (meaning.cells[MS_FIRST_CODE + i]) continue;
    solved.cells[MS_FIRST_CODE + i] = MS_CELL_FLAG;
    if (!symbol->is_long && ms_is_cell_character(letter)) board.cells[MS_FIRST_CODE + i] = letter;
    is_board |= !symbol->is_long && letter == MS_CELL_MINE;
  }
  if (ms_has_cell(&meaning, MS_CELL_HIDDEN)) return meaning;
  if (is_board && ms_has_cell(&board, MS_CELL_SAFE)) return board;
  const MsFindings found = ms_examine(drawing, &solved, (MsEdges){{0}});
  if (found.unmet.row >= 0 || found.has_excess || found.blank_by_flag ||
      !ms_has_cell(&meaning, '1'))
    return meaning;
  for (int code = MS_FIRST_CODE; code < 256; code++) {
    if (!meaning.cells[code] && solved.cells[code]) meaning.cells[code] = MS_CELL_MINE;
  }
  return meaning;
}

static bool fail_position(const MsDrawing *drawing, const MsVerdict *verdict) {
  const MsMeaning *meaning = &verdict->meaning;
  switch (verdict->doubt) {
  case MS_UNKNOWN_SYMBOL:
    return ms_fail_unknown(drawing, (MsMeaning[]){guess_unknown(drawing, *meaning)},
                           ms_first_unknown(drawing, meaning), "a cell of a position");
  case MS_TOO_MANY_SYMBOLS:
    return ms_fail_symbols(drawing, *meaning,
                           "the position has too many symbols: one means blank and one hidden");
  case MS_NONE_HIDDEN: return ms_fail_symbols(drawing, *meaning, "the position has no hidden cell");
  case MS_UNMET_NUMBER:
    return ms_fail_symbols(drawing, *meaning,
                           "the number at row %d, col %d has too few hidden or flagged neighbours",
                           verdict->unmet.row, verdict->unmet.col);
  case MS_EITHER_HIDDEN:
    return ms_fail_symbols(drawing, *meaning,
                           "the numbers fit either of two symbols as the hidden one");
  default: return ms_fail_symbols(drawing, *meaning, MS_UNSURE_EDGE_CAUSE);
  }
}

static bool read_position(MsCall *call, const MsData *data, MsGrids *grids) {
  Pasted pasted;
  if (!read_pasted(call, data, &pasted)) return false;
  const MsBody *body = &pasted.drawing.body;
  if (pasted.drawing.is_empty && ms_min(body->height, body->width) == 1)
    return MS_FAIL(call, MS_EMPTY_BOARD);
  pasted.verdict = ms_weigh_edges(&pasted.drawing, pasted.verdict);
  ms_crop(&pasted.drawing.body, pasted.verdict.margin);
  if (pasted.verdict.doubt) return fail_position(&pasted.drawing, &pasted.verdict);
  MsGrid *grid = ms_add_drawing(&pasted.drawing, &pasted.verdict.meaning, grids);
  if (grid) grid->mines = pasted.mines;
  return grid != NULL;
}

MS_PRIVATE bool ms_check_not_position(MsCall *call, MsText text, const MsGrid *grid,
                                      bool weighs_edges) {
  const MsMark mark = call->mark;
  Pasted pasted;
  if (!read_and_judge(call, text, NULL, &pasted)) return ms_recover(call, MS_INVALID);
  if (weighs_edges) pasted.verdict = ms_weigh_edges(&pasted.drawing, pasted.verdict);
  const MsVerdict *verdict = &pasted.verdict;
  const int height = height_of(&pasted), width = width_of(&pasted);
  const bool is_line_of_words =
      height == 1 && grid->height > 1 && (width == grid->height || width > grid->width);
  const bool is_other = !is_line_of_words && (height != grid->height || width != grid->width);
  /* Untidy spaces need not be cells, so they count only if the numbers fit them. */
  const bool is_sure =
      height > grid->height ||
      (grid->is_view && (height < grid->height || pasted.drawing.body.separator != ' '));
  ms_rewind(call, mark);
  return !is_other ||
         !(is_sure || verdict->fit == MS_FITS_PLAY ||
           (verdict->fit && verdict->doubt != MS_UNSURE_EDGE)) ||
         MS_FAIL(call,
                 "as a drawn position this has %d by %d cells, and not %d by %d, since spaces, "
                 "empty fields and rulers count there (use ms_import)",
                 height, width, grid->height, grid->width);
}

/* Stars that have been refused must not pass for flags, nor the line with their size for a row. */
static bool is_like_stars(MsCall *call, const MsData *data) {
  MsText rest = data->margins.body, first, second;
  int size[3];
  if (!ms_has_only(call, rest, "*.0123456789 \t\r\n,/")) return false;
  if (!ms_has_any(rest, "123456789") || !ms_take_content(call, &rest, &first)) return true;
  return ms_read_size_line(&data->lexer, first, size) == 2 && size[0] > 0 && size[1] > 0 &&
         ms_take_content(call, &rest, &second) && ms_has_only(call, second, "*.");
}

/* It is likely if it starts with a ruler, or has symbols that no whole board has and little prose.
 */
static MsLikeness recognise_position(MsCall *call, const MsData *data) {
  const MsText body = data->margins.body;
  if ((ms_has_string(body, "||") && ms_has_string(body, MS_KEYCAP)) || is_like_stars(call, data))
    return MS_UNLIKE;
  const MsLine line = ms_measure_line(&data->lexer, body.bytes);
  bool is_ruler = false;
  if (ms_count_ruler(&data->lexer, ms_span(line.start, line.end), &is_ruler) && is_ruler &&
      !ms_has_any(ms_span(line.end, ms_text_end(body)), "EM"))
    return MS_LIKELY;
  return !ms_has_any(body, "EM") && ms_has_any(body, "0?#HxX*!.-_+\xe2\xf0") &&
                 2 * line.prose < line.width
             ? MS_LIKELY
             : MS_POSSIBLE;
}

MS_PRIVATE const MsFormat *ms_position_format(void) {
  static const MsFormat format = {
      .name = "position", .recognise = recognise_position, .read = read_position};
  return &format;
}
