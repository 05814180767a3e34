/* The table of formats, and finding the one that some data is in. */
#include "formats/symbols.h"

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

/* False, with the reason on the call, if the data is not text. Only so much of it is looked at. */
static bool find_text(MsCall *call, MsData *data, size_t longest) {
  MsText text = data->bytes;
  if (data->is_blob && !ms_decode_blob(call, &text)) return false;
  if (text.size > longest) {
    for (text.size = longest; text.size > 0 && (text.bytes[text.size] & 0xc0) == 0x80;) text.size--;
  }
  MsLegend *legend =
      ms_check_encoding(call, text) ? ms_read_legend(call, (MsText){"", 0}, "") : NULL;
  if (!legend) return false;
  data->text = text;
  data->lexer = ms_lexer(call, text, legend);
  MsMargins *margins = &data->margins;
  /* The readers of grids say what is wrong outside the fences. The others get all of the text. */
  if (!ms_find_fences(&data->lexer, margins) && ms_recover(call, MS_INVALID)) {
    data->lexer.end = ms_text_end(text);
    margins->inside = margins->body = ms_span(margins->before.bytes, data->lexer.end);
  }
  ms_find_title(&data->lexer, margins);
  const char *start = ms_next_line(&data->lexer, margins->body.bytes);
  if (start) margins->body = ms_span(start, data->lexer.end);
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
  if (!format->read(call, data, grids) || call->error != MS_OK) return false;
  for (MsGrid *grid = grids->first; grid; grid = grid->next) {
    const bool was_marked = grids->format == ms_text_format() || grids->format == ms_json_format();
    MsGrid board = *grid;
    board.is_view = false;
    if (grid->is_view &&
        (was_marked || (grid->mines >= 0 && grid->mines != ms_grid_mines(&board)) ||
         !ms_check_numbers(call, grid)))
      ms_mark_as_view(grid->cells, (size_t)ms_grid_size(grid));
    ms_recover(call, MS_INVALID);
  }
  return call->error == MS_OK;
}

static bool read_as_any(MsCall *call, const MsData *data, Refusal *refusal, MsGrids *grids) {
  MsLikeness likeness[MS_FORMAT_COUNT];
  for (int i = 0; i < MS_FORMAT_COUNT; i++) likeness[i] = recognise(call, ms_format(i), data);
  const MsMark mark = call->mark;
  char advice[MS_MESSAGE_SIZE] = "";
  bool wants_advice = false;
  for (int turn = 0; turn < 2 * MS_FORMAT_COUNT && call->error == MS_OK; turn++) {
    const int i = turn % MS_FORMAT_COUNT;
    const bool goes_first = likeness[i] == MS_UNMISTAKABLE;
    if (likeness[i] == MS_UNLIKE || goes_first != (turn < MS_FORMAT_COUNT)) continue;
    if (read_as(call, ms_format(i), data, grids)) return true;
    if (goes_first && !ms_format(i)->is_binary) return false;
    if (likeness[i] > refusal->likeness)
      wants_advice = i <= MS_INDEX_OF_stars && !strstr(call->message, MS_GRID_CALL);
    const char *shown =
        set_aside(call, likeness[i], refusal) ? strstr(call->message, MS_GRID_CALL) : NULL;
    if (shown && i == MS_INDEX_OF_position) memcpy(advice, shown, strlen(shown) + 1);
    ms_rewind(call, mark);
  }
  MS_ASSERT(call->error != MS_OK || refusal->likeness != MS_UNLIKE);
  /* What is neither a board nor stars may have symbols of its own. */
  if (*advice && wants_advice && strlen(refusal->message) + strlen(advice) + 40 < MS_MESSAGE_SIZE)
    return MS_FAIL(call, "%s (or say what the symbols mean, as in %s", refusal->message, advice);
  return MS_FAIL(call, "%s", refusal->message);
}

MS_PRIVATE bool ms_import(MsCall *call, MsData data, const MsFormat *format, MsGrids *grids) {
  Refusal refusal = {.likeness = MS_UNLIKE};
  data.is_named = format != NULL;
  if (!find_text(call, &data, SIZE_MAX)) {
    const bool may_be_binary = data.is_blob && (!format || format->is_binary);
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

/* A typo in a board is the usual case, so no format is read, and only the start is looked at. */
MS_PRIVATE void ms_suggest_import(MsCall *call, MsText bytes, bool is_blob) {
  enum { LOOKED_AT = 4096 };
  Refusal refusal = {.likeness = MS_UNLIKE};
  MsData data = {.bytes = bytes, .is_blob = is_blob};
  if (call->error != MS_INVALID || strstr(call->message, MS_MAKES_A_VIEW)) return;
  set_aside(call, MS_PLAUSIBLE, &refusal);
  const MsFormat *likeliest = NULL;
  const bool has_data =
      find_text(call, &data, LOOKED_AT) || (ms_recover(call, MS_INVALID) && is_blob);
  for (int i = 0; has_data && i < MS_FORMAT_COUNT; i++) {
    const MsLikeness likeness = recognise(call, ms_format(i), &data);
    if (likeness > refusal.likeness) refusal.likeness = likeness, likeliest = ms_format(i);
  }
  if (likeliest)
    ms_report(call, MS_INVALID, "%s; if this is in the format '%s', use ms_import", refusal.message,
              likeliest->name);
  ms_report(call, MS_INVALID, "%s", refusal.message);
}
