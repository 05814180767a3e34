/* The table of formats, and finding the one that some data is in. */
#include "formats/format.h"
#include "text/encoding.h"

#define FORMAT_FUNCTION(name) ms_##name##_format,
#define FORMAT_NAME(name) #name,

MS_PRIVATE const MsFormat *ms_format(int index) {
  static const MsFormat *(*const formats[])(void) = {MS_FORMATS(FORMAT_FUNCTION)};
  return index < MS_LENGTH(formats) ? formats[index]() : NULL;
}

MS_PRIVATE const char *const *ms_format_names(void) {
  static const char *const names[] = {MS_FORMATS(FORMAT_NAME) NULL};
  return names;
}

/* Why the data could not be read, in the words of the likeliest format so far. */
typedef struct Refusal {
  MsLikeness likeness;
  char message[MS_MESSAGE_SIZE];
} Refusal;

/* Takes bad input off the call, so that another format can be tried. Other errors stay. */
static bool set_aside(MsCall *call, MsLikeness likeness, Refusal *refusal) {
  if (!ms_recover(call, MS_INVALID)) return false;
  if (likeness > refusal->likeness) {
    refusal->likeness = likeness;
    memcpy(refusal->message, call->message, sizeof refusal->message);
  }
  return true;
}

MS_PRIVATE bool ms_import(MsCall *call, MsText bytes, bool is_blob, const MsFormat *format,
                          MsGrid *grid) {
  MsData data = {bytes, is_blob, bytes};
  Refusal refusal = {.likeness = MS_UNLIKE};
  if ((is_blob && !ms_decode_blob(call, &data.text)) || !ms_check_encoding(call, data.text)) {
    bool may_be_binary = is_blob && (!format || format->is_binary);
    if (!may_be_binary || !set_aside(call, MS_PLAUSIBLE, &refusal)) return false;
    data.text = (MsText){NULL, 0};
  }
  if (format) return format->read(call, &data, grid);

  const MsMark mark = call->mark;
  for (int i = 0; (format = ms_format(i)); i++) {
    if (!data.text.bytes && !format->is_binary) continue;
    MsLikeness likeness = format->recognise(call, &data);
    if (call->error != MS_OK) return false;
    if (likeness == MS_UNLIKE) continue;
    if (format->read(call, &data, grid)) return true;
    if (likeness == MS_UNMISTAKABLE || !set_aside(call, likeness, &refusal)) return false;
    ms_rewind(call, mark);
  }
  MS_ASSERT(refusal.likeness != MS_UNLIKE);
  return MS_FAIL(call, "%s", refusal.message);
}
