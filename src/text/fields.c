/*
 * From a row to its symbols. The first row of a board says how all are split:
 *
 *       3  |  .  1  F  #  |
 *   label  frame   cells, here split by spaces
 */
#include "text/parser.h"

enum { SPACES = MS_SPACE | MS_TAB | MS_LINE_END, UNKNOWN_CODE = 0x7f };

MS_PRIVATE bool ms_take_label(MsText *rest, char first, int index) {
  if (!ms_is_digit(first)) {
    const char letters[] = {(char)(first + index / 26 - 1), (char)(first + index % 26), 0};
    return index < 26 * 27 && ms_take_prefix(rest, letters + (index < 26));
  }
  char label[12], *digits = label + sizeof label - 1;
  *digits = 0;
  for (int number = first - '0' + index; !*digits || number > 0; number /= 10)
    *--digits = (char)('0' + number % 10);
  /* A narrow ruler has only the last digits. */
  return ms_take_prefix(rest, digits) || ms_take_prefix(rest, label + sizeof label - 2);
}

MS_PRIVATE int ms_take_row_label(const MsAlphabet *alphabet, MsText *row, char first, int index) {
  ms_take_before(alphabet, row, ~(MS_WHITE | MS_QUOTE), NULL);
  if (ms_take_kind(alphabet, row, MS_BAR)) ms_take_before(alphabet, row, ~MS_WHITE, NULL);
  if (!ms_take_label(row, first, index)) return 0;
  ms_take_kind(alphabet, row, MS_QUOTE);
  MsText after = *row;
  ms_take_before(alphabet, &after, ~MS_SPACE, NULL);
  const int kind = after.size > 0 ? ms_take_character(alphabet, &after) : 0;
  if (!(kind & MS_SEPARATOR)) return ms_take_kind(alphabet, row, MS_SPACE) ? MS_SPACE : 0;
  *row = after;
  return kind;
}

/* Takes off a row's label and its frame. False if it lacks either. */
static bool take_frame(const MsAlphabet *alphabet, const MsShape *shape, MsText *row, int index) {
  const int joint =
      shape->first_label ? ms_take_row_label(alphabet, row, shape->first_label, index) : -1;
  if (!joint || !shape->is_framed) return joint;
  if (joint != MS_BAR) ms_take_before(alphabet, row, ~MS_WHITE, NULL);
  while (ms_drop_last(alphabet, row, MS_WHITE)) continue;
  return (joint == MS_BAR || ms_take_kind(alphabet, row, MS_BAR)) &&
         ms_drop_last(alphabet, row, MS_BAR);
}

/* Takes off the quotes, if one pair of them holds the whole row. */
static bool take_quotes(const MsAlphabet *alphabet, MsText *row) {
  MsText inside = ms_strip(alphabet, *row, MS_FILLER & ~MS_QUOTE);
  if (!ms_take_kind(alphabet, &inside, MS_QUOTE) || !ms_drop_last(alphabet, &inside, MS_QUOTE) ||
      ms_kinds_in(alphabet, inside) & MS_QUOTE)
    return false;
  *row = inside;
  return true;
}

MS_PRIVATE MsShape ms_shape_of(MsParser *parser, MsText row, char first_label) {
  MsAlphabet *alphabet = &parser->alphabet;
  /* Two spaces after the last bar are an empty cell. */
  const bool ends_in_spaces = row.size > 1 && memcmp(ms_text_end(row) - 2, "  ", 2) == 0;
  MsShape shape = {.is_framed = !ends_in_spaces, .first_label = first_label};
  MsText text = row;
  if (!take_frame(alphabet, &shape, &text, 0)) {
    shape.is_framed = false;
    text = row;
    take_frame(alphabet, &shape, &text, 0);
  }
  /* Separators at the ends of a row of adjacent cells split nothing. */
  const MsText inner = ms_strip(alphabet, text, MS_FILLER);
  MsText rest = inner;
  ms_take_kind(alphabet, &rest, ~0);
  const bool is_one_symbol = rest.size == 0 || ms_symbol_code(alphabet, inner, false);
  const int all = ms_kinds_in(alphabet, text),
            kinds = is_one_symbol ? all : ms_kinds_in(alphabet, inner);
  static const int separators[] = {MS_COMMA, MS_SEMICOLON, MS_BAR, MS_TAB};
  for (int i = 0; i < MS_LENGTH(separators) && !shape.separator; i++)
    shape.separator = kinds & separators[i];
  if (shape.separator) return shape;

  const bool is_quoted = take_quotes(alphabet, &text), has_empty = alphabet->cells[MS_EMPTY_CODE];
  shape.keeps_spaces =
      (is_quoted || !(all & MS_QUOTE)) &&
      (alphabet->type == MS_ANY_SYMBOLS ? shape.is_framed || is_quoted : has_empty);
  if (shape.keeps_spaces) return shape;
  shape.is_padded =
      !first_label && !shape.is_framed && !parser->is_list && row.size > 0 &&
      (*row.bytes == ' ' || ms_text_end(row)[-1] == ' ' || ms_find_text(row, ms_string("   ")));
  if (kinds & MS_SPACE && (!is_one_symbol || (all & MS_QUOTE && !is_quoted)))
    shape.separator = SPACES;
  return shape;
}

