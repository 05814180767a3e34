-- The solver's win rate on beginner boards from a safe corner, here rounded to tens of percent.

WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < 1000)
SELECT round(avg(ms_status(ms_autoplay(ms_update(ms_new(9, 9, 10, seed, 0, 0, 'safe'), 0, 0))) = 'won'), 1)
FROM seeds;
--> 0.9
