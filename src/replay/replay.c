/* The table of readers, and finding the one for a file. */
#include "replay/reader.h"
#include "text/pieces.h"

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

/*
 * Two other formats start with a 0, as EVF does. EVFS is a series of EVF files: the size of a
 * checksum, and then each file's name, size, bytes and checksum. FSVF starts otherwise as AVF does.
 */
static const char *name_other_format(MsText file) {
  enum { NAME_AT = 3, SIZE_BYTES = 4 };
  if (file.size <= NAME_AT || *file.bytes != 0) return NULL;
  const uint8_t *end = (const uint8_t *)ms_text_end(file),
                *at = memchr(file.bytes + NAME_AT, 0, file.size - NAME_AT);
  if (at && end - at > SIZE_BYTES + 1 && file.bytes[1] == 0 &&
      (uint8_t)file.bytes[NAME_AT] >= ' ') {
    const uint32_t size = (uint32_t)at[1] << 24 | (uint32_t)(at[2] << 16 | at[3] << 8 | at[4]);
    const MsText first = ms_span((const char *)at + 1 + SIZE_BYTES, (const char *)end);
    if (size > 0 && size <= first.size && ms_evf_signature(first))
      return "EVFS, a series of EVF replays";
  }
  const char *bracket = memchr(file.bytes, '[', file.size);
  while (bracket && ms_text_end(file) - bracket > 2 &&
         !(ms_is_digit(bracket[1]) && bracket[2] == '|'))
    bracket = memchr(bracket + 1, '[', (size_t)(ms_text_end(file) - bracket - 1));
  return ms_avf_signature(file) && bracket && ms_text_end(file) - bracket > 2
             ? "FSVF, from Freesweeper"
             : NULL;
}

MS_PRIVATE bool ms_read_replay(MsCall *call, MsText file, MsReplayFormat format, MsReplay *replay) {
  if (format == MS_NO_REPLAY) format = first_signed_format(file);
  if (format == MS_NO_REPLAY) {
    return MS_FAIL(call,
                   "%s is not the start of a replay in AVF, EVF, RMV, MVF or RAWVF (for a file, "
                   "pass readfile() of its name, and save RAWVF as UTF-8)",
                   ms_quote(file).text);
  }
  *replay = (MsReplay){
      .format = replay_readers[format].name, .is_standard = true, .cell_size = MS_USUAL_CELL_SIZE};
  const uint8_t *bytes = (const uint8_t *)file.bytes;
  MsReader reader = {call, replay, bytes, bytes, bytes + file.size, .part = "header"};
  if (replay_readers[format].signature(file) == MS_NO_SIGNATURE)
    return MS_FAIL(call, "the file does not start as the format '%s' does", replay->format);
  if (replay_readers[format].read(&reader) && call->error == MS_OK) return true;
  const char *other = format == MS_EVF ? name_other_format(file) : NULL;
  return other && ms_recover(call, MS_INVALID) &&
         MS_FAIL(call, "this is %s, which is not a format that we read", other);
}
