/* Boards to and from other formats. */
#include "formats/format.h"
#include "sqlite/functions/registry.h"

/* The format that the second argument names, among all or among those that can be written. */
static const MsFormat *format_argument(MsRequest *request, bool to_write) {
  const MsFormat *formats[MS_FORMAT_COUNT];
  const char *names[MS_FORMAT_COUNT + 1] = {NULL};
  int count = 0;
  for (int i = 0; i < MS_FORMAT_COUNT; i++) {
    if (to_write && !ms_format(i)->write) continue;
    formats[count] = ms_format(i);
    names[count++] = ms_format(i)->name;
  }
  int choice;
  return ms_word_argument(request, 1, names, &choice) ? formats[choice] : NULL;
}

/* Reads the arguments (data [, format [, legend]]). */
static bool import_arguments(MsRequest *request, MsParser *parser) {
  MsCall *call = &request->call;
  const MsFormat *format = request->count > 1 ? format_argument(request, false) : NULL;
  MsText data, legend;
  if ((request->count > 1 && !format) || !ms_bytes_argument(request, 0, &data)) return false;
  if (request->count < 3) return ms_import(parser, call, data, format);
  if (!ms_bytes_argument(request, 2, &legend)) return false;
  if (strcmp(format->name, "grid") != 0)
    return MS_FAIL(call, "a legend is only for the format 'grid'");
  if (!ms_check_encoding(call, legend))
    return ms_recover(call, MS_INVALID) && MS_FAIL(call, "the legend is not text in UTF-8");
  return ms_read_by_legend(parser, call, data, legend);
}

static bool export_with_click(MsRequest *request, const MsFormat *format, const MsSheet *sheet) {
  MsCall *call = &request->call;
  const MsBoard *board = &sheet->board;
  MsPoint click;
  if (format->write != ms_write_tatham)
    return MS_FAIL(call, "only the format 'tatham' holds a first click");
  if (request->count < 4) return MS_FAIL(call, "the first click needs a col after its row");
  if (!ms_cell_argument(request, 2, board->height, board->width, &click)) return false;
  if (ms_test(board->mine, ms_place(board, click.row, click.col)))
    return MS_FAIL(call, "the first click, at row %d, col %d, is on a mine", click.row, click.col);
  return ms_write_game_id(call, board, &click);
}

/* ms_export(board, format [, row, col]): the board in that format, perhaps with its first click. */
MS_PRIVATE bool ms_sql_export(MsRequest *request, sqlite3_context *result) {
  const MsFormat *format = format_argument(request, true);
  MsSheet sheet;
  return format && ms_sheet_argument(request, 0, format->written_from, &sheet) &&
         (request->count > 2 ? export_with_click(request, format, &sheet)
                             : format->write(&request->call, &sheet)) &&
         (format->is_binary ? ms_return_blob : ms_return_text)(request, result);
}

/* ms_import(data [, format [, legend]]): the one board or view in the data, in the clean spelling.
 */
MS_PRIVATE bool ms_sql_import(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  MsParser parser;
  if (!import_arguments(request, &parser)) return false;
  if (parser.grid_count > 1) return MS_FAIL(call, MS_SEVERAL_BOARDS, parser.grid_count);
  const MsText cells = ms_grid_text(parser.grids);
  if (!ms_allocate_result(call, cells.size)) return false;
  memcpy(call->result, cells.bytes, cells.size);
  return ms_return_text(request, result);
}

/* ms_detect(data): the format in which all of it can be read, or NULL. */
MS_PRIVATE bool ms_sql_detect(MsRequest *request, sqlite3_context *result) {
  MsParser parser;
  if (!import_arguments(request, &parser))
    return ms_recover(&request->call, MS_INVALID) || ms_recover(&request->call, MS_TOO_LONG);
  sqlite3_result_text(result, parser.format, -1, SQLITE_STATIC);
  return true;
}

/* ms_boards(data [, format [, legend]]): every board or view in the data. */
typedef struct Boards {
  MsParser parser;
  const MsGrid *grid;
  int n;
} Boards;

enum {
  BOARDS_N,
  BOARDS_FORMAT,
  BOARDS_BOARD,
  BOARDS_MINES,
  BOARDS_START_ROW,
  BOARDS_START_COL,
  BOARDS_COLUMNS
};

static bool boards_load(MsScan *scan) {
  Boards *boards = scan->state;
  if (!import_arguments(&scan->request, &boards->parser)) return false;
  scan->omitted_word = boards->parser.format;
  for (const MsGrid *grid = boards->parser.grids; grid; grid = grid->next) {
    if (!ms_check_result_size(&scan->request.call, ms_grid_text(grid).size)) return false;
  }
  return true;
}

static bool boards_start(MsScan *scan) {
  Boards *boards = scan->state;
  boards->grid = boards->parser.grids;
  boards->n = 1;
  return true;
}

static bool boards_next(MsScan *scan) {
  Boards *boards = scan->state;
  boards->grid = boards->grid->next;
  boards->n++;
  scan->done = !boards->grid;
  return true;
}

static void result_unless_negative(sqlite3_context *result, int value) {
  if (value >= 0) sqlite3_result_int(result, value);
}

static void boards_column(const MsScan *scan, int column, sqlite3_context *result) {
  const Boards *boards = scan->state;
  const MsGrid *grid = boards->grid;
  switch (column) {
  case BOARDS_N: sqlite3_result_int(result, boards->n); break;
  case BOARDS_FORMAT: sqlite3_result_text(result, boards->parser.format, -1, SQLITE_STATIC); break;
  case BOARDS_BOARD:
    sqlite3_result_text(result, grid->cells, (int)ms_grid_text(grid).size, SQLITE_TRANSIENT);
    break;
  case BOARDS_MINES: result_unless_negative(result, grid->mines); break;
  case BOARDS_START_ROW: result_unless_negative(result, grid->start.row); break;
  default: result_unless_negative(result, grid->start.col);
  }
}

MS_PRIVATE const MsTable *ms_sql_boards(void) {
  static const MsTable table = {
      .columns =
          "n INTEGER, format TEXT, board TEXT, mines INTEGER, start_row INTEGER, start_col INTEGER",
      .column_count = BOARDS_COLUMNS,
      .key = "n",
      .key_count = 1,
      .rows = 10,
      .state_size = sizeof(Boards),
      .load = boards_load,
      .start = boards_start,
      .next = boards_next,
      .column = boards_column,
  };
  return &table;
}
