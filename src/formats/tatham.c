/*
 * The game ids of Simon Tatham's Mines: 4x3:0,0,u208 is the width and height, the first click with
 * its column first, and the layout in hex. After m in place of u, the layout is masked. In a link
 * the id follows a #, and its punctuation may be escaped.
 */
#include <stdio.h>

#include "base/sha1.h"
#include "formats/format.h"

enum { TATHAM_BITS = 4, MASK_COST = MS_SHA1_SIZE * MS_COST_CELL };

static bool take_escapable(MsText *rest, const char *plain, const char *escaped) {
  const bool is_escaped = rest->size >= 3 && ms_is_word((MsText){rest->bytes, 3}, escaped);
  if (is_escaped) ms_drop(rest, 3);
  return is_escaped || ms_take_prefix(rest, plain);
}

/* XORs target with the hashes of the seed followed by 0, by 1, and so on in decimal. */
static void apply_mask(MsCall *call, const uint8_t *seed, int length, uint8_t *target, int size) {
  MsSha1 seeded = ms_sha1();
  ms_sha1_add(&seeded, seed, (size_t)length);
  for (int done = 0; done < size && ms_work(call, MASK_COST); done += MS_SHA1_SIZE) {
    MsSha1 hash = seeded;
    char count[16];
    uint8_t digest[MS_SHA1_SIZE];
    ms_sha1_add(&hash, count, (size_t)snprintf(count, sizeof count, "%d", done / MS_SHA1_SIZE));
    ms_sha1_finish(&hash, digest);
    for (int i = 0; i < MS_SHA1_SIZE && done + i < size; i++) target[done + i] ^= digest[i];
  }
}

/* Each half of the bytes is masked by the other. */
static void unmask(MsCall *call, uint8_t *bytes, int cells) {
  const int size = (cells + 7) / 8, half = size / 2;
  apply_mask(call, bytes, half, bytes + half, size - half);
  bytes[size - 1] &= (uint8_t)(0xff << (8 * size - cells));
  apply_mask(call, bytes + half, size - half, bytes, half);
}

static bool read_layout(MsParser *parser, MsText id, int height, int width) {
  MsText rest = id;
  MsPoint click = {-1, -1};
  if (ms_has_any(rest, ",%")) {
    click.col = ms_take_number(&rest);
    if (take_escapable(&rest, ",", "%2C")) click.row = ms_take_number(&rest);
    if (!take_escapable(&rest, ",", "%2C") || click.row < 0 || click.col < 0)
      return MS_FAIL_IN(parser, id, "should start with a column, a row and a comma");
    if (click.row >= height || click.col >= width)
      return MS_FAIL_IN(parser, id, "has its first click outside the board");
  }
  const bool is_masked = !ms_take_prefix(&rest, "u") && ms_take_prefix(&rest, "m");
  uint8_t *bytes = ms_read_bits(parser, rest, height, width, TATHAM_BITS);
  if (bytes && is_masked) unmask(parser->call, bytes, height * width);
  if (!ms_add_layout(parser, bytes, height, width)) return false;
  parser->last_grid->start = click;
  return true;
}

static bool read_game_id(MsParser *parser, MsText word) {
  MsText rest = word;
  if (word.size > 0 && !ms_is_digit(*word.bytes)) ms_take_before(&rest, "#");
  ms_take_prefix(&rest, "#");
  const int width = ms_take_number(&rest);
  const int height = ms_take_prefix(&rest, "x") ? ms_take_number(&rest) : width;
  ms_take_while(&rest, MS_DIGITS MS_SMALL_LETTERS);
  const bool is_seed = take_escapable(&rest, "#", "%23");
  if (!is_seed && !take_escapable(&rest, ":", "%3A")) return false;
  if (width < 0 || height < 0 || rest.size == 0) return false;
  /* A time of day looks like a square's id, but has too few digits for one, or too many. */
  const bool fits = *rest.bytes == 'm' || (int64_t)rest.size == ((int64_t)width * width + 3) / 4;
  if (!fits && !ms_has_any(word, "xnu,")) return false;
  if (!is_seed && *rest.bytes != 'r') return read_layout(parser, rest, height, width);
  return MS_FAIL_IN(parser, word, "has only a random seed (open a cell, then copy the game id)");
}

MS_PRIVATE bool ms_read_tatham(MsParser *parser) {
  return ms_read_links(parser, read_game_id);
}

MS_PRIVATE bool ms_write_game_id(MsCall *call, const MsBoard *board, const MsPoint *click) {
  char before[64], start[32] = "";
  if (click) (void)snprintf(start, sizeof start, "%d,%d,", click->col, click->row);
  (void)snprintf(before, sizeof before, "%dx%d:%su", board->width, board->height, start);
  return ms_write_bits(call, board, before, TATHAM_BITS);
}

MS_PRIVATE bool ms_write_tatham(MsCall *call, const MsSheet *sheet) {
  return ms_write_game_id(call, &sheet->board, NULL);
}
