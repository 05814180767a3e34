/* What the fuzzers share: a connection with the extension linked in, and queries on an input. */
#ifndef TEST_FUZZ_H
#define TEST_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "minesweeper.h"
#include "support/host.h"
#include "support/reference.h"
#include "text/pieces.h"

#define REQUIRE(holds)                                                                             \
  ((holds) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #holds), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The first value of a query, or its error message. The caller frees the text. */
typedef struct Answer {
  char *text;
  bool failed;
} Answer;

static inline void require_good_message(const char *message) {
  MsCall call;
  begin_call(&call);
  REQUIRE(strncmp(message, "ms_", 3) == 0 && strlen(message) < MS_MESSAGE_SIZE);
  REQUIRE(ms_check_encoding(&call, text_of(message)));
}

/* The compiler calls these hooks at every load. Unlike time, their count is the same in every run.
 */
static uint64_t loads_so_far;
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-definitions-in-headers)
 */
#define COUNT_LOADS(size)                                                                          \
  __attribute__((no_sanitize("coverage", "address",                                                \
                             "undefined"))) void __sanitizer_cov_load##size(void *address) {       \
    (void)address;                                                                                 \
    loads_so_far++;                                                                                \
  }
COUNT_LOADS(1)
COUNT_LOADS(2)
COUNT_LOADS(4)
COUNT_LOADS(8)
COUNT_LOADS(16)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-definitions-in-headers)
 */

/* ?1 is the input as a BLOB, and ?2 and ?3 are the numbers. */
static inline Answer ask(const char *sql, MsText input, int second, int third) {
  static sqlite3 *db;
  if (!db) {
    sqlite3_open(":memory:", &db);
    sqlite3_minesweeper_init(db, NULL, NULL);
  }
  sqlite3_stmt *statement;
  REQUIRE(sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK);
  sqlite3_bind_blob(statement, 1, input.bytes, (int)input.size, SQLITE_STATIC);
  sqlite3_bind_int(statement, 2, second);
  sqlite3_bind_int(statement, 3, third);
  Answer answer = {.failed = sqlite3_step(statement) != SQLITE_ROW};
  answer.text = format("%s", answer.failed ? sqlite3_errmsg(db)
                                           : (const char *)sqlite3_column_text(statement, 0));
  sqlite3_finalize(statement);
  if (answer.failed) require_good_message(answer.text);
  return answer;
}

/* The loads of a query on an input, with a part of it repeated to fill so many bytes more. */
static inline uint64_t count_loads(const char *sql, MsText input, MsText part, size_t bytes) {
  const size_t start = (size_t)(part.bytes - input.bytes);
  char *text = must_allocate(input.size + bytes + part.size),
       *end = (char *)memcpy(text, input.bytes, start) + start;
  for (; end < text + start + bytes; end += part.size) memcpy(end, part.bytes, part.size);
  memcpy(end, part.bytes, input.size - start);
  const uint64_t before = loads_so_far;
  free(ask(sql, ms_span(text, end + input.size - start), 0, 0).text);
  free(text);
  return loads_so_far - before;
}

/* Repeats a few bytes of an input until it is long. If the work on that is heavy, it must be
 * linear. */
static inline void require_linear_work(const char *sql, MsText input) {
  enum { LONG = 16384, LOADS_A_BYTE = 4000, ONE_IN = 16 };
  uint32_t hash = 0;
  if (input.size < 1) return;
  const size_t length = input.size;
  for (size_t i = 0; i < length; i++) hash = hash * 31 + (uint8_t)input.bytes[i];
  if (hash % ONE_IN) return;
  const size_t start = (size_t)((uint64_t)(hash / ONE_IN % 256) * length / 256);
  const MsText part = {input.bytes + start,
                       ms_min(1 + (int)(hash / 4096 % 8), (int)(length - start))};
  const uint64_t loads = count_loads(sql, input, part, LONG);
  REQUIRE(loads > 0);
  REQUIRE(loads < (uint64_t)LOADS_A_BYTE * LONG ||
          count_loads(sql, input, part, (size_t)2 * LONG) < 3 * loads);
}

static inline bool is_true(const char *sql, MsText input, int second, int third) {
  Answer answer = ask(sql, input, second, third);
  bool holds = strcmp(answer.text, "1") == 0;
  free(answer.text);
  return holds;
}

#endif
