-- The easiest safe cell, after just the steps that lead to it.

CREATE TABLE steps AS SELECT * FROM ms_deductions('????/1211');

WITH RECURSIVE needed(step) AS (
  SELECT min(step) FROM steps WHERE NOT is_mine
  UNION SELECT value FROM needed JOIN steps USING (step), json_each(steps.needs)
)
SELECT DISTINCT step, reason FROM steps WHERE step IN needed ORDER BY step;
--> 1|The 2 at 1,1 needs two mines, but the cells it shares with the 1 at 1,0 can hold only one, so 0,2 is a mine.
--> 2|The 1 at 1,2 already touches one mine, at 0,2, so its other hidden neighbours are safe.
