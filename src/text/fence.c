/* Finding a pair of code fences. */
#include "text/fence.h"

#include "text/encoding.h"

enum { SHORTEST_FENCE = 3 };

typedef struct Fence {
  const char *line, *next_line;
  MsText word;
} Fence;

static const char *skip_indentation(const char *at, const char *end) {
  while (at < end && (*at == ' ' || *at == '\t')) at++;
  return at;
}

static bool read_fence(const char *line, const char *end, char mark, Fence *fence) {
  const char *marks = skip_indentation(line, end), *at = marks;
  while (at < end && *at == mark) at++;
  if (at - marks < SHORTEST_FENCE) return false;
  const char *word = at = skip_indentation(at, end);
  while (at < end && (ms_is_alphanumeric(*at) || *at == '+' || *at == '-')) at++;
  *fence = (Fence){line, skip_indentation(at, end), {word, (size_t)(at - word)}};
  return fence->next_line == end || ms_is_line_end(*fence->next_line);
}

/* The first fence from the line at start on. */
static bool find_fence(const char *start, const char *end, char mark, Fence *fence) {
  for (const char *at = start; (at = memchr(at, mark, (size_t)(end - at)));) {
    const char *line = at;
    while (line > start && (line[-1] == ' ' || line[-1] == '\t')) line--;
    if ((line == start || ms_is_line_end(line[-1])) && read_fence(line, end, mark, fence))
      return true;
    while (at < end && !ms_is_line_end(*at)) at++;
  }
  return false;
}

MS_PRIVATE bool ms_find_fences(MsText text, MsFenced *fenced) {
  const char *start = text.bytes + ms_byte_order_mark(text), *end = text.bytes + text.size;
  for (const char *mark = "`~"; *mark; mark++) {
    Fence open, close;
    if (find_fence(start, end, *mark, &open) && find_fence(open.next_line, end, *mark, &close) &&
        close.word.size == 0) {
      *fenced = (MsFenced){ms_span(start, open.line), ms_span(open.next_line, close.line),
                           ms_span(close.next_line, end), open.word};
      return true;
    }
  }
  return false;
}
