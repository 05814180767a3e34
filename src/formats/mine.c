/*
 * JSMinesweeper's .mine file: a line WIDTHxHEIGHTxMINES, then rows of 0 to 8, F for a flag, and H
 * or ? for a hidden cell. Lines after the last row are ignored. Its Java sibling writes whole
 * boards, with h for a hidden safe cell, m for a hidden mine and M for a flagged one.
 */
#include <stdio.h>

#include "formats/format.h"
#include "stats/measure.h"

#define MINE_FILE_CELLS "012345678FH?hmM"

typedef struct MineFile {
  int height, width, mines;
  MsText header, rows;
} MineFile;

static bool is_mine_header(MsText line, MineFile *file) {
  file->header = line;
  file->width = ms_take_number(&line);
  file->height = ms_take_prefix(&line, "x") ? ms_take_number(&line) : -1;
  file->mines = ms_take_prefix(&line, "x") ? ms_take_number(&line) : -1;
  return file->width >= 0 && file->height >= 0 && file->mines >= 0 && line.size == 0;
}

/* A title may stand above it. */
static bool find_mine_header(MsCall *call, const MsData *data, MineFile *file) {
  MsText line;
  file->rows = data->inside;
  for (int lines = 0; lines < 2 && ms_take_content(call, &file->rows, &line);
       lines += *line.bytes != '#') {
    if (is_mine_header(line, file)) return true;
  }
  return false;
}

static MsLikeness recognise_mine(MsCall *call, const MsData *data) {
  MineFile file;
  return find_mine_header(call, data, &file) ? MS_LIKELY : MS_UNLIKE;
}

/* Checks the rows, and counts the mines that they show: -1 if they are not a whole board's. */
static bool check_mine_rows(MsCall *call, const MsData *data, MineFile file, int *shown) {
  bool has_layout = false;
  *shown = 0;
  for (int row = 0; row < file.height; row++) {
    MsText line;
    if (!ms_take_content(call, &file.rows, &line)) {
      return MS_FAIL_IN(call, data, file.header.bytes, "the header says %d rows, but there are %d",
                        file.height, row);
    }
    for (const char *at = line.bytes; at < ms_text_end(line); at++) {
      if (!strchr(MINE_FILE_CELLS, *at)) {
        return MS_FAIL_IN(
            call, data, at, "%s is not a cell of a .mine file's row (those are 0-8 F H ? h m M)",
            ms_quote(ms_first_character(ms_span(at, ms_text_end(data->inside)))).text);
      }
      has_layout |= *at == 'h' || *at == 'm' || *at == 'M';
      *shown += *at == 'm' || *at == 'M';
    }
    if (line.size != (size_t)file.width) {
      return MS_FAIL_IN(call, data, line.bytes, "this row has %d cells, but the header says %d",
                        (int)line.size, file.width);
    }
  }
  if (!has_layout) *shown = -1;
  return true;
}

static char cell_of_mine_file(char symbol) {
  switch (symbol) {
  case '0': return MS_CELL_BLANK;
  case 'm': return MS_CELL_MINE;
  case 'M': return MS_CELL_FLAG;
  case 'F': return MS_CELL_WRONG_FLAG; /* in a whole board, the mines are all m and M */
  default: return (char)(ms_is_digit(symbol) ? symbol : MS_CELL_SAFE);
  }
}

/* Reads the rows under a header. whole->rows moves past them. */
static bool read_mine_rows(MsCall *call, MsData *data, MineFile *whole) {
  MineFile file = *whole;
  int shown;
  if (!ms_check_size(call, file.height, file.width) || !check_mine_rows(call, data, file, &shown))
    return false;
  if (file.mines > file.height * file.width || file.mines < shown) {
    return MS_FAIL_IN(call, data, file.header.bytes, "the header says %d mines, but the rows %s",
                      file.mines, file.mines < shown ? "show more" : "have fewer cells");
  }
  MsGrid *grid = ms_add_grid(call, &data->grids, file.height, file.width, NULL);
  if (!grid) return false;
  grid->is_view = shown != file.mines;
  grid->mines = file.mines;
  MsText line;
  for (int row = 0; row < file.height && ms_take_content(call, &file.rows, &line); row++) {
    for (int col = 0; col < file.width; col++) {
      const char cell = cell_of_mine_file(line.bytes[col]);
      *ms_grid_cell(grid, row, col) = (char)(grid->is_view ? ms_conceal(cell) : cell);
    }
  }
  whole->rows = file.rows;
  return true;
}

/* Files that have been joined are read one after another. */
static bool read_mine(MsCall *call, MsData *data) {
  MineFile file;
  if (!find_mine_header(call, data, &file))
    return MS_FAIL(call, "a .mine file starts with a line WIDTHxHEIGHTxMINES");
  if (!read_mine_rows(call, data, &file)) return false;
  for (MsText line; ms_take_content(call, &file.rows, &line);) {
    if (is_mine_header(line, &file) && !read_mine_rows(call, data, &file)) return false;
  }
  return true;
}

/* The file has no exploded mine, so that is written as a flag. */
static char symbol_of_mine_file(char cell) {
  switch (ms_conceal(cell)) {
  case MS_CELL_BLANK: return '0';
  case MS_CELL_HIDDEN: return 'H';
  case MS_CELL_FLAG:
  case MS_CELL_EXPLODED: return 'F';
  default: return cell;
  }
}

static bool write_mine(MsCall *call, const MsSheet *sheet) {
  const MsBoard *board = &sheet->board;
  char header[48];
  const int start = snprintf(header, sizeof header, "%dx%dx%d\n", board->width, board->height,
                             ms_tally(board).mines);
  char *text = ms_allocate_result(call, (uint64_t)start + (uint64_t)ms_end_place(board));
  if (!text) return false;
  memcpy(text, header, (size_t)start);
  for (int place = 0; place < ms_end_place(board); place++) {
    text[start + place] = symbol_of_mine_file(sheet->cells[place]);
    if (!ms_work(call, MS_COST_BYTE)) return false;
  }
  return true;
}

MS_DEFINE_FORMAT(mine, .written_from = MS_READ_CELLS, .recognise = recognise_mine,
                 .read = read_mine, .write = write_mine)
