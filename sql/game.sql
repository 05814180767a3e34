-- Stored games in format 1: moves, history and undo, in a script that runs without the extension.
-- New apps should call ms_setup() in its place, which installs format 2 or upgrades to it.
--
-- ms_format, ms_games, ms_moves, ms_game_state and ms_game_history are public, and the rest private.
--
-- The script opens no transaction, which a lock could leave open, and writes nothing that is there
-- already. If it fails, run it again. To make it all or nothing, run it in a transaction of your own.
--
-- Every guard is a RAISE(ABORT). A NOT NULL or CHECK would obey the statement's own OR IGNORE or
-- OR FAIL, and could then leave a move stored without its effect.

CREATE TABLE IF NOT EXISTS ms_format AS SELECT CAST(1 AS INTEGER) AS version;

CREATE TEMP TABLE IF NOT EXISTS ms_format_check(
  version CONSTRAINT "these games are in a newer format than game.sql knows (call ms_setup() in its place)"
    CHECK (version <= 1)
);
INSERT INTO ms_format_check SELECT version FROM ms_format;
DROP TABLE ms_format_check;

CREATE TABLE IF NOT EXISTS ms_games(
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player,
  height INTEGER,
  width INTEGER,
  mines INTEGER,
  seed INTEGER DEFAULT (random() & 9007199254740991),
  start TEXT DEFAULT 'opening',
  start_row INTEGER,
  start_col INTEGER,
  board,
  created_at INTEGER DEFAULT (CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER))
);

CREATE TABLE IF NOT EXISTS ms_moves(
  game_id INTEGER,
  seq INTEGER,
  action TEXT,
  row INTEGER,
  col INTEGER,
  played_at INTEGER DEFAULT (CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)),
  UNIQUE (game_id, seq)
);

-- The board after each move, so that a move costs the same however many came before, and undoing
-- is deleting. Until the mines are laid, position 0 is a board without any.
CREATE TABLE IF NOT EXISTS ms_positions(
  game_id INTEGER,
  seq INTEGER,
  board TEXT,
  UNIQUE (game_id, seq)
);

CREATE TABLE IF NOT EXISTS ms_deleted_games(id INTEGER PRIMARY KEY);

CREATE VIEW IF NOT EXISTS ms_latest AS
SELECT g.id, g.player, g.height, g.width, g.mines, g.seed, g.start, g.start_row, g.created_at,
  p.seq, p.board, ms_status(p.board) AS status,
  p.seq > 0 OR g.start_row NOTNULL OR g.board NOTNULL AS is_laid
FROM ms_games g CROSS JOIN ms_positions p
WHERE p.game_id = g.id AND p.seq = (SELECT max(seq) FROM ms_positions WHERE game_id = g.id);

CREATE VIEW IF NOT EXISTS ms_game_state AS
SELECT id, player, status, ms_view(board) AS view,
  mines - length(board) + length(replace(replace(board, 'F', ''), 'W', '')) AS mines_left,
  seq AS moves,
  CASE WHEN start_row NOTNULL THEN created_at
    ELSE (SELECT played_at FROM ms_moves WHERE game_id = l.id AND seq = 1) END AS started_at,
  CASE WHEN status <> 'playing' THEN
    ifnull((SELECT played_at FROM ms_moves WHERE game_id = l.id AND seq = l.seq), created_at)
  END AS finished_at,
  CASE WHEN status <> 'playing' THEN board END AS solution
FROM ms_latest l;

CREATE VIEW IF NOT EXISTS ms_game_history AS
SELECT p.game_id, p.seq, m.action, m.row, m.col, ms_view(p.board) AS view
FROM ms_positions p LEFT JOIN ms_moves m ON m.game_id = p.game_id AND m.seq = p.seq;

