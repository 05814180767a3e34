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

MS_INLINE bool is_a_cell(char c) {
  static const bool small[256] = {['b'] = 1, ['e'] = 1, ['f'] = 1, ['m'] = 1, ['w'] = 1, ['x'] = 1};
  return small[(uint8_t)c | MS_LOWER_CASE_BIT] || (c >= '1' && c <= '8');
}

/* The case of the first letter from a cell on. */
MS_INLINE int first_case_bit(const char *cell, const char *end) {
  while (cell < end - 1 && *cell < 'A') cell++;
  return *cell >= 'a' ? MS_LOWER_CASE_BIT : 0;
}

/* The text from at up to a cell, the end, or the longest that a piece may be. */
MS_INLINE MsText piece_from(const char *at, const char *end) {
  const char *stop = at;
  while (stop < end && !is_a_cell(*stop) && stop - at < LONGEST_PIECE) stop++;
  return ms_span(at, stop);
}

MS_INLINE MsText piece_before(const char *start, const char *end) {
  const char *at = end;
  while (at > start && !is_a_cell(at[-1]) && end - at < LONGEST_PIECE) at--;
  return ms_span(at, end);
}

/* Whether a piece is a pattern, with spaces and perhaps line ends anywhere in it. */
MS_INLINE bool is_padded(MsText piece, const char *pattern, bool has_lines) {
  for (const char *at = piece.bytes; at < ms_text_end(piece); at++) {
    if (*at == ' ' || (has_lines && (*at == '\n' || *at == '\r'))) continue;
    if (!*pattern || *at != *pattern++) return false;
  }
  return !*pattern;
}

/* A gap is empty if the text has no place for it. */
MS_INLINE bool are_lines(MsText head, MsText gap, MsText row_gap, MsText ending) {
  return is_padded(head, "", true) && is_padded(ending, "", true) &&
         (is_padded(row_gap, "", true) || is_padded(row_gap, "/", true)) &&
         (is_padded(gap, "", false) || is_padded(gap, ",", false) || is_padded(gap, "\t", false) ||
          is_padded(gap, ";", false) || is_padded(gap, "|", false));
}

static bool are_lists(MsText head, MsText gap, MsText row_gap, MsText ending) {
  static const char *const forms[][4] = {{"[[", ",", "],[", "]]"},
                                         {"[['", "','", "'],['", "']]"},
                                         {"[[\"", "\",\"", "\"],[\"", "\"]]"}};
  const char *const *form = forms[ms_text_end(head)[-1] == '"' ? 2 : ms_text_end(head)[-1] == '\''];
  return is_padded(head, form[0], true) && (!gap.size || is_padded(gap, form[1], true)) &&
         (!row_gap.size || is_padded(row_gap, form[2], true)) && is_padded(ending, form[3], true);
}

/* A problem statement is "board = [[...]], click = [3,0]", and only its lists are read. */
static MsText without_labels(MsText text) {
  const char *start = memchr(text.bytes, '[', (size_t)ms_min((int)text.size, LONGEST_PIECE));
  if (!start || start == text.bytes || start[-1] != ' ' ||
      !ms_has_only(ms_span(text.bytes, start), MS_SMALL_LETTERS "IO:=, "))
    return text;
  const char *end = ms_text_end(text), *tail = end - ms_min((int)(end - start), LONGEST_PIECE);
  const char *last = ms_find_text(ms_span(tail, end), "]], click = [");
  MsText click = ms_span(last ? last + strlen("]], click = [") : end, end);
  const bool has_click = ms_take_number(&click) >= 0 && ms_take_prefix(&click, ",") &&
                         ms_take_number(&click) >= 0 && click.size == 1 && *click.bytes == ']';
  return ms_span(start, has_click ? last + 2 : end);
}

MS_OUT_OF_LINE bool guess_from_pieces(MsSheet *sheet, MsText *row_gap) {
  MsText source = sheet->source;
  if (*source.bytes == *MS_BYTE_ORDER_MARK) ms_take_prefix(&source, MS_BYTE_ORDER_MARK);
  source = without_labels(source);
  const MsText head = piece_from(source.bytes, ms_text_end(source));
  const MsText ending = piece_before(ms_text_end(head), ms_text_end(source));
  const char *first = ms_text_end(head), *end = ending.bytes;
  if (first == end || !is_a_cell(*first)) return false;

  /* The first row has ended at limit at the latest. */
  const bool is_list = head.size > 0 && ms_has_byte(head, '[');
  const char *limit = memchr(first, is_list ? ']' : '\n', (size_t)(end - first));
  if (!limit && !(limit = memchr(first, '/', (size_t)(end - first)))) limit = end;
  const char *row_end = piece_before(first, limit).bytes;
  const MsText gap = piece_from(first + 1, row_end);
  *row_gap = piece_from(row_end, end);
  if (ms_text_end(*row_gap) <= limit && limit < end) return false;
  if (!(is_list ? are_lists(head, gap, *row_gap, ending) : are_lines(head, gap, *row_gap, ending)))
    return false;

  /* Division is several times as fast in 32 bits. */
  const uint32_t step = (uint32_t)gap.size + 1, span = (uint32_t)(row_end - first);
  const uint32_t row_step = span + (uint32_t)(row_gap->size + (limit == end));
  const uint32_t rows = (uint32_t)(end - first) - span + row_step, height = rows / row_step;
  const uint32_t width = step > 1 ? (span - 1) / step + 1 : span;
  sheet->spacing = (MsSpacing){(size_t)(first - sheet->source.bytes), (int)step, row_step,
                               gap.bytes, .case_bit = first_case_bit(first, end)};
  ms_size_board(&sheet->board, (int)height, (int)width);
  return height * row_step == rows && (width - 1) * step + 1 == span;
}

/* The clean spelling needs no pieces, which saves a thirtieth of a small click. */
MS_PRIVATE bool ms_guess_spacing(MsSheet *sheet, MsText *row_gap) {
  const MsText source = sheet->source;
  if (source.size < 2) return false;
  const char *first = source.bytes, *end = ms_text_end(source);
  const bool may_be_clean = is_a_cell(first[0]) && is_a_cell(first[1]) && is_a_cell(end[-1]);
  const char *line_feed = may_be_clean ? memchr(first, '\n', source.size) : NULL;
  if (!line_feed || !is_a_cell(line_feed[-1]) || !is_a_cell(line_feed[1]))
    return guess_from_pieces(sheet, row_gap);
  const uint32_t stride = (uint32_t)(line_feed - first) + 1, size = (uint32_t)source.size + 1;
  sheet->spacing = (MsSpacing){0, 1, stride, .case_bit = first_case_bit(first, end)};
  ms_size_board(&sheet->board, (int)(size / stride), (int)stride - 1);
  *row_gap = (MsText){line_feed, 1};
  return size % stride == 0;
}
