/* Every set of conversions that this processor can run, forced in turn, against the reference. */
#include "core/moves.h"
#include "support/check.h"
#include "support/host.h"
#include "support/reference.h"

TEST(the_best_kernels_are_the_expected_ones) {
  const char *expected = getenv("MS_EXPECT_KERNELS");
  int count = 0;
  while (ms_kernels(count)) count++;
  CHECK_TEXT(ms_kernels(count - 1)->name, "portable");
  if (expected) CHECK_TEXT(ms_kernels(0)->name, expected);
#ifdef MS_AVX2
  CHECK_INT(count, 2 + !!__builtin_cpu_supports("avx2") + !!__builtin_cpu_supports("avx512vbmi"));
#endif
}

TEST(kernels_classify_every_byte) {
  for (int rank = 0; ms_kernels(rank); rank++) {
    begin_case(ms_kernels(rank)->name);
    for (int byte = 0; byte < 256; byte++) {
      int at = byte % 64;
      char text[64];
      memset(text, 'E', sizeof text);
      text[at] = (char)byte;
      uint64_t mine, open, flag;
      const MsPlanes planes = {&mine, &open, &flag};
      bool guard = !byte || !strchr("EMBXFW12345678", byte);
      trying("byte %d", byte);
      CHECK_INT(ms_kernels(rank)->classify(text, 64, &planes, NULL), guard);
      char copy[64];
      const int size = at + 1 + byte / 64 * (63 - at) / 3;
      CHECK_INT(ms_kernels(rank)->copy(copy, text, size), guard);
      CHECK(memcmp(copy, text, (size_t)size) == 0);
      CHECK(mine == (uint64_t)(!guard && strchr("MFX", byte)) << at);
      CHECK(open == (uint64_t)(guard || !strchr("EMFW", byte)) << at);
      CHECK(flag == (uint64_t)(guard || strchr("FW", byte)) << at);
    }
  }
}

static void check_click(const MsKernels *kernels, Grid grid, const Spelling *spelling) {
  int row = random_below(grid.height), col = random_below(grid.width);
  char *before = spell(grid, spelling);
  reference_click(grid, row, col, NULL);
  char *after = spell(grid, spelling);
  trying("%d, %d on\n%s", row, col, before);

  const bool fast =
      spelling != &UNTIDY && !strpbrk(before, "12345678"); /* else it may have margins */
  for (MsReading reading = MS_READ_PLANES; reading <= MS_READ_COPY; reading++) {
    MsCall call;
    begin_call(&call);
    MsSheet sheet = {.board.kernels = kernels, .source = text_of(before)};
    MsChange change;
    if (CHECK((fast ? ms_read_fast : ms_read_general)(&call, reading, &sheet) &&
              (reading == MS_READ_COPY
                   ? ms_write_click(&call, &sheet, (MsPoint){row, col})
                   : ms_click(&call, &sheet.board, ms_place(&sheet.board, row, col), &change) &&
                         ms_write(&call, &sheet, &change)))) {
      CHECK_TEXT(result_of(&call), after);
    }
    ms_call_end(&call);
  }
  free(before);
  free(after);
}

TEST(kernels_click_as_the_reference_does) {
  const Spelling *spellings[] = {&CLEAN,      &CRLF,     &CSV,     &JSON,          &SPACED_JSON,
                                 &LOWER_CASE, &INDENTED, &SLASHED, &INDENTED_JSON, &UNTIDY};
  for (int rank = 0; ms_kernels(rank); rank++) {
    begin_case(ms_kernels(rank)->name);
    for (int width = 1; width <= 130; width++) {
      for (int i = 0; i < COUNT(spellings); i++) {
        Grid grid = grid_scattered(1 + random_below(70), width, random_below(4) * 40);
        play_randomly(grid, random_below(3), true);
        check_click(ms_kernels(rank), grid, spellings[i]);
        free(grid.text);
      }
    }
    for (int i = 0; i < 2000; i++) { /* dense enough for every digit */
      Grid grid = grid_scattered(3, 3 + random_below(30), 700);
      check_click(ms_kernels(rank), grid, &CLEAN);
      free(grid.text);
    }
  }
}

TEST(kernels_decline_any_wrong_byte) {
  const Spelling *spellings[] = {&CLEAN,      &CRLF,     &CSV,     &JSON,         &SPACED_JSON,
                                 &LOWER_CASE, &INDENTED, &SLASHED, &INDENTED_JSON};
  Grid grid = grid_scattered(3, 40, 100);
  for (int rank = 0; ms_kernels(rank); rank++) {
    for (int i = 0; i < COUNT(spellings); i++) {
      char *text = kept(spell(grid, spellings[i]));
      for (char *at = text; *at; at++) {
        char right = *at;
        *at = (char)(right ^ 0x80);
        MsCall call;
        begin_call(&call);
        MsSheet sheet = {.board.kernels = ms_kernels(rank), .source = text_of(text)};
        trying("%s, byte %d of %s", sheet.board.kernels->name, (int)(at - text), text);
        CHECK(!ms_read_fast(&call, MS_READ_PLANES, &sheet) &&
              !ms_read_fast(&call, MS_READ_COPY, &sheet) && call.error == MS_OK);
        ms_call_end(&call);
        *at = right;
      }
    }
  }
  free(grid.text);
}

TEST(sizes_do_not_wrap) {
  MsCall call;
  begin_call(&call);
  CHECK(!ms_allocate_block(&call, UINT64_MAX - 3) && ms_recover(&call, MS_NO_MEMORY));
  if (SIZE_MAX == UINT32_MAX) { /* 2^32 + 16 bytes */
    CHECK(!ms_allocate(&call, (1 << 28) + 1, 16) && ms_recover(&call, MS_NO_MEMORY));
  }
  CHECK(!ms_allocate_result(&call, (uint64_t)1 << 32) && call.error == MS_TOO_LONG);
  ms_call_end(&call);
}
