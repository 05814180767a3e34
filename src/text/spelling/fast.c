/*
 * The fast path, for evenly spaced cells of one letter case. It guesses the spacing and then
 * verifies every byte. Whatever does not match, it leaves to the general reader.
 */
#include "text/reader.h"
#include "text/spelling/spacing.h"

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
static void swap_case(char *text, int size) {
  memset(text + size, 0, 16);
  for (const char *end = text + size; text < end; text += 16) {
    for (int i = 0; i < 16; i++)
      text[i] = (char)(text[i] ^ ((uint8_t)text[i] >> 1 & MS_LOWER_CASE_BIT));
  }
}

/* The clean spelling, or NULL if some gap between cells is wrong. */
static const char *gather_rows(MsCall *call, const MsSheet *sheet) {
  const MsSpacing *spacing = &sheet->spacing;
  const int height = sheet->board.height, width = sheet->board.width;
  char *cells = ms_allocate(call, height * (width + 1) + 16, 1), *to = cells;
  if (!cells) return NULL;
  for (int row = 0; row < height; row++, to += width + 1) {
    const char *from = sheet->source.bytes + spacing->origin + (size_t)row * spacing->row_step;
    if (!sheet->board.kernels->gather(to, from, width - 1, spacing->step, spacing->gap))
      return NULL;
    to[width - 1] = from[(ptrdiff_t)(width - 1) * spacing->step];
    to[width] = '\n';
    if (!ms_work(call, MS_COST_WORD + width)) return NULL;
  }
  if (spacing->is_lower_case) swap_case(cells, height * (width + 1));
  return cells;
}

MS_PRIVATE int ms_classify(MsCall *call, const MsSheet *sheet, const char *cells, char *copy) {
  const MsBoard *board = &sheet->board;
  const int size = ms_end_place(board), last = (size - 1) / 64, spare = -size & 63;
  const int last_block = board->words - MS_BLOCK;
  const MsPlanes planes = ms_planes_from(board, 0);
  memset(planes.mine + last_block, 0, MS_BLOCK * sizeof *planes.mine);
  memset(planes.open + last_block, 0xff, MS_BLOCK * sizeof *planes.open);
  memset(planes.flag + last_block, 0xff, MS_BLOCK * sizeof *planes.flag);
  char padded[64];
  if (size < 64) {
    memset(padded, 0, sizeof padded);
    memcpy(padded + spare, cells, (size_t)size);
  }
  int guards =
      board->kernels->classify(size < 64 ? padded : cells, ms_max(size, 64), &planes, copy);
  /* The last word starts with some bytes that are not its own. */
  guards -= ms_popcount(ms_guards(board, last) & (ms_bit(spare) - 1));
  planes.mine[last] >>= spare;
  planes.open[last] = ~(~planes.open[last] >> spare);
  planes.flag[last] = ~(~planes.flag[last] >> spare);
  return ms_work(call, (int64_t)last * MS_COST_WORD) ? guards - (board->height - 1) : -1;
}

/* The clean spelling has none. Cells that are read in place lie in rows as that does. */
MS_INLINE bool may_have_header(const MsSheet *sheet, const char *cells) {
  if (cells == sheet->source.bytes && sheet->source.size == (size_t)ms_end_place(&sheet->board) &&
      cells[sheet->board.height > 1 ? sheet->board.width : 0] != '/')
    return false;
  const MsSpacing *spacing = &sheet->spacing;
  return ms_find_header(&(MsBody){.cells = (char *)cells,
                                  .height = sheet->board.height,
                                  .width = sheet->board.width,
                                  .separator = (char)(spacing->step > 1 ? *spacing->gap : 0)});
}

MS_PRIVATE const char *ms_read_even_cells(MsCall *call, const MsSheet *sheet, MsText row_gap,
                                          MsReading reading) {
  if (!has_row_gaps(call, sheet, row_gap)) return NULL;
  const char *cells = sheet->source.bytes + sheet->spacing.origin;
  const bool ends_rows_well =
      !ms_wants_cells(reading) || row_gap.size == 0 || *row_gap.bytes == '\n';
  if (!ms_is_packed(sheet) || sheet->spacing.is_lower_case || !ends_rows_well)
    cells = gather_rows(call, sheet);
  return cells && ms_classify(call, sheet, cells, NULL) == 0 ? cells : NULL;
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
         ms_classify(call, sheet, source.bytes + start, copy + start) == 0;
}

MS_PRIVATE bool ms_read_fast(MsCall *call, MsReading reading, MsSheet *sheet) {
  MsText row_gap;
  if (!ms_guess_spacing(sheet, &row_gap)) return false;
  sheet->cells = NULL;
  sheet->is_view = false;
  if (reading == MS_READ_COPY && ms_is_packed(sheet) && !sheet->spacing.is_lower_case) {
    return has_row_gaps(call, sheet, row_gap) && copy_and_check(call, sheet) &&
           !may_have_header(sheet, sheet->source.bytes + sheet->spacing.origin);
  }
  if (!ms_allocate_planes(call, &sheet->board)) return false;
  const MsMark planes_only = call->mark;
  const char *cells = ms_read_even_cells(call, sheet, row_gap, reading);
  if (!cells || may_have_header(sheet, cells)) return false;
  if (ms_wants_cells(reading)) {
    sheet->cells = cells;
  } else {
    ms_rewind(call, planes_only);
  }
  return true;
}
