-- A whole game by the efficient bot. Efficiency is the board's 3BV over the clicks, the first included.

CREATE TABLE game AS
WITH RECURSIVE play(clicks, action, board) AS (
  SELECT 1, 'open', ms_move(ms_new(16, 16, 40, 2, 3, 3, 'noguess'), 'open', 3, 3)
  UNION ALL
  SELECT clicks + 1, h.action, ms_move(board, h.action, h.row, h.col) FROM play, ms_efficient_hint(board) h)
SELECT * FROM play;

SELECT ms_status(board), clicks, 100 * ms_3bv(board) / clicks AS percent FROM game ORDER BY clicks DESC LIMIT 1;
--> won|57|115
SELECT DISTINCT action FROM game ORDER BY action;
--> chord
--> flag
--> open
