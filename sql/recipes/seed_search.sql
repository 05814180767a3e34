-- Search the seeds for a board with a given 3BV.

WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < 1000000)
SELECT seed FROM seeds WHERE ms_3bv(ms_new(9, 9, 10, seed, 4, 4)) = 30 LIMIT 1;
--> 334
