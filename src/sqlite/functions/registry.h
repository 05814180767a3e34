/* The SQL functions, for the registry. Each one's signature and rule stand above its definition. */
#ifndef MS_REGISTRY_H
#define MS_REGISTRY_H

#include "sqlite/arguments.h"
#include "sqlite/table.h"

/* click.c */
MS_PRIVATE bool ms_sql_update(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_valid(MsRequest *request, sqlite3_context *result);
MS_PRIVATE const MsTable *ms_sql_revealed(void);

/* game.c */
MS_PRIVATE bool ms_sql_new(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_flag(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_chord(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_status(MsRequest *request, sqlite3_context *result);

/* move.c */
MS_PRIVATE bool ms_sql_move(MsRequest *request, sqlite3_context *result);

/* pictures.c */
MS_PRIVATE bool ms_sql_view(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_render(MsRequest *request, sqlite3_context *result);

/* formats.c */
MS_PRIVATE bool ms_sql_export(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_import(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_detect(MsRequest *request, sqlite3_context *result);
MS_PRIVATE const MsTable *ms_sql_boards(void);

/* cells.c */
MS_PRIVATE const MsTable *ms_sql_cells(void);
MS_PRIVATE const MsTable *ms_sql_diff(void);

/* stats.c */
MS_PRIVATE bool ms_sql_3bv(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_3bv_solved(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_zini(MsRequest *request, sqlite3_context *result);
MS_PRIVATE const MsTable *ms_sql_stats(void);

/* fewest_clicks.c */
MS_PRIVATE bool ms_sql_fewest_clicks(MsRequest *request, sqlite3_context *result);
MS_PRIVATE const MsTable *ms_sql_shortest_game(void);

/* replays.c */
MS_PRIVATE const MsTable *ms_sql_replay(void);
MS_PRIVATE const MsTable *ms_sql_replay_moves(void);
MS_PRIVATE const MsTable *ms_sql_replay_clicks(void);
MS_PRIVATE const MsTable *ms_sql_replay_events(void);

/* solver.c */
MS_PRIVATE const MsTable *ms_sql_probabilities(void);
MS_PRIVATE const MsTable *ms_sql_hint(void);
MS_PRIVATE bool ms_sql_solve(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_autoplay(MsRequest *request, sqlite3_context *result);

/* bots.c */
MS_PRIVATE const MsTable *ms_sql_efficient_hint(void);
MS_PRIVATE bool ms_sql_probability_array(MsRequest *request, sqlite3_context *result);

/* guesses.c */
MS_PRIVATE const MsTable *ms_sql_guesses(void);
MS_PRIVATE bool ms_sql_sample(MsRequest *request, sqlite3_context *result);

/* explaining.c */
MS_PRIVATE const MsTable *ms_sql_deductions(void);
MS_PRIVATE bool ms_sql_difficulty(MsRequest *request, sqlite3_context *result);
MS_PRIVATE const MsTable *ms_sql_review(void);

/* play.c */
MS_PRIVATE const MsAggregate *ms_sql_play(void);

/* stored/setup.c */
MS_PRIVATE bool ms_sql_setup(MsRequest *request, sqlite3_context *result);

/* stored/packing.c */
MS_PRIVATE bool ms_sql_packed(MsRequest *request, sqlite3_context *result);
MS_PRIVATE bool ms_sql_unpacked(MsRequest *request, sqlite3_context *result);

#endif
