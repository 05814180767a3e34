/*
 * The fast path, for the spellings that programs write: rows on lines, with or without one
 * separator, and JSON. It guesses the spacing from the first row and then verifies every byte.
 * Whatever does not match, it leaves to the general reader.
 */
#include "text/heading.h"
#include "text/sheet.h"

enum { WORDS_PER_POLL = 1 << 14 };

/* The text is: origin, rows with row_gap between them, ending. */
typedef struct Guess {
  int height, width;
  MsText row_gap, ending;
} Guess;

#define LITERAL(string) ((MsText){string, sizeof(string) - 1})

MS_INLINE bool stands_at(const char *at, MsText expected) {
  for (size_t i = 0; i < expected.size; i++) {
    if (at[i] != expected.bytes[i]) return false;
  }
  return true;
}

MS_INLINE bool ends_with(MsText text, MsText ending) {
  return text.size >= ending.size && stands_at(text.bytes + text.size - ending.size, ending);
}

/* These two return the bytes from the first row's first cell to its last, or 0. */
static size_t guess_json(MsText text, MsSpacing *spacing, Guess *guess) {
  const char *close = memchr(text.bytes, ']', text.size);
  if (!close || close - text.bytes < 5 || !stands_at(text.bytes, LITERAL("[[\""))) return 0;
  bool spaced = memchr(text.bytes, ' ', text.size < 8 ? text.size : 8) != NULL;
  spacing->origin += 3;
  spacing->gap = spaced ? "\", \"" : "\",\"";
  spacing->step = spaced ? 5 : 4;
  guess->row_gap = spaced ? LITERAL("\"], [\"") : LITERAL("\"],[\"");
  guess->ending = LITERAL("\"]]");
  return ends_with(text, guess->ending) ? (size_t)(close - text.bytes) - 4 : 0;
}

static size_t guess_lines(MsText text, MsSpacing *spacing, Guess *guess) {
  const char *line_feed = memchr(text.bytes, '\n', text.size);
  size_t span = line_feed ? (size_t)(line_feed - text.bytes) : text.size;
  bool crlf = line_feed && span > 0 && line_feed[-1] == '\r';
  span -= crlf;
  guess->row_gap = crlf ? LITERAL("\r\n") : LITERAL("\n");
  guess->ending = ends_with(text, guess->row_gap) ? guess->row_gap : LITERAL("");
  spacing->gap = text.bytes + 1;
  int second = span > 1 ? text.bytes[1] : 0;
  spacing->step = second == ',' || second == ';' || second == '\t' || second == ' ' ? 2 : 1;
  if (spacing->step == 2 && text.bytes[0] == '1') {
    /* A first row or column that starts 1, 2 may be a header. */
    size_t below = span + guess->row_gap.size;
    if (span < 3 || text.bytes[2] == '2' || (below < text.size && text.bytes[below] == '2'))
      return 0;
  }
  return span;
}

static bool guess_spacing(MsText source, MsSpacing *spacing, Guess *guess) {
  spacing->origin = ms_byte_order_mark(source);
  MsText text = {source.bytes + spacing->origin, source.size - spacing->origin};
  if (text.size == 0 || source.size > INT32_MAX) return false;
  size_t span =
      text.bytes[0] == '[' ? guess_json(text, spacing, guess) : guess_lines(text, spacing, guess);
  if (span == 0 || span > INT32_MAX) return false;

  /* Division is several times as fast in 32 bits. */
  uint32_t step = (uint32_t)spacing->step, row_step = (uint32_t)(span + guess->row_gap.size);
  uint32_t rows =
      (uint32_t)(source.size - spacing->origin - guess->ending.size + guess->row_gap.size);
  uint32_t height = rows / row_step, width = (uint32_t)span;
  if (step > 1) width = (width - 1) / step + 1;
  if (height == 0 || height * row_step != rows || (width - 1) * step + 1 != span) return false;
  spacing->row_step = row_step;
  guess->height = (int)height;
  guess->width = (int)width;
  return (uint64_t)height * width <= MS_MAX_CELLS;
}

