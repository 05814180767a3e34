/* The writer: copies the source and patches the cells that a move changed. */
#include "text/spelling/spacing.h"

/* A batch's codes stay in the first-level cache between being made and being painted. */
enum { BATCH_WORDS = 64 };

/* Writes the changed cells of a batch of words over text that is laid out as the planes are. */
MS_INLINE void spell_words(const MsSheet *sheet, const uint64_t *changed, int first, int end,
                           char *text) {
  const MsBoard *board = &sheet->board;
  const MsPlanes planes = ms_planes_from(board, first);
  const int case_bit = ms_case_bit(&sheet->spacing);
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

static bool write_walking(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  const MsLexer lexer = ms_lexer(call, sheet->source, NULL);
  const char *at = sheet->source.bytes + sheet->spacing.origin;
  char *const result = call->result;
  char batch[64 * MS_BLOCK] = {0};
  for (int word = 0; word < change->end; word++) {
    if (word >= change->first && word % MS_BLOCK == 0)
      spell_words(sheet, change->cells, word, word + MS_BLOCK, batch);
    const uint64_t changed = word >= change->first ? change->cells[word] : 0;
    for (uint64_t cells = ~ms_guards(&sheet->board, word); cells; cells &= cells - 1, at++) {
      at = ms_next_cell(&lexer, at);
      if (!at) return false;
      const int bit = ms_lowest_bit(cells);
      if (changed >> bit & 1) {
        result[at - sheet->source.bytes] = (char)(batch[word % MS_BLOCK * 64 + bit] |
                                                  (ms_is_lower_case(*at) ? MS_LOWER_CASE_BIT : 0));
      }
    }
    if (!ms_work(call, (int64_t)64 * MS_COST_BYTE)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_write(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  if (!ms_copy_source(call, sheet)) return false;
  if (ms_is_packed(sheet)) return write_packed(call, sheet, change);
  return sheet->spacing.step ? write_spaced(call, sheet, change)
                             : write_walking(call, sheet, change);
}
