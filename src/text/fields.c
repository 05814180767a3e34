/* Splitting a row into words and gaps, and turning those into cells. */
#include "core/board.h"
#include "text/pieces.h"
#include "text/reader.h"

MS_PRIVATE MsGap ms_read_gap(const MsLexer *lexer, const char *at, int quotes) {
  const bool in_list = quotes != MS_NOT_IN_LIST;
  /* Most gaps in a drawing are one space. */
  if (lexer->end - at > 1 && *at == ' ' && lexer->kinds[(uint8_t)at[1]] == MS_CELL)
    return (MsGap){at, at + 1, .separator = ' '};
  MsGap gap = {.start = at};
  int strongest = 0;
  for (MsToken token;; at = token.next) {
    token = ms_token(lexer, at);
    if (in_list && (token.kind == MS_LINE_END || (token.kind == MS_ROW_END && *at != '/')))
      token = (MsToken){MS_SPACE,
                        token.kind == MS_ROW_END ? token.next : ms_skip_comments(lexer, at, 0)};
    if (in_list && (quotes + gap.quotes) % 2 && token.kind & (MS_SEPARATOR | MS_BAR))
      token.kind = MS_SPACE;
    const bool is_separator = token.kind & (MS_SEPARATOR | MS_BAR);
    if (!(token.kind & MS_FILLER) || (in_list && is_separator && *at != ',')) break;
    gap.separators += is_separator;
    gap.bars += token.kind == MS_BAR;
    gap.tabs += token.kind == MS_TAB;
    gap.quotes += token.kind == MS_QUOTE;
    const int strength = is_separator ? MS_SEPARATOR : token.kind & MS_WHITE_SPACE;
    if (strength > strongest) {
      strongest = strength;
      gap.quotes_before = gap.quotes;
      gap.separator = (char)(token.kind == MS_SPACE ? ' ' : token.kind == MS_BAR ? '|' : *at);
    }
  }
  gap.end = at;
  return gap;
}

MS_PRIVATE MsText ms_read_word(const MsLexer *lexer, const char *at) {
  if (lexer->end - at > 1 && lexer->kinds[(uint8_t)*at] == MS_CELL && at[1] == ' ' &&
      ms_work(lexer->call, MS_COST_BYTE))
    return (MsText){at, 1};
  const int ends = MS_FILLER | MS_LINE_END | (lexer->list_row >= 0 ? MS_ROW_END : 0);
  const char *end = ms_skip(lexer, ms_token(lexer, at).next, ~ends | MS_INVISIBLE);
  /* A slash ends no row of a list, but a typed line end may follow its last cell. */
  return ms_span(at, end < lexer->end && *end == '/' ? ms_skip(lexer, end, ~MS_FILLER) : end);
}

static bool is_small_number(MsText word) {
  ms_take_prefix(&word, "-");
  return word.size <= 2 && *word.bytes != '0' && ms_take_number(&word) > 0 && word.size == 0;
}

MS_PRIVATE MsShape ms_measure_row(const MsLexer *whole, MsText row) {
  const MsLexer lexer = ms_within(whole, row);
  const MsText none = {row.bytes, 0};
  MsShape shape = {.outer_words = {{none, none, none}, {none, none, none}}};
  MsGap gap = shape.ends[0] = ms_read_gap(&lexer, row.bytes, MS_NOT_IN_LIST);
  for (MsText word, *last = shape.outer_words[1];; shape.words++) {
    shape.separators += gap.separators + gap.tabs;
    if ((word = ms_read_word(&lexer, gap.end)).size == 0) break;
    if (shape.words == 1) shape.separator = (char)(gap.separator ? gap.separator : ' ');
    if (shape.words < 3) shape.outer_words[0][shape.words] = word;
    last[2] = last[1], last[1] = last[0], last[0] = word;
    shape.is_crowded |= shape.words > 0 && gap.separators + gap.tabs == 0;
    if (word.size > 1 &&
        ms_skip(&lexer, ms_token(&lexer, word.bytes).next, MS_INVISIBLE) < ms_text_end(word)) {
      shape.has_long_word = true;
      shape.has_long_text |= !is_small_number(word);
    }
    shape.marks += (int)word.size;
    gap = ms_read_gap(&lexer, ms_text_end(word), MS_NOT_IN_LIST);
  }
  shape.ends[1] = gap;
  return shape;
}

/* Tabs and pairs of quotes count only where nothing stronger splits. */
MS_PRIVATE int ms_count_splits(const MsGap *gap, char separator) {
  return gap->separators + (separator == '\t' ? gap->tabs : 0) +
         (separator == ' ' ? gap->quotes / 2 : 0);
}

MS_PRIVATE bool ms_begin_fields(MsCall *call, MsFields *fields, size_t room) {
  fields->to = fields->body.cells = ms_allocate_block(call, (uint64_t)room / 8 * 8 + 8);
  return fields->to != NULL;
}

