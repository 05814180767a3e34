-- Search the seeds for boards on which an efficiency of 200% is possible: a win in half the 3BV's clicks.
-- The first click is the player's choice, so it is the first move of ms_shortest_game.

WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < 100000),
boards AS (SELECT seed, ms_new(9, 9, 10, seed) AS board FROM seeds)
SELECT seed, ms_3bv(board), ms_fewest_clicks(board) FROM boards
WHERE ms_3bv(board) >= 2 * ms_fewest_clicks(board) LIMIT 3;
--> 394|20|10
--> 627|29|14
--> 1402|29|14
