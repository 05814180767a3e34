/*
 * ms_play(board, seq, action, row, col): the board after some moves, as an aggregate or over a
 * window.
 *
 * The board is read once, the moves are made on its planes, and only a result is written. A window
 * whose moves come in order makes each just once.
 */
#include <stdlib.h>

#include "sqlite/functions/registry.h"

enum { PLAY_BOARD, PLAY_SEQ, PLAY_ACTION, PLAY_ROW, PLAY_COL, PLAY_ARGUMENTS };

typedef struct QueuedMove {
  int64_t seq, row, col;
  MsAction action;
  bool is_move;
} QueuedMove;

typedef struct Sequence {
  MsRequest request;
  MsMark start;
  sqlite3_value *board; /* a copy, from the row with the lowest seq so far */
  int64_t lowest_seq;
  QueuedMove *moves;
  int count, capacity;
  bool is_sorted;

  bool is_read; /* and then the first made of the moves are on the sheet */
  int made;
  MsSheet sheet;
  MsChange changed;
} Sequence;

static bool fail_memory(Sequence *sequence) {
  ms_report(&sequence->request.call, MS_NO_MEMORY, "out of memory");
  return false;
}

/* Rows in descending order each have the lowest seq so far, and mostly the same board. */
static bool keep_board(Sequence *sequence, sqlite3_value *board) {
  if (sequence->board && ms_is_same_value(sequence->board, board)) return true;
  sqlite3_value_free(sequence->board);
  sequence->board = sqlite3_value_dup(board);
  sequence->is_read = false;
  return sequence->board || fail_memory(sequence);
}

static bool queue_move(Sequence *sequence, QueuedMove move) {
  if (sequence->count == sequence->capacity) {
    const int capacity = sequence->capacity ? 2 * sequence->capacity : 32;
    QueuedMove *moves = sqlite3_realloc64(sequence->moves, (uint64_t)capacity * sizeof *moves);
    if (!moves) return fail_memory(sequence);
    sequence->moves = moves;
    sequence->capacity = capacity;
  }
  if (sequence->count > 0 && move.seq <= sequence->moves[sequence->count - 1].seq)
    sequence->is_sorted = sequence->is_read = false;
  sequence->moves[sequence->count++] = move;
  return true;
}

static bool take_row(Sequence *sequence, sqlite3_value **arguments) {
  MsRequest *request = &sequence->request;
  QueuedMove move = {.is_move = true};
  request->arguments = arguments;
  request->count = PLAY_ARGUMENTS;
  for (int i = PLAY_SEQ; i < PLAY_ARGUMENTS; i++) {
    request->types[i] = sqlite3_value_type(arguments[i]);
    move.is_move &= request->types[i] != SQLITE_NULL;
  }
  if (request->types[PLAY_SEQ] == SQLITE_NULL)
    return sequence->board || keep_board(sequence, arguments[PLAY_BOARD]);
  if (!ms_integer_argument(request, PLAY_SEQ, &move.seq)) return false;
  if (move.is_move && !(ms_action_argument(request, PLAY_ACTION, &move.action) &&
                        ms_integer_argument(request, PLAY_ROW, &move.row) &&
                        ms_integer_argument(request, PLAY_COL, &move.col))) {
    return false;
  }
  if (sequence->count == 0 || move.seq < sequence->lowest_seq) {
    sequence->lowest_seq = move.seq;
    if (!keep_board(sequence, arguments[PLAY_BOARD])) return false;
  }
  return queue_move(sequence, move);
}

static void play_step(sqlite3_context *context, int count, sqlite3_value **arguments) {
  (void)count;
  Sequence **held = sqlite3_aggregate_context(context, sizeof(Sequence *)),
           *sequence = held ? *held : NULL;
  if (held && !sequence && (sequence = *held = sqlite3_malloc(sizeof *sequence))) {
    ms_request_begin(&sequence->request, sqlite3_user_data(context),
                     sqlite3_context_db_handle(context), 0, NULL);
    memset(&sequence->start, 0, sizeof *sequence - offsetof(Sequence, start));
    sequence->start = sequence->request.call.mark;
    sequence->is_sorted = true;
  }
  if (!sequence) {
    sqlite3_result_error_nomem(context);
  } else if (!take_row(sequence, arguments)) {
    ms_return_error(&sequence->request, context);
  }
}

