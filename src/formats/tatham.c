/*
 * The game ids of Simon Tatham's Mines: 4x3:0,0,u208 is the width and height, the first click with
 * its column first, and the layout in hex. After m in place of u, the layout is masked. In a link
 * the id follows a #.
 */
#include <stdio.h>

#include "base/sha1.h"
#include "formats/links.h"

enum { TATHAM_BITS = 4 };

typedef struct GameId {
  int height, width;
  bool is_seed;
  MsText description;
} GameId;

/* A link may have the character as % and its code in hex. */
static bool take_escapable(MsText *rest, char character) {
  const char plain[] = {character, 0}, *at = rest->bytes;
  if (rest->size < 3 || *at != '%') return ms_take_prefix(rest, plain);
  if (ms_digit_value(at[1], 16) != character / 16 || ms_digit_value(at[2], 16) != character % 16)
    return false;
  *rest = ms_span(at + 3, ms_text_end(*rest));
  return true;
}

static bool split_bare_id(MsText rest, GameId *id) {
  id->height = id->width = ms_take_number(&rest);
  if (ms_take_prefix(&rest, "x")) id->height = ms_take_number(&rest);
  while (rest.size > 0 && ms_is_alphanumeric(*rest.bytes))
    rest = ms_span(rest.bytes + 1, ms_text_end(rest));
  id->is_seed = take_escapable(&rest, '#');
  if (!id->is_seed && !take_escapable(&rest, ':')) return false;
  id->description = rest;
  return id->width >= 0 && id->height >= 0 && rest.size > 0;
}

static bool split_id(MsText word, GameId *id) {
  const char *hash = memchr(word.bytes, '#', word.size);
  return split_bare_id(word, id) ||
         (hash && split_bare_id(ms_span(hash + 1, ms_text_end(word)), id));
}

/* Neither a position's row such as 1## is one, nor a time of day, too short for its size. */
static bool is_game_id(MsText word) {
  GameId id;
  if (!split_id(word, &id)) return false;
  if (id.is_seed) return ms_has_any(word, "xn") && ms_is_alphanumeric(*id.description.bytes);
  MsText rest = word;
  const bool is_square = ms_take_number(&rest) >= 0 && ms_take_prefix(&rest, ":");
  return !is_square || id.width < 4 || rest.size > 3 + (size_t)ms_has_byte(rest, ':') * 2;
}

/* XORs target with the hashes of the seed followed by 0, by 1, and so on in decimal. */
static bool apply_mask(MsCall *call, const uint8_t *seed, int seed_size, uint8_t *target,
                       int size) {
  MsSha1 seeded = ms_sha1();
  ms_sha1_add(&seeded, seed, (size_t)seed_size);
  for (int done = 0; done < size; done += MS_SHA1_SIZE) {
    MsSha1 hash = seeded;
    char counter[16];
    uint8_t digest[MS_SHA1_SIZE];
    ms_sha1_add(&hash, counter,
                (size_t)snprintf(counter, sizeof counter, "%d", done / MS_SHA1_SIZE));
    ms_sha1_finish(&hash, digest);
    for (int i = 0; i < MS_SHA1_SIZE && done + i < size; i++) target[done + i] ^= digest[i];
    if (!ms_work(call, (int64_t)MS_SHA1_SIZE * MS_COST_CELL)) return false;
  }
  return true;
}

/* Each half of the bytes is masked by the other. The digits are packed into bytes and back in
 * place. */
static bool unmask(MsCall *call, uint8_t *digits, int cells) {
  const int size = (cells + 7) / 8, half = size / 2;
  uint8_t *bytes = digits;
  for (int i = 0; i < size; i++) bytes[i] = (uint8_t)(digits[2 * i] << 4 | digits[2 * i + 1]);
  if (!apply_mask(call, bytes, half, bytes + half, size - half)) return false;
  bytes[size - 1] &= (uint8_t)(0xff << (8 * size - cells));
  if (!apply_mask(call, bytes + half, size - half, bytes, half)) return false;
  for (int i = size - 1; i >= 0; i--) {
    digits[2 * i + 1] = bytes[i] & 15;
    digits[2 * i] = bytes[i] >> 4;
  }
  return true;
}

static bool read_game_id(MsCall *call, MsData *data, MsText word) {
  GameId id = {0};
  split_id(word, &id);
  if (id.is_seed || ms_take_prefix(&id.description, "r")) {
    return MS_FAIL_IN(call, data, word.bytes,
                      "this %s, which holds no layout (open a cell, then copy the game id)",
                      id.is_seed ? "is a random seed"
                                 : "game id is from before the first click, with only a seed");
  }
  MsText rest = id.description;
  int col = ms_take_number(&rest), row = -1;
  if (col < 0 || !take_escapable(&rest, ',')) {
    col = -1;
    rest = id.description;
  } else if (row = ms_take_number(&rest), row < 0 || !take_escapable(&rest, ',')) {
    return MS_FAIL_IN(call, data, id.description.bytes,
                      "the first click must be a column, a row and a comma");
  } else if (row >= id.height || col >= id.width) {
    return MS_FAIL_IN(call, data, id.description.bytes,
                      "the first click, at row %d, col %d, is outside the board (it is %d by %d)",
                      row, col, id.height, id.width);
  }
  const bool is_masked = !ms_take_prefix(&rest, "u") && ms_take_prefix(&rest, "m");
  uint8_t *values = ms_read_digits(call, data, rest, id.height, id.width, TATHAM_BITS);
  if (!values || (is_masked && !unmask(call, values, id.height * id.width))) return false;
  MsGrid *grid = ms_add_layout(call, &data->grids, values, id.height, id.width, TATHAM_BITS);
  if (!grid) return false;
  grid->start_row = row;
  grid->start_col = col;
  return true;
}

static const MsLinks tatham_links = {"game id of Simon Tatham's Mines (such as 4x3:0,0,u208)",
                                     is_game_id, read_game_id};

static MsLikeness recognise_tatham(MsCall *call, const MsData *data) {
  return ms_has_any(data->inside, ":#%") ? ms_recognise_links(call, data, &tatham_links)
                                         : MS_UNLIKE;
}

static bool read_tatham(MsCall *call, MsData *data) {
  return ms_read_links(call, data, &tatham_links);
}

static bool write_tatham(MsCall *call, const MsSheet *sheet) {
  char before[32];
  (void)snprintf(before, sizeof before, "%dx%d:u", sheet->board.width, sheet->board.height);
  return ms_write_digits(call, &sheet->board, before, TATHAM_BITS);
}

static bool write_tatham_with_click(MsCall *call, const MsSheet *sheet, MsPoint click) {
  char before[64];
  (void)snprintf(before, sizeof before, "%dx%d:%d,%d,u", sheet->board.width, sheet->board.height,
                 click.col, click.row);
  return ms_write_digits(call, &sheet->board, before, TATHAM_BITS);
}

MS_DEFINE_FORMAT(tatham, .written_from = MS_READ_PLANES, .recognise = recognise_tatham,
                 .read = read_tatham, .write = write_tatham,
                 .write_with_click = write_tatham_with_click)
