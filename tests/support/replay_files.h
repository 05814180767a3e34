/* Writers of replay files in every format and version. They share no code with the readers. */
#ifndef TEST_REPLAY_FILES_H
#define TEST_REPLAY_FILES_H

#include "support/mouse.h"

/* Whoever gets one frees its bytes. */
typedef struct File {
  unsigned char *bytes;
  size_t size, room;
} File;

typedef struct Dialect {
  const char *name, *format, *program;
  void (*write)(File *file, const Recording *game, int version);
  int version;
  bool has_marks, has_cell_size, has_date, has_player;
  bool needs_level;    /* it holds only the three standard boards */
  bool lacks_end_mark; /* so a file that is cut off may pass for a shorter game */
} Dialect;

/* From index 0 until the result is NULL. */
const Dialect *dialect(int index);

/* What every file says. */
#define REPLAY_PLAYER "Player \xc3\xa9"
#define REPLAY_DATE "2024-02-29 23:59:58"

File write_replay(const Dialect *dialect, const Recording *game);

/* A seeded game of a kind that the dialect can hold. */
Recording record_for(const Dialect *dialect, Ending ending);

/* Some keys of MVF, with the 48 digits that libm gives them. */
typedef struct MvfKey {
  int number;
  const char *digits;
} MvfKey;

enum { MVF_KEY_COUNT = 4 };
extern const MvfKey MVF_KEYS[MVF_KEY_COUNT];

#endif
