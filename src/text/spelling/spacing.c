/*
 * Evenly spaced text is four pieces around its cells:
 *
 *       head  cell  gap  cell  row gap  cell  gap  cell  ending
 *       [["   E     ","  M     "],["    E     ","  E     "]]
 *
 * They are taken from the first row and the end, and must be those of a plain spelling.
 */
#include "text/spelling/spacing.h"

enum { LONGEST_PIECE = 64 };

/* A gap is empty if the text has no place for it. */
typedef struct Pieces {
  MsText head, gap, row_gap, ending;
} Pieces;

/* The text from at up to a cell, the end, or the longest that a piece may be. */
MS_INLINE MsText piece_from(const char *at, const char *end) {
  const char *stop = at;
  while (stop < end && !ms_is_cell_character(*stop) && stop - at < LONGEST_PIECE) stop++;
  return ms_span(at, stop);
}

MS_INLINE MsText piece_before(const char *start, const char *end) {
  const char *at = end;
  while (at > start && !ms_is_cell_character(at[-1]) && end - at < LONGEST_PIECE) at--;
  return ms_span(at, end);
}

/* Whether a piece is a pattern, with these kinds of white space anywhere in it. */
MS_INLINE bool is_padded(MsText piece, const char *pattern, int white_space) {
  for (size_t i = 0; i < piece.size; i++) {
    if ((int)ms_kind_of_byte(piece.bytes[i]) & white_space) continue;
    if (!*pattern || piece.bytes[i] != *pattern++) return false;
  }
  return !*pattern;
}

MS_INLINE bool are_pieces_of_lines(const Pieces *pieces) {
  const MsText gap = pieces->gap;
  const bool has_tabs =
      gap.size == 1 && *gap.bytes == '\t'; /* so that a further tab is an empty cell */
  const int white_space = has_tabs ? MS_SPACE | MS_LINE_END : MS_BREAKS;
  return is_padded(pieces->head, "", white_space) && is_padded(pieces->ending, "", white_space) &&
         (is_padded(pieces->row_gap, "", white_space) ||
          is_padded(pieces->row_gap, "/", white_space)) &&
         (has_tabs || is_padded(gap, "", MS_SPACE) || is_padded(gap, ",", MS_SPACE) ||
          is_padded(gap, ";", MS_SPACE) || is_padded(gap, "|", MS_SPACE));
}

/* The same for a piece of a list, which has a quote on each side that touches a cell. */
static bool is_quoted(MsText piece, bool starts, bool ends, char quote, const char *pattern) {
  if (quote) {
    if (piece.size < (size_t)(starts + ends)) return false;
    if ((starts && *piece.bytes != quote) || (ends && ms_text_end(piece)[-1] != quote))
      return false;
    piece = ms_span(piece.bytes + starts, ms_text_end(piece) - ends);
  }
  return is_padded(piece, pattern, MS_BREAKS);
}

static bool are_pieces_of_lists(const Pieces *pieces, char quote) {
  return is_quoted(pieces->head, false, true, quote, "[[") &&
         is_quoted(pieces->ending, true, false, quote, "]]") &&
         (!pieces->gap.size || is_quoted(pieces->gap, true, true, quote, ",")) &&
         (!pieces->row_gap.size || is_quoted(pieces->row_gap, true, true, quote, "],["));
}

/* Where the first row has ended at the latest. */
MS_INLINE const char *find_row_end(const char *first, const char *end, bool is_list) {
  const char *found = memchr(first, is_list ? ']' : '\n', (size_t)(end - first));
  if (!found && !is_list) found = memchr(first, '/', (size_t)(end - first));
  return found ? found : end;
}

MS_OUT_OF_LINE bool guess_from_pieces(MsSheet *sheet, MsText *row_gap) {
  const MsText source = sheet->source;
  Pieces pieces = {.head =
                       piece_from(source.bytes + ms_byte_order_mark(source), ms_text_end(source))};
  const char *first = ms_text_end(pieces.head);
  pieces.ending = piece_before(first, ms_text_end(source));
  const char *end = pieces.ending.bytes;
  if (first == end || !ms_is_cell_character(*first)) return false;

  const bool is_list = pieces.head.size > 0 && memchr(pieces.head.bytes, '[', pieces.head.size);
  const char *limit = find_row_end(first, end, is_list),
             *row_end = piece_before(first, limit).bytes;
  pieces.row_gap = piece_from(row_end, end);
  pieces.gap = piece_from(first + 1, row_end);
  if (row_end + pieces.row_gap.size <= limit && limit < end) return false;
  if (is_list) {
    const char quote = (char)(ms_kind_of_byte(first[-1]) == MS_QUOTE ? first[-1] : 0);
    if (!are_pieces_of_lists(&pieces, quote) || (!pieces.gap.size && row_end > first + 1))
      return false;
  } else if (!are_pieces_of_lines(&pieces)) {
    return false;
  }

  /* Division is several times as fast in 32 bits. */
  const uint32_t step = (uint32_t)pieces.gap.size + 1, span = (uint32_t)(row_end - first);
  const uint32_t row_step = span + (uint32_t)(pieces.row_gap.size + (limit == end));
  const uint32_t rows = (uint32_t)(end - first) - span + row_step, height = rows / row_step;
  const uint32_t width = step > 1 ? (span - 1) / step + 1 : span;
  if (height * row_step != rows || (width - 1) * step + 1 != span) return false;
  if (step > 1 && *first == '1' && !is_list &&
      (first[step] == '2' || (height > 1 && first[row_step] == '2'))) {
    return false; /* it may number the columns or the rows */
  }
  sheet->spacing = (MsSpacing){.origin = (size_t)(first - source.bytes),
                               .step = (int)step,
                               .row_step = row_step,
                               .gap = pieces.gap.bytes,
                               .is_lower_case = ms_starts_in_lower_case(first, end)};
  ms_size_board(&sheet->board, (int)height, (int)width);
  sheet->is_list = is_list;
  *row_gap = pieces.row_gap;
  return (uint64_t)height * width <= MS_MAX_CELLS;
}

/* The clean spelling needs no pieces, which saves a thirtieth of a small click. */
MS_PRIVATE bool ms_guess_spacing(MsSheet *sheet, MsText *row_gap) {
  const MsText source = sheet->source;
  if (source.size < 2 || source.size > MS_MAX_CELLS)
    return source.size <= INT32_MAX && guess_from_pieces(sheet, row_gap);
  const char *first = source.bytes, *end = ms_text_end(source);
  const bool may_be_clean = ms_is_cell_character(first[0]) && ms_is_cell_character(first[1]) &&
                            ms_is_cell_character(end[-1]);
  const char *line_feed = may_be_clean ? memchr(first, '\n', source.size) : NULL;
  if (!line_feed || !ms_is_cell_character(line_feed[-1]) || !ms_is_cell_character(line_feed[1])) {
    return guess_from_pieces(sheet, row_gap);
  }
  const uint32_t stride = (uint32_t)(line_feed - first) + 1, size = (uint32_t)source.size + 1;
  sheet->spacing = (MsSpacing){
      .step = 1, .row_step = stride, .is_lower_case = ms_starts_in_lower_case(first, end)};
  ms_size_board(&sheet->board, (int)(size / stride), (int)stride - 1);
  sheet->is_list = false;
  *row_gap = (MsText){line_feed, 1};
  return size % stride == 0;
}
