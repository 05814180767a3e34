/* The table of formats, and finding the one that some data is in. */
#include "formats/format.h"

/* The formats, from index 0 until the result is NULL. */
MS_PRIVATE const MsFormat *ms_format(int index) {
  /* Replays come before the formats that pass over prose, which could take one's lines for that. */
  static const MsFormat formats[MS_FORMAT_COUNT] = {
      {"text", ms_read_symbols, ms_write_text, .written_from = MS_READ_VIEW},
      {"json", ms_read_symbols, ms_write_json, .written_from = MS_READ_VIEW},
      {"stars", ms_read_symbols, .write = ms_write_stars},
      {"mbf", ms_read_mbf, ms_write_mbf, .is_binary = true},
      {"avf", ms_read_replay_layout, .is_binary = true},
      {"evf", ms_read_replay_layout, .is_binary = true},
      {"rmv", ms_read_replay_layout, .is_binary = true},
      {"mvf", ms_read_replay_layout, .is_binary = true},
      {"rawvf", ms_read_replay_layout, .is_binary = true}, /* a name in it need not be UTF-8 */
      {"mine", ms_read_mine, ms_write_mine, .written_from = MS_READ_CELLS},
      {"tatham", ms_read_tatham, .write = ms_write_tatham},
      {"pttacg", ms_read_pttacg, .write = ms_write_pttacg},
      {"discord", ms_read_discord, .write = ms_write_discord},
      {"position", .read = ms_read_symbols},
      {"grid", .read = ms_read_symbols}};
  return index < MS_FORMAT_COUNT ? &formats[index] : NULL;
}

/* Tries the formats that have a signature. If none reads the data, the first to refuse says why. */
static bool read_by_signature(MsParser *parser, char *refusal) {
  const char *likeliest = NULL;
  for (int i = 0; i < MS_FORMAT_COUNT && !parser->is_sure && parser->call->error == MS_OK; i++) {
    const MsFormat *format = ms_format(i);
    if (format->read == ms_read_symbols || (!parser->source.bytes && !format->is_binary)) continue;
    parser->format = format->name;
    if (format->read(parser) && parser->call->error == MS_OK) return true;
    if (!ms_recover(parser->call, MS_INVALID)) continue;
    ms_use_alphabet(parser, MS_LEGEND, NULL);
    if (likeliest && !parser->is_sure) continue;
    likeliest = format->name;
    memcpy(refusal, parser->call->message, MS_MESSAGE_SIZE);
  }
  parser->format = likeliest;
  return false;
}

/* Reads data in a format or, with NULL, in the first that fits. There is then at least one grid. */
MS_PRIVATE bool ms_import(MsParser *parser, MsCall *call, MsText data, const MsFormat *format) {
  if (!ms_parser_begin(parser, call, data) && format && !format->is_binary) return false;
  if (call->error != MS_OK && !ms_recover(call, MS_INVALID)) return false;
  if (format) {
    parser->format = format->name;
    parser->is_named = true;
    if (format->read(parser)) return call->error == MS_OK;
    return MS_FAIL(call, "the data has no board in the format '%s'", format->name);
  }
  char refusal[MS_MESSAGE_SIZE] = "";
  if (read_by_signature(parser, refusal) || call->error != MS_OK) return call->error == MS_OK;
  /* A signature may be a chance. Beginning again reports why some data is not text. */
  if (!parser->source.bytes) ms_parser_begin(parser, call, data);
  if (parser->source.bytes && !parser->is_sure && ms_read_symbols(parser)) return true;
  if (*refusal) ms_recover(call, MS_INVALID);
  return MS_FAIL(call, "%s", refusal);
}

/* If a value that is no board has the signature of some format, makes that the error. */
MS_PRIVATE void ms_suggest_import(MsCall *call, MsText data) {
  MsParser parser;
  char cause[MS_MESSAGE_SIZE], refusal[MS_MESSAGE_SIZE];
  if (!ms_recover(call, MS_INVALID)) return;
  memcpy(cause, call->message, sizeof cause);
  if (!ms_parser_begin(&parser, call, data)) ms_recover(call, MS_INVALID);
  if (read_by_signature(&parser, refusal) || parser.format)
    ms_report(call, MS_INVALID, "this looks like the format '%s' (use ms_import)", parser.format);
  ms_report(call, MS_INVALID, "%s", cause);
}