-- REPLACE would delete a row without running its triggers, so taken ids are refused beforehand.
-- An id that is not given reads as -1 here.
CREATE TRIGGER IF NOT EXISTS ms_games_check BEFORE INSERT ON ms_games BEGIN
  SELECT CASE
    WHEN EXISTS (SELECT * FROM ms_games WHERE id = NEW.id)
      OR EXISTS (SELECT * FROM ms_deleted_games WHERE id = NEW.id)
      THEN RAISE(ABORT, 'ms_games: that id is taken (ids are never reused)')
    WHEN NEW.board ISNULL AND (NEW.height ISNULL OR NEW.width ISNULL OR NEW.mines ISNULL)
      THEN RAISE(ABORT, 'ms_games: a game needs height, width and mines, or a board')
    WHEN typeof(NEW.seed) <> 'integer'
      THEN RAISE(ABORT, 'ms_games: seed must be an integer')
    WHEN typeof(NEW.created_at) <> 'integer'
      THEN RAISE(ABORT, 'ms_games: created_at must be an integer (Unix milliseconds)')
    WHEN ifnull(lower(NEW.start), '') NOT IN ('safe', 'opening', 'noguess')
      THEN RAISE(ABORT, 'ms_games: start must be ''safe'', ''opening'' or ''noguess''')
    WHEN (NEW.start_row ISNULL) <> (NEW.start_col ISNULL)
      THEN RAISE(ABORT, 'ms_games: give both start_row and start_col, or neither')
    WHEN EXISTS (SELECT * FROM ms_stats(NEW.board) s
        WHERE s.height <> NEW.height OR s.width <> NEW.width OR s.mines <> NEW.mines)
      THEN RAISE(ABORT, 'ms_games: height, width or mines disagrees with the board')
  END;
END;

-- Mines are laid after the insert: before it, old hosts show another random() than they store.
CREATE TRIGGER IF NOT EXISTS ms_games_begin AFTER INSERT ON ms_games BEGIN
  SELECT RAISE(ABORT, 'ms_games: id must be 1 or more') WHERE NEW.id < 1;

  -- A corner leaves the most room, so if ms_new refuses it, no first click fits.
  SELECT ms_new(NEW.height, NEW.width, NEW.mines, 0, 0, 0,
    replace(lower(NEW.start), 'noguess', 'opening'))
  WHERE NEW.board ISNULL AND NEW.start_row ISNULL;
  SELECT RAISE(ABORT, 'ms_games: the board is too large for ''noguess'' (the limit is 65,536 cells)')
  WHERE NEW.board ISNULL AND lower(NEW.start) = 'noguess' AND NEW.height * NEW.width > 65536;

  UPDATE ms_games SET (height, width, mines) =
    (SELECT s.height, s.width, s.mines FROM ms_stats(NEW.board) s)
  WHERE id = NEW.id AND NEW.board NOTNULL;

  INSERT INTO ms_positions(game_id, seq, board) VALUES (NEW.id, 0, CASE
    WHEN NEW.start_row ISNULL
      THEN ifnull(ms_export(NEW.board, 'text'), ms_new(NEW.height, NEW.width, 0, 0))
    ELSE ms_update(
      ifnull(ms_export(NEW.board, 'text'),
        ms_new(NEW.height, NEW.width, NEW.mines, NEW.seed, NEW.start_row, NEW.start_col, NEW.start)),
      NEW.start_row, NEW.start_col)
  END);
END;

-- A game has no position only while ms_games_begin fills in its size.
CREATE TRIGGER IF NOT EXISTS ms_games_fixed BEFORE UPDATE ON ms_games
WHEN (NEW.id, NEW.height, NEW.width, NEW.mines, NEW.seed, NEW.start, NEW.start_row, NEW.start_col,
    NEW.board, NEW.created_at)
  IS NOT (OLD.id, OLD.height, OLD.width, OLD.mines, OLD.seed, OLD.start, OLD.start_row, OLD.start_col,
    OLD.board, OLD.created_at)
  AND EXISTS (SELECT * FROM ms_positions WHERE game_id = OLD.id)