static int compare_moves(const void *a, const void *b) {
  const int64_t first = ((const QueuedMove *)a)->seq, second = ((const QueuedMove *)b)->seq;
  return (first > second) - (first < second);
}

static bool sort_moves(Sequence *sequence) {
  qsort(sequence->moves, (size_t)sequence->count, sizeof *sequence->moves, compare_moves);
  for (int i = 1; i < sequence->count; i++) {
    if (sequence->moves[i].seq == sequence->moves[i - 1].seq)
      return MS_FAIL(&sequence->request.call, "seq %lld is given twice",
                     (long long)sequence->moves[i].seq);
  }
  return sequence->is_sorted = true;
}

static bool read_first_board(Sequence *sequence) {
  MsRequest *request = &sequence->request;
  ms_rewind(&request->call, sequence->start);
  request->arguments = &sequence->board;
  request->types[PLAY_BOARD] = sqlite3_value_type(sequence->board);
  if (!ms_sheet_argument(request, PLAY_BOARD, MS_READ_CELLS, &sequence->sheet)) return false;
  sequence->changed = (MsChange){ms_zeroed_plane(&request->call, &sequence->sheet.board),
                                 sequence->sheet.board.words, 0};
  sequence->made = 0;
  return sequence->is_read = sequence->changed.cells != NULL;
}

static bool make_move(Sequence *sequence, const QueuedMove *move) {
  MsCall *call = &sequence->request.call;
  MsBoard *board = &sequence->sheet.board;
  MsChange change, *changed = &sequence->changed;
  MsPoint cell;
  if (!ms_check_cell(call, move->row, move->col, board->height, board->width, &cell)) return false;
  const int place = ms_place(board, cell.row, cell.col);
  /* A digit that the board came with is trusted, as by ms_chord. */
  const int number =
      ms_cell_number((char)(ms_test(changed->cells, place) ? ms_cell_at(board, place)
                                                           : sequence->sheet.cells[place]));
  const MsMark mark = call->mark;
  if (!ms_move(call, board, move->action, place, number, &change)) return false;
  for (int word = change.first; word < change.end; word++)
    changed->cells[word] |= change.cells[word];
  if (change.end > change.first)
    *changed = (MsChange){changed->cells, ms_min(changed->first, change.first),
                          ms_max(changed->end, change.end)};
  ms_rewind(call, mark);
  return ms_work(call, (int64_t)(1 + change.end - change.first) * MS_COST_WORD);
}

static bool return_board(Sequence *sequence, sqlite3_context *context) {
  if (!sequence->is_sorted && !sort_moves(sequence)) return false;
  if (sqlite3_value_type(sequence->board) == SQLITE_NULL) return true;
  if (!sequence->is_read && !read_first_board(sequence)) return false;
  for (; sequence->made < sequence->count; sequence->made++) {
    if (sequence->moves[sequence->made].is_move &&
        !make_move(sequence, sequence->moves + sequence->made))
      return false;
  }
  return ms_write(&sequence->request.call, &sequence->sheet, &sequence->changed) &&
         ms_return_text(&sequence->request, context);
}

static Sequence *held_sequence(sqlite3_context *context) {
  Sequence **held = sqlite3_aggregate_context(context, 0);
  return held ? *held : NULL;
}

static void play_value(sqlite3_context *context) {
  Sequence *sequence = held_sequence(context);
  if (sequence && (sequence->request.call.error != MS_OK || !return_board(sequence, context)))
    ms_return_error(&sequence->request, context);
}

static void play_final(sqlite3_context *context) {
  play_value(context);
  Sequence *sequence = held_sequence(context);
  if (!sequence) return;
  ms_call_end(&sequence->request.call);
  sqlite3_value_free(sequence->board);
  sqlite3_free(sequence->moves);
  sqlite3_free(sequence);
}

static void play_inverse(sqlite3_context *context, int count, sqlite3_value **arguments) {
  (void)count, (void)arguments;
  sqlite3_result_error(
      context,
      "ms_play: a move cannot be taken back, so the frame must start at UNBOUNDED PRECEDING", -1);
}

MS_PRIVATE const MsAggregate *ms_sql_play(void) {
  static const MsAggregate aggregate = {play_step, play_final, play_value, play_inverse};
  return &aggregate;
}
