/*
 * A deterministic function may be in an index, so its results can never change. Each hash here was
 * taken from a release. One that differs is a fault in the code: never write the new one in.
 */
#include "sql/db.h"

typedef struct Pin {
  const char *value; /* of height h, width w, mines m and seed i */
  int count, least_side, sides, least_percent, percents;
  const char *hash;
} Pin;

#define OPENED "ms_update(ms_new(h, w, m, i, h / 2, w / 2), h / 2, w / 2)"

static const Pin PINS[] = {
    {"ms_new(h, w, m, i, i % h, i % w, 'noguess')", 3000, 7, 24, 5, 18, "74b605f0ec6fefd2"},
    {"ms_new(h, w, m, i, h / 2, w / 2, 'noguess')", 60, 9, 12, 25, 15, "9b8a95acca6fedae"},
    {"ms_new(h, w, m, i, 3, 3, 'easy')", 300, 9, 12, 12, 8, "13bcffa6586eb7be"},
    {"ms_new(h, w, m, i, 3, 3, 'medium')", 300, 9, 12, 14, 8, "e71cde2e6a44a78e"},
    {"ms_new(h, w, m, i, 3, 3, 'hard')", 100, 9, 12, 16, 6, "998dc8e98ea178b6"},
    {"ms_sample(ms_view(" OPENED "), m, -i)", 2000, 5, 26, 5, 50, "e3784c9e56c7ad54"},
    {"ms_sample(ms_view(ms_solve(" OPENED ")), m, i)", 1000, 5, 26, 15, 15, "902b8a4ae7fbcf86"},
    {"ms_autoplay(ms_new(h, w, m, i, 0, 0, 'safe'))", 2000, 4, 14, 8, 18, "a7813fed574540cb"},
    {"ms_autoplay(" OPENED ")", 200, 12, 20, 20, 20, "56712fa0d836d26c"},
    {"ms_move(ms_new(h, w, m, i), 'open', i % h, i % w, 'kind')", 1000, 3, 24, 20, 50,
     "1c94f5eb0639e29c"},
    {"ms_move(" OPENED ", 'open', i % h, i % w, 'fair')", 2000, 5, 26, 15, 20, "bd5b8b2b483c355f"},
    {"ms_move(ms_solve(" OPENED "), 'open', i % h, i % w, 'lucky')", 2000, 5, 26, 20, 20,
     "2ff0351daf956c94"},
    {"ms_move(ms_flag(" OPENED ", h / 2 - 2, w / 2), 'chord', h / 2 - 1, w / 2, 'strict')", 2000, 5,
     26, 15, 20, "fec7c5b08ccad711"},
    {"hex(ms_probability_array(ms_solve(" OPENED ")))", 1000, 5, 26, 15, 15, "fe7971255e4ccd21"},
    {"ms_fewest_clicks(ms_new(h, w, m, i))", 3000, 2, 12, 3, 50, "418b3a682e24a769"},
    {"ms_fewest_clicks(ms_new(h, w, m, i))", 40, 14, 10, 15, 25, "adb3c70483ef8341"},
    {"ms_fewest_clicks(ms_new(h, w, m, i))", 2, 32, 4, 22, 1, "000000000000000a"},
};

TEST(results_are_the_same_in_every_release) {
  sqlite3 *db = open_db();
  for (const Pin *pin = PINS; pin < PINS + COUNT(PINS); pin++) {
    const char *text = query(
        db,
        COUNT_TO ", sizes(i, h, w) AS (SELECT i, %d + i %% %d, %d + i * 7 / 5 %% %d FROM n) "
                 "SELECT %s FROM (SELECT *, h * w * (%d + i * 11 / 3 %% %d) / 100 AS m FROM sizes)",
        pin->count, pin->least_side, pin->sides, pin->least_side, pin->sides, pin->value,
        pin->least_percent, pin->percents);
    trying("%s, ending in %s", pin->value, strrchr(text, '\n'));
    CHECK_INT(query_code(), SQLITE_OK);
    CHECK_TEXT(kept(format("%016llx", (unsigned long long)hash_of(text))), pin->hash);
  }
  close_db(db);
}
