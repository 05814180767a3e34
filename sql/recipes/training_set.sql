-- A training set: the positions of games that the solver plays, each with its exact probabilities as an array
-- of floats, and its board for the true mines. An expert position takes about 3 kB. Split the set by seed,
-- since the positions of one game share a layout.

CREATE TABLE positions AS
WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds LIMIT 5),
game(seed, move, board) AS (
  SELECT seed, 0, ms_update(ms_new(9, 9, 10, seed, 4, 4), 4, 4) FROM seeds
  UNION ALL
  SELECT seed, move + 1, ms_update(board, h.row, h.col) FROM game, ms_hint(board) h)
SELECT seed, move, ms_view(board) AS view, board, ms_probability_array(board) AS probabilities
FROM game WHERE ms_status(board) = 'playing';

-- Four bytes for each of the 81 cells.
SELECT count(DISTINCT seed), min(length(probabilities)), max(length(probabilities)) FROM positions;
--> 5|324|324
