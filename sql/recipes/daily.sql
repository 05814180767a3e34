-- A daily puzzle. A start cell lays the mines at once, so everybody gets the same board.
-- The day's seed is random and stays on the server: one made from the date could be guessed.

SELECT ms_setup();
--> 2

CREATE TABLE daily(day TEXT PRIMARY KEY, seed INTEGER DEFAULT (random()));
INSERT OR IGNORE INTO daily(day) VALUES ('2026-12-25');

INSERT INTO ms_games(player, height, width, mines, seed, start_row, start_col)
SELECT player, 16, 16, 40, seed, 8, 8
FROM daily, (SELECT 'player 1' AS player UNION SELECT 'player 2')
WHERE day = '2026-12-25';

SELECT count(*) AS games, count(DISTINCT view) AS boards FROM ms_game_state;
--> 2|1
