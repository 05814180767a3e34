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

typedef struct Body {
  MsTop top;
  MsGrid grid;
  size_t row_size; /* in bytes, of the first row that is not faint */
  int rules;
  bool has_head;         /* a rule stands under its first row */
  int first_part, part;  /* the heights of the first and the latest part between empty lines */
  bool has_unlike_parts; /* they are not all of one height */
  bool splits_at_gaps;   /* an empty line splits it from a board of another shape */
} Body;

MS_PRIVATE bool ms_parser_begin(MsParser *parser, MsCall *call, MsText text, MsAlphabetType type) {
  parser->call = call;
  parser->text = text;
  parser->marks = NULL;
  memset(parser->seen, 0, sizeof parser->seen);
  ms_alphabet_begin(&parser->alphabet, type);
  return ms_check_encoding(call, text);
}

static bool is_like_rows(const MsRows *rows, const Body *body) {
  MsParser *parser = rows->parser;
  return ms_try_row(parser, &body->top.shape, rows->row, body->grid.height, parser->to) ==
         body->grid.width;
}

/* Markdown's | - | - | is a table's rule if it follows a ruler, or if no other line has a dash. */
static bool is_markdown_rule(const MsRows *rows, const Body *body) {
  const MsParser *parser = rows->parser;
  const bool follows_ruler = body->top.ruler > 0;
  return body->top.shape.separator == MS_BAR && body->rules == 0 &&
         body->grid.height == !follows_ruler &&
         (follows_ruler ||
          (!parser->alphabet.cells['-'] && !parser->seen['-'] && !ms_has_byte(rows->rest, '-')));
}

/* Says whether a line of dashes or of empty fields is a margin, and not a row. */
static bool passes_over(const MsRows *rows, Body *body) {
  const bool has_dashes = rows->kinds & MS_DASH;
  if (is_like_rows(rows, body)
          ? !has_dashes || !is_markdown_rule(rows, body)
          : has_dashes && !ms_find_text(rows->row, ms_string(rows->kinds & MS_BAR ? "--" : "---")))
    return false;
  body->rules += has_dashes;
  body->has_head |= has_dashes && body->grid.height == 1;
  return true;
}

static bool is_next_size(const MsRows *rows, const Body *body) {
  const MsTop *top = &body->top;
  int numbers[3];
  if (!top->size_at || !ms_read_numbers(&rows->parser->alphabet, rows->row, numbers)) return false;
  const int height =
      top->sides[0] ? top->sides[top->sides[1] != body->grid.width] : top->singles[0];
  return ((top->sides[0] || top->single_count == 1) && body->grid.height == height) ||
         !is_like_rows(rows, body);
}

static bool starts_another_shape(const MsRows *rows, const Body *body) {
  return rows->follows_gap && !ms_is_faint(rows) &&
         (ms_count_ruler(&rows->parser->alphabet, rows->row) > 2 ||
          ((rows->row.size != body->row_size || body->top.shape.first_label) &&
           !is_like_rows(rows, body)));
}

static void end_part(Body *body) {
  if (!body->first_part) body->first_part = body->part;
  body->has_unlike_parts |= body->part != body->first_part;
  body->part = 0;
}

static bool add_row(const MsRows *rows, Body *body, bool follows_gap) {
  MsParser *parser = rows->parser;
  MsGrid *grid = &body->grid;
  if (follows_gap && grid->height > 0) {
    parser->to[-1] = GAP_AFTER;
    end_part(body);
  }
  const int width = ms_split_row(parser, &body->top.shape, rows->row, grid->height);
  if (width < 0) return false;
  if (grid->height == 0) grid->width = width;
  if (width != grid->width)
    return MS_REFUSE(parser, rows->row.bytes, MS_RAGGED "%s", grid->height, width, grid->width,
                     ms_has_byte(rows->row, ' ') ? " (spaces as cells need ms_import with a legend)"
                                                 : "");
  parser->to += width;
  *parser->to++ = '\n';
  body->part++;
  return ms_check_size(parser->call, ++grid->height, width) &&
         ms_work(parser->call, (int64_t)rows->row.size * MS_COST_BYTE);
}

/* Reads rows up to the end of the board. *size_is_due says whether a size line ended it. */
static bool read_body(MsRows *rows, Body *body, bool *size_is_due) {
  MsParser *parser = rows->parser;
  MsRows first = *rows;
  ms_skip_faint_rows(&first);
  body->row_size = first.row.size;
  body->grid.cells = parser->to;
  if (ms_is_faint(rows))
    body->grid.width = ms_try_row(parser, &body->top.shape, first.row, 0, parser->to);
  *size_is_due = false;
  bool follows_gap = false;
  do {
    if (body->grid.height > 0) {
      *size_is_due = is_next_size(rows, body);
      if (*size_is_due || rows->follows_break) break;
      if (starts_another_shape(rows, body)) return body->splits_at_gaps = true;
    }
    body->rules += rows->rules;
    follows_gap |= rows->follows_gap;
    if (ms_is_faint(rows) && rows->row.bytes != first.row.bytes && passes_over(rows, body))
      continue;
    if (!add_row(rows, body, follows_gap)) return false;
    follows_gap = false;
  } while (ms_next_row(rows));
  return parser->call->error == MS_OK;
}

