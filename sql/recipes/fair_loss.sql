-- Was a loss fair? ms_game_review has ms_review's verdict on the last move.

SELECT ms_setup();
--> 3

INSERT INTO ms_games(board) VALUES ('MEE'), ('MEEE'), ('EMEE');
INSERT INTO ms_moves(game_id, action, row, col) VALUES
  (1, 'open', 0, 1), (1, 'open', 0, 0),
  (2, 'open', 0, 1), (2, 'open', 0, 0),
  (3, 'open', 0, 0), (3, 'open', 0, 1);

SELECT game_id, CASE verdict
  WHEN 'guess' THEN 'a guess was needed'
  WHEN 'needless' THEN 'another cell was safe'
  ELSE 'that was a certain mine' END
FROM ms_results r CROSS JOIN ms_game_review v USING (game_id)
WHERE outcome = 'lost' AND v.seq = r.moves ORDER BY game_id;
--> 1|a guess was needed
--> 2|another cell was safe
--> 3|that was a certain mine
