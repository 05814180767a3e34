/*
 * The stars format: * is a mine, and a dot, a 0 or a space is safe. A solved grid also has the
 * counts. Rows are lines, or the strings of a JSON list. A contest's file has many grids, each
 * under a line "height width" and perhaps ended by "0 0", or a line with their number and each
 * under its size.
 */
#include "formats/star_rows.h"
#include "text/clean.h"

/* Reads a line of one or two numbers, and returns how many it has, or 0 if it is something else. */
static int read_size_line(MsText line, int *height, int *width) {
  line = ms_trim(line);
  const bool has_leading_zero = line.size > 1 && line.bytes[0] == '0' && ms_is_digit(line.bytes[1]);
  *width = *height = has_leading_zero ? -1 : ms_take_number(&line);
  if (*height < 0 || line.size == 0) return *height >= 0;
  while (line.size > 0 && ms_kind_of_byte(*line.bytes) & (MS_WHITE_SPACE | MS_SEPARATOR))
    line = ms_span(line.bytes + 1, ms_text_end(line));
  *width = ms_take_number(&line);
  return *width >= 0 && line.size == 0 ? 2 : 0;
}

/* Reads the grid under a size line. rest moves past it. */
static bool read_field(MsCall *call, const MsData *data, MsText header, MsText *rest,
                       MsGrids *grids) {
  int height, width, found = 0;
  read_size_line(header, &height, &width);
  if (!ms_check_size(call, height, width)) return false;
  const char *start = rest->bytes;
  for (MsText line; found < height && ms_take_line(call, rest, &line);) found++;
  const MsGrid *grid =
      found ? ms_read_star_rows(call, data, (MsStarRows){ms_span(start, rest->bytes), false}, width,
                                grids)
            : NULL;
  if (found && !grid) return false;
  if (grid && found == height && grid->width == width) return true;
  return MS_FAIL_IN(call, data, header.bytes, "the header says %d by %d but the grid is %d by %d",
                    height, width, found, grid ? grid->width : 0);
}

/* Reads as many fields as the file's first line has said, or with -1 all that there are. */
static bool read_fields(MsCall *call, const MsData *data, MsText rest, int count, MsGrids *grids) {
  for (MsText line; ms_take_content(call, &rest, &line);) {
    int height, width;
    const int numbers = read_size_line(line, &height, &width);
    if (numbers == 2 && height == 0 && width == 0 && grids->count > 0) {
      if (ms_take_content(call, &rest, &line))
        return MS_FAIL_IN(call, data, line.bytes, "there is more text after 0 0");
      break;
    }
    if (grids->count == count)
      return MS_FAIL_IN(call, data, line.bytes,
                        "there is more text after the %d grids that the first line says", count);
    if (numbers < (count < 0 ? 2 : 1)) {
      return MS_FAIL_IN(call, data, line.bytes,
                        "a size should stand here (a grid has as many rows as its header says)");
    }
    if (!read_field(call, data, line, &rest, grids)) return false;
  }
  return grids->count >= count ||
         MS_FAIL(call, "the first line says %d grids, but there are %d", count, grids->count);
}

/* Whether the text starts as a contest's file does. If so, *count is as read_fields() wants it. */
static bool starts_contest(MsCall *call, MsText *body, int *count) {
  MsText rest = *body, line;
  int height, width;
  const int numbers =
      ms_take_content(call, &rest, &line) ? read_size_line(line, &height, &width) : 0;
  *count = -1;
  if (numbers == 0 || height == 0 || width == 0) return false; /* "0 0" is a row */
  if (numbers == 2) return true;
  *count = height;
  MsText below = rest;
  if (!ms_take_content(call, &below, &line) || !read_size_line(line, &height, &width)) return false;
  *body = rest;
  return true;
}

/* A solved grid may start like a contest, so it is tried if that fails. The first error stands. */
static bool read_lines_of_stars(MsCall *call, const MsData *data, MsText body, MsGrids *grids) {
  const MsStarRows rows = {body, false};
  const MsGrids none = *grids;
  int count;
  if (!starts_contest(call, &body, &count)) return ms_read_star_rows(call, data, rows, 0, grids);
  if (read_fields(call, data, body, count, grids)) return true;
  if (!ms_recover(call, MS_INVALID)) return false;
  char cause[MS_MESSAGE_SIZE];
  memcpy(cause, call->message, sizeof cause);
  *grids = none;
  return ms_read_star_rows(call, data, rows, 0, grids) ||
         (ms_recover(call, MS_INVALID) && MS_FAIL(call, "%s", cause));
}

static bool read_stars(MsCall *call, const MsData *data, MsGrids *grids) {
  MsText body = data->body, line;
  const MsText title = ms_take_title(call, &body);
  MsText rest = body;
  const bool is_list = ms_take_content(call, &rest, &line) && *line.bytes == '[';
  const bool read =
      is_list ? ms_read_star_rows(call, data,
                                  (MsStarRows){ms_span(line.bytes, ms_text_end(body)), true}, 0,
                                  grids) != NULL
              : read_lines_of_stars(call, data, body, grids);
  return read && ms_check_drawn_title(call, data, title, grids->first);
}

static MsLikeness recognise_stars(MsCall *call, const MsData *data) {
  MsText body = data->body;
  ms_take_title(call, &body);
  if (ms_is_like_hex(call, body))
    return ms_has_only(call, body, "01\r\n") &&
                   ms_has_any(ms_span(body.bytes, ms_text_end(body) - 1), "\n")
               ? MS_LIKELY
               : MS_POSSIBLE;
  if (ms_has_byte(body, '*'))
    return ms_has_any(body, "EMem?#HxXF!B_\xe2\xf0") ? MS_POSSIBLE : MS_LIKELY;
  return ms_has_any(body, ".0") && ms_has_only(call, body, ".0 \r\n[]\"',") ? MS_LIKELY
                                                                            : MS_POSSIBLE;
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
