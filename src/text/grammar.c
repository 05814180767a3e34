/*
 * Text to grids of symbols. sql/docs/text.md has the rules as users see them.
 *
 *     text  = [count] board ... [0 0]
 *     board = [size lines] [ruler] row ...
 *
 * Captions, rules and empty lines may stand anywhere. A board ends at a caption, at the next size
 * line, or at an empty line with another shape of row after it.
 */
#include "text/parser.h"

/* What ends a row that an empty line follows, until it is known whether a board ends there. */
#define GAP_AFTER '\r'

typedef enum Ending { NOT_YET, AT_SIZE, AT_OTHER_SHAPE, AT_BREAK } Ending;

static bool is_like_rows(const MsRows *rows, const MsDraft *draft) {
  return ms_try_row(rows->parser, draft->shape, rows->row, rows->parser->to) == draft->grid.width;
}

/* Markdown's | - | - | is a table's rule if it follows a ruler, or if no other line has a dash. */
static bool is_faint_margin(const MsRows *rows, const MsDraft *draft) {
  const MsParser *parser = rows->parser;
  if (draft->shape.first_label) return true; /* it has no label */
  const char *rule = ms_has_byte(rows->row, '|') ? "--" : "---";
  if (!is_like_rows(rows, draft) || memchr(parser->to, 0, (size_t)draft->grid.width))
    return rows->kind != MS_DASHES || ms_find_text(rows->row, rule) || ms_has_byte(rows->row, ':');
  if (rows->kind != MS_DASHES || draft->shape.separator != '|' || draft->rules > 0) return false;
  if (draft->grid.height != !draft->ruler) return false;
  return draft->ruler || !(parser->cells['-'] || ms_seen(parser, "-") || strchr(rows->next, '-'));
}

static Ending find_ending(const MsRows *rows, const MsDraft *draft) {
  int numbers[3];
  if (draft->number_count && ms_read_numbers(rows->parser, rows->row, numbers)) {
    const bool is_pair = draft->number_count > 1;
    const int height = draft->numbers[is_pair && draft->numbers[1] != draft->grid.width];
    if ((is_pair || !draft->above) && draft->grid.height == height) return AT_SIZE;
    if (!is_like_rows(rows, draft)) return AT_SIZE;
  }
  if (rows->follows_break) return AT_BREAK;
  if (!rows->follows_gap || rows->kind != MS_ROW) return NOT_YET;
  if (ms_count_ruler(rows->parser, rows->row) > 2) return AT_OTHER_SHAPE;
  const bool is_as_long = rows->row.size == draft->first_row.size && !draft->shape.first_label;
  return is_as_long || is_like_rows(rows, draft) ? NOT_YET : AT_OTHER_SHAPE;
}

/* Reads rows up to the end of the board. */
static bool read_rows(MsRows *rows, MsDraft *draft, Ending *ending) {
  MsParser *parser = rows->parser;
  const MsText first = draft->first_row = ms_skip_faint_rows(*rows).row;
  MsGrid *grid = &draft->grid;
  char *to = grid->cells = parser->to;
  if (rows->kind != MS_ROW) grid->width = ms_max(ms_try_row(parser, draft->shape, first, to), 0);
  int head = 0; /* the rows above the last rule of dashes */
  do {
    if ((*ending = grid->height > 0 ? find_ending(rows, draft) : NOT_YET)) break;
    if (grid->height > 0 && rows->follows_gap) parser->to[-1] = GAP_AFTER;
    draft->rules += rows->rules;
    if (rows->kind == MS_ROW || rows->row.bytes == first.bytes || !is_faint_margin(rows, draft)) {
      if (!ms_split_row(parser, rows->row, draft)) return false;
    } else if (rows->kind == MS_DASHES && ++draft->rules == 1) {
      head = grid->height;
    }
  } while (ms_next_row(rows));
  /* A Markdown table must have a head above its only rule, but that may be empty. */
  const MsText top = {grid->cells, (size_t)grid->width};
  if (head == 1 && draft->rules == 1 && grid->height > 1 && ms_has_only(top, " "))
    *grid = (MsGrid){ms_grid_cell(grid, 1, 0), grid->height - 1, .width = grid->width};
  return parser->call->error == MS_OK;
}

