/* From a drawing's rows to its cells: by its separators, or by how the rows line up. */
#include "core/board.h"
#include "text/drawing/outline.h"
#include "text/pieces.h"

MS_PRIVATE bool ms_open_drawing(MsCall *call, MsText text, MsText pairs, const char *cells,
                                MsDrawing *drawing) {
  MsLegend *legend = ms_read_legend(call, pairs, cells);
  if (!legend) return false;
  *drawing = (MsDrawing){.lexer = ms_lexer(call, text, legend)};
  return ms_find_rows(&drawing->lexer, &drawing->margins, &drawing->rows);
}

MS_PRIVATE void ms_crop(MsBody *body, MsEdges edges) {
  const int stride = body->width + 1;
  const char *from = body->cells + edges.at[MS_TOP] * stride + edges.at[MS_LEFT];
  body->height -= edges.at[MS_TOP] + edges.at[MS_BOTTOM];
  body->width -= edges.at[MS_LEFT] + edges.at[MS_RIGHT];
  for (int row = 0; (from > body->cells || body->width + 1 < stride) && row < body->height; row++) {
    char *to =
        memmove(body->cells + row * (body->width + 1), from + row * stride, (size_t)body->width);
    to[body->width] = '\n';
  }
}

MS_PRIVATE bool ms_has_empty_cell(const MsBody *body, MsEdges edges) {
  const size_t width = (size_t)(body->width - edges.at[MS_LEFT] - edges.at[MS_RIGHT]);
  for (int row = edges.at[MS_TOP]; row < body->height - edges.at[MS_BOTTOM]; row++) {
    if (memchr(body->cells + row * (body->width + 1) + edges.at[MS_LEFT], MS_EMPTY_CODE, width))
      return true;
  }
  return false;
}

/* The rows and columns at each edge that have only the empty symbol, unless all do. */
static MsEdges find_empty_edges(const MsBody *body) {
  MsEdges edges = {{body->width, body->width, body->height, body->height}};
  for (int row = 0; row < body->height; row++) {
    const uint8_t *cells = (uint8_t *)body->cells + row * (body->width + 1);
    int first = 0, last = body->width - 1;
    while (first <= last && cells[first] == MS_EMPTY_CODE) first++;
    while (first < last && cells[last] == MS_EMPTY_CODE) last--;
    if (first > last) continue;
    edges = (MsEdges){{ms_min(edges.at[MS_LEFT], first),
                       ms_min(edges.at[MS_RIGHT], body->width - 1 - last),
                       ms_min(edges.at[MS_TOP], row), body->height - 1 - row}};
  }
  return edges.at[MS_TOP] < body->height ? edges : (MsEdges){{0}};
}

static bool split_rows_of(const MsOutline *outline, MsFields *fields) {
  for (MsRowWalk walk = ms_walk_rows(outline); ms_next_drawn_row(outline, &walk);) {
    if (!ms_split_row(&walk.lexer, fields, walk.row)) return false;
  }
  return outline->drawing->lexer.call->error == MS_OK;
}

/* Whether the empty fields above or below the other rows hold spaces, as padding would not. */
static bool has_row_of_spaces(const MsOutline *outline, int side) {
  const MsRowFacts *rows = &outline->lines;
  return ms_has_byte(side == MS_TOP ? ms_span(outline->from, rows->first.bytes)
                                    : ms_span(ms_text_end(rows->last), outline->drawing->lexer.end),
                     ' ');
}

/*
 * Between two bars there is always a cell, and bars at both ends of the rows are a frame. Other
 * empty fields at the edges are cells only if one further in is empty too.
 */
