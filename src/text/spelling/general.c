/*
 * A board in any spelling, by the steps that every reader shares.
 *
 *     text   = [label] lists [click] | [title] rows, either perhaps between code fences
 *     rows   = row, ended by a line end or a slash, ... | one line of words, each a row
 *     row    = cells, all adjacent or all split by the same separator
 *
 * Once a text has passed, its cells are simply the cell characters from the first row on, outside
 * comments. So the writer needs none of this.
 */
#include "text/pieces.h"
#include "text/reader.h"
#include "text/spelling/spacing.h"

typedef struct Spelling {
  MsLexer lexer;
  MsMargins margins;
  MsRows rows;
  MsFields fields;
  const char *origin; /* of the first row */
  bool has_rule;      /* the line of dashes in a Markdown table is under that */
} Spelling;

/* A Markdown table's rule, such as |---|:-:|. A single dash could be somebody's cell. */
static bool is_markdown_rule(const MsLexer *lexer, MsText row) {
  int marks = 0;
  while (row.size > 0 && ms_kind_of_byte(ms_text_end(row)[-1]) & MS_FILLER & ~MS_BAR) row.size--;
  for (size_t i = 0; i < row.size; i++) {
    const bool is_mark = row.bytes[i] == '-' || row.bytes[i] == ':';
    if (!is_mark && (marks == 1 || !strchr("| \t", row.bytes[i]))) return false;
    marks = is_mark ? ms_min(marks + 1, 2) : 0;
  }
  return marks != 1 && ms_has_byte(row, '|') &&
         ms_skip(lexer, row.bytes, MS_FILLER) < ms_text_end(row);
}

/* The next row that has cells. A rule may stand under the title and under the first row. */
static bool next_row_of_cells(Spelling *spelling, MsRows *rows, int height, MsText *row) {
  MsLexer *lexer = &spelling->lexer;
  for (bool may_be_rule = height == 1 || (height == 0 && spelling->margins.title.size);
       ms_next_row(lexer, rows, row);) {
    if (rows->form != MS_LINES) return true;
    if (ms_skip(lexer, row->bytes, MS_FILLER) == ms_text_end(*row)) continue;
    if (!may_be_rule || !is_markdown_rule(lexer, *row)) return true;
    spelling->has_rule |= height == 1;
    may_be_rule = false;
  }
  return false;
}

static bool fail_header(const MsLexer *lexer, const char *at, const char *what) {
  return MS_FAIL_AT(lexer, ms_skip(lexer, at, MS_FILLER),
                    "this looks like a header that %s (remove it: a board is only its cells)",
                    what);
}

/* A header would make the rows ragged, or be no cells, but those errors would not say why. */
static bool check_first_row(Spelling *spelling, MsText row, const MsShape *shape,
                            const MsText *second) {
  MsLexer *lexer = &spelling->lexer;
  int numbers[3];
  bool is_sure;
  if (shape->words > 1 && *shape->ends[0].end == '1' && ms_count_ruler(lexer, row, &is_sure) &&
      is_sure)
    return fail_header(lexer, row.bytes, "numbers the columns");
  if (second && ms_read_size_line(lexer, row, numbers) == 2 && ms_min(numbers[0], numbers[1]) > 0) {
    const MsShape below = ms_measure_row(lexer, *second);
    if (shape->has_long_word || below.words != 2 || below.separator != shape->separator)
      return fail_header(lexer, row.bytes, "gives the height and width");
  }
  MsRows rows = spelling->rows;
  MsLabels labels = {0};
  while (shape->words > 1 &&
         ms_add_label(lexer, &labels, ms_read_word(lexer, ms_skip(lexer, row.bytes, MS_FILLER))) &&
         labels.first == 1 && next_row_of_cells(spelling, &rows, labels.count, &row)) {
    if (labels.last == 8) return fail_header(lexer, spelling->origin, "numbers the rows");
  }
  return true;
}

/* The first row says how all are split. */
static bool begin_board(Spelling *spelling, MsText row) {
  MsLexer *lexer = &spelling->lexer;
  MsFields *fields = &spelling->fields;
  spelling->origin = row.bytes;
  fields->is_split = fields->in_list = fields->keeps_ends = ms_has_lists_of_cells(&spelling->rows);
  fields->body.separator = ' ';
  if (!fields->in_list) {
    const MsShape shape = ms_measure_row(lexer, row);
    MsRows rest = spelling->rows;
    MsText second;
    const bool is_line = rest.form == MS_LINES,
               is_alone = is_line && !next_row_of_cells(spelling, &rest, 1, &second);
    if (is_line && !check_first_row(spelling, row, &shape, is_alone ? NULL : &second)) return false;
    fields->words_are_rows = is_alone && shape.has_long_word;
    fields->is_split = !fields->words_are_rows && (shape.words > 1 || !shape.has_long_word);
    fields->body.separator = shape.separator;
    for (int side = 0; side < 2; side++)
      fields->ends[side] = ms_count_splits(&shape.ends[side], shape.separator);
  }
  return ms_begin_fields(lexer->call, fields, (size_t)(lexer->end - row.bytes) + 2);
}

