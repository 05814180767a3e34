-- The chance of winning a pasted position, where it is too large for win_chance: draw boards that fit
-- it, and let the solver play each. That measures the solver's play, which may be a little below the best.
-- With 1,000 boards the error is at most about 3 points. Here the answer is rounded to tens of percent.

CREATE TEMP TABLE pasted AS SELECT ms_import('
. . 1 # # # # #
. . 2 # # # # #
1 2 3 # # # # #
# # # # # # # #
# # # # # # # #
# # # # # # # #') AS view, 7 AS mines;

WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds WHERE seed < 1000)
SELECT round(avg(ms_status(ms_autoplay(ms_sample(view, mines, seed))) = 'won'), 1) FROM pasted, seeds;
--> 0.9