static bool read_fields_of(const MsOutline *outline, MsFields *fields) {
  MsDrawing *drawing = outline->drawing;
  const MsRowFacts *rows = &outline->cells;
  const bool *has_labels = outline->has_labels, has_bars = rows->separator == '|';
  const bool is_framed = (has_labels[MS_LEFT] || rows->end_bars[MS_LEFT].least) &&
                         (has_labels[MS_RIGHT] || rows->end_bars[MS_RIGHT].least) &&
                         outline->columns < rows->separators.most;
  /* Spaces outside what seems to be a frame may be fields, if both sides have them. */
  const int outside = rows->end_spaces[MS_RIGHT].least;
  const bool may_be_open =
      is_framed && !has_labels[MS_RIGHT] && outline->columns == 0 &&
      (has_labels[MS_LEFT] ? outside > 1
                           : outside > 0 && outside == rows->end_spaces[MS_LEFT].least);
  fields->is_split = true;
  fields->body.separator = rows->separator;
  /* Rows of code end in a comma, but for the last. */
  const MsSpread words = rows->words, separators = rows->separators;
  fields->keeps_ends = !(words.least == words.most && separators.least == words.least - 1 &&
                         separators.most == words.least);
  for (int side = 0; side < 2; side++)
    fields->ends[side] = has_labels[side] || (is_framed && !may_be_open);
  const bool has_brackets = drawing->lexer.kinds['['] == MS_BAR; /* one opens every cell */
  if (has_brackets) fields->ends[MS_LEFT] = 1, fields->ends[MS_RIGHT] = 0;
  if (!split_rows_of(outline, fields)) return false;
  if (has_brackets) return true;

  MsEdges edges = find_empty_edges(&fields->body);
  for (int side = 0; has_bars && side < 2; side++)
    edges.at[side] = !fields->ends[side] && edges.at[side];
  if (has_labels[MS_LEFT] || has_labels[MS_RIGHT]) edges.at[MS_TOP] = edges.at[MS_BOTTOM] = 0;
  const int width = fields->body.width - edges.at[MS_LEFT] - edges.at[MS_RIGHT];
  const bool are_cells = drawing->has_empty_symbol || ms_has_empty_cell(&fields->body, edges);
  for (int side = 0; side < MS_SIDES; side++) {
    if (side < MS_TOP && outline->columns > 0) continue;
    const bool is_drawn = side >= MS_TOP && (has_bars || has_row_of_spaces(outline, side));
    if (side < MS_TOP ? may_be_open || !are_cells : !is_drawn && !are_cells)
      drawing->doubtful.at[side] = edges.at[side];
    if (is_drawn && (has_bars || !are_cells)) drawing->likely.at[side] = edges.at[side];
  }
  if (outline->columns > 0 && width >= outline->columns)
    ms_crop(&fields->body, (MsEdges){{edges.at[MS_LEFT], edges.at[MS_RIGHT]}});
  return true;
}

/* Words that line up by their ends, as numbers are printed, or else by their starts. */
static bool line_up_words(const MsOutline *outline, MsColumns *columns) {
  const MsSpread words = outline->cells.words;
  for (MsAnchor anchor = MS_LAST_CHARACTER; anchor <= MS_FIRST_CHARACTER; anchor++) {
    if (ms_line_up(outline, anchor, columns) &&
        (words.least < words.most || columns->count == words.most ||
         outline->drawing->has_empty_symbol))
      return true;
  }
  return false;
}

static bool read_spaced(const MsOutline *outline, MsFields *fields) {
  MsDrawing *drawing = outline->drawing;
  const MsRowFacts *rows = &outline->cells;
  MsColumns columns;
  const bool has_words = rows->has_long_word && rows->words.most > 1 && !drawing->is_packed;
  const bool words_line_up = has_words && line_up_words(outline, &columns);
  drawing->may_be_words = words_line_up || (has_words && rows->words.least == rows->words.most);
  const bool are_words = drawing->may_be_words &&
                         (drawing->takes_words || (drawing->takes_numbers && !rows->has_long_text));
  if (are_words ? words_line_up
                : rows->has_gaps && ms_line_up(outline, MS_EACH_CHARACTER, &columns)) {
    if (!ms_read_columns(outline, &columns, fields)) return false;
    const bool are_rows_sure = drawing->rows.form != MS_LINES || outline->has_labels[MS_LEFT];
    const MsEdges empty = !are_rows_sure ? find_empty_edges(&fields->body) : (MsEdges){{0}};
    for (int side = MS_TOP; side <= MS_BOTTOM; side++) drawing->likely.at[side] = empty.at[side];
    return true;
  }
  /* Words that are no symbols are split into characters only to see whether the rows are ragged. */
  const bool is_untidy = has_words && !are_words;
  fields->is_split = rows->words.most > 1 && !is_untidy;
  return split_rows_of(outline, fields) &&
         (!is_untidy ||
          MS_FAIL_AT(&drawing->lexer, rows->first.bytes,
                     "the rows are split unlike (use one separator, or line them up)"));
}

MS_PRIVATE bool ms_read_drawing(MsDrawing *drawing) {
  MsCall *call = drawing->lexer.call;
  MsOutline outline;
  MsFields fields = {.body.separator = ' '};
  fields.is_split = fields.in_list = fields.keeps_ends = ms_has_lists_of_cells(&drawing->rows);
  if (!ms_find_outline(drawing, &outline) || !ms_begin_fields(call, &fields, outline.lines.room))
    return false;
  const bool is_read = fields.in_list                            ? split_rows_of(&outline, &fields)
                       : ms_has_fields(&outline, &outline.cells) ? read_fields_of(&outline, &fields)
                                                                 : read_spaced(&outline, &fields);
  drawing->body = fields.body;
  drawing->is_empty = outline.ink == MS_ONLY_GAPS;
  if (!is_read || call->error != MS_OK || fields.body.width == 0)
    return MS_FAIL(call, MS_EMPTY_BOARD);
  return fields.body.width >= outline.columns ||
         MS_FAIL(call,
                 "the columns are counted to %d, but the rows have %d (write blank cells as 0)",
                 outline.columns, fields.body.width);
}
