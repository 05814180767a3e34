-- A game with several lives. The app inserts into turns instead of ms_moves. A move that hits a mine
-- costs a life, and is undone unless that was the last one. Until then no result stays in ms_results,
-- though a trigger of yours on that table sees each loss come and go.

SELECT ms_setup();
--> 3

CREATE TABLE lives(game_id INTEGER PRIMARY KEY, remaining INTEGER);
CREATE VIEW turns AS SELECT game_id, action, row, col FROM ms_moves;

-- A bad turn is passed over. An error would take back its whole statement, and any life that was lost in it.
CREATE TRIGGER take_turn INSTEAD OF INSERT ON turns
WHEN EXISTS (SELECT * FROM ms_games WHERE id = NEW.game_id AND NEW.action IN ('open', 'flag', 'chord')
  AND typeof(NEW.row) = 'integer' AND NEW.row BETWEEN 0 AND height - 1
  AND typeof(NEW.col) = 'integer' AND NEW.col BETWEEN 0 AND width - 1)
  OR (NEW.action = 'resign' AND NEW.row ISNULL AND NEW.col ISNULL)
BEGIN
  INSERT INTO ms_moves(game_id, action, row, col) VALUES (NEW.game_id, NEW.action, NEW.row, NEW.col);
  -- A move after the end is passed over, and costs nothing.
  UPDATE lives SET remaining = remaining - 1
  WHERE changes() > 0 AND game_id = NEW.game_id AND (SELECT outcome FROM ms_results WHERE game_id = NEW.game_id) = 'lost';
  DELETE FROM ms_moves WHERE game_id = NEW.game_id AND seq = (
    SELECT moves FROM ms_results JOIN lives USING (game_id)
    WHERE game_id = NEW.game_id AND outcome = 'lost' AND remaining > 0);
END;

INSERT INTO ms_games(board) VALUES ('EMEME');
INSERT INTO lives VALUES (1, 2);
INSERT INTO turns VALUES (1, 'open', 0, 0), (1, 'open', 0, 1), (1, 'open', 9, 9);
SELECT status, view, remaining FROM ms_game_state JOIN lives ON game_id = id;
--> playing|1????|1
INSERT INTO turns VALUES (1, 'open', 0, 3), (1, 'open', 0, 2);
SELECT status, view, remaining FROM ms_game_state JOIN lives ON game_id = id;
--> lost|1??X?|0
