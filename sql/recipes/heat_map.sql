-- A heat map: the probability of a mine in each hidden cell, in percent.

WITH position(view, mines) AS (VALUES ('B1???/12???/?????', 4)),
  shades AS (
    SELECT row, col, printf('%4.0f', 100 * probability) AS shade FROM position, ms_probabilities(view, mines)
    UNION ALL
    SELECT row, col, '   .' FROM position, ms_cells(view) WHERE is_open
    ORDER BY row, col)
SELECT group_concat(shade, '') FROM shades GROUP BY row;
-->    .   .  50  33  33
-->    .   .  50  33  33
-->   50  50   0  33  33