static bool fail_cell(const MsLexer *lexer, const MsFields *fields, MsText field) {
  if (field.size == 0)
    return MS_FAIL_AT(lexer, field.bytes, "an empty cell (every cell is one of %s)", fields->cells);
  const char *foreign = ms_skip(lexer, field.bytes, MS_CELL | MS_INVISIBLE);
  if (foreign < ms_text_end(field)) {
    return MS_FAIL_AT(lexer, foreign, "%s is not a cell (cells are %s)",
                      ms_name_character(lexer->text, foreign).text, fields->cells);
  }
  return MS_FAIL_AT(lexer, field.bytes,
                    "%s stands where one cell belongs (a cell is one character)",
                    ms_quote(field).text);
}

/* The code or the cell for a field of one byte, or 0 if that takes a closer look. */
MS_INLINE char known_cell(const MsLexer *lexer, char byte) {
  if (lexer->legend) return (char)lexer->legend->codes[(uint8_t)byte];
  return (char)(ms_is_cell_character(byte) ? byte : 0);
}

MS_PRIVATE bool ms_add_field(const MsLexer *lexer, MsFields *fields, MsText field) {
  char cell = (char)(field.size == 1 ? known_cell(lexer, *field.bytes) : 0);
  if (!cell && lexer->legend) return (*fields->to++ = (char)ms_code_of_field(lexer, field)) != 0;
  if (field.size > 1 && ms_end_of_symbol(lexer, field.bytes) == ms_text_end(field))
    cell = known_cell(lexer, *field.bytes);
  return (*fields->to++ = cell) || fail_cell(lexer, fields, field);
}

static bool add_empty_fields(const MsLexer *lexer, MsFields *fields, const MsGap *gap, int count) {
  while (count > 0 && ms_add_field(lexer, fields, (MsText){gap->start, 0})) count--;
  return count <= 0;
}

static bool add_symbols(const MsLexer *whole, MsFields *fields, MsText word) {
  const MsLexer lexer = ms_within(whole, word);
  const bool has_only_characters = !lexer.legend || !lexer.legend->has_long_symbol;
  for (const char *at = word.bytes, *next; at < lexer.end; at = next) {
    char *to = fields->to;
    /* A character that is not ASCII may be invisible, and so belong to the one before it. */
    for (char cell; has_only_characters && at + 1 < lexer.end && (uint8_t)at[1] < 0x80 &&
                    (cell = known_cell(&lexer, *at));
         at++)
      *to++ = cell;
    lexer.call->work += MS_COST_BYTE * (to - fields->to);
    fields->to = to;
    next = ms_end_of_symbol(&lexer, at);
    if (next == at || !ms_add_field(&lexer, fields, ms_span(at, next))) return false;
  }
  return true;
}

/*
 * Given two cells of one byte that have been added, adds those after the second that have the very
 * same gap before them, and returns the last. Without this, JSON would take three times as long.
 */
static const char *add_even_cells(const MsLexer *lexer, MsFields *fields, const char *first,
                                  const char *at) {
  enum { LONGEST_GAP = sizeof(uint64_t), CELLS_PER_POLL = 4096 };
  const ptrdiff_t step = at - first;
  if (step > LONGEST_GAP || lexer->end - first < LONGEST_GAP + 1 || (uint8_t)first[1] >= 0x80)
    return at;
  static const char ones_then_zeros[2 * LONGEST_GAP] = "\xff\xff\xff\xff\xff\xff\xff\xff";
  uint64_t gap, in_gap, next;
  memcpy(&gap, first + 1, sizeof gap);
  memcpy(&in_gap, ones_then_zeros + LONGEST_GAP - (step - 1), sizeof in_gap);
  const MsLexer row = *lexer;
  char *to = fields->to;
  for (; row.end - at > LONGEST_GAP + 1 && to - fields->to < CELLS_PER_POLL; at += step) {
    const char cell = known_cell(&row, at[step]);
    memcpy(&next, at + 1, sizeof next);
    if (!cell || (next ^ gap) & in_gap || at[step + 1] != first[1]) break;
    *to++ = cell;
  }
  lexer->call->work += (to - fields->to) * step * MS_COST_BYTE;
  fields->to = to;
  return at;
}

MS_PRIVATE bool ms_end_row(const MsLexer *lexer, MsFields *fields, const char *start) {
  MsBody *body = &fields->body;
  const ptrdiff_t cells = fields->to - body->cells - (ptrdiff_t)body->height * (body->width + 1);
  if (body->height++ == 0) body->width = (int)cells;
  if (cells != body->width) return MS_FAIL_AT(lexer, start, MS_RAGGED((int)cells, body->width));
  *fields->to++ = '\n';
  return (int64_t)body->height * cells <= MS_MAX_CELLS || MS_FAIL(lexer->call, MS_TOO_MANY_CELLS);
}

static const char *name_separator(char separator) {
  switch (separator) {
  case ',': return "commas";
  case ';': return "semicolons";
  case '|': return "bars";
  case '\t': return "tabs";
  case ' ': return "spaces";
  default: return "nothing";
  }
}