static bool has_row_gaps(MsCall *call, const MsSheet *sheet, MsText row_gap) {
  const size_t row_step = sheet->spacing.row_step, end = (size_t)sheet->board.height * row_step;
  const char *cells = sheet->source.bytes + sheet->spacing.origin;
  int difference = 0;
  for (size_t i = 0; i < row_gap.size; i++) {
    const char expected = row_gap.bytes[i];
    for (size_t at = row_step - row_gap.size + i; at + row_step < end; at += row_step) {
      difference |= cells[at] ^ expected;
    }
  }
  return ms_work(call, sheet->board.height) && difference == 0;
}

/* The clean spelling, or NULL if some gap between cells is wrong. */
static const char *gather_rows(MsCall *call, const MsSheet *sheet) {
  const MsSpacing *spacing = &sheet->spacing;
  const int height = sheet->board.height, width = sheet->board.width;
  char *cells = ms_allocate(call, height * (width + 1), 1), *to = cells;
  if (!cells) return NULL;
  for (int row = 0; row < height; row++, to += width + 1) {
    const char *from = sheet->source.bytes + spacing->origin + (size_t)row * spacing->row_step;
    if (!sheet->kernels->gather(to, from, width - 1, spacing->step, spacing->gap)) return NULL;
    to[width - 1] = from[(ptrdiff_t)(width - 1) * spacing->step];
    to[width] = '\n';
    if (!ms_work(call, MS_COST_WORD + width)) return NULL;
  }
  return cells;
}

/* The last word has fewer than 64 bytes of text, and none may be read past them. */
static int classify_last_word(const MsSheet *sheet, const char *cells, int size) {
  const MsBoard *board = &sheet->board;
  const int word = size / 64, spare = 64 - size % 64;
  if (word == 0) {
    char padded[64] = {0};
    memcpy(padded, cells, (size_t)size);
    return sheet->kernels->classify(padded, board, 0, 1);
  }
  sheet->kernels->classify(cells + size - 64, board, word, word + 1);
  board->mine[word] >>= spare;
  board->open[word] = ~(~board->open[word] >> spare);
  board->flag[word] = ~(~board->flag[word] >> spare);
  return ms_popcount(ms_guards(board, word));
}

MS_PRIVATE int ms_classify(MsCall *call, const MsSheet *sheet, const char *cells) {
  const MsBoard *board = &sheet->board;
  const int size = ms_end_place(board), whole = size / 64, spare = 64 * board->words - size;
  int guards = 0;
  for (int first = 0; first < whole; first += WORDS_PER_POLL) {
    int end = ms_min(first + WORDS_PER_POLL, whole);
    guards += sheet->kernels->classify(cells + (ptrdiff_t)first * 64, board, first, end);
    if (!ms_work(call, (int64_t)(end - first) * MS_COST_WORD)) return -1;
  }
  if (spare) guards += classify_last_word(sheet, cells, size) - spare;
  return guards - (board->height - 1);
}

static bool starts_with_size_line(const MsSheet *sheet, const char *cells) {
  const MsSpacing *spacing = &sheet->spacing;
  return ms_is_size_line(&(MsBody){.cells = cells,
                                   .height = sheet->board.height,
                                   .width = sheet->board.width,
                                   .separator = (char)(spacing->step > 1 ? *spacing->gap : 0)});
}

MS_PRIVATE bool ms_read_fast(MsCall *call, MsReading reading, MsSheet *sheet) {
  Guess guess;
  if (!guess_spacing(sheet->source, &sheet->spacing, &guess) ||
      !ms_board_allocate(call, &sheet->board, guess.height, guess.width) ||
      !has_row_gaps(call, sheet, guess.row_gap)) {
    return false;
  }
  MsMark planes_only = call->mark;
  const char *cells =
      ms_is_clean(sheet) ? sheet->source.bytes + sheet->spacing.origin : gather_rows(call, sheet);
  if (!cells || ms_classify(call, sheet, cells) != 0) return false;
  if (ms_is_digit(*cells) && starts_with_size_line(sheet, cells)) return false;
  sheet->is_view = false;
  sheet->cells = reading == MS_READ_PLANES ? NULL : cells;
  if (!sheet->cells) ms_rewind(call, planes_only);
  return true;
}
