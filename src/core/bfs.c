/*
 * The click: one breadth-first search, by the rules of LeetCode 529.
 *
 *     SELECT ms_update('EEEEE/EEMEE/EEEEE/EEEEE', 3, 0);
 *
 *       before        after         the depth of each opened cell
 *       E E E E E     B 1 E 1 B     3 3 . 6 6
 *       E E M E E     B 1 M 1 B     2 2 . 5 5
 *       E E E E E     B 1 1 1 B     1 1 2 3 4
 *       E E E E E     B B B B B     0 1 2 3 4
 *
 * A click on a hidden mine, M, turns it into X, and that is all. A click on a hidden safe cell, E,
 * puts that cell in a queue, and then:
 *
 *     while the queue is not empty:                   ms_bfs_is_over()
 *       take its first cell                           ms_bfs_next()
 *       if there are mines beside it, show how many   open_cell()
 *       else show B, and queue the Es around it       queue_neighbours()
 *
 * The search writes on the board's own text, a byte a cell. A cell is marked B as it joins the
 * queue, so that it joins only once, and gets its number when it leaves.
 *
 * The loop belongs to the caller. ms_revealed returns a row for each turn of it, so a LIMIT stops
 * the search early. ms_update runs it on the copy of the text that it returns, and hands a large
 * opening over to the flood, as click.c says.
 */
#include "core/bfs.h"

MS_INLINE char *letter_at(const MsLetters *board, MsPoint at) {
  return board->first + at.row * board->row_step + at.col * board->step;
}

MS_INLINE MsPoint neighbour_of(MsPoint at, int direction) {
  return (MsPoint){at.row + ms_down(direction), at.col + ms_right(direction)};
}

/* What a neighbour adds to a sum, whose low byte collects the Es and whose next counts the mines.
 */
enum { NEIGHBOUR_IS_SAFE = 0x0ff, NEIGHBOUR_IS_MINE = 0x100 };
#define IN_EITHER_CASE(letter, is) [letter] = (is), [(letter) | MS_LOWER_CASE_BIT] = (is)

typedef struct Neighbours {
  int mines;
  unsigned hidden_safe; /* a bit for each direction in which there is an E */
} Neighbours;

MS_INLINE Neighbours look_around(const MsLetters *board, MsPoint at) {
  static const uint16_t kinds[256] = {IN_EITHER_CASE(MS_CELL_SAFE, NEIGHBOUR_IS_SAFE),
                                      IN_EITHER_CASE(MS_CELL_MINE, NEIGHBOUR_IS_MINE),
                                      IN_EITHER_CASE(MS_CELL_FLAG, NEIGHBOUR_IS_MINE),
                                      IN_EITHER_CASE(MS_CELL_EXPLODED, NEIGHBOUR_IS_MINE)};
  const char *letter = letter_at(board, at);
  /* Edges come at random, so they are dealt with by masks and not by branches. */
  const ptrdiff_t has_row[3] = {-(at.row > 0), -1, -(at.row < board->height - 1)};
  const ptrdiff_t has_col[3] = {-(at.col > 0), -1, -(at.col < board->width - 1)};
  unsigned sum = 0;
  MS_UNROLL
  for (int direction = 0; direction < 8; direction++) {
    const int down = ms_down(direction), right = ms_right(direction);
    /* Off the board, this looks at the cell itself, which is B by now. */
    const ptrdiff_t offset =
        (down * board->row_step + right * board->step) & has_row[1 + down] & has_col[1 + right];
    sum += kinds[(uint8_t)letter[offset]] & (NEIGHBOUR_IS_MINE | 1U << direction);
  }
  return (Neighbours){(int)(sum / NEIGHBOUR_IS_MINE), sum % NEIGHBOUR_IS_MINE};
}

MS_INLINE void open_cell(MsBfs *bfs, MsPoint at) {
  const Neighbours neighbours = look_around(bfs->board, at);
  const bool is_blank = neighbours.mines == 0;
  bfs->at = at;
  bfs->adjacent = neighbours.mines;
  bfs->cell = ms_number_cell(neighbours.mines);
  bfs->to_queue = is_blank ? neighbours.hidden_safe : 0;
  *letter_at(bfs->board, at) = (char)(bfs->cell | (bfs->board->blank & MS_LOWER_CASE_BIT));
}

MS_PRIVATE bool ms_copy_cells(MsCall *call, const char *cells, int height, int width,
                              MsLetters *copy) {
  const int size = ms_clean_size(height, width);
  *copy = (MsLetters){ms_allocate(call, size, 1), height, width, 1, width + 1, MS_CELL_BLANK};
  return copy->first && memcpy(copy->first, cells, (size_t)size);
}

MS_PRIVATE void ms_bfs_begin(MsBfs *bfs, const MsLetters *board, MsPoint click) {
  char *letter = letter_at(board, click);
  const int case_bit = board->blank & MS_LOWER_CASE_BIT, clicked = *letter ^ case_bit;
  bfs->board = board;
  bfs->queue = bfs->first_queue;
  bfs->mask = MS_FIRST_QUEUE_SIZE - 1;
  bfs->step = bfs->depth = bfs->queued = 0;
  bfs->next_depth_step = 1;
  bfs->to_queue = 0;
  if (clicked != MS_CELL_SAFE && clicked != MS_CELL_MINE) return;

  bfs->queued = 1;
  *letter = board->blank;
  open_cell(bfs, click);
  if (clicked == MS_CELL_MINE) {
    bfs->cell = MS_CELL_EXPLODED;
    bfs->to_queue = 0;
    *letter = (char)(MS_CELL_EXPLODED | case_bit);
  }
}

/* Two copies of a ring, end to end, hold every step where the wider mask looks for it. */
static bool grow_queue(MsCall *call, MsBfs *bfs) {
  const int size = bfs->mask + 1;
  MsPoint *queue = ms_allocate(call, 2 * size, sizeof *queue);
  if (!queue) return false;
  memcpy(queue, bfs->queue, (size_t)size * sizeof *queue);
  memcpy(queue + size, bfs->queue, (size_t)size * sizeof *queue);
  bfs->queue = queue;
  bfs->mask = 2 * size - 1;
  return true;
}

MS_INLINE bool queue_neighbours(MsCall *call, MsBfs *bfs) {
  if (bfs->queued - bfs->step + 8 > bfs->mask && !grow_queue(call, bfs)) return false;
  for (unsigned directions = bfs->to_queue; directions; directions &= directions - 1) {
    const MsPoint neighbour = neighbour_of(bfs->at, ms_lowest_bit(directions));
    *letter_at(bfs->board, neighbour) = bfs->board->blank;
    bfs->queue[bfs->queued++ & bfs->mask] = neighbour;
  }
  return true;
}

MS_PRIVATE bool ms_bfs_next(MsCall *call, MsBfs *bfs) {
  MS_ASSERT(!ms_bfs_is_over(bfs));
  /* The last cell's neighbours are queued only now, since the caller may have stopped there. */
  if (!queue_neighbours(call, bfs)) return false;
  if (++bfs->step == bfs->queued) return true;
  if (bfs->step == bfs->next_depth_step) {
    bfs->depth++;
    bfs->next_depth_step = bfs->queued;
  }
  open_cell(bfs, bfs->queue[bfs->step & bfs->mask]);
  return true;
}
