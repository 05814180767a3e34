/* The flood's queue. */
#ifndef MS_QUEUE_H
#define MS_QUEUE_H

#include "base/call.h"

/* A ring of words, each of which is in it at most once. */
typedef struct MsQueue {
  int *words;
  bool *holds;
  unsigned mask, head, tail;
} MsQueue;

/* The words are 0 to count - 1. The one on either side may be offered too, but is never taken. */
MS_INLINE bool ms_queue_begin(MsCall *call, MsQueue *queue, int count) {
  int ring = 8;
  while (ring <= count) ring *= 2;
  *queue = (MsQueue){ms_allocate(call, ring, sizeof *queue->words),
                     ms_allocate_zeroed(call, count + 2, sizeof *queue->holds), (unsigned)ring - 1,
                     0, 0};
  return queue->words && queue->holds;
}

/* Adds a word if it has gained a wet cell. There is no branch here for the processor to miss. */
MS_INLINE void ms_offer(MsQueue *queue, int word, bool has_gained) {
  bool *holds = queue->holds + 1 + word;
  queue->words[queue->tail & queue->mask] = word;
  queue->tail += has_gained & !*holds;
  *holds |= has_gained;
}

MS_INLINE int ms_take(MsQueue *queue) {
  MS_ASSERT(queue->tail - queue->head - 1 < queue->mask);
  int word = queue->words[queue->head++ & queue->mask];
  queue->holds[1 + word] = false;
  return word;
}

#endif
