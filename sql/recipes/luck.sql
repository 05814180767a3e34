-- How lucky a game was: the chance of surviving all the risks that the player took and survived.
-- It is the product of those moves' safeties, so the smaller it is, the luckier the player.

SELECT ms_setup();
--> 3

INSERT INTO ms_games(board) VALUES ('EEEM/MEEE/EEME');
INSERT INTO ms_moves(game_id, action, row, col) VALUES
  (1, 'open', 0, 0), (1, 'open', 1, 2), (1, 'open', 2, 3), (1, 'open', 0, 3);

CREATE TEMP TABLE survived AS
SELECT row_number() OVER (ORDER BY v.seq) AS number, 1 - v.risk AS safety
FROM ms_game_review v CROSS JOIN ms_game_history later USING (game_id, seq)
WHERE v.game_id = 1 AND v.risk > 0 AND later.view NOT GLOB '*X*';

WITH RECURSIVE product(guesses, chance) AS (
  SELECT 0, 1.0
  UNION ALL
  SELECT number, chance * safety FROM product JOIN survived ON number = guesses + 1)
SELECT guesses, round(chance, 3) FROM product ORDER BY guesses DESC LIMIT 1;
--> 3|0.417
