/* What the fuzzers share: a connection with the extension linked in, and queries on an input. */
#ifndef TEST_FUZZ_H
#define TEST_FUZZ_H

#include <stdio.h>
#include <stdlib.h>

#include "minesweeper.h"
#include "support/host.h"
#include "support/reference.h"
#include "text/encoding.h"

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

static inline bool is_true(const char *sql, MsText input, int second, int third) {
  Answer answer = ask(sql, input, second, third);
  bool holds = strcmp(answer.text, "1") == 0;
  free(answer.text);
  return holds;
}

#endif
