/* Replays as formats of boards: each holds a layout and its first click. */
#include "formats/format.h"
#include "replay/machine.h"

/* A weak signature counts for little in a few bytes. */
static MsLikeness recognise_replay(const MsData *data, MsReplayFormat format) {
  enum { SHORTEST_LIKELY = 32 };
  switch (ms_replay_signature(format, data->bytes)) {
  case MS_NO_SIGNATURE: return MS_UNLIKE;
  case MS_SURE_SIGNATURE: return MS_SURE;
  default: return data->bytes.size < SHORTEST_LIKELY ? MS_POSSIBLE : MS_LIKELY;
  }
}

static bool read_replay_grid(MsCall *call, MsData *data, MsReplayFormat format) {
  MsReplay replay;
  MsMachine machine;
  if (!ms_read_replay(call, data->bytes, format, &replay) ||
      !ms_machine_begin(call, &machine, &replay) || !ms_machine_start(call, &machine))
    return false;
  MsGrid *grid =
      ms_add_grid(call, &data->grids, replay.height, replay.width, (char *)replay.layout.bytes);
  if (grid && machine.start) {
    grid->start_row = machine.move.place / (replay.width + 1);
    grid->start_col = machine.move.place % (replay.width + 1);
  }
  return grid != NULL;
}

/* RAWVF counts as binary too, since the name of its player need not be UTF-8. */
#define REPLAY_FORMAT(word, replay_format)                                                         \
  static MsLikeness recognise_##word(MsCall *call, const MsData *data) {                           \
    (void)call;                                                                                    \
    return recognise_replay(data, replay_format);                                                  \
  }                                                                                                \
  static bool read_##word(MsCall *call, MsData *data) {                                            \
    return read_replay_grid(call, data, replay_format);                                            \
  }                                                                                                \
  MS_DEFINE_FORMAT(word, .is_binary = true, .recognise = recognise_##word, .read = read_##word)

REPLAY_FORMAT(avf, MS_AVF)
REPLAY_FORMAT(evf, MS_EVF)
REPLAY_FORMAT(rmv, MS_RMV)
REPLAY_FORMAT(mvf, MS_MVF)
REPLAY_FORMAT(rawvf, MS_RAWVF)
