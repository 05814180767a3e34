/* ms_import in each format: what it gives is a clean board, which every export brings back. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const imports[] = {
      "SELECT ms_import(?1)", "SELECT ms_import(CAST(?1 AS TEXT))", "SELECT ms_import(?1, 'stars')",
      "SELECT ms_import(?1, 'mbf')"};
  if (size < 1) return 0;
  Answer board = ask(imports[data[0] % 4], (MsText){(const char *)data + 1, size - 1}, 0, 0);
  if (!board.failed && strlen(board.text) < 5000) {
    REQUIRE(is_true(
        "SELECT ms_import(ms_export(?1, 'json')) = CAST(?1 AS TEXT) AND length(ms_render(?1)) > 0"
        "  AND CASE WHEN height > 255 OR width > 255 THEN 1"
        "    ELSE ms_import(ms_export(?1, 'mbf')) = ms_import(ms_export(?1, 'stars')) END "
        "FROM ms_stats(?1)",
        text_of(board.text), 0, 0));
  }
  free(board.text);
  return 0;
}
