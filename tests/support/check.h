/* The test runner. A test passes if it makes at least one check and none of them fails. */
#ifndef TEST_CHECK_H
#define TEST_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/boards.h"

#define TEST(name)                                                                                 \
  static void name(void);                                                                          \
  __attribute__((constructor)) static void add_##name(void) {                                      \
    add_test(__FILE__ ": " #name, name);                                                           \
  }                                                                                                \
  static void name(void)

void add_test(const char *name, void (*run)(void));

/* Within a test, ends the current case and starts one that is counted on its own. */
void begin_case(const char *name);

/* Counts the current test or case as skipped, and says why. */
void skip(const char *reason);

/* Says what is being tried, for the message of a check that fails. */
void trying(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

bool check(bool holds, const char *file, int line, const char *pattern, ...)
    __attribute__((format(printf, 4, 5)));
bool check_text(const char *actual, const char *expected, bool whole, const char *file, int line);
bool check_int(long long actual, long long expected, const char *file, int line);

#define CHECK(holds) check(holds, __FILE__, __LINE__, "%s", #holds)
#define CHECK_INT(actual, expected) check_int(actual, expected, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) check_text(actual, expected, true, __FILE__, __LINE__)
#define CHECK_HAS(actual, part) check_text(actual, part, false, __FILE__, __LINE__)

/* Frees memory when the test ends, and returns it. */
char *kept(char *memory);

/* A file's text, kept until the test ends. */
char *read_file(const char *path);

#endif
