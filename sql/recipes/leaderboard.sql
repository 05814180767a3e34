-- A leaderboard by 3BV a second, which allows for how hard each board was. Its index gives the best games
-- of a level in order, however many there are.

SELECT ms_setup();
--> 2

INSERT INTO ms_games(player, board) VALUES ('player 1', 'EMEME'), ('player 2', 'EEMME'), ('player 3', 'EMEME');
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES
  (1, 'open', 0, 0, 1000), (1, 'open', 0, 2, 2000), (1, 'open', 0, 4, 3000),
  (2, 'open', 0, 0, 1000), (2, 'open', 0, 4, 1500),
  (3, 'open', 0, 0, 1000), (3, 'open', 0, 1, 1100);

CREATE INDEX fastest ON ms_results(height, width, mines, 1000.0 * bbbv / duration_ms DESC)
WHERE outcome = 'won' AND duration_ms > 0;

SELECT player, round(1000.0 * bbbv / duration_ms, 2)
FROM ms_results r INDEXED BY fastest JOIN ms_games g ON g.id = r.game_id
WHERE outcome = 'won' AND duration_ms > 0 AND (r.height, r.width, r.mines) = (1, 5, 2)
ORDER BY 1000.0 * bbbv / duration_ms DESC LIMIT 10;
--> player 2|4.0
--> player 1|1.5