/*
 * Adds the rows that differ from the last one only in their cells, since the grammar would say the
 * same of each again. That one's text started at start.
 */
static bool add_like_rows(Spelling *spelling, const char *start) {
  MsCall *call = spelling->lexer.call;
  MsRows *rows = &spelling->rows;
  MsFields *fields = &spelling->fields;
  const int size = rows->at ? (int)(rows->at - start) : 0, width = fields->body.width;
  if (size == 0 || spelling->lexer.end - rows->at <= size || ms_is_cell_character(rows->at[-1]))
    return true;
  const MsMark mark = call->mark;
  char *pattern = ms_allocate(call, size, 1);
  int *offsets = ms_allocate(call, width + 1, sizeof *offsets), count = 0;
  if (!pattern || !offsets) return false;
  for (int i = 0; i < size && count <= width; i++) {
    offsets[count] = i;
    count += ms_is_cell_character(pattern[i] = start[i]);
  }
  for (bool is_like = count == width; is_like && spelling->lexer.end - rows->at > size;) {
    const char *at = rows->at;
    char *to = fields->to;
    for (int col = 0; col < width; col++)
      is_like &= ms_is_cell_character(to[col] = pattern[offsets[col]] = at[offsets[col]]);
    if (!is_like || memcmp(pattern, at, (size_t)size) != 0) break;
    fields->to += width;
    rows->at += size;
    rows->count++;
    if (!ms_work(call, (int64_t)size * 2 * MS_COST_BYTE) ||
        !ms_end_row(&spelling->lexer, fields, at))
      return false;
  }
  ms_rewind(call, mark);
  return true;
}

/* Some games write # for a hidden cell, and skipping such a row would shift the others. */
static bool check_comments(const MsLexer *lexer, const char *at, const char *stop, int width) {
  while (at < stop && (at = memchr(at, '#', (size_t)(stop - at)))) {
    const MsLine line = ms_measure_line(lexer, at);
    if (line.width == (size_t)width && line.prose == line.hashes) {
      return MS_FAIL_AT(lexer, at,
                        "this # line could be a row or a comment ('#' is not a cell; reword or "
                        "remove a comment)");
    }
    if (lexer->call->error != MS_OK) return false;
    at = line.end;
  }
  return true;
}

MS_PRIVATE const char *ms_next_cell(const MsLexer *lexer, const char *at) {
  /* No escape or wide character has a byte that is a cell, and every # starts a comment. */
  while (at < lexer->end && ms_work(lexer->call, MS_COST_BYTE)) {
    if (ms_is_cell_character(*at)) return at;
    at = *at == '#' ? ms_skip(lexer, at + 1, ~MS_LINE_END) : at + 1;
  }
  return NULL;
}

/* Makes the letters capitals, and fails on a ? where that cannot stand. */
static bool check_letters(Spelling *spelling, MsReading reading) {
  const MsLexer *lexer = &spelling->lexer;
  MsBody *body = &spelling->fields.body;
  const MsText cells = ms_span(body->cells, spelling->fields.to);
  bool has_secret = false;
  for (const char *letter = "EMWBXF"; *letter; letter++) {
    const bool has_upper = ms_has_byte(cells, *letter),
               has_lower = ms_has_byte(cells, (char)(*letter | MS_LOWER_CASE_BIT));
    body->has_upper_case |= has_upper;
    body->has_lower_case |= has_lower;
    has_secret |= (has_upper || has_lower) && ms_is_secret_cell(*letter);
  }
  /* The cells' block is whole words long, and compilers turn a word's bytes all at once. */
  for (char *word = body->cells; word < ms_text_end(cells); word += 8) {
    for (int i = 0; i < 8; i++) word[i] = ms_upper_case(word[i]);
  }
  body->is_view = ms_has_any(cells, "?!");
  for (char *cell = body->cells;
       (cell = memchr(cell, MS_CELL_VIEW_FLAG, (size_t)(ms_text_end(cells) - cell)));)
    *cell = MS_CELL_FLAG;
  if (!body->is_view || (reading == MS_READ_VIEW && !has_secret)) return true;
  const char *at = ms_next_cell(lexer, spelling->origin);
  while (at &&
         (reading == MS_READ_VIEW ? !ms_is_secret_cell(ms_upper_case(*at)) : !strchr("?!", *at)))
    at = ms_next_cell(lexer, at + 1);
  if (!at) return false;
  if (reading == MS_READ_VIEW)
    return MS_FAIL_AT(lexer, at, "'%c' cannot stand in a view (its cells are " MS_VIEW_CELLS ")",
                      *at);
  return MS_FAIL_AT(lexer, at, "'%c' " MS_MAKES_A_VIEW, *at);
}

