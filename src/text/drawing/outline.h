/* The outline of a drawing: which of its lines are rows, and which part of each holds the cells. */
#ifndef MS_OUTLINE_H
#define MS_OUTLINE_H

#include "text/drawing/drawing.h"

typedef enum MsInk { MS_NO_INK, MS_ONLY_GAPS, MS_ONLY_DASHES, MS_MARKS } MsInk;

/* The least and the most of something, over the rows. */
typedef struct MsSpread {
  int least, most;
} MsSpread;

/* What the rows that cannot be rules have in common. */
typedef struct MsRowFacts {
  int count;
  MsText first, last;
  int length; /* of the first, in columns */
  MsSpread words, marks, separators;
  MsSpread end_bars[2], end_spaces[2]; /* the spaces are those outside any separator */
  char separator;
  bool has_long_word, has_long_text, is_crowded;
  bool has_gaps;  /* these three are over all lines */
  size_t longest; /* in bytes */
  size_t room;    /* for the cells, however the lines are split */
} MsRowFacts;

typedef struct MsOutline {
  MsDrawing *drawing;
  const char *from, *to; /* the rows start in this range, which leaves the rulers out */
  MsInk ink;             /* the most that any line has */
  MsText ruler;
  int columns; /* that it counts, or 0 */
  bool has_labels[2];
  MsRowFacts lines, cells; /* with the labels and without */
} MsOutline;

/* A pass over the rows. */
typedef struct MsRowWalk {
  MsLexer lexer;
  MsRows rows;
  MsText row; /* without its labels */
  int column; /* at which that starts */
  MsInk ink;
} MsRowWalk;

MS_PRIVATE bool ms_find_outline(MsDrawing *drawing, MsOutline *outline);

MS_INLINE MsRowWalk ms_walk_rows(const MsOutline *outline) {
  return (MsRowWalk){outline->drawing->lexer, outline->drawing->rows, .ink = MS_NO_INK};
}

MS_PRIVATE bool ms_next_drawn_row(const MsOutline *outline, MsRowWalk *walk);

/* Whether commas, tabs or bars split the rows, with at most a word between two of them. */
MS_PRIVATE bool ms_has_fields(const MsOutline *outline, const MsRowFacts *facts);

/* columns.c: rows that line up, so that a space among them is a cell. */

/* What tells a cell's column: each character is a cell, or words line up by one of their ends. */
typedef enum MsAnchor { MS_EACH_CHARACTER, MS_LAST_CHARACTER, MS_FIRST_CHARACTER } MsAnchor;

typedef struct MsColumns {
  MsAnchor anchor;
  uint8_t *has;   /* what is in each column of the text */
  int count;      /* of the columns in which some row has a cell */
  int start, end; /* the columns that every row has room for */
} MsColumns;

/* False if the rows do not line up, or on an error. */
MS_PRIVATE bool ms_line_up(const MsOutline *outline, MsAnchor anchor, MsColumns *columns);
MS_PRIVATE bool ms_read_columns(const MsOutline *outline, MsColumns *columns, MsFields *fields);

#endif
