/*
 * From a row to its symbols. The first row of a board says how all are split:
 *
 *       3  |  .  1  F  #  |
 *   label  frame   cells, here split by spaces
 */
#include <stdio.h>

#include "text/parser.h"

#define UNLIKE_FIRST "unlike the first row"
#define USE_A_LEGEND " (spaces as cells need ms_import with a legend)"

/* Takes a label such as 12 or AB, where the labels count from first: 0, 1, A or a. */
MS_PRIVATE bool ms_take_label(const MsParser *parser, MsText *rest, char first, int index) {
  char label[12] = {(char)(first + index / 26 - 1), (char)(first + index % 26)};
  const int size = first > '1' ? 2 : snprintf(label, sizeof label, "%d", first - '0' + index);
  /* A legend's symbol may look like a label. A narrow ruler has only each label's last digit. */
  MsText text = ms_source(parser, *rest);
  const int taken = ms_take_prefix(&text, label) ? size : ms_take_prefix(&text, label + size - 1);
  ms_drop(rest, (size_t)ms_min(taken, (int)rest->size));
  return taken > 0;
}

/* The same for a row's label, with what splits it from the cells. Returns that byte, or 0. */
MS_PRIVATE char ms_take_row_label(const MsParser *parser, MsText *row, char first, int index) {
  ms_take_while(row, MS_WHITE "\"");
  if (ms_take_prefix(row, "|")) ms_take_while(row, MS_WHITE);
  if (!ms_take_label(parser, row, first, index)) return 0;
  ms_take_prefix(row, "\"");
  MsText after = *row;
  ms_take_while(&after, " " MS_TAIL);
  if (!ms_is_in(*after.bytes, ",;|\t")) return ms_take_prefix(row, " ") ? ' ' : 0;
  *row = ms_span(after.bytes + 1, ms_text_end(after));
  return *after.bytes;
}

/* Takes off the byte that text starts and ends with, apart from some others, if it does. */
static bool take_ends(MsText *text, char byte, const char *others) {
  const MsText ends = ms_strip(*text, others);
  if (ends.size < 2 || *ends.bytes != byte || ms_text_end(ends)[-1] != byte) return false;
  const MsText inside = {ends.bytes + 1, ends.size - 2};
  if (byte == '"' && ms_has_byte(inside, '"')) return false; /* each cell has its own quotes */
  *text = inside;
  return true;
}

/* Takes off a row's label and its frame. False if it lacks either. */
static bool take_frame(const MsParser *parser, MsShape shape, MsText *row) {
  const char first = shape.first_label;
  const int joint = first ? ms_take_row_label(parser, row, first, shape.index) : ' ';
  if (joint == '|' && shape.is_framed) *row = (MsText){row->bytes - 1, row->size + 1};
  return joint && (!shape.is_framed || take_ends(row, '|', MS_WHITE));
}

MS_PRIVATE MsShape ms_shape_of(const MsParser *parser, MsText row, char first_label) {
  MsShape shape = {.first_label = first_label, .is_framed = true};
  MsText text = row;
  /* Two spaces after the last bar are an empty cell. */
  shape.is_framed = take_frame(parser, shape, &text) && memcmp(ms_text_end(row) - 2, "  ", 2) != 0;
  text = row;
  take_frame(parser, shape, &text);
  /* Separators at the ends of a row of adjacent cells split nothing. */
  const MsText inner = ms_strip(text, MS_FILLER);
  const char *separator = ",;|\t";
  while (*separator && !ms_has_byte(inner.size > 1 ? inner : text, *separator)) separator++;
  if ((shape.separator = *separator)) return shape;
  const bool is_enclosed = take_ends(&text, '"', MS_PADDING) || shape.is_framed;
  const bool has_quotes = ms_has_byte(text, '"'), is_guess = parser->alphabet == MS_ANY_SYMBOLS;
  shape.keeps_spaces = !has_quotes && (is_guess ? is_enclosed : parser->cells[MS_EMPTY_CODE]);
  if (shape.keeps_spaces) return shape;
  shape.is_padded = is_guess && !first_label && !is_enclosed && !parser->is_list &&
                    (ms_strip(row, " ").size < row.size || ms_find_text(row, "   "));
  if (ms_has_byte(has_quotes && inner.size <= 1 ? text : inner, ' ')) shape.separator = ' ';
  return shape;
}

/* Leaves only the cells of a row. False if it is not of this shape. */
static bool find_cells(const MsParser *parser, MsShape shape, MsText *row) {
  if (!take_frame(parser, shape, row)) return false;
  if (shape.separator == ' ' || shape.keeps_spaces) take_ends(row, '"', MS_PADDING);
  if (shape.separator == ' ') *row = ms_strip(*row, MS_PADDING);
  if (shape.separator || shape.keeps_spaces) return true;
  /* Beside a single cell, a separator would split an empty one off. */
  *row = ms_strip(*row, ms_strip(*row, MS_FILLER).size == 1 ? MS_WHITE "\"" : MS_FILLER);
  return !ms_has_any(*row, ",;|\"\t ");
}

