/* How to describe a table-valued function to the scaffold in table.c, which does the rest. */
#ifndef MS_TABLE_H
#define MS_TABLE_H

#include "sqlite/request.h"

typedef struct MsRange {
  int first, last;
} MsRange;

/* A table's scan. */
typedef struct MsScan {
  void *state;              /* MsTable.state_size bytes for the table's own use */
  bool done;                /* the table sets it when it has no further row */
  int omitted;              /* the value in effect for an optional argument that was not given */
  const char *omitted_word; /* the same, if it is a word; any after it is empty */
  MsRange rows, cols;       /* rows outside these are of no interest, if the table narrows */
  int row, col;             /* and the cell that it is at */
  int count, index;         /* if the table loads a list: its length, and the row that it is at */
  MsRequest request;
} MsScan;

struct MsTable {
  const char *columns; /* as in CREATE TABLE */
  int column_count;
  const char *key;          /* the columns that tell rows apart */
  int key_first, key_count; /* those of them by which the rows come sorted */
  bool narrows;             /* it starts with row and col, and heeds MsScan.rows and .cols */
  int rows;                 /* how many to tell the planner to expect */
  size_t state_size;
  bool has_plain_state; /* load leaves no pointer to the call's memory, so another cursor may copy
                           it */
  /* Reads the arguments, once for all scans that share them. It may be NULL. */
  bool (*load)(MsScan *scan);
  /* Goes to the first row. It may be NULL if there is always one row. */
  bool (*start)(MsScan *scan);
  bool (*next)(MsScan *scan);
  /* Works out a costly column of the current row, when a query asks for it. It may be NULL. */
  bool (*prepare)(MsScan *scan, int column);
  void (*column)(const MsScan *scan, int column, sqlite3_context *result);
};

/* The module behind every table, whose MsFunction is the module's client data. */
MS_PRIVATE const sqlite3_module *ms_table_module(void);

/* For a table that narrows: these go to the first or the next cell within the scan's ranges. */
MS_PRIVATE void ms_scan_first_cell(MsScan *scan, int height, int width);
MS_PRIVATE bool ms_scan_next_cell(MsScan *scan);

/* MsTable.start and MsTable.next for a table that loads a list. */
MS_PRIVATE bool ms_scan_first_index(MsScan *scan);
MS_PRIVATE bool ms_scan_next_index(MsScan *scan);

/* MsTable.next for a table of one row. */
MS_INLINE bool ms_no_next_row(MsScan *scan) {
  scan->done = true;
  return true;
}

/* A cell as a column's value. */
MS_INLINE void ms_result_cell(sqlite3_context *result, char cell) {
  char text[2] = {cell, 0};
  sqlite3_result_text(result, text, -1, SQLITE_TRANSIENT);
}

/* A probability or a ratio as a column's value. A negative one is not known, and is NULL. */
MS_INLINE void ms_result_if_known(sqlite3_context *result, double figure) {
  if (figure >= 0) sqlite3_result_double(result, figure);
}

/* Column 0 or 1 of a table that starts with row and col. */
MS_INLINE void ms_result_place(sqlite3_context *result, int column, int stride, int place) {
  sqlite3_result_int(result, column == 0 ? place / stride : place % stride);
}

#endif
