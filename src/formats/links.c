/* Formats in which a board is one word, a line for each. */
#include "formats/links.h"

/* Takes the next word off a line, without the punctuation that a sentence or Markdown puts round
 * it. */
static bool take_word(MsText *line, MsText *word) {
  *line = ms_trim(*line);
  const char *start = line->bytes, *end = start;
  const bool found = line->size > 0;
  /* A comma after a quote ends a word too, as in a list of links. */
  while (end < ms_text_end(*line) && *end != ' ' && *end != '\t' &&
         !(end > start && *end == ',' && strchr("\"'", end[-1])))
    end++;
  *line = ms_span(end, ms_text_end(*line));
  while (start < end && strchr(",<([\"'`", *start)) start++;
  while (start < end && strchr(">)]\"'`.,;!?", end[-1])) end--;
  *word = ms_span(start, end);
  return found;
}

MS_PRIVATE MsLikeness ms_recognise_links(MsCall *call, const MsData *data, const MsLinks *links) {
  MsText rest = data->inside, line, word;
  for (int lines = 0; lines < 2 && ms_take_content(call, &rest, &line);
       lines += *line.bytes != '#') {
    for (MsText words = line; take_word(&words, &word);) {
      if (links->is_link(word)) return MS_LIKELY;
    }
  }
  return MS_UNLIKE;
}

/* A skipped first line must not be a damaged link, which has a long word with digits. */
static bool is_title_of_links(MsText line) {
  enum { LONGEST_WORD_WITH_DIGITS = 10 };
  for (MsText word; take_word(&line, &word);) {
    if (word.size > LONGEST_WORD_WITH_DIGITS && ms_has_any(word, "0123456789")) return false;
    if (ms_has_any(word, "=&")) return false;
  }
  return true;
}

MS_PRIVATE bool ms_read_links(MsCall *call, MsData *data, const MsLinks *links) {
  MsText rest = data->inside, line, word;
  for (bool is_first = true; ms_take_content(call, &rest, &line); is_first = false) {
    const int before = data->grids.count;
    for (MsText words = line; take_word(&words, &word);) {
      if (links->is_link(word) && !links->read(call, data, word)) return false;
    }
    if (data->grids.count == before &&
        !((is_first || *line.bytes == '#') && is_title_of_links(line))) {
      return MS_FAIL_IN(call, data, line.bytes, "%s is no %s", ms_quote(line).text, links->noun);
    }
  }
  return data->grids.count > 0 || MS_FAIL(call, "there is no %s", links->noun);
}
