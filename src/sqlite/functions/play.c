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

typedef struct Replay {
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
} Replay;

static bool fail_memory(Replay *replay) {
  ms_report(&replay->request.call, MS_NO_MEMORY, "out of memory");
  return false;
}

static bool keep_board(Replay *replay, sqlite3_value *board) {
  sqlite3_value_free(replay->board);
  replay->board = sqlite3_value_dup(board);
  replay->is_read = false;
  return replay->board || fail_memory(replay);
}

static bool queue_move(Replay *replay, QueuedMove move) {
  if (replay->count == replay->capacity) {
    const int capacity = replay->capacity ? 2 * replay->capacity : 32;
    QueuedMove *moves = sqlite3_realloc64(replay->moves, (uint64_t)capacity * sizeof *moves);
    if (!moves) return fail_memory(replay);
    replay->moves = moves;
    replay->capacity = capacity;
  }
  if (replay->count > 0 && move.seq <= replay->moves[replay->count - 1].seq)
    replay->is_sorted = replay->is_read = false;
  replay->moves[replay->count++] = move;
  return true;
}

static bool take_row(Replay *replay, sqlite3_value **arguments) {
  MsRequest *request = &replay->request;
  QueuedMove move = {.is_move = true};
  request->arguments = arguments;
  request->count = PLAY_ARGUMENTS;
  for (int i = PLAY_SEQ; i < PLAY_ARGUMENTS; i++) {
    request->types[i] = sqlite3_value_type(arguments[i]);
    move.is_move &= request->types[i] != SQLITE_NULL;
  }
  if (request->types[PLAY_SEQ] == SQLITE_NULL)
    return replay->board || keep_board(replay, arguments[PLAY_BOARD]);
  if (!ms_integer_argument(request, PLAY_SEQ, &move.seq)) return false;
  if (move.is_move && !(ms_action_argument(request, PLAY_ACTION, &move.action) &&
                        ms_integer_argument(request, PLAY_ROW, &move.row) &&
                        ms_integer_argument(request, PLAY_COL, &move.col))) {
    return false;
  }
  if (replay->count == 0 || move.seq < replay->lowest_seq) {
    replay->lowest_seq = move.seq;
    if (!keep_board(replay, arguments[PLAY_BOARD])) return false;
  }
  return queue_move(replay, move);
}

static void play_step(sqlite3_context *context, int count, sqlite3_value **arguments) {
  (void)count;
  Replay **held = sqlite3_aggregate_context(context, sizeof(Replay *)),
         *replay = held ? *held : NULL;
  if (held && !replay && (replay = *held = sqlite3_malloc(sizeof *replay))) {
    ms_request_begin(&replay->request, sqlite3_user_data(context),
                     sqlite3_context_db_handle(context), 0, NULL);
    memset(&replay->start, 0, sizeof *replay - offsetof(Replay, start));
    replay->start = replay->request.call.mark;
    replay->is_sorted = true;
  }
  if (!replay) {
    sqlite3_result_error_nomem(context);
  } else if (!take_row(replay, arguments)) {
    ms_return_error(&replay->request, context);
  }
}

static int compare_moves(const void *a, const void *b) {
  const int64_t first = ((const QueuedMove *)a)->seq, second = ((const QueuedMove *)b)->seq;
  return (first > second) - (first < second);
}

static bool sort_moves(Replay *replay) {
  qsort(replay->moves, (size_t)replay->count, sizeof *replay->moves, compare_moves);
  for (int i = 1; i < replay->count; i++) {
    if (replay->moves[i].seq == replay->moves[i - 1].seq)
      return MS_FAIL(&replay->request.call, "seq %lld is given twice",
                     (long long)replay->moves[i].seq);
  }
  return replay->is_sorted = true;
}

static bool read_first_board(Replay *replay) {
  MsRequest *request = &replay->request;
  ms_rewind(&request->call, replay->start);
  request->arguments = &replay->board;
  request->types[PLAY_BOARD] = sqlite3_value_type(replay->board);
  if (!ms_sheet_argument(request, PLAY_BOARD, MS_READ_CELLS, &replay->sheet)) return false;
  replay->changed =
      (MsChange){ms_plane(&request->call, &replay->sheet.board), replay->sheet.board.words, 0};
  replay->made = 0;
  return replay->is_read = replay->changed.cells != NULL;
}

static bool make_move(Replay *replay, const QueuedMove *move) {
  MsCall *call = &replay->request.call;
  MsBoard *board = &replay->sheet.board;
  MsChange change, *changed = &replay->changed;
  int place;
  if (!ms_check_cell(call, move->row, move->col, board->height, board->width, &place)) return false;
  /* A digit that the board came with is trusted, as by ms_chord. */
  const int number =
      ms_cell_number((char)(ms_test(changed->cells, place) ? ms_cell_at(board, place)
                                                           : replay->sheet.cells[place]));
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

static bool return_board(Replay *replay, sqlite3_context *context) {
  if (!replay->is_sorted && !sort_moves(replay)) return false;
  if (sqlite3_value_type(replay->board) == SQLITE_NULL) return true;
  if (!replay->is_read && !read_first_board(replay)) return false;
  for (; replay->made < replay->count; replay->made++) {
    if (replay->moves[replay->made].is_move && !make_move(replay, replay->moves + replay->made))
      return false;
  }
  return ms_write(&replay->request.call, &replay->sheet, &replay->changed) &&
         ms_return_text(&replay->request, context);
}

static Replay *held_replay(sqlite3_context *context) {
  Replay **held = sqlite3_aggregate_context(context, 0);
  return held ? *held : NULL;
}

static void play_value(sqlite3_context *context) {
  Replay *replay = held_replay(context);
  if (replay && (replay->request.call.error != MS_OK || !return_board(replay, context)))
    ms_return_error(&replay->request, context);
}

static void play_final(sqlite3_context *context) {
  play_value(context);
  Replay *replay = held_replay(context);
  if (!replay) return;
  ms_call_end(&replay->request.call);
  sqlite3_value_free(replay->board);
  sqlite3_free(replay->moves);
  sqlite3_free(replay);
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
