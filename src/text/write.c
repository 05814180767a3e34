/* Writing boards. A move copies the source, and patches the cells that it changed. */
#include "core/click.h"
#include "core/moves.h"
#include "text/pieces.h"
#include "text/sheet.h"

/* A batch's codes stay in the first-level cache between being made and being painted. */
enum { BATCH_WORDS = 64 };

/* Writes the changed cells of a batch of words over text that is laid out as the planes are. */
MS_INLINE void spell_words(const MsSheet *sheet, const uint64_t *changed, int first, int end,
                           char *text) {
  const MsBoard *board = &sheet->board;
  const MsPlanes planes = ms_planes_from(board, first);
  const int case_bit = sheet->spacing.case_bit;
  const int words = ms_min(end, (ms_end_place(board) + 63) / 64) - first;
  MsCodes codes[BATCH_WORDS / MS_BLOCK];
  MS_ASSERT(first % MS_BLOCK == 0 && end % MS_BLOCK == 0 && end - first <= BATCH_WORDS);
  const bool has_uncoded =
      board->kernels->encode(&planes, board->stride, changed + first, end - first, codes);
  board->kernels->paint(text, codes, words, (char)(MS_CELL_BLANK | case_bit));
  for (int word = 0; has_uncoded && word < words; word++) {
    uint64_t uncoded = changed[first + word] & ~ms_coded_cells(ms_code_of(codes, word));
    for (; uncoded; uncoded &= uncoded - 1) {
      const int at = 64 * word + ms_lowest_bit(uncoded);
      text[at] = (char)(ms_cell_at(board, 64 * first + at) | case_bit);
    }
  }
}

static bool write_packed(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  for (int first = change->first; first < change->end; first += BATCH_WORDS) {
    const int end = ms_min(first + BATCH_WORDS, change->end);
    spell_words(sheet, change->cells, first, end,
                call->result + sheet->spacing.origin + (size_t)first * 64);
    if (!ms_work(call, (int64_t)(end - first) * MS_COST_WORD)) return false;
  }
  return true;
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
  for (int first = change->first; first < change->end; first += BATCH_WORDS) {
    const int end = ms_min(first + BATCH_WORDS, change->end);
    memset(batch, 0, (size_t)(end - first) * 64);
    spell_words(sheet, change->cells, first, end, batch);
    scatter_rows(sheet, call->result, batch, first, end);
    if (!ms_work(call, (int64_t)(end - first) * 64 * MS_COST_BYTE)) return false;
  }
  return true;
}

/* The marks and the cells come in the same order. A letter takes the case of the one it replaces.
 */
static bool write_marked(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  const uint64_t *first = sheet->spacing.marks, *marks = first;
  uint64_t unused = *marks;
  char batch[64 * MS_BLOCK] = {0};
  for (int word = 0; word < change->end; word++) {
    if (word >= change->first && word % MS_BLOCK == 0)
      spell_words(sheet, change->cells, word, word + MS_BLOCK, batch);
    const uint64_t changed = word >= change->first ? change->cells[word] : 0;
    for (uint64_t cells = ~ms_guards(&sheet->board, word); cells; cells &= cells - 1) {
      while (!unused) unused = *++marks;
      if (changed & cells & -cells) {
        char *letter = call->result + 64 * (marks - first) + ms_lowest_bit(unused);
        *letter = (char)(batch[word % MS_BLOCK * 64 + ms_lowest_bit(cells)] |
                         (*letter & MS_LOWER_CASE_BIT));
      }
      unused &= unused - 1;
    }
    if (!ms_work(call, (int64_t)64 * MS_COST_BYTE)) return false;
  }
  return true;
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
         MS_FAIL(call,
                 "with its false numbers, the board would seem to have a size line or a ruler "
                 "after this move (correct them, or use the clean spelling)");
}

/* A move can complete a margin out of false numbers. Then the first cell is a digit. */
MS_INLINE bool check_result(MsCall *call, const MsSheet *sheet) {
  const uint64_t *marks = sheet->spacing.marks;
  if (!marks && sheet->board.width > MS_LONGEST_SIZE_LINE) return true;
  size_t first = sheet->spacing.origin;
  while (marks && !marks[first / 64]) first += 64;
  if (marks) first += (size_t)ms_lowest_bit(marks[first / 64]);
  return !ms_is_digit(call->result[first]) || check_rereading(call, sheet);
}

MS_PRIVATE bool ms_write(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  return copy_source(call, sheet) &&
         (ms_is_packed(sheet)   ? write_packed(call, sheet, change)
          : sheet->spacing.step ? write_spaced(call, sheet, change)
                                : write_marked(call, sheet, change)) &&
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
  const MsLetters copy = {call->result + spacing->origin,
                          board->height,
                          board->width,
                          spacing->step,
                          (ptrdiff_t)spacing->row_step,
                          (char)(MS_CELL_BLANK | spacing->case_bit)};
  return ms_update(call, &copy, board, sheet->source.bytes + spacing->origin, click, &flooded) &&
         (flooded.cells ? ms_write(call, sheet, &flooded) : check_result(call, sheet));
}

/* A loop of fixed length over separate arrays is one that compilers turn into vector code. */
MS_INLINE void conceal_block(char *restrict to, const char *restrict from) {
  for (int i = 0; i < 16; i++) to[i] = ms_conceal(from[i]);
}

MS_PRIVATE bool ms_write_view(MsCall *call, const MsSheet *sheet) {
  const int size = ms_end_place(&sheet->board);
  const char *cells = sheet->cells;
  char *view = ms_allocate_result(call, (size_t)size);
  if (!view) return false;
  if (size < 16) {
    for (int at = 0; at < size; at++) view[at] = ms_conceal(cells[at]);
  } else {
    for (int at = 0; at < size - 16; at += 16) conceal_block(view + at, cells + at);
    conceal_block(view + size - 16, cells + size - 16);
  }
  /* Without a ?, a view whose flags are all right is the board itself. */
  if (!memchr(view, MS_CELL_HIDDEN, (size_t)size) &&
      (sheet->is_view || memchr(cells, MS_CELL_WRONG_FLAG, (size_t)size)))
    ms_mark_as_view(view, (size_t)size);
  return true;
}

MS_PRIVATE bool ms_write_layout(MsCall *call, const MsBoard *board, char mine, char safe) {
  char *text = ms_allocate_result(call, (size_t)ms_end_place(board));
  if (!text) return false;
  for (int word = 0; 64 * word < ms_end_place(board); word++, text += 64) {
    memset(text, safe, 64);
    for (uint64_t bits = board->mine[word]; bits; bits &= bits - 1)
      text[ms_lowest_bit(bits)] = mine;
    for (uint64_t bits = ms_guards(board, word); bits; bits &= bits - 1) {
      text[ms_lowest_bit(bits)] = '\n';
    }
    if (!ms_work(call, MS_COST_CELL)) return false;
  }
  return true;
}
