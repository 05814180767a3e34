/* What clues decide, found by trying every layout. It shares no code with the extension. */
#ifndef TEST_PROOFS_H
#define TEST_PROOFS_H

#include "support/boards.h"

enum { MOST_PLACES = 16 * 31, NO_TOTAL = -1 };
enum { UNDECIDED = '?', KNOWN_MINE = '*', KNOWN_SAFE = '.' };
enum { CONTRADICTION = -1, TOO_LARGE = -2 };

typedef enum Level { EASY, MEDIUM, HARD, GUESS } Level;
extern const char *const LEVEL_NAMES[4];

/* What a player knows, on a board of at most 16 by 30. A place is an index into its text. */
typedef struct Facts {
  int height, width, mines;
  char cells[MOST_PLACES];
} Facts;

typedef struct Clues {
  int count, places[MOST_PLACES];
  bool total;
} Clues;

/* Takes a view, and its total or NO_TOTAL. */
Facts facts_of(Grid view, int mines);

/* Adds the cells that the clues decide. Returns how many, or CONTRADICTION or TOO_LARGE. */
int deduce(Facts *facts, const Clues *clues);

/* Adds every cell that steps up to this level decide, and returns as deduce() does. */
int deduce_up_to(Facts *facts, Level level);

/* Opens scattered cells without a flood, and plants right and wrong flags. */
Grid grid_tangled(int most_hidden, bool may_explode);

#endif
