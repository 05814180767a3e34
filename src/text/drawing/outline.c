/* Telling a drawing's rows from its frames, rules and rulers. */
#include "text/drawing/outline.h"

#include "core/board.h"
#include "text/pieces.h"

/* Cells can count up this far, where there are further cells beyond the last. */
enum { LONGEST_COUNT_OF_CELLS = 5 };

/* A frame's line has no ink. */
static MsInk ink_of(const MsLexer *whole, MsText line) {
  const MsLexer lexer = ms_within(whole, line);
  const bool has_corners = lexer.kinds['+'] == MS_CELL && ms_has_string(line, "+-") &&
                           !ms_has_string(lexer.legend->pairs, "-=");
  bool has_frame = false, has_dash = false;
  for (MsToken token = {0, line.bytes}; token.kind != MS_END;) {
    const char *at = ms_skip(&lexer, token.next, MS_FILLER);
    token = ms_token(&lexer, at);
    const bool is_dash = token.kind != MS_END && (*at == '-' || *at == '_');
    /* Where + is a cell and - is none, the two together are still a frame. */
    if (token.kind == MS_CELL && *at == '+' && has_corners) token.kind = MS_FRAME;
    if (!is_dash && !(token.kind & (MS_FRAME | MS_END))) return MS_MARKS;
    has_frame |= token.kind == MS_FRAME;
    has_dash |= is_dash;
  }
  return has_frame || line.size == 0 ? MS_NO_INK : has_dash ? MS_ONLY_DASHES : MS_ONLY_GAPS;
}

static bool next_drawn_line(const MsOutline *outline, MsRowWalk *walk) {
  while (ms_next_row(&walk->lexer, &walk->rows, &walk->row)) {
    if (walk->row.bytes < outline->from || walk->row.bytes > outline->to) continue;
    walk->ink = ms_has_lists_of_cells(&walk->rows) ? MS_MARKS : ink_of(&walk->lexer, walk->row);
    walk->column = 0;
    return true;
  }
  return false;
}

static void cut_labels(const MsOutline *outline, MsRowWalk *walk) {
  if (!outline->has_labels[MS_LEFT] && !outline->has_labels[MS_RIGHT]) return;
  const MsShape shape = ms_measure_row(&walk->lexer, walk->row);
  if (shape.words == 0) return;
  const char *start =
      outline->has_labels[MS_LEFT] ? ms_text_end(shape.outer_words[MS_LEFT][0]) : walk->row.bytes;
  const char *end =
      outline->has_labels[MS_RIGHT] ? shape.outer_words[MS_RIGHT][0].bytes : ms_text_end(walk->row);
  walk->column = ms_count_columns(&walk->lexer, ms_span(walk->row.bytes, start));
  walk->row = ms_span(start, end < start ? start : end);
}

static void spread_to(MsSpread *spread, int value, bool is_first) {
  *spread = is_first ? (MsSpread){value, value}
                     : (MsSpread){ms_min(spread->least, value), ms_max(spread->most, value)};
}

static void add_row_facts(const MsLexer *lexer, MsText row, const MsShape *shape,
                          MsRowFacts *facts) {
  const bool is_first = facts->count++ == 0;
  if (is_first) facts->first = row;
  facts->last = row;
  spread_to(&facts->words, shape->words, is_first);
  spread_to(&facts->marks, shape->marks, is_first);
  spread_to(&facts->separators, shape->separators, is_first);
  for (int side = 0; side < 2; side++) {
    const MsGap *end = &shape->ends[side];
    const MsText gap = ms_span(end->start, end->end), inner = gap.size ? ms_trim(gap) : gap;
    const MsText outside = side == MS_LEFT
                               ? ms_span(gap.bytes, inner.bytes)
                               : ms_span(inner.size ? ms_text_end(inner) : gap.bytes, end->end);
    spread_to(&facts->end_bars[side], end->bars, is_first);
    spread_to(&facts->end_spaces[side], gap.size ? ms_count_columns(lexer, outside) : 0, is_first);
    if (facts->words.most < 2 && end->separator && end->separator != ' ')
      facts->separator = end->separator;
  }
  if (shape->separator) facts->separator = shape->separator;
  facts->has_long_word |= shape->has_long_word;
  facts->has_long_text |= shape->has_long_text;
  facts->is_crowded |= shape->is_crowded;
}

