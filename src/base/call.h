/*
 * The state of one call from SQL: its memory, its result, its error and its interrupt poll.
 *
 * Memory comes from the host, so that the host's heap limit holds, and all of it goes back when
 * the call ends, so its users free nothing. A function that can fail returns false or NULL and
 * leaves the reason here.
 */
#ifndef MS_CALL_H
#define MS_CALL_H

#include "base/base.h"

typedef enum MsError {
  MS_OK,
  MS_INVALID,     /* bad input; the message says what and where */
  MS_TOO_LONG,    /* the result would pass the host's length limit */
  MS_OVER_BUDGET, /* the solver gave up */
  MS_NO_MEMORY,
  MS_INTERRUPTED
} MsError;

typedef struct MsCall MsCall;

typedef struct MsHost {
  void *(*allocate)(size_t size);
  void (*release)(void *memory);
  MsError (*poll)(void *context); /* MS_OK to carry on */
  size_t (*longest_result)(void *context);
} MsHost;

/* How far allocation has come. ms_rewind() goes back to a copy of it. */
typedef struct MsMark {
  union MsBlock *blocks;
  char *next;
  size_t room;
} MsMark;

enum { MS_MESSAGE_SIZE = 512, MS_RESULT_SLACK = 64 };

struct MsCall {
  const MsHost *host;
  void *context;
  MsError error;
  int64_t work, next_poll; /* work depends on the input alone, so budgets are set in it too */
  MsMark mark;
  char *result;
  size_t result_size;
  char message[MS_MESSAGE_SIZE];
  uint64_t first_chunk[1024]; /* small boards need no heap beyond their result */
};

/*
 * With MS_SEPARATE_ALLOCATIONS every request goes to the host, so that sanitizers see each one's
 * bounds and the out-of-memory test can fail each one.
 */
#ifdef MS_SEPARATE_ALLOCATIONS
enum { MS_CHUNK_SIZE = 0 };
#else
enum { MS_CHUNK_SIZE = 32 * 1024 };
#endif

/* Polling an old host runs a statement that trace hooks see, so it is rare. */
enum { MS_POLL_INTERVAL = 1 << 23 };

MS_INLINE void ms_call_begin(MsCall *call, const MsHost *host, void *context) {
  call->host = host;
  call->context = context;
  call->error = MS_OK;
  call->work = 0;
  call->next_poll = MS_POLL_INTERVAL;
  call->mark =
      (MsMark){NULL, (char *)call->first_chunk, MS_CHUNK_SIZE ? sizeof call->first_chunk : 0};
  call->result = NULL;
  call->result_size = 0;
}

/* Frees all memory, and the result unless the caller has taken it and set it to NULL. */
MS_PRIVATE void ms_call_end(MsCall *call);

/* Records an error unless there is one already. */
MS_PRIVATE void ms_report(MsCall *call, MsError error, const char *format, ...) MS_PRINTF(3);

/* Reports bad input and is false. */
#define MS_FAIL(call, ...) (ms_report(call, MS_INVALID, __VA_ARGS__), false)

/* Forgets the error if it is of this kind, and says whether it was. */
MS_PRIVATE bool ms_recover(MsCall *call, MsError error);

MS_PRIVATE void *ms_allocate_block(MsCall *call, uint64_t bytes);

/* Room for count items, aligned to 8 bytes and not cleared. */
MS_INLINE void *ms_allocate(MsCall *call, int count, size_t item_size) {
  MS_ASSERT(count >= 0);
  uint64_t bytes = ((uint64_t)count * item_size + 7) & ~(uint64_t)7;
  if (bytes >= call->mark.room) return ms_allocate_block(call, bytes);
  void *memory = call->mark.next;
  call->mark.next += bytes;
  call->mark.room -= (size_t)bytes;
  return memory;
}

MS_PRIVATE void *ms_allocate_zeroed(MsCall *call, int count, size_t item_size);

/* Frees what was allocated since call->mark had this value. */
MS_PRIVATE void ms_rewind(MsCall *call, MsMark mark);

/* Fails if the host would refuse a result of this size. */
MS_PRIVATE bool ms_check_result_size(MsCall *call, uint64_t size);

/* Allocates the call's one result. Vector code may use MS_RESULT_SLACK bytes past its end. */
MS_PRIVATE char *ms_allocate_result(MsCall *call, uint64_t size);

MS_PRIVATE bool ms_poll(MsCall *call);

/*
 * Work is counted in units of about a nanosecond. These costs are for plain loops, where they only
 * set how often the host is polled. Those that decide a result are in solver/budget.h.
 */
enum {
  MS_COST_BYTE = 2,  /* reading or writing a byte of text */
  MS_COST_WORD = 16, /* 64 cells at once */
  MS_COST_CELL = 32  /* a cell that takes a call or a branch of its own */
};

/* Counts work. False means stop: the host has been interrupted. */
MS_INLINE bool ms_work(MsCall *call, int64_t units) {
  return (call->work += units) < call->next_poll || ms_poll(call);
}

#endif
