-- Was a loss fair? Ask for a hint on the position before the last move.

.read sql/game.sql
INSERT INTO ms_games(board) VALUES ('MEE'), ('EMEE');
INSERT INTO ms_moves(game_id, action, row, col) VALUES
  (1, 'open', 0, 1), (1, 'open', 0, 0),
  (2, 'open', 0, 0), (2, 'open', 0, 1);

SELECT id, CASE WHEN hint.probability = 0
  THEN hint.row || ',' || hint.col || ' was safe' ELSE 'a guess was needed' END
FROM ms_game_state s JOIN ms_games g USING (id)
  JOIN ms_game_history h ON h.game_id = id AND h.seq = s.moves - 1
  JOIN ms_hint(h.view, g.mines) hint
WHERE status = 'lost' ORDER BY id;
--> 1|a guess was needed
--> 2|0,2 was safe
