/* The limits, under a heap of 2 GiB where the host can set one. */
#include <dlfcn.h>

#include "sql/db.h"

/* The pragma can only lower the limit, and older hosts lack the function. */
static void limit_heap(sqlite3_int64 bytes) {
  sqlite3_int64 (*set)(sqlite3_int64);
  *(void **)&set = dlsym(dlopen(NULL, RTLD_LAZY), "sqlite3_hard_heap_limit64");
  if (set) set(bytes);
  sqlite3_soft_heap_limit64(bytes);
}

/* Runs SQL with the text as ?1, without copying it, and frees the text. */
static const char *query_with(sqlite3 *db, const char *sql, char *text) {
  sqlite3_stmt *statement;
  sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
  sqlite3_bind_text(statement, 1, text, -1, free);
  limit_heap((sqlite3_int64)2 << 30);
  bool has_row = sqlite3_step(statement) == SQLITE_ROW;
  limit_heap(0);
  const char *output = kept(
      format("%s", has_row ? (const char *)sqlite3_column_text(statement, 0) : sqlite3_errmsg(db)));
  sqlite3_finalize(statement);
  return output;
}

TEST(one_cell_too_many_is_refused) {
  sqlite3 *db = open_db();
  const char *sql = "SELECT ms_update(?1, 0, 0)", *limit = "the limit is 100,000,000 cells";
  CHECK_HAS(query_with(db, sql, grid_filled(1, 100000001, 'E').text), limit);
  CHECK_HAS(query_with(db, sql, grid_filled(17, 5882353, 'E').text), limit);
  CHECK_HAS(query_with(db, sql, grid_filled(100000001, 1, 'E').text), limit);
  close_db(db);
}

TEST(a_huge_caption_is_not_counted_as_cells) {
  sqlite3 *db = open_db();
  char *text = grid_filled(1, 100000020, '.').text;
  *stpcpy(text, "EE\n# note") = ' ';
  CHECK_TEXT(query_with(db, "SELECT ms_export(?1, 'text')", text), "EE");
  close_db(db);
}

TEST(the_largest_square_works) {
  sqlite3 *db = open_db();
  CHECK_TEXT(query_with(db, "SELECT ms_status(ms_update(?1, 5000, 5000))",
                        grid_filled(10000, 10000, 'E').text),
             "won");
  close_db(db);
}

TEST(ten_million_brackets_are_refused) {
  sqlite3 *db = open_db();
  CHECK_HAS(query_with(db, "SELECT ms_update(?1, 0, 0)", grid_filled(1, 10000000, '[').text),
            "nests too deep");
  close_db(db);
}

TEST(the_length_limit_is_named) {
  sqlite3 *db = open_db();
  sqlite3_limit(db, SQLITE_LIMIT_LENGTH, 1000);
  CHECK_TEXT(query(db, "SELECT length(ms_new(1, 1000, 0, 0))"), "1000");
  const char *calls[] = {"ms_new(1, 1001, 0, 0)",
                         "ms_new(10000, 10000, 9, 0)",
                         "ms_export(ms_new(20, 20, 0, 0), 'json')",
                         "ms_render(ms_new(20, 20, 0, 0), 'svg')",
                         "ms_import(x'ffff0000')",
                         "ms_export(ms_new(20, 20, 0, 0), 'discord')",
                         "ms_export(ms_new(1, 999, 0, 0), 'mine')",
                         "* FROM ms_boards(x'ffff0000')"};
  for (int i = 0; i < COUNT(calls); i++) {
    CHECK_HAS(query(db, "SELECT %s", calls[i]), "SQLITE_LIMIT_LENGTH is 1000");
    CHECK_INT(query_code(), SQLITE_TOOBIG);
  }
  close_db(db);
}

TEST(the_heap_limit_holds) {
  if (!host_has(3031000, "hard_heap_limit")) return;
  sqlite3 *db = open_db();
  query(db, "PRAGMA hard_heap_limit = 6000000");
  /* The board alone fits. */
  CHECK_TEXT(query(db, "SELECT typeof(ms_new(2000, 2000, 0, 0))"), "text");
  query(db, "SELECT typeof(ms_update(ms_new(2000, 2000, 0, 0), 0, 0))");
  CHECK_INT(query_code(), SQLITE_NOMEM);
  limit_heap(0);
  close_db(db);
}

