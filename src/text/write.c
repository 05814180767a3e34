/* The writer: copies the source and patches the cells that a move changed. */
#include "text/lexer.h"
#include "text/sheet.h"

/* A batch's text stays in the first-level cache between being copied and being painted. */
enum { BATCH_WORDS = 64 };

/* Writes the changed cells of some words over text that is laid out as the planes are. */
static void spell_words(const MsSheet *sheet, const uint64_t *changed, int first, int end,
                        char *text) {
  const MsBoard *board = &sheet->board;
  sheet->kernels->paint(text, board, changed, first, end);
  for (int word = first; word < end; word++, text += 64) {
    uint64_t letters = changed[word] & (board->mine[word] | ~board->open[word]);
    for (; letters; letters &= letters - 1) {
      int bit = ms_lowest_bit(letters);
      text[bit] = ms_letter_at(board, 64 * word + bit);
    }
  }
}

static bool write_clean(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  const MsText source = sheet->source;
  size_t copied = 0;
  for (int first = change->first; first < change->end; first += BATCH_WORDS) {
    int end = ms_min(first + BATCH_WORDS, change->end);
    size_t needed = sheet->spacing.origin + (size_t)end * 64;
    if (needed > source.size) needed = source.size;
    memcpy(call->result + copied, source.bytes + copied, needed - copied);
    copied = needed;
    spell_words(sheet, change->cells, first, end,
                call->result + sheet->spacing.origin + (size_t)first * 64);
    if (!ms_work(call, (int64_t)(end - first) * MS_COST_WORD)) return false;
  }
  if (copied < source.size) {
    memcpy(call->result + copied, source.bytes + copied, source.size - copied);
  }
  return true;
}

static void scatter(char *text, const char *cells, int count, int step) {
  if (step == 1) {
    memcpy(text, cells, (size_t)count);
    return;
  }
  int i = 0;
  for (; i + 4 <= count; i += 4, text += (ptrdiff_t)4 * step) {
    text[0] = cells[i];
    text[step] = cells[i + 1];
    text[(ptrdiff_t)2 * step] = cells[i + 2];
    text[(ptrdiff_t)3 * step] = cells[i + 3];
  }
  for (; i < count; i++, text += step) *text = cells[i];
}

/* Moves the cells of some words out of evenly spaced text into a batch, or back. */
static void exchange_rows(const MsSheet *sheet, char *text, char *batch, int first, int end,
                          bool back) {
  const MsBoard *board = &sheet->board;
  const MsSpacing *spacing = &sheet->spacing;
  int start = 64 * first, stop = ms_min(64 * end, ms_end_place(board));
  for (int row = start / board->stride; row * board->stride < stop; row++) {
    int row_start = row * board->stride, from = ms_max(start, row_start);
    int count = ms_min(stop, row_start + board->width) - from;
    if (count <= 0) continue;
    char *cells = batch + (from - start);
    char *at = text + spacing->origin + (size_t)row * spacing->row_step +
               (size_t)(from - row_start) * (size_t)spacing->step;
    if (back) {
      scatter(at, cells, count, spacing->step);
    } else {
      /* Its look at the gap after the text's last cell falls in the result's slack. */
      sheet->kernels->gather(cells, at, count, spacing->step, spacing->gap);
    }
  }
}

static bool write_spaced(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  char batch[64 * BATCH_WORDS];
  for (int first = change->first; first < change->end; first += BATCH_WORDS) {
    int end = ms_min(first + BATCH_WORDS, change->end);
    exchange_rows(sheet, call->result, batch, first, end, false);
    spell_words(sheet, change->cells, first, end, batch);
    exchange_rows(sheet, call->result, batch, first, end, true);
    if (!ms_work(call, (int64_t)(end - first) * 64 * MS_COST_BYTE)) return false;
  }
  return true;
}

static bool write_walking(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  MsLexer lexer = ms_lexer(call, sheet->source, sheet->spacing.typed_lines);
  const char *at = sheet->source.bytes + sheet->spacing.origin;
  for (int word = 0; word < change->end; word++) {
    char batch[64] = {0};
    if (word >= change->first) spell_words(sheet, change->cells, word, word + 1, batch);
    for (uint64_t cells = ~ms_guards(&sheet->board, word); cells; cells &= cells - 1, at++) {
      at = ms_next_cell(&lexer, at);
      if (!at) return false;
      char cell = batch[ms_lowest_bit(cells)];
      if (!cell) continue;
      call->result[at - sheet->source.bytes] = (char)(*at >= 'a' ? cell | MS_LOWER_CASE_BIT : cell);
    }
  }
  return true;
}

MS_PRIVATE bool ms_write(MsCall *call, const MsSheet *sheet, const MsChange *change) {
  if (!ms_allocate_result(call, sheet->source.size)) return false;
  if (ms_is_clean(sheet)) return write_clean(call, sheet, change);
  memcpy(call->result, sheet->source.bytes, sheet->source.size);
  return sheet->spacing.step ? write_spaced(call, sheet, change)
                             : write_walking(call, sheet, change);
}