/* Returns the most ink that a line has. */
static MsInk gather_row_facts(const MsOutline *outline, MsRowFacts *facts) {
  MsInk most = MS_NO_INK;
  *facts = (MsRowFacts){0};
  for (MsRowWalk walk = ms_walk_rows(outline); next_drawn_line(outline, &walk);) {
    if (walk.ink == MS_NO_INK) continue;
    if (walk.ink > most) most = walk.ink;
    if (walk.row.size > facts->longest) facts->longest = walk.row.size;
    facts->room += walk.row.size + 2;
    cut_labels(outline, &walk);
    const MsShape shape = ms_measure_row(&walk.lexer, walk.row);
    facts->has_gaps |= (size_t)shape.marks < walk.row.size;
    if (walk.ink == outline->ink) add_row_facts(&walk.lexer, walk.row, &shape, facts);
  }
  if (facts->count > 0) facts->length = ms_count_columns(&outline->drawing->lexer, facts->first);
  return most;
}

MS_PRIVATE bool ms_has_fields(const MsOutline *outline, const MsRowFacts *facts) {
  if (facts->is_crowded || facts->words.most > 1) return !facts->is_crowded;
  if (facts->separator == '|') return facts->separators.most > 2;
  return facts->separators.most > 0 &&
         (!facts->has_long_word || outline->drawing->lexer.legend->has_long_symbol);
}

/* Whether a line of gaps or of dashes is a row. If it is shaped like one, it is. */
static bool is_faint_row(const MsOutline *outline, const MsRowWalk *walk) {
  const MsRowFacts *rows = &outline->lines;
  const MsShape shape = ms_measure_row(&walk->lexer, walk->row);
  const bool has_fields = ms_has_fields(outline, rows);
  const bool is_split_alike =
      shape.separators >= rows->separators.least && shape.separators <= rows->separators.most;
  const bool is_as_long = ms_count_columns(&walk->lexer, walk->row) == rows->length;
  if (walk->ink == MS_ONLY_GAPS) return is_split_alike && (has_fields || is_as_long);

  const bool cells_touch = !has_fields && (rows->words.most < 2 ||
                                           (rows->has_long_word && !outline->drawing->takes_words));
  const MsSymbol *symbol = ms_find_symbol(&walk->lexer, shape.outer_words[MS_LEFT][0]);
  const bool dashes_touch = shape.has_long_word && !(symbol && symbol->cell);
  if (dashes_touch && !cells_touch) return false;
  if (is_split_alike && (is_as_long || shape.marks == rows->marks.least || !dashes_touch))
    return true;
  /* What is left is a rule, or else a damaged row, which will be an error. */
  const bool is_outside = walk->row.bytes < rows->first.bytes || walk->row.bytes > rows->last.bytes;
  if (rows->separator == '|' || rows->end_bars[MS_LEFT].least > 0)
    return !dashes_touch && shape.separators > 0 && shape.separators < rows->separators.least;
  return !is_outside || shape.marks < MS_TITLE_CHARACTERS;
}

MS_PRIVATE bool ms_next_drawn_row(const MsOutline *outline, MsRowWalk *walk) {
  const bool has_labels = outline->has_labels[MS_LEFT] || outline->has_labels[MS_RIGHT];
  while (next_drawn_line(outline, walk)) {
    const bool is_row =
        walk->ink == outline->ink || (walk->ink != MS_NO_INK && !has_labels &&
                                      (walk->rows.form != MS_LINES || is_faint_row(outline, walk)));
    if (is_row) {
      cut_labels(outline, walk);
      return true;
    }
    const char *at = walk->row.bytes;
    if (walk->ink <= MS_ONLY_GAPS && at > outline->lines.first.bytes && at[-1] != '/' &&
        !outline->drawing->empty_line && ms_trim(walk->row).size == 0 &&
        at < outline->lines.last.bytes)
      outline->drawing->empty_line = at;
  }
  return false;
}

/* Whether a row's outer word is a letter, or is set off from the cells as they are not from each
 * other. */
