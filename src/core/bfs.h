/* The breadth-first search behind ms_update and ms_revealed. bfs.c says how it works. */
#ifndef MS_BFS_H
#define MS_BFS_H

#include "base/call.h"
#include "base/cell.h"

/* A board as text that may be written to, with its cells evenly spaced. */
typedef struct MsLetters {
  char *first; /* the cell at row 0, col 0 */
  int height, width;
  ptrdiff_t step, row_step; /* from a cell to the one on its right, and to the one below it */
  char blank;               /* B or b, whichever letter case the text has */
} MsLetters;

enum { MS_FIRST_QUEUE_SIZE = 64 };

/* A search may not be copied, since its queue starts inside it. */
typedef struct MsBfs {
  /* The cell that was opened last. */
  MsPoint at;
  char cell;    /* what it shows now */
  int adjacent; /* the mines beside it */
  int depth;    /* how many rings out from the click it lies */
  int step;     /* how many cells were opened before it */

  const MsLetters *board;
  unsigned to_queue;   /* a bit for each direction in which the search spreads from that cell */
  MsPoint *queue;      /* a ring, in which the cell of step n is at n & mask */
  int mask, queued;    /* queued counts every cell that has joined the queue */
  int next_depth_step; /* the first step that lies deeper than the present one */
  MsPoint first_queue[MS_FIRST_QUEUE_SIZE];
} MsBfs;

/* A copy of a board's clean spelling, for a search to write on. */
MS_PRIVATE bool ms_copy_cells(MsCall *call, const char *cells, int height, int width,
                              MsLetters *copy);

/* Opens the clicked cell. The search is over at once if that is open already, or has a flag. */
MS_PRIVATE void ms_bfs_begin(MsBfs *bfs, const MsLetters *board, MsPoint click);

/* Opens the next cell, or ends the search if there is none. It fails only for lack of memory. */
MS_PRIVATE bool ms_bfs_next(MsCall *call, MsBfs *bfs);

MS_INLINE bool ms_bfs_is_over(const MsBfs *bfs) {
  return bfs->step == bfs->queued;
}

/* How many cells the click is known to open so far. */
MS_INLINE int ms_bfs_reach(const MsBfs *bfs) {
  return bfs->queued + ms_popcount(bfs->to_queue);
}

#endif
