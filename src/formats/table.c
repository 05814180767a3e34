/* The table of formats, and finding the one that some data is in. */
#include "formats/format.h"
#include "text/encoding.h"

#define FORMAT_FUNCTION(name) ms_##name##_format,
#define FORMAT_NAME(name) #name,
#define FORMAT_INDEX(name) INDEX_OF_##name,

enum { MS_FORMATS(FORMAT_INDEX) FORMAT_COUNT };

MS_PRIVATE const MsFormat *ms_format(int index) {
  static const MsFormat *(*const formats[])(void) = {MS_FORMATS(FORMAT_FUNCTION)};
  return index < FORMAT_COUNT ? formats[index]() : NULL;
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

static MsLikeness recognise(MsCall *call, const MsFormat *format, const MsData *data) {
  return data->text.bytes || format->is_binary ? format->recognise(call, data) : MS_UNLIKE;
}

MS_PRIVATE bool ms_check_not_binary(MsCall *call, MsText blob) {
  const MsData data = {blob, true, {NULL, 0}};
  for (int i = 0; i < FORMAT_COUNT; i++) {
    const MsFormat *format = ms_format(i);
    if (recognise(call, format, &data) != MS_UNMISTAKABLE) continue;
    const MsMark mark = call->mark;
    MsGrid grid;
    if (format->read(call, &data, &grid)) {
      return MS_FAIL(call, "this BLOB is in the format '%s' (use ms_import)", format->name);
    }
    if (!ms_recover(call, MS_INVALID)) return false;
    ms_rewind(call, mark);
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

  MsLikeness likeness[FORMAT_COUNT];
  for (int i = 0; i < FORMAT_COUNT; i++) likeness[i] = recognise(call, ms_format(i), &data);
  const MsMark mark = call->mark;
  for (int turn = 0; turn < 2 * FORMAT_COUNT && call->error == MS_OK; turn++) {
    const int i = turn % FORMAT_COUNT;
    const bool goes_first = likeness[i] == MS_UNMISTAKABLE;
    if (likeness[i] == MS_UNLIKE || goes_first != (turn < FORMAT_COUNT)) continue;
    if (ms_format(i)->read(call, &data, grid)) return true;
    set_aside(call, likeness[i], &refusal);
    ms_rewind(call, mark);
  }
  if (call->error != MS_OK) return false;
  MS_ASSERT(refusal.likeness != MS_UNLIKE);
  return MS_FAIL(call, "%s", refusal.message);
}
