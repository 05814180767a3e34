/* A queue of small numbers, such as words or places, each of which is in it at most once. */
#ifndef MS_QUEUE_H
#define MS_QUEUE_H

#include "base/call.h"

typedef struct MsQueue {
  int *ring;
  bool *holds;
  unsigned mask, head, tail;
} MsQueue;

/* The numbers are 0 to count - 1. The one on either side may be offered too, but not wanted. */
MS_INLINE bool ms_queue_begin(MsCall *call, MsQueue *queue, int count) {
  int size = 8;
  while (size <= count) size *= 2;
  *queue = (MsQueue){ms_allocate(call, size, sizeof *queue->ring),
                     ms_allocate_zeroed(call, count + 2, sizeof *queue->holds), (unsigned)size - 1,
                     0, 0};
  return queue->ring && queue->holds;
}

/* Adds a number if it is wanted. There is no branch here for the processor to miss. */
MS_INLINE void ms_offer(MsQueue *queue, int number, bool is_wanted) {
  bool *holds = queue->holds + 1 + number;
  queue->ring[queue->tail & queue->mask] = number;
  queue->tail += is_wanted & !*holds;
  *holds |= is_wanted;
}

MS_INLINE bool ms_is_empty(const MsQueue *queue) {
  return queue->head == queue->tail;
}

MS_INLINE int ms_take(MsQueue *queue) {
  MS_ASSERT(queue->tail - queue->head - 1 < queue->mask);
  int number = queue->ring[queue->head++ & queue->mask];
  queue->holds[1 + number] = false;
  return number;
}

#endif