static bool check_edges(const Spelling *spelling) {
  const MsLexer *lexer = &spelling->lexer;
  const MsBody *body = &spelling->fields.body;
  /* A table's first row is its header, which is a row only if it does not number the columns. */
  if (spelling->has_rule && body->width <= 2 &&
      memcmp(body->cells, "12", (size_t)body->width) == 0 &&
      !ms_could_be_true(body->cells, body->height > 1 ? body->cells + body->width + 1 : NULL, body))
    return fail_header(lexer, spelling->origin, "numbers the columns");
  /* The extension writes the clean spelling itself, so that is a board whatever its digits say. */
  const size_t size = (size_t)ms_clean_size(body->height, body->width);
  const bool is_clean =
      lexer->text.size == size && memcmp(lexer->text.bytes, body->cells, size) == 0;
  const char *header = is_clean || spelling->rows.has_quoted_cells ? NULL : ms_find_header(body);
  return !header || MS_FAIL_AT(lexer, spelling->origin,
                               "an edge of the board looks like a header that %s (remove it: a "
                               "board is only its cells)",
                               header);
}

/* A list that is alone is a column, but it would be a row if the title held another like it. */
static bool check_margins_of_board(const Spelling *spelling) {
  const MsLexer *lexer = &spelling->lexer;
  const MsMargins *margins = &spelling->margins;
  MsBody body = spelling->fields.body;
  const char *start = spelling->rows.form == MS_LINES ? margins->inside.bytes : margins->body.bytes;
  if (!check_comments(lexer, start, margins->title.size ? margins->title.bytes : start,
                      body.width) ||
      !check_comments(lexer, margins->body.bytes, lexer->end, body.width) ||
      !ms_check_margins(lexer, margins, &body))
    return false;
  if (spelling->rows.form == MS_LINES || margins->title.size == 0 || body.width > 1) return true;
  char *row = ms_allocate(lexer->call, body.height, 1);
  for (int i = 0; row && i < body.height; i++) row[i] = body.cells[2 * i];
  return row && ms_check_margins(lexer, margins,
                                 &(MsBody){row, 1, body.height, ' ', body.has_upper_case,
                                           body.has_lower_case, body.is_view});
}

/* Takes the spacing of the first row for all. False if the text is too short for that. */
static bool measure_spacing(const MsLexer *lexer, const char *origin, MsSheet *sheet,
                            MsText *row_gap) {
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

/* Titles, labels and comments seldom make the rows uneven, and even ones are quicker to write on.
 */
static bool fill_sheet(const Spelling *spelling, MsSheet *sheet) {
  MsCall *call = spelling->lexer.call;
  const MsBody *body = &spelling->fields.body;
  ms_size_board(&sheet->board, body->height, body->width);
  sheet->cells = body->cells;
  sheet->is_view = body->is_view;
  sheet->is_list = spelling->rows.form != MS_LINES;
  if (!ms_allocate_planes(call, &sheet->board)) return false;
  const MsMark mark = call->mark;
  MsText row_gap;
  const bool is_even = !body->is_view &&
                       measure_spacing(&spelling->lexer, spelling->origin, sheet, &row_gap) &&
                       ms_read_even_cells(call, sheet, row_gap, MS_READ_PLANES);
  ms_rewind(call, mark);
  if (!is_even)
    sheet->spacing = (MsSpacing){.origin = (size_t)(spelling->origin - sheet->source.bytes)};
  return call->error == MS_OK && (is_even || ms_classify(call, sheet, body->cells, NULL) >= 0);
}

MS_PRIVATE bool ms_read_general(MsCall *call, MsReading reading, MsSheet *sheet) {
  if (!ms_check_encoding(call, sheet->source)) return false;
  Spelling spelling = {.lexer = ms_lexer(call, sheet->source, NULL),
                       .fields.cells =
                           reading == MS_READ_VIEW ? MS_BOARD_CELLS " ?" : MS_BOARD_CELLS};
  MsFields *fields = &spelling.fields;
  if (!ms_find_rows(&spelling.lexer, &spelling.margins, &spelling.rows)) return false;
  MsText row;
  for (const char *start = NULL;
       next_row_of_cells(&spelling, &spelling.rows, fields->body.height, &row);
       start = spelling.rows.at) {
    /* A rule may stand before the second row, so it is no pattern for the rest. */
    if ((!spelling.origin && !begin_board(&spelling, row)) ||
        !ms_split_row(&spelling.lexer, fields, row) ||
        (start && fields->body.height > 2 && !add_like_rows(&spelling, start)))
      return false;
  }
  if (call->error != MS_OK || !spelling.origin) return MS_FAIL(call, MS_EMPTY_BOARD);
  if (fields->words_are_rows) fields->body.separator = 0;
  return check_letters(&spelling, reading) && check_edges(&spelling) &&
         check_margins_of_board(&spelling) && fill_sheet(&spelling, sheet);
}