/* Where spaces were kept, and all symbols stand in every so manyth column, the others are gaps. */
static bool drop_gaps(const MsParser *parser, MsGrid *grid) {
  int first = -1, step = 0, longest = 0;
  bool has_only_mines = true; /* so that spaces are all that could be safe */
  for (MsText rest = ms_grid_text(grid), run; step != 1 && ms_take_run(&rest, " \n", &run);) {
    const int col = (int)(ms_text_end(run) - 1 - grid->cells) % (grid->width + 1);
    has_only_mines &= *run.bytes == '*' || parser->cells[(uint8_t)*run.bytes] == MS_CELL_MINE;
    longest = ms_max(longest, (int)run.size);
    if (first < 0) first = col;
    for (int apart = ms_max(col - first, first - col), left; apart > 0; step = apart, apart = left)
      left = step % apart;
  }
  if (parser->alphabet != MS_LEGEND && longest > 1 && longest < step)
    return MS_FAIL(parser->call, "spaces may be cells here, or split long symbols (give a legend)");
  if (step < 2 || longest > 1 || has_only_mines) return true;
  char *to = grid->cells;
  for (int row = 0; row < grid->height; row++, *to++ = '\n') {
    const char *from = ms_grid_cell(grid, row, 0);
    for (int col = first % step; col < grid->width; col += step) *to++ = from[col];
  }
  grid->width = (grid->width - first % step + step - 1) / step;
  return true;
}

/* The height of the part that starts at a row, and goes up to an empty line. */
static int part_height(const MsGrid *whole, int first) {
  int row = first;
  while (row < whole->height - 1 && *ms_grid_cell(whole, row, whole->width) != GAP_AFTER) row++;
  return row + 1 - first;
}

/* Adds the rows as one grid or, if they are split or all their parts are alike, as several. */
static bool add_parts(MsParser *parser, const MsGrid *whole, bool drops, bool is_split) {
  int height = part_height(whole, 0), row = 0;
  while (height > 1 && row < whole->height && part_height(whole, row) == height) row += height;
  for (int first = 0; first < whole->height; first += height) {
    height = is_split || row == whole->height ? part_height(whole, first) : whole->height;
    MsGrid *grid = ms_add_grid(parser, height, whole->width, ms_grid_cell(whole, first, 0));
    for (int i = 0; grid && i < height; i++) *ms_grid_cell(grid, i, grid->width) = '\n';
    if (!grid || (drops && !drop_gaps(parser, grid)) || !ms_check_edges(parser, grid)) return false;
  }
  return true;
}

/* *ending says how the board before ended, and then how this one did. lines is at its captions. */
static bool read_board(MsRows *rows, MsRows *lines, Ending *ending, int *count) {
  MsParser *parser = rows->parser;
  MsGrid **grid = parser->grid_count ? &parser->last_grid->next : &parser->grids;
  bool is_split = *ending == AT_OTHER_SHAPE;
  MsDraft draft = {.rules = 0};
  if (!ms_read_top(rows, *ending == AT_SIZE, &draft)) return false;
  if (!read_rows(rows, &draft, ending)) return false;
  is_split |= *ending == AT_OTHER_SHAPE;
  if (!add_parts(parser, &draft.grid, draft.shape.keeps_spaces, is_split)) return false;
  (*grid)->may_lack_rows = rows->longest_gap >= draft.first_row.size;
  (*grid)->may_lack_cols = draft.shape.is_padded;
  if (!ms_check_top(rows, &draft, *grid, count)) return false;
  /* Among a board's letters, empty edge columns are no part of a row's worth. */
  const bool has_letters = parser->alphabet == MS_BOARD_LETTERS || ms_seen(parser, "EWew");
  if (has_letters && !parser->cells[MS_EMPTY_CODE]) ms_crop(*grid);
  while (lines->captions < rows->captions && ms_next_line(lines)) {
    if (lines->kind != MS_COMMENT && lines->kind != MS_CAPTION) continue;
    if (!ms_check_caption(parser, lines->row, *grid, draft.shape.separator)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_read_grids(MsParser *parser) {
  MsCall *call = parser->call;
  if ((!parser->plain.bytes && !ms_make_plain(parser)) || !ms_end_lines(parser)) return false;
  /* No row has more codes for its size than a comma and a line end, which make three. */
  if (!(parser->to = ms_allocate(call, (int)(parser->plain.size / 2) + 2, 3))) return false;
  MsRows rows = {parser, .next = parser->plain.bytes}, lines = rows;
  if (!ms_next_row(&rows) && ms_find_word(parser, parser->plain).size > 0)
    return MS_FAIL(call, "there are only captions (words for cells need ms_import with a legend)");
  int count = 0, numbers[3];
  for (Ending ending = NOT_YET; rows.kind != MS_NO_LINE;) {
    if (!read_board(&rows, &lines, &ending, &count)) return false;
    if (ending != AT_SIZE || ms_read_numbers(parser, rows.row, numbers) != 2) continue;
    if (numbers[0] == 0 && numbers[1] == 0 && ms_next_row(&rows))
      return MS_REFUSE(parser, rows.row, "stands after the end mark 0 0");
  }
  if (count && count != parser->grid_count)
    return MS_FAIL(call, "the file counts %d boards, but it has %d", count, parser->grid_count);
  return call->error == MS_OK && (parser->grid_count > 0 || MS_FAIL(call, MS_EMPTY_BOARD));
}