/* Checks a gap between two words, after some quotes. *in_quotes is -1 until the row has had one. */
static bool check_gap(const MsLexer *lexer, const MsFields *fields, const MsGap *gap, MsText word,
                      int quotes, int *in_quotes) {
  const bool opens_quote = quotes % 2 == 0 && ms_kind_at(lexer, gap->start) == MS_QUOTE;
  if (gap->quotes % 2 && (opens_quote || (!gap->separator && !fields->in_list))) {
    return MS_FAIL_AT(lexer, word.bytes, "this word runs into a quote (%s)",
                      *word.bytes == 'b' ? "decode Python's bytes to strings first"
                                         : "put a separator between them");
  }
  const char here = (char)(gap->separator ? gap->separator : ' '), before = fields->body.separator;
  /* Lists, and drawings that are split by spaces, may mix their separators. */
  if (here != before && !(before == ' ' && (fields->in_list || lexer->legend))) {
    return MS_FAIL_AT(lexer, gap->start,
                      "cells are split by %s here but by %s before (use one separator)",
                      name_separator(here), name_separator(before));
  }
  if (fields->in_list && !gap->separator) return true;
  const int is_inside = (quotes + gap->quotes_before) % 2;
  if (*in_quotes < 0) *in_quotes = is_inside;
  return is_inside == *in_quotes ||
         MS_FAIL_AT(lexer, gap->start, "cells are split both inside and outside quotes");
}

/* The empty fields in a gap after some quotes. side is 0 or 1 at an end of the row, and else -1. */
static int count_empty_fields(const MsFields *fields, const MsGap *gap, int quotes, int side) {
  if (fields->in_list) return ms_max((gap->quotes - quotes % 2) / 2, gap->separators - (side != 0));
  const int splits = ms_count_splits(gap, fields->body.separator);
  return side < 0 ? splits - 1 : splits - fields->ends[side];
}

static bool add_end(const MsLexer *lexer, MsFields *fields, const MsGap *gap, int quotes,
                    int side) {
  if (fields->in_list && side == 1 && (quotes + gap->quotes) % 2)
    return MS_FAIL_AT(lexer, gap->end, "a quote is not closed");
  /* A comma may end a list. Java prints a last cell that is a space as one more space after it. */
  const bool ends_in_space = fields->in_list && lexer->legend && side == 1 && gap->quotes == 0 &&
                             gap->end - gap->start >= 3 && memcmp(gap->end - 3, ",  ", 3) == 0;
  const int count = count_empty_fields(fields, gap, quotes, side) + ends_in_space;
  if (fields->keeps_ends) return add_empty_fields(lexer, fields, gap, count);
  /* Beside a row of adjacent cells, a separator cannot stand for a missing one. */
  return lexer->legend || !fields->is_split || count == 0 ||
         MS_FAIL_AT(lexer, gap->end,
                    "an empty cell, here or in the first row (their ends differ in separators)");
}

MS_PRIVATE bool ms_split_row(const MsLexer *whole, MsFields *fields, MsText row) {
  const MsLexer lexer = ms_within(whole, row);
  MsGap gap = ms_read_gap(&lexer, row.bytes, fields->in_list ? 0 : MS_NOT_IN_LIST);
  MsText word = ms_read_word(&lexer, gap.end), before = {row.bytes, 0};
  const char *start = word.bytes;
  int quotes = 0, in_quotes = -1;
  if (word.size == 0) {
    const int count = fields->in_list
                          ? ms_max(gap.quotes / 2, gap.separators + (gap.quotes < 2))
                          : count_empty_fields(fields, &gap, 0, 0) + 1 - fields->ends[1];
    return add_empty_fields(&lexer, fields, &gap, count) && ms_end_row(&lexer, fields, row.bytes);
  }
  if (!add_end(&lexer, fields, &gap, quotes, 0)) return false;
  for (;;) {
    quotes += gap.quotes;
    if (!(fields->is_split ? ms_add_field : add_symbols)(&lexer, fields, word)) return false;
    if (fields->is_split && before.size == 1 && word.size == 1 && gap.quotes % 2 == 0 &&
        count_empty_fields(fields, &gap, quotes, -1) <= 0)
      word.bytes = add_even_cells(&lexer, fields, before.bytes, word.bytes);
    before = word;
    gap = ms_read_gap(&lexer, ms_text_end(word), fields->in_list ? quotes : MS_NOT_IN_LIST);
    if ((word = ms_read_word(&lexer, gap.end)).size == 0) break;
    if (!check_gap(&lexer, fields, &gap, before, quotes, &in_quotes) ||
        !add_empty_fields(&lexer, fields, &gap, count_empty_fields(fields, &gap, quotes, -1)) ||
        (fields->words_are_rows && !ms_end_row(&lexer, fields, before.bytes)))
      return false;
  }
  return add_end(&lexer, fields, &gap, quotes, 1) &&
         ms_end_row(&lexer, fields, fields->words_are_rows ? before.bytes : start) &&
         lexer.call->error == MS_OK;
}
