-- Send a player only what changed since the move that they last saw.
-- Compare views, never boards: a flag written as W or F would give the mine away.

SELECT ms_setup();
--> 2

INSERT INTO ms_games(board) VALUES ('EEM/EEE/MEE');
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 1, 1), (1, 'flag', 0, 2), (1, 'open', 0, 0);

SELECT d.row, d.col, d.new_cell
FROM ms_game_history seen, ms_game_state now, ms_diff(seen.view, now.view) d
WHERE seen.game_id = 1 AND seen.seq = 1 AND now.id = seen.game_id;
--> 0|0|B
--> 0|1|1
--> 0|2|F
--> 1|0|1
