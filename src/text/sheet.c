/* A board in any spelling, by the grammar. */
#include "text/sheet.h"

#include "text/parser.h"

static bool refuse_symbol(const MsParser *parser, char symbol, const char *why) {
  return MS_REFUSE(parser, parser->text.bytes + parser->seen[(uint8_t)symbol] - 1, "'%c' %s",
                   symbol, why);
}

MS_PRIVATE bool ms_read_letters(const MsParser *parser, MsGrid *grid, bool may_be_view) {
  if (!ms_crop(grid)) {
    const int place =
        (int)((char *)memchr(grid->cells, MS_EMPTY_CODE, ms_grid_text(grid).size) - grid->cells);
    return MS_FAIL(parser->call,
                   "row %d, col %d is an empty cell (fill it, or say what it means with ms_import)",
                   place / (grid->width + 1), place % (grid->width + 1));
  }
  const char sign_of_view = ms_find_symbol(parser, "?!"), secret = ms_find_symbol(parser, "EMWemw");
  if (sign_of_view && !may_be_view)
    return refuse_symbol(parser, sign_of_view,
                         "makes this a view, which hides the mines (a whole board is needed)");
  if (sign_of_view && secret)
    return refuse_symbol(parser, secret,
                         "cannot stand in a view (its cells are " MS_VIEW_CELLS ")");
  grid->is_view = sign_of_view && ms_has_any(ms_grid_text(grid), "?!");
  if (ms_find_symbol(parser, "embxfw!")) ms_translate(grid, parser->alphabet.cells);
  return true;
}

MS_PRIVATE bool ms_read_general(MsCall *call, MsReading reading, MsSheet *sheet) {
  MsParser parser;
  MsGrids grids;
  if (!ms_parser_begin(&parser, call, sheet->source, MS_BOARD_LETTERS)) return false;
  parser.marks = ms_allocate_zeroed(call, (int)(sheet->source.size / 64) + 1, sizeof *parser.marks);
  if (!parser.marks || !ms_read_grids(&parser, &grids)) return false;
  if (grids.count > 1) return MS_FAIL(call, MS_SEVERAL_BOARDS, grids.count);
  MsGrid *grid = grids.first;
  if (!ms_read_letters(&parser, grid, reading == MS_READ_VIEW) || !ms_check_margins(call, grid))
    return false;
  ms_size_board(&sheet->board, grid->height, grid->width);
  sheet->spacing = (MsSpacing){.marks = parser.marks};
  sheet->cells = grid->cells;
  sheet->is_view = grid->is_view;
  return ms_allocate_planes(call, &sheet->board) &&
         ms_classify(call, &sheet->board, grid->cells, NULL) >= 0;
}
