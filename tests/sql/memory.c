/* Running out of memory at every allocation of every function, and of loading. */
#include "formats/format.h"
#include "sql/registry.h"
#include "support/reference.h"

static void check_every_failure(const char *sql) {
  sqlite3 *db = open_db();
  const char *expected = kept(format("%s", query(db, "%s", sql)));
  int expected_code = query_code();
  close_db(db);
  bool failed = true;
  for (int n = 1; failed; n++) {
    trying("allocation %d of %s", n, sql);
    sqlite3_int64 before = sqlite3_memory_used();
    db = open_db();
    fail_allocation(n);
    const char *output = query(db, "%s", sql);
    failed = fail_allocation(0);
    /* SQLite gets by without some allocations, and then the answer must be right. */
    if (!failed || query_code() != SQLITE_NOMEM) {
      CHECK_INT(query_code(), expected_code);
      if (!failed || expected_code == SQLITE_OK) CHECK_TEXT(output, expected);
    }
    CHECK_TEXT(query(db, "SELECT ms_update('EM', 0, 0)"), "1M");
    close_db(db);
    CHECK_INT(sqlite3_memory_used(), before);
  }
}

static const char *literal(Grid grid, const Spelling *spelling) {
  return kept(format("'%s'", kept(spell(grid, spelling))));
}

TEST(every_function_survives_every_failed_allocation) {
  Grid wide = grid_random(70, 140, 3), small = grid_from("1EE\nMEE\nEEM\nEEE\nMEE\nEEE");
  const Samples samples[] = {
      {literal(wide, &JSON), "140", "3", "'opening'", "'emoji'", "'json'"},
      {literal(small, &UNTIDY), "4", "3", "'noguess'", "'svg'", "'mbf'"},
      {"x'fffe45004d00'", "'5'", "1", "'safe'", "'text'", "'stars'"},
      {"'*.'", "1", "0.5", "1", "1", "'stars'"},
      {"x'020100010000'", "2", "1", "'safe'", "'text'", "'mbf'"},
  };
  for (int i = 0; ms_function(i); i++) {
    const MsFunction *function = ms_function(i);
    if (function->has_side_effects) continue; /* which the tests of the upgrade fail */
    begin_case(kept(format("out of memory in %s", function->name)));
    for (int k = 0; k < COUNT(samples); k++) {
      const char *call = sample_call(function, ms_parameter_count(function), &samples[k]);
      check_every_failure(
          kept(format(function->table ? "SELECT count(*) FROM %s" : "SELECT hex(%s)", call)));
    }
  }
  free(wide.text);
  free(small.text);
}

TEST(every_column_of_a_guess_survives_every_failed_allocation) {
  check_every_failure("SELECT * FROM ms_guesses('1EEE/MEEM')");
  check_every_failure("SELECT * FROM ms_guesses('EM2MM')");
  check_every_failure("SELECT ms_sample('M1EE1M1EM', 3, 1)");
}

TEST(every_format_survives_every_failed_allocation) {
  static const char *const texts[] = {"Saturday/1 2/. */2 1/1/*",
                                      "2x1x1/1H",
                                      "4x3:0,0,m08a/1:u0",
                                      "?b=43&m=420",
                                      ":one:||:bomb:||",
                                      "Saturday/. 1 _/. 1 _/1 1 _/_ _ _",
                                      "11/#*",
                                      "2 4 1/- 1 - -/- - 1 0",
                                      "  0 1 2/0   1 #/1   1 #",
                                      "-1 -1/-1  2",
                                      "0 1/0 0",
                                      " |1|?/ |1|?",
                                      "```/Saturday/[E, M]/```"};
  for (int i = 0; i < COUNT(texts); i++) {
    const char *text = kept(format("replace('%s', '/', char(10))", texts[i]));
    check_every_failure(kept(format("SELECT ms_detect(%s), * FROM ms_boards(%s)", text, text)));
    check_every_failure(kept(format("SELECT ms_view(%s)", text)));
  }
  for (int i = 0; ms_format(i); i++)
    check_every_failure(kept(format("SELECT hex(ms_export('1M', '%s'))", ms_format(i)->name)));
}

TEST(loading_survives_every_failed_allocation) {
  bool failed = true;
  for (int n = 1; failed; n++) {
    trying("allocation %d", n);
    sqlite3_int64 before = sqlite3_memory_used();
    sqlite3 *db = open_plain(":memory:");
    fail_allocation(n);
    int code = load_extension(db);
    failed = fail_allocation(0);
    CHECK(code == SQLITE_OK || (failed && (code == SQLITE_NOMEM || code == SQLITE_ERROR)));
    /* Whatever is still registered must still work. */
    const char *output = query(db, "SELECT ms_update('EM', 0, 0)");
    CHECK(strcmp(output, "1M") == 0 || (code != SQLITE_OK && strstr(output, "no such function")));
    output = query(db, "SELECT cell FROM ms_revealed('EM', 0, 0)");
    CHECK(strcmp(output, "1") == 0 || (code != SQLITE_OK && strstr(output, "no such table")));
    CHECK_INT(load_extension(db), SQLITE_OK);
    CHECK_TEXT(query(db, "SELECT cell FROM ms_revealed('EM', 0, 0)"), "1");
    close_db(db);
    CHECK_INT(sqlite3_memory_used(), before);
  }
}
