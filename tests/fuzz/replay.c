/*
 * The readers of replays: ms_detect agrees with them, and the moves lead to the status. Mutations
 * start from files that the tests' writers make. MS_FORMAT=avf keeps to one format.
 */
#include "replay/replay.h"
#include "fuzz/fuzz.h"
#include "support/replay_files.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static bool is_wanted(const char *format) {
  const char *wanted = getenv("MS_FORMAT");
  return !wanted || strcmp(wanted, format) == 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
  seed_random(seed);
  const Dialect *chosen = dialect(random_below(200));
  if (!chosen || !is_wanted(chosen->format)) return LLVMFuzzerMutate(data, size, room);
  Recording game = record_for(chosen, (Ending)random_below(ENDINGS));
  const File file = write_replay(chosen, &game);
  size = file.size < room ? file.size : room;
  memcpy(data, file.bytes, size);
  free(file.bytes);
  free_recording(&game);
  return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  require_linear_work("SELECT count(*) FROM ms_replay_events(?1)",
                      (MsText){(const char *)data, size});
  const MsText input = {size ? (const char *)data : "", size};
  MsReplayFormat signed_as = 0;
  while (signed_as < MS_NO_REPLAY && !ms_replay_signature(signed_as, input)) signed_as++;
  static const char *const names[] = {
      [MS_RMV] = "rmv", [MS_MVF] = "mvf", [MS_EVF] = "evf", [MS_RAWVF] = "rawvf", [MS_AVF] = "avf"};
  if (signed_as != MS_NO_REPLAY && !is_wanted(names[signed_as])) return -1;
  const Answer read = ask("SELECT format FROM ms_replay(?1)", input, 0, 0);
  const Answer detected = ask("SELECT ifnull(ms_detect(?1), '')", input, 0, 0);
  if (read.failed) {
    for (int i = 0; i < MS_NO_REPLAY; i++) REQUIRE(strcmp(detected.text, names[i]) != 0);
  } else {
    REQUIRE(strcmp(detected.text, read.text) == 0 || strcmp(detected.text, "mbf") == 0);
    REQUIRE(is_true("SELECT status = ms_status(played) AND bbbv_solved = ms_3bv_solved(played) AND"
                    "  min(time_ms, path, left_clicks, right_clicks) >= 0 AND"
                    "  (SELECT count(*) = count(event) FROM ms_replay_events(?1)) AND"
                    "  played = ifnull((SELECT new_board FROM ms_replay_moves(?1)"
                    "    ORDER BY seq DESC), board) "
                    "FROM (SELECT *, ifnull((SELECT ms_play(r.board, seq, action, row, col)"
                    "  FROM ms_replay_moves(?1)), board) AS played FROM ms_replay(?1) r)",
                    input, 0, 0));
  }
  free(read.text);
  free(detected.text);
  return 0;
}
