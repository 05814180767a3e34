/* One call's memory, result and error. Small requests are cut from chunks; large ones are not. */
#include "base/call.h"

#include <stdarg.h>
#include <stdio.h>

typedef union MsBlock {
  union MsBlock *previous;
  uint64_t alignment;
} MsBlock;

MS_PRIVATE void ms_call_end(MsCall *call) {
  ms_rewind(call, (MsMark){NULL, NULL, 0});
  if (call->result) call->host->release(call->result);
  call->result = NULL;
}

MS_PRIVATE void ms_report(MsCall *call, MsError error, const char *format, ...) {
  if (call->error != MS_OK) return;
  call->error = error;
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(call->message, sizeof call->message, format, arguments);
  va_end(arguments);
}

MS_PRIVATE bool ms_recover(MsCall *call, MsError error) {
  if (call->error != error) return false;
  call->error = MS_OK;
  return true;
}

/* Sizes have 64 bits up to here, so they cannot wrap where size_t has 32. */
static void *allocate_from_host(MsCall *call, uint64_t bytes, size_t extra) {
  void *memory = bytes < SIZE_MAX / 2 ? call->host->allocate((size_t)bytes + extra) : NULL;
  if (!memory) ms_report(call, MS_NO_MEMORY, "out of memory");
  return memory;
}

MS_PRIVATE void *ms_allocate_block(MsCall *call, uint64_t bytes) {
  size_t spare = bytes < MS_CHUNK_SIZE / 4 + 1 ? MS_CHUNK_SIZE : 0;
  MsBlock *block = allocate_from_host(call, bytes, sizeof *block + spare);
  if (!block) return NULL;
  block->previous = call->mark.blocks;
  call->mark.blocks = block;
  if (spare) {
    call->mark.next = (char *)(block + 1) + bytes;
    call->mark.room = spare;
  }
  return block + 1;
}

MS_PRIVATE void *ms_allocate_zeroed(MsCall *call, int count, size_t item_size) {
  void *memory = ms_allocate(call, count, item_size);
  return memory ? memset(memory, 0, (size_t)count * item_size) : NULL;
}

MS_PRIVATE void ms_rewind(MsCall *call, MsMark mark) {
  MsBlock *block = call->mark.blocks;
  while (block != mark.blocks) {
    MsBlock *previous = block->previous;
    call->host->release(block);
    block = previous;
  }
  call->mark = mark;
}

MS_PRIVATE bool ms_check_result_size(MsCall *call, uint64_t size) {
  size_t longest = call->host->longest_result(call->context);
  if (size <= longest) return true;
  ms_report(call, MS_TOO_LONG, "the result is too big (SQLITE_LIMIT_LENGTH is %d bytes)",
            (int)longest);
  return false;
}

MS_PRIVATE char *ms_allocate_result(MsCall *call, uint64_t size) {
  MS_ASSERT(!call->result);
  if (!ms_check_result_size(call, size)) return NULL;
  call->result = allocate_from_host(call, size, MS_RESULT_SLACK + 1);
  call->result_size = (size_t)size;
  return call->result;
}

MS_PRIVATE bool ms_poll(MsCall *call) {
  MsError error = call->host->poll(call->context);
  if (error != MS_OK) {
    call->error = error;
    return false;
  }
  call->next_poll = call->work + MS_POLL_INTERVAL;
  return true;
}
