#include "support/levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Level LEVELS[LEVEL_COUNT] = {
    [BEGINNER] = {"beginner", 9, 9, 10, 0}, [INTERMEDIATE] = {"intermediate", 16, 16, 40, 0},
    [EXPERT] = {"expert", 16, 30, 99, 0},   [OPENING] = {"opening", 16, 30, 99, 3},
    [DENSE] = {"dense", 24, 30, 200, 0},    [LARGE] = {"large", 50, 50, 500, 0}};

const Level *level_named(const char *text) {
  for (int i = 0; i < LEVEL_COUNT; i++) {
    if (strcmp(text, LEVELS[i].name) == 0) return &LEVELS[i];
  }
  fprintf(stderr, "LEVEL is '%s', but must be one of:", text);
  for (int i = 0; i < LEVEL_COUNT; i++) fprintf(stderr, " %s", LEVELS[i].name);
  fputc('\n', stderr);
  exit(1);
}

int whole_argument(const char *name, const char *text, int least, int most) {
  char *end;
  const long number = strtol(text, &end, 10);
  if (end != text && !*end && number >= least && number <= most) return (int)number;
  fprintf(stderr, "%s is '%s', but must be a whole number from %d to %d\n", name, text, least,
          most);
  exit(1);
}
