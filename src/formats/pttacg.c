/*
 * The links of PTTACG and LlamaSweeper: ?b=43&m=420. b is 1, 2 or 3 for a standard level, or else
 * the width and then the height, which has as many digits or one more. m has five cells to a digit.
 */
#include <stdio.h>

#include "formats/format.h"

enum { PTTACG_BITS = 5 };

static const struct { int height, width; } pttacg_levels[] = {{9, 9}, {16, 16}, {16, 30}};

/* Takes a link up to a parameter such as "b=", and gives its value. */
static bool take_parameter(MsText *link, const char *name, MsText *value) {
  while (ms_take_run(link, "?&;#", value)) {
    if (ms_take_prefix(value, name)) return true;
  }
  return false;
}

static bool read_pttacg_link(MsParser *parser, MsText link) {
  MsText rest = link, size, digits, further;
  if (!take_parameter(&(MsText){link.bytes, link.size}, "b=", &size)) return false;
  if (!take_parameter(&rest, "m=", &digits))
    return MS_FAIL_IN(parser, link, "has no layout (m= is missing)");
  if (take_parameter(&rest, "m=", &further) && !ms_is_same_text(further, digits))
    return MS_FAIL_IN(parser, further, "is a second layout (put a space between two links)");
  int width = ms_take_number(&(MsText){size.bytes, size.size / 2});
  int height = ms_take_number(&(MsText){size.bytes + size.size / 2, (size.size + 1) / 2});
  if (size.size == 1 && height >= 1 && height <= MS_LENGTH(pttacg_levels)) {
    width = pttacg_levels[height - 1].width;
    height = pttacg_levels[height - 1].height;
  }
  if (width < 0 || !ms_has_only(size, MS_DIGITS))
    return MS_FAIL_IN(parser, size, "is no size (b is 1, 2, 3, or the width and the height)");
  const uint8_t *bytes = ms_read_bits(parser, digits, height, width, PTTACG_BITS);
  return ms_add_layout(parser, bytes, height, width);
}

MS_PRIVATE bool ms_read_pttacg(MsParser *parser) {
  return ms_read_links(parser, read_pttacg_link);
}

MS_PRIVATE bool ms_write_pttacg(MsCall *call, const MsSheet *sheet) {
  const int height = sheet->board.height, width = sheet->board.width;
  const int digits = snprintf(NULL, 0, "%d", width);
  if (snprintf(NULL, 0, "%d", height) > digits + 1)
    return MS_FAIL(call, "the board is %d by %d, which is too narrow for PTTACG", height, width);
  char before[64];
  (void)snprintf(before, sizeof before, "?b=%d%.*d&m=", width, ms_min(digits, 9), height);
  for (int i = 0; i < MS_LENGTH(pttacg_levels); i++) {
    if (height == pttacg_levels[i].height && width == pttacg_levels[i].width)
      (void)snprintf(before, sizeof before, "?b=%d&m=", i + 1);
  }
  return ms_write_bits(call, &sheet->board, before, PTTACG_BITS);
}
