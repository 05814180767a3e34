/* Replays as formats of boards: each holds a layout and its first click. */
#include "formats/format.h"
#include "replay/machine.h"

/* Text differs from its bytes only if those are UTF-16. */
static MsText replay_bytes(const MsData *data) {
  return data->text.bytes ? data->text : data->bytes;
}

/* A weak signature counts for little in text, or in a few bytes. */
static MsLikeness recognise_replay(const MsData *data, MsReplayFormat format) {
  enum { SHORTEST_LIKELY = 32 };
  switch (ms_replay_signature(format, replay_bytes(data))) {
  case MS_NO_SIGNATURE: return MS_UNLIKE;
  case MS_SURE_SIGNATURE: return MS_UNMISTAKABLE;
  default: return data->text.bytes || data->bytes.size < SHORTEST_LIKELY ? MS_POSSIBLE : MS_LIKELY;
  }
}

static bool read_replay_grid(MsCall *call, const MsData *data, MsReplayFormat format,
                             MsGrids *grids) {
  MsReplay replay;
  MsMachine machine;
  if (!ms_read_replay(call, replay_bytes(data), format, &replay) ||
      !ms_machine_begin(call, &machine, &replay) || !ms_machine_start(call, &machine))
    return false;
  MsGrid *grid = ms_add_grid(call, grids, replay.height, replay.width);
  if (!grid) return false;
  memcpy(grid->cells, replay.layout.bytes, replay.layout.size);
  if (machine.start) {
    grid->start_row = machine.move.place / (replay.width + 1);
    grid->start_col = machine.move.place % (replay.width + 1);
  }
  return true;
}

/* RAWVF counts as binary too, since the name of its player need not be UTF-8. */
#define REPLAY_FORMAT(word, replay_format)                                                         \
  static MsLikeness recognise_##word(MsCall *call, const MsData *data) {                           \
    (void)call;                                                                                    \
    return recognise_replay(data, replay_format);                                                  \
  }                                                                                                \
  static bool read_##word(MsCall *call, const MsData *data, MsGrids *grids) {                      \
    return read_replay_grid(call, data, replay_format, grids);                                     \
  }                                                                                                \
  MS_PRIVATE const MsFormat *ms_##word##_format(void) {                                            \
    static const MsFormat format = {                                                               \
        .name = #word, .is_binary = true, .recognise = recognise_##word, .read = read_##word};     \
    return &format;                                                                                \
  }

REPLAY_FORMAT(avf, MS_AVF)
REPLAY_FORMAT(evf, MS_EVF)
REPLAY_FORMAT(rmv, MS_RMV)
REPLAY_FORMAT(mvf, MS_MVF)
REPLAY_FORMAT(rawvf, MS_RAWVF)
