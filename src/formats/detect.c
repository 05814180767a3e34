/* The table of formats, and finding the one that some data is in. */
#include "formats/format.h"

#define FORMAT_FUNCTION(name) ms_##name##_format,

MS_PRIVATE const MsFormat *ms_format(int index) {
  static const MsFormat *(*const formats[])(void) = {MS_FORMATS(FORMAT_FUNCTION)};
  return index < MS_FORMAT_COUNT ? formats[index]() : NULL;
}

/* Data that is not text is left to the binary formats, and to the grammar, which says why. */
static bool find_text(MsCall *call, MsData *data) {
  if (!ms_check_encoding(call, data->bytes)) return ms_recover(call, MS_INVALID);
  if (!ms_inside_fence(call, data->bytes, &data->inside)) return ms_recover(call, MS_INVALID);
  return true;
}

static MsLikeness recognise(MsCall *call, const MsFormat *format, const MsData *data) {
  return format->recognise && (data->inside.bytes || format->is_binary)
             ? format->recognise(call, data)
             : MS_UNLIKE;
}

static bool read_unnamed(MsCall *call, MsData *data) {
  MsLikeness likeliest = MS_UNLIKE;
  char refusal[MS_MESSAGE_SIZE];
  const MsMark mark = call->mark;
  for (int i = 0; i < MS_FORMAT_COUNT; i++) {
    const MsLikeness likeness = recognise(call, data->format = ms_format(i), data);
    if (likeness == MS_UNLIKE) continue;
    if (data->format->read(call, data)) return true;
    if (likeness == MS_SURE || !ms_recover(call, MS_INVALID)) return false;
    if (likeness > likeliest) memcpy(refusal, call->message, sizeof refusal);
    if (likeness > likeliest) likeliest = likeness;
    ms_rewind(call, mark);
    data->grids = (MsGrids){NULL, NULL, 0};
  }
  data->format = NULL;
  if (call->error == MS_OK && ms_read_any_symbols(call, data)) return true;
  return likeliest != MS_UNLIKE && ms_recover(call, MS_INVALID) && MS_FAIL(call, "%s", refusal);
}

MS_PRIVATE bool ms_import(MsCall *call, MsData *data) {
  const MsFormat *format = data->format;
  if (!find_text(call, data)) return false;
  if (format && !data->inside.bytes && !(format->is_binary && data->is_blob) &&
      !ms_check_encoding(call, data->bytes))
    return false;
  /* A reader's loops may end early on an interrupt, which only the call then shows. */
  if (!(format ? format->read(call, data) : read_unnamed(call, data)) || call->error != MS_OK)
    return false;
  for (MsGrid *grid = data->grids.first; grid; grid = grid->next) {
    if (!ms_finish_grid(call, grid)) return false;
  }
  return true;
}

MS_PRIVATE void ms_suggest_import(MsCall *call, MsData data) {
  char cause[MS_MESSAGE_SIZE];
  if (!ms_recover(call, MS_INVALID)) return;
  memcpy(cause, call->message, sizeof cause);
  for (int i = find_text(call, &data) ? 0 : MS_FORMAT_COUNT; i < MS_FORMAT_COUNT; i++) {
    if (recognise(call, ms_format(i), &data) >= MS_LIKELY)
      ms_report(call, MS_INVALID,
                "this looks like the format '%s', and not like a board (use ms_import)",
                ms_format(i)->name);
  }
  ms_report(call, MS_INVALID, "%s", cause);
}
