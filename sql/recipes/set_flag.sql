-- A flag request that is safe to send twice. A 'flag' move toggles, so a repeat would lift the flag again.
-- This request says what the cell should be, and makes a move only if it is not that yet.

SELECT ms_setup();
--> 3

CREATE VIEW flag_requests AS SELECT NULL AS game_id, NULL AS row, NULL AS col, NULL AS flagged WHERE 0;
CREATE TRIGGER set_flag INSTEAD OF INSERT ON flag_requests BEGIN
  SELECT RAISE(ABORT, 'a flag request needs a game, a cell on its board, and 0 or 1')
  WHERE NOT EXISTS (SELECT * FROM ms_games WHERE id = NEW.game_id AND NEW.flagged IN (0, 1)
    AND NEW.row BETWEEN 0 AND height - 1 AND NEW.col BETWEEN 0 AND width - 1);
  INSERT INTO ms_moves(game_id, action, row, col)
  SELECT s.id, 'flag', c.row, c.col FROM ms_game_state s, ms_cells(s.view) c
  WHERE s.id = NEW.game_id AND c.row = NEW.row AND c.col = NEW.col
    AND c.cell = CASE WHEN NEW.flagged THEN '?' ELSE 'F' END;
END;

INSERT INTO ms_games(board) VALUES ('EME');
INSERT INTO flag_requests VALUES (1, 0, 1, 1);
INSERT INTO flag_requests VALUES (1, 0, 1, 1);
SELECT view, moves FROM ms_game_state;
--> ?F?|1
INSERT INTO flag_requests VALUES (1, 0, 1, 0);
INSERT INTO flag_requests VALUES (1, 0, 1, 0);
SELECT view, moves FROM ms_game_state;
--> ???|2
