-- A leaderboard by 3BV a second, which allows for how hard each board was. It has the classic games that
-- were won without an undo, and credits only the 3BV that was played. Its index gives the best games of a
-- level in order, however many there are.

SELECT ms_setup();
--> 3

INSERT INTO ms_games(player, board)
VALUES ('player 1', 'EMEME'), ('player 2', 'EEMME'), ('player 3', 'EMEME'), ('player 4', '1M2ME');
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES
  (1, 'open', 0, 0, 1000), (1, 'open', 0, 2, 2000), (1, 'open', 0, 4, 3000),
  (2, 'open', 0, 0, 1000), (2, 'open', 0, 4, 1500),
  (3, 'open', 0, 0, 1000), (3, 'open', 0, 1, 1100),
  (4, 'flag', 0, 1, 1000), (4, 'open', 0, 4, 2000);
DELETE FROM ms_moves WHERE game_id = 3 AND seq = 2;
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES (3, 'open', 0, 2, 1100), (3, 'open', 0, 4, 1200);

-- The result of a game from an earlier format has NULL for undos and bbbv_given. Its state has the undos since then.
CREATE INDEX fastest ON ms_results(height, width, mines, 1000.0 * (bbbv - ifnull(bbbv_given, 0)) / duration_ms DESC)
WHERE outcome = 'won' AND duration_ms > 0 AND rules = 'classic' AND ifnull(undos, 0) = 0;

SELECT player, round(1000.0 * (bbbv - ifnull(bbbv_given, 0)) / duration_ms, 2)
FROM ms_results r INDEXED BY fastest JOIN ms_games g ON g.id = r.game_id
WHERE outcome = 'won' AND duration_ms > 0 AND r.rules = 'classic' AND ifnull(undos, 0) = 0
  AND (SELECT undos FROM ms_game_state WHERE id = g.id) = 0 AND (r.height, r.width, r.mines) = (1, 5, 2)
ORDER BY 1000.0 * (bbbv - ifnull(bbbv_given, 0)) / duration_ms DESC LIMIT 10;
--> player 2|4.0
--> player 1|1.5
--> player 4|1.0
