-- From the tables of format 1 to those of format 2: its board for every move becomes checkpoints.
-- It never reads ms_games.board, whose spelling may be one that is refused by now.

DROP TRIGGER IF EXISTS main.ms_games_check;
DROP TRIGGER IF EXISTS main.ms_games_begin;
DROP TRIGGER IF EXISTS main.ms_games_fixed;
DROP TRIGGER IF EXISTS main.ms_games_end;
DROP TRIGGER IF EXISTS main.ms_moves_check;
DROP TRIGGER IF EXISTS main.ms_moves_play;
DROP TRIGGER IF EXISTS main.ms_moves_fixed;
DROP TRIGGER IF EXISTS main.ms_moves_undo;
DROP VIEW IF EXISTS main.ms_game_history;
DROP VIEW IF EXISTS main.ms_game_state;
DROP VIEW IF EXISTS main.ms_latest;

CREATE TABLE main.ms_results(game_id INTEGER PRIMARY KEY, outcome TEXT, height INTEGER, width INTEGER, mines INTEGER,
  finished_at INTEGER, duration_ms INTEGER, moves INTEGER, bbbv INTEGER, bbbv_solved INTEGER);
CREATE TABLE main.ms_current(
  id INTEGER PRIMARY KEY UNIQUE, seq INTEGER, laid_by INTEGER, is_resigned INTEGER, period INTEGER, board TEXT);
CREATE TABLE main.ms_checkpoints(game_id INTEGER, seq INTEGER, board TEXT, UNIQUE (game_id, seq));

INSERT INTO main.ms_current(id, seq, laid_by, is_resigned, period, board)
SELECT g.id, p.seq, g.start_row ISNULL AND g.board ISNULL, 0,
  max(24, min(100, g.height * g.width / 500)), p.board
FROM (SELECT game_id, max(seq) AS seq FROM main.ms_positions GROUP BY game_id) last
  CROSS JOIN main.ms_games g ON g.id = last.game_id
  CROSS JOIN main.ms_positions p INDEXED BY sqlite_autoindex_ms_positions_1
    ON p.game_id = last.game_id AND p.seq = last.seq;

-- A position whose move an app's trigger has lost cannot be played again, so it is kept too.
INSERT INTO main.ms_checkpoints(game_id, seq, board)
SELECT p.game_id, p.seq, p.board FROM main.ms_positions p CROSS JOIN main.ms_current c ON c.id = p.game_id
WHERE p.seq % c.period = 0 OR p.seq = c.laid_by
  OR NOT EXISTS (SELECT * FROM main.ms_moves WHERE game_id = p.game_id AND seq = p.seq);

DROP TABLE main.ms_positions;
