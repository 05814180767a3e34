/*
 * Checkpoints at half their size. The clean spelling has 15 characters, so two fit in a byte.
 * These functions are private to the schema, and stored games depend on what they write.
 */
#include "sqlite/functions/registry.h"

/* Code 0 fills the last byte of a board whose length is odd. */
static const char packed_cells[] = " EMBXFW12345678\n";

/* ms_packed(board): a BLOB, from a board in the clean spelling. */
MS_PRIVATE bool ms_sql_packed(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  MsText board;
  if (!ms_bytes_argument(request, 0, &board) || !ms_allocate_result(call, (board.size + 1) / 2))
    return false;
  uint8_t codes[256] = {0};
  for (uint8_t code = 1; code < 16; code++) codes[(int)packed_cells[code]] = code;
  memset(call->result, 0, call->result_size);
  for (size_t at = 0; at < board.size; at++) {
    const int code = codes[(uint8_t)board.bytes[at]];
    if (!code) return MS_FAIL(call, "the board is not in the clean spelling");
    call->result[at / 2] = (char)(call->result[at / 2] | code << at % 2 * 4);
  }
  return ms_work(call, (int64_t)board.size * 2 * MS_COST_BYTE) && ms_return_blob(request, result);
}

/* ms_unpacked(packed): the board again. */
MS_PRIVATE bool ms_sql_unpacked(MsRequest *request, sqlite3_context *result) {
  MsCall *call = &request->call;
  MsText packed;
  if (!ms_bytes_argument(request, 0, &packed)) return false;
  const uint8_t *from = (const uint8_t *)packed.bytes, *end = from + packed.size;
  char *to = ms_allocate_result(call, 2 * packed.size - (packed.size > 0 && end[-1] < 16));
  if (!to) return false;
  /* The filling falls in the result's slack. */
  for (; from < end; from++, to += 2) {
    const int pair = *from;
    to[0] = packed_cells[pair & 15];
    to[1] = packed_cells[pair >> 4];
  }
  return ms_work(call, (int64_t)packed.size * 2 * MS_COST_BYTE) && ms_return_text(request, result);
}
