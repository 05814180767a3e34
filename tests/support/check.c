#include "support/check.h"

#include <stdarg.h>

typedef struct Test {
  const char *name;
  void (*run)(void);
} Test;

static Test tests[256];
static int test_count, passed, failed, skipped;

static struct {
  char name[200], trying[400];
  int checks, failures;
  bool skipped, is_case;
} current;

static char **kept_memory;
static size_t kept_count;

void add_test(const char *name, void (*run)(void)) {
  if (test_count == COUNT(tests)) abort();
  tests[test_count++] = (Test){name, run};
}

static void end_case(void) {
  if (!current.checks && !current.skipped) printf("FAIL %s: it checks nothing\n", current.name);
  if (current.skipped && !current.failures) {
    skipped++;
  } else if (current.failures || !current.checks) {
    failed++;
  } else {
    passed++;
  }
}

static void start(const char *name, bool is_case) {
  memset(&current, 0, sizeof current);
  snprintf(current.name, sizeof current.name, "%s", name);
  current.is_case = is_case;
}

void begin_case(const char *name) {
  if (current.is_case || current.failures) end_case();
  start(name, true);
}

void skip(const char *reason) {
  current.skipped = true;
  printf("skip %s: %s\n", current.name, reason);
}

void trying(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  vsnprintf(current.trying, sizeof current.trying, pattern, arguments);
  va_end(arguments);
}

bool check(bool holds, const char *file, int line, const char *pattern, ...) {
  current.checks++;
  if (holds || ++current.failures > 3) return holds;
  printf("FAIL %s\n  %s:%d: %s\n  ", current.name, file, line, current.trying);
  va_list arguments;
  va_start(arguments, pattern);
  vprintf(pattern, arguments);
  va_end(arguments);
  puts("");
  return false;
}

bool check_text(const char *actual, const char *expected, bool whole, const char *file, int line) {
  bool holds = whole ? strcmp(actual, expected) == 0 : strstr(actual, expected) != NULL;
  return check(holds, file, line, "got\n%.2000s\n  instead of%s\n%.2000s", actual,
               whole ? "" : " text with", expected);
}

bool check_int(long long actual, long long expected, const char *file, int line) {
  return check(actual == expected, file, line, "got %lld instead of %lld", actual, expected);
}

char *kept(char *memory) {
  if (!(kept_count & (kept_count - 1))) {
    char **larger = realloc(kept_memory, (2 * kept_count + 1) * sizeof *larger);
    if (!larger) abort();
    kept_memory = larger;
  }
  return kept_memory[kept_count++] = memory;
}

char *read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) {
    check(false, __FILE__, __LINE__, "cannot open %s", path);
    return kept(must_allocate(0));
  }
  fseek(file, 0, SEEK_END);
  size_t size = (size_t)ftell(file);
  rewind(file);
  char *text = kept(must_allocate(size));
  if (fread(text, 1, size, file) != size) abort();
  fclose(file);
  return text;
}

int main(int argc, char **argv) {
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (int i = 0; i < test_count; i++) {
    if (argc > 1 && !strstr(tests[i].name, argv[1])) continue;
    start(tests[i].name, false);
    seed_random(2026);
    tests[i].run();
    end_case();
    while (kept_count) free(kept_memory[--kept_count]);
  }
  printf("%d passed, %d failed", passed, failed);
  printf(skipped ? ", %d skipped\n" : "\n", skipped);
  return failed || !passed;
}