typedef struct Splitter {
  MsParser *parser;
  char *to;
  uint64_t *marks;
  bool is_trial, has_failed;
} Splitter;

static bool check_symbol(MsParser *parser, MsText symbol, int code) {
  const MsAlphabet *alphabet = &parser->alphabet;
  if (symbol.size > 1 && ms_kinds_in(alphabet, symbol) & (MS_SPACE | MS_SEPARATOR))
    return MS_REFUSE(parser, symbol.bytes, "%s is split unlike the first row's cells",
                     ms_quote(symbol).text);
  if (alphabet->type != MS_BOARD_LETTERS)
    return code ||
           MS_REFUSE(parser, symbol.bytes, "%s is one symbol too many", ms_quote(symbol).text);
  return alphabet->cells[code] || code == MS_EMPTY_CODE ||
         MS_REFUSE(parser, symbol.bytes,
                   "%s is not a cell (those are " MS_BOARD_CELLS
                   ", and ? in a view; for other symbols, use ms_import)",
                   ms_quote(symbol).text);
}

static int find_code(Splitter *splitter, MsText symbol) {
  MsParser *parser = splitter->parser;
  const int code = ms_symbol_code(&parser->alphabet, symbol, !splitter->is_trial);
  if (splitter->is_trial && code) return code;
  if (splitter->is_trial) {
    /* One character that is new may yet be a symbol, of which nothing is known. */
    ms_take_character(&parser->alphabet, &symbol);
    return symbol.size == 0 && parser->alphabet.type == MS_ANY_SYMBOLS ? MS_CELL_HIDDEN
                                                                       : UNKNOWN_CODE;
  }
  if (parser->seen[code] || splitter->has_failed) return code;
  splitter->has_failed = !check_symbol(parser, symbol, code);
  parser->seen[code] = (uint32_t)(symbol.bytes - parser->text.bytes) + 1;
  return code;
}

MS_INLINE void mark_cell(const Splitter *splitter, const char *at) {
  const int offset = (int)(at - splitter->parser->text.bytes);
  if (splitter->marks) splitter->marks[offset >> 6] |= ms_bit(offset);
}

static void put_symbol(Splitter *splitter, MsText symbol) {
  *splitter->to++ = (char)find_code(splitter, symbol);
  if (symbol.size > 0) mark_cell(splitter, symbol.bytes);
}

/* Nearly all the work: symbols of one byte that have been seen before, each followed by a gap. */
MS_INLINE void put_run(Splitter *splitter, MsText *rest, MsText gap) {
  Splitter own = *splitter; /* which no code that is written can alias */
  const char *at = rest->bytes, *end = ms_text_end(*rest);
  for (; (size_t)(end - at) > gap.size && (uint8_t)(*at - '!') < 0x7f - '!' &&
         own.parser->seen[(int)*at];
       at += gap.size + 1) {
    size_t same = 0;
    while (same < gap.size && at[1 + same] == gap.bytes[same]) same++;
    if (same < gap.size) break;
    *own.to++ = *at;
    mark_cell(&own, at);
  }
  splitter->to = own.to;
  *rest = ms_span(at, end);
}

/* Between spaces, only a pair of quotes makes an empty field. */
static void split_fields(Splitter *splitter, MsText rest, int separator) {
  const MsAlphabet *alphabet = &splitter->parser->alphabet;
  const char *start = NULL, *stop = NULL;
  for (int quotes = 0;;) {
    const char *at = rest.bytes;
    const bool is_end = rest.size == 0;
    const int kind = is_end ? separator : ms_take_character(alphabet, &rest);
    if (kind & separator) {
      if (start || separator != SPACES || quotes > 1) {
        put_symbol(splitter, start ? ms_span(start, stop) : ms_span(at, at));
        if (!start) stop = NULL;
        start = NULL;
        quotes = 0;
      }
      if (is_end) return;
    } else if (kind & (MS_WHITE | MS_QUOTE)) {
      quotes += kind == MS_QUOTE;
    } else if (!start && stop && (separator != SPACES || quotes == 0)) {
      rest = ms_span(at, ms_text_end(rest));
      put_run(splitter, &rest, ms_span(stop, at));
      stop = NULL;
    } else {
      if (!start) start = at;
      stop = rest.bytes;
    }
  }
}