/* Adds the rows as one grid, or as one for each part. */
static bool add_parts(MsParser *parser, Body *body, MsGrids *grids) {
  end_part(body);
  const bool splits = body->splits_at_gaps || (!body->has_unlike_parts && body->first_part > 1);
  const MsGrid *whole = &body->grid;
  /* A Markdown table must have a head, which may be empty. */
  const bool has_empty_head = body->has_head && body->rules == 1 && whole->height > 1 &&
                              ms_has_only((MsText){whole->cells, (size_t)whole->width}, " ");
  for (int first = has_empty_head, row = first; row < whole->height; row++) {
    char *guard = ms_grid_cell(whole, row, 0) + whole->width;
    const bool is_last = row == whole->height - 1 || (splits && *guard == GAP_AFTER);
    *guard = '\n';
    if (!is_last) continue;
    MsGrid *grid = ms_add_grid(parser->call, grids, row + 1 - first, whole->width,
                               ms_grid_cell(whole, first, 0));
    if (!grid || (body->top.shape.keeps_spaces && !ms_drop_gaps(parser, grid)) ||
        !ms_check_edges(parser, grid))
      return false;
    first = row + 1;
  }
  return true;
}

/* Rows of two numbers in lists of their own may end in a click, unless that row would be true. */
static bool check_last_list(const MsRows *rows, const MsGrid *grid) {
  const char *last = ms_grid_cell(grid, grid->height - 1, 0);
  return rows->form != MS_LIST_FOR_EACH_ROW || grid->width != 2 || grid->height < 2 ||
         !ms_is_digit(last[0]) || !ms_is_digit(last[1]) || !ms_find_symbol(rows->parser, "EMem") ||
         ms_could_be_true(rows->parser, last, last - 3, 2) ||
         MS_FAIL(rows->parser->call,
                 "the last list could be a row or a click (label a click: click = [1, 1])");
}

static bool is_end_mark(const MsRows *rows) {
  int numbers[3];
  return ms_read_numbers(&rows->parser->alphabet, rows->row, numbers) == 2 && !numbers[0] &&
         !numbers[1];
}

/* Found before any memory is taken. It leaves out what may be a margin: digits, and lines of words.
 */
static bool has_too_many_cells(const MsParser *parser) {
  size_t cells = 0, in_line = 0;
  int kinds = 0;
  for (size_t at = 0; parser->text.size > MS_MAX_CELLS && at < parser->text.size; at++) {
    const char byte = parser->text.bytes[at];
    const int kind = parser->alphabet.kinds[(uint8_t)byte];
    kinds |= kind;
    in_line += kind & (MS_MARK | MS_LETTER) && !ms_is_digit(byte);
    if (byte != '\n' && at + 1 < parser->text.size) continue;
    cells += kinds & MS_FOREIGN ? 0 : in_line;
    in_line = 0;
    kinds = 0;
  }
  return cells > MS_MAX_CELLS;
}

MS_PRIVATE bool ms_read_grids(MsParser *parser, MsGrids *grids) {
  MsCall *call = parser->call;
  MsRows rows;
  *grids = (MsGrids){NULL, NULL, 0};
  if (has_too_many_cells(parser)) return MS_FAIL(call, MS_TOO_MANY_CELLS);
  if (!ms_first_row(parser, &rows)) {
    if (!rows.captions) return MS_FAIL(call, MS_EMPTY_BOARD);
    return MS_REFUSE(parser, rows.captions->text.bytes,
                     "there are only captions such as %s, and no rows (words for cells need "
                     "ms_import with a legend)",
                     ms_quote(rows.captions->text).text);
  }
  /* No row has more codes for its size than a comma and a line end, which make three. */
  if (!(parser->to = ms_allocate(call, (int)(parser->text.size / 2) + 2, 3))) return false;
  int count = -1;
  bool size_is_due = false, follows_other_shape = false;
  while (rows.row.bytes && !(size_is_due && is_end_mark(&rows))) {
    Body body = {.splits_at_gaps = false};
    MsGrid *before = grids->last;
    if (!ms_read_top(&rows, size_is_due, &body.top) || !read_body(&rows, &body, &size_is_due))
      return false;
    const bool meets_other_shape = body.splits_at_gaps;
    body.splits_at_gaps |= follows_other_shape;
    follows_other_shape = meets_other_shape;
    if (!add_parts(parser, &body, grids)) return false;
    MsGrid *grid = before ? before->next : grids->first;
    grid->may_lack_rows = rows.longest_gap >= body.row_size;
    grid->may_lack_cols = body.top.shape.is_padded && parser->alphabet.type == MS_ANY_SYMBOLS;
    if (!ms_check_top(parser, &body.top, grid, &count) || !check_last_list(&rows, grid) ||
        !ms_check_captions(&rows, grid, &body.top.shape))
      return false;
  }
  if (rows.row.bytes && ms_next_row(&rows))
    return MS_REFUSE(parser, rows.row.bytes, "there is more after the end mark 0 0");
  if (count >= 0 && count != grids->count)
    return MS_FAIL(call, "the first line counts %d boards, but there are %d", count, grids->count);
  return call->error == MS_OK;
}
