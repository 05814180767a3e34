/*
 * The numbers or letters along a drawing's edges. Three or more that count up cannot be cells, as
 * the last would see more mines than the one before allows. Fewer are dropped only if their setting
 * shows it.
 */
#include "formats/drawing.h"

enum { SURE_COUNT = 3, FIRST_LETTER = 1000000, NO_LABEL = -2 };

typedef struct Word {
  int start, end;
} Word;

/* The first word from a column on, going right (1) or left (-1). It is empty if there is none. */
static Word find_word(const MsDrawnRow *row, int at, int step) {
  while (at >= 0 && at < row->size && ms_is_drawn_gap(row->symbols[at])) at += step;
  int last = at;
  while (last >= 0 && last < row->size && !ms_is_drawn_gap(row->symbols[last])) last += step;
  return step > 0 ? (Word){at, last} : (Word){last + 1, at + 1};
}

static Word outer_word(const MsDrawnRow *row, int step) {
  return find_word(row, step > 0 ? 0 : row->size - 1, step);
}

static Word word_after(const MsDrawnRow *row, Word word, int step) {
  return find_word(row, step > 0 ? word.end : word.start - 1, step);
}

/* A word as a number, or a letter as one from FIRST_LETTER on. */
static int label_of(const MsDrawnRow *row, Word word) {
  MsText text = {row->symbols + word.start, (size_t)(word.end - word.start)};
  if (text.size == 1 && ms_digit_value(*text.bytes, 36) >= 10)
    return FIRST_LETTER + ms_digit_value(*text.bytes, 36) - 10;
  const int number = ms_take_number(&text);
  return number >= 0 && number < FIRST_LETTER && text.size == 0 ? number : NO_LABEL;
}

static bool starts_count(int label) {
  return label == 0 || label == 1 || label == FIRST_LETTER;
}

/* Wide grids often show only the last digit. */
static bool counts_on(int label, int first, int index) {
  return label == first + index || (first < FIRST_LETTER && label == (first + index) % 10);
}

/* A ruler over adjacent cells is one word, such as 01234. */
static int count_packed_ruler(const MsDrawnRow *row, Word word) {
  const int first = label_of(row, (Word){word.start, word.start + 1});
  for (int at = word.start; at < word.end; at++) {
    if (!starts_count(first) ||
        !counts_on(label_of(row, (Word){at, at + 1}), first, at - word.start))
      return 0;
  }
  return word.end - word.start;
}

/* How many columns a line counts, perhaps after a mark in the corner, or 0 if it is no ruler. */
static int count_ruler(const MsDrawnRow *row) {
  Word word = outer_word(row, 1);
  const Word second = word_after(row, word, 1);
  if (word.end - word.start > 1 && second.start == second.end) return count_packed_ruler(row, word);
  const bool has_corner = word.end - word.start == 1 && !ms_is_digit(row->symbols[word.start]) &&
                          !starts_count(label_of(row, word));
  if (has_corner) word = second;
  const int first = label_of(row, word);
  int count = 0;
  for (; word.start < word.end; word = word_after(row, word, 1)) {
    if (!starts_count(first) || !counts_on(label_of(row, word), first, count++)) return 0;
  }
  return has_corner && count < SURE_COUNT ? 0 : count;
}

/* 012 is left out, as it is too like a row. */
MS_PRIVATE bool ms_is_ruler(const MsDrawnRow *row) {
  const Word word = outer_word(row, 1);
  return count_ruler(row) >=
         SURE_COUNT + (word.end - word.start > 1 && row->symbols[word.start] == '0');
}

/* Whether the rows start (1) or end (-1) with words that count up or down, and have more than
 * those. */
static bool has_labels(const MsDrawnRow *rows, int height, int step) {
  const int top = label_of(rows, outer_word(rows, step)),
            bottom = label_of(rows + height - 1, outer_word(rows + height - 1, step));
  bool counts_down_the_page = starts_count(top), counts_up_the_page = starts_count(bottom);
  for (int i = 0; i < height && (counts_down_the_page || counts_up_the_page); i++) {
    const Word word = outer_word(rows + i, step);
    const int label = label_of(rows + i, word);
    if (word.end - word.start == rows[i].size) return false;
    counts_down_the_page &= counts_on(label, top, i);
    counts_up_the_page &= counts_on(label, bottom, height - 1 - i);
  }
  return (counts_down_the_page || counts_up_the_page) && ms_count_marks(rows) > 1;
}

static bool has_bar_between(const MsDrawnRow *row, Word a, Word b) {
  const int start = ms_min(a.end, b.end), end = ms_max(a.start, b.start);
  return memchr(row->symbols + start, MS_SYMBOL_BAR, (size_t)(end - start)) != NULL;
}

/* Whether a row's outer word is a letter, or is set off from the others as they are not from each
 * other. */
static bool is_set_apart(const MsDrawnRow *row, int height, int step) {
  const Word label = outer_word(row, step), first = word_after(row, label, step),
             second = word_after(row, first, step);
  if (label_of(row, label) >= FIRST_LETTER) return true;
  const bool has_bar = has_bar_between(row, label, first);
  if (first.end - first.start > 1) return has_bar || height > 1;
  return has_bar && second.start < second.end && !has_bar_between(row, first, second);
}

static void drop_labels(MsDrawing *drawing, int step, int columns) {
  const MsDrawnRow *rows = drawing->rows;
  if (!has_labels(rows, drawing->height, step)) return;
  const bool is_beyond_ruler = columns > 0 && ms_count_marks(rows) > columns;
  if (drawing->height < SURE_COUNT && !is_beyond_ruler &&
      !is_set_apart(rows, drawing->height, step))
    return;
  for (int i = 0; i < drawing->height; i++) {
    const Word word = outer_word(rows + i, step);
    memset(rows[i].symbols + word.start, ' ', (size_t)(word.end - word.start));
  }
}

/* The columns that a line counts, if it is surely a ruler above or below the other rows. */
static int count_sure_ruler(const MsDrawnRow *line, const MsDrawnRow *rows, int height) {
  const int count = height > 0 ? count_ruler(line) : 0;
  if (count == 0 || ms_is_ruler(line)) return count;
  return ms_count_marks(rows) > count && has_labels(rows, height, 1) ? count : 0;
}

MS_PRIVATE void ms_drop_rulers(MsDrawing *drawing) {
  const int above = count_sure_ruler(drawing->rows, drawing->rows + 1, drawing->height - 1);
  drawing->rows += above > 0;
  drawing->height -= above > 0;
  const int below =
      count_sure_ruler(drawing->rows + drawing->height - 1, drawing->rows, drawing->height - 1);
  drawing->height -= below > 0;
  drawing->columns = ms_max(above, below);
  drop_labels(drawing, 1, drawing->columns);
  drop_labels(drawing, -1, drawing->columns);
}
