/* A host without SQLite, for calling the engine directly. */
#ifndef TEST_HOST_H
#define TEST_HOST_H

#include "text/sheet.h"

void begin_call(MsCall *call);

/* Begins a call whose host is interrupted once this much work has been done. */
void begin_interrupted_call(MsCall *call, int64_t work);

MsText text_of(const char *string);

/* The call's result as a string. */
const char *result_of(MsCall *call);

#endif
