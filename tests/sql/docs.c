/* The manual and the demo, run in the real shell. */
#include <glob.h>

#include "formats/format.h"
#include "sql/registry.h"

static glob_t find_pages(void) {
  glob_t pages;
  CHECK(glob("README.md", 0, NULL, &pages) == 0 &&
        glob("*/README.md", GLOB_APPEND, NULL, &pages) == 0 &&
        glob("*/docs/*.md", GLOB_APPEND, NULL, &pages) == 0);
  return pages;
}

/* The text of the block that starts at *at, which moves past it. */
static const char *take_block(const char **at) {
  const char *start = strchr(*at, '\n') + 1, *end = strstr(start, "```\n");
  *at = end + 4;
  return kept(format("%.*s", (int)(end - start), start));
}

TEST(sql_examples_give_the_output_shown) {
  glob_t pages = find_pages();
  for (size_t i = 0; i < pages.gl_pathc; i++) {
    const char *at = read_file(pages.gl_pathv[i]);
    for (int number = 1; (at = strstr(at, "```sql\n")); number++) {
      begin_case(kept(format("%s: example %d", pages.gl_pathv[i], number)));
      const char *sql = take_block(&at);
      trying("%s", sql);
      if (CHECK(strncmp(at, "```text\n", 8) == 0)) CHECK_TEXT(run_shell("", sql), take_block(&at));
    }
  }
  globfree(&pages);
}

TEST(links_lead_to_files_and_every_page_is_linked) {
  glob_t pages = find_pages();
  for (size_t i = 0; i < pages.gl_pathc; i++) {
    const char *path = pages.gl_pathv[i], *slash = strrchr(path, '/'),
               *docs = strstr(path, "docs/");
    const int folder = slash ? (int)(slash + 1 - path) : 0;
    trying("%s", path);
    for (const char *at = read_file(path); (at = strstr(at, "](")); at++) {
      if (at[2] != '#')
        read_file(kept(format("%.*s%.*s", folder, path, (int)strcspn(at + 2, "#)"), at + 2)));
    }
    if (docs) CHECK_HAS(read_file(kept(format("%.*sREADME.md", (int)(docs - path), path))), docs);
  }
  globfree(&pages);
}

/* The pages about SQL, end to end. */
static const char *read_sql_manual(void) {
  glob_t pages = find_pages();
  const char *manual = "";
  for (size_t i = 0; i < pages.gl_pathc; i++) {
    if (strncmp(pages.gl_pathv[i], "sql/", 4) == 0)
      manual = kept(format("%s%s\n## ", manual, read_file(pages.gl_pathv[i])));
  }
  globfree(&pages);
  return manual;
}

TEST(every_function_is_documented_with_its_parameters_and_columns) {
  const char *manual = read_sql_manual();
  sqlite3 *db = open_db();
  for (int i = 0; ms_function(i); i++) {
    const MsFunction *function = ms_function(i);
    if (function->is_private) continue;
    trying("%s", function->name);
    const char *start = strstr(manual, kept(format("\n## `%s(", function->name)));
    CHECK_HAS(read_file("sql/README.md"), kept(format("`%s`", function->name)));
    CHECK_HAS(read_file("README.md"), kept(format("`%s`", function->name)));
    check(start != NULL, __FILE__, __LINE__, "no page in sql/docs has the heading ## `%s(...)`",
          function->name);
    if (!start) continue;
    const char *heading = kept(format("%.*s", (int)strcspn(start + 1, "\n"), start + 1));
    for (const char *const *name = function->parameters; *name; name++) CHECK_HAS(heading, *name);
    const char *section = kept(format("%.*s", (int)(strstr(start + 1, "\n## ") - start), start));
    char *columns = kept(format(
        "%s", query(db, "SELECT '`' || name || '`' FROM pragma_table_info(%Q)", function->name)));
    CHECK((*columns != 0) == (function->table != NULL));
    for (char *column = strtok(columns, "\n"); column; column = strtok(NULL, "\n"))
      CHECK_HAS(section, column);
  }
  close_db(db);
}

TEST(every_format_is_documented) {
  for (int i = 0; ms_format(i); i++) {
    CHECK_HAS(read_file("sql/docs/formats.md"), kept(format(" `'%s'`", ms_format(i)->name)));
  }
}

TEST(the_demo_runs) {
  const char *output = run_shell("-bail", read_file("sql/demo.sql"));
  CHECK_HAS(output, "B1E1B\nB1X1B\nB111B\nBBBBB\n");
  CHECK_HAS(output, "[[\"B\",\"1\",\"E\"],[\"B\",\"1\",\"M\"]]\n");
}

TEST(a_game_can_be_played_in_the_shell) {
  const char *output =
      run_shell("-bail", ".read sql/play.sql\n"
                         "SELECT * FROM hint;\n"
                         "INSERT INTO game VALUES (9, 9, 20, 'medium');\n"
                         "INSERT INTO open VALUES (4, 4);\n"
                         "SELECT * FROM hint;\n"
                         "INSERT INTO ms_games(board) VALUES ('EME/EEE');\n"
                         "INSERT INTO open VALUES (1, 1), (0, 1), (0, 0), (9, 9);\n"
                         "DELETE FROM last_move;\n"
                         "SELECT * FROM hint;\n"
                         "INSERT INTO flag VALUES (0, 1);\n"
                         "INSERT INTO chord VALUES (1, 1);\n"
                         "SELECT * FROM hint;\n"
                         "INSERT INTO ms_games(board) VALUES ('EMEEEME');\n"
                         "INSERT INTO open VALUES (0, 0), (0, 2);\n"
                         "SELECT * FROM hint;\n"
                         "UPDATE next_game SET rules = 'lucky';\n"
                         "INSERT INTO game VALUES (1, 9, 4, 'safe');\n"
                         "SELECT 'by ' || rules FROM current_game;\n");
  const char *parts[] = {
      "8 | # # # # # # # # #\nMines left: 10",
      "the first is safe",
      "You lost on move 2, after ",
      " s, with 1 of the board's 3BV of 5.\nA guess was needed. Yours had a risk of 20%",
      "so that move was not made",
      "its risk is 20.0%",
      "0 | 1 F 1\n1 | 1 1 1\nYou won on move 3",
      "The game is over",
      "by lucky",
      "Open 0,3. The 1 at 0,2 already touches one mine"};
  for (int i = 0; i < COUNT(parts); i++) CHECK_HAS(output, parts[i]);
  CHECK(!strstr(output, "format"));
}
