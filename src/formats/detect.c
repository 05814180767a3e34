/* The table of formats, and finding the one that some data is in. */
#include "formats/pasted.h"
#include "text/fence.h"

#define FORMAT_FUNCTION(name) ms_##name##_format,

MS_PRIVATE const MsFormat *ms_format(int index) {
  static const MsFormat *(*const formats[])(void) = {MS_FORMATS(FORMAT_FUNCTION)};
  return index < MS_FORMAT_COUNT ? formats[index]() : NULL;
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

/* Whether text outside a pair of code fences has neither rows nor further fences. */
static bool is_only_prose(MsCall *call, MsText text) {
  for (MsText line; ms_take_content(call, &text, &line);) {
    if (ms_count_prose(line) == 0 || ms_take_prefix(&line, "```") || ms_take_prefix(&line, "~~~"))
      return false;
  }
  return true;
}

/* False, with the reason on the call, if the data is not text. */
static bool find_text(MsCall *call, MsData *data) {
  MsText text = data->bytes;
  if ((data->is_blob && !ms_decode_blob(call, &text)) || !ms_check_encoding(call, text))
    return false;
  data->text = text;
  data->body = ms_span(text.bytes + ms_byte_order_mark(text), ms_text_end(text));
  MsFenced fenced;
  if (ms_find_fences(text, &fenced) && is_only_prose(call, fenced.before) &&
      is_only_prose(call, fenced.after) &&
      (fenced.language.size == 0 || ms_count_prose(fenced.language) > 0)) {
    data->body = fenced.inside;
  }
  return call->error == MS_OK;
}

static MsLikeness recognise(MsCall *call, const MsFormat *format, const MsData *data) {
  return format->recognise && (data->text.bytes || format->is_binary)
             ? format->recognise(call, data)
             : MS_UNLIKE;
}

/* A reader's loops may end early on an interrupt, which only the call then shows. */
static bool read_as(MsCall *call, const MsFormat *format, const MsData *data, MsGrids *grids) {
  *grids = (MsGrids){.format = format};
  return format->read(call, data, grids) && call->error == MS_OK;
}

static bool read_as_any(MsCall *call, const MsData *data, Refusal *refusal, MsGrids *grids) {
  MsLikeness likeness[MS_FORMAT_COUNT];
  for (int i = 0; i < MS_FORMAT_COUNT; i++) likeness[i] = recognise(call, ms_format(i), data);
  const MsMark mark = call->mark;
  for (int turn = 0; turn < 2 * MS_FORMAT_COUNT && call->error == MS_OK; turn++) {
    const int i = turn % MS_FORMAT_COUNT;
    const bool goes_first = likeness[i] == MS_UNMISTAKABLE;
    if (likeness[i] == MS_UNLIKE || goes_first != (turn < MS_FORMAT_COUNT)) continue;
    if (read_as(call, ms_format(i), data, grids)) return true;
    if (goes_first && !ms_format(i)->is_binary) return false;
    set_aside(call, likeness[i], refusal);
    ms_rewind(call, mark);
  }
  MS_ASSERT(call->error != MS_OK || refusal->likeness != MS_UNLIKE);
  return call->error == MS_OK && MS_FAIL(call, "%s", refusal->message);
}

MS_PRIVATE bool ms_import(MsCall *call, MsText bytes, bool is_blob, const MsFormat *format,
                          MsGrids *grids) {
  MsData data = {.bytes = bytes, .is_blob = is_blob, .is_named = format != NULL};
  Refusal refusal = {.likeness = MS_UNLIKE};
  if (!find_text(call, &data)) {
    const bool may_be_binary = is_blob && (!format || format->is_binary);
    if (!may_be_binary || !set_aside(call, MS_PLAUSIBLE, &refusal)) return false;
  }
  return format ? read_as(call, format, &data, grids) : read_as_any(call, &data, &refusal, grids);
}

MS_PRIVATE bool ms_check_not_binary(MsCall *call, MsText blob) {
  const MsData data = {.bytes = blob, .is_blob = true};
  for (int i = 0; i < MS_FORMAT_COUNT; i++) {
    const MsFormat *format = ms_format(i);
    if (recognise(call, format, &data) != MS_UNMISTAKABLE) continue;
    const MsMark mark = call->mark;
    MsGrids grids;
    if (read_as(call, format, &data, &grids)) {
      return MS_FAIL(call, "this BLOB is in the format '%s' (use ms_import)", format->name);
    }
    if (!ms_recover(call, MS_INVALID)) return false;
    ms_rewind(call, mark);
  }
  return true;
}

/* The format that reads the data or, failing that, one that it is very like. */
static const MsFormat *find_foreign_format(MsCall *call, MsText bytes, bool is_blob) {
  MsGrids grids;
  if (ms_import(call, bytes, is_blob, NULL, &grids)) {
    return grids.format == ms_text_format() || grids.format == ms_json_format() ? NULL
                                                                                : grids.format;
  }
  MsData data = {.bytes = bytes, .is_blob = is_blob};
  if (!ms_recover(call, MS_INVALID) ||
      !(find_text(call, &data) || (is_blob && ms_recover(call, MS_INVALID))))
    return NULL;
  for (int i = 0; i < MS_FORMAT_COUNT; i++) {
    if (recognise(call, ms_format(i), &data) >= MS_LIKELY) return ms_format(i);
  }
  return NULL;
}

MS_PRIVATE void ms_suggest_import(MsCall *call, MsText bytes, bool is_blob) {
  enum { LONGEST_CAUSE = 180, LARGEST_SUGGESTED = 1 << 24 };
  Refusal refusal = {.likeness = MS_UNLIKE};
  if (bytes.size > LARGEST_SUGGESTED || !set_aside(call, MS_POSSIBLE, &refusal)) return;
  const MsFormat *format = find_foreign_format(call, bytes, is_blob);
  ms_recover(call, MS_INVALID);
  if (format && strlen(refusal.message) <= LONGEST_CAUSE) {
    ms_report(call, MS_INVALID, "%s; if this is in the format '%s', use ms_import", refusal.message,
              format->name);
  }
  ms_report(call, MS_INVALID, "%s", refusal.message);
}
