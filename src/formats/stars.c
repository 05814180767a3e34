/*
 * The stars format: * is a mine, and a dot, a 0 or a space is safe. As a space is a cell, nothing
 * is trimmed. Rows are lines, perhaps under a line "height width", or the strings of a JSON list.
 */
#include "formats/format.h"
#include "text/clean.h"
#include "text/lexer.h"

typedef struct Stars {
  MsLexer lexer;
  MsGrid *grid; /* NULL during the first pass, which measures */
  int height, width;
} Stars;

static bool add_stars(Stars *stars, const char *start, const char *end) {
  MsLexer *lexer = &stars->lexer;
  if (end == start) return MS_FAIL_AT(lexer, start, "the row is empty (it needs a cell)");
  if (end - start > MS_MAX_CELLS / (stars->height + 1))
    return MS_FAIL(lexer->call, MS_TOO_MANY_CELLS);
  int width = (int)(end - start);
  for (int col = 0; col < width; col++) {
    char cell = start[col];
    if (cell != '*' && cell != '.' && cell != '0' && cell != ' ') {
      return MS_FAIL_AT(lexer, start + col,
                        "%s is not a cell of stars (* is a mine; . 0 and a space are safe)",
                        ms_name_character(lexer->text, start + col).text);
    }
    if (cell == '*' && stars->grid) *ms_grid_cell(stars->grid, stars->height, col) = MS_CELL_MINE;
    if (!ms_work(lexer->call, MS_COST_BYTE)) return false;
  }
  if (stars->height++ == 0) stars->width = width;
  return width == stars->width || MS_FAIL_AT(lexer, start, MS_RAGGED(width, stars->width));
}

static const char *next_line_of_stars(const char *at, const char *end) {
  if (at < end && *at++ == '\r' && at < end && *at == '\n') at++;
  return at;
}

static bool read_lines_of_stars(Stars *stars, const char *at) {
  MsLexer *lexer = &stars->lexer;
  const char *end = lexer->text.bytes + lexer->text.size;
  while (at < end && ms_is_line_end(*at)) at++;
  while (at < end && ms_is_line_end(end[-1])) end--;
  if (at == end) return MS_FAIL(lexer->call, MS_EMPTY_BOARD);

  /* "0 0" is a row of three cells. */
  const char *header = at, *rest = at;
  int height = ms_read_number(lexer, &rest), width = ms_read_number(lexer, &rest);
  rest = ms_skip(lexer, rest, MS_WHITE_SPACE);
  bool has_header = height > 0 && width > 0 && (rest == end || ms_is_line_end(*rest));
  if (has_header) at = next_line_of_stars(rest, end);

  while (at < end) {
    const char *start = at;
    while (at < end && !ms_is_line_end(*at)) at++;
    if (!add_stars(stars, start, at)) return false;
    at = next_line_of_stars(at, end);
  }
  if (!has_header || (height == stars->height && width == stars->width)) return true;
  return MS_FAIL_AT(lexer, header, "the header says %d by %d but the grid is %d by %d", height,
                    width, stars->height, stars->width);
}

static bool read_list_of_stars(Stars *stars, const char *at) {
  MsLexer *lexer = &stars->lexer;
  const char *end = lexer->text.bytes + lexer->text.size;
  do {
    lexer->list_row = stars->height;
    at = ms_skip(lexer, at + 1, MS_BREAKS);
    if (at < end && *at == ']' && stars->height == 0) return MS_FAIL(lexer->call, MS_EMPTY_BOARD);
    if (at < end && *at == ']') break;
    bool quoted = at < end && (*at == '"' || *at == '\'');
    const char *close = quoted ? memchr(at + 1, *at, (size_t)(end - at - 1)) : NULL;
    if (!close) return MS_FAIL_AT(lexer, at, "a row of stars must be a string in quotes");
    if (!add_stars(stars, at + 1, close)) return false;
    at = ms_skip(lexer, close + 1, MS_BREAKS);
  } while (at < end && *at == ',');
  if (at == end || *at != ']') return MS_FAIL_AT(lexer, at, "a ',' or ']' must follow the row");
  lexer->list_row = -1;
  at = ms_skip(lexer, at + 1, MS_BREAKS);
  return at == end || MS_FAIL_AT(lexer, at, "there is more text after the list");
}

static bool pass_over_stars(MsCall *call, MsText text, MsGrid *grid, Stars *stars) {
  *stars = (Stars){ms_lexer(call, text, false), grid, 0, 0};
  const char *start = text.bytes + ms_byte_order_mark(text);
  const char *first = ms_skip(&stars->lexer, start, MS_BREAKS);
  bool is_list = first < stars->lexer.end && *first == '[';
  bool read = is_list ? read_list_of_stars(stars, first) : read_lines_of_stars(stars, start);
  return read && call->error == MS_OK;
}

static bool read_stars(MsCall *call, const MsData *data, MsGrid *grid) {
  Stars stars;
  return pass_over_stars(call, data->text, NULL, &stars) &&
         ms_grid_begin(call, grid, stars.height, stars.width) &&
         pass_over_stars(call, data->text, grid, &stars);
}

static MsLikeness recognise_stars(MsCall *call, const MsData *data) {
  const MsText text = data->text;
  if (ms_is_like_hex(call, text)) return MS_POSSIBLE;
  bool starry = ms_has_byte(text, '*') || ms_has_only(call, text, ".0 \r\n[]\"',");
  return starry ? MS_LIKELY : MS_POSSIBLE;
}

static bool write_stars(MsCall *call, const MsSheet *sheet) {
  return ms_write_layout(call, &sheet->board, '*', '.');
}

MS_PRIVATE const MsFormat *ms_stars_format(void) {
  static const MsFormat format = {.name = "stars",
                                  .written_from = MS_READ_PLANES,
                                  .recognise = recognise_stars,
                                  .read = read_stars,
                                  .write = write_stars};
  return &format;
}
