/*
 * The fast path, for evenly spaced cells of one letter case. It guesses the spacing and then
 * verifies every byte. Whatever does not match, it leaves to the grammar.
 */
#include "text/pieces.h"
#include "text/sheet.h"

/*
 * Nine clicks in ten open one cell, and making planes would be most of their work. So a board for
 * ms_update() gets none, unless it is too long for the processor's first cache. Then reading it a
 * second time, for a flood, would cost more than making them while it is copied.
 */
enum { LONGEST_WITHOUT_PLANES = 16384 };

MS_INLINE bool has_row_gaps(MsCall *call, const MsSheet *sheet, MsText row_gap) {
  const size_t row_step = sheet->spacing.row_step;
  const char *gap = sheet->source.bytes + sheet->spacing.origin + (row_step - row_gap.size);
  int difference = 0;
  for (size_t i = 0; i < row_gap.size; i++) {
    const char expected = row_gap.bytes[i];
    size_t at = i, rows = (size_t)sheet->board.height - 1;
    for (; rows >= 4; rows -= 4, at += 4 * row_step) {
      difference |= (gap[at] ^ expected) | (gap[at + row_step] ^ expected) |
                    (gap[at + 2 * row_step] ^ expected) | (gap[at + 3 * row_step] ^ expected);
    }
    for (; rows > 0; rows--, at += row_step) difference |= gap[at] ^ expected;
  }
  return ms_work(call, sheet->board.height) && difference == 0;
}

/* Swaps the case of letters, so that a capital among small letters is no cell. */
static void swap_case(uint8_t *text, int size) {
  memset(text + size, 0, 16);
  for (const uint8_t *end = text + size; text < end; text += 16) {
    for (int i = 0; i < 16; i++) text[i] ^= text[i] >> 1 & MS_LOWER_CASE_BIT;
  }
}

/* The clean spelling, or NULL if some gap between cells is wrong. */
static const char *gather_rows(MsCall *call, const MsSheet *sheet) {
  const MsSpacing *spacing = &sheet->spacing;
  const int height = sheet->board.height, width = sheet->board.width, step = spacing->step;
  char *cells = ms_allocate(call, height * (width + 1) + 16, 1), *to = cells;
  if (!cells) return NULL;
  for (int row = 0; row < height; row++, to += width + 1) {
    const char *from = sheet->source.bytes + spacing->origin + (size_t)row * spacing->row_step;
    if (!sheet->board.kernels->gather(to, from, width - 1, step, spacing->gap)) return NULL;
    to[width - 1] = from[(ptrdiff_t)(width - 1) * step];
    to[width] = '\n';
    if (!ms_work(call, MS_COST_WORD + width)) return NULL;
  }
  if (spacing->case_bit) swap_case((uint8_t *)cells, height * (width + 1));
  return cells;
}

/*
 * Margins can be made of cells, in any spelling but the clean one. A size line is short, and a
 * ruler ends in a corner with 3 or more. Those are for the grammar to tell from rows.
 */
MS_INLINE bool may_have_margins(const MsSheet *sheet, bool has_line_feeds) {
  const MsBoard *board = &sheet->board;
  const char *top = sheet->source.bytes + sheet->spacing.origin;
  const bool is_bare = sheet->source.size == (size_t)ms_end_place(board);
  if (is_bare && has_line_feeds && !sheet->spacing.case_bit) return false;
  const char *bottom = top + (size_t)(board->height - 1) * sheet->spacing.row_step;
  const ptrdiff_t last = (ptrdiff_t)(board->width - 1) * sheet->spacing.step;
  const char corners[] = {*top, top[last], *bottom, bottom[last]};
  bool counts = board->width <= MS_LONGEST_SIZE_LINE && ms_is_digit(*top);
  for (int i = 0; i < 4; i++) counts |= corners[i] >= '3' && corners[i] <= '8';
  return counts;
}

/* Copies the source to the call's result, and says whether its rows hold only upper-case cells. */
static bool copy_and_check(MsCall *call, MsSheet *sheet) {
  const MsText source = sheet->source;
  const size_t start = sheet->spacing.origin, end = start + (size_t)ms_end_place(&sheet->board);
  char *copy = ms_allocate_result(call, source.size);
  if (!copy) return false;
  if (end - start < source.size) {
    memcpy(copy, source.bytes, start);
    memcpy(copy + end, source.bytes + end, source.size - end);
  }
  MsBoard *board = &sheet->board;
  const int size = ms_end_place(board);
  if (size <= LONGEST_WITHOUT_PLANES)
    return board->kernels->copy(copy + start, source.bytes + start, size) == board->height - 1;
  return ms_allocate_planes(call, board) &&
         ms_classify(call, board, source.bytes + start, copy + start) == 0;
}

MS_PRIVATE bool ms_read_fast(MsCall *call, MsReading reading, MsSheet *sheet) {
  MsText row_gap;
  MsBoard *board = &sheet->board;
  if (!ms_guess_spacing(sheet, &row_gap) || !has_row_gaps(call, sheet, row_gap)) return false;
  if ((int64_t)board->height * board->width > MS_MAX_CELLS) return MS_FAIL(call, MS_TOO_MANY_CELLS);
  const bool has_line_feeds = row_gap.size == 0 || *row_gap.bytes == '\n';
  if (may_have_margins(sheet, has_line_feeds)) return false;
  sheet->cells = NULL;
  sheet->is_view = false;
  const bool is_in_place = ms_is_packed(sheet) && !sheet->spacing.case_bit;
  if (reading == MS_READ_COPY && is_in_place) return copy_and_check(call, sheet);
  if (!ms_allocate_planes(call, board)) return false;
  const MsMark planes_only = call->mark;
  const bool wants_cells = reading >= MS_READ_CELLS;
  const char *cells = sheet->source.bytes + sheet->spacing.origin;
  if (!is_in_place || (wants_cells && !has_line_feeds)) cells = gather_rows(call, sheet);
  if (!cells || ms_classify(call, board, cells, NULL) != 0) return false;
  if (wants_cells) sheet->cells = cells;
  if (!wants_cells) ms_rewind(call, planes_only);
  return true;
}