static bool is_set_apart(const MsOutline *outline, MsSide side) {
  const MsShape shape = ms_measure_row(&outline->drawing->lexer, outline->lines.first);
  const MsText *words = shape.outer_words[side];
  if (shape.words == 0 || !ms_is_digit(*words[0].bytes)) return shape.words > 0;
  bool has_bar[2] = {false, false};
  for (int i = 0; i < 2 && i + 1 < shape.words; i++) {
    const MsText left = words[i + (side == MS_RIGHT)];
    has_bar[i] = ms_read_gap(&outline->drawing->lexer, ms_text_end(left), MS_NOT_IN_LIST).bars > 0;
  }
  if (ms_count_columns(&outline->drawing->lexer, words[1].size ? words[1] : words[0]) > 1 &&
      shape.words == 2)
    return has_bar[0] || outline->lines.count > 1;
  return has_bar[0] && shape.words > 2 && !has_bar[1];
}

/* Whether a word is one of the legend's own symbols, so that it need not mean its number. */
static bool is_in_legend(const MsLexer *lexer, MsText word) {
  const MsSymbol *symbol = ms_find_symbol(lexer, word);
  return symbol && symbol->cell;
}

/* Whether the fullest row has just the cells that the ruler counts, and this many labels. */
static bool fits_ruler(const MsOutline *outline, int labels) {
  const MsRowFacts *rows = &outline->lines;
  const int count = outline->columns + labels;
  return rows->words.most == count ||
         (rows->words.most == labels + 1 && rows->marks.least == count);
}

/* Whether the rows have a word at one side that the ruler does not count. */
static bool is_beyond_ruler(const MsOutline *outline, MsSide side) {
  if (outline->columns == 0) return false;
  const MsLexer *lexer = &outline->drawing->lexer;
  if (side == MS_RIGHT) return fits_ruler(outline, 1 + outline->has_labels[MS_LEFT]);
  const MsText ruler = outline->ruler, row = outline->lines.first;
  return fits_ruler(outline, 1) || fits_ruler(outline, 2) ||
         ms_count_columns(lexer, ms_span(row.bytes, ms_skip(lexer, row.bytes, MS_FILLER))) <
             ms_count_columns(lexer, ms_span(ruler.bytes, ms_skip(lexer, ruler.bytes, MS_FILLER)));
}

/* Whether the words at one side of the rows count them. Few are labels only if something else shows
 * it. */
static bool has_labels_at(const MsOutline *outline, MsSide side) {
  const MsRowFacts *rows = &outline->lines;
  MsLabels labels = {0};
  bool may_be_cells = rows->end_spaces[side].most > 1 && rows->marks.most > rows->marks.least + 1;
  bool are_symbols = true;
  for (MsRowWalk walk = ms_walk_rows(outline); next_drawn_line(outline, &walk);) {
    const MsShape shape = ms_measure_row(&walk.lexer, walk.row);
    if (walk.ink != MS_MARKS) {
      if (walk.ink == MS_NO_INK || !is_faint_row(outline, &walk)) continue;
      const bool is_inside =
          walk.row.bytes > rows->first.bytes && walk.row.bytes < rows->last.bytes;
      if (!shape.has_long_word && (walk.ink == MS_ONLY_DASHES || is_inside)) return false;
      may_be_cells = true;
      continue;
    }
    const MsText word = shape.outer_words[side][0];
    if (word.size == walk.row.size || (side == MS_RIGHT && shape.words < 2) ||
        !ms_add_label(&walk.lexer, &labels, word))
      return false;
    may_be_cells |= shape.ends[side].separators > (shape.ends[side].bars > 0);
    are_symbols &= is_in_legend(&walk.lexer, word);
  }
  if (!ms_are_labels(&labels) || rows->words.most < 2) return false;
  const bool is_sure =
      labels.count > LONGEST_COUNT_OF_CELLS || (labels.count > 2 && !may_be_cells && !are_symbols);
  return is_sure || is_beyond_ruler(outline, side) || (!are_symbols && is_set_apart(outline, side));
}

/* Whether a line that counts may be cells: its numbers are symbols, or there is room for empty
 * cells. */
