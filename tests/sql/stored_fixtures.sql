-- test: a database in format 1 opens whole, and plays on
.read tests/sql/stored/version1.sql
SELECT ms_setup();
--> 3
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

-- test: a database in format 2 opens whole, and plays on
.read tests/sql/stored/version2.sql
SELECT ms_setup();
--> 3
SELECT id, player, status, replace(view, char(10), '/'), mines_left, moves, started_at, finished_at FROM ms_game_state;
--> 1|player 1|playing|BB1??/112??/?????/F?FFF|0|27|1100|
--> 2|player 2|lost|1X?|1|2|2100|2200
--> 3||lost|BB1???/B13???/B1????/12????/??????/??????|7|1|3000|3500
--> 4||playing|??|1|0||
SELECT * FROM ms_results;
--> 2|lost|1|3|1|2200|100|2|2|1|classic||
--> 3|resigned|6|6|7|3500|500|1|8|1|classic||
SELECT seq, substr(view, -5) FROM ms_game_history WHERE game_id = 1 AND seq IN (0, 2, 23, 24, 25);
--> 0|?????
--> 2|?F???
--> 23|?FF??
--> 24|?FFF?
--> 25|?FFFF
DELETE FROM ms_moves WHERE game_id = 2 AND seq = 2;
INSERT INTO ms_moves(game_id, action, row, col) VALUES (2, 'open', 0, 2), (4, 'open', 0, 0);
SELECT game_id, outcome, moves FROM ms_results;
--> 2|won|2
--> 3|resigned|1
--> 4|won|1
INSERT INTO ms_games(id, board) VALUES (5, 'E');
--! taken

-- test: so does one that 0.3.0 renewed, with boards in spellings that are now refused
.read tests/sql/stored/version2_renewed.sql
SELECT ms_setup();
--> 3
SELECT id, ms_valid(board), status, view FROM ms_game_state JOIN ms_games USING (id) WHERE id > 5;
--> 6|0|playing|1??
--> 7|0|won|1?1
DELETE FROM ms_moves WHERE game_id = 7 AND seq = 2;
INSERT INTO ms_moves(game_id, action, row, col) VALUES (6, 'open', 0, 2), (7, 'open', 0, 1);
SELECT id, outcome, s.undos, r.undos ISNULL, bbbv_given ISNULL FROM ms_game_state s JOIN ms_results r ON game_id = id WHERE id > 5;
--> 6|won|0|1|1
--> 7|lost|1|1|1
SELECT seq, view FROM ms_game_history WHERE game_id = 6;
--> 0|???
--> 1|1??
--> 2|1?1

-- test: a game that format 2 left without a board, in a copy that had lost its rows, gets it back
.read tests/sql/stored/version2_renewed.sql
DELETE FROM ms_format;
DELETE FROM ms_numbers;
INSERT INTO ms_games(id, board) VALUES (9, 'EMEE');
INSERT INTO ms_moves(game_id, action, row, col) VALUES (9, 'open', 0, 0), (9, 'flag', 0, 1);
DELETE FROM ms_moves WHERE game_id = 9 AND seq = 2;
SELECT view ISNULL FROM ms_game_state WHERE id = 9;
--> 1
SELECT ms_setup();
--> 3
SELECT view FROM ms_game_state WHERE id = 9;
--> 1???