/* Takes the next symbol, which may be empty, and moves past the separator after it. */
MS_INLINE bool take_symbol(char separator, const char **next, const char *end, MsText *symbol) {
  const bool is_spaced = separator == ' ', skips = is_spaced || !separator;
  const char *at = *next, *skipped = is_spaced ? MS_WHITE : "\n" MS_UNSEEN;
  while (skips && at < end && *at <= ' ' && ms_is_in(*at, skipped)) at++;
  if (at + skips > end) return false;
  const char *start = at;
  at += is_spaced && end - at > 2 && memcmp(at, "\" \"", 3) == 0 ? 3 : skips;
  while (separator && at < end && *at != separator && !(is_spaced && ms_is_in(*at, "\t\n"))) at++;
  *symbol = ms_span(start, at);
  if (separator && (symbol->size != 1 || *start <= '"')) *symbol = ms_strip(*symbol, "\"" MS_WHITE);
  *next = at + (separator != 0);
  return true;
}

MS_INLINE int code_of(MsParser *parser, MsText symbol, bool adds) {
  if (symbol.size == 1 && (uint8_t)*symbol.bytes >= ' ') return (uint8_t)*symbol.bytes;
  return ms_symbol_code(parser, ms_source(parser, symbol), adds);
}

/* Writes a row's codes, with 0 for a new symbol. Returns how many, or -1 for another shape. */
MS_PRIVATE int ms_try_row(MsParser *parser, MsShape shape, MsText row, char *to) {
  if (!find_cells(parser, shape, &row)) return -1;
  int width = 0;
  const char *next = row.bytes;
  for (MsText symbol; take_symbol(shape.separator, &next, ms_text_end(row), &symbol);)
    to[width++] = (char)code_of(parser, symbol, false);
  return width;
}

/* Notes a symbol that comes for the first time. */
static bool admit_symbol(MsParser *parser, MsShape shape, MsText symbol, int code) {
  const MsText source = ms_source(parser, symbol);
  parser->seen[code] = (MsText){source.bytes, code == MS_EMPTY_CODE ? 0 : source.size};
  if (code == MS_EMPTY_CODE) return true;
  if (ms_has_any(symbol, " ,;|\t")) return MS_FAIL_IN(parser, source, "is split " UNLIKE_FIRST);
  if (shape.keeps_spaces && source.size > 1 && (uint8_t)*source.bytes < 0x80)
    return MS_FAIL_IN(parser, source, "is too long where spaces may be cells (split by commas)");
  if (parser->alphabet != MS_BOARD_LETTERS || parser->cells[code])
    return code || MS_FAIL_IN(parser, source, "is one symbol too many");
  return MS_FAIL_IN(parser, source, "is not a cell (those are " MS_BOARD_CELLS "; see ms_import)");
}

/* Nearly all the work: seen symbols of one byte, each followed by the same gap as the last one. */
static int copy_run(const MsText *seen, const char *last, int step, const char *end, char *to) {
  if (last[1] == '"' && last[2] == ' ') return 0; /* that gap looks like a space in quotes */
  int count = 0;
  for (char *at = (char *)last + step; end - at >= step; at += step) {
    int same = 1;
    while (same < step && at[same] == last[same]) same++;
    if (same < step || (uint8_t)*at <= ' ' || !seen[(uint8_t)*at].bytes) break;
    to[count++] = *at;
    *at = MS_CELL_MARK;
  }
  return count;
}

/* Adds a row's codes to a board, whose cells end at parser->to, and marks its symbols. */
MS_PRIVATE bool ms_split_row(MsParser *parser, MsText row, MsDraft *draft) {
  const MsShape shape = draft->shape;
  MsText cells = row, symbol;
  if (!find_cells(parser, shape, &cells))
    return MS_REFUSE(parser, row, "is labelled, framed or split " UNLIKE_FIRST USE_A_LEGEND);
  char *to = parser->to;
  const char *at = cells.bytes, *end = ms_text_end(cells), *last = NULL;
  while (take_symbol(shape.separator, &at, end, &symbol)) {
    const int step = last && symbol.size == 1 ? (int)(symbol.bytes - last) : 0;
    const int count = step ? copy_run(parser->seen, last, step, end, to) : 0;
    last = symbol.size == 1 && count == 0 ? symbol.bytes : NULL;
    if (count > 0) {
      at = symbol.bytes + count * step;
      to += count;
      continue;
    }
    const int code = code_of(parser, symbol, true);
    if (!parser->seen[code].bytes && !admit_symbol(parser, shape, symbol, code)) return false;
    if (symbol.size > 0) *(char *)symbol.bytes = MS_CELL_MARK;
    *to++ = (char)code;
  }
  const int width = (int)(to - parser->to), height = draft->grid.height = ++draft->shape.index;
  if (height == 1) draft->grid.width = width;
  *to = '\n';
  parser->to = to + 1;
  if (width == draft->grid.width) return ms_check_size(parser->call, height, width);
  return MS_REFUSE(parser, ms_span(row.bytes, row.bytes),
                   "the board is ragged: row %d is %d wide, but the first is %d%s", height - 1,
                   width, draft->grid.width, ms_has_byte(row, ' ') ? USE_A_LEGEND : "");
}
