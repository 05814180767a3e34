/* A legend is pairs such as -1=?, which say what cell each symbol stands for. */
#include <stdio.h>

#include "formats/format.h"

static bool define_symbols(MsParser *parser, MsText legend) {
  enum { LONGEST_SYMBOL = 64 };
  MsCall *call = parser->call;
  MsParser pairs = {call, legend, .source = legend};
  if (!ms_make_plain(&pairs)) return false;
  bool is_given[256] = {false};
  for (MsText rest = pairs.plain, pair; ms_take_run(&rest, " \t\n", &pair);) {
    const char *last = ms_text_end(pair) - 1, cell = ms_upper_case(*last);
    if (pair.size < 2 || last[-1] != '=' || !ms_is_in(cell, "EMBXFW12345678?"))
      return MS_REFUSE(&pairs, pair, "in the legend is no pair symbol=cell (" MS_BOARD_CELLS " ?)");
    const MsText symbol = ms_source(&pairs, ms_strip(ms_span(pair.bytes, last - 1), MS_UNSEEN));
    const int code = symbol.size <= LONGEST_SYMBOL ? ms_symbol_code(parser, symbol, true) : 0;
    if (!code) return MS_REFUSE(&pairs, pair, "in the legend is too long, or one symbol too many");
    if (is_given[code] && parser->cells[code] != cell)
      return MS_REFUSE(&pairs, pair, "in the legend gives its symbol a second cell");
    is_given[code] = true;
    parser->cells[code] = cell;
    if (!ms_work(call, MS_LONG_CODES)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_read_by_legend(MsParser *parser, MsCall *call, MsText data, MsText legend) {
  if (!ms_parser_begin(parser, call, data)) return false;
  parser->format = "grid";
  ms_use_alphabet(parser, MS_LEGEND, NULL);
  if (!define_symbols(parser, legend) || !ms_read_grids(parser)) return false;
  char *cells = parser->cells;
  if (!cells[MS_EMPTY_CODE]) ms_crop_all(parser);
  bool has[128] = {false};
  for (int code = 0; code < 256; code++) has[(int)cells[code]] |= parser->seen[code].bytes != NULL;
  if (has[0]) return ms_fail_symbols(parser, "the legend lacks some symbols");
  const bool has_secrets = has[MS_CELL_SAFE] || has[MS_CELL_MINE] || has[MS_CELL_WRONG_FLAG];
  if (has[MS_CELL_HIDDEN] && has_secrets)
    return MS_FAIL(call, "the legend makes this a view, with ?, but a view has no E, M or W");
  if (has[MS_CELL_MINE] && !has[MS_CELL_SAFE]) {
    if (!ms_check_numbers(parser, cells)) return false;
    ms_hide_numbers(cells);
  }
  return ms_give_meaning(parser, cells, !has_secrets && memchr(cells, MS_CELL_HIDDEN, 256));
}

/* Fails for a cause, with a list of the symbols and how to write a legend for them. */
MS_PRIVATE bool ms_fail_symbols(const MsParser *parser, const char *cause) {
  enum { ROOM = 160 };
  char list[ROOM + sizeof(MsPhrase) + 8] = "", *to = list;
  const char *end = ms_text_end(parser->text), *first = end;
  for (int code = 0; code < 256; code++) {
    const MsText symbol = parser->seen[code];
    const bool is_known = parser->cells[code],
               is_clear = parser->alphabet == MS_LEGEND || ms_is_digit((char)code);
    if (!symbol.bytes || (is_known && is_clear)) continue;
    if (!is_known && symbol.bytes < first) first = symbol.bytes;
    if (to < list + ROOM) to += snprintf(to, sizeof(MsPhrase) + 1, " %s", ms_quote(symbol).text);
  }
  if (to == list) return MS_FAIL(parser->call, "%s", cause);
  if (first == end) first = parser->text.bytes;
  return MS_FAIL_IN(parser, ms_span(first, first),
                    "%s; the symbols are%s (say what each means in a legend of pairs symbol=cell, "
                    "such as ms_import(data, 'grid', 'a=B b=? c=F'))",
                    cause, list);
}
