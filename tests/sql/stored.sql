-- test: a game from its first move to its end, and back
PRAGMA trusted_schema = OFF;
SELECT ms_setup();
--> 3
INSERT INTO ms_games(player, height, width, mines, seed, created_at) VALUES ('a', 1, 4, 1, 1, 100);
SELECT last_insert_rowid(), * FROM ms_game_state;
--> 1|1|a|playing|????|1|0||||classic|0
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES (1, 'open', 0, 0, 110);
SELECT view = ms_view(ms_update(ms_new(1, 4, 1, 1, 0, 0), 0, 0)), started_at FROM ms_game_state;
--> 1|110
DELETE FROM ms_moves;
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES (1, 'open', 0, 2, 120);
SELECT * FROM ms_game_state;
--> 1|a|won|?1BB|1|1|120|120|M1BB|classic|1
DELETE FROM ms_moves WHERE seq = 1;
SELECT * FROM ms_game_state;
--> 1|a|playing|????|1|0||||classic|2

-- test: a board of one's own, with history
SELECT ms_setup();
--> 3
INSERT INTO ms_games(board, mines) VALUES ('["e,m,e,e,m"]', 2);
SELECT height, width, mines, abs(created_at / 1000 - strftime('%s', 'now')) < 60 FROM ms_games;
--> 1|5|2|1
INSERT INTO ms_moves(game_id, action, row, col, played_at)
VALUES (1, 'flag', 0, 2, 1), (1, 'open', 0, 2, 2), (1, 'open', '0', 3.0, 3), (1, 'chord', 0, 3, 4);
SELECT * FROM ms_game_history;
--> 1|0||||?????
--> 1|1|flag|0|2|??F??
--> 1|2|open|0|2|??F??
--> 1|3|open|0|3|??F1?
--> 1|4|chord|0|3|??F1X
SELECT * FROM ms_game_state;
--> 1||lost|??F1X|1|4|1|4|EMW1X|classic|0

-- test: a start cell is opened at once, and is no move
SELECT ms_setup();
--> 3
INSERT INTO ms_games(height, width, mines, start_row, start_col, created_at) VALUES (9, 9, 30, 4, 4, 7);
INSERT INTO ms_games(height, width, mines, start_row, start_col, created_at) VALUES (1, 3, 1, 0, 0, 8);
INSERT INTO ms_games(board, start_row, start_col) VALUES ('EME', 0, 0);
INSERT INTO ms_games(height, width, mines, start, start_row, start_col) VALUES (9, 9, 30, 'noguess', 4, 4);
DELETE FROM ms_moves;
SELECT view = ms_view(ms_update(ms_new(9, 9, 30, seed, 4, 4), 4, 4)), moves, started_at
FROM ms_game_state JOIN ms_games USING (id) WHERE id = 1;
--> 1|0|7
SELECT status, view, started_at, finished_at, solution FROM ms_game_state WHERE id = 2;
--> won|B1?|8|8|B1M
SELECT view FROM ms_game_history WHERE game_id = 3;
--> 1??
SELECT probability FROM ms_game_state, ms_hint(view, 30) WHERE id = 4;
--> 0.0
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'flag', 4, 4);
SELECT seq FROM ms_moves;
--> 1

-- test: deleting a game deletes its moves, and its id stays taken
SELECT ms_setup();
--> 3
INSERT INTO ms_games(id, board) VALUES (7, 'EME'), (3, 'EME');
INSERT INTO ms_moves(game_id, action, row, col) VALUES (7, 'flag', 0, 0), (7, 'flag', 0, 1), (3, 'flag', 0, 0);
DELETE FROM ms_games WHERE id = 7;
SELECT (SELECT count(*) FROM ms_moves), (SELECT count(*) FROM ms_game_history);
--> 1|2
INSERT INTO ms_games(id, board) VALUES (7, 'E');
--! taken
INSERT INTO ms_games(board) VALUES ('E');
UPDATE ms_games SET player = 'b' WHERE id = last_insert_rowid();
SELECT id FROM ms_game_state WHERE player = 'b';
--> 8

-- test: deleting a game deletes its checkpoints, and no other game's
SELECT ms_setup();
--> 3
INSERT INTO ms_games(id, board) VALUES (7, 'EME'), (3, 'EME');
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 30)
INSERT INTO ms_moves(game_id, action, row, col) SELECT id, 'flag', 0, 0 FROM n, (SELECT 7 AS id UNION SELECT 3);
SELECT game_id, count(*) FROM ms_checkpoints GROUP BY game_id;
--> 3|2
--> 7|2
DELETE FROM ms_games WHERE id = 7;
SELECT game_id, count(*) FROM ms_checkpoints GROUP BY game_id;
--> 3|2

-- test: RETURNING gives the id
-- needs 3035000: RETURNING
SELECT ms_setup();
--> 3
INSERT INTO ms_games(height, width, mines) VALUES (9, 9, 10) RETURNING id;
--> 1

-- test: setting up runs inside a transaction of the caller's
BEGIN;
SELECT ms_setup();
--> 3
ROLLBACK;
SELECT count(*) FROM sqlite_master;
--> 0

-- test: a default seed is one that JavaScript holds exactly
SELECT ms_setup();
--> 3
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50)
INSERT INTO ms_games(height, width, mines) SELECT 9, 9, 10 FROM n;
SELECT min(seed) >= 0, max(seed) >> 52, count(DISTINCT seed) FROM ms_games;
--> 1|1|50
