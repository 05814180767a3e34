-- How much chance of winning each guess of a game gave away, against the best cell at the time.
-- win_chance is NULL until near the end of a game, and so is the answer. sampled_wins.sql estimates it earlier.

SELECT ms_setup();
--> 3

INSERT INTO ms_games(board) VALUES ('EEEM/MEEE/EEME');
INSERT INTO ms_moves(game_id, action, row, col) VALUES
  (1, 'open', 0, 0), (1, 'open', 1, 2), (1, 'open', 2, 3), (1, 'open', 0, 3);

SELECT m.seq, round(max(g.win_chance), 3) AS best,
  round(max(g.win_chance) - max(CASE WHEN (g.row, g.col) = (m.row, m.col) THEN g.win_chance END), 3) AS given_away
FROM ms_games game
CROSS JOIN ms_game_review m ON m.game_id = game.id
CROSS JOIN ms_game_history earlier ON earlier.game_id = game.id AND earlier.seq = m.seq - 1
CROSS JOIN ms_guesses(earlier.view, game.mines) g
WHERE game.id = 1 AND m.action = 'open' AND m.verdict IN ('guess', 'needless')
GROUP BY m.seq ORDER BY m.seq;
--> 1|0.564|0.0
--> 2|0.631|0.0
--> 3|0.667|0.074
--> 4|0.7|0.0
