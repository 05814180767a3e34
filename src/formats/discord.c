/*
 * A board to play in a Discord message. Each cell is an emoji or its name, and a hidden one stands
 * in a spoiler: :one:||:bomb:||. Every safe cell shows its count. With the spoilers taken out, the
 * grammar reads it as it reads any legend's symbols.
 */
#include "formats/format.h"

#define NO_CELL "is not a cell of a Discord board"

/* Each starts with its cell when open. The first ten are the ones that are written. */
/* clang-format off */
static const char *const discord_emoji[] = {
    "B:zero:", "1:one:", "2:two:", "3:three:", "4:four:", "5:five:", "6:six:", "7:seven:",
    "8:eight:", "X:bomb:", "X:boom:", "X" MS_BOMB, "X" MS_EXPLOSION, "F:triangular_flag_on_post:",
    "F" MS_RED_FLAG, "B:blue_square:", "B:white_large_square:", "B:white_small_square:",
    "B" MS_BLUE_TILE, "B" MS_WHITE_TILE, NULL};
/* clang-format on */

/* A cell in a spoiler gets one of the last codes, by its number. A mine counts as 9. */
enum { DISCORD_MINE = 9, FIRST_HIDDEN_CODE = 255 - DISCORD_MINE };

/* Emoji alone are a position, where a blue square is hidden and not blank. */
static bool is_discord(MsText text) {
  const bool has_spoilers = ms_find_text(text, "||");
  if (!has_spoilers && !ms_has_byte(text, ':')) return false;
  for (const char *const *emoji = discord_emoji; *emoji; emoji++) {
    if ((has_spoilers || (*emoji)[1] == ':') && ms_find_text(text, *emoji + 1)) return true;
  }
  return has_spoilers && ms_find_text(text, MS_KEYCAP);
}

/* Makes the cells adjacent, and each spoiler that holds just one cell a symbol. */
static bool take_out_spoilers(const MsParser *parser) {
  for (char *at = (char *)parser->plain.bytes; *at; at++) {
    if (*at == ' ') *at = *MS_UNSEEN;
    MsText rest = ms_span(at, ms_text_end(parser->plain));
    if (*at != '|' || !ms_take_prefix(&rest, "||")) continue;
    const MsText inside = ms_strip(ms_take_before(&rest, "|\n"), MS_WHITE);
    const char cell = (char)(inside.size == 1 ? parser->cells[(uint8_t)*inside.bytes] : 0);
    if (!cell || cell == MS_CELL_FLAG || !ms_take_prefix(&rest, "||"))
      return MS_REFUSE(parser, ms_span(at, rest.bytes), NO_CELL);
    memset(at, *MS_TAIL, (size_t)(rest.bytes - at));
    *at = (char)(FIRST_HIDDEN_CODE + (cell == 'X' ? DISCORD_MINE : ms_cell_number(cell)));
  }
  return true;
}

MS_PRIVATE bool ms_read_discord(MsParser *parser) {
  if (!parser->is_named && !is_discord(parser->source)) return false;
  ms_use_alphabet(parser, MS_LEGEND, discord_emoji);
  char *hidden = parser->cells + FIRST_HIDDEN_CODE;
  for (int number = 0; number <= DISCORD_MINE; number++) hidden[number] = "B12345678M"[number];
  if (!ms_make_plain(parser) || !take_out_spoilers(parser) || !ms_read_grids(parser)) return false;
  for (int code = 0; code < 256; code++) {
    if (parser->seen[code].bytes && !parser->cells[code])
      return MS_FAIL_IN(parser, parser->seen[code], NO_CELL);
  }
  /* The rows' cells have been marked over, so a spoiler that is left is in a damaged row. */
  MsText rest = parser->plain;
  while (rest.size > 0 && (uint8_t)*rest.bytes < FIRST_HIDDEN_CODE) ms_drop(&rest, 1);
  if (rest.size > 0 || parser->grid_count > 1)
    return MS_FAIL(parser->call, "a Discord board has words or a gap among its rows");
  if (!ms_check_numbers(parser, parser->cells)) return false;
  memset(hidden, MS_CELL_SAFE, DISCORD_MINE);
  return ms_give_meaning(parser, parser->cells, false);
}

/* Writes the board or, if text is NULL, only measures it. */
static uint64_t spell_discord(MsCall *call, const MsBoard *board, char *text) {
  uint64_t size = 0;
  for (int place = 0; place < ms_end_place(board) && ms_work(call, MS_COST_CELL); place++) {
    const bool is_mine = ms_test(board->mine, place), is_open = ms_test(board->open, place);
    const char *bars = is_mine || !is_open ? "||" : "";
    const char *emoji = discord_emoji[is_mine ? DISCORD_MINE : ms_adjacent_mines(board, place)] + 1;
    const char *parts[] = {bars, is_open && ms_test(board->flag, place) ? "\n" : emoji, bars};
    for (int i = 0; i < MS_LENGTH(parts); size += strlen(parts[i++])) {
      if (text) memcpy(text + size, parts[i], strlen(parts[i]));
    }
  }
  return size;
}

MS_PRIVATE bool ms_write_discord(MsCall *call, const MsSheet *sheet) {
  const uint64_t size = spell_discord(call, &sheet->board, NULL);
  return call->error == MS_OK && ms_allocate_result(call, size) &&
         spell_discord(call, &sheet->board, call->result) == size;
}
