/* Clicks on boards larger than an input. Four bytes give the size and the click; the rest repeat.
 */
#include "fuzz/fuzz.h"
#include "support/walks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 5) return 0;
  Grid grid = grid_filled(1 + data[0] % 64, 1 + data[1] + data[0] / 64 * 32, 'E');
  for (int i = 0; i < grid.height * grid.width; i++) {
    const uint8_t byte = data[4 + (size_t)i % (size - 4)];
    if (byte >= 0xc0) CELL(grid, i / grid.width, i % grid.width) = "MWWWWFXB"[byte % 8];
  }
  REQUIRE(!kernels_that_stray(grid, data[2] % grid.height, data[3] % grid.width));
  free(grid.text);
  return 0;
}
