/*
 * The fast path, for evenly spaced cells of one letter case. It guesses the spacing and then
 * verifies every byte. Whatever does not match, it leaves to the general reader.
 */
#include "text/heading.h"
#include "text/spacing.h"

enum { WORDS_PER_POLL = 1 << 14 };

static bool has_row_gaps(MsCall *call, const MsSheet *sheet, MsText row_gap) {
  const size_t row_step = sheet->spacing.row_step, end = (size_t)sheet->board.height * row_step;
  const char *cells = sheet->source.bytes + sheet->spacing.origin;
  int difference = 0;
  for (size_t i = 0; i < row_gap.size; i++) {
    const char expected = row_gap.bytes[i];
    for (size_t at = row_step - row_gap.size + i; at + row_step < end; at += row_step) {
      difference |= cells[at] ^ expected;
    }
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

/* The last word has fewer than 64 bytes of text, and none may be read past them. */
static int classify_last_word(const MsBoard *board, const char *cells, int size) {
  const int word = size / 64, spare = 64 - size % 64;
  const MsPlanes planes = ms_planes_from(board, word);
  if (word == 0) {
    char padded[64] = {0};
    memcpy(padded, cells, (size_t)size);
    return board->kernels->classify(padded, &planes, 1) - spare;
  }
  board->kernels->classify(cells + size - 64, &planes, 1);
  *planes.mine >>= spare;
  *planes.open = ~(~*planes.open >> spare);
  *planes.flag = ~(~*planes.flag >> spare);
  return ms_popcount(ms_guards(board, word)) - spare;
}

MS_PRIVATE int ms_classify(MsCall *call, const MsSheet *sheet, const char *cells) {
  const MsBoard *board = &sheet->board;
  const int size = ms_end_place(board), whole = size / 64, last_block = board->words - MS_BLOCK;
  memset(board->mine + last_block, 0, MS_BLOCK * sizeof *board->mine);
  memset(board->open + last_block, 0xff, MS_BLOCK * sizeof *board->open);
  memset(board->flag + last_block, 0xff, MS_BLOCK * sizeof *board->flag);
  int guards = 0;
  for (int first = 0; first < whole; first += WORDS_PER_POLL) {
    const int words = ms_min(WORDS_PER_POLL, whole - first);
    const MsPlanes planes = ms_planes_from(board, first);
    guards += board->kernels->classify(cells + (ptrdiff_t)first * 64, &planes, words);
    if (!ms_work(call, (int64_t)words * MS_COST_WORD)) return -1;
  }
  if (size % 64) guards += classify_last_word(board, cells, size);
  return guards - (board->height - 1);
}

/* The clean spelling has none. Cells that are read in place lie in rows as that does. */
static bool may_have_header(const MsSheet *sheet, const char *cells) {
  if (cells == sheet->source.bytes && sheet->source.size == (size_t)ms_end_place(&sheet->board) &&
      cells[sheet->board.height > 1 ? sheet->board.width : 0] != '/')
    return false;
  const MsSpacing *spacing = &sheet->spacing;
  return ms_find_header(&(MsBody){.cells = cells,
                                  .height = sheet->board.height,
                                  .width = sheet->board.width,
                                  .separator = (char)(spacing->step > 1 ? *spacing->gap : 0)});
}

MS_PRIVATE const char *ms_read_even_cells(MsCall *call, const MsSheet *sheet, MsText row_gap,
                                          MsReading reading) {
  if (!has_row_gaps(call, sheet, row_gap)) return NULL;
  const char *cells = sheet->source.bytes + sheet->spacing.origin;
  const bool ends_rows_well =
      reading == MS_READ_PLANES || row_gap.size == 0 || *row_gap.bytes == '\n';
  if (!ms_is_packed(sheet) || sheet->spacing.is_lower_case || !ends_rows_well)
    cells = gather_rows(call, sheet);
  return cells && ms_classify(call, sheet, cells) == 0 ? cells : NULL;
}

MS_PRIVATE bool ms_read_fast(MsCall *call, MsReading reading, MsSheet *sheet) {
  MsSpacingGuess guess;
  if (!ms_guess_spacing(sheet->source, &sheet->spacing, &guess) ||
      !ms_board_allocate(call, &sheet->board, guess.height, guess.width)) {
    return false;
  }
  const MsMark planes_only = call->mark;
  const char *cells = ms_read_even_cells(call, sheet, guess.row_gap, reading);
  if (!cells || may_have_header(sheet, cells)) return false;
  sheet->is_view = false;
  sheet->is_list = guess.is_list;
  sheet->cells = reading == MS_READ_PLANES ? NULL : cells;
  if (!sheet->cells) ms_rewind(call, planes_only);
  return true;
}
