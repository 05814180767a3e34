-- Send a player only what changed since the state that they last saw, which its moves and undos name.
-- After an undo that state may be gone, so they get every cell.
-- Compare views, never boards: a flag written as W or F would give the mine away.

SELECT ms_setup();
--> 3

CREATE TABLE seen(game_id INTEGER PRIMARY KEY, moves, undos);
CREATE VIEW changes AS
SELECT game_id, d.row, d.col, d.new_cell AS cell
FROM seen CROSS JOIN ms_game_state now ON id = game_id CROSS JOIN ms_diff(
  (SELECT view FROM ms_game_history h WHERE h.game_id = seen.game_id AND seq = seen.moves), now.view) d
WHERE now.undos = seen.undos
UNION ALL
SELECT game_id, c.row, c.col, c.cell
FROM seen CROSS JOIN ms_game_state now ON id = game_id CROSS JOIN ms_cells(now.view) c
WHERE now.undos <> seen.undos;

INSERT INTO ms_games(board) VALUES ('EMEE');
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 0);
REPLACE INTO seen SELECT id, moves, undos FROM ms_game_state WHERE id = 1;
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'flag', 0, 1);
SELECT row, col, cell FROM changes WHERE game_id = 1;
--> 0|1|F

REPLACE INTO seen SELECT id, moves, undos FROM ms_game_state WHERE id = 1;
DELETE FROM ms_moves WHERE game_id = 1 AND seq = 2;
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 2);
SELECT row, col, cell FROM changes WHERE game_id = 1;
--> 0|0|1
--> 0|1|?
--> 0|2|1
--> 0|3|?
