/*
 * Just enough of the sqlite3 shell to run the scripts, for systems that have no build of it at
 * hand: statements, .open of a database in memory, .load and .print.
 */
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

static int print_row(void *unused, int columns, char **values, char **names) {
  (void)unused, (void)names;
  for (int i = 0; i < columns; i++) printf("%s%s", i ? "|" : "", values[i] ? values[i] : "");
  return puts("") < 0;
}

int main(void) {
  static char sql[1 << 20];
  sqlite3 *db = NULL;
  size_t size = 0;
  for (int line = 1; fgets(sql + size, (int)(sizeof sql - size), stdin); line++) {
    char *error = NULL;
    if (strncmp(sql, ".open", 5) == 0) {
      sqlite3_close(db);
      sqlite3_open(":memory:", &db);
      sqlite3_enable_load_extension(db, 1);
    } else if (strncmp(sql, ".load ", 6) == 0) {
      sqlite3_load_extension(db, strtok(sql + 6, "\n"), NULL, &error);
    } else if (strncmp(sql, ".print ", 7) == 0) {
      fputs(sql + 7, stdout);
    } else if (sqlite3_complete(sql)) {
      sqlite3_exec(db, sql, print_row, NULL, &error);
    } else {
      size = strlen(sql);
      continue;
    }
    if (error) fprintf(stderr, "Error near line %d: %s\n", line, error);
    sqlite3_free(error);
    size = 0;
  }
  return sqlite3_close(db);
}