/* A legend's symbol of several characters, such as -1, may stand among adjacent cells too. */
static void split_adjacent(Splitter *splitter, MsText rest, bool keeps_spaces) {
  const MsAlphabet *alphabet = &splitter->parser->alphabet;
  const bool has_words = alphabet->has_words && alphabet->type == MS_LEGEND;
  while (rest.size > 0 && !splitter->has_failed) {
    const MsText from = rest;
    const int kind = ms_take_character(alphabet, &rest);
    MsText symbol = ms_span(from.bytes, rest.bytes);
    for (int i = 0; has_words && i < alphabet->long_count; i++) {
      const MsText word = alphabet->long_symbols[i];
      if (word.size > symbol.size && word.size <= from.size &&
          memcmp(word.bytes, from.bytes, word.size) == 0)
        rest = ms_span(from.bytes + (symbol.size = word.size), ms_text_end(from));
    }
    if (!(kind & MS_FILLER)) {
      put_symbol(splitter, symbol);
    } else if (kind == MS_SPACE && keeps_spaces) {
      put_symbol(splitter, (MsText){from.bytes, 0});
    } else if (!(kind & (MS_UNSEEN | MS_LINE_END))) {
      splitter->has_failed = splitter->is_trial ||
                             !MS_REFUSE(splitter->parser, from.bytes,
                                        "%s stands among cells that are adjacent in the first row "
                                        "(spaces as cells need ms_import with a legend)",
                                        ms_quote(symbol).text);
    }
    if (!has_words) put_run(splitter, &rest, (MsText){"", 0});
  }
}

static int split_by_shape(Splitter *splitter, const MsShape *shape, MsText row, int index) {
  const MsAlphabet *alphabet = &splitter->parser->alphabet;
  const char *first = splitter->to, *start = row.bytes;
  if (!take_frame(alphabet, shape, &row, index)) {
    if (!splitter->is_trial)
      (void)MS_REFUSE(splitter->parser, start,
                      "this row lacks the label or the frame that the first has");
    return -1;
  }
  if (shape->separator) {
    split_fields(splitter,
                 shape->separator == SPACES ? ms_strip(alphabet, row, MS_SEPARATOR | MS_WHITE)
                                            : row,
                 shape->separator);
  } else if (shape->keeps_spaces) {
    take_quotes(alphabet, &row);
    split_adjacent(splitter, row, true);
  } else {
    /* Beside a single cell, a separator would split an empty one off. */
    const MsText inner = ms_strip(alphabet, row, MS_FILLER);
    split_adjacent(splitter, inner.size == 1 ? ms_strip(alphabet, row, MS_WHITE | MS_QUOTE) : inner,
                   false);
  }
  return splitter->has_failed ? -1 : (int)(splitter->to - first);
}

MS_PRIVATE int ms_split_row(MsParser *parser, const MsShape *shape, MsText row, int index) {
  return split_by_shape(&(Splitter){parser, parser->to, parser->marks, false, false}, shape, row,
                        index);
}

MS_PRIVATE int ms_try_row(MsParser *parser, const MsShape *shape, MsText row, int index, char *to) {
  const int width = split_by_shape(&(Splitter){parser, to, NULL, true, false}, shape, row, index);
  return width > 0 && memchr(to, UNKNOWN_CODE, (size_t)width) ? -1 : width;
}

/* If every run of symbols ends in one of every so many columns, the others are gaps. */
MS_PRIVATE bool ms_drop_gaps(MsParser *parser, MsGrid *grid) {
  int first = -1, step = 0, longest = 0;
  bool has_only_mines = true; /* so that spaces are all that could be safe */
  for (int row = 0; row < grid->height && step != 1; row++) {
    const char *codes = ms_grid_cell(grid, row, 0);
    for (int col = 0, run = 0; col < grid->width; col++) {
      run = codes[col] == MS_EMPTY_CODE ? 0 : run + 1;
      if (run == 0 || (col + 1 < grid->width && codes[col + 1] != MS_EMPTY_CODE)) continue;
      has_only_mines &=
          codes[col] == '*' || parser->alphabet.cells[(uint8_t)codes[col]] == MS_CELL_MINE;
      longest = ms_max(longest, run);
      if (first < 0) first = col;
      for (int apart = ms_max(col - first, first - col), rest; apart > 0;
           step = apart, apart = rest)
        rest = step % apart;
    }
  }
  const bool is_legend = parser->alphabet.type == MS_LEGEND;
  if (is_legend ? parser->alphabet.has_words && ms_has_byte(ms_grid_text(grid), MS_EMPTY_CODE)
                : longest > 1 && longest < step)
    return MS_FAIL(parser->call,
                   "spaces may be cells here, or split symbols of several characters (give a "
                   "legend without the empty symbol, or split the cells by commas)");
  if (step < 2 || longest > 1 || has_only_mines) return true;
  char *to = grid->cells;
  for (int row = 0; row < grid->height; row++, *to++ = '\n') {
    for (int col = first % step; col < grid->width; col += step)
      *to++ = *ms_grid_cell(grid, row, col);
  }
  grid->width = (grid->width - first % step + step - 1) / step;
  return true;
}
