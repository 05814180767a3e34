/*
 * Runs the SQL scripts in tests/sql and sql/recipes. A statement is followed by what it gives:
 *
 *     --> a line of output
 *     --! part of its error message
 *
 * or by neither if it gives nothing. "-- test: name" starts a case in a new database,
 * "-- needs 3031000: feature" skips the case on older hosts, and ".read file" runs a file. A script
 * with ".games" in it runs once for each format of stored games, which that line sets up.
 */
#include <glob.h>

#include "sql/games.h"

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

static void run_script(const char *path, int games_format) {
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
      const char *suffix = games_format ? kept(format(" (format %d)", games_format)) : "";
      begin_case(kept(format("%s: %s%s", path, line + 9, suffix)));
      close_db(db);
      db = open_db();
      skipping = false;
    } else if (starts(line, "-- needs ")) {
      char *feature;
      int version = (int)strtol(line + 9, &feature, 10);
      skipping = !host_has(version, feature + 2);
    } else if (skipping || !*line) {
      continue;
    } else if (strcmp(line, ".games") == 0) {
      set_up_games(db, games_format);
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
  for (size_t i = 0; i < found.gl_pathc; i++) {
    const char *path = found.gl_pathv[i];
    const bool has_games = strstr(read_file(path), "\n.games\n");
    run_script(path, has_games ? 1 : 0);
    if (has_games) run_script(path, 2);
  }
  globfree(&found);
}

TEST(scripts) {
  run_scripts("tests/sql/*.sql");
}

TEST(recipes) {
  run_scripts("sql/recipes/*.sql");
}
