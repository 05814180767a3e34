-- test: a game from its first move to its end, and back
PRAGMA trusted_schema = OFF;
.read sql/game.sql
.read sql/game.sql
SELECT * FROM ms_format;
--> 1
INSERT INTO ms_games(player, height, width, mines, seed, created_at) VALUES ('a', 1, 4, 1, 1, 100);
SELECT last_insert_rowid(), * FROM ms_game_state;
--> 1|1|a|playing|????|1|0|||
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES (1, 'open', 0, 0, 110);
SELECT view = ms_view(ms_update(ms_new(1, 4, 1, 1, 0, 0), 0, 0)), started_at FROM ms_game_state;
--> 1|110
DELETE FROM ms_moves;
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES (1, 'open', 0, 2, 120);
SELECT * FROM ms_game_state;
--> 1|a|won|?1BB|1|1|120|120|M1BB
DELETE FROM ms_moves WHERE seq = 1;
SELECT * FROM ms_game_state;
--> 1|a|playing|????|1|0|||

-- test: a board of one's own, with history
.read sql/game.sql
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
--> 1||lost|??F1X|1|4|1|4|EMW1X

-- test: a start cell is opened at once, and is no move
.read sql/game.sql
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
.read sql/game.sql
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

-- test: RETURNING gives the id
-- needs 3035000: RETURNING
.read sql/game.sql
INSERT INTO ms_games(height, width, mines) VALUES (9, 9, 10) RETURNING id;
--> 1

-- test: the script runs inside a transaction of the caller's
BEGIN;
.read sql/game.sql
ROLLBACK;
SELECT count(*) FROM sqlite_master;
--> 0

-- test: a database in format 1 opens whole, and plays on
.read tests/sql/stored/version1.sql
.read sql/game.sql
SELECT id, player, status, replace(view, char(10), '/'), mines_left, moves, started_at, finished_at, replace(solution, char(10), '/') FROM ms_game_state;
--> 1|player 1|playing|BB1??/112??/?????/????F|3|3|1100||
--> 2|player 2|lost|1X?|1|2|2100|2200|1XE
--> 3||playing|B2??/B3??/B3??/B2??|4|0|3000||
--> 4||playing|??|1|0|||
SELECT game_id, seq, action, row, col, replace(view, char(10), '/') FROM ms_game_history;
--> 1|0||||?????/?????/?????/?????
--> 1|1|open|0|0|BB1??/112??/?????/?????
--> 1|2|flag|3|4|BB1??/112??/?????/????F
--> 1|3|chord|0|0|BB1??/112??/?????/????F
--> 2|0||||???
--> 2|1|open|0|0|1??
--> 2|2|open|0|1|1X?
--> 3|0||||B2??/B3??/B3??/B2??
--> 4|0||||??
DELETE FROM ms_moves WHERE game_id = 2 AND seq = 2;
INSERT INTO ms_moves(game_id, action, row, col) VALUES (2, 'open', 0, 2), (4, 'open', 0, 0);
SELECT id, status, moves FROM ms_game_state WHERE id IN (2, 4);
--> 2|won|2
--> 4|won|1
INSERT INTO ms_games(id, board) VALUES (5, 'E');
--! taken
