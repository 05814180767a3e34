/* One row of cells, whether it stands on a line or in a string, and how rows must agree. */
#include "text/grammar.h"

/* The filler between two words. */
typedef struct Gap {
  const char *end;
  size_t separators, tabs, quotes;
  char separator;       /* the strongest kind in it: a comma, semicolon or bar, a tab, a space */
  bool is_split;        /* it is more than quotes */
  size_t quotes_before; /* of those quotes, how many come before the separator */
} Gap;

static Gap read_gap(MsLexer *lexer, const char *at, const char *stop) {
  Gap gap = {.separator = ' '};
  MsKind strongest = MS_OTHER;
  for (MsToken token; at < stop && (token = ms_token(lexer, at)).kind & MS_FILLER;) {
    gap.separators += token.kind == MS_SEPARATOR;
    gap.tabs += token.kind == MS_TAB;
    gap.quotes += token.kind == MS_QUOTE;
    if (token.kind != MS_QUOTE && token.kind > strongest) {
      strongest = token.kind;
      gap.is_split = true;
      gap.quotes_before = gap.quotes;
      if (token.kind != MS_SPACE) gap.separator = *at;
    }
    at = token.next;
  }
  gap.end = at;
  return gap;
}

/* How many fields a gap ends. Tabs and pairs of quotes count only where nothing stronger splits. */
static size_t count_splits(const Gap *gap, char separator) {
  return gap->separators + (separator == '\t' ? gap->tabs : 0) +
         (separator == ' ' ? gap->quotes / 2 : 0);
}

static bool add_word(MsLexer *lexer, MsRow *row, const char *word, const char *end) {
  if (end - word > MS_MAX_CELLS - row->cells) return MS_FAIL(lexer->call, MS_TOO_MANY_CELLS);
  int size = (int)(end - word);
  if (row->words++ == 0) row->word_size = size;
  if (size > 1 && !row->long_word) row->long_word = word;
  if (size != row->word_size && !row->odd_word) row->odd_word = word;
  row->cells += size;
  return true;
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

static bool fail_separators(MsLexer *lexer, const char *at, char here, char before) {
  return MS_FAIL_AT(lexer, at, "cells are split by %s here but by %s before (use one separator)",
                    name_separator(here), name_separator(before));
}

MS_PRIVATE bool ms_read_row(MsLexer *lexer, const char *at, const char *stop, MsRow *row) {
  const Gap lead = read_gap(lexer, at, stop);
  Gap gap = lead;
  size_t quotes = 0; /* before the gap */
  bool split_in_quotes = false;
  const char *word = at;
  *row = (MsRow){.start = lead.end};
  while (gap.end < stop) {
    MsKind kind = ms_token(lexer, gap.end).kind;
    if (kind & (MS_LINE_END | MS_ROW_END | MS_END)) break;
    if (kind != MS_CELLS) return ms_fail_foreign(lexer, gap.end);

    bool in_quotes = (quotes + gap.quotes_before) % 2;
    if (row->words == 1) {
      row->separator = gap.separator;
      split_in_quotes = in_quotes;
    }
    if (row->words > 0) {
      const bool opens_quote = quotes % 2 == 0 && ms_token(lexer, at).kind == MS_QUOTE;
      if (gap.quotes % 2 && (opens_quote || !gap.is_split)) return ms_fail_prefix(lexer, word);
      if (count_splits(&gap, gap.separator) > 1) return MS_FAIL_AT(lexer, at, MS_EMPTY_CELL(lexer));
      if (gap.separator != row->separator) {
        return fail_separators(lexer, at, gap.separator, row->separator);
      }
      if (in_quotes != split_in_quotes) {
        return MS_FAIL_AT(lexer, at, "cells are split both inside and outside quotes");
      }
    }
    quotes += gap.quotes;
    const char *previous = word;
    word = gap.end;
    at = ms_skip(lexer, word, MS_CELLS);
    if (!add_word(lexer, row, word, at)) return false;
    if (row->words > 1 && !row->long_word && gap.quotes % 2 == 0) {
      const int more = ms_skip_even_cells(lexer, previous, &word, stop);
      row->words += more;
      row->cells += more;
      at = word + 1;
    }
    gap = read_gap(lexer, at, stop);
  }
  row->end = gap.end;
  /* Beside a row of adjacent cells, a separator cannot stand for a missing one. */
  if (row->words == row->cells) {
    row->leading = count_splits(&lead, row->separator);
    row->trailing = count_splits(&gap, row->separator);
  }
  return true;
}

MS_PRIVATE bool ms_fail_long_word(MsLexer *lexer, const char *word, const char *end) {
  MsText text = {word, (size_t)(end - word)};
  return MS_FAIL_AT(lexer, word, "%s stands where one cell belongs (a cell is one character)",
                    ms_quote(text).text);
}

MS_PRIVATE bool ms_fail_prefix(MsLexer *lexer, const char *word) {
  return MS_FAIL_AT(lexer, word, "this word runs into a quote (%s)",
                    *word == 'b' ? "decode Python's bytes to strings first"
                                 : "put a separator between them");
}

MS_PRIVATE bool ms_add_row(MsLexer *lexer, MsShape *shape, const MsRow *row) {
  if (row->words > 1 && row->long_word) {
    return ms_fail_long_word(lexer, row->long_word, ms_skip(lexer, row->long_word, MS_CELLS));
  }
  if (shape->height == 0) shape->first = *row;
  const MsRow *first = &shape->first;
  if (row->cells == first->cells && row->separator != first->separator) {
    return fail_separators(lexer, row->start, row->separator, first->separator);
  }
  if (row->leading != first->leading || row->trailing != first->trailing) {
    return MS_FAIL_AT(lexer, row->leading != first->leading ? row->start : row->end,
                      "an empty cell, here or in the first row (their ends differ in separators)");
  }
  if (row->cells != first->cells) {
    return MS_FAIL_AT(lexer, row->start, MS_RAGGED(row->cells, first->cells));
  }
  if ((int64_t)++shape->height * first->cells > MS_MAX_CELLS) {
    return MS_FAIL(lexer->call, MS_TOO_MANY_CELLS);
  }
  return true;
}

MS_PRIVATE bool ms_check_comments(MsLexer *lexer, const char *at, const char *stop, size_t width) {
  while (at < stop && (at = memchr(at, '#', (size_t)(stop - at)))) {
    MsLine line = ms_measure_line(lexer, at);
    if (lexer->call->error != MS_OK) return false;
    if (line.width == width && line.foreign == line.hashes) {
      return MS_FAIL_AT(lexer, at,
                        "this # line could be a row or a comment ('#' is not a cell; "
                        "reword or remove a comment)");
    }
    at = line.end;
  }
  return true;
}
