/* The games that the solver is measured on, and the arguments that choose among them. */
#ifndef TEST_LEVELS_H
#define TEST_LEVELS_H

typedef struct Level {
  const char *name;
  int height, width, mines;
  int start; /* the row and the column of the first click: safe at 0, else an opening */
} Level;

enum { BEGINNER, INTERMEDIATE, EXPERT, OPENING, DENSE, LARGE, LEVEL_COUNT };

extern const Level LEVELS[LEVEL_COUNT];

/* Each of these ends the program with a message if the text is wrong. */
const Level *level_named(const char *text);
int whole_argument(const char *name, const char *text, int least, int most);

#endif
