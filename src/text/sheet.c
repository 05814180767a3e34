/* A board in any spelling, by the grammar. */
#include "text/parser.h"

/* Makes a board or a view of a grid whose symbols are a board's letters. */
MS_PRIVATE bool ms_read_letters(const MsParser *parser, MsGrid *grid, bool may_be_view) {
  grid->may_lack_cols &= ms_seen(parser, " ") != 0; /* indentation is no cell */
  if (!ms_crop(grid)) {
    const int place = (int)(ms_find_text(ms_grid_text(grid), " ") - grid->cells);
    return MS_FAIL(parser->call, "row %d, col %d is an empty cell (fill it, or use ms_import)",
                   place / (grid->width + 1), place % (grid->width + 1));
  }
  const int sign = (uint8_t)ms_seen(parser, "?!"), secret = (uint8_t)ms_seen(parser, "EMWemw");
  if (sign && !may_be_view)
    return MS_FAIL_IN(parser, parser->seen[sign], "makes this a view (a whole board is needed)");
  if (sign && secret)
    return MS_FAIL_IN(parser, parser->seen[secret], "cannot stand in a view (" MS_VIEW_CELLS ")");
  grid->is_view = sign && ms_has_any(ms_grid_text(grid), "?!");
  return ms_translate(parser->call, grid, ms_seen(parser, "embxfw!") ? parser->cells : NULL);
}

MS_PRIVATE bool ms_read_general(MsCall *call, MsReading reading, MsSheet *sheet) {
  MsParser parser;
  if (!ms_parser_begin(&parser, call, sheet->source)) return false;
  ms_use_alphabet(&parser, MS_BOARD_LETTERS, NULL);
  if (!ms_read_grids(&parser)) return false;
  if (parser.grid_count > 1) return MS_FAIL(call, MS_SEVERAL_BOARDS, parser.grid_count);
  if (!ms_read_letters(&parser, parser.grids, reading == MS_READ_VIEW)) return false;
  const char *marks = strchr(parser.plain.bytes, MS_CELL_MARK);
  const char *first = ms_source(&parser, ms_span(marks, marks)).bytes;
  sheet->spacing = (MsSpacing){(size_t)(first - sheet->source.bytes), .marks = marks};
  sheet->cells = parser.grids->cells;
  sheet->is_view = parser.grids->is_view;
  MsBoard *board = &sheet->board;
  ms_size_board(board, parser.grids->height, parser.grids->width);
  return ms_allocate_planes(call, board) && ms_classify(call, board, sheet->cells, NULL) >= 0;
}
