/*
 * Keeping an app's own triggers while ours are replaced.
 *
 * An app's triggers run before ours because they are newer, and those on a view go when that is
 * dropped. So both kinds are made again after ours, in their old order. Those that are older than
 * ours stay.
 */
#include "sqlite/stored/setup.h"

#include "generated/schema.h"

#define ON_OUR_VIEWS                                                                               \
  "lower(tbl_name) IN (SELECT name FROM main.sqlite_master WHERE type = 'view' AND name "          \
  "IN " MS_OUR_NAMES ")"
#define APP_TRIGGERS                                                                               \
  " FROM main.sqlite_master WHERE type = 'trigger' AND name NOT IN " MS_OUR_NAMES                  \
  " AND (" ON_OUR_VIEWS                                                                            \
  " OR lower(tbl_name) IN ('ms_games', 'ms_moves', 'ms_results') AND rowid > (SELECT "             \
  "min(rowid) FROM main.sqlite_master WHERE type = 'trigger' AND name IN " MS_OUR_NAMES            \
  ")) ORDER BY rowid"
#define APP_TEMP_TRIGGERS                                                                          \
  " FROM temp.sqlite_master WHERE type = 'trigger' AND " ON_OUR_VIEWS " ORDER BY rowid"

/* SQLite stores a trigger as CREATE TRIGGER and its bare name, which starts at character 16. */
MS_PRIVATE bool ms_lift_app_triggers(const MsSetup *setup, const char **to_restore,
                                     const char **temporary) {
  const char *drops = ms_ask_sql(
      setup,
      "SELECT * FROM (SELECT printf('DROP TRIGGER main.\"%w\";', name)" APP_TRIGGERS ") UNION ALL "
      "SELECT * FROM (SELECT printf('DROP TRIGGER temp.\"%w\";', name)" APP_TEMP_TRIGGERS ")");
  return drops &&
         (*to_restore = ms_ask_sql(
              setup, "SELECT 'CREATE TRIGGER main.' || substr(sql, 16) || ';'" APP_TRIGGERS)) &&
         (*temporary = ms_ask_sql(
              setup,
              "SELECT 'CREATE TEMP TRIGGER ' || substr(sql, 16) || ';'" APP_TEMP_TRIGGERS)) &&
         ms_run_sql(setup, drops);
}
