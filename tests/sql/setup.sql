-- test: an upgrade keeps what the app has added, and its triggers fire in the same order
.read tests/sql/stored/version1.sql
PRAGMA foreign_keys = ON;
DELETE FROM ms_games;
DELETE FROM ms_deleted_games;
DELETE FROM sqlite_sequence;
CREATE TABLE log(line);
CREATE TABLE notes(game REFERENCES ms_games(id) ON DELETE CASCADE);
CREATE INDEX by_player ON ms_games(player);
CREATE VIEW running AS SELECT id FROM ms_game_state WHERE status = 'playing';
CREATE TRIGGER "first ""one""" AFTER INSERT ON ms_moves BEGIN
  INSERT INTO log SELECT 'first ' || moves FROM ms_game_state;
END;
CREATE TRIGGER second AFTER INSERT ON ms_moves BEGIN INSERT INTO log VALUES ('second'); END;
CREATE TRIGGER forget INSTEAD OF DELETE ON ms_game_state BEGIN DELETE FROM ms_games WHERE id = OLD.id; END;
INSERT INTO ms_games(board) VALUES ('EME');
INSERT INTO notes VALUES (1);
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'flag', 0, 1);
SELECT ms_setup();
--> 3
INSERT INTO ms_moves(game_id, action, row, col) VALUES (1, 'open', 0, 0);
SELECT group_concat(line, ', ') FROM log;
--> second, first 0, second, first 1
SELECT id FROM running, sqlite_master WHERE name = 'by_player';
--> 1
DELETE FROM ms_game_state;
SELECT count(*) FROM notes;
--> 0

-- test: an upgrade that fails leaves the caller's transaction as it was
.read tests/sql/stored/version1.sql
DELETE FROM ms_games;
DELETE FROM ms_deleted_games;
DELETE FROM sqlite_sequence;
CREATE TABLE ms_results(mine);
BEGIN;
INSERT INTO ms_games(board) VALUES ('EME');
SELECT ms_setup();
--! (rename it): table ms_results already exists
COMMIT;
SELECT version, status FROM ms_format, ms_game_state;
--> 1|playing

-- test: no view or trigger can call ms_setup
-- needs 3031000: SQLITE_DIRECTONLY
CREATE VIEW sneaky AS SELECT ms_setup();
SELECT * FROM sneaky;
--! unsafe use

-- test: a table that was dropped is reported
SELECT ms_setup();
--> 3
DROP TABLE ms_moves;
SELECT ms_setup();
--! ms_moves has been dropped

-- test: so is a trigger, without which moves would be taken and not played
SELECT ms_setup();
--> 3
DROP TRIGGER ms_moves_play;
SELECT ms_setup();
--! ms_moves_play has been dropped

-- test: and so is a private table
SELECT ms_setup();
--> 3
DROP TABLE ms_checkpoints;
SELECT ms_setup();
--! ms_checkpoints has been dropped
