/* Writing boards. A move copies the source, and patches the cells that it changed. */
#include "core/click.h"
#include "core/moves.h"
#include "text/pieces.h"
#include "text/sheet.h"

/* A batch's codes stay in the first-level cache between being made and being painted. */
enum { BATCH_WORDS = 64 };

/* Writes the changed cells of a batch of words over text that is laid out as the planes are. */
MS_INLINE void spell_words(const MsSheet *sheet, const uint64_t *cells, int first, int end,
                           char *to) {
  const MsBoard *board = &sheet->board;
  const MsPlanes planes = ms_planes_from(board, first);
  const int case_bit = sheet->spacing.case_bit;
  const int words = ms_min(end, (ms_end_place(board) + 63) / 64) - first;
  MsCodes codes[BATCH_WORDS / MS_BLOCK];
  MS_ASSERT(first % MS_BLOCK == 0 && end % MS_BLOCK == 0 && end - first <= BATCH_WORDS);
  const bool has_uncoded =
      board->kernels->encode(&planes, board->stride, cells + first, end - first, codes);
  board->kernels->paint(to, codes, words, (char)(MS_CELL_BLANK | case_bit));
  for (int word = 0; has_uncoded && word < words; word++) {
    uint64_t uncoded = cells[first + word] & ~ms_coded_cells(ms_code_of(codes, word));
    for (; uncoded; uncoded &= uncoded - 1) {
      const int at = 64 * word + ms_lowest_bit(uncoded);
      to[at] = (char)(ms_cell_at(board, 64 * first + at) | case_bit);
    }
  }
}

/* Puts some words' changed cells, which the batch has among zeros, into evenly spaced text. */
static void scatter_rows(const MsSheet *sheet, char *text, const char *batch, int first, int end) {
  const MsBoard *board = &sheet->board;
  const MsSpacing *spacing = &sheet->spacing;
  const int start = 64 * first, stop = ms_min(64 * end, ms_end_place(board));
  for (int row = start / board->stride; row * board->stride < stop; row++) {
    int row_start = row * board->stride, from = ms_max(start, row_start);
    int count = ms_min(stop, row_start + board->width) - from;
    char *at = text + spacing->origin + (size_t)row * spacing->row_step +
               (size_t)(from - row_start) * (size_t)spacing->step;
    /* Its touch of the gap after the text's last cell falls in the result's slack. */
    board->kernels->scatter(at, batch + (from - start), count, spacing->step);
  }
}

static bool write_spaced(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  char batch[64 * BATCH_WORDS];
  const bool is_packed = ms_is_packed(sheet);
  const int cost = is_packed ? MS_COST_WORD : 64 * MS_COST_BYTE;
  for (int first = change->first; first < change->end; first += BATCH_WORDS) {
    const int end = ms_min(first + BATCH_WORDS, change->end);
    char *in_place = call->result + sheet->spacing.origin + (size_t)first * 64;
    spell_words(sheet, change->cells, first, end,
                is_packed ? in_place : memset(batch, 0, (size_t)(end - first) * 64));
    if (!is_packed) scatter_rows(sheet, call->result, batch, first, end);
    if (!ms_work(call, (int64_t)(end - first) * cost)) return false;
  }
  return true;
}

/* The marks and the cells come in the same order. A letter keeps its case. */
static bool write_marked(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  const char *mark = sheet->spacing.marks;
  char *letter = call->result + sheet->spacing.origin, batch[64 * MS_BLOCK];
  for (int word = 0; word < change->end && ms_work(call, (int64_t)64 * MS_COST_BYTE); word++) {
    if (word % MS_BLOCK == 0) memset(batch, 0, sizeof batch);
    if (word % MS_BLOCK == 0 && word >= change->first)
      spell_words(sheet, change->cells, word, word + MS_BLOCK, batch);
    for (uint64_t cells = ~ms_guards(&sheet->board, word); cells; cells &= cells - 1, letter++) {
      while (*mark++ != MS_CELL_MARK) letter++;
      const char cell = batch[word % MS_BLOCK * 64 + ms_lowest_bit(cells)];
      if (cell) *letter = (char)(cell | (*letter & MS_LOWER_CASE_BIT));
    }
  }
  return call->error == MS_OK;
}

