/* A legend is pairs such as -1=?, which say what cell each symbol stands for. */
#include <stdio.h>

#include "formats/format.h"

#define LEGEND_CELLS "EMBXFW12345678?"

enum { LONGEST_SYMBOL = 64 };

MS_PRIVATE bool ms_read_legend(MsParser *parser, MsText legend) {
  MsCall *call = parser->call;
  MsAlphabet plain, *alphabet = &parser->alphabet;
  ms_alphabet_begin(&plain, MS_LEGEND);
  char given[256] = {0};
  for (MsText pair; ms_take_run(&plain, &legend, MS_SPACE | MS_TAB | MS_LINE_END, &pair);) {
    const char cell = ms_upper_case(ms_text_end(pair)[-1]);
    if (pair.size < 2 || ms_text_end(pair)[-2] != '=' || !strchr(LEGEND_CELLS, cell))
      return MS_FAIL(
          call,
          "%s in the legend is no pair symbol=cell, where a cell is one of " MS_BOARD_CELLS " ?",
          ms_quote(pair).text);
    const MsText symbol = ms_strip(&plain, (MsText){pair.bytes, pair.size - 2}, MS_UNSEEN);
    if (symbol.size > LONGEST_SYMBOL || !ms_define_symbol(alphabet, symbol, cell))
      return MS_FAIL(call, "%s in the legend is too long, or one symbol too many",
                     ms_quote(symbol).text);
    char *earlier = &given[ms_symbol_code(alphabet, symbol, false)];
    if (*earlier && *earlier != cell)
      return MS_FAIL(call, "the legend has two cells for %s", ms_quote(symbol).text);
    *earlier = cell;
    if (!ms_work(call, (int64_t)MS_LONG_CODES * MS_COST_BYTE)) return false;
  }
  return true;
}

MS_PRIVATE bool ms_fail_symbols(const MsParser *parser, const char *cause) {
  enum { ROOM = 160 };
  const MsAlphabet *alphabet = &parser->alphabet;
  char list[ROOM + sizeof(MsPhrase) + 8] = "", *to = list;
  uint32_t first = UINT32_MAX;
  for (int code = 1; code < 256; code++) {
    const char byte = (char)code, cell = alphabet->cells[code];
    const bool is_clear = alphabet->type == MS_LEGEND ? cell : code >= '0' && code <= '8';
    if (!parser->seen[code] || is_clear) continue;
    if (!cell && parser->seen[code] < first) first = parser->seen[code];
    const MsText symbol = code < MS_FIRST_LONG_CODE
                              ? (MsText){&byte, code != MS_EMPTY_CODE}
                              : alphabet->long_symbols[code - MS_FIRST_LONG_CODE];
    if (to < list + ROOM) to += snprintf(to, sizeof(MsPhrase) + 1, " %s", ms_quote(symbol).text);
  }
  if (to == list) return MS_FAIL(parser->call, "%s", cause);
  return MS_REFUSE(parser, parser->text.bytes + (first == UINT32_MAX ? 0 : first - 1),
                   "%s; the symbols are%s (say what each means in a legend of pairs symbol=cell, "
                   "such as ms_import(data, 'grid', 'a=B b=? c=F'))",
                   cause, list);
}
