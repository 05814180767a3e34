-- test: a result comes with the end of a game, and goes with its undo or the game
SELECT ms_setup();
--> 3
CREATE TABLE seen(status);
CREATE TRIGGER ended AFTER INSERT ON ms_results BEGIN
  INSERT INTO seen SELECT status FROM ms_game_state WHERE id = NEW.game_id;
END;
INSERT INTO ms_games(board, created_at) VALUES ('EMEMEE', 5), ('1M', 7);
INSERT INTO ms_moves(game_id, action, row, col, played_at) VALUES (1, 'open', 0, 0, 10), (1, 'open', 0, 1, 25);
SELECT * FROM ms_results;
--> 1|lost|1|6|2|25|15|2|3|1|classic|0|0
--> 2|won|1|2|1|7|0|0|1|1|classic|0|1
SELECT group_concat(status) FROM seen;
--> won,lost
UPDATE ms_results SET duration_ms = 1;
--! cannot be edited
DELETE FROM ms_results;
--! goes only with
REPLACE INTO ms_results(game_id, outcome) VALUES (1, 'won');
--! comes only with
DELETE FROM ms_moves WHERE seq = 2;
INSERT INTO ms_results(game_id, outcome) VALUES (1, 'won');
--! comes only with
DELETE FROM ms_games WHERE id = 2;
SELECT count(*) FROM ms_results;
--> 0

-- test: resigning is a move, and can be undone
SELECT ms_setup();
--> 3
INSERT INTO ms_games(board) VALUES ('EME');
INSERT INTO ms_games(height, width, mines) VALUES (9, 9, 10);
INSERT INTO ms_moves(game_id, action) VALUES (2, 'resign');
--! first move
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'resign', 0, 0);
--! no row or col
INSERT INTO ms_moves(game_id, action) VALUES (1, 'resign');
SELECT status, solution, outcome, r.moves FROM ms_game_state JOIN ms_results r ON game_id = id;
--> lost|EME|resigned|1
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 0);
SELECT changes();
--> 0
DELETE FROM ms_moves;
SELECT status, solution, (SELECT count(*) FROM ms_results) FROM ms_game_state WHERE id = 1;
--> playing||0

-- test: a game takes a difficulty, and its review leaves out the move that lays the mines
SELECT ms_setup();
--> 3
INSERT INTO ms_games(height, width, mines, seed, start) VALUES (9, 9, 10, 1, 'medium');
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 4, 4);
SELECT view = ms_view(ms_update(ms_new(9, 9, 10, 1, 4, 4, 'medium'), 4, 4)) FROM ms_game_state;
--> 1
INSERT INTO ms_moves(game_id, action, row, col) SELECT 1, 'open', row, col FROM ms_game_state, ms_hint(view, 10);
INSERT INTO ms_moves(game_id, action) VALUES (1, 'resign');
SELECT seq, action, risk, least_risk FROM ms_game_review;
--> 2|open|0.0|0.0

-- test: a move that an app's trigger cut short never counts, and the next removes it
SELECT ms_setup();
--> 3
INSERT INTO ms_games(board) VALUES ('EMEME');
CREATE TRIGGER picky AFTER INSERT ON ms_moves WHEN NEW.col = 1 BEGIN SELECT RAISE(FAIL, 'not there'); END;
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 1);
--! not there
INSERT INTO ms_moves(game_id, seq, action, row, col) VALUES (1, 1, 'open', 0, 1);
--! not there
SELECT status, moves, started_at, (SELECT count(*) FROM ms_moves), (SELECT count(*) FROM ms_game_history),
  (SELECT count(*) FROM ms_game_review), (SELECT count(*) FROM ms_results) FROM ms_game_state;
--> playing|0||1|1|0|0
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 0);
SELECT seq, col, view FROM ms_moves, ms_game_state;
--> 1|0|1????

-- test: the next move finishes an undo that an app's trigger cut short
SELECT ms_setup();
--> 3
INSERT INTO ms_games(board) VALUES ('EMEME');
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 0);
CREATE TRIGGER picky AFTER DELETE ON ms_moves BEGIN SELECT RAISE(FAIL, 'no undo'); END;
DELETE FROM ms_moves;
--! no undo
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 4);
SELECT seq, view FROM ms_moves, ms_game_state;
--> 1|????1

-- test: an app can add columns
SELECT ms_setup();
--> 3
ALTER TABLE ms_games ADD COLUMN note;
ALTER TABLE ms_moves ADD COLUMN device;
ALTER TABLE ms_results ADD COLUMN label DEFAULT 'new';
INSERT INTO ms_games(board) VALUES ('EM');
INSERT INTO ms_moves(game_id, action, row, col, device) VALUES (1, 'open', 0, 0, 'mouse');
UPDATE ms_games SET note = 'quick';
SELECT note, device, outcome, label FROM ms_games, ms_moves, ms_results;
--> quick|mouse|won|new

-- test: and can update them, by a foreign key's action too
PRAGMA foreign_keys = ON;
SELECT ms_setup();
--> 3
CREATE TABLE users(id INTEGER PRIMARY KEY);
ALTER TABLE ms_moves ADD COLUMN user REFERENCES users ON DELETE SET NULL;
ALTER TABLE ms_results ADD COLUMN user REFERENCES users ON DELETE SET NULL;
INSERT INTO users VALUES (7);
INSERT INTO ms_games(board) VALUES ('EM');
INSERT INTO ms_moves(game_id, action, row, col, user) VALUES (1, 'open', 0, 0, 7);
UPDATE ms_results SET user = 7;
DELETE FROM users;
SELECT m.user ISNULL, r.user ISNULL, outcome FROM ms_moves m, ms_results r;
--> 1|1|won

-- test: a result tells of undos, and of the 3BV that was given
SELECT ms_setup();
--> 3
INSERT INTO ms_games(board) VALUES ('EME'), ('1M2M2ME');
INSERT INTO ms_games(board, start_row, start_col, rules) VALUES ('MEME', 0, 0, 'kind');
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 1);
DELETE FROM ms_moves;
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 0), (1, 'open', 0, 2), (2, 'open', 0, 6);
SELECT game_id, outcome, undos, bbbv_solved, bbbv_given FROM ms_results WHERE game_id < 3;
--> 1|won|1|2|0
--> 2|won|0|4|3
SELECT status <> 'lost', rules FROM ms_game_state WHERE id = 3;
--> 1|kind

-- test: an opening that does not fit is only safe
SELECT ms_setup();
--> 3
INSERT INTO ms_games(height, width, mines, seed) VALUES (3, 3, 1, 1), (3, 3, 5, 1), (3, 3, 6, 1);
INSERT INTO ms_games(height, width, mines, seed, start_row, start_col) VALUES (3, 3, 1, 1, 1, 1), (3, 3, 3, 1, 0, 1);
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 1, 1), (2, 'open', 2, 2), (3, 'open', 2, 2);
SELECT id, view LIKE '%B%', status <> 'lost' FROM ms_game_state;
--> 1|0|1
--> 2|1|1
--> 3|0|1
--> 4|0|1
--> 5|1|1
