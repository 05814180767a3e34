-- A training set: the positions of games that the solver plays, and for each hidden cell its exact
-- probability and whether it is a mine. Split it by seed, since the positions of one game share a layout.

CREATE TABLE positions AS
WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds LIMIT 5),
game(seed, move, board) AS (
  SELECT seed, 0, ms_update(ms_new(9, 9, 10, seed, 4, 4), 4, 4) FROM seeds
  UNION ALL
  SELECT seed, move + 1, ms_update(board, h.row, h.col) FROM game, ms_hint(ms_view(board), 10) h
  WHERE ms_status(board) = 'playing')
SELECT seed, move, ms_view(board) AS view, board FROM game WHERE ms_status(board) = 'playing';

CREATE TABLE labels AS
SELECT seed, move, p.row, p.col, p.probability, c.cell = 'M' AS is_mine
FROM positions, ms_probabilities(view, 10) p CROSS JOIN ms_cells(board) c ON c.row = p.row AND c.col = p.col;

-- In every position, the probabilities add up to the ten mines.
SELECT DISTINCT round(sum(probability), 6), sum(is_mine) FROM labels GROUP BY seed, move;
--> 10.0|10
