-- The rules of ms_games and ms_results in format 2.
--
-- Every guard is a RAISE(ABORT). A NOT NULL or CHECK would obey the statement's own OR IGNORE or
-- OR FAIL, and could then leave a row stored without its effect.

-- REPLACE would delete a row without running its triggers, so taken ids are refused beforehand.
-- An id that is not given reads as -1 here.
CREATE TRIGGER main.ms_games_check BEFORE INSERT ON ms_games BEGIN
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
    WHEN ifnull(lower(NEW.start), '') NOT IN ('safe', 'opening', 'noguess', 'easy', 'medium', 'hard')
      THEN RAISE(ABORT, 'ms_games: start must be ''safe'', ''opening'', ''noguess'', ''easy'', ''medium'' or ''hard''')
    WHEN (NEW.start_row ISNULL) <> (NEW.start_col ISNULL)
      THEN RAISE(ABORT, 'ms_games: give both start_row and start_col, or neither')
    WHEN EXISTS (SELECT * FROM ms_stats(NEW.board) s
        WHERE s.height <> NEW.height OR s.width <> NEW.width OR s.mines <> NEW.mines)
      THEN RAISE(ABORT, 'ms_games: height, width or mines disagrees with the board')
  END;
END;

-- Mines are laid after the insert: before it, old hosts show another random() than they store.
CREATE TRIGGER main.ms_games_begin AFTER INSERT ON ms_games BEGIN
  SELECT RAISE(ABORT, 'ms_games: id must be 1 or more') WHERE NEW.id < 1;
  -- A corner leaves the most room, so if ms_new refuses it, no first click fits.
  SELECT ms_new(NEW.height, NEW.width, NEW.mines, 0, 0, 0,
    CASE lower(NEW.start) WHEN 'safe' THEN 'safe' ELSE 'opening' END)
  WHERE NEW.board ISNULL AND NEW.start_row ISNULL;
  SELECT RAISE(ABORT, 'ms_games: the board is too large to need no guess (the limit is 65,536 cells)')
  WHERE NEW.board ISNULL AND lower(NEW.start) NOT IN ('safe', 'opening') AND NEW.height * NEW.width > 65536;
  UPDATE ms_games SET (height, width, mines) =
    (SELECT s.height, s.width, s.mines FROM ms_stats(NEW.board) s)
  WHERE id = NEW.id AND NEW.board NOTNULL;
  INSERT INTO ms_current(id, seq, laid_by, is_resigned, period, board)
  SELECT id, 0, start_row ISNULL AND board ISNULL, 0, max(24, min(100, height * width / 500)), CASE
    WHEN start_row ISNULL THEN ifnull(ms_export(board, 'text'), ms_new(height, width, 0, 0))
    ELSE ms_update(
      ifnull(ms_export(board, 'text'), ms_new(height, width, mines, seed, start_row, start_col, start)),
      start_row, start_col)
  END FROM ms_games WHERE id = NEW.id;
  INSERT INTO ms_checkpoints(game_id, seq, board) SELECT id, 0, board FROM ms_current WHERE id = NEW.id;
  INSERT INTO ms_results(game_id, outcome, height, width, mines, finished_at, duration_ms, moves, bbbv, bbbv_solved)
  SELECT * FROM ms_outcomes WHERE id = NEW.id;
END;

-- A game is missing from ms_current only while ms_games_begin fills in its size.
CREATE TRIGGER main.ms_games_fixed BEFORE UPDATE ON ms_games
WHEN (NEW.id, NEW.height, NEW.width, NEW.mines, NEW.seed, NEW.start, NEW.start_row, NEW.start_col,
    NEW.board, NEW.created_at)
  IS NOT (OLD.id, OLD.height, OLD.width, OLD.mines, OLD.seed, OLD.start, OLD.start_row, OLD.start_col,
    OLD.board, OLD.created_at)
  AND EXISTS (SELECT * FROM ms_current WHERE id = OLD.id)
BEGIN
  SELECT RAISE(ABORT, 'ms_games: only player can be updated');
END;

CREATE TRIGGER main.ms_games_end AFTER DELETE ON ms_games BEGIN
  INSERT INTO ms_deleted_games VALUES (OLD.id);
  DELETE FROM ms_current WHERE id = OLD.id;
  DELETE FROM ms_checkpoints WHERE game_id = OLD.id;
  DELETE FROM ms_steps WHERE game_id = OLD.id;
  DELETE FROM ms_moves WHERE game_id = OLD.id;
  DELETE FROM ms_results WHERE game_id = OLD.id;
END;

CREATE TRIGGER main.ms_results_check BEFORE INSERT ON ms_results
WHEN EXISTS (SELECT * FROM ms_results WHERE game_id = NEW.game_id)
  OR NOT EXISTS (SELECT * FROM ms_latest WHERE id = NEW.game_id AND status <> 'playing')
BEGIN
  SELECT RAISE(ABORT, 'ms_results: a result comes only with the end of its game');
END;

CREATE TRIGGER main.ms_results_fixed BEFORE UPDATE ON ms_results BEGIN
  SELECT RAISE(ABORT, 'ms_results: a result cannot be edited');
END;

CREATE TRIGGER main.ms_results_kept BEFORE DELETE ON ms_results
WHEN EXISTS (SELECT * FROM ms_latest WHERE id = OLD.game_id AND status <> 'playing')
BEGIN
  SELECT RAISE(ABORT, 'ms_results: a result goes only with its game, or with an undo');
END;
