/*
 * The numbers or letters along an edge, and lines that give the size.
 *
 * Three or more numbers that count up to a corner cannot be cells, as the last would see more mines
 * than the one before it allows. Drawings pass over such a ruler, and boards refuse it.
 */
#include "text/pieces.h"
#include "text/reader.h"

enum { SURE_COUNT = 3, FIRST_LETTER = 1000000, NO_LABEL = -2, LONGEST_SIZE_LINE = 32 };

/* A word as a number, or a letter as one from FIRST_LETTER on. */
static int label_of(const MsLexer *lexer, MsText word) {
  if (word.size == 1 && ms_digit_value(*word.bytes, 36) >= 10)
    return FIRST_LETTER + ms_digit_value(*word.bytes, 36) - 10;
  const int number = ms_take_number(&word);
  return number >= 0 && number < FIRST_LETTER && ms_count_columns(lexer, word) == 0 ? number
                                                                                    : NO_LABEL;
}

static bool starts_count(int label) {
  return label == 0 || label == 1 || label == FIRST_LETTER;
}

/* Wide grids often show only the last digit. */
static bool comes_next(int label, int before) {
  return before != NO_LABEL && (label == before + 1 || (before == 9 && label == 0));
}

static bool add_label(MsLabels *labels, int label) {
  if (labels->count++ == 0) *labels = (MsLabels){1, label, label, true, true};
  if (labels->count > 1) labels->go_up &= comes_next(label, labels->last);
  if (labels->count > 1) labels->go_down &= comes_next(labels->last, label);
  labels->last = label;
  return label != NO_LABEL && (labels->go_up || labels->go_down);
}

MS_PRIVATE bool ms_add_label(const MsLexer *lexer, MsLabels *labels, MsText word) {
  return add_label(labels, label_of(lexer, word));
}

MS_PRIVATE bool ms_are_labels(const MsLabels *labels) {
  return (labels->go_up && starts_count(labels->first)) ||
         (labels->go_down && starts_count(labels->last));
}

/* A ruler over adjacent cells is one word, such as 01234. Others may have a mark in the corner. */
MS_PRIVATE int ms_count_ruler(const MsLexer *whole, MsText line, bool *is_sure) {
  const MsLexer lexer = ms_within(whole, line);
  const char *at = ms_skip(&lexer, line.bytes, MS_FILLER);
  const MsText first = ms_read_word(&lexer, at);
  const bool is_packed = ms_skip(&lexer, ms_text_end(first), MS_FILLER) == lexer.end;
  const bool has_corner = !is_packed && !ms_is_digit(*at) &&
                          !starts_count(label_of(&lexer, first)) &&
                          ms_count_columns(&lexer, first) == 1;
  MsLabels labels = {0};
  for (at = has_corner ? ms_text_end(first) : at;
       ms_kind_at(&lexer, at = ms_skip(&lexer, at, MS_FILLER)) != MS_END;) {
    const MsText word =
        is_packed ? ms_span(at, ms_token(&lexer, at).next) : ms_read_word(&lexer, at);
    if (!ms_add_label(&lexer, &labels, word) || !labels.go_up || !starts_count(labels.first))
      return 0;
    at = ms_text_end(word);
  }
  *is_sure =
      labels.count >= SURE_COUNT + (is_packed && labels.first == 0); /* 012 is too like a row */
  return has_corner && !*is_sure ? 0 : labels.count;
}

MS_PRIVATE int ms_read_size_line(const MsLexer *whole, MsText line, int *numbers) {
  const MsLexer lexer = ms_within(whole, line);
  for (int count = 0;; count++) {
    line = ms_span(ms_skip(&lexer, line.bytes, MS_FILLER), lexer.end);
    if (line.size == 0) return count;
    const bool has_leading_zero =
        line.size > 1 && line.bytes[0] == '0' && ms_is_digit(line.bytes[1]);
    if (count == 3 || has_leading_zero || (numbers[count] = ms_take_number(&line)) < 0) return 0;
  }
}

/* Whether the first or last row gives the size of the others, as 3x3 or 3 3 1 may, and is false. */
static bool gives_size(const char *row, const char *beside, const MsBody *body) {
  if (!ms_is_digit(*row) || body->width > LONGEST_SIZE_LINE || !ms_is_digit(row[body->width - 1]))
    return false;
  int numbers[2], count = 0;
  for (int col = 0; col < body->width;) {
    MsText digits = {row + col, (size_t)(body->separator ? 1 : body->width - col)};
    const int number = ms_take_number(&digits);
    /* The x between two numbers has been read as an exploded mine. */
    if (number < 0 && row[col] != MS_CELL_EXPLODED) return false;
    if (number >= 0 && count < 2) numbers[count++] = number;
    col = ms_max(col + 1, (int)(digits.bytes - row));
  }
  const int height = body->height - 1, width = body->width;
  return count == 2 &&
         ((numbers[0] == height && numbers[1] == width) ||
          (numbers[0] == width && numbers[1] == height)) &&
         !ms_could_be_true(row, beside, body);
}

/* Whether an edge of cells counts from 1, perhaps after an x, in either direction. */
static bool is_numbering(const char *cell, ptrdiff_t step, int size) {
  const int first = *cell == MS_CELL_EXPLODED,
            end = size - (!first && cell[(size - 1) * step] == MS_CELL_EXPLODED);
  MsLabels labels = {0};
  for (int i = first; i < end; i++) {
    if (!add_label(&labels, ms_is_digit(cell[i * step]) ? cell[i * step] - '0' : NO_LABEL))
      return false;
  }
  return labels.count >= SURE_COUNT && ms_are_labels(&labels) &&
         !(labels.go_up ? end < size : first);
}

MS_PRIVATE const char *ms_find_header(const MsBody *body) {
  if (body->height == 1) return NULL;
  const int stride = body->width + 1;
  const char *first = body->cells, *last = first + (body->height - 1) * stride;
  if (gives_size(first, first + stride, body) || gives_size(last, last - stride, body))
    return "gives the height and width";
  if (!body->separator) return NULL;
  if (is_numbering(first, 1, body->width) || is_numbering(last, 1, body->width))
    return "numbers the columns";
  const bool numbers_rows = is_numbering(first, stride, body->height) ||
                            is_numbering(first + body->width - 1, stride, body->height);
  return numbers_rows && body->width > 1 ? "numbers the rows" : NULL;
}
