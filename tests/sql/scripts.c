/*
 * Runs the SQL scripts in tests/sql and sql/recipes. A statement is followed by what it gives:
 *
 *     --> a line of output
 *     --! part of its error message
 *
 * or by neither if it gives nothing. "-- test: name" starts a case in a new database,
 * "-- needs 3031000: feature" skips the case on older hosts, and ".read file" runs a file.
 */
#include <glob.h>

#include "sql/db.h"

static bool starts(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

static char *take_line(char **rest) {
  char *line = *rest;
  *rest += strcspn(line, "\n");
  *rest += **rest == '\n';
  return kept(format("%.*s", (int)strcspn(line, "\n"), line));
}

static void check_output(const char *output, char **rest) {
  if (starts(*rest, "--! ")) {
    CHECK_HAS(output, "error: ");
    CHECK_HAS(output, take_line(rest) + 4);
    return;
  }
  const char *expected = "";
  while (starts(*rest, "-->")) {
    const char *line = take_line(rest) + 3;
    expected = kept(format("%s\n%s", expected, line + (*line == ' ')));
  }
  CHECK_TEXT(output, expected + (*expected == '\n'));
}

static void run_script(const char *path) {
  char *rest = read_file(path);
  const char *sql = "";
  sqlite3 *db = open_db();
  bool skipping = false;
  if (!strstr(rest, "-- test: ")) begin_case(path);
  if (strstr(rest, "-- It needs a table replays"))
    CHECK_TEXT(query(db, "%s", read_file("sql/examples/replays.sql")), "");
  while (*rest) {
    const char *line = take_line(&rest);
    if (starts(line, "-- test: ")) {
      if (*sql) CHECK_TEXT(sql, "a complete statement");
      begin_case(kept(format("%s: %s", path, line + 9)));
      close_db(db);
      db = open_db();
      skipping = false;
    } else if (starts(line, "-- needs ")) {
      char *feature;
      int version = (int)strtol(line + 9, &feature, 10);
      skipping = !host_has(version, feature + 2);
    } else if (skipping || !*line) {
      continue;
    } else if (starts(line, "-->") || starts(line, "--!")) {
      CHECK_TEXT(line, "a statement before its output");
    } else if (!starts(line, "--")) {
      sql = starts(line, ".read ") ? read_file(line + 6) : kept(format("%s%s\n", sql, line));
      if (!sqlite3_complete(sql)) continue;
      trying("%s", sql);
      check_output(query(db, "%s", sql), &rest);
      sql = "";
    }
  }
  if (*sql) CHECK_TEXT(sql, "a complete statement");
  close_db(db);
}

static void run_scripts(const char *pattern) {
  glob_t found;
  if (!CHECK(glob(pattern, 0, NULL, &found) == 0)) return;
  for (size_t i = 0; i < found.gl_pathc; i++) run_script(found.gl_pathv[i]);
  globfree(&found);
}

TEST(scripts) {
  run_scripts("tests/sql/*.sql");
}

TEST(recipes) {
  run_scripts("sql/recipes/*.sql");
}
