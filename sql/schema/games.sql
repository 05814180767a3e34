-- The rules of ms_games and ms_results.
--
-- Every guard is a RAISE(ABORT). A NOT NULL or CHECK would obey the statement's own OR IGNORE or
-- OR FAIL, and could then leave a row stored without its effect.

-- A client that sends a game twice tells by our message that it need not try again. An id that is not
-- given has no defined value here, so no data depends on this test: ms_games_begin makes it again.
CREATE TRIGGER main.ms_games_check BEFORE INSERT ON ms_games BEGIN
  SELECT CASE
    WHEN EXISTS (SELECT * FROM ms_games WHERE id = NEW.id)
      THEN RAISE(ABORT, 'ms_games: that id is taken (ids are never reused)')
    WHEN NEW.board ISNULL AND (NEW.height ISNULL OR NEW.width ISNULL OR NEW.mines ISNULL)
      THEN RAISE(ABORT, 'ms_games: a game needs height, width and mines, or a board')
    WHEN typeof(NEW.seed) <> 'integer'
      THEN RAISE(ABORT, 'ms_games: seed must be an integer')
    WHEN typeof(NEW.created_at) <> 'integer'
      THEN RAISE(ABORT, 'ms_games: created_at must be an integer (Unix milliseconds)')
    WHEN ifnull(lower(NEW.start), '') NOT IN ('safe', 'opening', 'noguess', 'easy', 'medium', 'hard')
      THEN RAISE(ABORT, 'ms_games: start must be ''safe'', ''opening'', ''noguess'', ''easy'', ''medium'' or ''hard''')
    WHEN ifnull(lower(NEW.rules), '') NOT IN ('classic', 'kind', 'fair', 'strict', 'lucky')
      THEN RAISE(ABORT, 'ms_games: rules must be ''classic'', ''kind'', ''fair'', ''strict'' or ''lucky''')
    WHEN (NEW.start_row ISNULL) <> (NEW.start_col ISNULL)
      THEN RAISE(ABORT, 'ms_games: give both start_row and start_col, or neither')
    WHEN EXISTS (SELECT * FROM ms_stats(NEW.board) s
        WHERE s.height <> NEW.height OR s.width <> NEW.width OR s.mines <> NEW.mines)
      THEN RAISE(ABORT, 'ms_games: height, width or mines disagrees with the board')
  END;
END;

-- Mines are laid after the insert: before it, old hosts show another random() than they store.
CREATE TRIGGER main.ms_games_begin AFTER INSERT ON ms_games BEGIN
  -- A sequence that was reset, as by a tool that empties every table, starts the ids afresh.
  SELECT RAISE(ABORT, 'ms_games: that id is taken (ids are never reused)')
  WHERE EXISTS (SELECT * FROM ms_current WHERE id = NEW.id)
    OR (EXISTS (SELECT * FROM ms_deleted_games WHERE id = NEW.id)
      AND NEW.id <= (SELECT seq FROM sqlite_sequence WHERE name = 'ms_games'));
  DELETE FROM ms_deleted_games WHERE id = NEW.id;
  UPDATE ms_games SET (height, width, mines) =
    (SELECT s.height, s.width, s.mines FROM ms_stats(NEW.board) s)
  WHERE id = NEW.id AND NEW.board NOTNULL;
  SELECT CASE
    WHEN id < 1 THEN RAISE(ABORT, 'ms_games: id must be 1 or more')
    WHEN height * width > 4000000
      THEN RAISE(ABORT, 'ms_games: the board is too large to store (the limit is 4,000,000 cells)')
    WHEN height * width > 65536 AND lower(rules) <> 'classic'
      THEN RAISE(ABORT, 'ms_games: the board is too large for these rules (the limit is 65,536 cells)')
    WHEN height * width > 65536 AND board ISNULL AND lower(start) NOT IN ('safe', 'opening')
      THEN RAISE(ABORT, 'ms_games: the board is too large to need no guess (the limit is 65,536 cells)')
    -- These fail now where every move would: on a false number, and if even a corner has no room.
    WHEN board NOTNULL THEN ms_move(board, 'flag', 0, 0, rules)
    WHEN start_row ISNULL
      THEN ms_new(height, width, mines, 0, 0, 0, CASE WHEN lower(start) IN ('safe', 'opening') THEN 'safe' ELSE 'opening' END)
  END FROM ms_games WHERE id = NEW.id;
  INSERT INTO ms_current(id, seq, laid_by, is_resigned, period, rules, board)
  SELECT id, 0, start_row ISNULL AND board ISNULL, 0, max(24, min(100, height * width / 500)), lower(rules), CASE
    WHEN start_row ISNULL THEN ifnull(ms_export(board, 'text'), ms_new(height, width, 0, 0))
    WHEN board ISNULL THEN ms_update(ms_new(height, width, mines, seed, start_row, start_col, CASE
      WHEN lower(start) = 'opening' AND mines > height * width -
        (1 + (start_row > 0) + (start_row < height - 1)) * (1 + (start_col > 0) + (start_col < width - 1))
      THEN 'safe' ELSE start END), start_row, start_col)
    WHEN lower(rules) = 'classic' THEN ms_update(ms_export(board, 'text'), start_row, start_col)
    ELSE ms_move(ms_export(board, 'text'), 'open', start_row, start_col, rules)
  END FROM ms_games WHERE id = NEW.id;
  UPDATE ms_current SET bbbv_given = ms_3bv_solved(board) WHERE id = NEW.id;
  INSERT INTO ms_records VALUES (NEW.id, 0);
END;

-- A game is missing from ms_current only while ms_games_begin fills in its size.
CREATE TRIGGER main.ms_games_fixed BEFORE UPDATE ON ms_games
WHEN (NEW.id, NEW.height, NEW.width, NEW.mines, NEW.seed, NEW.start, NEW.start_row, NEW.start_col,
    NEW.board, NEW.created_at, NEW.rules)
  IS NOT (OLD.id, OLD.height, OLD.width, OLD.mines, OLD.seed, OLD.start, OLD.start_row, OLD.start_col,
    OLD.board, OLD.created_at, OLD.rules)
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

CREATE TRIGGER main.ms_results_fixed BEFORE UPDATE ON ms_results
WHEN (NEW.game_id, NEW.outcome, NEW.height, NEW.width, NEW.mines, NEW.finished_at, NEW.duration_ms,
    NEW.moves, NEW.bbbv, NEW.bbbv_solved, NEW.rules, NEW.undos, NEW.bbbv_given)
  IS NOT (OLD.game_id, OLD.outcome, OLD.height, OLD.width, OLD.mines, OLD.finished_at, OLD.duration_ms,
    OLD.moves, OLD.bbbv, OLD.bbbv_solved, OLD.rules, OLD.undos, OLD.bbbv_given)
BEGIN
  SELECT RAISE(ABORT, 'ms_results: a result cannot be edited');
END;

CREATE TRIGGER main.ms_results_kept BEFORE DELETE ON ms_results
WHEN EXISTS (SELECT * FROM ms_latest WHERE id = OLD.game_id AND status <> 'playing')
BEGIN
  SELECT RAISE(ABORT, 'ms_results: a result goes only with its game, or with an undo');
END;