static bool may_count_by_chance(const MsOutline *outline, MsText line, int count) {
  const MsLexer lexer = ms_within(&outline->drawing->lexer, line);
  const MsRowFacts *rows = &outline->lines;
  const MsShape shape = ms_measure_row(&lexer, line);
  const MsGap *end = &shape.ends[MS_RIGHT];
  const MsText last = shape.outer_words[MS_RIGHT][0];
  if (last.size == 0) return false;
  const bool has_empty_cells = rows->marks.most > rows->marks.least || end->separators > 1;
  const bool has_room = end->separators > (end->bars > 0) || end->tabs > 0 ||
                        end->end - end->start > (shape.words > 1) + 2 * end->bars;
  const bool has_row_beyond = line.bytes == rows->first.bytes
                                  ? ms_has_byte(ms_span(outline->from, line.bytes), ' ')
                                  : ms_has_byte(ms_span(lexer.end, outline->to), ' ');
  return count <= LONGEST_COUNT_OF_CELLS &&
         (is_in_legend(
              &lexer, shape.words > 1 ? last : ms_span(ms_text_end(last) - 1, ms_text_end(last))) ||
          (ms_is_digit(*last.bytes) && has_empty_cells && (has_room || has_row_beyond)));
}

/* Dashes right under the columns' labels are a rule, whatever their shape. */
static void pass_rule(MsOutline *outline) {
  MsRowWalk walk = ms_walk_rows(outline);
  while (next_drawn_line(outline, &walk) && walk.ink == MS_NO_INK) continue;
  if (walk.ink == MS_ONLY_DASHES) outline->from = ms_text_end(walk.row);
}

static void pass_ruler(MsOutline *outline, MsSide side) {
  const MsText line = side == MS_TOP ? outline->lines.first : outline->lines.last;
  bool is_sure;
  const int count = ms_count_ruler(&outline->drawing->lexer, line, &is_sure);
  if (count == 0 || outline->lines.count < 2) return;
  MsOutline without = *outline;
  if (side == MS_TOP) without.from = ms_text_end(line), pass_rule(&without);
  if (side == MS_BOTTOM) without.to = line.bytes - 1;
  without.ruler = line;
  without.columns = count;
  gather_row_facts(&without, &without.lines);
  if (without.lines.count == 0 || outline->drawing->lexer.call->error != MS_OK) return;
  /* In a small table, a row of empty fields and a digit or two is rather a row. */
  const MsShape shape = ms_measure_row(&outline->drawing->lexer, line);
  if (!is_sure && shape.separators > 0 && (count == 1 || side == MS_BOTTOM) &&
      without.lines.count < 3 && ms_is_digit(*shape.outer_words[MS_LEFT][0].bytes) &&
      outline->columns != count)
    return;
  const bool fits_labels = is_sure || fits_ruler(&without, 1) || fits_ruler(&without, 2);
  if ((is_sure && !may_count_by_chance(outline, line, count)) ||
      (fits_labels && has_labels_at(&without, MS_LEFT)) || outline->columns == count)
    *outline = without;
}

MS_PRIVATE bool ms_find_outline(MsDrawing *drawing, MsOutline *outline) {
  MsCall *call = drawing->lexer.call;
  *outline = (MsOutline){drawing, drawing->rows.at, drawing->lexer.end, .ink = MS_MARKS};
  if (ms_has_byte(drawing->margins.title, '|')) pass_rule(outline);
  outline->ink = gather_row_facts(outline, &outline->lines);
  if (outline->ink != MS_MARKS) gather_row_facts(outline, &outline->lines);
  if (call->error != MS_OK || outline->ink == MS_NO_INK) return MS_FAIL(call, MS_EMPTY_BOARD);
  const bool may_have_rulers = outline->ink == MS_MARKS && !ms_has_lists_of_cells(&drawing->rows);
  if (may_have_rulers) pass_ruler(outline, MS_TOP), pass_ruler(outline, MS_BOTTOM);
  outline->cells = outline->lines;
  for (MsSide side = MS_LEFT; may_have_rulers && side <= MS_RIGHT; side++) {
    if (outline->cells.words.most < 2 || !has_labels_at(outline, side)) continue;
    outline->has_labels[side] = true;
    gather_row_facts(outline, &outline->cells);
  }
  return call->error == MS_OK;
}
