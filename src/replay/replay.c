/* The table of readers, and finding the one for a file. */
#include "replay/reader.h"
#include "text/encoding.h"

static const struct {
  const char *name;
  MsSignature (*signature)(MsText file);
  bool (*read)(MsReader *reader);
} replay_readers[MS_NO_REPLAY] = {
    [MS_RMV] = {"rmv", ms_rmv_signature, ms_read_rmv},
    [MS_MVF] = {"mvf", ms_mvf_signature, ms_read_mvf},
    [MS_EVF] = {"evf", ms_evf_signature, ms_read_evf},
    [MS_RAWVF] = {"rawvf", ms_rawvf_signature, ms_read_rawvf},
    [MS_AVF] = {"avf", ms_avf_signature, ms_read_avf},
};

static MsReplayFormat first_signed_format(MsText file) {
  MsReplayFormat format = MS_RMV;
  while (format < MS_NO_REPLAY && replay_readers[format].signature(file) == MS_NO_SIGNATURE)
    format++;
  return format;
}

MS_PRIVATE MsSignature ms_replay_signature(MsReplayFormat format, MsText file) {
  const MsSignature signature = replay_readers[format].signature(file);
  return signature != MS_NO_SIGNATURE && first_signed_format(file) == format ? signature
                                                                             : MS_NO_SIGNATURE;
}

MS_PRIVATE bool ms_read_replay(MsCall *call, MsText file, MsReplayFormat format, MsReplay *replay) {
  if (!ms_decode_blob(call, &file)) return false;
  if (format == MS_NO_REPLAY) format = first_signed_format(file);
  if (format == MS_NO_REPLAY) {
    return MS_FAIL(call,
                   "%s is not the start of a replay in AVF, EVF, RMV, MVF or RAWVF (for a file, "
                   "pass readfile() of its name)",
                   ms_quote(file).text);
  }
  *replay = (MsReplay){
      .format = replay_readers[format].name, .is_standard = true, .cell_size = MS_USUAL_CELL_SIZE};
  const uint8_t *bytes = (const uint8_t *)file.bytes;
  MsReader reader = {call, replay, bytes, bytes, bytes + file.size, .part = "header"};
  if (replay_readers[format].signature(file) == MS_NO_SIGNATURE)
    return MS_FAIL_READING(&reader, bytes, "the file does not start as this format does");
  return replay_readers[format].read(&reader) && call->error == MS_OK;
}
