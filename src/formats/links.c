/* Formats in which a board is one word, and its layout a string of the digits 0-9a-v. */
#include "formats/format.h"

/* A title or a comment must not be a damaged link, which has digits and its punctuation. */
static bool is_prose(MsText line) {
  return !ms_has_any(line, MS_DIGITS) || !ms_has_any(line, ms_has_byte(line, ' ') ? "=&" : "=&,;");
}

/* read_link declines a word that is no link. A line without one must be a title or a comment. */
MS_PRIVATE bool ms_read_links(MsParser *parser, bool (*read_link)(MsParser *parser, MsText word)) {
  MsText rest = parser->source, line, word;
  for (bool is_first = true; ms_take_content(parser->call, &rest, &line); is_first = false) {
    bool has_link = false;
    /* Every link has one of these, and few rows do. A sentence puts punctuation round a link. */
    MsText words = {line.bytes, ms_has_any(line, ":%=n") ? line.size : 0};
    while (parser->call->error == MS_OK && ms_take_run(&words, " \t\"'`", &word))
      has_link |= read_link(parser, ms_strip(word, "<([>)].,;!?"));
    if (!has_link && !((is_first || *line.bytes == '#') && is_prose(line)))
      return parser->grid_count > 0 && MS_FAIL_IN(parser, line, "is no '%s' board", parser->format);
  }
  return parser->grid_count > 0;
}

/* It is -1 unless it is below base. */
MS_PRIVATE int ms_digit_value(char digit, int base) {
  const int value = ms_is_digit(digit) ? digit - '0' : ms_upper_case(digit) - 'A' + 10;
  return ms_is_alphanumeric(digit) && value < base ? value : -1;
}

static bool check_digits(MsParser *parser, MsText digits, int cells, int bits) {
  const int count = (cells + bits - 1) / bits, base = 1 << bits;
  MsText rest = digits;
  while (rest.size > 0 && ms_digit_value(*rest.bytes, base) >= 0) ms_drop(&rest, 1);
  if (rest.size > 0) return MS_FAIL_IN(parser, rest, "is not digits of base %d", base);
  if (digits.size != (size_t)count)
    return MS_FAIL_IN(parser, digits, "has %d digits, but needs %d", (int)digits.size, count);
  return ms_digit_value(rest.bytes[-1], base) % (1 << (count * bits - cells)) == 0 ||
         MS_FAIL_IN(parser, digits, "has a mine past its last cell");
}

/* Digits have a bit for each cell, row by row and high bit first. This packs them into bytes. */
MS_PRIVATE uint8_t *ms_read_bits(MsParser *parser, MsText digits, int height, int width, int bits) {
  if (!ms_check_size(parser->call, height, width)) return NULL;
  if (!check_digits(parser, digits, height * width, bits)) return NULL;
  uint8_t *bytes = ms_allocate_zeroed(parser->call, height * width / 8 + 2, 1);
  for (int i = 0, cell = 0; bytes && i < (int)digits.size; i++, cell += bits) {
    const int pair = ms_digit_value(digits.bytes[i], 32) << (16 - bits - cell % 8);
    bytes[cell / 8] |= (uint8_t)(pair >> 8);
    bytes[cell / 8 + 1] = (uint8_t)pair;
  }
  return ms_work(parser->call, (int64_t)digits.size * MS_COST_WORD) ? bytes : NULL;
}

MS_PRIVATE bool ms_add_layout(MsParser *parser, const uint8_t *bytes, int height, int width) {
  MsGrid *grid = bytes ? ms_add_grid(parser, height, width, NULL) : NULL;
  for (int cell = 0; grid && cell < height * width && ms_work(parser->call, 1); cell++) {
    if (bytes[cell / 8] << cell % 8 & 0x80) grid->cells[cell + cell / width] = MS_CELL_MINE;
  }
  return grid && ms_finish_grid(parser->call, grid);
}

MS_PRIVATE bool ms_write_bits(MsCall *call, const MsBoard *board, const char *before, int bits) {
  const int count = (board->height * board->width + bits - 1) / bits;
  char *to = ms_allocate_result(call, strlen(before) + (size_t)count);
  if (!to) return false;
  for (; *before; before++) *to++ = *before;
  for (int i = 0, row = 0, col = 0; i < count && ms_work(call, MS_COST_WORD); i++) {
    int value = 0;
    for (int bit = 0; bit < bits; bit++) {
      value = 2 * value + (row < board->height && ms_test(board->mine, ms_place(board, row, col)));
      if (++col == board->width) col = 0, row++;
    }
    to[i] = (MS_DIGITS MS_SMALL_LETTERS)[value];
  }
  return call->error == MS_OK;
}
