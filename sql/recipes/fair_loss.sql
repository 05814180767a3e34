-- Was a loss fair? Review the last move on the position before it.

.read sql/game.sql
INSERT INTO ms_games(board) VALUES ('MEE'), ('MEEE'), ('EMEE');
INSERT INTO ms_moves(game_id, action, row, col) VALUES
  (1, 'open', 0, 1), (1, 'open', 0, 0),
  (2, 'open', 0, 1), (2, 'open', 0, 0),
  (3, 'open', 0, 0), (3, 'open', 0, 1);

SELECT id, CASE verdict
  WHEN 'guess' THEN 'a guess was needed'
  WHEN 'needless' THEN 'another cell was safe'
  ELSE 'that was a certain mine' END
FROM ms_game_state s JOIN ms_games g USING (id)
  JOIN ms_moves m ON m.game_id = id AND m.seq = s.moves
  JOIN ms_game_history h ON h.game_id = id AND h.seq = s.moves - 1
  JOIN ms_review(h.view, m.action, m.row, m.col, g.mines)
WHERE status = 'lost' ORDER BY id;
--> 1|a guess was needed
--> 2|another cell was safe
--> 3|that was a certain mine
