/* Every reader: ms_detect agrees with it, and what it gives is clean and comes back from each
 * export. */
#include "formats/format.h"
#include "fuzz/fuzz.h"

static void check_board(const char *board) {
  const MsText text = text_of(board);
  /* With the format named, since a list with X and false digits is otherwise tried as a position.
   */
  REQUIRE(is_true("SELECT ms_import(ms_export(?1, 'json'), 'json') = CAST(?1 AS TEXT) AND "
                  "length(ms_render(?1)) > 0",
                  text, 0, 0));
  if (strpbrk(board, "?!")) return;
  REQUIRE(
      is_true("SELECT min(ms_detect(ms_export(?1, column1)) = column1 AND "
              "  ms_export(ms_import(ms_export(?1, column1)), 'stars') = ms_export(?1, 'stars')) "
              "FROM (VALUES ('stars'), ('tatham'), ('discord'), ('mbf')), ms_stats(?1) "
              "WHERE CASE column1 WHEN 'mbf' THEN max(height, width) < 256 WHEN 'stars' THEN mines "
              "% (height * width) ELSE 1 END",
              text, 0, 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 1) return 0;
  const MsText input = {(const char *)data + 1, size - 1};
  const char *value = data[0] & 1 ? "?1" : "CAST(?1 AS TEXT)";
  const MsFormat *named = ms_format(data[0] / 2 % (2 * MS_FORMAT_COUNT));
  char *sql =
      named ? format("SELECT board FROM ms_boards(%s, '%s') ORDER BY n DESC", value, named->name)
            : format("SELECT board FROM ms_boards(%s) ORDER BY n DESC", value);
  if (named && strcmp(named->name, "grid") == 0 && size % 2) {
    free(sql);
    sql = format("SELECT ms_import(%s, 'grid', '%s')", value,
                 size % 4 == 1 ? "-1=? 10=F =B ab=1 .=B" : "*=M +=E a=E 0=E");
  }
  require_linear_work("SELECT count(ms_detect(?1))", input);
  char *is_detected = format("SELECT ms_detect(%s) NOTNULL", value);
  Answer board = ask(sql, input, 0, 0);
  REQUIRE(named || is_true(is_detected, input, 0, 0) == !board.failed);
  if (!board.failed && strlen(board.text) < 2000) check_board(board.text);
  free(board.text);
  free(is_detected);
  free(sql);
  return 0;
}
