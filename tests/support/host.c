#include "support/host.h"

#include <stdlib.h>

static MsError carry_on(void *context) {
  (void)context;
  return MS_OK;
}

static MsError stop(void *context) {
  (void)context;
  return MS_INTERRUPTED;
}

static size_t longest_result(void *context) {
  (void)context;
  return 1000000000;
}

void begin_call(MsCall *call) {
  static const MsHost host = {malloc, free, carry_on, longest_result};
  ms_call_begin(call, &host, NULL);
}

void begin_interrupted_call(MsCall *call, int64_t work) {
  static const MsHost host = {malloc, free, stop, longest_result};
  ms_call_begin(call, &host, NULL);
  call->next_poll = work;
}

MsText text_of(const char *string) {
  return (MsText){string, strlen(string)};
}

const char *result_of(MsCall *call) {
  if (call->error != MS_OK) return call->message;
  call->result[call->result_size] = 0;
  return call->result;
}