BEGIN
  SELECT RAISE(ABORT, 'ms_games: only player can be updated');
END;

CREATE TRIGGER IF NOT EXISTS ms_games_end AFTER DELETE ON ms_games BEGIN
  INSERT INTO ms_deleted_games VALUES (OLD.id);
  DELETE FROM ms_moves WHERE game_id = OLD.id;
  DELETE FROM ms_positions WHERE game_id = OLD.id;
END;

CREATE TRIGGER IF NOT EXISTS ms_moves_check BEFORE INSERT ON ms_moves BEGIN
  SELECT CASE
    WHEN NEW.rowid <> -1
      THEN RAISE(ABORT, 'ms_moves: a move cannot be given a rowid')
    WHEN NEW.game_id ISNULL OR NEW.action ISNULL OR NEW.row ISNULL OR NEW.col ISNULL
      THEN RAISE(ABORT, 'ms_moves: a move needs a game_id, an action, a row and a col')
    WHEN NEW.action NOT IN ('open', 'flag', 'chord')
      THEN RAISE(ABORT, 'ms_moves: action must be ''open'', ''flag'' or ''chord''')
    WHEN typeof(NEW.played_at) <> 'integer'
      THEN RAISE(ABORT, 'ms_moves: played_at must be an integer (Unix milliseconds)')
    WHEN NOT EXISTS (SELECT * FROM ms_games WHERE id = NEW.game_id)
      THEN RAISE(ABORT, 'ms_moves: there is no such game')
  END;
  SELECT CASE
    WHEN NEW.seq <> seq + 1
      THEN RAISE(ABORT, 'ms_moves: seq is not the number of the next move')
    WHEN status <> 'playing'
      THEN RAISE(ABORT, 'ms_moves: the game is finished')
    WHEN NOT is_laid AND NEW.action <> 'open'
      THEN RAISE(ABORT, 'ms_moves: the first move must be an open')
  END FROM ms_latest WHERE id = NEW.game_id;
END;

-- A move off the board fails here, in the function's own words, and takes the insert with it.
CREATE TRIGGER IF NOT EXISTS ms_moves_play AFTER INSERT ON ms_moves BEGIN
  SELECT RAISE(ABORT, 'ms_moves: a move cannot be given a rowid') WHERE NEW.rowid < 1;

  INSERT INTO ms_positions(game_id, seq, board)
  SELECT id, seq + 1, CASE
    WHEN NEW.action = 'flag' THEN ms_flag(board, NEW.row, NEW.col)
    WHEN NEW.action = 'chord' THEN ms_chord(board, NEW.row, NEW.col)
    WHEN is_laid THEN ms_update(board, NEW.row, NEW.col)
    ELSE ms_update(ms_new(height, width, mines, seed, NEW.row, NEW.col, start), NEW.row, NEW.col)
  END FROM ms_latest WHERE id = NEW.game_id;

  UPDATE ms_moves SET seq = (SELECT max(seq) FROM ms_positions WHERE game_id = NEW.game_id)
  WHERE rowid = NEW.rowid AND seq ISNULL;
END;

-- A move has no seq only while ms_moves_play numbers it.
CREATE TRIGGER IF NOT EXISTS ms_moves_fixed BEFORE UPDATE ON ms_moves WHEN OLD.seq NOTNULL BEGIN
  SELECT RAISE(ABORT, 'ms_moves: a move cannot be edited (delete the last move to undo it)');
END;

CREATE TRIGGER IF NOT EXISTS ms_moves_undo AFTER DELETE ON ms_moves
WHEN EXISTS (SELECT * FROM ms_games WHERE id = OLD.game_id)
BEGIN
  SELECT RAISE(ABORT, 'ms_moves: only the last move can be deleted, one move a statement')
  WHERE EXISTS (SELECT * FROM ms_positions WHERE game_id = OLD.game_id AND seq > OLD.seq);
  DELETE FROM ms_positions WHERE game_id = OLD.game_id AND seq = OLD.seq;
END;
