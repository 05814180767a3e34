/* Every SQL function, with its parameters. */
#include "sqlite/functions/registry.h"

#include "minesweeper.h"

/* ms_version(): the release. */
static bool sql_version(MsRequest *request, sqlite3_context *result) {
  (void)request;
  sqlite3_result_text(result, MINESWEEPER_VERSION, -1, SQLITE_STATIC);
  return true;
}

static const MsFunction registry[] = {
    {"ms_version", 0, {NULL}, .scalar = sql_version},
    {"ms_valid", 1, {"board"}, .scalar = ms_sql_valid},
    {"ms_update", 3, {"board", "row", "col"}, .scalar = ms_sql_update},
    {"ms_revealed", 3, {"board", "row", "col"}, .table = ms_sql_revealed},

    {"ms_new",
     4,
     {"height", "width", "mines", "seed", "row", "col", "start"},
     .scalar = ms_sql_new},
    {"ms_flag", 3, {"board", "row", "col", "flagged"}, .scalar = ms_sql_flag},
    {"ms_chord", 3, {"board", "row", "col"}, .scalar = ms_sql_chord},
    {"ms_move", 4, {"board", "action", "row", "col", "rules"}, .scalar = ms_sql_move},
    {"ms_play", 5, {"board", "seq", "action", "row", "col"}, .aggregate = ms_sql_play},
    {"ms_status", 1, {"board"}, .scalar = ms_sql_status},
    {"ms_view", 1, {"board"}, .scalar = ms_sql_view},
    {"ms_render", 1, {"board", "style", "show_mines"}, .scalar = ms_sql_render},
    {"ms_export", 2, {"board", "format", "row", "col"}, .scalar = ms_sql_export},
    {"ms_import", 1, {"data", "format", "legend"}, .scalar = ms_sql_import},
    {"ms_boards", 1, {"data", "format", "legend"}, .table = ms_sql_boards},
    {"ms_detect", 1, {"data"}, .scalar = ms_sql_detect},
    {"ms_cells", 1, {"board"}, .table = ms_sql_cells},
    {"ms_diff", 2, {"before", "after"}, .table = ms_sql_diff},
    {"ms_3bv", 1, {"board"}, .scalar = ms_sql_3bv},
    {"ms_3bv_solved", 1, {"board"}, .scalar = ms_sql_3bv_solved},
    {"ms_zini", 1, {"board", "method"}, .scalar = ms_sql_zini},
    {"ms_stats", 1, {"board"}, .table = ms_sql_stats},
    {"ms_fewest_clicks", 1, {"board"}, .scalar = ms_sql_fewest_clicks},
    {"ms_shortest_game", 1, {"board"}, .table = ms_sql_shortest_game},

    {"ms_replay", 1, {"data"}, .table = ms_sql_replay},
    {"ms_replay_moves", 1, {"data"}, .table = ms_sql_replay_moves},
    {"ms_replay_clicks", 1, {"data"}, .table = ms_sql_replay_clicks},
    {"ms_replay_events", 1, {"data"}, .table = ms_sql_replay_events},

    {"ms_probabilities", 1, {"board", "mines"}, .table = ms_sql_probabilities},
    {"ms_hint", 1, {"board", "mines"}, .table = ms_sql_hint},
    {"ms_solve", 1, {"board"}, .scalar = ms_sql_solve},
    {"ms_autoplay", 1, {"board"}, .scalar = ms_sql_autoplay},
    {"ms_guesses", 1, {"board", "mines"}, .table = ms_sql_guesses},
    {"ms_sample", 3, {"board", "mines", "seed"}, .scalar = ms_sql_sample},
    {"ms_efficient_hint", 1, {"board", "mines"}, .table = ms_sql_efficient_hint},
    {"ms_probability_array", 1, {"board", "mines"}, .scalar = ms_sql_probability_array},
    {"ms_deductions", 1, {"board", "mines"}, .table = ms_sql_deductions, .takes_null = true},
    {"ms_difficulty", 1, {"board"}, .scalar = ms_sql_difficulty},
    {"ms_review", 4, {"board", "action", "row", "col", "mines"}, .table = ms_sql_review},

    {"ms_setup", 0, {NULL}, .scalar = ms_sql_setup, .has_side_effects = true},
    {"ms_packed", 1, {"board"}, .scalar = ms_sql_packed, .is_private = true},
    {"ms_unpacked", 1, {"data"}, .scalar = ms_sql_unpacked, .is_private = true},
};

MS_PRIVATE const MsFunction *ms_function(int index) {
  return index < MS_LENGTH(registry) ? &registry[index] : NULL;
}
