/* Rows and columns at a board's edge that are rather its size or its numbering. */
#include "text/heading.h"

enum { LONGEST_SIZE_LINE = 32, SHORTEST_NUMBERING = 3 };

MS_PRIVATE bool ms_could_be_true(const char *row, const char *below, const MsBody *body) {
  for (int col = 0; col < body->width; col++) {
    int number = ms_cell_number(row[col]), fewest = 0, most = 0;
    for (int i = 0; i < 6 && number >= 0; i++) {
      const char *cells = i < 3 ? row : below;
      int beside = col + i % 3 - 1;
      if (!cells || beside < 0 || beside >= body->width) continue;
      char cell = cells[beside];
      bool in_doubt = cell == MS_CELL_HIDDEN || (cell == MS_CELL_FLAG && body->is_view);
      bool is_mine = ms_is_mine_cell(cell);
      fewest += is_mine && !in_doubt;
      most += is_mine || in_doubt;
    }
    if (number >= 0 && (number < fewest || number > most)) return false;
  }
  return true;
}

/* Whether the first or last row gives the size of the others, as 3x3 or 3 3 1 may, and is false. */
static bool is_size_line(const char *row, const char *beside, const MsBody *body) {
  if (!ms_is_digit(*row) || body->width > LONGEST_SIZE_LINE) return false;
  int64_t numbers[LONGEST_SIZE_LINE + 1] = {0};
  int count = 0;
  for (int col = 0; col < body->width; col++) {
    if (ms_is_digit(row[col])) {
      if (col == 0 || body->separator || !ms_is_digit(row[col - 1])) count++;
      if (numbers[count - 1] <= INT32_MAX)
        numbers[count - 1] = 10 * numbers[count - 1] + (row[col] - '0');
    } else if (row[col] != MS_CELL_EXPLODED || col == body->width - 1) {
      return false; /* the x between two numbers has been read as an exploded mine */
    }
  }
  const int height = body->height - 1, width = body->width;
  bool gives_size = (numbers[0] == height && numbers[1] == width) ||
                    (numbers[0] == width && numbers[1] == height);
  return count >= 2 && gives_size && !ms_could_be_true(row, beside, body);
}

/*
 * Whether an edge counts from 1 to its far corner, perhaps after an x. That corner then shows 3 or
 * more beside an open cell, which is never true.
 */
static bool counts_from(const char *cell, ptrdiff_t step, int size) {
  const int first = *cell == MS_CELL_EXPLODED;
  for (int i = first; i < size; i++) {
    if (ms_cell_number(cell[i * step]) != i - first + 1) return false;
  }
  return size - first >= SHORTEST_NUMBERING;
}

static bool is_numbering(const char *first, ptrdiff_t step, int size) {
  return counts_from(first, step, size) || counts_from(first + (size - 1) * step, -step, size);
}

MS_PRIVATE const char *ms_find_header(const MsBody *body) {
  if (body->height == 1) return NULL;
  const int stride = body->width + 1;
  const char *first = body->cells, *last = first + (body->height - 1) * stride;
  if (is_size_line(first, first + stride, body) || is_size_line(last, last - stride, body))
    return "gives the height and width";
  if (!body->separator) return NULL;
  if (is_numbering(first, 1, body->width) || is_numbering(last, 1, body->width))
    return "numbers the columns";
  const bool numbers_rows = is_numbering(first, stride, body->height) ||
                            is_numbering(first + body->width - 1, stride, body->height);
  return numbers_rows && body->width > 1 ? "numbers the rows" : NULL;
}
