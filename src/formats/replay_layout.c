/* Replays as formats of boards: each holds a layout and its first click. */
#include "formats/format.h"
#include "replay/machine.h"

MS_PRIVATE bool ms_read_replay_layout(MsParser *parser) {
  enum { SHORTEST_LIKELY = 32 }; /* a weak signature counts for little in a few bytes */
  static const char *const names[] = {[MS_RMV] = "rmv", "mvf", "evf", "rawvf", "avf"};
  MsReplayFormat format = MS_RMV;
  while (strcmp(names[format], parser->format) != 0) format++;
  const MsSignature signature = ms_replay_signature(format, parser->text);
  parser->is_sure = signature == MS_SURE_SIGNATURE;
  const bool is_likely = signature == MS_WEAK_SIGNATURE && parser->text.size >= SHORTEST_LIKELY;
  if (!parser->is_named && !parser->is_sure && !is_likely) return false;
  MsReplay replay;
  MsMachine machine;
  MsCall *call = parser->call;
  if (!ms_read_replay(call, parser->text, format, &replay)) return false;
  if (!ms_machine_begin(call, &machine, &replay) || !ms_machine_start(call, &machine)) return false;
  MsGrid *grid = ms_add_grid(parser, replay.height, replay.width, (char *)replay.layout.bytes);
  const int place = machine.start ? machine.move.place : -1, stride = replay.width + 1;
  if (grid && place >= 0) grid->start = (MsPoint){place / stride, place % stride};
  return grid && ms_finish_grid(call, grid);
}
