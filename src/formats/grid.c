/*
 * Any rectangle of symbols, with a legend that says what they mean. Without one it is a mask, of 0
 * and 1 or of true and false, or else a solved grid with M for a mine.
 */
#include "formats/symbols.h"

#define GRID_CELLS "EMBXFW12345678?"

/* What the symbols mean without a legend. Those of another kind of grid are left without a cell. */
static MsMeaning usual_meaning(const MsLegend *legend) {
  MsMeaning meaning = ms_meaning_of_legend(legend);
  const MsSymbol *mine = &legend->symbols[1];
  bool has_words = false, has_counts = false;
  for (int i = 2; i < legend->count; i++) {
    has_words |= i < legend->given && legend->symbols[i].first;
    has_counts |= ms_cell_number(meaning.cells[MS_FIRST_CODE + i]) > 1;
  }
  for (char *cell = meaning.cells + MS_FIRST_CODE + legend->given;
       (!mine->first || has_words) && cell < meaning.cells + 256; cell++) {
    if (ms_cell_number(*cell) >= 0)
      *cell = (char)(has_words || has_counts ? 0 : *cell == '1' ? MS_CELL_MINE : MS_CELL_SAFE);
  }
  return meaning;
}

static bool read_grid(MsCall *call, const MsData *data, MsGrids *grids) {
  const char *usual = ms_has_any(data->margins.body, "eE")
                          ? "M=M true=M True=M TRUE=M false=E False=E FALSE=E"
                          : "M=M";
  const bool has_legend = data->legend.bytes != NULL;
  MsDrawing drawing;
  if (!ms_open_drawing(call, data->text, has_legend ? data->legend : (MsText){usual, strlen(usual)},
                       GRID_CELLS, &drawing))
    return false;
  const MsLegend *legend = drawing.lexer.legend;
  drawing.has_empty_symbol = legend->symbols[0].cell;
  drawing.takes_words = legend->has_long_symbol || !drawing.has_empty_symbol;
  if (!ms_read_drawing(&drawing)) return false;
  const MsMeaning meaning = has_legend ? ms_meaning_of_legend(legend) : usual_meaning(legend);
  if (drawing.has_empty_symbol) {
    ms_settle_edges(&drawing, &meaning);
  } else {
    ms_crop(&drawing.body, ms_unsure_edges(&drawing));
  }
  const MsSymbol *unknown = ms_first_unknown(&drawing, &meaning);
  if (unknown) {
    const MsMeaning given = ms_meaning_of_legend(legend);
    return ms_fail_unknown(&drawing, &given, unknown,
                           has_legend ? "in the legend" : "a cell of a mask or of a solved grid");
  }
  const bool has_mines = ms_has_cell(&meaning, MS_CELL_MINE),
             has_safe_cells = ms_has_cell(&meaning, MS_CELL_SAFE);
  if (ms_has_cell(&meaning, MS_CELL_HIDDEN) &&
      (has_mines || has_safe_cells || ms_has_cell(&meaning, MS_CELL_WRONG_FLAG)))
    return MS_FAIL(call, "the legend makes this a view, with ?, but a view has no E, M or W");
  const MsGrid *grid = ms_add_drawing(&drawing, &meaning, grids);
  if (!grid || (!data->is_named && legend->symbols[0].first &&
                !ms_check_not_position(call, data->text, grid, true)))
    return false;
  return !has_mines || has_safe_cells || ms_hide_solution(call, grid);
}

static MsLikeness recognise_grid(MsCall *call, const MsData *data) {
  const MsText body = data->margins.body;
  const bool is_solved = ms_has_byte(body, 'M') && ms_has_byte(body, '0') &&
                         ms_has_only(call, body, "M012345678 \t\r\n,;|/[]\"'");
  return is_solved || ms_has_string(body, "alse") ? MS_LIKELY : MS_POSSIBLE;
}

MS_PRIVATE const MsFormat *ms_grid_format(void) {
  static const MsFormat format = {.name = "grid", .recognise = recognise_grid, .read = read_grid};
  return &format;
}
