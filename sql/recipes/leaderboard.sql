-- A leaderboard by 3BV a second, which allows for how hard each board was.

.read sql/game.sql
INSERT INTO ms_games(player, board) VALUES ('player 1', 'EMEME'), ('player 2', 'EEMEE'), ('player 3', 'EME');
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES
  (1, 'open', 0, 0, 1000), (1, 'open', 0, 2, 2000), (1, 'open', 0, 4, 3000),
  (2, 'open', 0, 0, 1000), (2, 'open', 0, 4, 1500),
  (3, 'open', 0, 0, 1000), (3, 'open', 0, 1, 1100);

SELECT player, max(round(1000.0 * ms_3bv(solution) / (finished_at - started_at), 2)) AS speed
FROM ms_game_state
WHERE status = 'won' AND finished_at > started_at
GROUP BY player ORDER BY speed DESC;
--> player 2|4.0
--> player 1|1.5
