/*
 * Evenly spaced text is four pieces around its cells:
 *
 *       head  cell  gap  cell  row gap  cell  gap  cell  ending
 *       [["   E     ","  M     "],["    E     ","  E     "]]
 *
 * They are taken from the first row and the end, and must be those of a plain spelling.
 */
#include "text/pieces.h"
#include "text/sheet.h"

enum { LONGEST_PIECE = 64 };

#define IN_EITHER_CASE_IS_CELL(letter) [letter] = true, [(letter) | MS_LOWER_CASE_BIT] = true

MS_INLINE bool is_cell_character(char c) {
  static const bool letters[256] = {IN_EITHER_CASE_IS_CELL('E'), IN_EITHER_CASE_IS_CELL('M'),
                                    IN_EITHER_CASE_IS_CELL('B'), IN_EITHER_CASE_IS_CELL('X'),
                                    IN_EITHER_CASE_IS_CELL('F'), IN_EITHER_CASE_IS_CELL('W')};
  return letters[(uint8_t)c] || (c >= '1' && c <= '8');
}

/* The case of the first letter from a cell on. */
MS_INLINE int first_case_bit(const char *cell, const char *end) {
  while (cell < end - 1 && *cell < 'A') cell++;
  return *cell >= 'a' ? MS_LOWER_CASE_BIT : 0;
}

/* A gap is empty if the text has no place for it. */
typedef struct Pieces {
  MsText head, gap, row_gap, ending;
} Pieces;

/* The text from at up to a cell, the end, or the longest that a piece may be. */
MS_INLINE MsText piece_from(const char *at, const char *end) {
  const char *stop = at;
  while (stop < end && !is_cell_character(*stop) && stop - at < LONGEST_PIECE) stop++;
  return ms_span(at, stop);
}

MS_INLINE MsText piece_before(const char *start, const char *end) {
  const char *at = end;
  while (at > start && !is_cell_character(at[-1]) && end - at < LONGEST_PIECE) at--;
  return ms_span(at, end);
}

/* Whether a piece is a pattern, with spaces and perhaps line ends anywhere in it. */
MS_INLINE bool is_padded(MsText piece, const char *pattern, bool has_lines) {
  for (size_t i = 0; i < piece.size; i++) {
    if (piece.bytes[i] == ' ' || (has_lines && ms_is_line_end(piece.bytes[i]))) continue;
    if (!*pattern || piece.bytes[i] != *pattern++) return false;
  }
  return !*pattern;
}

MS_INLINE bool are_pieces_of_lines(const Pieces *pieces) {
  const MsText gap = pieces->gap;
  return is_padded(pieces->head, "", true) && is_padded(pieces->ending, "", true) &&
         (is_padded(pieces->row_gap, "", true) || is_padded(pieces->row_gap, "/", true)) &&
         (is_padded(gap, "", false) || is_padded(gap, ",", false) || is_padded(gap, "\t", false) ||
          is_padded(gap, ";", false) || is_padded(gap, "|", false));
}

/* The same for a piece of a list, which has a quote on each side that touches a cell. */
static bool is_quoted(MsText piece, bool starts, bool ends, char quote, const char *pattern) {
  if (quote) {
    if (piece.size < (size_t)(starts + ends)) return false;
    if ((starts && *piece.bytes != quote) || (ends && ms_text_end(piece)[-1] != quote))
      return false;
    piece = ms_span(piece.bytes + starts, ms_text_end(piece) - ends);
  }
  return is_padded(piece, pattern, true);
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

/* A problem statement is "board = [[...]], click = [3,0]", and only its lists are read. */
static MsText without_labels(MsText text) {
  static const char label[] = "abcdefghijklmnopqrstuvwxyzIO:=, ";
  const char *start = memchr(text.bytes, '[', (size_t)ms_min((int)text.size, LONGEST_PIECE));
  if (!start || start == text.bytes || start[-1] != ' ' ||
      !ms_has_only(ms_span(text.bytes, start), label))
    return text;
  const char *end = ms_text_end(text), *tail = end - ms_min((int)(end - start), LONGEST_PIECE);
  MsText click = ms_span(tail, end);
  const char *last = ms_find_text(click, ms_string("]], click = ["));
  if (last) click = ms_span(last + strlen("]], click = ["), end);
  const bool has_click = last && ms_take_number(&click) >= 0 && ms_take_prefix(&click, ",") &&
                         ms_take_number(&click) >= 0 && ms_is_same_text(click, ms_string("]"));
  return ms_span(start, has_click ? last + 2 : end);
}

MS_OUT_OF_LINE bool guess_from_pieces(MsSheet *sheet, MsText *row_gap) {
  MsText source = sheet->source;
  ms_drop(&source, ms_byte_order_mark(source));
  source = without_labels(source);
  Pieces pieces = {.head = piece_from(source.bytes, ms_text_end(source))};
  const char *first = ms_text_end(pieces.head);
  pieces.ending = piece_before(first, ms_text_end(source));
  const char *end = pieces.ending.bytes;
  if (first == end || !is_cell_character(*first)) return false;

  const bool is_list = pieces.head.size > 0 && memchr(pieces.head.bytes, '[', pieces.head.size);
  const char *limit = find_row_end(first, end, is_list),
             *row_end = piece_before(first, limit).bytes;
  pieces.row_gap = piece_from(row_end, end);
  pieces.gap = piece_from(first + 1, row_end);
  if (row_end + pieces.row_gap.size <= limit && limit < end) return false;
  if (is_list) {
    const char quote = (char)(first[-1] == '"' || first[-1] == '\'' ? first[-1] : 0);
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
  sheet->spacing = (MsSpacing){.origin = (size_t)(first - sheet->source.bytes),
                               .step = (int)step,
                               .row_step = row_step,
                               .gap = pieces.gap.bytes,
                               .case_bit = first_case_bit(first, end)};
  ms_size_board(&sheet->board, (int)height, (int)width);
  *row_gap = pieces.row_gap;
  return true;
}

/* The clean spelling needs no pieces, which saves a thirtieth of a small click. */
MS_PRIVATE bool ms_guess_spacing(MsSheet *sheet, MsText *row_gap) {
  const MsText source = sheet->source;
  if (source.size < 2) return false;
  const char *first = source.bytes, *end = ms_text_end(source);
  const bool may_be_clean =
      is_cell_character(first[0]) && is_cell_character(first[1]) && is_cell_character(end[-1]);
  const char *line_feed = may_be_clean ? memchr(first, '\n', source.size) : NULL;
  if (!line_feed || !is_cell_character(line_feed[-1]) || !is_cell_character(line_feed[1])) {
    return guess_from_pieces(sheet, row_gap);
  }
  const uint32_t stride = (uint32_t)(line_feed - first) + 1, size = (uint32_t)source.size + 1;
  sheet->spacing =
      (MsSpacing){.step = 1, .row_step = stride, .case_bit = first_case_bit(first, end)};
  ms_size_board(&sheet->board, (int)(size / stride), (int)stride - 1);
  *row_gap = (MsText){line_feed, 1};
  return size % stride == 0;
}
