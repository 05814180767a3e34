#include "sql/db.h"

#include <stdarg.h>
#include <unistd.h>

static sqlite3_mem_methods real_memory;
static int allocations_until_failure;
static bool allocation_failed;
static long long allocations;

static bool should_fail(void) {
  if (allocations_until_failure == 0 || --allocations_until_failure > 0) return false;
  allocation_failed = true;
  return true;
}

static void *failing_malloc(int size) {
  allocations++;
  return should_fail() ? NULL : real_memory.xMalloc(size);
}

static void *failing_realloc(void *memory, int size) {
  return should_fail() ? NULL : real_memory.xRealloc(memory, size);
}

__attribute__((constructor)) static void install_allocator(void) {
  sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real_memory);
  sqlite3_mem_methods failing = real_memory;
  failing.xMalloc = failing_malloc;
  failing.xRealloc = failing_realloc;
  sqlite3_config(SQLITE_CONFIG_MALLOC, &failing);
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
  sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
}

bool fail_allocation(int n) {
  bool failed = allocation_failed;
  allocation_failed = false;
  allocations_until_failure = n;
  return failed;
}

long long allocations_so_far(void) {
  return allocations;
}

sqlite3 *open_plain(const char *path) {
  sqlite3 *db;
  if (sqlite3_open(path, &db) != SQLITE_OK) abort();
  sqlite3_enable_load_extension(db, 1);
  return db;
}

int load_extension(sqlite3 *db) {
  return sqlite3_load_extension(db, getenv("MS_EXTENSION"), NULL, NULL);
}

sqlite3 *open_file(const char *path) {
  sqlite3 *db = open_plain(path);
  if (load_extension(db) != SQLITE_OK) {
    fputs("cannot load the extension that MS_EXTENSION names\n", stderr);
    exit(1);
  }
  return db;
}

sqlite3 *open_db(void) {
  return open_file(":memory:");
}

void close_db(sqlite3 *db) {
  if (sqlite3_close(db) != SQLITE_OK) abort();
}

static int print_row(void *output, int columns, char **values, char **names) {
  (void)names;
  for (int i = 0; i < columns; i++) {
    fputs(values[i] ? values[i] : "", output);
    fputc(i + 1 < columns ? '|' : '\n', output);
  }
  return 0;
}

static char *last_output;
static int last_code;

const char *query(sqlite3 *db, const char *pattern, ...) {
  /* Only the statements themselves may meet a failing allocation. */
  int pending_failure = allocations_until_failure;
  allocations_until_failure = 0;
  va_list arguments;
  va_start(arguments, pattern);
  char *sql = sqlite3_vmprintf(pattern, arguments);
  va_end(arguments);
  allocations_until_failure = pending_failure;

  free(last_output);
  size_t size;
  FILE *output = open_memstream(&last_output, &size);
  last_code = sqlite3_exec(db, sql, print_row, output, NULL);
  allocations_until_failure = 0;
  if (last_code != SQLITE_OK) fprintf(output, "error: %s\n", sqlite3_errmsg(db));
  fclose(output);
  if (size > 0) last_output[size - 1] = 0;
  sqlite3_free(sql);
  return last_output;
}

int query_code(void) {
  return last_code;
}

bool host_has(int version, const char *feature) {
  if (sqlite3_libversion_number() >= version) return true;
  skip(kept(format("SQLite %s lacks %s", sqlite3_libversion(), feature)));
  return false;
}

const char *scratch_path(const char *name) {
  const char *path = kept(format("%s/%s", getenv("MS_SCRATCH"), name));
  unlink(path);
  unlink(kept(format("%s-wal", path)));
  unlink(kept(format("%s-shm", path)));
  return path;
}

const char *run_shell(const char *options, const char *script) {
  const char *output = scratch_path("shell.out");
  /* NOLINTNEXTLINE(cert-env33-c): running a command is the point. */
  FILE *shell = popen(kept(format("%s -batch -init /dev/null -cmd '.load %s' %s >%s 2>&1",
                                  getenv("MS_SHELL"), getenv("MS_EXTENSION"), options, output)),
                      "w");
  if (!shell) abort();
  fputs(script, shell);
  pclose(shell);
  return read_file(output);
}
