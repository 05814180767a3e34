/*
 * The links of PTTACG and LlamaSweeper: ?b=43&m=420. b is 1, 2 or 3 for a standard level, or else
 * the width and then the height, which has as many digits or one more. m has five cells to a digit.
 */
#include <stdio.h>

#include "formats/links.h"

enum { PTTACG_BITS = 5 };

static const struct { int height, width; } pttacg_levels[] = {{9, 9}, {16, 16}, {16, 30}};

/* The value of a parameter such as "b=". Its bytes are NULL if the link has none. */
static MsText find_parameter(MsText link, const char *name) {
  for (const char *at = link.bytes; at < ms_text_end(link); at++) {
    MsText rest = ms_span(at, ms_text_end(link));
    if ((at > link.bytes && !strchr("?&;", at[-1])) || !ms_take_prefix(&rest, name)) continue;
    const char *end = rest.bytes;
    while (end < ms_text_end(link) && *end != '&' && *end != '#') end++;
    return ms_span(rest.bytes, end);
  }
  return (MsText){NULL, 0};
}

static bool is_pttacg_link(MsText word) {
  return find_parameter(word, "b=").bytes &&
         (find_parameter(word, "m=").bytes || ms_has_byte(word, '?'));
}

static bool read_pttacg_link(MsCall *call, MsData *data, MsText link) {
  const MsText size = find_parameter(link, "b="), digits = find_parameter(link, "m=");
  if (!digits.bytes)
    return MS_FAIL_IN(call, data, link.bytes, "the link has no layout (m= is missing)");
  const MsText further = find_parameter(ms_span(digits.bytes, ms_text_end(link)), "m=");
  if (further.bytes &&
      (further.size != digits.size || memcmp(further.bytes, digits.bytes, digits.size) != 0))
    return MS_FAIL_IN(call, data, further.bytes,
                      "the link has a second layout (put a space between two links)");
  MsText first = {size.bytes, size.size / 2},
         second = ms_span(ms_text_end(first), ms_text_end(size));
  int width = ms_take_number(&first), height = ms_take_number(&second);
  if (size.size == 1 && height >= 1 && height <= MS_LENGTH(pttacg_levels)) {
    width = pttacg_levels[height - 1].width;
    height = pttacg_levels[height - 1].height;
  }
  if (width < 0 || height < 0 || first.size || second.size) {
    return MS_FAIL_IN(call, data, size.bytes,
                      "%s is no size (b is 1, 2, 3, or the width and the height)",
                      ms_quote(size).text);
  }
  const uint8_t *values = ms_read_digits(call, data, digits, height, width, PTTACG_BITS);
  return values && ms_add_layout(call, &data->grids, values, height, width, PTTACG_BITS);
}

static const MsLinks pttacg_links = {"PTTACG link (?b=...&m=...)", is_pttacg_link,
                                     read_pttacg_link};

static MsLikeness recognise_pttacg(MsCall *call, const MsData *data) {
  return ms_has_byte(data->inside, '=') ? ms_recognise_links(call, data, &pttacg_links) : MS_UNLIKE;
}

static bool read_pttacg(MsCall *call, MsData *data) {
  return ms_read_links(call, data, &pttacg_links);
}

static bool write_pttacg(MsCall *call, const MsSheet *sheet) {
  const MsBoard *board = &sheet->board;
  const int digits = snprintf(NULL, 0, "%d", board->width);
  if (snprintf(NULL, 0, "%d", board->height) > digits + 1) {
    return MS_FAIL(
        call,
        "the board is %d by %d, but in PTTACG the height has at most one digit more than the width",
        board->height, board->width);
  }
  char before[64];
  (void)snprintf(before, sizeof before, "?b=%d%.*d&m=", board->width, ms_min(digits, 9),
                 board->height);
  for (int i = 0; i < MS_LENGTH(pttacg_levels); i++) {
    if (board->height == pttacg_levels[i].height && board->width == pttacg_levels[i].width)
      (void)snprintf(before, sizeof before, "?b=%d&m=", i + 1);
  }
  return ms_write_digits(call, board, before, PTTACG_BITS);
}

MS_DEFINE_FORMAT(pttacg, .written_from = MS_READ_PLANES, .recognise = recognise_pttacg,
                 .read = read_pttacg, .write = write_pttacg)
