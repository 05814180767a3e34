/* A board in any spelling but lists. It is written in the clean one. */
#include "formats/format.h"
#include "text/clean.h"

/* The first line of hex could pass for a title, and the rest for a board. */
static MsLikeness recognise_text(MsCall *call, const MsData *data) {
  return ms_has_byte(data->text, '[') || ms_is_like_hex(call, data->text) ? MS_UNLIKE
                                                                          : MS_PLAUSIBLE;
}

MS_PRIVATE const MsFormat *ms_text_format(void) {
  static const MsFormat format = {.name = "text",
                                  .written_from = MS_READ_VIEW,
                                  .recognise = recognise_text,
                                  .read = ms_read_spelling,
                                  .write = ms_write_clean};
  return &format;
}
