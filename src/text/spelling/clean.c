/* The clean spelling of a board, of its view, and of its layout. */
#include "text/spelling/clean.h"

MS_PRIVATE bool ms_write_clean(MsCall *call, const MsSheet *sheet) {
  size_t size = (size_t)ms_end_place(&sheet->board);
  if (!ms_allocate_result(call, size)) return false;
  memcpy(call->result, sheet->cells, size);
  if (sheet->is_view) ms_mark_as_view(call->result, size);
  return true;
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