/* Looking at the first list again for each further one would take hours. */
TEST(a_long_first_list_is_not_read_again_for_every_row) {
  enum { SIZE = 300000 };
  char *text = must_allocate(5 * SIZE + 3), *end = text + SIZE;
  memset(text, ' ', SIZE);
  *text = '[';
  end = stpcpy(end, "E]");
  for (int row = 0; row < SIZE; row++) end = stpcpy(end, "\n[E]");
  sqlite3 *db = open_db();
  CHECK_TEXT(query_with(db, "SELECT height FROM ms_stats(?1)", text), "300001");
  close_db(db);
}

TEST(a_header_that_claims_a_large_board_gets_no_memory) {
  static const char *const claims[] = {"9999 9999\n*", "1\n9999\n*", "9999x9999x1\nH",
                                       "9999x9999:u0", "?b=99999999&m=0"};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(claims); i++) {
    const sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    CHECK_HAS(query(db, "SELECT ms_import(%Q)", claims[i]), i < 2   ? "size line"
                                                            : i < 3 ? "9999"
                                                                    : "but needs");
    CHECK(sqlite3_memory_highwater(0) - before < 200000);
  }
  close_db(db);
}

/* Some text, a part many times over, and more text. */
static char *repeat_within(const char *before, const char *part, int times, const char *after) {
  char *text = must_allocate(strlen(before) + strlen(part) * times + strlen(after)),
       *end = stpcpy(text, before);
  while (times-- > 0) end = stpcpy(end, part);
  stpcpy(end, after);
  return text;
}

/* Skipping these spaces again from each of them would take hours. */
TEST(errors_take_linear_time) {
  sqlite3 *db = open_db();
  const char *calls[] = {"SELECT ms_update(?1, 0, 0)", "SELECT ms_import(?1)"};
  for (int i = 0; i < COUNT(calls); i++)
    CHECK_HAS(query_with(db, calls[i], repeat_within(":one:a", "\u200b", 1000000, "b")), "ms_");
  CHECK_HAS(query_with(db, calls[1], repeat_within("", "2n#1 ", 1000000, "")), "random seed");
  CHECK_HAS(query_with(db, calls[1], repeat_within("0 ", "\x9b", 3000000, ":\n")), "ms_");
  close_db(db);
}

/* So would looking for a quote from each of these rows. */
TEST(a_long_list_of_bare_rows_takes_linear_time) {
  sqlite3 *db = open_db();
  CHECK_TEXT(
      query_with(db, "SELECT height FROM ms_stats(?1)", repeat_within("[EE", ", eM", 1000000, "]")),
      "1000001");
  close_db(db);
}

TEST(a_drawing_takes_a_few_bytes_a_cell) {
  enum { CELLS = 1000000 };
  static const char *const parts[][2] = {
      {"1\n", "#\n"}, {"1", "#"}, {"1", " #"}, {"*\n", ".\n"}, {"0\n", "1\n"}};
  sqlite3 *db = open_db();
  for (int i = 0; i < COUNT(parts); i++) {
    const sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    CHECK_TEXT(query_with(db, "SELECT length(replace(ms_import(?1), char(10), ''))",
                          repeat_within(parts[i][0], parts[i][1], CELLS, "")),
               "1000001");
    CHECK(sqlite3_memory_highwater(0) - before < 8 * CELLS);
  }
  close_db(db);
}

TEST(a_contest_file_takes_a_few_bytes_a_board) {
  enum { BOARDS = 10000 };
  sqlite3 *db = open_db();
  const sqlite3_int64 before = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  CHECK_TEXT(query_with(db, "SELECT sum(mines) FROM ms_boards(?1)",
                        repeat_within("", "2 2\n*.\n..\n", BOARDS, "0 0\n")),
             "10000");
  CHECK(sqlite3_memory_highwater(0) - before < 200LL * BOARDS);
  close_db(db);
}

TEST(a_drawing_that_is_too_large_gets_no_memory) {
  sqlite3 *db = open_db();
  const sqlite3_int64 before = sqlite3_memory_used();
  sqlite3_memory_highwater(1);
  CHECK_HAS(query_with(db, "SELECT ms_import(?1, 'position')",
                       repeat_within("1#", "##########", 10000000, "")),
            "too large");
  CHECK(sqlite3_memory_highwater(0) - before < 200000);
  close_db(db);
}
