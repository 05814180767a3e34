/* A layout as a string of digits, as links carry it. */
#include "formats/links.h"

static int count_digits_for(int cells, int bits) {
  return (cells + bits - 1) / bits;
}

MS_PRIVATE bool ms_write_digits(MsCall *call, const MsBoard *board, const char *before, int bits) {
  const int count = count_digits_for(board->height * board->width, bits);
  const size_t prefix = strlen(before);
  char *to = ms_allocate_result(call, prefix + (size_t)count);
  if (!to) return false;
  for (; *before; before++) *to++ = *before;
  for (int i = 0, row = 0, col = 0; i < count; i++) {
    int value = 0;
    for (int bit = 0; bit < bits; bit++) {
      value = 2 * value + (row < board->height && ms_test(board->mine, ms_place(board, row, col)));
      if (++col == board->width) col = 0, row++;
    }
    to[i] = "0123456789abcdefghijklmnopqrstuv"[value];
    if (!ms_work(call, MS_COST_WORD)) return false;
  }
  return true;
}

MS_PRIVATE uint8_t *ms_read_digits(MsCall *call, const MsData *data, MsText digits, int height,
                                   int width, int bits) {
  if (!ms_check_size(call, height, width)) return NULL;
  const int count = count_digits_for(height * width, bits);
  for (const char *at = digits.bytes; at < ms_text_end(digits); at++) {
    if (ms_digit_value(*at, 1 << bits) >= 0) continue;
    (void)MS_FAIL_IN(call, data, at, "%s is no digit of a layout (those are 0-9 and a-%c)",
                     ms_quote(ms_first_character(ms_span(at, ms_text_end(data->inside)))).text,
                     'a' + (1 << bits) - 11);
    return NULL;
  }
  if (digits.size != (size_t)count) {
    (void)MS_FAIL_IN(call, data, digits.bytes, "the layout has %d digits, but %d by %d needs %d",
                     (int)digits.size, height, width, count);
    return NULL;
  }
  uint8_t *values =
      ms_allocate_zeroed(call, count + 1, 1); /* a spare one makes whole bytes of hex */
  for (int i = 0; values && i < count; i++)
    values[i] = (uint8_t)ms_digit_value(digits.bytes[i], 1 << bits);
  return ms_work(call, (int64_t)count * MS_COST_BYTE) ? values : NULL;
}

MS_PRIVATE MsGrid *ms_add_layout(MsCall *call, MsGrids *grids, const uint8_t *values, int height,
                                 int width, int bits) {
  MsGrid *grid = ms_add_grid(call, grids, height, width, NULL);
  const int cells = height * width;
  for (int i = 0; grid && i < count_digits_for(cells, bits); i++) {
    for (unsigned left = values[i]; left; left &= left - 1) {
      const int cell = i * bits + bits - 1 - ms_lowest_bit(left);
      if (cell >= cells) {
        ms_report(call, MS_INVALID, "layout %d has a mine past its last cell (it is %d by %d)",
                  grids->count, height, width);
        return NULL;
      }
      *ms_grid_cell(grid, cell / width, cell % width) = MS_CELL_MINE;
    }
    if (!ms_work(call, MS_COST_WORD)) return NULL;
  }
  return grid;
}