/* Reading may have made the copy already. */
MS_INLINE bool copy_source(MsCall *call, const MsSheet *sheet) {
  if (call->result) return true;
  if (!ms_allocate_result(call, sheet->source.size)) return false;
  memcpy(call->result, sheet->source.bytes, sheet->source.size);
  return true;
}

MS_OUT_OF_LINE bool check_rereading(MsCall *call, const MsSheet *sheet) {
  MsSheet again;
  if (!ms_read(call, (MsText){call->result, call->result_size}, MS_READ_PLANES, &again))
    return ms_recover(call, MS_INVALID);
  return (again.board.height == sheet->board.height && again.board.width == sheet->board.width) ||
         MS_FAIL(call, "with its false numbers, the board would seem to have a margin");
}

/* A move can complete a margin out of false numbers. Then the first cell is a digit. */
MS_INLINE bool check_result(MsCall *call, const MsSheet *sheet) {
  return (!sheet->spacing.marks && sheet->board.width > MS_LONGEST_SIZE_LINE) ||
         !ms_is_digit(call->result[sheet->spacing.origin]) || check_rereading(call, sheet);
}

MS_PRIVATE bool ms_write(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  return copy_source(call, sheet) &&
         (sheet->spacing.marks ? write_marked : write_spaced)(call, sheet, change) &&
         check_result(call, sheet);
}

MS_PRIVATE bool ms_write_click(MsCall *call, MsSheet *sheet, MsPoint click) {
  MsBoard *board = &sheet->board;
  const MsSpacing *spacing = &sheet->spacing;
  MsChange flooded;
  /* The search finds a cell's neighbours by arithmetic, so it needs even spacing. */
  if (spacing->marks)
    return ms_click(call, board, ms_place(board, click.row, click.col), &flooded) &&
           ms_write(call, sheet, &flooded);
  if (!copy_source(call, sheet)) return false;
  char *first = call->result + spacing->origin, blank = (char)(MS_CELL_BLANK | spacing->case_bit);
  const ptrdiff_t row_step = (ptrdiff_t)spacing->row_step;
  const MsLetters copy = {first, board->height, board->width, spacing->step, row_step, blank};
  return ms_update(call, &copy, board, sheet->source.bytes + spacing->origin, click, &flooded) &&
         (flooded.cells ? ms_write(call, sheet, &flooded) : check_result(call, sheet));
}

/* A loop of fixed length over separate arrays is one that compilers turn into vector code. */
MS_INLINE void conceal_block(char *restrict to, const char *restrict from) {
  for (int i = 0; i < 16; i++) to[i] = ms_conceal(from[i]);
}

/* The view, in the clean spelling. It needs the sheet's cells. */
MS_PRIVATE bool ms_write_view(MsCall *call, const MsSheet *sheet) {
  size_t size = (size_t)ms_end_place(&sheet->board), at = 0;
  const char *cells = sheet->cells;
  char *view = ms_allocate_result(call, size);
  if (!view) return false;
  for (; at + 16 <= size; at += 16) conceal_block(view + at, cells + at);
  for (; at < size; at++) view[at] = ms_conceal(cells[at]);
  /* Without a ?, a view whose flags are all right is the board itself. */
  if (memchr(view, MS_CELL_HIDDEN, size)) return true;
  if (sheet->is_view || memchr(cells, MS_CELL_WRONG_FLAG, size)) ms_mark_as_view(view, size);
  return true;
}

MS_PRIVATE bool ms_write_layout(MsCall *call, const MsBoard *board, char mine, char safe) {
  char *to = ms_allocate_result(call, (size_t)ms_end_place(board));
  for (int word = 0; to && 64 * word < ms_end_place(board); word++, to += 64) {
    memset(to, safe, 64);
    for (uint64_t set = board->mine[word]; set; set &= set - 1) to[ms_lowest_bit(set)] = mine;
    for (uint64_t set = ms_guards(board, word); set; set &= set - 1) to[ms_lowest_bit(set)] = '\n';
    if (!ms_work(call, MS_COST_CELL)) return false;
  }
  return to != NULL;
}
