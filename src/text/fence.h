/* Markdown's code fences, which text gains when it passes through a chat or a forum. */
#ifndef MS_FENCE_H
#define MS_FENCE_H

#include "base/base.h"

/* The lines before the opening fence, between the two, and after the closing one. */
typedef struct MsFenced {
  MsText before, inside, after;
  MsText language; /* the word after the opening fence, if any */
} MsFenced;

/* False unless two lines are fences: three or more of ` or ~, the first perhaps with a word. */
MS_PRIVATE bool ms_find_fences(MsText text, MsFenced *fenced);

#endif
