/*
 * The stars format: * is a mine, and a dot, a 0 or a space is safe. As a space is a cell, nothing
 * is trimmed. Rows are lines, perhaps under a line "height width", or the strings of a JSON list.
 */
#include "text/formats.h"
#include "text/scan.h"

typedef struct Stars {
  MsScanner scanner;
  MsBoard *board; /* NULL during the first pass, which measures */
  int height, width;
} Stars;

static bool add_stars(Stars *stars, const char *start, const char *end) {
  MsScanner *scanner = &stars->scanner;
  if (end == start) return MS_FAIL_AT(scanner, start, "the row is empty (it needs a cell)");
  if (end - start > MS_MAX_CELLS / (stars->height + 1))
    return MS_FAIL(scanner->call, MS_TOO_MANY_CELLS);
  int width = (int)(end - start);
  for (int col = 0; col < width; col++) {
    char cell = start[col];
    if (cell != '*' && cell != '.' && cell != '0' && cell != ' ') {
      return MS_FAIL_AT(scanner, start + col,
                        "%s is not a cell of stars (* is a mine; . 0 and a space are safe)",
                        ms_name_character(scanner->text, start + col).text);
    }
    if (cell == '*' && stars->board) {
      ms_flip(stars->board->mine, ms_place(stars->board, stars->height, col));
    }
    if (!ms_work(scanner->call, 2)) return false;
  }
  if (stars->height++ == 0) stars->width = width;
  return width == stars->width || MS_FAIL_AT(scanner, start, MS_RAGGED(width, stars->width));
}

static bool is_line_end(char c) {
  return c == '\n' || c == '\r';
}

static const char *next_line_of_stars(const char *at, const char *end) {
  if (at < end && *at++ == '\r' && at < end && *at == '\n') at++;
  return at;
}

static bool read_lines_of_stars(Stars *stars, const char *at) {
  MsScanner *scanner = &stars->scanner;
  const char *end = scanner->text.bytes + scanner->text.size;
  while (at < end && is_line_end(*at)) at++;
  while (at < end && is_line_end(end[-1])) end--;
  if (at == end) return MS_FAIL(scanner->call, MS_EMPTY_BOARD);

  /* "0 0" is a row of three cells. */
  const char *header = at, *rest = at;
  int height = ms_read_number(scanner, &rest), width = ms_read_number(scanner, &rest);
  rest = ms_skip(scanner, rest, MS_SPACE);
  bool has_header = height > 0 && width > 0 && (rest == end || is_line_end(*rest));
  if (has_header) at = next_line_of_stars(rest, end);

  while (at < end) {
    const char *start = at;
    while (at < end && !is_line_end(*at)) at++;
    if (!add_stars(stars, start, at)) return false;
    at = next_line_of_stars(at, end);
  }
  if (!has_header || (height == stars->height && width == stars->width)) return true;
  return MS_FAIL_AT(scanner, header, "the header says %d by %d but the grid is %d by %d", height,
                    width, stars->height, stars->width);
}

static bool read_list_of_stars(Stars *stars, const char *at) {
  MsScanner *scanner = &stars->scanner;
  const char *end = scanner->text.bytes + scanner->text.size;
  do {
    scanner->list_row = stars->height;
    at = ms_skip(scanner, at + 1, MS_BREAKS);
    if (at < end && *at == ']' && stars->height == 0) return MS_FAIL(scanner->call, MS_EMPTY_BOARD);
    if (at < end && *at == ']') break;
    bool quoted = at < end && (*at == '"' || *at == '\'');
    const char *close = quoted ? memchr(at + 1, *at, (size_t)(end - at - 1)) : NULL;
    if (!close) return MS_FAIL_AT(scanner, at, "a row of stars must be a string in quotes");
    if (!add_stars(stars, at + 1, close)) return false;
    at = ms_skip(scanner, close + 1, MS_BREAKS);
  } while (at < end && *at == ',');
  if (at == end || *at != ']') return MS_FAIL_AT(scanner, at, "a ',' or ']' must follow the row");
  scanner->list_row = -1;
  at = ms_skip(scanner, at + 1, MS_BREAKS);
  return at == end || MS_FAIL_AT(scanner, at, "there is more text after the list");
}

static bool pass_over_stars(MsCall *call, MsText text, MsBoard *board, Stars *stars) {
  *stars = (Stars){ms_scanner(call, text, false), board, 0, 0};
  const char *start = text.bytes + ms_byte_order_mark(text);
  const char *first = ms_skip(&stars->scanner, start, MS_BREAKS);
  bool is_list = first < stars->scanner.end && *first == '[';
  bool read = is_list ? read_list_of_stars(stars, first) : read_lines_of_stars(stars, start);
  return read && call->status == MS_OK;
}

MS_PRIVATE bool ms_read_stars(MsCall *call, MsText text, MsBoard *board) {
  Stars stars;
  return pass_over_stars(call, text, NULL, &stars) &&
         ms_board_empty(call, board, stars.height, stars.width) &&
         pass_over_stars(call, text, board, &stars);
}
