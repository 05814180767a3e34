-- A heat map: the chance of a mine in each hidden cell, in percent.

WITH position(view, mines) AS (VALUES ('B1???/12???/?????', 4)),
  shades AS (
    SELECT c.row, c.col, CASE WHEN c.is_open THEN printf('%4s', '.') ELSE printf('%4.0f', 100 * p.probability) END AS shade
    FROM position, ms_cells(view) c LEFT JOIN ms_probabilities(view, mines) p USING (row, col)
    ORDER BY c.row, c.col)
SELECT group_concat(shade, '') FROM shades GROUP BY row;
-->    .   .  50  33  33
-->    .   .  50  33  33
-->   50  50   0  33  33
